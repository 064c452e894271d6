use std::ffi::c_void;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::common::*;

#[test]
fn bytes_survive_every_kind_of_copy() {
    let _device = init();
    let (source, mut staged, mut result) = (pattern(100), [0_u8; 100], [0_u8; 100]);
    let buffers = [(); 5].map(|()| Buffer::<u8>::zeroed(100));
    let [a, b, c, d, e] = buffers.each_ref().map(Buffer::ptr);
    let stream = Stream::blocking();
    ok!(
        hipMemcpy(
            staged.as_mut_ptr().cast(),
            source.as_ptr().cast(),
            100,
            hipMemcpyHostToHost
        ),
        hipMemcpy(a, staged.as_ptr().cast(), 100, hipMemcpyHostToDevice),
        hipMemcpy(b, a, 100, hipMemcpyDefault),
        hipMemcpyPeer(c, 0, b, 0, 100),
        hipMemcpyPeerAsync(d, 0, c, 0, 100, stream.0),
        hipMemcpyAsync(e, d, 100, hipMemcpyDeviceToDeviceNoCU, stream.0),
        hipMemcpyWithStream(
            result.as_mut_ptr().cast(),
            e,
            100,
            hipMemcpyDeviceToHost,
            stream.0
        ),
    );
    assert_eq!(result[..], source);
    fails!(
        hipErrorInvalidDevice,
        hipMemcpyPeer(a, -1, b, 0, 1),
        hipMemcpyPeerAsync(a, 0, b, 999, 1, stream.0)
    );
}

#[test]
fn a_copy_may_start_inside_an_allocation() {
    let _device = init();
    let (from, to) = (Buffer::new(&[1_u8, 2, 3, 4, 5]), Buffer::<u8>::zeroed(5));
    ok!(hipMemcpyDtoD(to.at(2), from.at(1), 3));
    assert_eq!(to.read(), [0, 0, 2, 3, 4]);
}

#[test]
fn the_pointers_decide_the_direction() {
    let _device = init();
    let (buffer, value) = (Buffer::<i32>::zeroed(1), 42);
    let value = (&raw const value).cast();
    fails!(
        hipErrorInvalidMemcpyDirection,
        hipMemcpy(buffer.ptr(), value, 4, hipMemcpyKind(99))
    );
    assert_eq!(buffer.read(), [0]);
    ok!(hipMemcpy(buffer.ptr(), value, 4, hipMemcpyDeviceToHost));
    assert_eq!(buffer.read(), [42]);
}

#[test]
fn a_wrong_copy_changes_nothing() {
    let _device = init();
    let (buffer, larger, mut host) = (
        Buffer::<u8>::zeroed(64),
        Buffer::new(&[1_u8; 128]),
        [2_u8; 128],
    );
    let (device, pageable) = (buffer.ptr(), host.as_mut_ptr().cast::<c_void>());
    ok!(
        hipMemcpy(null_mut(), null(), 0, hipMemcpyHostToDevice),
        hipMemcpyHtoDAsync(null_mut(), null(), 0, null_mut())
    );
    fails!(
        hipErrorInvalidValue,
        hipMemcpyHtoD(null_mut(), pageable, 16),
        hipMemcpyHtoD(device, null(), 16),
        hipMemcpyHtoD(device, pageable, 65),
        hipMemcpyHtoD(buffer.at(32), pageable, 33),
        hipMemcpyHtoD(device, pageable, usize::MAX),
        hipMemcpyDtoH(pageable, device, 65),
        hipMemcpyDtoD(device, larger.ptr(), 65),
        hipMemcpyDtoD(larger.ptr(), device, 65),
        hipMemcpyHtoDAsync(device, pageable, 65, null_mut()),
        hipMemcpyDtoHAsync(pageable, device, 65, null_mut()),
    );
    assert_eq!(
        (buffer.read(), larger.read(), host),
        (vec![0; 64], vec![1; 128], [2; 128])
    );
}

#[test]
fn pageable_memory_is_the_programs_again_when_an_async_copy_returns() {
    let _device = init();
    let (stream, digits) = (Stream::non_blocking(), Digits::new());
    let (mut value, mut seen) = (0, 0);
    for round in 1..100 {
        digits.append(stream.0, 0);
        value += round;
        ok!(hipMemcpyHtoDAsync(
            digits.buffer.ptr(),
            (&raw const value).cast(),
            4,
            stream.0
        ));
        value = std::hint::black_box(0);
        digits.append(stream.0, 7);
        ok!(hipMemcpyDtoHAsync(
            (&raw mut seen).cast(),
            digits.buffer.ptr(),
            4,
            stream.0
        ));
        assert_eq!(seen, round * 10 + 7);
    }
}

#[test]
fn pinned_memory_is_read_when_the_stream_gets_there() {
    let _device = exclusive();
    let (stream, buffer) = (Stream::non_blocking(), Buffer::<i32>::zeroed(1));
    let pinned: *mut c_void = get!(|out| hipHostMalloc(out, 4, 0));
    let gate = Gate::close(stream.0);
    ok!(hipMemcpyHtoDAsync(buffer.ptr(), pinned, 4, stream.0));
    // SAFETY: the allocation holds an `int`, and the gate keeps the copy from reading it yet.
    unsafe { pinned.cast::<i32>().write(42) };
    gate.open();
    stream.synchronize();
    assert_eq!(buffer.read(), [42]);
    ok!(hipHostFree(pinned));
}

#[test]
fn a_batch_names_the_copy_that_is_wrong() {
    let _device = init();
    let (from, to) = (Buffer::new(&[1_u8, 2, 3, 4]), Buffer::<u8>::zeroed(4));
    let (mut targets, mut sources) = ([to.at(2), to.at(0)], [from.at(0), from.at(2)]);
    let mut copy = |mut sizes: [usize; 2]| {
        let mut failed = 0;
        let (targets, sources) = (targets.as_mut_ptr(), sources.as_mut_ptr());
        let status = status!(hipMemcpyBatchAsync(
            targets,
            sources,
            sizes.as_mut_ptr(),
            2,
            null_mut(),
            null_mut(),
            0,
            &mut failed,
            null_mut()
        ));
        (status, failed)
    };
    assert_eq!(copy([2, 3]), (hipErrorInvalidValue, 1));
    assert_eq!(copy([2, 2]), (hipSuccess, usize::MAX));
    assert_eq!(to.read(), [3, 4, 1, 2]);
}
