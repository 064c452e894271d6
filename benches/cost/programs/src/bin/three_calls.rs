//! The program whose size and build time are measured.

use programs::{hipFree, hipGetDeviceCount, hipMalloc};

fn main() {
    let (mut count, mut buffer) = (0, std::ptr::null_mut());
    // SAFETY: each pointer is a valid place, and the buffer is freed once.
    unsafe {
        let _ = hipGetDeviceCount(&mut count);
        let _ = hipMalloc(&mut buffer, 1024);
        let _ = hipFree(buffer);
    }
    println!("{count} devices");
}
