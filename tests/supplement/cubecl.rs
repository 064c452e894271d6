//! cubecl-hip-sys, which was generated from the headers of HIP 7.14, gives the offsets and macros.

use syn::{File, Item, Type};

use super::assert_all;
use support::bindings::{Api, Bindings, type_name};
use support::{checkout, fetched, read};

#[test]
#[ignore = "downloads cubecl-hip-sys"]
fn every_function_field_and_macro_is_there() {
    let path = fetched::fetch("cubecl-hip-sys-7.14").join("src/bindings/bindings_60850.rs");
    let source = read(path).replace("\nextern \"C\" {", "\nunsafe extern \"C\" {");
    let theirs = syn::parse_file(&source).unwrap();
    let ours = Bindings::read(checkout(), Api::Hip);
    let mut conditions = Vec::new();
    for item in &theirs.items {
        match item {
            Item::ForeignMod(block) => {
                let names = block.items.iter().filter_map(|item| match item {
                    syn::ForeignItem::Fn(function) => Some(function.sig.ident.to_string()),
                    _ => None,
                });
                let names = names.filter(|name| is_hips(name));
                conditions.extend(names.map(|name| format!("size_of_val(&{name}) == 0")));
            }
            Item::Const(constant) if is_macro(&constant.ident.to_string(), &constant.ty) => {
                conditions.push(format!("{0} == cubecl::{0}", constant.ident));
            }
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Union(syn::ItemUnion { ident, .. }) => {
                let name = ident.to_string();
                if is_hips(&name) && !name.contains("__bindgen_ty_") {
                    conditions.extend(layout(&theirs, &name, &ours, &name));
                }
            }
            _ => {}
        }
    }
    let module = format!("mod cubecl {{ {source} }}");
    assert_all("supplement-cubecl", &module, &conditions);
}

fn is_hips(name: &str) -> bool {
    name.starts_with("hip") || name.starts_with("HIP")
}

/// This skips enumerators, which have their enum's type here, and the version, which differs.
fn is_macro(name: &str, ty: &Type) -> bool {
    is_hips(name) && !name.starts_with("HIP_VERSION") && type_name(ty).is_some_and(|ty| ty == "u32")
}

/// Compares two records field by field. The crates name anonymous members and types differently.
fn layout(theirs: &File, their_name: &str, ours: &Bindings, name: &str) -> Vec<String> {
    let mut conditions: Vec<String> = ["size_of", "align_of"]
        .map(|measure| format!("{measure}::<{name}>() == {measure}::<cubecl::{their_name}>()"))
        .into();
    let their_fields = fields(theirs, their_name);
    let our_fields = &ours.record(name).expect(name).fields;
    assert_eq!(their_fields.len(), our_fields.len(), "fields of {name}");
    for (their_field, field) in their_fields.iter().zip(our_fields) {
        let their_member = their_field.ident.as_ref().unwrap().to_string();
        let member = &field.name;
        assert!(their_member == *member || their_member.starts_with("__bindgen_anon_"));
        conditions.push(format!(
            "offset_of!({name}, {member}) == offset_of!(cubecl::{their_name}, {their_member})"
        ));
        if let Some(inner) = type_name(&their_field.ty).filter(|ty| ty.contains("__bindgen_ty_")) {
            conditions.extend(layout(theirs, &inner, ours, &type_name(&field.ty).unwrap()));
        }
    }
    conditions
}

/// The fields that C has too.
fn fields<'a>(file: &'a File, name: &str) -> Vec<&'a syn::Field> {
    let all = file.items.iter().flat_map(|item| match item {
        Item::Struct(record) if record.ident == name => Vec::from_iter(&record.fields),
        Item::Union(record) if record.ident == name => Vec::from_iter(&record.fields.named),
        _ => Vec::new(),
    });
    let is_cs = |field: &&syn::Field| {
        let name = field.ident.as_ref().unwrap().to_string();
        name != "_unused" && !name.starts_with("_bitfield_") && !name.contains("bindgen_padding")
    };
    all.filter(is_cs).collect()
}
