//! No two files of a layered part import each other, directly or through others.

use support::layers::assert_layered;

#[test]
fn the_cpu_runtime_has_no_cycle() {
    assert_layered("cpu/src", &["runtime"]);
}

#[test]
fn the_engine_has_no_cycle() {
    assert_layered("cpu/src", &["engine"]);
}
