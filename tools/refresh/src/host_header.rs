//! Turns the shipped bindings back into C++, for host code that amdhip-cc compiles without ROCm.

use std::collections::HashMap;
use std::iter;

use syn::parse::ParseStream;
use syn::{
    Attribute, Expr, Field, FnArg, ForeignItemFn, GenericArgument, Ident, ImplItem, Item, Lit,
    LitInt, PathArguments, PointerMutability, ReturnType, Token, Type, UseTree,
};

const START: &str = "\
// Generated from amdhip-sys's bindings by `cargo refresh-bindings`. Do not edit. See NOTICE.
#pragma once
#pragma GCC system_header

#include <stddef.h>
#include <stdint.h>
";

/// The defaults of each function's last parameters, which C++ has and the bindings do not.
const DEFAULT_ARGUMENTS: &str = include_str!("../default-arguments.tsv");

/// The bindings that have a header, by their module, and that header's path in the checkout.
pub const HEADERS: [(&str, &str); 4] = [
    ("hip", "cpu/compiler/include/amdhip/host/declarations.h"),
    ("hipblas", "cpu/compiler/include/amdhip/host/hipblas.h"),
    ("hiprand", "cpu/compiler/include/amdhip/host/hiprand.h"),
    ("rocblas", "cpu/compiler/include/amdhip/host/rocblas.h"),
];

/// These types are left out. In C++ they have constructors, or a macro chooses them, so written
/// headers define them.
const WRITTEN: [&str; 7] = [
    "dim3",
    "hipblasBfloat16",
    "hipblasHalf",
    "rocblas_bfloat16",
    "rocblas_double_complex",
    "rocblas_float_complex",
    "rocblas_half",
];

/// The bindings name an anonymous union after its first member. This union looks like one of those,
/// but has the same name in C.
const NAMED_UNION: &str = "hipArrayMapInfo_memHandle";

pub fn from_bindings(bindings: &str) -> syn::Result<String> {
    let items = syn::parse_file(bindings)?.items;
    let mut header = Header::new(&items);
    let mut functions = Vec::new();
    for item in &items {
        match item {
            Item::Macro(list) if list.mac.path.is_ident("enums") => {
                header.text += &list.mac.parse_body_with(enums)?;
            }
            Item::Macro(list) if list.mac.path.is_ident("functions") => {
                functions.extend(list.mac.parse_body_with(function_list)?);
            }
            _ => {}
        }
    }
    for (name, _) in items.iter().filter_map(definition) {
        header.define(&name);
    }
    let constants: String = items.iter().filter_map(constant).collect();
    let functions: String = functions.iter().map(prototype).collect();
    let types = header.text;
    Ok(format!(
        "{START}\n{types}\n{constants}\nextern \"C\" {{\n{functions}}}\n"
    ))
}

fn enums(input: ParseStream) -> syn::Result<String> {
    let mut text = String::new();
    while !input.is_empty() {
        input.call(Attribute::parse_outer)?;
        let (name, _, integer): (Ident, Token![:], Type) =
            (input.parse()?, input.parse()?, input.parse()?);
        text += &format!("enum {name} : {} {{\n", declaration(&integer, ""));
        let body;
        syn::braced!(body in input);
        while !body.is_empty() {
            let (name, _, value, _): (Ident, Token![=], LitInt, Token![,]) =
                (body.parse()?, body.parse()?, body.parse()?, body.parse()?);
            text += &format!("    {name} = {value},\n");
        }
        text += "};\n";
    }
    Ok(text)
}

/// Parses `from library;` and then the declarations.
fn function_list(input: ParseStream) -> syn::Result<Vec<ForeignItemFn>> {
    let _: (Ident, Ident, Token![;]) = (input.parse()?, input.parse()?, input.parse()?);
    iter::from_fn(|| (!input.is_empty()).then(|| input.parse())).collect()
}

/// The types, each after those that it needs.
struct Header<'a> {
    items: &'a [Item],
    pending: HashMap<String, Definition<'a>>,
    text: String,
}

impl<'a> Header<'a> {
    fn new(items: &'a [Item]) -> Self {
        let pending = items.iter().filter_map(definition).collect();
        let text = String::new();
        Self {
            items,
            pending,
            text,
        }
    }

