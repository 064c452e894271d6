//! Replaces a library's copies of the types that it shares with a `pub use` of each original.

use super::{Bindings, name_of};
use crate::apis::Api;

/// The originals of the types that `wrappers/hip-types.h` declares.
const HIP_TYPES: [&str; 10] = [
    "crate::hipDataType",
    "crate::hipEvent_t",
    "crate::hipStream_t",
    "crate::ihipEvent_t",
    "crate::ihipStream_t",
    "crate::numbers::__half",
    "crate::numbers::hip_bfloat16",
    "crate::numbers::hipComplex",
    "crate::numbers::hipDoubleComplex",
    "crate::numbers::hipFloatComplex",
];

/// The path of a type's original, if this API has only a copy.
pub fn original_of(name: &str, api: &Api) -> Option<&'static str> {
    let hip_types = HIP_TYPES.iter().filter(|_| api.is_on_top_of_hip);
    let mut paths = hip_types.chain(api.imports).copied();
    paths.find(|path| path.rsplit("::").next() == Some(name))
}

pub fn replace_copies(api: &Api, bindings: &mut Bindings) -> syn::Result<()> {
    let mut paths = Vec::new();
    let mut is_own = |name: &str| original_of(name, api).map(|it| paths.push(it)).is_none();
    (bindings.items).retain(|item| name_of(item).is_none_or(|name| is_own(&name)));
    bindings.enums.retain(|found| is_own(&found.name));
    (bindings.layouts).retain(|layout| original_of(&layout.name, api).is_none());
    for path in paths {
        let path: syn::Path = syn::parse_str(path)?;
        bindings.items.push(syn::parse_quote!(pub use #path;));
    }
    Ok(())
}
