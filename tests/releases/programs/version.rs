//! Prints the versions of the bindings and of the runtime. It builds in either mode.

use amdhip_sys::{HIP_VERSION, hipError_t, hipRuntimeGetVersion};

fn main() -> Result<(), hipError_t> {
    let mut version = 0;
    // SAFETY: `version` is valid for the write.
    unsafe { hipRuntimeGetVersion(&mut version) }.ok()?;
    println!("bindings {HIP_VERSION}, runtime {version}");
    Ok(())
}
