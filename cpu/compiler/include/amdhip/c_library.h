// The parts of the C library that HIP gives to device code, apart from the maths.
#pragma once

typedef __SIZE_TYPE__ size_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef long clock_t;
typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;
typedef unsigned long long ullong;

#define NULL __null

extern "C" {
int printf(const char *, ...);
void *malloc(size_t) noexcept;
void free(void *) noexcept;
void *memcpy(void *, const void *, size_t) noexcept;
void *memmove(void *, const void *, size_t) noexcept;
void *memset(void *, int, size_t) noexcept;
clock_t clock() noexcept;
__attribute__((noreturn)) void abort() noexcept;
__attribute__((noreturn)) void __assert_fail(const char *, const char *, unsigned,
                                             const char *) noexcept;
int __amdhip_clock_gettime(int clock, long *seconds_and_nanoseconds) asm("clock_gettime");
}

// g++ expands these without a call that checking could see.
#if defined(__AMDHIP_CHECK) && !defined(__clang__)
#define __builtin_memcpy(...) ::memcpy(__VA_ARGS__)
#define __builtin_memmove(...) ::memmove(__VA_ARGS__)
#define __builtin_memset(...) ::memset(__VA_ARGS__)
#endif

// Nanoseconds.
inline long long clock64() {
    constexpr int monotonic = 1;
    long now[2];
    __amdhip_clock_gettime(monotonic, now);
    return now[0] * 1000000000ll + now[1];
}

inline long long __clock64() { return clock64(); }
inline long long __clock() { return clock64(); }

// Ticks of 100 MHz, as on AMD's GPUs.
inline long long wall_clock64() { return clock64() / 10; }
