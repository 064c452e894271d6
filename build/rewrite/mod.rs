//! Rewrites bindgen's output as the lists that the macros in `src/` expand.

use std::error::Error;

use syn::visit_mut::VisitMut;
use syn::{Attribute, File, Item};

use crate::libraries::Api;

mod anonymous;
mod enums;
mod functions;
mod imports;
mod initializers;
mod macros;
mod reference;
mod structs;
#[cfg(feature = "hsa")]
mod tables;

pub use macros::Macro;

const BANNER: &str =
    "// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.\n";

/// Each step takes the items that it knows out of bindgen's; what is left is printed as it came.
pub fn declarations(
    bindgen_output: &str,
    macros: &[Macro],
    api: &Api,
) -> Result<String, Box<dyn Error>> {
    let mut file = syn::parse_file(bindgen_output)?;
    WithoutComments.visit_file_mut(&mut file);
    let mut items = file.items;
    let mut layouts = structs::take_layouts(&mut items);
    anonymous::name_types(&mut items, &mut layouts);
    let defaults = structs::take_defaults(&mut items);
    let mut enums = enums::take(&mut items)?;
    structs::mark_thread_safe(&mut items);
    structs::adjust_attributes(&mut items);
    let mut functions = functions::take(&mut items);
    let aliases = macros::restore(macros, api, &mut items, &mut enums, &mut functions)?;
    initializers::restore(macros, &mut items)?;
    let imports = imports::take(api, &mut items, &mut enums, &mut layouts);
    let project = api.docs_project;
    let sections = [
        format!("{BANNER}\nmacro_rules! docs_project {{ () => {{ {project:?} }} }}\n"),
        enums::print(&enums, api),
        functions::print(functions, &aliases, api)?,
        defaults,
        structs::print_layouts(&layouts),
        #[cfg(feature = "hsa")]
        tables::print_checks(&items)?,
        print_items(items) + &imports,
    ];
    Ok(reference::add(&sections.join("\n"), &aliases))
}

/// Drops the comments of bindgen's own helpers, so that every comment in the output is ours.
struct WithoutComments;

impl VisitMut for WithoutComments {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    }
}

fn print_items(items: Vec<Item>) -> String {
    let empty: File = syn::parse_quote!();
    prettyplease::unparse(&File { items, ..empty })
}

/// Prints one invocation of a list macro, an entry to a line.
fn print_list(name: &str, entries: impl IntoIterator<Item = String>) -> String {
    let entries: Vec<String> = entries.into_iter().collect();
    let lines = entries.iter().flat_map(|entry| entry.lines());
    let body: String = lines.map(|line| format!("    {line}\n")).collect();
    format!("{name}! {{\n{body}}}\n")
}

/// Prints names and their numbers in braces, a pair to a line.
fn print_members(members: &[(String, i128)], separator: &str) -> String {
    let line = |(name, number): &(String, i128)| format!("    {name}{separator} {number},\n");
    format!("{{\n{}}}", members.iter().map(line).collect::<String>())
}

fn find<'a>(items: &'a [Item], name: &str) -> Option<&'a Item> {
    items
        .iter()
        .find(|item| name_of(item).as_deref() == Some(name))
}

/// The name that an item defines.
fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Union(item) => &item.ident,
        Item::Use(item) => match &item.tree {
            syn::UseTree::Path(path) => match &*path.tree {
                syn::UseTree::Rename(alias) => &alias.rename,
                _ => return None,
            },
            _ => return None,
        },
        _ => return None,
    };
    Some(name.to_string())
}

/// The name of a type, or of what it is an array of or points to.
fn type_name(ty: &syn::Type) -> Option<String> {
    match ty {
        syn::Type::Path(ty) => Some(ty.path.segments.last()?.ident.to_string()),
        syn::Type::Array(ty) => type_name(&ty.elem),
        syn::Type::Ptr(ty) => type_name(&ty.elem),
        _ => None,
    }
}

/// The value of `7`, `-7` or `Newtype(7)`.
fn integer(expression: &syn::Expr) -> Option<i128> {
    match expression {
        syn::Expr::Lit(syn::ExprLit {
            lit: syn::Lit::Int(value),
            ..
        }) => value.base10_parse().ok(),
        syn::Expr::Unary(negated) => integer(&negated.expr).map(|value| -value),
        syn::Expr::Call(newtype) => integer(newtype.args.first()?),
        _ => None,
    }
}
