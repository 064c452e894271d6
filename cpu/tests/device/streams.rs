use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use amdhip_sys::*;

use crate::common::*;

const NULL_STREAM: hipStream_t = null_mut();

#[test]
fn a_stream_keeps_its_flags_and_priority() {
    let _device = init();
    let mut greatest = 0;
    let least: i32 = get!(|out| hipDeviceGetStreamPriorityRange(out, &mut greatest));
    assert!(greatest < least);
    for (flags, wanted, priority) in [
        (hipStreamDefault, -99, greatest),
        (hipStreamNonBlocking, 99, least),
    ] {
        let stream = Stream(get!(|out| hipStreamCreateWithPriority(out, flags, wanted)));
        assert_eq!(flags, get!(|out| hipStreamGetFlags(stream.0, out)));
        assert_eq!(priority, get!(|out| hipStreamGetPriority(stream.0, out)));
        assert_eq!(0, get!(|out| hipStreamGetDevice(stream.0, out)));
    }
    fails!(
        hipErrorInvalidValue,
        hipStreamCreateWithFlags(&mut null_mut(), 0x80),
        hipStreamCreate(null_mut()),
        hipStreamGetFlags(NULL_STREAM, &mut 0),
        hipLaunchHostFunc(NULL_STREAM, None, null_mut()),
        hipStreamAddCallback(NULL_STREAM, None, null_mut(), 0),
    );
    for built_in in [NULL_STREAM, hipStreamLegacy, hipStreamPerThread] {
        fails!(hipErrorInvalidHandle, hipStreamDestroy(built_in));
    }
}

#[test]
fn a_synchronisation_policy_is_kept_and_copied() {
    let _device = init();
    let (first, second, which) = (
        Stream::blocking(),
        Stream::blocking(),
        hipLaunchAttributeSynchronizationPolicy,
    );
    ok!(
        hipStreamSetAttribute(
            first.0,
            which,
            &hipLaunchAttributeValue {
                syncPolicy: hipSyncPolicyYield
            }
        ),
        hipStreamCopyAttributes(second.0, first.0),
    );
    let value: hipLaunchAttributeValue = get!(|out| hipStreamGetAttribute(second.0, which, out));
    // SAFETY: this is the member for the attribute.
    assert_eq!(unsafe { value.syncPolicy }, hipSyncPolicyYield);
    fails!(
        hipErrorInvalidValue,
        hipStreamSetAttribute(first.0, which, &hipLaunchAttributeValue::default())
    );
}

#[test]
fn work_runs_in_order_and_beside_the_host() {
    let _device = exclusive();
    let (stream, digits, counter) = (Stream::non_blocking(), Digits::new(), Counter::default());
    ok!(hipStreamQuery(stream.0));
    let gate = Gate::close(stream.0);
    (1..=9).for_each(|digit| digits.append(stream.0, digit));
    counter.enqueue(stream.0);
    fails!(hipErrorNotReady, hipStreamQuery(stream.0));
    assert_eq!((digits.buffer.read()[0], counter.get()), (0, 0));
    gate.open();
    stream.synchronize();
    ok!(hipStreamQuery(stream.0));
    assert_eq!((digits.buffer.read()[0], counter.get()), (123456789, 1));
}

#[test]
fn the_null_stream_and_blocking_streams_wait_for_each_other() {
    let _device = exclusive();
    let created = Stream::blocking();
    for blocking in [created.0, hipStreamPerThread] {
        for (first, second) in [
            (blocking, NULL_STREAM),
            (NULL_STREAM, blocking),
            (hipStreamLegacy, blocking),
        ] {
            let digits = Digits::new();
            let gate = Gate::close(first);
            digits.append(first, 1);
            digits.append(second, 2);
            digits.append(first, 3);
            fails!(hipErrorNotReady, hipStreamQuery(second));
            gate.open();
            assert_eq!(digits.buffer.read(), [123]);
        }
    }
}

