//! Turns HIP's qualifiers into C++ for the host's compiler.

use std::ops::Range;

use super::Options;
use super::outline::{Declaration, Kind, Outline, Qualifier, is_gnu_attribute};
use super::tokens::{Edits, Origin, Tokens};

/// Shared memory is thread-local, since a block stays on one OS thread from start to end. The
/// alignment lets kernels cast it to `float4 *`.
const SHARED: &str = "__attribute__((aligned(16))) thread_local";

pub fn lower(tokens: &Tokens, outline: &Outline, options: &Options, edits: &mut Edits) {
    hoist_alignas(tokens, edits);
    for attribute in &outline.attributes {
        // Clang refuses even an empty attribute list after a lambda's captures.
        let (list, own) = (&attribute.list, &attribute.tokens);
        let is_alone = own.start == list.start + 3 && own.end + 2 == list.end;
        edits.remove(if is_alone { list } else { own }.clone());
        if attribute.qualifier == Qualifier::Shared {
            edits.before(storage_class_place(tokens, &attribute.list), SHARED);
        }
    }
    for function in &outline.functions {
        let head = &function.head;
        let has = |qualifier| outline.has(&head.tokens, qualifier);
        // An inline function is compiled only if it is used.
        let is_private = has(Qualifier::Device) && !options.is_relocatable;
        let words = ["inline", "__inline", "__inline__", "static"];
        let is_inline = is_private || has(Qualifier::ForceInline);
        if function.kind == Kind::Kernel {
            edits.before(head.specifiers, "__attribute__((used))");
        } else if function.kind == Kind::Free && is_inline && !has_any(tokens, head, &words) {
            edits.before(head.specifiers, "inline");
        }
    }
}

/// Distinguishes device variables from the host's by setting a flag on their sections.
///
/// A source with host code loses its static constructors, so an initialiser must not need one.
pub fn mark_variables(tokens: &Tokens, outline: &Outline, is_clang: bool, edits: &mut Edits) {
    for variable in &outline.variables {
        let is_initialised = has_any(tokens, variable, &["=", "{"]);
        if is_initialised || !has_any(tokens, variable, &["extern"]) {
            edits.before(variable.specifiers, "__attribute__((used, retain))");
        }
        // g++ 12 refuses `__constinit` on a pointer to a function.
        let mut parts = tokens.outermost(variable.specifiers..variable.tokens.end);
        let is_exempt = parts.any(|at| tokens.text(at) == "(" && tokens.text(at + 1) == "*")
            || has_any(tokens, variable, &["constexpr", "constinit"]);
        if is_initialised && !is_exempt {
            let clang = "__attribute__((require_constant_initialization))";
            let demand = if is_clang { clang } else { "__constinit" };
            edits.before(variable.specifiers, demand);
        }
    }
}

fn has_any(tokens: &Tokens, declaration: &Declaration, words: &[&str]) -> bool {
    let mut parts = tokens.outermost(declaration.specifiers..declaration.tokens.end);
    parts.any(|at| words.contains(&tokens.text(at)))
}

/// An attribute may follow a variable's name, but `thread_local` may not.
fn storage_class_place(tokens: &Tokens, attribute: &Range<usize>) -> usize {
    let mut next = attribute.end;
    while is_gnu_attribute(tokens, next) {
        next = tokens.skip(next + 1);
    }
    let mut place = attribute.start;
    if matches!(tokens.text(next), ";" | "," | "=") || tokens.previous(place) == "*" {
        while !matches!(tokens.previous(place), "" | ";" | "{" | "}" | ":") {
            place = tokens.partner(place - 1).min(place - 1);
        }
    }
    place
}

/// Kernels write `extern __shared__ alignas(16)`, where C++ wants `alignas` first.
fn hoist_alignas(tokens: &Tokens, edits: &mut Edits) {
    let is_alignas = |&at: &usize| tokens.text(at) == "alignas" && tokens.text(at + 1) == "(";
    for keyword in (0..tokens.len()).filter(is_alignas) {
        let mut first = keyword;
        loop {
            let attribute = tokens.partner(first.wrapping_sub(1)).wrapping_sub(1);
            first = match tokens.previous(first) {
                "const" | "constexpr" | "extern" | "inline" | "static" | "volatile" => first - 1,
                ")" if is_gnu_attribute(tokens, attribute) => attribute,
                _ => break,
            };
        }
        if first < keyword && tokens.origin(keyword) != Origin::System {
            let specifier = keyword..tokens.skip(keyword + 1);
            edits.before(first, tokens.spell(specifier.clone()));
            edits.remove(specifier);
        }
    }
}

/// Whether the source uses `uint64_t` or its like without declaring it.
///
/// HIP 6 declares these. HIP 7 does not, so sources written for it may declare them differently
/// from `<stdint.h>`. That header is therefore included only when a source needs it.
pub fn misses_sized_integers(tokens: &Tokens) -> bool {
    let is_sized = |&at: &usize| {
        let name = tokens.text(at);
        let size = name.strip_suffix("_t").map(|it| it.trim_start_matches('u'));
        matches!(size, Some("int8" | "int16" | "int32" | "int64" | "intptr"))
    };
    let is_declared_at = |at: usize| match tokens.text(at + 1) {
        "=" => tokens.previous(at) == "using",
        ";" | "," | "__attribute__" => {
            let earlier = (0..at).rev().map(|at| tokens.text(at));
            let mut statement = earlier.take_while(|text| !matches!(*text, ";" | "{" | "<" | "("));
            statement.any(|text| text == "typedef")
        }
        _ => false,
    };
    let mut declared = Vec::new();
    (0..tokens.len()).filter(is_sized).any(|at| {
        let name = tokens.text(at);
        if !declared.contains(&name) && is_declared_at(at) {
            declared.push(name);
        }
        !declared.contains(&name)
    })
}
