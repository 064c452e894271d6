//! Translates C++ types into Rust's.

use std::collections::HashMap;

use clang_sys::*;

use super::clang::{Cursor, Type};
use super::item::{Item, Kind};
use super::{names, record_type};

/// How deep structs may hold each other. It bounds the recursion here.
const MAX_NESTING: usize = 64;

/// The item whose code is being written.
pub struct User {
    pub path: String,
    pub needs: Vec<String>,
}

impl User {
    pub fn new(path: String) -> Self {
        let needs = Vec::new();
        Self { path, needs }
    }

    fn refer_to(&mut self, path: &str) -> String {
        if path.starts_with("::") {
            return path.to_owned();
        }
        self.needs.push(path.to_owned());
        names::relative(path, &self.path)
    }
}

/// What a type holds that limits the Rust structs which hold it.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    /// A union cannot be printed or compared.
    pub has_union: bool,
    /// `repr(packed)` cannot hold `repr(align)`.
    pub has_alignment: bool,
}

/// A type as a value, or else the reason why Rust cannot hold one.
pub type Translation = Result<(String, Contents), String>;

#[derive(Default)]
pub struct Translator<'unit> {
    pub items: Vec<Item>,
    pub uninstantiated: Vec<String>,
    paths: HashMap<Cursor<'unit>, String>,
    defined: HashMap<Cursor<'unit>, Result<Contents, String>>,
    /// Structs that are pointed to. They are defined last, since they may point to each other.
    pointees: Vec<Type<'unit>>,
    nesting: usize,
}

impl<'unit> Translator<'unit> {
    pub fn parameter(
        &mut self,
        ty: Type<'unit>,
        user: &mut User,
        name: &str,
    ) -> Result<String, String> {
        let bare = self.without_aliases(ty, user, name).0;
        match bare.kind() {
            CXType_ConstantArray | CXType_IncompleteArray | CXType_VariableArray => {
                self.pointer(bare.array_element(), is_const(ty), user, name)
            }
            CXType_FunctionProto => self.pointer(bare, true, user, name),
            _ => Ok(self.value(ty, user, name)?.0),
        }
    }

    /// `member` is the parameter or field that has this type.
    pub fn value(&mut self, ty: Type<'unit>, user: &mut User, member: &str) -> Translation {
        self.translate(ty, user, member, false)
    }

    pub fn define_pointees(&mut self) {
        while let Some(ty) = self.pointees.pop() {
            // One that Rust cannot hold is opaque, which is enough for a pointer.
            drop(self.define(ty));
        }
    }

    fn translate(
        &mut self,
        ty: Type<'unit>,
        user: &mut User,
        member: &str,
        is_pointee: bool,
    ) -> Translation {
        let (ty, alias) = self.without_aliases(ty, user, member);
        let plain = |name: String| Ok((name, Contents::default()));
        match ty.kind() {
            CXType_Pointer => {
                plain(self.pointer(ty.pointee(), is_const(ty.pointee()), user, member)?)
            }
            CXType_ConstantArray | CXType_IncompleteArray | CXType_Complex => {
                let element = match ty.kind() {
                    CXType_Complex => ty.element(),
                    _ => ty.array_element(),
                };
                let (element, contents) = self.translate(element, user, member, is_pointee)?;
                let length = ty
                    .length()
                    .unwrap_or(2 * usize::from(ty.kind() == CXType_Complex));
                Ok((format!("[{element}; {length}]"), contents))
            }
            CXType_Enum if ty.declaration().is_unnamed() => {
                self.value(ty.declaration().integer_type(), user, member)
            }
            CXType_Record | CXType_Enum => {
                let path = self.path(ty, user, member);
                if is_pointee {
                    self.pointees.push(ty);
                    return plain(user.refer_to(&path));
                }
                Ok((user.refer_to(&path), self.define(ty)?))
            }
            CXType_Vector | CXType_ExtVector => {
                let item = record_type::vector(ty, &scalar(ty.element().canonical(), "")?);
                let name = user.refer_to(&item.path);
                self.items.push(item);
                let has_alignment = true;
                Ok((
                    name,
                    Contents {
                        has_alignment,
                        ..Contents::default()
                    },
                ))
            }
            _ => plain(scalar(ty, &alias)?),
        }
    }

