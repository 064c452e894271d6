// bfloat16 with the same functions as half.
#pragma once
#pragma GCC system_header

struct __hip_bfloat16_raw { unsigned short x; };

__AMDHIP_NARROW_TYPES(__hip_bfloat16, __hip_bfloat162, 7)
__AMDHIP_NARROW_CONVERSIONS(__hip_bfloat16, __hip_bfloat162, bfloat16, bfloat162)
