//! Gives names their meaning in the bindings, where they have another in the library.

use std::ffi::{CStr, CString};

use crate::libraries::Library;
use crate::loader::address::Address;
use crate::loader::loaded::LoadedLibrary;
use crate::loader::os::SharedObject;

/// The major version of a file whose name has none, if the runtime's version implies it.
pub(super) fn assumed_major(library: &Library, hip_major: u32) -> Option<u32> {
    (library.module == "hipblaslt" && hip_major == 6).then_some(0)
}

/// The library's own functions, under the names that ROCm 7 gives them.
pub(super) fn adapted(
    library: &Library,
    object: SharedObject,
    major: Option<u32>,
    #[cfg_attr(not(feature = "hipblaslt"), expect(unused_variables))] hip: [u32; 2],
) -> LoadedLibrary {
    let has_v2 = || object.symbol(c"hipblasGemmEx_v2").is_some();
    let is_hipblas_2 = library.module == "hipblas" && major.map_or_else(has_v2, |it| it == 2);
    LoadedLibrary::Resolver(Box::new(move |name| {
        let function = match is_hipblas_2 {
            true => in_hipblas_2(&object, name),
            false => object.symbol(name),
        }?;
        // A lookup also searches the dependencies, whose functions do not count.
        object.holds(function).then(|| match name.to_bytes() {
            #[cfg(feature = "hipblaslt")]
            b"hipblasLtMatmulDescSetAttribute" => {
                super::epilogue::correct(function, &object, hip).0
            }
            _ => function.0,
        })
    }))
}

/// hipBLAS 3 gave the `_v2` forms the plain names. The plain `Ex` functions of hipBLAS 2 number
/// the data types differently, so they must never be called.
fn in_hipblas_2(object: &SharedObject, name: &CStr) -> Option<Address> {
    let plain = name.to_str().ok()?;
    let (start, end) = plain.split_at(plain.rfind("_64").unwrap_or(plain.len()));
    let v2 = object.symbol(&CString::new(format!("{start}_v2{end}")).ok()?);
    let is_unchanged = !plain.contains("Ex") || plain.contains("_v2");
    v2.or_else(|| object.symbol(name).filter(|_| is_unchanged))
}
