//! Does in Rust what flags.cpp does in C++.

use amdhip_sys::hsa::{hsa_flag_isset64, hsa_flag_set64};

fn main() {
    let mut flags = [0; 8];
    for step in 0..64 {
        // SAFETY: `flags` has 64 bits.
        unsafe { hsa_flag_set64(flags.as_mut_ptr(), step * 37 % 64) };
        print!("{:x} ", u64::from_ne_bytes(flags));
        for bit in 0..64 {
            // SAFETY: `flags` has 64 bits.
            let is_set = unsafe { hsa_flag_isset64(flags.as_ptr(), bit) };
            print!("{}", u8::from(is_set));
        }
        println!();
    }
}
