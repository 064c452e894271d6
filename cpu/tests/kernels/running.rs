//! Grids, limits, schedules, and kernels that print or fail.

use std::collections::HashSet;
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::process::{in_own_process, on_the_cpu};
use crate::common::program::{Program, value_of};
use crate::common::*;

#[test]
fn every_thread_of_a_grid_runs_once() {
    let _device = init();
    let module = Module::compile(
        r#"
        __device__ void mark(unsigned *out, unsigned seen) {
            const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
            const unsigned thread =
                (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
            const unsigned rank = block * blockDim.x * blockDim.y * blockDim.z + thread;
            if (seen == thread % warpSize)
                atomicAdd(&out[rank], rank + 1);
        }
        extern "C" __global__ void plain(unsigned *out) { mark(out, __lane_id()); }
        #define AGREE(axis) (__builtin_amdgcn_workitem_id_##axis() == threadIdx.axis \
            && __builtin_amdgcn_workgroup_id_##axis() == blockIdx.axis \
            && __builtin_amdgcn_workgroup_size_##axis() == blockDim.axis)
        extern "C" __global__ void builtins(unsigned *out) {
            if (AGREE(x) && AGREE(y) && AGREE(z))
                mark(out, __lane_id());
        }
        extern "C" __global__ void barrier(unsigned *out) {
            __syncthreads();
            mark(out, __lane_id());
        }
        extern "C" __global__ void warp(unsigned *out) {
            mark(out, __popcll(__ballot(1) & __lanemask_lt()));
        }
        "#,
    );
    let shapes = [
        ([7, 5, 3], [5, 7, 3]),
        ([1, 1, 41], [1, 2, 1]),
        ([3, 1, 1], [32, 32, 1]),
    ];
    for name in [c"plain", c"builtins", c"barrier", c"warp"] {
        for (grid, block) in shapes {
            let threads: u32 = grid.iter().chain(&block).product();
            let [grid, block] = [grid, block].map(|[x, y, z]| dim3::new(x, y, z));
            let out = Buffer::<u32>::zeroed(threads as usize);
            module
                .function(name)
                .launch(grid, block, 0, null_mut(), params![out.ptr()])
                .ok()
                .unwrap();
            assert!(
                out.read().into_iter().eq(1..=threads),
                "{name:?} {grid:?} {block:?}"
            );
        }
    }
}

#[test]
fn only_kernels_that_wait_get_a_stack_for_each_thread() {
    on_the_cpu(|| {
        let module = Module::compile(
            r#"
        __device__ void note(void **out) { out[threadIdx.x] = __builtin_frame_address(0); }
        extern "C" __global__ void plain(void **out) {
            __shared__ int count;
            atomicExch(&count, 1);
            note(out);
        }
        extern "C" __global__ void barrier(void **out) { note(out); __syncthreads(); }
        extern "C" __global__ void warp(void **out) { note(out); __syncwarp(); }
        "#,
        );
        let stacks = [c"plain", c"barrier", c"warp"].map(|name| {
            let out = Buffer::<usize>::zeroed(100);
            module
                .function(name)
                .launch(1, 100, 0, null_mut(), params![out.ptr()])
                .ok()
                .unwrap();
            HashSet::<_>::from_iter(out.read()).len()
        });
        assert_eq!(stacks, [1, 100, 100]);
    });
}

#[test]
fn kernels_know_their_bounds_and_shared_memory() {
    let _device = init();
    let program = Program::new(
        r#"
        __shared__ int common[100];
        __device__ int stage(int x) { common[threadIdx.x] = x; __syncthreads(); return common[0]; }
        extern "C" __global__ void open(int *out) { *out = 1; }
        extern "C" __global__ void __launch_bounds__(64, 2) narrow(int *out) { *out = stage(2); }
        template <int n> __launch_bounds__(2 * n) __global__ void sized(int *out) {
            __shared__ int own[n];
            own[threadIdx.x] = 3;
            *out = stage(own[*out]);
        }
        "#,
    );
    program.name("sized<96>");
    let module = program.load(&[]);
    let limits = [c"open", c"narrow", program.lowered("sized<96>")].map(|name| {
        [
            HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
            HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES,
        ]
        .map(|what| get!(|out| hipFuncGetAttribute(out, what, module.function(name).0)))
    });
    assert_eq!(limits, [[1024, 0], [64, 400], [192, 784]]);
    assert_eq!(value_of(&module, program.lowered("sized<96>")), 3);

    let too_much = Program::new(
        "__global__ void k(char *out) {
            __shared__ char big[70000];
            big[threadIdx.x] = 1;
            *out = big[*out];
        }",
    );
    assert!(too_much.compile(&[]).unwrap_err().contains("70000"));
}

