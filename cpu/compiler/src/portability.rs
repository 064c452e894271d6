//! Warns about code that the host's compiler accepts and AMD's hipRTC refuses, as far as the tokens
//! show it.
//!
//! The warnings only go to the log, so `-Werror` never turns them into errors.

use std::collections::BTreeSet;

use super::attributes::Qualifier;
use super::declarators::opens_parameters;
use super::outline::{Function, Kind, Outline};
use super::tokens::{BUILTIN_FOLDER, Origin, Tokens};
use super::{Failure, Options};

const MOST_WARNINGS: usize = 20;

/// The usual parts of the standard library that have no device code.
const HOST_ONLY: [&str; 14] = [
    "cerr",
    "cout",
    "deque",
    "function",
    "list",
    "map",
    "mutex",
    "set",
    "shared_ptr",
    "string",
    "thread",
    "unordered_map",
    "unordered_set",
    "vector",
];

pub fn warning(place: &str, what: &str) -> String {
    format!("{place}: warning: AMD's hipRTC refuses {what}\n")
}

/// The warnings for the source called `name`, found in its preprocessed text and its tokens.
pub fn warnings(
    name: &str,
    text: &[u8],
    tokens: &Tokens,
    options: &Options,
) -> Result<String, Failure> {
    let mut refused = host_code_on_the_device(tokens, &Outline::of(tokens)?);
    refused.extend(
        undeclared_assert(tokens).map(|at| (at, "assert without #include <assert.h>".into())),
    );
    let mut lines: String = (refused.iter().take(MOST_WARNINGS))
        .map(|(at, what)| warning(&tokens.location(*at), what))
        .collect();
    let has_search_path = options.arguments.iter().any(|argument| argument == "-I");
    if let Some(header) = included_hip_header(text).filter(|_| !has_search_path) {
        lines += &warning(
            name,
            &format!("#include <hip/{header}> unless -I names ROCm's include folder"),
        );
    }
    Ok(lines)
}

/// The first use in device code of each function or class that has only host code.
fn host_code_on_the_device(tokens: &Tokens, outline: &Outline) -> Vec<(usize, String)> {
    let mut host_functions = host_only_functions(tokens, outline);
    let mut host_classes = BTreeSet::from(HOST_ONLY);
    let is_device_only = |function: &&Function| {
        let has = |qualifier| outline.has(&function.head.tokens, qualifier);
        let is_marked = function.kind == Kind::Kernel || has(Qualifier::Device);
        is_marked && !has(Qualifier::Host)
    };
    let bodies = outline.functions.iter().filter(is_device_only);
    let mut uses = Vec::new();
    for at in bodies.flat_map(|function| function.body.clone()) {
        let name = tokens.text(at);
        let is_in_std = tokens.previous(at) == "::" && tokens.previous(at - 1) == "std";
        if is_in_std && host_classes.remove(name) {
            uses.push((at, format!("std::{name} in device code")));
        } else if matches!(tokens.text(at + 1), "(" | "<") && host_functions.remove(name) {
            uses.push((
                at,
                format!("this call of '{name}', which is not __device__"),
            ));
        }
    }
    uses
}

/// The names of the source's host functions, except those that could also name something in device
/// code.
fn host_only_functions<'a>(tokens: &Tokens<'a>, outline: &Outline) -> BTreeSet<&'a str> {
    let name_after = |start: usize| {
        let mut head = (tokens.outermost(start..tokens.len()))
            .take_while(|&at| !matches!(tokens.text(at), ";" | "{" | "="));
        head.find(|&at| opens_parameters(tokens, at))
            .map(|at| at - 1)
    };
    let is_constexpr = |function: &Function| {
        (function.head.tokens.clone())
            .any(|at| matches!(tokens.text(at), "constexpr" | "consteval"))
    };
    let (mut host, mut others) = (BTreeSet::new(), BTreeSet::new());
    for function in &outline.functions {
        let Some(name) = name_after(function.head.specifiers) else {
            continue;
        };
        if tokens.origin(name) != Origin::User || is_constexpr(function) {
            others.insert(tokens.text(name));
        } else if matches!(function.kind, Kind::Free | Kind::Member) && tokens.is_word(name) {
            host.insert(tokens.text(name));
        }
    }
    for attribute in &outline.attributes {
        if matches!(attribute.qualifier, Qualifier::Device | Qualifier::Global) {
            others.extend(name_after(attribute.list.end).map(|name| tokens.text(name)));
        }
    }
    // A name that is assigned to may belong to a local variable or a lambda.
    let is_assigned = |&at: &usize| tokens.text(at + 1) == "=" && host.contains(tokens.text(at));
    others.extend(
        (0..tokens.len())
            .filter(is_assigned)
            .map(|at| tokens.text(at)),
    );
    &host - &others
}

/// Every `assert` calls this function. If `<assert.h>` was included, its declaration comes first.
fn undeclared_assert(tokens: &Tokens) -> Option<usize> {
    let is_outside = |at| tokens.origin(at) != Origin::Builtin;
    let first = (0..tokens.len()).find(|&at| tokens.text(at) == "__assert_fail" && is_outside(at));
    first.filter(|&at| tokens.previous(at) != "void")
}

/// The first of HIP's headers that a line marker names.
fn included_hip_header(text: &[u8]) -> Option<&str> {
    let folder = format!("{BUILTIN_FOLDER}/hip/");
    let mut markers = (text.split(|&byte| byte == b'\n')).filter(|line| line.starts_with(b"# "));
    markers.find_map(|line| {
        str::from_utf8(line)
            .ok()?
            .split_once(&folder)?
            .1
            .split('"')
            .next()
    })
}
