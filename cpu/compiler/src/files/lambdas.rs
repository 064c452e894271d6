//! Gives a lambda's type the same symbol in every compilation of a file.
//!
//! A kernel that is instantiated with a lambda is found by that symbol. Clang numbers the lambdas
//! of an inline function in source order, but other lambdas in whatever order it happens to need
//! them.

use crate::Failure;
use crate::outline::{Kind, Outline, Qualifier};
use crate::tokens::{Edits, Origin, Tokens};

/// Makes each host function that contains a lambda inline, and keeps its definition.
pub fn number_by_source(tokens: &Tokens, outline: &Outline, edits: &mut Edits) {
    for (index, function) in outline.functions.iter().enumerate() {
        let mut inner = (outline.functions[index + 1..].iter())
            .take_while(|inner| function.body.contains(&inner.body.start));
        let head = &function.head;
        let is_exempt = |at| ["inline", "main", "template"].contains(&tokens.text(at));
        if function.kind == Kind::Free
            && tokens.origin(function.body.start) == Origin::User
            && inner.any(|inner| inner.kind == Kind::Lambda)
            && !tokens.outermost(head.tokens.clone()).any(is_exempt)
            && !outline.has(&head.tokens, Qualifier::Device)
            && !outline.has(&head.tokens, Qualifier::ForceInline)
        {
            edits.before(head.specifiers, "inline __attribute__((used))");
        }
    }
}

/// Refuses a kernel whose symbol still has an unstable lambda number, such as `$_3`.
pub fn check_kernel(symbol: &str) -> Result<(), Failure> {
    if !symbol.contains("$_") {
        return Ok(());
    }
    let limit = "with clang++ a kernel cannot take a lambda from `main` or from outside a function";
    Err(format!("{symbol}: {limit}; make its variable `inline`, or set CXX=g++").into())
}