#[test]
fn other_streams_overtake_each_other() {
    let _device = exclusive();
    let overtakes = |fast, slow| {
        let digits = Digits::new();
        let gate = Gate::close(slow);
        digits.append(slow, 1);
        digits.append(fast, 2);
        ok!(hipStreamSynchronize(fast));
        gate.open();
        assert_eq!(digits.value(), 21);
    };
    // Few streams live at once: AMD's runtime has four hardware queues, which further ones share.
    overtakes(Stream::non_blocking().0, NULL_STREAM);
    overtakes(NULL_STREAM, Stream::non_blocking().0);
    overtakes(Stream::blocking().0, Stream::blocking().0);
    overtakes(hipStreamPerThread, Stream::blocking().0);
}

#[test]
fn each_thread_has_its_own_default_stream() {
    let _device = exclusive();
    let counter = Counter::default();
    let gate = Gate::close(hipStreamPerThread);
    fails!(hipErrorNotReady, hipStreamQuery_spt(NULL_STREAM));
    let other_thread = || {
        let node = counter.node();
        ok!(
            hipLaunchHostFunc_spt(NULL_STREAM, node.fn_, node.userData),
            hipStreamSynchronize_spt(NULL_STREAM)
        );
    };
    thread::scope(|scope| scope.spawn(other_thread).join().unwrap());
    assert_eq!(counter.get(), 1);
    fails!(hipErrorNotReady, hipStreamQuery(hipStreamPerThread));
    gate.open();
    ok!(hipStreamSynchronize(hipStreamPerThread));
}

#[test]
fn a_destroyed_stream_finishes_its_work() {
    let _device = init();
    let (stream, digits) = (Stream::non_blocking(), Digits::new());
    (1..=5).for_each(|digit| digits.append(stream.0, digit));
    drop(stream);
    assert_eq!(digits.value(), 12345);
}

#[test]
fn a_callback_gets_its_stream_and_a_status() {
    type Seen = (usize, hipError_t);
    unsafe extern "C" fn report(stream: hipStream_t, status: hipError_t, sender: *mut c_void) {
        // SAFETY: the test keeps the sender until it has synchronised.
        unsafe { &*sender.cast::<Sender<Seen>>() }
            .send((stream.addr(), status))
            .unwrap();
    }
    let _device = init();
    let (stream, (mut sender, receiver)) = (Stream::blocking(), channel::<Seen>());
    fails!(
        hipErrorInvalidValue,
        hipStreamAddCallback(stream.0, Some(report), null_mut(), 1)
    );
    ok!(hipStreamAddCallback(
        stream.0,
        Some(report),
        (&raw mut sender).cast(),
        0
    ));
    stream.synchronize();
    assert_eq!(receiver.try_recv(), Ok((stream.0.addr(), hipSuccess)));
}

#[test]
fn a_stream_waits_for_a_value_that_another_writes() {
    let _device = exclusive();
    let (waiter, writer, digits) = (
        Stream::non_blocking(),
        Stream::non_blocking(),
        Digits::new(),
    );
    let signal: *mut c_void = get!(|out| hipExtMallocWithFlags(out, 8, hipMallocSignalMemory));
    ok!(
        hipStreamWriteValue64(writer.0, signal, 4, 0),
        hipStreamSynchronize(writer.0)
    );
    ok!(hipStreamWaitValue64(
        waiter.0,
        signal,
        5,
        hipStreamWaitValueGte,
        u64::MAX
    ));
    digits.append(waiter.0, 2);
    digits.append(writer.0, 1);
    writer.synchronize();
    fails!(hipErrorNotReady, hipStreamQuery(waiter.0));
    ok!(hipStreamWriteValue32(writer.0, signal, 6, 0));
    assert_eq!(digits.value(), 12);
    fails!(
        hipErrorInvalidValue,
        hipStreamWaitValue32(waiter.0, signal, 0, 9, 0),
        hipStreamWriteValue32(writer.0, null_mut(), 0, 0)
    );
    ok!(hipFree(signal));
}
