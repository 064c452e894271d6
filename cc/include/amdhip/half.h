// Half precision, which hipRTC offers without an #include.
#pragma once

#include "narrow.h"

__AMDHIP_NARROW_TYPES(__half, __half2, 10)
__AMDHIP_NARROW_CONVERSIONS(__half, __half2, half, half2)

using half = __half;
using half2 = __half2;
