//! Collects bindgen's `extern` blocks into one `functions!` list for each library.

use std::collections::BTreeMap;

use syn::{ForeignItem, ForeignItemFn, Item};

use super::macros::Aliases;
use super::print_items;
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
    let mut lists: BTreeMap<(&str, &str), Vec<ForeignItemFn>> = BTreeMap::new();
    for mut function in functions {
        let name = function.sig.ident.to_string();
        let counterparts = cuda_names.iter().filter(|(_, hip)| *hip == name);
        function.attrs = counterparts
            .map(|(cuda, _)| syn::parse_quote!(#[doc(alias = #cuda)]))
            .collect();
        let Some(owner) = api.libraries().find(|it| it.owns(name.as_bytes())) else {
            return Err(format!("the table of libraries has no prefix for {name}"));
        };
        let list = match function.sig.variadic {
            Some(_) => "variadic_functions",
            None => "functions",
        };
        let functions = lists.entry((owner.module, list)).or_default();
        functions.push(function);
    }
    let lists = lists.into_iter().map(|((library, list), functions)| {
        let block = print_items(vec![syn::parse_quote!(extern "C" { #(#functions)* })]);
        let opening = format!("{list}! {{\n    from {library};");
        block.replacen("extern \"C\" {", &opening, 1)
    });
    Ok(lists.collect::<Vec<String>>().join("\n"))
}
