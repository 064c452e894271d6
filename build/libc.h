/* All that AMD's headers use of the C library, in terms of what the compiler knows of its target.
 * With it, the bindings depend on no system header, and a cross build needs no sysroot. */

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef __INTPTR_TYPE__ intptr_t;
typedef __UINTPTR_TYPE__ uintptr_t;
typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __UINT64_TYPE__ uint64_t;

struct timespec { int64_t tv_sec; long tv_nsec; };

#ifndef __cplusplus
#define NULL ((void *)0)
#define bool _Bool
#define true 1
#define false 0
#else
#define NULL __null
#endif

#define INT_MAX 0x7fffffff
#define INT_MIN (-INT_MAX - 1)
#define INT32_MAX 0x7fffffff
#define UINT_MAX 0xffffffffu
#define UINT32_MAX 0xffffffffu
#define UINT64_MAX 0xffffffffffffffffull

#define assert(condition) ((void)0)
#define memcpy(...) __builtin_memcpy(__VA_ARGS__)
#define memset(...) __builtin_memset(__VA_ARGS__)
#define offsetof(...) __builtin_offsetof(__VA_ARGS__)
