//! Keeps a warp's lanes together from statement to statement, around matrix instructions.
//!
//! A GPU runs a warp in lockstep, so such code passes its tiles between lanes through shared memory
//! with no barrier, as llama.cpp's does. Other kernels are spared the cost, and there checking
//! reports such an exchange as a race.

use super::Failure;
use super::outline::Function;
use super::statements::{self, Form, descendants};
use super::tokens::{Edits, Origin, Tokens};

/// The lanes meet as they do at a volatile access. It has no `if` that could take a later `else`.
const STEP: &str =
    "__builtin_is_constant_evaluated() ? void() : ::__amdhip::__amdhip_volatile_access();";

/// How the statements that do nothing at run time start.
const COMPILE_TIME: [&str; 5] = ["constexpr", "static_assert", "typedef", "using", ";"];

/// This must follow `positions::record`, which puts braces around each arm and loop body.
pub fn keep(tokens: &Tokens, function: &Function, edits: &mut Edits) -> Result<(), Failure> {
    if tokens.origin(function.body.start) == Origin::Builtin {
        return Ok(());
    }
    for statement in descendants(&statements::parse(tokens, function.body.clone())?) {
        let [first, second] = [0, 1].map(|offset| tokens.text(statement.first + offset));
        let is_compile_time =
            COMPILE_TIME.contains(&first) || [first, second] == ["if", "constexpr"];
        if statement.form != Form::Block && !is_compile_time {
            edits.before(statement.first, STEP);
        }
    }
    Ok(())
}
