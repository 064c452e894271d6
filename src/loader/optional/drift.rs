//! Where an older library means something else by the same name. Callers speak ROCm 7.

use std::boxed::Box;
use std::ffi::{CStr, CString};
use std::format;

use crate::libraries::Library;
use crate::loader::address::Address;
use crate::loader::os::SharedObject;
use crate::loader::source::{Origin, Source};

/// The major version of a file that does not give one, where the runtime's tells it.
pub(super) fn assumed_major(library: &Library, hip_major: u32) -> Option<u32> {
    (library.module == "hipblaslt" && hip_major == 6).then_some(0)
}

/// The library's own functions, under the names that ROCm 7 gives them.
pub(super) fn source(library: &Library, object: SharedObject, major: Option<u32>) -> Source {
    let is_hipblas_2 = library.module == "hipblas"
        && major.map_or_else(
            || object.symbol(c"hipblasGemmEx_v2").is_some(),
            |major| major == 2,
        );
    let resolve = move |name: &CStr| {
        let function = match is_hipblas_2 {
            true => in_hipblas_2(&object, name),
            false => object.symbol(name),
        }?;
        // A lookup also finds what a dependency has.
        object.holds(function).then_some(function.0)
    };
    Source {
        origin: Origin::Resolver(Box::new(resolve)),
        version: 0,
    }
}

/// hipBLAS 3 gave the `_v2` forms the plain names. The plain `Ex` functions of hipBLAS 2 number
/// the data types differently, so they must never be called.
fn in_hipblas_2(object: &SharedObject, name: &CStr) -> Option<Address> {
    let plain = name.to_str().ok()?;
    let v2 = match plain.strip_suffix("_64") {
        Some(start) => format!("{start}_v2_64"),
        None => format!("{plain}_v2"),
    };
    let is_unchanged = !plain.contains("Ex") || plain.contains("_v2");
    object
        .symbol(&CString::new(v2).ok()?)
        .or_else(|| object.symbol(name).filter(|_| is_unchanged))
}
