//! Puts off a `static_assert` in a template until its branch is instantiated.
//!
//! AMD's compiler ignores one in a discarded branch of `if constexpr`, even if it is always false.
//! g++ before 13 and clang++ before 17 do so only if it depends on the template's arguments.

use std::collections::BTreeSet;

use super::outline::Outline;
use super::tokens::{Edits, Origin, Tokens};

/// The function's name includes the template's arguments. This leaves any condition's value alone.
const DEPENDENT: &str = "sizeof(__PRETTY_FUNCTION__) &&";

pub fn defer(tokens: &Tokens, outline: &Outline, edits: &mut Edits) {
    let is_branch = |at| tokens.text(at) == "if" && tokens.text(at + 1) == "constexpr";
    let bodies = outline.functions.iter().map(|it| it.body.clone());
    // Functions may nest, so one assertion can be found twice.
    let assertions: BTreeSet<usize> = bodies
        .filter(|body| tokens.origin(body.start) == Origin::User)
        .flat_map(|body| body.skip_while(|&at| !is_branch(at)))
        .filter(|&at| tokens.text(at) == "static_assert" && tokens.text(at + 1) == "(")
        .collect();
    for at in assertions {
        edits.after(at + 1, DEPENDENT);
    }
}