#[test]
fn a_cooperative_grid_can_wait_for_itself() {
    let _device = init();
    let module = Module::compile(
        r#"extern "C" __global__ void k(int *values) {
            const auto grid = cooperative_groups::this_grid();
            __shared__ int kept[70];
            for (int round = 0; round < 5; round++) {
                kept[threadIdx.x] = values[(grid.thread_rank() + 70) % grid.size()];
                grid.sync();
                values[grid.thread_rank()] = kept[threadIdx.x];
                grid.sync();
            }
        }"#,
    );
    let mut expected: Vec<i32> = (0..280).collect();
    let values = Buffer::new(&expected);
    let mut pointer = values.ptr();
    let mut params = [(&raw mut pointer).cast()];
    let (kernel, params) = (module.function(c"k").0, params.as_mut_ptr());
    ok!(hipModuleLaunchCooperativeKernel(
        kernel,
        4,
        1,
        1,
        70,
        1,
        1,
        0,
        null_mut(),
        params
    ));
    expected.rotate_left(70);
    assert_eq!(values.read(), expected);
}

#[test]
fn printf_reaches_standard_output() {
    let body = || {
        let module = Module::compile(
            r#"extern "C" __global__ void k() {
                if (threadIdx.x == 2)
                    printf("thread %d says %s %.2f %lld\n", threadIdx.x, "hello", 0.5f, 1ll << 40);
            }"#,
        );
        module
            .function(c"k")
            .launch(1, 4, 0, null_mut(), &[])
            .ok()
            .unwrap();
        ok!(hipDeviceSynchronize());
        println!("synchronised");
    };
    let expected = "thread 2 says hello 0.50 1099511627776\nsynchronised\n";
    in_own_process(
        |it| it,
        body,
        |out, _| assert!(out.contains(expected), "{out}"),
    );
}

const FAILING: &str = r#"
    extern "C" __global__ void plain(int *out) { assert(blockIdx.x != 5); *out = 1; }
    #include <assert.h>
    extern "C" __global__ void barrier(int *out) {
        __syncthreads();
        assert(threadIdx.x != 9);
        __syncthreads();
    }
    extern "C" __global__ void warp(int *out) { assert(__all(threadIdx.x < 70)); }
    extern "C" __global__ void aborts(int *out) { abort(); }
    extern "C" __global__ void traps(int *out) { __builtin_trap(); }
    extern "C" __global__ void grid(int *out) { cooperative_groups::this_grid().sync(); }
"#;

#[test]
fn a_failed_kernel_is_reported_at_the_next_synchronisation() {
    let body = || {
        let out = Buffer::<i32>::zeroed(1);
        let outcome = |module: &Module, name| {
            module
                .function(name)
                .launch(8, 100, 0, null_mut(), params![out.ptr()])
                .ok()
                .unwrap();
            status!(hipDeviceSynchronize())
        };
        let (asserts, others) = (
            [c"plain", c"barrier", c"warp"],
            [c"aborts", c"traps", c"grid"],
        );
        let module = Module::compile(FAILING);
        assert_eq!(
            asserts.map(|name| outcome(&module, name)),
            [hipErrorAssert; 3]
        );
        assert_eq!(
            others.map(|name| outcome(&module, name)),
            [hipErrorLaunchFailure; 3]
        );
        assert_eq!(value_of(&module, c"plain"), 1);
        let module = Program::new(FAILING).load(&["-DNDEBUG"]);
        assert_eq!(asserts.map(|name| outcome(&module, name)), [hipSuccess; 3]);
    };
    let inspect = |_: &str, errors: &str| {
        for part in [
            "test.hip:2",
            "`blockIdx.x != 5'",
            "thread (9, 0, 0)",
            "thread (64, 0, 0)",
            "cooperative launch",
        ] {
            assert!(errors.contains(part), "{errors}");
        }
    };
    in_own_process(|it| it, body, inspect);
}
