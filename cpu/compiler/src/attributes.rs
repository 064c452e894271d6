//! Finds HIP's qualifiers, which the built-in headers spell as GNU attributes.

use std::ops::Range;

use super::tokens::Tokens;

/// The attributes that HIP's keywords stand for; see `include/amdhip/qualifiers.h`.
#[derive(Clone, Copy, PartialEq)]
pub enum Qualifier {
    Global,
    Device,
    Host,
    Constant,
    Managed,
    Shared,
    ForceInline,
    LaunchBounds,
}

pub struct Attribute {
    pub qualifier: Qualifier,
    /// Its name and arguments.
    pub tokens: Range<usize>,
    /// The `__attribute__((...))` that lists it.
    pub list: Range<usize>,
}

pub fn all(tokens: &Tokens) -> Vec<Attribute> {
    let mut found = Vec::new();
    for keyword in (0..tokens.len()).filter(|&at| is_gnu_attribute(tokens, at)) {
        for name in tokens.outermost(keyword + 3..tokens.partner(keyword + 2)) {
            let qualifier = match tokens.text(name).trim_matches('_') {
                "global" => Qualifier::Global,
                "device" => Qualifier::Device,
                "host" => Qualifier::Host,
                "constant" => Qualifier::Constant,
                "managed" => Qualifier::Managed,
                "shared" => Qualifier::Shared,
                "forceinline" => Qualifier::ForceInline,
                "launch_bounds" => Qualifier::LaunchBounds,
                _ => continue,
            };
            let has_arguments = tokens.text(name + 1) == "(";
            found.push(Attribute {
                qualifier,
                tokens: name..tokens.skip(name + usize::from(has_arguments)),
                list: keyword..tokens.skip(keyword + 1),
            });
        }
    }
    found
}

pub fn is_gnu_attribute(tokens: &Tokens, at: usize) -> bool {
    matches!(tokens.text(at), "__attribute__" | "__attribute") && tokens.text(at + 1) == "("
}

pub fn is_standard_attribute(tokens: &Tokens, at: usize) -> bool {
    tokens.text(at) == "[" && tokens.text(at + 1) == "["
}
