use std::ptr::null_mut;

use amdhip_sys::*;

use crate::alone;
use crate::common::*;

#[test]
fn every_kind_of_synchronisation_reports_a_failed_assert_once() {
    let _device = alone();
    let module =
        Module::compile(r#"extern "C" __global__ void fail(int value) { assert(value); }"#);
    let (stream, buffer, event) = (Stream::blocking(), Buffer::<u8>::zeroed(1), Event::new());
    let until_ready = |query: &dyn Fn() -> hipError_t| {
        std::iter::repeat_with(query)
            .find(|status| *status != hipErrorNotReady)
            .unwrap()
    };
    let synchronisations: [&dyn Fn() -> hipError_t; 7] = [
        &|| status!(hipDeviceSynchronize()),
        &|| status!(hipStreamSynchronize(stream.0)),
        &|| status!(hipStreamSynchronize(null_mut())),
        &|| status!(hipEventSynchronize(event.0)),
        &|| status!(hipMemcpyDtoH([0_u8].as_mut_ptr().cast(), buffer.ptr(), 1)),
        &|| until_ready(&|| status!(hipStreamQuery(stream.0))),
        &|| until_ready(&|| status!(hipEventQuery(event.0))),
    ];
    for synchronise in synchronisations {
        module
            .function(c"fail")
            .launch(1, 1, 0, stream.0, params![0])
            .ok()
            .unwrap();
        // Freeing waits for the kernel, but must not clear its failure.
        let memory = get!(|out| hipMalloc(out, 1));
        ok!(hipFree(memory), hipEventRecord(event.0, stream.0));
        assert_eq!(synchronise(), hipErrorAssert);
        fails!(hipErrorAssert, hipGetLastError());
        assert_eq!(synchronise(), hipSuccess);
    }
}
