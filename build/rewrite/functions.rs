//! Collects bindgen's `extern` blocks into one `functions!` list for each library.

use std::collections::BTreeMap;

use syn::{ForeignItem, ForeignItemFn, Item};

use super::macros::Aliases;
use super::{print_items, print_list};

/// Lines of a CUDA function and its HIP counterpart, under a line of headings.
const CUDA_NAMES: &str = include_str!("../cuda-names.tsv");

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
    functions.filter(can_be_forwarded).collect()
}

/// A `link_name` marks C++ linkage, which the libraries do not export.
fn can_be_forwarded(function: &ForeignItemFn) -> bool {
    let is_mangled = function
        .attrs
        .iter()
        .any(|attribute| attribute.path().is_ident("link_name"));
    !is_mangled && function.sig.variadic.is_none()
}

pub fn print(functions: Vec<ForeignItemFn>, aliases: &Aliases) -> String {
    let cuda_names: Vec<(&str, &str)> = CUDA_NAMES
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
        .map(|(cuda, hip)| (cuda, aliases.resolve(hip)))
        .collect();
    let mut libraries: BTreeMap<&str, Vec<ForeignItemFn>> = BTreeMap::new();
    for mut function in functions {
        let name = function.sig.ident.to_string();
        let counterparts = cuda_names.iter().filter(|(_, hip)| *hip == name);
        function.attrs = counterparts
            .map(|(cuda, _)| syn::parse_quote!(#[doc(alias = #cuda)]))
            .collect();
        libraries
            .entry(library_of(&name))
            .or_default()
            .push(function);
    }
    let lists = libraries.into_iter().map(|(library, functions)| {
        let block = print_items(vec![syn::parse_quote!(extern "C" { #(#functions)* })]);
        let inside = block.lines().filter_map(|line| line.strip_prefix("    "));
        let entries = [format!("from {library};")]
            .into_iter()
            .chain(inside.map(str::to_owned));
        print_list("functions", entries)
    });
    lists.collect::<Vec<String>>().join("\n")
}

/// The module of `src/loader` that finds a function.
fn library_of(function: &str) -> &'static str {
    match function {
        _ if function.starts_with("hiprtc") => "rtc",
        _ if function.starts_with("hsa_") => "hsa",
        _ => "hip",
    }
}
