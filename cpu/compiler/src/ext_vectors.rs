//! Gives clang's `ext_vector_type` its meaning under g++, which would ignore it and leave a scalar.

use std::ops::Range;

use super::Failure;
use super::attributes::is_gnu_attribute;
use super::tokens::{Edits, Tokens};
use super::unsupported::Unsupported;

/// Makes each such `typedef` or `using` name an `ExtVector` of `include/amdhip/ext_vector.h`.
pub fn lower(tokens: &Tokens, edits: &mut Edits) -> Result<(), Failure> {
    for keyword in (0..tokens.len()).filter(|&at| is_gnu_attribute(tokens, at)) {
        let mut names = tokens.outermost(keyword + 3..tokens.partner(keyword + 2));
        let Some(name) = names.find(|&at| tokens.text(at).trim_matches('_') == "ext_vector_type")
        else {
            continue;
        };
        let element = element_type(tokens, keyword).ok_or_else(|| {
            let place = tokens.location(name);
            let limit = "with g++, ext_vector_type works only in a simple typedef or using";
            Unsupported(format!("{place}: {limit}"))
        })?;
        let count = name + 1..tokens.skip(name + 1);
        edits.before(element.start, "::__amdhip::ExtVector<");
        edits.before(element.end, format!(", {}>", tokens.spell(count.clone())));
        edits.remove(name..count.end);
    }
    Ok(())
}

/// For the declaration that contains this attribute, the tokens of the type that it aliases.
fn element_type(tokens: &Tokens, attribute: usize) -> Option<Range<usize>> {
    let mut start = attribute;
    while !matches!(
        tokens.previous(start),
        "" | ";" | "{" | "}" | "(" | "typedef" | "using"
    ) {
        start = tokens.partner(start - 1).min(start - 1);
    }
    let end = tokens.find(start..tokens.len(), ";")?;
    let is_attribute = |at| is_gnu_attribute(tokens, at) || is_gnu_attribute(tokens, at - 1);
    let mut parts = tokens.outermost(start..end).filter(|&at| !is_attribute(at));
    match tokens.previous(start) {
        "using" => Some(parts.find(|&at| tokens.text(at) == "=")? + 1..end),
        "typedef" => parts
            .last()
            .filter(|&name| tokens.is_word(name))
            .map(|name| start..name),
        _ => None,
    }
}
