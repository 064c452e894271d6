//! Restores the macros that bindgen drops: casts of a number, and other names for an item.

use std::collections::{BTreeMap, HashSet};

use super::{Bindings, imports, name_of};
use crate::apis::Api;

/// From HIP 6.0 the plain symbols take HIP 5's struct, and C programs get the `R0600` forms.
/// Most releases arrange that with macros, and later ones with inline functions.
const RENAMED_IN_HIP_6: [&str; 3] = [
    "hipGetDeviceProperties",
    "hipChooseDevice",
    "hipDeviceProp_t",
];

#[derive(Debug)]
pub struct Macro {
    pub name: String,
    /// The tokens, with nothing between them.
    pub body: String,
}

/// What each macro expands to.
pub struct Aliases(BTreeMap<String, String>);

impl Aliases {
    pub fn resolve<'a>(&'a self, mut name: &'a str) -> &'a str {
        // The depth is limited, since macros may refer to each other in a cycle.
        for _ in 0..8 {
            name = self.0.get(name).map_or(name, String::as_str);
        }
        name
    }
}

pub fn restore(macros: &[Macro], api: &Api, bindings: &mut Bindings) -> syn::Result<Aliases> {
    let (items, enums) = (&mut bindings.items, &mut bindings.enums);
    let functions = &mut bindings.functions;
    let is_ours = |name: &str| api.macro_prefixes.iter().any(|it| name.starts_with(it));
    let ours = macros.iter().filter(|found| is_ours(&found.name));
    let mut aliases = Aliases(
        ours.map(|found| (found.name.clone(), found.body.clone()))
            .collect(),
    );
    let mut defined: HashSet<String> = items.iter().filter_map(name_of).collect();
    for found in &*enums {
        defined.insert(found.name.clone());
        defined.extend(found.enumerators.iter().map(|(name, _)| name.clone()));
    }
    defined.extend(functions.iter().map(|it| it.sig.ident.to_string()));
    for plain in RENAMED_IN_HIP_6 {
        let current = format!("{plain}R0600");
        if defined.contains(&current) {
            aliases.0.insert(plain.to_owned(), current);
        }
    }
    // A macro hides a function of the same name. hipBLAS 2 selects its `_v2` forms that way.
    let is_hidden = |name: String| aliases.resolve(&name) != name;
    for hidden in functions.extract_if(.., |it| is_hidden(it.sig.ident.to_string())) {
        defined.remove(&hidden.sig.ident.to_string());
    }

    // A number that is cast to an enum becomes an enumerator, and hides one of the same name.
    for (name, body) in &aliases.0 {
        if let Some((ty, value)) = parse_cast(body, &defined)
            && imports::original_of(ty, api).is_none()
            && let Some(owner) = enums.iter_mut().find(|found| found.name == ty)
        {
            owner.enumerators.retain(|(other, _)| other != name);
            owner.enumerators.push((name.clone(), value));
            defined.insert(name.clone());
        }
    }

    for name in aliases.0.keys().filter(|name| !defined.contains(*name)) {
        let target = aliases.resolve(name);
        let enumerator = enums.iter_mut().find_map(|owner| {
            let &(_, value) = owner.enumerators.iter().find(|it| it.0 == target)?;
            Some((owner, value))
        });
        let item = if let Some((owner, value)) = enumerator {
            let ty = &owner.name;
            if imports::original_of(ty, api).is_none() {
                owner.enumerators.push((name.clone(), value));
                continue;
            }
            format!("pub const {name}: {ty} = {ty}({value});")
        } else if defined.contains(target) {
            format!("pub use self::{target} as {name};")
        } else if let Some((ty, value)) = parse_cast(target, &defined) {
            match enums.iter().any(|found| found.name == ty) {
                true => format!("pub const {name}: {ty} = {ty}({value});"),
                false => format!("pub const {name}: {ty} = {value} as {ty};"),
            }
        } else {
            continue;
        };
        items.push(syn::parse_str(&item)?);
    }
    Ok(aliases)
}

/// Reads `((type)number)`, `static_cast<type>(number)` or `type(number)` as a Rust type and a value.
fn parse_cast<'a>(body: &'a str, defined: &HashSet<String>) -> Option<(&'a str, i128)> {
    let (ty, number) = match (body.strip_prefix("(("), body.strip_prefix("static_cast<")) {
        (Some(rest), _) => rest.split_once(')')?,
        (_, Some(rest)) => rest.split_once('>')?,
        _ => body.split_once('(')?,
    };
    let number = number
        .trim_matches(['(', ')'])
        .trim_end_matches(['u', 'U', 'l', 'L']);
    let value = match number.strip_prefix("0x") {
        Some(digits) => i128::from_str_radix(digits, 16).ok()?,
        None => number.parse().ok()?,
    };
    let ty = match ty {
        "void*" => "*mut ::core::ffi::c_void",
        "int" => "::core::ffi::c_int",
        _ if defined.contains(ty) => ty,
        _ => return None,
    };
    Some((ty, value))
}
