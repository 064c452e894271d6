use std::ffi::c_void;
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::*;

/// The status of a launch of `count_threads`, and how many threads ran.
fn counted(
    launch: impl FnOnce(hipFunction_t, *mut *mut c_void) -> hipError_t,
) -> (hipError_t, i32) {
    let count = Buffer::<i32>::zeroed(1);
    let mut pointer = count.ptr();
    let status = launch(
        sample(c"count_threads").0,
        [(&raw mut pointer).cast()].as_mut_ptr(),
    );
    (status, count.read()[0])
}

fn by_module(grid: dim3, block: dim3, shared_bytes: u32) -> (hipError_t, i32) {
    counted(|function, params| {
        // SAFETY: `counted` gives an array of one pointer.
        Function(function).launch(grid, block, shared_bytes, null_mut(), &[unsafe { *params }])
    })
}

fn by_runtime(grid: dim3, block: dim3, shared_bytes: usize) -> (hipError_t, i32) {
    counted(|function, params| {
        status!(hipLaunchKernel(
            function.cast(),
            grid,
            block,
            params,
            shared_bytes,
            null_mut()
        ))
    })
}

#[test]
fn every_thread_of_the_grid_runs() {
    let _device = init();
    assert_eq!(
        by_module(dim3::new(2, 3, 4), dim3::new(5, 6, 7), 0),
        (hipSuccess, 5040)
    );
    assert_eq!(by_runtime(3.into(), 1024.into(), 16384), (hipSuccess, 3072));
}

#[test]
fn the_two_launch_calls_refuse_a_wrong_shape_differently() {
    let _device = init();
    let one = dim3::default();
    for (grid, block) in [
        (0.into(), one),
        (dim3::new(1, 1, 0), one),
        (one, dim3::new(1, 0, 1)),
        (one, 1025.into()),
        (one, dim3::new(32, 32, 2)),
    ] {
        assert_eq!(
            by_module(grid, block, 0),
            (hipErrorInvalidValue, 0),
            "{grid:?} {block:?}"
        );
        assert_eq!(
            by_runtime(grid, block, 0),
            (hipErrorInvalidConfiguration, 0),
            "{grid:?} {block:?}"
        );
    }
    let (grid, block) = (u32::MAX.into(), 2.into());
    assert_eq!(by_module(grid, block, 0), (hipErrorInvalidValue, 0));
    // HIP 7.2's `hipLaunchKernel` lets the count of threads wrap around; later releases refuse it.
    if loader::load().is_ok_and(|runtime| runtime.path().is_none()) {
        assert_eq!(
            by_runtime(grid, block, 0),
            (hipErrorInvalidConfiguration, 0)
        );
    }
    assert_eq!(by_module(one, one, 1 << 24), (hipErrorInvalidValue, 0));
    assert_eq!(by_runtime(one, one, 1 << 24), (hipErrorInvalidValue, 0));
}

#[test]
fn a_launch_keeps_within_the_kernels_bounds() {
    let _device = init();
    let (bounded, sum) = (sample(c"bounded"), Buffer::<i32>::zeroed(1));
    assert_eq!(
        bounded.launch(1, 129, 0, null_mut(), params![sum.ptr()]),
        hipErrorLaunchFailure
    );
    assert_eq!(
        bounded.launch(1, 128, 0, null_mut(), params![sum.ptr()]),
        hipSuccess
    );
    assert_eq!(sum.read(), [127 * 64]);
    assert_eq!(
        Function(null_mut()).launch(1, 1, 0, null_mut(), &[]),
        hipErrorInvalidHandle
    );
    assert_eq!(
        launch_host(null_mut(), 1, 1, &[]),
        hipErrorInvalidDeviceFunction
    );
}

#[test]
fn arguments_come_from_a_list_or_a_buffer_but_not_both() {
    #[repr(C)]
    struct Arguments(i8, *mut c_void, i16, i64);
    let _device = init();
    let (function, out) = (sample(c"mixed").0, Buffer::<i32>::zeroed(1));
    let (mut buffer, mut size) = (Arguments(1, out.ptr(), 20, 300), size_of::<Arguments>());
    let mut extra = [
        HIP_LAUNCH_PARAM_BUFFER_POINTER,
        (&raw mut buffer).cast(),
        HIP_LAUNCH_PARAM_BUFFER_SIZE,
        (&raw mut size).cast(),
        HIP_LAUNCH_PARAM_END,
    ];
    let (pointer, extra) = (out.ptr(), extra.as_mut_ptr());
    let list = params![4_i8, pointer, 50_i16, 600_i64];
    let list = list.as_ptr().cast_mut().cast();
    let launch = |list, extra| {
        (
            status!(hipModuleLaunchKernel(
                function,
                1,
                1,
                1,
                1,
                1,
                1,
                0,
                null_mut(),
                list,
                extra
            )),
            out.read()[0],
        )
    };
    assert_eq!(launch(list, extra), (hipErrorInvalidValue, 0));
    assert_eq!(launch(null_mut(), null_mut()), (hipErrorInvalidValue, 0));
    assert_eq!(launch(null_mut(), extra), (hipSuccess, 321));
    assert_eq!(launch(list, null_mut()), (hipSuccess, 654));
}

#[test]
fn an_extended_launch_counts_threads_and_records_events() {
    let _device = init();
    let (start, stop) = (Event::new(), Event::new());
    let launch = |threads, block| {
        counted(|function, params| {
            status!(hipExtModuleLaunchKernel(
                function,
                threads,
                2,
                1,
                block,
                1,
                1,
                0,
                null_mut(),
                params,
                null_mut(),
                start.0,
                stop.0,
                0
            ))
        })
    };
    assert_eq!(launch(100, 64), (hipErrorInvalidValue, 0));
    assert_eq!(launch(10, 64), (hipSuccess, 20));
    assert_eq!(launch(192, 64), (hipSuccess, 384));
    let elapsed: f32 = get!(|out| hipEventElapsedTime(out, start.0, stop.0));
    assert!(elapsed > 0.0);
}

#[test]
fn a_cooperative_grid_has_to_fit_at_once() {
    let _device = init();
    let launch = |blocks| {
        counted(|function, params| {
            status!(hipModuleLaunchCooperativeKernel(
                function,
                blocks,
                1,
                1,
                64,
                1,
                1,
                0,
                null_mut(),
                params
            ))
        })
    };
    assert_eq!(launch(2), (hipSuccess, 128));
    assert_eq!(launch(1 << 20), (hipErrorCooperativeLaunchTooLarge, 0));
}

#[test]
fn a_launch_can_come_from_a_configuration() {
    let _device = init();
    let runtime = hipLaunchConfig_t {
        gridDim: 2.into(),
        blockDim: 5.into(),
        ..Default::default()
    };
    assert_eq!(
        counted(|function, params| status!(hipLaunchKernelExC(&runtime, function.cast(), params))),
        (hipSuccess, 10)
    );
    let driver = HIP_LAUNCH_CONFIG {
        gridDimX: 1,
        gridDimY: 2,
        gridDimZ: 3,
        blockDimX: 4,
        blockDimY: 5,
        blockDimZ: 6,
        ..Default::default()
    };
    assert_eq!(
        counted(|function, params| status!(hipDrvLaunchKernelEx(
            &driver,
            function,
            params,
            null_mut()
        ))),
        (hipSuccess, 720)
    );
}
