//! No two files of the loader import each other, directly or through others.

use support::layers::assert_layered;

#[test]
fn the_loader_and_the_exports_have_no_cycle() {
    assert_layered("src", &["loader", "exports"]);
}
