//! The path of each field of a record, in Rust and in C.
//!
//! They differ at an anonymous struct or union, which Rust has to name and C cannot.

use syn::Type;

use super::headers::{Headers, Member};
use support::bindings::{Bindings, Record, type_name};

pub struct Field<'a> {
    /// The Rust type that declares it.
    pub declared_in: &'a str,
    /// The path in Rust to what holds the field: empty, or ending in a dot.
    pub rust_owner: String,
    pub name: &'a str,
    pub c_path: String,
    /// None for a bit field.
    pub ty: Option<&'a Type>,
}

/// Each record that C can name and defines, with its fields and those of the unnamed types in it.
pub fn of_records<'a>(bindings: &'a Bindings, headers: &Headers) -> Vec<(&'a str, Vec<Field<'a>>)> {
    let describe = |record: &'a Record| {
        let members = headers.records.get(&record.name)?;
        Some((&*record.name, walk(bindings, record, members, "", "")))
    };
    bindings.records.iter().filter_map(describe).collect()
}

/// A name without the underscore that bindgen adds to Rust's keywords.
pub fn c_name(name: &str) -> &str {
    name.strip_suffix('_').unwrap_or(name)
}

pub fn is_flexible_array(ty: &Type) -> bool {
    type_name(ty).is_some_and(|name| name == "__IncompleteArrayField")
}

fn walk<'a>(
    bindings: &'a Bindings,
    record: &'a Record,
    members: &[Member],
    rust_owner: &str,
    c_owner: &str,
) -> Vec<Field<'a>> {
    let named = |name: &str| members.iter().find(|it| c_name(&it.name) == c_name(name));
    let mut anonymous = members.iter().filter(|it| it.name.is_empty());
    let field = |name: &'a str, member: Option<&Member>, ty| Field {
        declared_in: &record.name,
        rust_owner: rust_owner.to_owned(),
        name,
        c_path: format!("{c_owner}{}", member.map_or(name, |member| &member.name)),
        ty,
    };
    let bit_fields = record.bit_fields.iter();
    let mut found: Vec<Field> = bit_fields.map(|it| field(it, named(it), None)).collect();
    for rust in &record.fields {
        let member = named(&rust.name).or_else(|| anonymous.next());
        let member = member.unwrap_or_else(|| panic!("C has no {}.{}", record.name, rust.name));
        let mut c_owner = c_owner.to_owned();
        if !member.name.is_empty() {
            found.push(field(&rust.name, Some(member), Some(&rust.ty)));
            c_owner += &format!("{}.", member.name);
        }
        let inner = type_name(&rust.ty).and_then(|name| bindings.record(&name));
        if let Some(inner) = inner.filter(|_| !member.members.is_empty()) {
            let rust_owner = format!("{rust_owner}{}.", rust.name);
            let members = &member.members;
            found.extend(walk(bindings, inner, members, &rust_owner, &c_owner));
        }
    }
    found
}
