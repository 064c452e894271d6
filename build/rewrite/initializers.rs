//! Restores the macros that initialize RCCL's structs, as constants.

use syn::Item;

use super::anonymous::fields;
use super::{Macro, find, type_name};

/// Reads each `{ sizeof(type), value, ... }`. RCCL rejects a struct that did not start as one.
pub fn restore(macros: &[Macro], items: &mut Vec<Item>) -> syn::Result<()> {
    for Macro { name, body } in macros {
        let Some((ty, values)) = body
            .strip_prefix("{sizeof(")
            .and_then(|rest| rest.strip_suffix('}')?.split_once("),"))
        else {
            continue;
        };
        let record = match find(items, ty) {
            Some(Item::Type(alias)) => type_name(&alias.ty).and_then(|name| find(items, &name)),
            record => record,
        };
        let version = "NCCL_VERSION(NCCL_MAJOR,NCCL_MINOR,NCCL_PATCH)";
        let values = format!("size_of::<{ty}>(),{values}").replace(version, "NCCL_VERSION_CODE");
        let Some(record) = record else { continue };
        let mut members = String::new();
        for ((field, _), value) in fields(record).iter().zip(values.split(',')) {
            // C converts each constant to its field's type.
            let is_constant = value.starts_with(char::is_uppercase);
            let cast = if is_constant { " as _" } else { "" };
            members += &format!("{field}: {value}{cast},");
        }
        let constant = format!("pub const {name}: {ty} = {ty} {{ {members} }};");
        items.push(syn::parse_str(&constant)?);
    }
    Ok(())
}
