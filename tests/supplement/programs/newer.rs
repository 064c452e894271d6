//! Calls two functions that HIP gained after 7.2.

use std::ptr::{null_mut, without_provenance_mut};

use amdhip_sys::*;

fn main() {
    let (mut offset, mut size, mut context) = (0, 0, null_mut());
    let (kernel, resources) = (without_provenance_mut(40), without_provenance_mut(500));
    // SAFETY: the outputs are valid, and no runtime that this meets follows the handles.
    unsafe {
        let status = hipKernelGetParamInfo(kernel, 3, &mut offset, &mut size);
        println!("{status} {offset} {size}");
        let status = hipGreenCtxCreate(&mut context, resources, 2, 0);
        println!("{status} {}", context.addr());
    }
}