    fn pointer(
        &mut self,
        pointee: Type<'unit>,
        is_const: bool,
        user: &mut User,
        member: &str,
    ) -> Result<String, String> {
        let pointee = match pointee.canonical().kind() {
            // A device function's address means nothing on the host.
            CXType_FunctionProto => return Ok("*const ::core::ffi::c_void".into()),
            CXType_Void => "::core::ffi::c_void".into(),
            _ => self.translate(pointee, user, member, true)?.0,
        };
        Ok(format!(
            "*{} {pointee}",
            if is_const { "const" } else { "mut" }
        ))
    }

    /// Looks through typedefs, and keeps those of structs and enums as aliases. Also returns the name
    /// of a standard typedef that was on the way.
    fn without_aliases(
        &mut self,
        mut ty: Type<'unit>,
        user: &User,
        member: &str,
    ) -> (Type<'unit>, String) {
        let canonical = ty.canonical();
        loop {
            ty = match ty.kind() {
                CXType_Elaborated => ty.without_keyword(),
                CXType_Typedef if is_standard(&ty.declaration().name()) => {
                    return (canonical, ty.declaration().name());
                }
                CXType_Typedef => {
                    self.add_alias(ty.declaration(), canonical, user, member);
                    ty.declaration().aliased_type()
                }
                // These keep the typedefs of what they point to or hold.
                CXType_Pointer | CXType_ConstantArray | CXType_IncompleteArray => {
                    return (ty, String::new());
                }
                // libclang does not look through `using ::size_t`.
                _ => return (canonical, names::last(&ty.spelling()).to_owned()),
            };
        }
    }

    fn add_alias(&mut self, alias: Cursor<'unit>, ty: Type<'unit>, user: &User, member: &str) {
        let target = match ty.kind() {
            CXType_Record | CXType_Enum => self.path(ty, user, member),
            CXType_Vector | CXType_ExtVector => record_type::vector_name(ty),
            _ => return,
        };
        let mut user = User::new(names::path(alias));
        let target = user.refer_to(&target);
        self.items.push(Item {
            kind: Kind::Alias,
            code: format!("pub type {} = {target};\n", names::last(&user.path)),
            path: user.path,
            place: alias.place(),
            identity: target,
            needs: user.needs,
            problem: None,
        });
    }

    fn path(&mut self, ty: Type<'unit>, user: &User, member: &str) -> String {
        let declaration = ty.declaration();
        let choose = || match annotated_path(declaration) {
            Some(path) => path,
            None if declaration.is_unnamed() => names::of_member(&user.path, member),
            None => names::path(declaration),
        };
        self.paths.entry(declaration).or_insert_with(choose).clone()
    }

    /// Adds the item of a struct, a union or an enum that has a path.
    fn define(&mut self, ty: Type<'unit>) -> Result<Contents, String> {
        let declaration = ty.declaration();
        if let Some(outcome) = self.defined.get(&declaration) {
            return outcome.clone();
        }
        let mut user = User::new(self.paths[&declaration].clone());
        if user.path.starts_with("::") {
            // amdhip-sys does not compare all of its structs.
            let has_union = ty.kind() == CXType_Record && !user.path.ends_with("::dim3");
            return Ok(Contents {
                has_union,
                ..Contents::default()
            });
        }
        self.nesting += 1;
        let definition = if self.nesting > MAX_NESTING {
            Err(format!("structs are nested more than {MAX_NESTING} deep"))
        } else if ty.kind() == CXType_Enum {
            enumeration(declaration, names::last(&user.path))
        } else {
            record_type::definition(ty, self, &mut user)
        };
        self.nesting -= 1;
        if ty.size().is_none() && declaration.template().is_some() {
            self.uninstantiated.push(ty.spelling());
        }
        let code = match &definition {
            Ok((code, _)) => code.clone(),
            Err(_) => {
                user.needs.clear();
                record_type::opaque(ty, names::last(&user.path))
            }
        };
        self.items.push(Item {
            kind: ty.size().map_or(Kind::Incomplete, |_| Kind::Type),
            path: user.path,
            place: declaration.place(),
            code: names::documentation(declaration) + &code,
            identity: code,
            needs: user.needs,
            problem: None,
        });
        let outcome = definition.map(|(_, contents)| contents);
        self.defined.insert(declaration, outcome.clone());
        outcome
    }
}

