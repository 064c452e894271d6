// Each kernel with a comment gets no launcher, and a warning that has the comment's words.
#include <hip/hip_runtime.h>
#include <absent/library.h>
#include <string>

struct Bits { int a : 3; };
struct HoldsBits { Bits bits[2]; };
struct Shape { virtual float area(); };
struct Owner { ~Owner(); int *data; };
struct A { int a; };
struct B { int b; };
struct Both : A, B {};
template <class T> struct Over : T { int more; };
struct __attribute__((packed)) Tight { char c; float4 v; };

__global__ void reference(const float &x) {}           // `x`: `const float &` is a reference
__global__ void wide(long double x) {}                 // no type like `long double`
__global__ void member(int A::*x) {}                   // no type like
__global__ void bits(HoldsBits x) {}                   // has a bit-field
__global__ void shape(Shape x) {}                      // virtual
__global__ void owner(Owner x) {}                      // destructor
__global__ void text(std::string x) {}                 // destructor
__global__ void both(Both x) {}                        // several bases
__global__ void over(Over<A> x) {}                     // depends on a template's parameter
__global__ void tight(Tight x) {}                      // is packed

__global__ void overloaded(int) {}                     // is overloaded
__global__ void overloaded(float) {}                   // wrap
template <class T> __global__ void generic(T) {}       // is a template
template __global__ void generic<int>(int);
template <int> __global__ void counting(int) {}        // is a template
struct Sided {
#ifdef __HIP_DEVICE_COMPILE__
    int extra;
#endif
    int value;
};
struct Indirect { Sided *sided; };
struct PerLane { char flags[warpSize]; };
#ifdef __gfx90a__
typedef double real;
#else
typedef float real;
#endif
enum Level { LEVEL = ON_HOST + 1 };
__global__ void sided(Sided x) {}                      // differs between the host and a GPU
__global__ void indirect(const Indirect *x) {}         // `Sided` (./refused.hip:32) differs
__global__ void per_lane(PerLane x) {}                 // differs
__global__ void one_gpu(real x) {}                     // differs
__global__ void level(Level x) {}                      // differs
#ifndef __HIP_DEVICE_COMPILE__
__global__ void host_only() {}                         // not defined for the host and for every GPU
#endif

typedef absent_t Guessed;
template <class T> struct Box { T value; };
struct Orphan : absent::Base { int x; };
enum Counted { COUNT = ABSENT_COUNT };
constexpr int LENGTH = ABSENT_LENGTH;
struct Sized { char bytes[sizeof(Guessed)]; };
struct Long { char bytes[LENGTH]; };
__global__ void unknown(absent_t x) {}                 // 'absent/library.h' file not found
__global__ void guessed(Guessed x) {}                  // unknown type name 'absent_t'
__global__ void boxed(Box<Guessed> *x) {}              // cannot read
__global__ void orphan(Orphan x) {}                    // cannot read
__global__ void counted(Counted x) {}                  // cannot read
__global__ void sized(Sized x) {}                      // cannot read
__global__ void lengthy(Long x) {}                     // cannot read

template <int> struct Kernels {
    static __global__ void inner(int) {}               // is a template
};
struct Sound { int x; absent_t method(); };
__global__ void kept(Sound x, Shape *y) { absent(); }
