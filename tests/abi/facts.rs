//! Statements, in Rust and in C, that print every size, alignment, offset and value.

use std::collections::BTreeSet;

use quote::ToTokens;
use syn::Type;

use super::fields::{self, Field};
use super::headers::Headers;
use support::bindings::{Bindings, type_name};

#[derive(Default)]
pub struct Facts {
    pub rust: Vec<String>,
    pub c: Vec<String>,
}

impl Facts {
    pub fn new(bindings: &Bindings, headers: &Headers) -> Self {
        let mut facts = Self::default();
        let mut unjudged: BTreeSet<&str> = bindings
            .records
            .iter()
            .filter(|record| !record.fields.is_empty() || !record.bit_fields.is_empty())
            .map(|record| record.name.as_str())
            .collect();
        for (name, fields) in fields::of_records(bindings, headers) {
            let spelling = &headers.types[name];
            facts.layout(name, spelling);
            unjudged.remove(name);
            for field in fields {
                facts.field(name, spelling, &field);
                unjudged.remove(field.declared_in);
            }
        }
        assert!(unjudged.is_empty(), "found no C type for {unjudged:?}");
        // The other imports are pointers and enums, which are checked with their own module.
        let imports: BTreeSet<&String> = bindings.imports.iter().collect();
        for name in imports {
            if name.contains("Complex") || name.contains("half") || name.contains("float16") {
                facts.layout(name, name);
            } else if name == "hipDataType" {
                facts.newtype(name);
            }
        }
        for item in &bindings.enums {
            let name = &item.name;
            facts.newtype(name);
            if let Some(spelling) = headers.types.get(name) {
                facts.layout(name, spelling);
            }
            for enumerator in &item.enumerators {
                let path = format!("{name}::{enumerator}");
                facts.number(&path, &path, enumerator);
                facts.number(enumerator, enumerator, enumerator);
            }
        }
        for constant in &bindings.constants {
            let aliases = bindings.renames.iter();
            let aliases = aliases.filter(|(_, target)| *target == constant.name);
            for name in aliases.map(|(alias, _)| alias).chain([&constant.name]) {
                facts.constant(name, &constant.ty, bindings);
            }
        }
        facts
    }

    fn number(&mut self, key: &str, rust: &str, c: &str) {
        self.rust.push(format!("({rust}).report({key:?});"));
        self.c.push(format!("NUMBER({key:?}, {c});"));
    }

    fn newtype(&mut self, name: &str) {
        self.rust.push(format!(
            "impl Constant for {name} {{ fn report(self, key: &str) {{ self.0.report(key) }} }}"
        ));
    }

    fn constant(&mut self, name: &str, ty: &Type, bindings: &Bindings) {
        let mut aliases = bindings.type_aliases.iter();
        let alias = aliases.find(|alias| Some(&alias.name) == type_name(ty).as_ref());
        if let Some(alias) = alias
            && let Some(record) = type_name(&alias.ty).and_then(|name| bindings.record(&name))
        {
            for field in &record.fields {
                let path = format!("{name}.{}", field.name);
                let c = format!(
                    "({{ {} value = {name}; value.{}; }})",
                    alias.name, field.name
                );
                self.number(&path, &path, &c);
            }
        } else if let Type::Reference(_) = ty {
            self.rust.push(format!("{name}.report({name:?});"));
            self.c.push(format!("STRING({name:?}, {name});"));
        } else {
            self.number(name, name, name);
        }
    }

    fn layout(&mut self, name: &str, spelling: &str) {
        for (measure, rust, c) in [
            ("size", "size_of", "sizeof"),
            ("alignment", "align_of", "__alignof__"),
        ] {
            self.number(
                &format!("{measure} of {name}"),
                &format!("{rust}::<{name}>()"),
                &format!("{c}({spelling})"),
            );
        }
    }

    fn field(&mut self, record: &str, spelling: &str, field: &Field) {
        let Field {
            rust_owner,
            name,
            c_path,
            ty,
            ..
        } = field;
        if let Some(ty) = ty {
            self.number(
                &format!("offset of {record}.{c_path}"),
                &format!("std::mem::offset_of!({record}, {rust_owner}{name})"),
                &format!("offsetof({spelling}, {c_path})"),
            );
            if !fields::is_flexible_array(ty) {
                self.number(
                    &format!("size of {record}.{c_path}"),
                    &format!("size_of::<{}>()", ty.to_token_stream()),
                    &format!("sizeof FIELD({spelling}, {c_path})"),
                );
            }
        } else {
            let key = format!("bits of {record}.{c_path}");
            let setter = format!("set_{}", fields::c_name(name));
            self.rust.push(format!(
                "let mut zeroed = std::mem::MaybeUninit::<{record}>::zeroed();
                let value = zeroed.assume_init_mut();
                value.{rust_owner}{setter}(!0);
                bytes({key:?}, value);
                value.{rust_owner}{name}().report({key:?});"
            ));
            self.c
                .push(format!("BIT_FIELD({key:?}, {spelling}, {c_path});"));
        }
    }
}