    fn define(&mut self, name: &str) {
        let text = match self.pending.remove(name) {
            None => return,
            Some(Definition::Record(keyword, fields)) => match self.members(name, &fields) {
                members if members.is_empty() => format!("{keyword} {name};\n"),
                members => format!("{keyword} {name} {{\n{members}}};\n"),
            },
            Some(Definition::Alias(target)) => {
                self.define_parts_of(target);
                format!("typedef {};\n", declaration(target, name))
            }
            // Unlike a typedef, a macro works for a function too, and lets `struct hipDeviceProp_t` compile.
            Some(Definition::Rename(target)) => {
                self.define(&target.to_string());
                format!("#define {name} {target}\n")
            }
        };
        self.text += &text;
    }

    fn define_parts_of(&mut self, ty: &Type) {
        let spelling = declaration(ty, "");
        for word in spelling.split(|letter: char| !letter.is_alphanumeric() && letter != '_') {
            self.define(word);
        }
    }

    fn members(&mut self, record: &str, fields: &[&Field]) -> String {
        let mut text = String::new();
        for field in fields {
            let name = name_of(field);
            if name == "_bitfield_1" {
                text += &bit_fields(self.items, record);
            } else if let Some((union, fields)) = self.take_anonymous_union(field) {
                let members = self.members(&union, &fields).replace("    ", "        ");
                text += &format!("    union {{\n{members}    }};\n");
            } else if !is_bindgens(&name) {
                self.define_parts_of(&field.ty);
                text += &format!("    {};\n", declaration(&field.ty, &name));
            }
        }
        text
    }

    fn take_anonymous_union(&mut self, field: &Field) -> Option<(String, Vec<&'a Field>)> {
        let union = declaration(&field.ty, "");
        let Some(Definition::Record("union", fields)) = self.pending.get(&union) else {
            return None;
        };
        let fields = fields.clone();
        let is_anonymous = name_of(fields.first()?) == name_of(field) && union != NAMED_UNION;
        is_anonymous.then(|| self.pending.remove(&union).map(|_| (union, fields)))?
    }
}

fn is_bindgens(field: &str) -> bool {
    ["_unused", "_address", "_bindgen_align"].contains(&field) || field.starts_with("__bindgen_")
}

fn name_of(field: &Field) -> String {
    let name = field.ident.as_ref().map(Ident::to_string);
    match name.unwrap_or_default() {
        // bindgen adds the underscore to Rust's keywords.
        name if name == "type_" || name == "fn_" => name.replace('_', ""),
        name => name,
    }
}

/// bindgen gives each bit field a getter. HIP's are all one bit wide.
fn bit_fields(items: &[Item], record: &str) -> String {
    let methods = items.iter().filter_map(|item| match item {
        Item::Impl(block) if block.generics.params.is_empty() => {
            (declaration(&block.self_ty, "") == record).then_some(&block.items)
        }
        _ => None,
    });
    let getters = methods.flatten().filter_map(|method| match method {
        ImplItem::Fn(method) if method.sig.receiver().is_some() && method.sig.inputs.len() == 1 => {
            Some(format!("    unsigned {} : 1;\n", method.sig.ident))
        }
        _ => None,
    });
    getters.collect()
}

fn constant(item: &Item) -> Option<String> {
    let Item::Const(item) = item else { return None };
    Some(format!(
        "#define {} {}\n",
        item.ident,
        expression(&item.expr)
    ))
}

fn expression(value: &Expr) -> String {
    match value {
        Expr::Lit(literal) => match &literal.lit {
            Lit::Int(number) => match number.base10_parse::<i32>() {
                Ok(number) => number.to_string(),
                Err(_) => format!("{}u", number.base10_digits()),
            },
            Lit::ByteStr(text) => {
                let text = String::from_utf8_lossy(&text.value()).into_owned();
                format!("{:?}", text.trim_end_matches('\0'))
            }
            _ => panic!("the bindings have a new kind of literal"),
        },
        Expr::Unary(negated) => format!("-{}", expression(&negated.expr)),
        Expr::Cast(cast) => format!(
            "(({}){})",
            declaration(&cast.ty, ""),
            expression(&cast.expr)
        ),
        // An enum's value.
        Expr::Call(call) => format!("{}({})", expression(&call.func), expression(&call.args[0])),
        Expr::Path(name) => name.path.segments[0].ident.to_string(),
        _ => panic!("the bindings have a new kind of constant"),
    }
}

