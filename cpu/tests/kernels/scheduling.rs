//! Threads that wait for each other, lanes that must meet, and the stacks that they run on.

use std::ffi::CStr;
use std::fs;
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::process::{in_own_process, on_the_cpu};
use crate::common::program::Program;
use crate::common::*;

/// What each thread of a block writes.
fn run(module: &Module, kernel: &CStr, threads: u32) -> Vec<u32> {
    let out = Buffer::<u32>::zeroed(threads as usize);
    let launched = (module.function(kernel)).launch(1, threads, 0, null_mut(), params![out.ptr()]);
    launched.ok().unwrap();
    out.read()
}

#[test]
fn a_thread_can_spin_until_a_later_warp_writes() {
    let _device = init();
    let module = Module::compile(
        r#"
        #define KERNEL(name, wait, ...) extern "C" __global__ void name(unsigned *out) {          \
            unsigned *flag = out + 1;                                                             \
            if (threadIdx.x == 0) { wait; out[0] = 7; }                                           \
            if (threadIdx.x == 129) atomicExch(flag, 1);                                          \
            __VA_ARGS__;                                                                          \
        }
        __device__ bool is_set(volatile unsigned *flag) { return *flag; }
        KERNEL(on_atomic, while (atomicAdd(flag, 0) == 0) {})
        KERNEL(on_swap, do {} while (atomicCAS(flag, 1, 1) != 1), __syncthreads())
        KERNEL(on_builtin, while (!__atomic_load_n(flag, __ATOMIC_ACQUIRE));)
        KERNEL(on_volatile, while (!*(volatile unsigned *)flag) {})
        KERNEL(in_helper, for (;;) if (is_set(flag)) break)
        KERNEL(by_goto, again: if (!is_set(flag)) goto again)
        KERNEL(before_vote, while (atomicOr(flag, 0) == 0) {},
               const bool is_whole = __popcll(__ballot(1)) == warpSize;
               if (threadIdx.x == 0 && !is_whole) out[0] = 0)
        "#,
    );
    for kernel in [
        c"on_atomic",
        c"on_swap",
        c"on_builtin",
        c"on_volatile",
        c"in_helper",
        c"by_goto",
        c"before_vote",
    ] {
        assert_eq!(run(&module, kernel, 130)[0], 7, "{kernel:?}");
    }
}

#[test]
fn as_many_blocks_as_occupancy_promises_can_wait_for_each_other() {
    let _device = init();
    let module = Module::compile(
        r#"extern "C" __global__ void k(unsigned *arrived) {
            if (threadIdx.x == 0) {
                atomicAdd(arrived, 1);
                while (atomicAdd(arrived, 0) < gridDim.x) {}
            }
            __syncthreads();
        }"#,
    );
    let kernel = module.function(c"k");
    let cores = get!(|out| hipDeviceGetAttribute(out, hipDeviceAttributeMultiprocessorCount, 0));
    for threads in [64, 1024] {
        let each = get!(|out| hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(
            out, kernel.0, threads, 0
        ));
        let (blocks, arrived) = ((each * cores) as u32, Buffer::<u32>::zeroed(1));
        let launched = kernel.launch(
            blocks,
            threads as u32,
            0,
            null_mut(),
            params![arrived.ptr()],
        );
        launched.ok().unwrap();
        assert_eq!(arrived.read(), [blocks]);
    }
}

#[test]
fn forty_streams_of_the_largest_blocks_share_the_stacks() {
    on_the_cpu(|| {
        // The first launches hold their stacks until twelve of them have started.
        let module = Module::compile(
            r#"extern "C" __global__ void k(unsigned *started, unsigned *finished) {
                if (threadIdx.x == 0) {
                    atomicAdd(started, 1);
                    while (atomicAdd(started, 0) < 12) {}
                }
                __syncthreads();
                atomicAdd(finished, 1);
            }"#,
        );
        let [started, finished] = [(); 2].map(|()| Buffer::<u32>::zeroed(1));
        ok!(hipDeviceSynchronize());
        let streams = [(); 40].map(|()| Stream::non_blocking());
        for stream in &streams {
            let params = params![started.ptr(), finished.ptr()];
            let launched = module.function(c"k").launch(1, 1024, 0, stream.0, params);
            launched.ok().unwrap();
        }
        ok!(hipDeviceSynchronize());
        assert_eq!(finished.read(), [40 * 1024]);
        let mappings = fs::read_to_string("/proc/self/maps")
            .unwrap()
            .lines()
            .count();
        assert!(mappings < 10_000, "{mappings}");
    });
}

