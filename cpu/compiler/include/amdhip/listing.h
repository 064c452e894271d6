// Lists kernels and variables when a code object loads. src/listing.rs writes the calls.
#pragma once

#include "abi.h"

namespace __amdhip {

inline void list(Kernel &kernel, void (*describe)(Kernel &), const char *name,
                 unsigned shared_bytes) {
    describe(kernel);
    kernel.name = name;
    kernel.shared_bytes = shared_bytes;
    kernel.next = __amdhip_contents.kernels;
    __amdhip_contents.kernels = &kernel;
}

inline void list(Global &global, const char *name, const volatile void *address, u64 size) {
    global = {__amdhip_contents.globals, name, const_cast<const void *>(address), size};
    if (address)
        __amdhip_contents.globals = &global;
}

} // namespace __amdhip
