//! Runs the kernels in `language/`, which check themselves.

use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::process::{in_own_process, on_the_cpu};
use crate::common::program::{Program, check_each_kernel};
use crate::common::*;

macro_rules! sources {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            let _device = init();
            check_each_kernel(include_str!(concat!("language/", stringify!($name), ".hip")));
        }
    )*};
}

sources!(
    atomics, blocks, primitives, builtins, groups, halves, maths, own_names, vectors, volatiles,
    warps
);

/// These need headers that AMD's hipRTC does not find by itself, or a certain architecture.
macro_rules! sources_for_the_cpu {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            on_the_cpu(|| check_each_kernel(include_str!(concat!("language/", stringify!($name), ".hip"))));
        }
    )*};
}

sources_for_the_cpu!(departures, float8, includes, matrices, tensors);

#[test]
fn a_call_that_has_no_right_answer_stops_the_launch() {
    let source = r#"
        #include <hip/hip_fp8.h>
        typedef float Sums __attribute__((ext_vector_type(4)));
        extern "C" __global__ void k(int which, float *out) {
            if (which == 0 && threadIdx.x < 63)
                *out = __builtin_amdgcn_mfma_f32_16x16x4f32(1, 2, Sums{}, 0, 0, 0)[0];
            if (which == 1)
                *out = __builtin_amdgcn_mfma_f32_16x16x4f32(1, 2, Sums{}, 0, 0, 1)[0];
            if (which == 2)
                *out = __hip_cvt_float_to_fp8(1, __HIP_SATFINITE, __HIP_E4M3);
            if (which == 3)
                *out = cooperative_groups::tiled_partition(cooperative_groups::this_thread_block(), 3).size();
        }"#;
    let launch_each = || {
        let (module, out) = (Module::compile(source), Buffer::<f32>::zeroed(1));
        for which in 0..4 {
            let kernel = module.function(c"k");
            kernel
                .launch(1, 64, 0, null_mut(), params![which, out.ptr()])
                .ok()
                .unwrap();
            fails!(hipErrorLaunchFailure, hipDeviceSynchronize());
        }
    };
    let reasons = [
        "every lane",
        "broadcasts",
        "family of 8-bit floats",
        "power of two",
    ];
    in_own_process(
        |it| it,
        launch_each,
        |output, _| support::assert_mentions(output, &reasons),
    );
}

/// Without a barrier the threads run as one optimised loop. The `const` must not let the optimiser
/// hoist a call out of it.
#[test]
fn a_generated_kernel_may_bring_its_own_types_and_declarations() {
    let _device = init();
    let source = r#"
        typedef long unsigned int size_t;
        typedef unsigned short hip_bfloat16;
        extern "C" __attribute__((device, const)) size_t __ockl_get_local_id(unsigned int);
        typedef int int2 __attribute__((ext_vector_type(2)));
        static inline __attribute__((device)) int2 make_int2(int x, int y) { return { x, y }; }
        extern "C" __attribute__((global)) void k(int *out) {
            int index = __ockl_get_local_id(0);
            *(int2 *)(out + 2 * index) = make_int2(index, hip_bfloat16(-index));
        }"#;
    let module = Program::new(source).load(&["--hiprtc-no-builtin-header"]);
    let (kernel, out) = (module.function(c"k"), Buffer::<i32>::zeroed(6));
    kernel
        .launch(1, 3, 0, null_mut(), params![out.ptr()])
        .ok()
        .unwrap();
    assert_eq!(out.read(), [0, 0, 1, 65535, 2, 65534]);
}