/// The headers in `include/` say what Rust calls a type, as `annotate("rust PATH")`.
fn annotated_path(declaration: Cursor) -> Option<String> {
    let mut attributes = declaration
        .children()
        .into_iter()
        .filter(|it| it.kind() == CXCursor_AnnotateAttr);
    attributes.find_map(|it| it.name().strip_prefix("rust ").map(String::from))
}

/// An array is constant if its elements are.
fn is_const(ty: Type) -> bool {
    let ty = ty.canonical();
    ty.is_const() || ty.array_element().kind() != CXType_Invalid && is_const(ty.array_element())
}

/// Whether a typedef is one of C's integers that Rust has a type for.
fn is_standard(name: &str) -> bool {
    let name = name.strip_prefix('u').unwrap_or(name);
    is_pointer_sized(name) || ["int8_t", "int16_t", "int32_t", "int64_t"].contains(&name)
}

fn is_pointer_sized(name: &str) -> bool {
    ["size_t", "ssize_t", "ptrdiff_t", "intptr_t", "uintptr_t"].contains(&name)
}

fn is_signed(ty: Type) -> bool {
    (CXType_Char_S..=CXType_Int128).contains(&ty.kind())
}

/// `alias` is the typedef by which the source named this canonical type.
fn scalar(ty: Type, alias: &str) -> Result<String, String> {
    let (sign, bits) = (
        if is_signed(ty) { 'i' } else { 'u' },
        8 * ty.size().unwrap_or(0),
    );
    let is_integer = (CXType_Char_U..=CXType_Int128).contains(&ty.kind());
    let c_name = match ty.kind() {
        _ if is_integer && is_pointer_sized(alias) && bits == 64 => {
            return Ok(format!("{sign}size"));
        }
        _ if is_integer && is_standard(alias) => return Ok(format!("{sign}{bits}")),
        CXType_Bool => return Ok("bool".into()),
        CXType_Float | CXType_Double => return Ok(format!("f{bits}")),
        // Rust has no stable type for these, so they go as their bits.
        CXType_Half | CXType_Float16 | CXType_BFloat16 => return Ok("u16".into()),
        CXType_Char_S | CXType_Char_U => "char",
        CXType_SChar => "schar",
        CXType_UChar => "uchar",
        CXType_Short => "short",
        CXType_UShort => "ushort",
        CXType_Int => "int",
        CXType_UInt => "uint",
        CXType_Long => "long",
        CXType_ULong => "ulong",
        CXType_LongLong => "longlong",
        CXType_ULongLong => "ulonglong",
        _ if is_integer => return Ok(format!("{sign}{bits}")),
        CXType_LValueReference | CXType_RValueReference => {
            return Err(format!(
                "`{}` is a reference; take a pointer",
                ty.spelling()
            ));
        }
        _ => return Err(format!("Rust has no type like `{}`", ty.spelling())),
    };
    Ok(format!("::core::ffi::c_{c_name}"))
}

/// A C++ enum may hold any value of its integer type, so it becomes a struct with constants.
fn enumeration(declaration: Cursor, name: &str) -> Translation {
    let integer = declaration.integer_type().canonical();
    let mut constants = String::new();
    for constant in declaration.children() {
        let value = match (constant.kind(), integer.kind()) {
            (CXCursor_EnumConstantDecl, CXType_Bool) => {
                (constant.unsigned_value() != 0).to_string()
            }
            (CXCursor_EnumConstantDecl, _) if is_signed(integer) => {
                constant.signed_value().to_string()
            }
            (CXCursor_EnumConstantDecl, _) => constant.unsigned_value().to_string(),
            _ => continue,
        };
        let constant = names::identifier(&constant.name());
        constants += &format!("    pub const {constant}: Self = Self({value});\n");
    }
    let (integer, checks) = (
        scalar(integer, "")?,
        record_type::checks(declaration.ty(), name, &[]),
    );
    let code = format!(
        "#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct {name}(pub {integer});
impl {name} {{\n{constants}}}\n{checks}"
    );
    Ok((code, Contents::default()))
}
