//! Collects bindgen's enum newtypes into the `enums!` and `statuses!` lists.

use syn::{Fields, ImplItem, Item};

use super::{integer, print_list, type_name};
use crate::libraries::Api;

pub struct Enum {
    name: String,
    repr: String,
    pub enumerators: Vec<(String, i128)>,
}

pub fn take(items: &mut Vec<Item>) -> syn::Result<Vec<Enum>> {
    let mut enums = Vec::new();
    items.retain(|item| parse_newtype(item).map(|found| enums.push(found)).is_none());
    items.retain(|item| take_enumerators(item, &mut enums).is_none());
    for found in &mut enums {
        // MSVC makes every enum an `int`; the values decide here, so that all targets agree.
        if found.repr == "::core::ffi::c_int" || found.repr == "::core::ffi::c_uint" {
            let is_signed = found.enumerators.iter().any(|(_, value)| *value < 0);
            found.repr = if is_signed { "i32" } else { "u32" }.to_owned();
        }
        // `Debug` prints the first name of a value, and a range's marker is the less telling one.
        found
            .enumerators
            .sort_by_key(|(name, _)| name.ends_with("Begin"));
    }
    let anonymous: Vec<Enum> = enums
        .extract_if(.., |e| e.name.contains("_bindgen_ty_"))
        .collect();
    for Enum {
        repr, enumerators, ..
    } in anonymous
    {
        for (name, value) in enumerators {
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
    let repr = type_name(&fields.unnamed.first()?.ty)?;
    let repr = if repr.starts_with("c_") {
        format!("::core::ffi::{repr}")
    } else {
        repr
    };
    let name = newtype.ident.to_string();
    newtype.generics.params.is_empty().then_some(Enum {
        name,
        repr,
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

impl Enum {
    pub fn name(&self) -> &str {
        &self.name
    }

    fn is_status(&self, api: &Api) -> bool {
        api.libraries()
            .any(|library| library.status.type_name == self.name)
    }

    fn print(&self, api: &Api) -> String {
        let must_use = if self.is_status(api) {
            "#[must_use]\n"
        } else {
            ""
        };
        let values = self
            .enumerators
            .iter()
            .map(|(name, value)| format!("    {name} = {value},\n"));
        format!(
            "{must_use}{}: {} {{\n{}}}",
            self.name,
            self.repr,
            values.collect::<String>()
        )
    }
}

pub fn print(enums: &[Enum], api: &Api) -> String {
    let statuses = enums
        .iter()
        .filter(|found| found.is_status(api))
        .map(|found| found.name.clone());
    print_list("enums", enums.iter().map(|found| found.print(api)))
        + "\n"
        + &print_list("statuses", statuses)
}