fn prototype(function: &ForeignItemFn) -> String {
    let name = function.sig.ident.to_string();
    let types = function.sig.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(parameter) => Some(declaration(&parameter.ty, "")),
        FnArg::Receiver(_) => None,
    });
    let mut parameters: Vec<_> = types.collect();
    let mut rows = DEFAULT_ARGUMENTS
        .lines()
        .filter_map(|row| row.split_once('\t'));
    if let Some((_, defaults)) = rows.find(|(function, _)| *function == name) {
        for (parameter, default) in parameters.iter_mut().rev().zip(defaults.rsplit('\t')) {
            *parameter += &format!(" = {default}");
        }
    }
    let declarator = format!("{name}({})", parameters.join(", "));
    returning(&function.sig.output, &declarator) + ";\n"
}

fn returning(output: &ReturnType, declarator: &str) -> String {
    match output {
        ReturnType::Default => format!("void {declarator}"),
        ReturnType::Type(_, ty) => declaration(ty, declarator),
    }
}

/// Declares `declarator`, which may be empty, to have this type. Parameters get no names, so that a
/// user's macro called `size` leaves them alone.
fn declaration(ty: &Type, declarator: &str) -> String {
    match ty {
        Type::Ptr(pointer) => {
            let is_const = matches!(pointer.mutability, PointerMutability::Const(_));
            let qualifier = if is_const { "const " } else { "" };
            match &*pointer.elem {
                array @ Type::Array(_) => declaration(array, &format!("(*{declarator})")),
                target => declaration(target, &format!("{qualifier}*{declarator}")),
            }
        }
        Type::Array(array) => declaration(
            &array.elem,
            &format!("{declarator}[{}]", expression(&array.len)),
        ),
        Type::FnPtr(function) => {
            let types = function
                .inputs
                .iter()
                .map(|input| declaration(&input.ty, ""));
            let types: Vec<_> = types.collect();
            returning(
                &function.output,
                &format!("(*{declarator})({})", types.join(", ")),
            )
        }
        Type::Path(path) => {
            let last = path.path.segments.last().expect("a path has a name");
            // `Option<fn()>` is a pointer that may be null.
            if let PathArguments::AngleBracketed(generics) = &last.arguments
                && let Some(GenericArgument::Type(function)) = generics.args.first()
            {
                return declaration(function, declarator);
            }
            let text = format!("{} {declarator}", c_name(&last.ident.to_string()));
            text.trim_end().to_owned()
        }
        _ => panic!("the bindings have a new kind of type"),
    }
}

fn c_name(rust: &str) -> String {
    let name = match rust {
        "usize" => "size_t",
        "isize" => "ptrdiff_t",
        "f32" => "float",
        "f64" => "double",
        "c_schar" => "signed char",
        "u8" | "u16" | "u32" | "u64" => &format!("uint{}_t", &rust[1..]),
        "i8" | "i16" | "i32" | "i64" => &format!("int{}_t", &rust[1..]),
        _ if rust.starts_with("c_u") => &format!("unsigned {}", &rust[3..]),
        _ => rust.strip_prefix("c_").unwrap_or(rust),
    };
    name.replace("longlong", "long long")
}

enum Definition<'a> {
    Record(&'static str, Vec<&'a Field>),
    Alias(&'a Type),
    Rename(&'a Ident),
}

fn definition(item: &Item) -> Option<(String, Definition<'_>)> {
    let (name, definition) = match item {
        // The generic structs are bindgen's helpers.
        Item::Struct(item) if item.generics.params.is_empty() => {
            let fields = item.fields.iter().collect();
            (&item.ident, Definition::Record("struct", fields))
        }
        Item::Union(item) => {
            let fields = item.fields.named.iter().collect();
            (&item.ident, Definition::Record("union", fields))
        }
        Item::Type(item) => (&item.ident, Definition::Alias(&item.ty)),
        Item::Use(item) => {
            let (alias, target) = renaming(&item.tree)?;
            (alias, Definition::Rename(target))
        }
        _ => return None,
    };
    let name = name.to_string();
    (!WRITTEN.contains(&&*name)).then_some((name, definition))
}

/// The alias and the target in `self::target as alias`.
fn renaming(tree: &UseTree) -> Option<(&Ident, &Ident)> {
    match tree {
        UseTree::Path(path) => renaming(&path.tree),
        UseTree::Rename(names) => Some((&names.rename, &names.ident)),
        _ => None,
    }
}
