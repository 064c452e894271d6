//! Writes Rust structs and unions with the layout of C++'s.

use std::collections::HashSet;

use clang_sys::*;

use super::clang::{Cursor, Type};
use super::item::{Item, Kind};
use super::names;
use super::types::{Contents, Translation, Translator, User};

struct Member<'unit> {
    name: String,
    ty: Type<'unit>,
    offset: usize,
}

impl Member<'_> {
    /// A flexible array has no size.
    fn size(&self) -> usize {
        self.ty.canonical().size().unwrap_or(0)
    }

    /// This leaves out `alignas` on the member or on a typedef, as the Rust type does.
    fn alignment(&self) -> usize {
        self.ty.canonical().alignment().unwrap_or(1)
    }
}

pub fn definition<'unit>(
    ty: Type<'unit>,
    translator: &mut Translator<'unit>,
    user: &mut User,
) -> Translation {
    let declaration = ty.declaration();
    let refuse = |reason: &str| format!("`{}` ({}) {reason}", ty.spelling(), declaration.place());
    let layout = ty.size().zip(ty.alignment());
    let (size, alignment) = layout.ok_or_else(|| refuse("is not defined"))?;
    let members = members(ty).map_err(refuse)?;
    let is_union = declaration.kind() == CXCursor_UnionDecl;
    let natural = members.iter().map(Member::alignment).max().unwrap_or(1);

    let mut contents = Contents {
        has_union: is_union,
        has_alignment: alignment > natural,
    };
    let (mut fields, mut end) = (String::new(), 0_usize);
    let padding =
        |from: usize, to: usize| format!("    pub _padding{from}: [u8; {}],\n", to - from);
    for member in &members {
        let step = member.alignment().min(alignment);
        if member.offset < end || member.offset % step != 0 {
            return Err(refuse(&format!(
                "has `{}` where Rust cannot put it",
                member.name
            )));
        }
        if member.offset > end.next_multiple_of(step) {
            fields += &padding(end, member.offset);
        }
        let (ty, inner) = translator.value(member.ty, user, &member.name)?;
        fields += &format!("    pub {}: {ty},\n", member.name);
        contents.has_union |= inner.has_union;
        contents.has_alignment |= inner.has_alignment;
        end = if is_union {
            0
        } else {
            member.offset + member.size()
        };
    }
    let filled = members
        .iter()
        .map(|it| it.offset + it.size())
        .max()
        .unwrap_or(0);
    if size > filled.next_multiple_of(alignment) {
        fields += &padding(filled, size);
    }

    let representation = match alignment.cmp(&natural) {
        std::cmp::Ordering::Less if contents.has_alignment => {
            return Err(refuse("is packed and holds an aligned type"));
        }
        std::cmp::Ordering::Less => format!("C, packed({alignment})"),
        std::cmp::Ordering::Equal => "C".to_owned(),
        std::cmp::Ordering::Greater => format!("C, align({alignment})"),
    };
    let name = names::last(&user.path);
    let keyword = if is_union { "union" } else { "struct" };
    let more = if contents.has_union {
        ""
    } else {
        ", Debug, PartialEq"
    };
    let offsets: Vec<_> = members.iter().map(|it| (&*it.name, it.offset)).collect();
    let code = format!(
        "#[repr({representation})]
#[derive(Clone, Copy{more})]
pub {keyword} {name} {{\n{fields}}}
impl ::core::default::Default for {name} {{
    fn default() -> Self {{
        // SAFETY: zero is a value of every number, pointer and enum in it.
        unsafe {{ ::core::mem::zeroed() }}
    }}
}}\n{}",
        checks(ty, name, &offsets)
    );
    Ok((code, contents))
}

