//! Runs the kernels in `language/`, which check themselves.

use std::ptr::null_mut;

use crate::common::process::on_the_cpu;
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
