//! Collects bindgen's enum newtypes and their enumerators.

use syn::{Fields, ImplItem, Item};

use super::{integer, type_name};

pub struct Enum {
    pub name: String,
    pub docs: Vec<String>,
    pub repr: String,
    pub enumerators: Vec<(String, i128)>,
}

pub fn take(items: &mut Vec<Item>) -> syn::Result<Vec<Enum>> {
    let mut enums = Vec::new();
    items.retain(|item| parse_newtype(item).map(|found| enums.push(found)).is_none());
    items.retain(|item| take_enumerators(item, &mut enums).is_none());
    for found in &mut enums {
        // MSVC makes every enum an `int`. Choosing by the values gives all targets the same type.
        if found.repr == "c_int" || found.repr == "c_uint" {
            let is_signed = found.enumerators.iter().any(|(_, value)| *value < 0);
            found.repr = if is_signed { "i32" } else { "u32" }.to_owned();
        } else if found.repr == "c_ulong" {
            // Only values beyond 32 bits make an enum a `long`, which on Windows could not hold them.
            found.repr = "u64".to_owned();
        } else if found.repr.starts_with("c_") {
            found.repr.insert_str(0, "::core::ffi::");
        }
        // `Debug` prints the first name of a value, which should not be the marker of a range.
        found
            .enumerators
            .sort_by_key(|(name, _)| name.ends_with("Begin"));
    }
    let anonymous: Vec<Enum> = enums
        .extract_if(.., |e| e.name.contains("_bindgen_ty_"))
        .collect();
    for found in anonymous {
        let repr = found.repr;
        for (name, value) in found.enumerators {
            // HSA's extensions add their statuses through anonymous enums.
            match enums.iter_mut().find(|found| found.name == "hsa_status_t") {
                Some(status) if name.contains("_STATUS_") => status.enumerators.push((name, value)),
                _ => items.push(syn::parse_str(&format!(
                    "pub const {name}: {repr} = {value};"
                ))?),
            }
        }
    }
    Ok(enums)
}

fn parse_newtype(item: &Item) -> Option<Enum> {
    let Item::Struct(newtype) = item else {
        return None;
    };
    let Fields::Unnamed(fields) = &newtype.fields else {
        return None;
    };
    newtype.generics.params.is_empty().then_some(Enum {
        name: newtype.ident.to_string(),
        docs: Vec::new(),
        repr: type_name(&fields.unnamed.first()?.ty)?,
        enumerators: Vec::new(),
    })
}

/// A named enum's values come in an `impl` block, and an anonymous one's as free constants.
fn take_enumerators(item: &Item, enums: &mut [Enum]) -> Option<()> {
    let (owner, constants) = match item {
        Item::Const(constant) => (&constant.ty, vec![(&constant.ident, &*constant.expr)]),
        Item::Impl(block) => {
            let constants = block.items.iter().filter_map(|item| match item {
                ImplItem::Const(constant) => Some((&constant.ident, &constant.expr)),
                _ => None,
            });
            (&block.self_ty, constants.collect())
        }
        _ => return None,
    };
    let owner = type_name(owner)?;
    let owner = enums.iter_mut().find(|found| found.name == owner)?;
    for (name, value) in constants {
        owner.enumerators.push((name.to_string(), integer(value)?));
    }
    Some(())
}
