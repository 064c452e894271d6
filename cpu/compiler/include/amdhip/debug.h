// Lets a debugger find the index variables. It knows a variable that has a label only by that label,
// so this unit defines each under its own name, and makes the label an alias.
#pragma once

struct __amdhip_index {
    unsigned x, y, z;
};

#define __AMDHIP_DEFINE(name, label)                                                               \
    __thread __amdhip_index name;                                                                  \
    extern __thread __amdhip_index label __attribute__((alias(#name)));

__AMDHIP_DEFINE(threadIdx, __amdhip_thread_index)
__AMDHIP_DEFINE(blockIdx, __amdhip_block_index)
__AMDHIP_DEFINE(blockDim, __amdhip_block_size)
__AMDHIP_DEFINE(gridDim, __amdhip_grid_size)
