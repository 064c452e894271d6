//! Finds the end of template arguments and of `requires` clauses.
//!
//! Only a compiler knows which `<` is a comparison, so this goes by whether the angles close.

use std::ops::Range;

use super::tokens::Tokens;

/// Whether the token is a `<` that may open template arguments, unlike those in `1 << n`, `2 < n`
/// and `operator<`.
pub fn opens_arguments(tokens: &Tokens, at: usize) -> bool {
    tokens.text(at) == "<"
        && tokens.is_word(at.wrapping_sub(1))
        && tokens.previous(at) != "operator"
        && tokens.text(at + 1) != "<"
}

/// The token after the `>` that matches the `<` at the start of the range, if the angles balance.
pub fn after_balanced(tokens: &Tokens, range: Range<usize>) -> Option<usize> {
    let mut depth = 1;
    for at in inside_angles(tokens, range) {
        depth += i32::from(opens_arguments(tokens, at)) - i32::from(tokens.text(at) == ">");
        if depth == 0 {
            return Some(at + 1);
        }
    }
    None
}

/// The token after the template parameters or arguments that start the range.
pub fn after_arguments(tokens: &Tokens, range: Range<usize>) -> usize {
    // If they do not balance, some `<` was a comparison, as in `template <int n, bool = n < 4>`.
    let can_follow = |at| tokens.is_word(at) || matches!(tokens.text(at), "(" | "[" | "*" | "&");
    let is_last = |&at: &usize| tokens.text(at) == ">" && can_follow(at + 1);
    let likely = || Some(inside_angles(tokens, range.clone()).find(is_last)? + 1);
    let end = after_balanced(tokens, range.clone()).or_else(likely);
    end.unwrap_or(range.start + 1)
}

/// The outermost tokens after a `<`, until its declaration ends.
fn inside_angles(tokens: &Tokens, range: Range<usize>) -> impl Iterator<Item = usize> {
    let is_end = |at| tokens.text(at) == ";" || tokens.text(at) == "{" && may_be_body(tokens, at);
    let parts = tokens.outermost(range.start + 1..range.end);
    parts.take_while(move |&at| !is_end(at))
}

/// Whether a declaration can end or begin after these braces, unlike after those in `If<Yes{}, T>`.
pub fn may_be_body(tokens: &Tokens, brace: usize) -> bool {
    let next = tokens.skip(brace);
    tokens.is_word(next) || matches!(tokens.text(next), "" | ";" | "}" | "[" | "::" | "~")
}

/// The token after the operands of a `requires` clause, which start the range.
pub fn after_constraint(tokens: &Tokens, range: Range<usize>) -> usize {
    let mut at = range.start;
    loop {
        while matches!(tokens.text(at), "::" | "template") {
            at += 1;
        }
        if tokens.text(at) == "requires" {
            at = tokens.find(at..range.end, "{").unwrap_or(at);
        } else if tokens.text(at + 1) == "(" && tokens.is_word(at) {
            at += 1;
        }
        at = tokens.skip(at);
        if tokens.text(at) == "<" {
            at = after_arguments(tokens, at..range.end);
        }
        if at >= range.end || !matches!(tokens.text(at), "&&" | "||" | "::") {
            return at;
        }
        at += 1;
    }
}
