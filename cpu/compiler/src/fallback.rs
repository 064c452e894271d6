//! The last resort for a source whose branch for its architecture needs what the CPU lacks.
//!
//! It is compiled again with `__gfx942__` and its like hidden, and so takes its portable branch.
//! Version 0.1.0 defined no such macro, so programs rely on this.

use std::mem;

use super::tokens::BUILTIN_FOLDER;
use super::unsupported::Unsupported;
use super::{Built, Compiler, Failure, Options};

/// Parts of a C++ compiler's error that show it to be about a GPU's types, builtins or headers.
/// Any other error is a mistake in the source.
const SIGNS_OF_A_GAP: [&str; 15] = [
    "_Float16",
    "__amdgpu_",
    "__amdhip::ExtVector",
    "__amdhip::Unknown",
    "__bf16",
    "__builtin_",
    "__fp16",
    "__hip_",
    "address_space",
    "address space",
    " hip/",
    "'hip/",
    "rocwmma/",
    "rocprim/",
    "ck_tile/",
];

/// Compiles with `attempt`, and once more if that is allowed and may help.
pub fn compile(
    compiler: &mut Compiler,
    options: &Options,
    attempt: impl Fn(&mut Compiler, &Options) -> Result<Built, Failure>,
) -> Result<Built, Failure> {
    let earlier = mem::take(compiler.log);
    let mut outcome = attempt(compiler, options);
    let reason = match &outcome {
        _ if options.is_architecture_chosen => None,
        Ok(built) => built.exported_gap.clone(),
        Err(failure) if failure.is::<Unsupported>() => Some(failure.to_string()),
        Err(_) => gap_in(compiler.log),
    };
    if let Some(reason) = reason {
        let (mut portable, first_log) = (options.clone(), mem::take(compiler.log));
        let name = options.architecture.name;
        let warning = format!("warning: compiled without __{name}__ and its like: {reason}\n");
        portable.hide_architecture(reason);
        match attempt(compiler, &portable) {
            Ok(built) if built.exported_gap.is_none() => {
                compiler.log.insert_str(0, &warning);
                outcome = Ok(built);
            }
            _ => *compiler.log = first_log,
        }
    }
    compiler.log.insert_str(0, &earlier);
    outcome
}

/// The log's first error, if it is about something that the CPU lacks.
fn gap_in(log: &str) -> Option<String> {
    let error = log.lines().find(|line| line.contains("error: "))?;
    // A suggestion for a misspelt name may be any name.
    let error = error.split("; did you mean").next()?;
    let is_limit = error.contains(BUILTIN_FOLDER) && error.contains("assert");
    let is_gap = is_limit || SIGNS_OF_A_GAP.iter().any(|sign| error.contains(sign));
    is_gap.then(|| error.replace("error: ", ""))
}
