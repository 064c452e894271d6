//! Prints what AMD's runtime says of the linked kernels `fill` and `clear`, and of those in each
//! code object that is named as an argument. It needs no crate, so that rustc alone links it.

use std::ffi::{c_char, c_void};
use std::{env, fs, ptr};

unsafe extern "C" {
    static fill: c_void;
    static clear: c_void;
    fn hipFuncGetAttributes(attributes: *mut [usize; 32], kernel: *const c_void) -> u32;
    fn hipModuleLoadData(module: *mut *mut c_void, image: *const u8) -> u32;
    fn hipModuleGetFunction(
        kernel: *mut *mut c_void,
        module: *mut c_void,
        name: *const c_char,
    ) -> u32;
}

fn main() {
    let mut statuses = Vec::new();
    for kernel in [&raw const fill, &raw const clear] {
        // SAFETY: the array is larger than `hipFuncAttributes`.
        statuses.push(unsafe { hipFuncGetAttributes(&mut [0; 32], kernel) });
    }
    for file in env::args_os().skip(1) {
        let (image, mut module) = (fs::read(file).unwrap().leak(), ptr::null_mut());
        // SAFETY: the image is a whole code object, and each call has a place for its result.
        unsafe {
            assert_eq!(hipModuleLoadData(&mut module, image.as_ptr()), 0);
            for name in [c"fill", c"clear"] {
                statuses.push(hipModuleGetFunction(
                    &mut ptr::null_mut(),
                    module,
                    name.as_ptr(),
                ));
            }
        }
    }
    println!("{statuses:?}");
}
