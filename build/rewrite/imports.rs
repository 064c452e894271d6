//! Replaces a library's copies of the types that it shares with a `pub use` of each original.

use syn::Item;

use super::{enums::Enum, name_of, structs::Layout};
use crate::libraries::Api;

/// The module that has the original of a type, if this API has only a copy.
pub fn home_of(name: &str, api: &Api) -> Option<&'static str> {
    let home = match name {
        "hipDataType" | "hipEvent_t" | "hipStream_t" | "ihipEvent_t" | "ihipStream_t" => "crate",
        "__half" | "hip_bfloat16" => "crate::numbers",
        "hipComplex" | "hipDoubleComplex" | "hipFloatComplex" => "crate::numbers",
        "hipblasComputeType_t" | "hipblasOperation_t" | "hipblasStatus_t" => "crate::hipblas",
        _ => return None,
    };
    (api.is_on_top_of_hip && !home.ends_with(api.library.module)).then_some(home)
}

pub fn take(
    api: &Api,
    items: &mut Vec<Item>,
    enums: &mut Vec<Enum>,
    layouts: &mut Vec<Layout>,
) -> String {
    let mut imports = String::new();
    let mut import = |name: &str| {
        home_of(name, api).map(|home| imports += &format!("pub use {home}::{name};\n"))
    };
    items.retain(|item| name_of(item).and_then(|name| import(&name)).is_none());
    enums.retain(|found| import(&found.name).is_none());
    layouts.retain(|layout| home_of(&layout.name, api).is_none());
    imports
}
