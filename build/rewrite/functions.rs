//! Collects bindgen's `extern` blocks into one `functions!` list for each library.

use std::collections::BTreeMap;

use syn::{ForeignItem, ForeignItemFn, Item};

use super::macros::Aliases;
use super::{print_items, print_list};
use crate::libraries::Api;

/// Lines of a CUDA function and its counterpart, under a line of headings.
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

pub fn print(
    functions: Vec<ForeignItemFn>,
    aliases: &Aliases,
    api: &Api,
) -> Result<String, String> {
    let cuda_names: Vec<(&str, &str)> = CUDA_NAMES[usize::from(api.is_on_top_of_hip)]
        .lines()
        .skip(1)
        .filter_map(|line| line.split_once('\t'))
        .map(|(cuda, hip)| (cuda, aliases.resolve(hip)))
        .collect();
    let mut libraries: BTreeMap<(&str, &str), Vec<ForeignItemFn>> = BTreeMap::new();
    for mut function in functions {
        let name = function.sig.ident.to_string();
        let counterparts = cuda_names.iter().filter(|(_, hip)| *hip == name);
        function.attrs = counterparts
            .map(|(cuda, _)| syn::parse_quote!(#[doc(alias = #cuda)]))
            .collect();
        let library = api
            .libraries()
            .find(|library| library.owns(name.as_bytes()));
        let library =
            library.ok_or_else(|| format!("the table of libraries has no prefix for {name}"))?;
        let list = match function.sig.variadic {
            Some(_) => "variadic_functions",
            None => "functions",
        };
        libraries
            .entry((library.module, list))
            .or_default()
            .push(function);
    }
    let lists = libraries.into_iter().map(|((library, list), functions)| {
        let block = print_items(vec![syn::parse_quote!(extern "C" { #(#functions)* })]);
        let inside = block.lines().filter_map(|line| line.strip_prefix("    "));
        let entries = [format!("from {library};")]
            .into_iter()
            .chain(inside.map(str::to_owned));
        print_list(list, entries)
    });
    Ok(lists.collect::<Vec<String>>().join("\n"))
}
