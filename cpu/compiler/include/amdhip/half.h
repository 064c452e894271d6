// Half precision, which hipRTC offers without an #include.
#pragma once

#include "narrow.h"

// As in AMD's header, `__half_raw{1}` is the number 1, if the compiler has a half type.
struct __half_raw {
    union {
#ifdef __AMDHIP_HAS_FLOAT16
        _Float16 data;
#endif
        unsigned short x;
    };
};

__AMDHIP_NARROW_TYPES(__half, __half2, 10)
__AMDHIP_NARROW_CONVERSIONS(__half, __half2, half, half2)

using half = __half;
using half2 = __half2;
