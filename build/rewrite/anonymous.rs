//! Names anonymous types after their field, or else their first member.
//!
//! bindgen numbers them, so a union that AMD adds would rename its neighbours.

use std::collections::HashMap;

use syn::visit_mut::VisitMut;
use syn::{Field, Ident, ImplItem, Item};

use super::structs::Layout;
use super::{find, name_of, type_name};

pub fn name_types(items: &mut [Item], layouts: &mut [Layout]) {
    let mut types = Renames::default();
    // A parent comes before the types that it holds, so it has its own name by then.
    for index in 0..items.len() {
        let Some(parent) = name_of(&items[index]) else {
            continue;
        };
        let mut members = Renames::default();
        for (field, ty) in fields(&items[index]) {
            if !ty.contains("__bindgen_ty_") {
                continue;
            }
            let name = member_name(items, &field, &ty);
            let type_name = format!("{}_{}", types.get(&parent), name.trim_end_matches('_'));
            types.0.entry(ty).or_insert(type_name);
            members.0.insert(field, name);
        }
        members.visit_item_mut(&mut items[index]);
        for layout in layouts.iter_mut().filter(|layout| layout.name == parent) {
            for (field, _) in &mut layout.offsets {
                *field = members.get(field);
            }
        }
    }
    items.iter_mut().for_each(|item| types.visit_item_mut(item));
    layouts
        .iter_mut()
        .for_each(|layout| layout.name = types.get(&layout.name));
}

/// A field's own name, or its first member's if C gave it none.
fn member_name(items: &[Item], field: &str, ty: &str) -> String {
    let first_member = || {
        let mut members = fields(find(items, ty)?).into_iter();
        let (member, member_type) = members.find(|(name, _)| name != "_bindgen_align")?;
        if member.starts_with("_bitfield") {
            first_bit_field(items, ty)
        } else {
            Some(member_name(items, &member, &member_type))
        }
    };
    let is_unnamed = field.starts_with("__bindgen_anon_");
    is_unnamed
        .then(first_member)
        .flatten()
        .unwrap_or_else(|| field.to_owned())
}

/// bindgen turns bit fields into methods, the first of which reads the first field.
fn first_bit_field(items: &[Item], ty: &str) -> Option<String> {
    items.iter().find_map(|item| match item {
        Item::Impl(block) if block.trait_.is_none() && type_name(&block.self_ty)? == ty => {
            let ImplItem::Fn(getter) = block.items.first()? else {
                return None;
            };
            Some(getter.sig.ident.to_string())
        }
        _ => None,
    })
}

/// Each field's name, and the name of its type.
pub fn fields(item: &Item) -> Vec<(String, String)> {
    let describe = |field: &Field| {
        Some((
            field.ident.as_ref()?.to_string(),
            type_name(&field.ty).unwrap_or_default(),
        ))
    };
    match item {
        Item::Struct(item) => item.fields.iter().filter_map(describe).collect(),
        Item::Union(item) => item.fields.named.iter().filter_map(describe).collect(),
        _ => Vec::new(),
    }
}

#[derive(Default)]
struct Renames(HashMap<String, String>);

impl Renames {
    fn get(&self, name: &str) -> String {
        self.0.get(name).map_or(name, String::as_str).to_owned()
    }
}

impl VisitMut for Renames {
    fn visit_ident_mut(&mut self, ident: &mut Ident) {
        if let Some(name) = self.0.get(&ident.to_string()) {
            *ident = Ident::new(name, ident.span());
        }
    }
}
