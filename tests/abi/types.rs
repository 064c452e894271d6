//! Spells each Rust type in C, and has the compiler confirm that it is the header's own.
//!
//! This sees what sizes cannot: a sign, a float for an integer, what a pointer points to, and the
//! parameters of a callback.

use quote::ToTokens;
use syn::{GenericArgument, PathArguments, PointerMutability, ReturnType, Type};

use super::fields;
use super::headers::Headers;
use support::bindings::{Api, Bindings, type_name};
use support::process::Run;

const SAME: &str = r#"
#include <stdbool.h>
#include <stdint.h>
#ifdef __cplusplus
#define SAME(key, a, b) static_assert(__is_same(const a, const b), key);
#else
#define SAME(key, a, b) _Static_assert(__builtin_types_compatible_p(a, b), key);
#endif
"#;

/// Panics with the compiler's complaints unless every type is the header's.
pub fn check(bindings: &Bindings, headers: &Headers) {
    let speller = Speller(headers);
    let mut source = SAME.to_owned();
    let mut same = |key: &str, c: &str, rust: &str| {
        source += &format!("SAME(\"type of {key}\", __typeof__({c}), __typeof__({rust}))\n");
    };
    for function in &bindings.functions {
        let parameters = function.parameters.iter().map(|parameter| &parameter.ty);
        let mut pointer = speller.function_pointer(parameters, &function.output);
        if function.is_variadic {
            pointer.insert_str(pointer.len() - 1, ", ...");
        }
        same(&function.name, &format!("&{}", function.name), &pointer);
    }
    for alias in &bindings.type_aliases {
        let name = &alias.name;
        same(name, &speller.named(name), &speller.spell(&alias.ty));
    }
    for (alias, target) in &bindings.renames {
        same(alias, &speller.named(alias), &speller.named(target));
    }
    for (record, fields) in fields::of_records(bindings, headers) {
        for field in fields {
            // A type without a name in C is checked through its fields.
            if let Some(ty) = field.ty.filter(|ty| !speller.is_unnamed(ty, bindings)) {
                let member = format!("(({} *)0)->{}", headers.types[record], field.c_path);
                let key = format!("{record}.{}", field.c_path);
                same(&key, &member, &speller.spell(ty));
            }
        }
    }
    let mut native = headers.native(&source);
    // Rust has no `volatile` pointers. The libraries never use the word, but C++'s headers need it.
    if headers.api != Api::Libraries {
        native = native.arg("-Dvolatile=");
    }
    native.arg("-fsyntax-only").command().succeeds();
}

struct Speller<'a>(&'a Headers);

impl Speller<'_> {
    fn is_unnamed(&self, ty: &Type, bindings: &Bindings) -> bool {
        type_name(ty).is_some_and(|name| {
            let is_enum = bindings.enums.iter().any(|item| item.name == name);
            (is_enum || bindings.record(&name).is_some()) && !self.0.types.contains_key(&name)
        })
    }

    fn spell(&self, ty: &Type) -> String {
        match ty {
            Type::Array(array) => {
                let length = array.len.to_token_stream().to_string();
                let length = length.trim_end_matches("usize");
                format!("__typeof__({})[{length}]", self.spell(&array.elem))
            }
            Type::FnPtr(function) => {
                let parameters = function.inputs.iter().map(|parameter| &parameter.ty);
                self.function_pointer(parameters, &function.output)
            }
            Type::Ptr(pointer) => {
                let target = self.spell(&pointer.elem);
                match pointer.mutability {
                    PointerMutability::Const(_) => format!("__typeof__({target}) const *"),
                    PointerMutability::Mut(_) => format!("__typeof__({target}) *"),
                }
            }
            Type::Path(path) => {
                let last = path.path.segments.last().unwrap();
                let PathArguments::AngleBracketed(generics) = &last.arguments else {
                    return self.named(&last.ident.to_string());
                };
                match generics.args.first() {
                    Some(GenericArgument::Type(function)) if last.ident == "Option" => {
                        self.spell(function)
                    }
                    Some(GenericArgument::Type(element)) if fields::is_flexible_array(ty) => {
                        format!("__typeof__({})[]", self.spell(element))
                    }
                    _ => panic!("cannot spell {} in C", ty.to_token_stream()),
                }
            }
            _ => panic!("cannot spell {} in C", ty.to_token_stream()),
        }
    }

    fn function_pointer<'t>(
        &self,
        parameters: impl Iterator<Item = &'t Type>,
        output: &ReturnType,
    ) -> String {
        let output = match output {
            ReturnType::Default => "void".to_owned(),
            ReturnType::Type(_, ty) => self.spell(ty),
        };
        let parameters = parameters.map(|ty| self.spell(ty));
        let parameters = parameters.reduce(|list, next| format!("{list}, {next}"));
        let parameters = parameters.as_deref().unwrap_or("void");
        format!("__typeof__({output}) (*)({parameters})")
    }

    fn named(&self, name: &str) -> String {
        let spelling = match name {
            "c_void" | "c_char" | "c_short" | "c_int" | "c_long" => &name[2..],
            "c_schar" => "signed char",
            "c_uchar" => "unsigned char",
            "c_ushort" => "unsigned short",
            "c_uint" => "unsigned",
            "c_ulong" => "unsigned long",
            "c_longlong" => "long long",
            "c_ulonglong" => "unsigned long long",
            "f32" => "float",
            "f64" => "double",
            "isize" => "intptr_t",
            "usize" => "size_t",
            "i8" | "i16" | "i32" | "i64" => return format!("int{}_t", &name[1..]),
            "u8" | "u16" | "u32" | "u64" => return format!("uint{}_t", &name[1..]),
            _ => self.0.types.get(name).map_or(name, String::as_str),
        };
        spelling.to_owned()
    }
}
