//! Prints what `hsa_init` answers. It builds in either mode.

fn main() {
    // SAFETY: it has no preconditions.
    println!("{:?}", unsafe { amdhip_sys::hsa::hsa_init() });
}