/// Each kernel writes how many lanes took part in its last warp call, which is all of them.
#[test]
fn lanes_rejoin_in_code_that_the_generator_does_not_write() {
    const SOURCE: &str = r#"
        #include <algorithm>
        #include <functional>
        #define KERNEL(name) extern "C" __global__ void name(unsigned *out)
        #define T threadIdx.x
        __device__ unsigned active() { return __popcll(__ballot(1)); }
        __device__ unsigned some_then_all(bool some) { return some && active() > 64 ? 0 : active(); }

        KERNEL(in_the_standard_library) {
            const unsigned rounds[] = {0, 1, 2};
            unsigned least = 64;
            std::for_each(rounds, rounds + 3, [&](unsigned round) mutable noexcept -> void {
                least = std::min(least, std::invoke(some_then_all, T % 3 == round));
                if (T % 2) active();
            });
            out[T] = least;
        }

        template <class F> constexpr unsigned repeat(int rounds, F f) {
            unsigned last = 0;
            for (int round = 0; round < rounds; round++) last = f(round);
            return last;
        }
        static_assert(repeat(3, [](int round) { return round; }) == 2);
        KERNEL(in_constexpr) { out[T] = repeat(3, [](int round) { return some_then_all(T % 3 == round); }); }

        struct Votes {
            unsigned some, all;
            __device__ Votes() : some{T % 2 ? active() : 0}, all(active()) {}
            __device__ unsigned operator()(int) const { if (some) active(); return min(all, active()); }
        };
        KERNEL(in_members) { out[T] = Votes()(0); }

        struct Last {
            unsigned *out;
            __device__ ~Last() { *out = active(); }
        };
        KERNEL(in_a_loops_destructor) {
            unsigned round = 0;
            #define ROUNDS 4
            #pragma unroll ROUNDS
            for (Last last{out + T}; round < T % 4; round++) active();
        }

        KERNEL(after_duffs_device) {
            int left = T % 3 + 1;
            switch (T % 2) {
            case 0: do { active();
            case 1: active(); } while (--left);
            }
            while (unsigned more = left++ < T % 5) active();
            out[T] = active();
        }
    "#;
    on_the_cpu(|| {
        let lanes = get!(|out| hipDeviceGetAttribute(out, hipDeviceAttributeWarpSize, 0)) as u32;
        let module = Program::new(SOURCE).load(&[]);
        for kernel in [
            c"in_the_standard_library",
            c"in_constexpr",
            c"in_members",
            c"in_a_loops_destructor",
            c"after_duffs_device",
        ] {
            assert_eq!(run(&module, kernel, 64), [lanes; 64], "{kernel:?}");
        }
    });
}

#[test]
fn a_launch_stops_where_it_is_unknown_which_lanes_meet() {
    let body = || {
        let module = Module::compile(
            r#"
            struct Voter {
                __device__ Voter() {
                    __any(1);
                    if (threadIdx.x % 2) __all(1);
                    __any(1);
                }
            };
            extern "C" __global__ void in_array(unsigned *) {
                if (threadIdx.x % 4) Voter voters[3];
                __syncwarp();
            }

            __device__ void vote() { __any(1); }
            extern "C" __global__ void gives(void (**out)()) { *out = vote; }
            extern "C" __global__ void takes(void (**out)()) { __syncthreads(); (*out)(); }
            "#,
        );
        let out = Buffer::<usize>::zeroed(1);
        let statuses = [(c"in_array", 8), (c"gives", 1), (c"takes", 8)].map(|(kernel, threads)| {
            let launched =
                (module.function(kernel)).launch(1, threads, 0, null_mut(), params![out.ptr()]);
            launched.ok().unwrap();
            status!(hipDeviceSynchronize())
        });
        assert_eq!(
            statuses,
            [hipErrorLaunchFailure, hipSuccess, hipErrorLaunchFailure]
        );
    };
    let inspect = |_: &str, errors: &str| {
        for part in ["\"in_array\" split a warp", "\"takes\" reached"] {
            assert!(errors.contains(part), "{errors}");
        }
    };
    in_own_process(|it| it, body, inspect);
}

#[test]
fn a_computed_goto_near_a_warp_call_is_refused() {
    on_the_cpu(|| {
        let source = "__global__ void k() { void *to = &&again;\n again: if (__any(0)) goto *to; }";
        let log = Program::new(source).compile(&[]).unwrap_err();
        assert!(log.contains("test.hip:2: a computed goto"), "{log}");
    });
}