/// The base that holds data, if there is one, and the fields.
fn members(ty: Type) -> Result<Vec<Member>, &'static str> {
    let parts = parts(ty.declaration());
    if parts
        .iter()
        .any(|it| it.is_virtual_method() || it.is_virtual_base())
    {
        return Err("has a virtual function or base");
    }
    let copies = |it: &&Cursor| {
        it.is_copy_constructor() || it.is_move_constructor() || it.kind() == CXCursor_Destructor
    };
    if parts.iter().filter(copies).any(|it| !it.is_defaulted()) {
        return Err("has a copy constructor or a destructor of its own");
    }

    let mut members = Vec::new();
    for (index, field) in ty.fields().into_iter().enumerate() {
        if field.is_bit_field() {
            return Err("has a bit-field");
        }
        // Newer versions of libclang describe an anonymous member in place of its name.
        let name = Some(field.name()).filter(|name| !name.is_empty() && !name.contains('('));
        let offset = usize::try_from(field.offset_in_bits()).map_err(|_| "has no layout")?;
        members.push(Member {
            name: name.unwrap_or_else(|| format!("anonymous{index}")),
            ty: field.ty(),
            offset: offset / 8,
        });
    }
    // Bases come first, so they are empty if a field is at the start. libclang gives no offset for them.
    if members.first().is_none_or(|first| first.offset > 0) {
        let mut bases = parts
            .iter()
            .filter(|it| it.kind() == CXCursor_CXXBaseSpecifier);
        if let Some(base) = bases.next() {
            if bases.next().is_some() || base.ty().canonical().kind() != CXType_Record {
                return Err("has several bases, or one that depends on a template's parameter");
            }
            let (name, ty, offset) = ("base".to_owned(), base.ty(), 0);
            members.insert(0, Member { name, ty, offset });
        }
    }
    let mut taken = HashSet::new();
    for member in members.iter_mut().rev() {
        member.name = names::unique(names::identifier(&member.name), |it| taken.contains(it));
        taken.insert(member.name.clone());
    }
    Ok(members)
}

/// The bases and the members of a class. An instance of a template has those of the template.
fn parts(declaration: Cursor) -> Vec<Cursor> {
    // An instance that the source spells out has its arguments as children, and a specialisation has more.
    let own = declaration.children();
    let is_argument = |it: &Cursor| {
        it.kind() > CXCursor_CXXAccessSpecifier && it.kind() != CXCursor_CXXBaseSpecifier
    };
    match declaration.template() {
        Some(template) if own.iter().all(is_argument) => {
            template.definition().unwrap_or(template).children()
        }
        _ => own,
    }
}

/// A type whose fields Rust cannot have. It keeps its size, so that buffers of it can be made.
pub fn opaque(ty: Type, name: &str) -> String {
    let (size, alignment) = (ty.size().unwrap_or(0), ty.alignment().unwrap_or(1));
    format!(
        "#[repr(C, align({alignment}))]
#[derive(Clone, Copy)]
pub struct {name} {{\n    _opaque: [u8; {size}],\n}}\n"
    )
}

/// `float` with `ext_vector_type(4)` is `floatx4`.
pub fn vector_name(ty: Type) -> String {
    let (element, length) = (
        ty.element().canonical().spelling(),
        ty.length().unwrap_or(0),
    );
    names::identifier(&format!("{element}x{length}"))
}

/// A vector type of the compiler, with its elements in an array.
pub fn vector(ty: Type, element: &str) -> Item {
    let (name, length) = (vector_name(ty), ty.length().unwrap_or(0));
    let code = format!(
        "#[repr(C, align({}))]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct {name}(pub [{element}; {length}]);\n{}",
        ty.alignment().unwrap_or(1),
        checks(ty, &name, &[])
    );
    Item {
        kind: Kind::Type,
        path: name,
        place: "a vector type".into(),
        identity: code.clone(),
        code,
        needs: Vec::new(),
        problem: None,
    }
}

/// Has rustc check that the type has the layout that libclang gave.
pub fn checks(ty: Type, name: &str, offsets: &[(&str, usize)]) -> String {
    let mut facts = vec![
        (format!("size_of::<{name}>()"), ty.size().unwrap_or(0)),
        (format!("align_of::<{name}>()"), ty.alignment().unwrap_or(1)),
    ];
    facts.extend(
        offsets
            .iter()
            .map(|(field, at)| (format!("offset_of!({name}, {field})"), *at)),
    );
    let lines = facts
        .iter()
        .map(|(it, value)| format!("    assert!(::core::mem::{it} == {value});\n"));
    format!("const _: () = {{\n{}}};\n", String::from_iter(lines))
}
