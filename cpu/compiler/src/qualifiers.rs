//! Turns HIP's qualifiers into C++ for the host's compiler.

use std::ops::Range;

use super::Options;
use super::attributes::{Qualifier, is_gnu_attribute, is_standard_attribute};
use super::outline::{Declaration, Kind, Outline, Side};
use super::plan::CONSTANT_ALIGNMENT;
use super::tokens::{Edits, Origin, Tokens};

/// Shared memory is thread-local, since a block stays on one OS thread from start to end. The
/// alignment lets kernels cast it to `float4 *`.
const SHARED: &str = "__attribute__((aligned(16))) thread_local";

const USED: &str = "__attribute__((used))";

pub fn lower(tokens: &Tokens, outline: &Outline, options: &Options, pass: Side, edits: &mut Edits) {
    hoist_alignas(tokens, edits);
    remove_purity(tokens, edits);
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
        // The host code of another file may call this one.
        let is_exported = pass == Side::Host
            && has(Qualifier::Host)
            && !has(Qualifier::ForceInline)
            && !has_any(tokens, head, &["constexpr", "consteval"])
            && (tokens.text(head.tokens.start) != "template"
                || tokens.text(head.tokens.start + 2) == ">");
        if function.kind == Kind::Kernel {
            edits.before(head.specifiers, USED);
            // If the linker dropped the kernel, gdb would not see the body that has moved out of it.
            if options.debug {
                edits.before(head.specifiers, "__attribute__((retain))");
            }
        } else if function.kind == Kind::Free && is_inline && !has_any(tokens, head, &words) {
            edits.before(head.specifiers, "inline");
            if is_exported {
                edits.before(head.specifiers, USED);
            }
        }
    }
}

/// Drops the attributes `const` and `pure`. On a GPU such a function may read `threadIdx`, but here
/// that changes as one thread follows another.
fn remove_purity(tokens: &Tokens, edits: &mut Edits) {
    for at in 0..tokens.len() {
        let list = match tokens.text(at) {
            "[" if is_standard_attribute(tokens, at) => at + 1,
            _ if is_gnu_attribute(tokens, at) => at + 2,
            _ => continue,
        };
        for name in tokens.outermost(list + 1..tokens.partner(list)) {
            let is_promise = matches!(tokens.text(name).trim_matches('_'), "const" | "pure");
            if is_promise && tokens.origin(name) != Origin::Builtin {
                // This one is valid in the same places, and has no effect.
                edits.replace(name, "__unused__");
            }
        }
    }
}

/// Clang would assume that nothing else changes what such a pointer points to, even while the
/// thread waits at a barrier.
pub fn remove_restrict(tokens: &Tokens, edits: &mut Edits) {
    for at in 0..tokens.len() {
        let is_outermost =
            || tokens.is_word(at + 1) || matches!(tokens.text(at + 1), ";" | "{" | "...");
        if matches!(tokens.text(at), "__restrict" | "__restrict__") && is_outermost() {
            edits.remove(at..at + 1);
        }
    }
}

/// Distinguishes device variables from the host's by setting a flag on their sections. The object
/// file shows which of the undecided declarations were variables.
pub fn flag_variables(tokens: &Tokens, outline: &Outline, edits: &mut Edits) {
    for variable in outline.variables.iter().chain(&outline.undecided) {
        if is_definition(tokens, variable) {
            edits.before(variable.specifiers, "__attribute__((retain))");
        }
    }
}

/// Marks the `__constant__` variables for the call graph, by an alignment that no source asks for.
pub fn flag_constants(outline: &Outline, edits: &mut Edits) {
    for variable in outline.variables.iter().chain(&outline.undecided) {
        if outline.has(&variable.tokens, Qualifier::Constant) {
            let mark = format!("__attribute__((aligned({CONSTANT_ALIGNMENT})))");
            edits.before(variable.specifiers, mark);
        }
    }
}

/// Braces before the name are those of a class, as in `struct { int x; } name`.
fn is_initialised(tokens: &Tokens, variable: &Declaration) -> bool {
    has_any(tokens, variable, &["="]) || tokens.previous(variable.tokens.end) == "}"
}

fn is_definition(tokens: &Tokens, variable: &Declaration) -> bool {
    let is_in_linkage = tokens.previous(variable.specifiers).starts_with('"');
    is_initialised(tokens, variable) || !has_any(tokens, variable, &["extern"]) && !is_in_linkage
}

/// Keeps the optimiser from removing or folding device variables, which the host may change.
///
/// A source with host code loses its static constructors, so an initialiser must not need one.
pub fn keep_variables(
    tokens: &Tokens,
    outline: &Outline,
    pass: Side,
    is_clang: bool,
    edits: &mut Edits,
) {
    // As with clang, the host has an internal or inline variable only if its own code uses it.
    for variable in outline.variables.iter().chain(&outline.undecided) {
        if pass == Side::Device && is_definition(tokens, variable) {
            edits.before(variable.specifiers, USED);
        }
    }
    for variable in &outline.variables {
        // g++ 12 refuses `__constinit` on a pointer to a function.
        let mut parts = tokens.outermost(variable.specifiers..variable.tokens.end);
        let is_exempt = parts.any(|at| tokens.text(at) == "(" && tokens.text(at + 1) == "*")
            || has_any(tokens, variable, &["constexpr", "constinit"]);
        if is_initialised(tokens, variable) && !is_exempt {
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
