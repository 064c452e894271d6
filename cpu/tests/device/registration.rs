use std::ffi::c_void;
use std::ptr::{null, null_mut};

use amdhip_sys::*;

use crate::common::*;

#[test]
fn a_host_address_stands_for_its_kernel() {
    static HOST: u8 = 0;
    let _device = init();
    let (binary, values) = (Registration::new(&CODE), Buffer::new(&[1, 2, 3]));
    let host = binary.function(&HOST, c"add");
    launch_host(host, 2, 2, params![values.ptr(), 3, 10])
        .ok()
        .unwrap();
    let function = Function(get!(|out| hipGetFuncBySymbol(out, host)));
    function
        .launch(1, 2, 0, null_mut(), params![values.ptr(), 3, 100])
        .ok()
        .unwrap();
    assert_eq!(values.read(), [111, 112, 13]);

    let attributes: hipFuncAttributes = get!(|out| hipFuncGetAttributes(out, host));
    assert_eq!(attributes.maxThreadsPerBlock, 1024);
    let blocks: i32 = get!(|out| hipOccupancyMaxActiveBlocksPerMultiprocessor(out, host, 256, 0));
    assert!(blocks > 0);
}

#[test]
fn a_host_address_stands_for_its_variable() {
    static HOST: [i32; 3] = [0; 3];
    let _device = init();
    let binary = Registration::new(&CODE);
    let (symbol, mut values) = (binary.variable(&HOST, c"table"), [0; 3]);
    let host = values.as_mut_ptr().cast::<c_void>();
    assert_eq!(12_usize, get!(|out| hipGetSymbolSize(out, symbol)));
    let start = get!(|out| hipGetSymbolAddress(out, symbol));
    ok!(
        hipMemcpyToSymbolAsync(
            symbol,
            [60].as_ptr().cast(),
            4,
            4,
            hipMemcpyHostToDevice,
            null_mut()
        ),
        hipMemset(start, 0, 4),
    );
    fails!(
        hipErrorInvalidValue,
        hipMemcpyToSymbol(symbol, host, 12, 4, hipMemcpyHostToDevice),
        hipMemcpyFromSymbol(host, symbol, 16, 0, hipMemcpyDeviceToHost),
    );
    fails!(
        hipErrorInvalidMemcpyDirection,
        hipMemcpyToSymbol(symbol, host, 4, 0, hipMemcpyDeviceToHost),
        hipMemcpyToSymbol(symbol, host, 4, 0, hipMemcpyDefault),
        hipMemcpyFromSymbol(host, symbol, 4, 0, hipMemcpyHostToDevice),
    );
    fails!(
        hipErrorInvalidSymbol,
        hipGetSymbolSize(&mut 0, host),
        hipMemcpyToSymbol(null(), host, 4, 0, hipMemcpyHostToDevice)
    );
    ok!(hipMemcpyFromSymbol(
        host,
        symbol,
        12,
        0,
        hipMemcpyDeviceToHost
    ));
    assert_eq!(values, [0, 60, 7]);
}

#[test]
fn call_configurations_are_a_stack() {
    let _device = init();
    ok!(
        __hipPushCallConfiguration(1.into(), 2.into(), 3, null_mut()),
        __hipPushCallConfiguration(4.into(), 5.into(), 6, hipStreamPerThread),
    );
    for expected in [(4, 5, 6, hipStreamPerThread), (1, 2, 3, null_mut())] {
        let (mut grid, mut block, mut shared_bytes, mut stream) = Default::default();
        ok!(__hipPopCallConfiguration(
            &mut grid,
            &mut block,
            &mut shared_bytes,
            &mut stream
        ));
        assert_eq!((grid.x, block.x, shared_bytes, stream), expected);
    }
}

#[test]
fn arguments_can_be_set_up_one_by_one() {
    static HOST: u8 = 0;
    let _device = init();
    let (binary, values) = (Registration::new(&CODE), Buffer::new(&[1, 2]));
    let (host, pointer) = (binary.function(&HOST, c"add"), values.ptr());
    ok!(
        hipConfigureCall(1.into(), 2.into(), 0, null_mut()),
        hipSetupArgument([2, 40].as_ptr().cast(), 8, 8),
        hipSetupArgument((&raw const pointer).cast(), 8, 0),
        hipLaunchByPtr(host),
    );
    assert_eq!(values.read(), [41, 42]);
}

#[test]
fn a_graph_copies_to_and_from_a_variable() {
    static HOST: [i32; 3] = [0; 3];
    let _device = init();
    let (binary, graph) = (Registration::new(&CODE), Graph::new());
    let symbol = binary.variable(&HOST, c"table");
    let (from, to, kind) = (
        Buffer::new(&[60, 70]),
        Buffer::<i32>::zeroed(3),
        hipMemcpyDeviceToDevice,
    );
    let write = get!(|out| hipGraphAddMemcpyNodeToSymbol(
        out,
        graph.0,
        null(),
        0,
        symbol,
        from.ptr(),
        4,
        4,
        kind
    ));
    ok!(hipGraphAddMemcpyNodeFromSymbol(
        &mut null_mut(),
        graph.0,
        &write,
        1,
        to.ptr(),
        symbol,
        12,
        0,
        kind
    ));
    let executable = graph.instantiate();
    executable.run();
    assert_eq!(to.read(), [5, 60, 7]);
    ok!(hipGraphExecMemcpyNodeSetParamsToSymbol(
        executable.0,
        write,
        symbol,
        from.at(1),
        4,
        8,
        kind
    ));
    executable.run();
    assert_eq!(to.read(), [5, 60, 70]);
}

#[test]
fn every_launch_call_takes_a_host_address() {
    static HOST: u8 = 0;
    let _device = init();
    let (binary, count, stop) = (
        Registration::new(&CODE),
        Buffer::<i32>::zeroed(1),
        Event::new(),
    );
    let (host, mut pointer) = (binary.function(&HOST, c"count_threads"), count.ptr());
    let mut params = [(&raw mut pointer).cast()];
    let (params, grid, block) = (params.as_mut_ptr(), 2.into(), 64.into());
    ok!(
        hipLaunchKernel_spt(host, grid, block, params, 0, null_mut()),
        hipLaunchCooperativeKernel(host, grid, block, params, 0, null_mut()),
        hipExtLaunchKernel(
            host,
            grid,
            block,
            params,
            0,
            null_mut(),
            null_mut(),
            stop.0,
            0
        ),
        hipEventSynchronize(stop.0),
    );
    fails!(
        hipErrorCooperativeLaunchTooLarge,
        hipLaunchCooperativeKernel(host, grid, block, params, 1 << 24, null_mut())
    );
    assert_eq!(count.read(), [3 * 128]);
}
