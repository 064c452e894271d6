//! The Rust names, paths and doc comments of C++ declarations.

use clang_sys::*;

use super::clang::Cursor;

/// Rust's keywords that C++ allows as names, and that `r#` makes usable.
const KEYWORDS: &str = "abstract as async await become box dyn final fn gen impl in let loop macro \
    match mod move mut override priv pub ref trait type typeof unsafe unsized use where yield";

/// Names that `r#` does not allow, or that would hide what Rust code relies on.
const RESERVED: &str = "_ Self crate self super Err None Ok Some alloc amdhip_sys core std f32 f64 \
    i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

/// A valid identifier. `Tile<float, 4>` becomes `Tile_float_4`.
pub fn identifier(name: &str) -> String {
    let name = name.replace('*', " ptr ").replace('-', " minus ");
    let words = name.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let name = Vec::from_iter(words.filter(|word| !word.is_empty())).join("_");
    let is_in = |list: &str| list.split(' ').any(|word| word == name);
    match (is_in(KEYWORDS), is_in(RESERVED)) {
        (true, _) => format!("r#{name}"),
        (_, true) => format!("{name}_"),
        _ => name,
    }
}

/// Appends underscores to an identifier until it is not taken.
pub fn unique(mut name: String, is_taken: impl Fn(&str) -> bool) -> String {
    while is_taken(&name) {
        name = format!("{}_", name.trim_start_matches("r#"));
    }
    name
}

/// A namespace becomes a module, and a class a prefix: `a::B::C` is `a::B_C`.
pub fn path(declaration: Cursor) -> String {
    let (mut name, mut modules) = (own_name(declaration), Vec::new());
    for scope in declaration.scopes() {
        match scope.kind() {
            CXCursor_Namespace if scope.is_unnamed() || scope.is_inline_namespace() => {}
            CXCursor_Namespace => modules.push(identifier(&scope.name())),
            CXCursor_StructDecl | CXCursor_ClassDecl | CXCursor_UnionDecl
                if !scope.is_unnamed() =>
            {
                name = format!("{} {name}", own_name(scope));
            }
            _ => {}
        }
    }
    modules.reverse();
    modules.push(identifier(&name));
    modules.join("::")
}

fn own_name(declaration: Cursor) -> String {
    let name = match declaration.kind() {
        CXCursor_StructDecl | CXCursor_ClassDecl | CXCursor_UnionDecl => {
            declaration.name_with_arguments()
        }
        _ => declaration.name(),
    };
    if !name.is_empty() {
        return name;
    }
    // In `typedef struct {...} Name`, older versions of libclang give the name only to the type.
    last(&declaration.ty().spelling()).to_owned()
}

pub fn last(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// The path of a type without a name, which is named after the member of `owner` that has it.
pub fn of_member(owner: &str, member: &str) -> String {
    let (module, name) = owner.split_at(owner.len() - last(owner).len());
    let name = format!("{name} {member}").replace("r#", "");
    format!("{module}{}", identifier(&name))
}

/// How the code of the item at `user` names the item at `path`.
pub fn relative(path: &str, user: &str) -> String {
    let module = user.strip_suffix(last(user)).unwrap_or_default();
    match path.strip_prefix(module) {
        Some(rest) => rest.to_owned(),
        None => "super::".repeat(module.matches("::").count()) + path,
    }
}

/// The declaration's doc comment as `///` lines, with nothing that rustdoc would run as a test.
pub fn documentation(declaration: Cursor) -> String {
    let (mut lines, mut is_in_code) = (Vec::new(), false);
    for line in declaration
        .comment()
        .split(['\n', '\r'])
        .filter(|it| !it.is_empty())
    {
        let line = line.trim().trim_end_matches("*/").trim_end();
        let markers = ["///<", "//!<", "/**<", "///", "//!", "/**", "/*!", "*"];
        let text = markers.iter().find_map(|marker| line.strip_prefix(marker));
        let text = text.unwrap_or(line);
        let is_fence = ["```", "~~~"].iter().any(|it| text.trim().starts_with(it));
        is_in_code ^= is_fence;
        lines.push(match (is_fence, is_in_code) {
            (true, true) => " ```text".to_owned(),
            (true, false) => " ```".to_owned(),
            (false, true) => format!(" {}", text.strip_prefix(' ').unwrap_or(text)),
            (false, false) => format!(" {}", text.trim()),
        });
    }
    let text = lines.join("\n");
    let lines = text
        .trim()
        .lines()
        .map(|line| line.strip_prefix(' ').unwrap_or(line));
    lines
        .map(|line| format!("/// {line}").trim_end().to_owned() + "\n")
        .collect()
}
