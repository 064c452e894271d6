//! Rewrites bindgen's syntax tree as the lists that the macros in `src/expand/` expand.

use std::error::Error;

use syn::visit_mut::VisitMut;
use syn::{Attribute, ForeignItemFn, Item};

use crate::apis::Api;

mod anonymous;
mod enums;
mod functions;
mod imports;
mod initializers;
mod macros;
mod print;
mod reference;
mod structs;
mod tables;

pub use macros::Macro;

/// The contents of a generated file, before it is printed.
struct Bindings {
    enums: Vec<enums::Enum>,
    functions: Vec<ForeignItemFn>,
    defaults: Vec<structs::ZeroedDefault>,
    layouts: Vec<structs::Layout>,
    /// Whatever belongs to none of the lists.
    items: Vec<Item>,
}

pub fn declarations(source: &str, macros: &[Macro], api: &Api) -> Result<String, Box<dyn Error>> {
    let mut file = syn::parse_file(source)?;
    WithoutComments.visit_file_mut(&mut file);
    let mut items = file.items;
    let mut layouts = structs::take_layouts(&mut items);
    anonymous::name_types(&mut items, &mut layouts);
    let mut bindings = Bindings {
        defaults: structs::take_defaults(&mut items),
        enums: enums::take(&mut items)?,
        functions: functions::take(&mut items),
        layouts,
        items,
    };
    structs::mark_thread_safe(&mut bindings.items);
    structs::adjust_attributes(&mut bindings.items);
    let aliases = macros::restore(macros, api, &mut bindings)?;
    initializers::restore(macros, &mut bindings.items)?;
    imports::replace_copies(api, &mut bindings)?;
    functions::add_cuda_aliases(&mut bindings.functions, &aliases, api);
    reference::document(&mut bindings, &aliases);
    print::file(bindings, api)
}

/// Drops the comments of bindgen's own helpers, so that every comment in the output is ours.
struct WithoutComments;

impl VisitMut for WithoutComments {
    fn visit_attributes_mut(&mut self, attributes: &mut Vec<Attribute>) {
        attributes.retain(|attribute| !attribute.path().is_ident("doc"));
    }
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
