//! Replaces a library's copies of the types that it shares with a `pub use` of each original.

use syn::Item;

use super::enums::Enum;
use super::name_of;
use super::structs::Layout;
use crate::libraries::Api;

/// Each module of the crate that has such types, and their names.
const SHARED: [(&str, &[&str]); 3] = [
    (
        "",
        &[
            "hipDataType",
            "hipEvent_t",
            "hipStream_t",
            "ihipEvent_t",
            "ihipStream_t",
        ],
    ),
    (
        "numbers::",
        &[
            "__half",
            "hip_bfloat16",
            "hipComplex",
            "hipDoubleComplex",
            "hipFloatComplex",
        ],
    ),
    (
        "hipblas::",
        &[
            "hipblasComputeType_t",
            "hipblasOperation_t",
            "hipblasStatus_t",
        ],
    ),
];

pub fn replace(
    api: &Api,
    items: &mut Vec<Item>,
    enums: &mut Vec<Enum>,
    layouts: &mut Vec<Layout>,
) -> syn::Result<()> {
    for (module, name) in imports(api) {
        let count = items.len() + enums.len();
        items.retain(|item| name_of(item).as_deref() != Some(name));
        enums.retain(|found| found.name() != name);
        layouts.retain(|layout| layout.name != name);
        if items.len() + enums.len() < count {
            items.push(syn::parse_str(&format!("pub use crate::{module}{name};"))?);
        }
    }
    Ok(())
}

pub fn is_imported(api: &Api, name: &str) -> bool {
    imports(api).any(|(_, imported)| imported == name)
}

fn imports(api: &Api) -> impl Iterator<Item = (&'static str, &'static str)> {
    let is_other = |module: &str| module.trim_end_matches(':') != api.library.module;
    SHARED
        .into_iter()
        .filter(move |(module, _)| api.is_on_top_of_hip && is_other(module))
        .flat_map(|(module, names)| names.iter().map(move |name| (module, *name)))
}
