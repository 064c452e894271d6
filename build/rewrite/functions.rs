//! Collects the functions of bindgen's `extern` blocks.

use syn::{ForeignItem, ForeignItemFn, Item};

use super::macros::Aliases;
use crate::apis::{Api, HIP};

/// After its headings, each line has a CUDA function and its counterpart in HIP or in a library.
const CUDA_NAMES: [&str; 2] = [
    include_str!("../cuda-names.tsv"),
    include_str!("../cuda-library-names.tsv"),
];

pub fn take(items: &mut Vec<Item>) -> Vec<ForeignItemFn> {
    let blocks = items.extract_if(.., |item| matches!(item, Item::ForeignMod(_)));
    let declarations = blocks.flat_map(|item| match item {
        Item::ForeignMod(block) => block.items,
        _ => Vec::new(),
    });
    let functions = declarations.filter_map(|item| match item {
        ForeignItem::Fn(function) => Some(function),
        _ => None,
    });
    functions.filter(has_c_linkage).collect()
}

/// A `link_name` marks C++ linkage, which the libraries do not export.
fn has_c_linkage(function: &ForeignItemFn) -> bool {
    !function
        .attrs
        .iter()
        .any(|attribute| attribute.path().is_ident("link_name"))
}

/// Lets a search of the documentation find each function by CUDA's name for it.
pub fn add_cuda_aliases(functions: &mut [ForeignItemFn], aliases: &Aliases, api: &Api) {
    let is_library = api.library.module != HIP.library.module;
    let cuda_names: Vec<(&str, &str)> = CUDA_NAMES[usize::from(is_library)]
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
        .map(|(cuda, hip)| (cuda, aliases.resolve(hip)))
        .collect();
    for function in functions {
        let name = function.sig.ident.to_string();
        let counterparts = cuda_names.iter().filter(|(_, hip)| *hip == name);
        function.attrs = counterparts
            .map(|(cuda, _)| syn::parse_quote!(#[doc(alias = #cuda)]))
            .collect();
    }
}
