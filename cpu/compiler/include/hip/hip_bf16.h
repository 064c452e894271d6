// bfloat16 with the same functions as half.
#pragma once
#pragma GCC system_header

struct __hip_bfloat16_raw { unsigned short x; };
struct __attribute__((aligned(4))) __hip_bfloat162_raw { unsigned short x, y; };

__AMDHIP_NARROW_TYPES(__hip_bfloat16, __hip_bfloat162, 7)
__AMDHIP_NARROW_CONVERSIONS(__hip_bfloat16, __hip_bfloat162, bfloat16, bfloat162, to_integer,
                            to_narrow)

// These repeat the faults of AMD's header.
inline __hip_bfloat162 __hgt2(__hip_bfloat162 a, __hip_bfloat162 b) { return {a.x > b.x, 1}; }
inline __hip_bfloat162 __hisnan2(__hip_bfloat162 a) { return {__hisnan(a.x), 1}; }
inline bool __hbneu2(__hip_bfloat162 a, __hip_bfloat162 b) { return a != b; }

#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(1)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0)
