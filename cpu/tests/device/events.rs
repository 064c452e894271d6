use std::ptr::null_mut;
use std::thread;
use std::time::Duration;

use amdhip_sys::*;

use crate::common::*;

#[test]
fn an_event_orders_two_streams() {
    let _device = exclusive();
    let (first, second, digits) = (
        Stream::non_blocking(),
        Stream::non_blocking(),
        Digits::new(),
    );
    let gate = Gate::close(first.0);
    digits.append(first.0, 1);
    let event = Event::recorded(first.0);
    ok!(hipStreamWaitEvent(second.0, event.0, 0));
    digits.append(second.0, 2);
    fails!(
        hipErrorNotReady,
        hipEventQuery(event.0),
        hipStreamQuery(second.0)
    );
    gate.open();
    ok!(hipEventSynchronize(event.0), hipEventQuery(event.0));
    assert_eq!(digits.value(), 12);
}

#[test]
fn a_wait_keeps_to_the_record_that_it_saw() {
    let _device = exclusive();
    let (slow, idle, waiter) = (
        Stream::non_blocking(),
        Stream::non_blocking(),
        Stream::non_blocking(),
    );
    let gate = Gate::close(slow.0);
    let event = Event::recorded(slow.0);
    ok!(
        hipStreamWaitEvent(waiter.0, event.0, 0),
        hipEventRecord(event.0, idle.0),
        hipEventSynchronize(event.0)
    );
    drop(event);
    fails!(hipErrorNotReady, hipStreamQuery(waiter.0));
    gate.open();
    waiter.synchronize();
}

#[test]
fn elapsed_time_spans_the_work_between_two_events() {
    let _device = exclusive();
    let stream = Stream::non_blocking();
    let start = Event::recorded(stream.0);
    stream.synchronize();
    let gate = Gate::close(stream.0);
    let stop = Event::recorded(stream.0);
    fails!(
        hipErrorNotReady,
        hipEventElapsedTime(&mut 0.0, start.0, stop.0)
    );
    thread::sleep(Duration::from_millis(20));
    gate.open();
    ok!(hipEventSynchronize(stop.0));
    let elapsed = |start: &Event, stop: &Event| -> f32 {
        get!(|out| hipEventElapsedTime(out, start.0, stop.0))
    };
    assert!(elapsed(&start, &stop) >= 19.0);
    assert_eq!(elapsed(&stop, &start), -elapsed(&start, &stop));
    assert_eq!(elapsed(&stop, &stop), 0.0);
}

#[test]
fn an_event_that_was_never_recorded_is_done_but_has_no_time() {
    let _device = init();
    let (fresh, recorded) = (Event::new(), Event::recorded(null_mut()));
    let untimed = Event(get!(|out| hipEventCreateWithFlags(
        out,
        hipEventDisableTiming
    )));
    ok!(
        hipEventQuery(fresh.0),
        hipEventSynchronize(fresh.0),
        hipStreamWaitEvent(null_mut(), fresh.0, 0),
        hipEventRecord(untimed.0, null_mut()),
        hipEventSynchronize(untimed.0),
    );
    fails!(
        hipErrorInvalidHandle,
        hipEventElapsedTime(&mut 0.0, fresh.0, recorded.0),
        hipEventElapsedTime(&mut 0.0, recorded.0, untimed.0)
    );
}

#[test]
fn mistakes_with_events_are_refused() {
    let _device = init();
    let (event, mut out) = (Event::new(), null_mut());
    fails!(
        hipErrorInvalidValue,
        hipEventCreate(null_mut()),
        hipEventCreateWithFlags(&mut out, 0x100),
        hipEventCreateWithFlags(&mut out, hipEventInterprocess),
        hipEventCreateWithFlags(&mut out, hipEventReleaseToDevice | hipEventReleaseToSystem),
        hipEventRecordWithFlags(event.0, null_mut(), 7),
        hipStreamWaitEvent(null_mut(), event.0, 7),
        hipEventElapsedTime(null_mut(), event.0, event.0),
    );
    fails!(
        hipErrorInvalidHandle,
        hipEventRecord(null_mut(), null_mut()),
        hipEventQuery(null_mut()),
        hipEventSynchronize(null_mut()),
        hipEventDestroy(null_mut()),
        hipStreamWaitEvent(null_mut(), null_mut(), 0),
        hipEventElapsedTime(&mut 0.0, null_mut(), event.0),
    );
}
