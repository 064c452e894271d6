use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::*;

#[test]
fn each_width_repeats_its_value() {
    let _device = init();
    let (bytes, shorts, ints) = (
        Buffer::<u8>::zeroed(8),
        Buffer::<u16>::zeroed(8),
        Buffer::<u32>::zeroed(1000),
    );
    ok!(
        hipMemset(bytes.ptr(), 0x1234, 3),
        hipMemsetD8Async(bytes.at(4), 0xab, 3, null_mut()),
        hipMemsetD16(shorts.at(1), 0xbeef, 5),
        hipMemsetD16Async(shorts.at(7), 1, 1, null_mut()),
        hipMemsetD32(ints.ptr(), -2, 999),
    );
    assert_eq!(bytes.read(), [0x34, 0x34, 0x34, 0, 0xab, 0xab, 0xab, 0]);
    assert_eq!(
        shorts.read(),
        [0, 0xbeef, 0xbeef, 0xbeef, 0xbeef, 0xbeef, 0, 1]
    );
    assert_eq!(ints.read(), [vec![0xffff_fffe; 999], vec![0]].concat());
}

#[test]
fn a_rectangle_leaves_its_gaps_alone() {
    let _device = init();
    let buffer = Buffer::<u8>::zeroed(12);
    ok!(
        hipMemset2D(buffer.at(1), 4, 7, 2, 3),
        hipMemset2DAsync(buffer.ptr(), 8, 1, 1, 2, null_mut())
    );
    assert_eq!(buffer.read(), [1, 7, 7, 0, 0, 7, 7, 0, 1, 7, 7, 0]);
}

#[test]
fn a_wrong_fill_changes_nothing() {
    let _device = init();
    let buffer = Buffer::<u8>::zeroed(64);
    ok!(
        hipMemset(null_mut(), 1, 0),
        hipMemset2D(null_mut(), 0, 1, 0, 4)
    );
    fails!(
        hipErrorInvalidValue,
        hipMemset(null_mut(), 1, 64),
        hipMemset(buffer.ptr(), 1, 65),
        hipMemset(buffer.at(1), 1, 64),
        hipMemsetAsync(buffer.ptr(), 1, 65, null_mut()),
        hipMemsetD16(buffer.ptr(), 1, 33),
        hipMemsetD32(buffer.ptr(), 1, 17),
        hipMemset2D(buffer.ptr(), 16, 1, 16, 5),
        hipMemset2D(buffer.ptr(), 4, 1, 8, 2),
        hipMemset2D(buffer.ptr(), 0, 1, 8, 2),
    );
    assert_eq!(buffer.read(), [0; 64]);
}

/// AMD's runtime fills past the end of a row unless it has a multiple of 16 elements.
#[test]
fn a_rectangle_of_wider_elements_is_measured_in_bytes() {
    let _device = init();
    let (shorts, ints) = (Buffer::<u16>::zeroed(512), Buffer::<u32>::zeroed(512));
    ok!(
        hipMemsetD2D16(shorts.ptr(), 512, 0x0102, 256, 2),
        hipMemsetD2D32Async(ints.ptr(), 1024, 0x0102_0304, 512, 2, null_mut())
    );
    assert_eq!(shorts.read(), [[0x0102; 128], [0; 128]].concat().repeat(2));
    assert_eq!(
        ints.read(),
        [[0x0102_0304; 128], [0; 128]].concat().repeat(2)
    );
}
