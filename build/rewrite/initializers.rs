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
        let Some(record) = record(items, ty) else {
            continue;
        };
        let values = values.replace(
            "NCCL_VERSION(NCCL_MAJOR,NCCL_MINOR,NCCL_PATCH)",
            "NCCL_VERSION_CODE",
        );
        // C converts each value to its field's type.
        let values = values
            .split(',')
            .map(|value| match value.starts_with("0x") {
                true => value.to_owned(),
                false => format!("{value} as _"),
            });
        let values = [format!("size_of::<{ty}>()")].into_iter().chain(values);
        let members: String = (fields(record).iter().zip(values))
            .map(|((field, _), value)| format!("{field}: {value},"))
            .collect();
        items.push(syn::parse_str(&format!(
            "pub const {name}: {ty} = {ty} {{ {members} }};"
        ))?);
    }
    Ok(())
}

/// The struct that a typedef stands for.
fn record<'a>(items: &'a [Item], typedef: &str) -> Option<&'a Item> {
    match find(items, typedef)? {
        Item::Type(alias) => find(items, &type_name(&alias.ty)?),
        record => Some(record),
    }
}
