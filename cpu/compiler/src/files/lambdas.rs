//! Gives a lambda's type the same symbol in every compilation of a file.
//!
//! A kernel that is instantiated with a lambda is found by that symbol. Clang numbers the lambdas
//! of an inline function in source order, but other lambdas in whatever order it happens to need
//! them. g++ counts all lambdas of a function, even those that only one pass sees.

use std::collections::HashMap;

use crate::attributes::Qualifier;
use crate::outline::{Function, Kind, Outline};
use crate::tokens::{Edits, Origin, Tokens};
use crate::{Failure, declarators};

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

/// Whether a symbol may have a lambda's type in it.
pub fn is_in(symbol: &str) -> bool {
    symbol.contains("Ul")
}

/// Adds empty lambdas in place of those that only the host's pass sees, so that g++ gives the others
/// the same numbers in both passes. Returns whether there were any.
pub fn number_as_the_host(
    tokens: &Tokens,
    outline: &Outline,
    host: &[u8],
    kernels: &[&str],
    edits: &mut Edits,
) -> Result<bool, Failure> {
    let host = Tokens::new(host)?;
    let host_outline = Outline::of(&host)?;
    let on_the_host = numbered(&host, &host_outline).into_iter();
    let on_the_host: HashMap<_, _> = on_the_host.map(|it| (it.place, it.number)).collect();
    let mut added = HashMap::<usize, usize>::new();
    for found in numbered(tokens, outline) {
        let Some(&wanted) = on_the_host.get(&found.place) else {
            continue;
        };
        let added = added.entry(found.parent.body.start).or_default();
        if wanted > found.number + *added {
            let missing = wanted - found.number - *added;
            let padding = "void([](::__amdhip::Unknown) {}),".repeat(missing);
            edits.before(found.lambda.head.tokens.start, format!("({padding}"));
            edits.after(found.lambda.body.end, ")");
            *added += missing;
        } else if wanted < found.number + *added
            && may_be_launched(tokens, found.outermost, kernels)
        {
            let limit =
                "with g++, a lambda for a kernel cannot follow one that only the device sees";
            return Err(format!("{}: {limit}", found.place.0).into());
        }
    }
    Ok(added.values().any(|&count| count > 0))
}

/// Whether one of the kernels may take a lambda from this function.
fn may_be_launched(tokens: &Tokens, function: &Function, kernels: &[&str]) -> bool {
    let (name, _) = declarators::function(tokens, &function.head).unwrap_or_default();
    // A symbol does not spell out the name of an operator or a destructor.
    let is_spelt = !name.starts_with("operator") && !name.starts_with('~');
    let has_name = |symbol: &str| !is_spelt || symbol.contains(&format!("{}{name}", name.len()));
    function.kind != Kind::Kernel
        && kernels
            .iter()
            .any(|symbol| is_in(symbol) && has_name(symbol))
}

struct Numbered<'a> {
    lambda: &'a Function,
    /// Its file and line, and how many lambdas came before it on that line.
    place: (String, usize),
    /// How many lambdas came before it in `parent`.
    number: usize,
    parent: &'a Function,
    outermost: &'a Function,
}

/// The lambdas inside functions, in the source's order.
fn numbered<'a>(tokens: &Tokens, outline: &'a Outline) -> Vec<Numbered<'a>> {
    let (mut found, mut on_line) = (Vec::new(), HashMap::<String, usize>::new());
    let mut around: Vec<(&Function, usize)> = Vec::new();
    for function in (outline.functions.iter()).filter(|it| it.kind != Kind::StatementExpression) {
        around.retain(|(outer, _)| outer.body.contains(&function.body.start));
        let outermost = around.first().map_or(function, |it| it.0);
        if let Some((parent, count)) = around.last_mut().filter(|_| function.kind == Kind::Lambda) {
            let line = tokens.location(function.head.tokens.start);
            let earlier = on_line.entry(line.clone()).or_default();
            found.push(Numbered {
                lambda: function,
                place: (line, *earlier),
                number: *count,
                parent,
                outermost,
            });
            (*earlier, *count) = (*earlier + 1, *count + 1);
        }
        around.push((function, 0));
    }
    found
}

/// Refuses a kernel whose symbol still has an unstable lambda number, such as `$_3`.
pub fn check_kernel(symbol: &str) -> Result<(), Failure> {
    if !symbol.contains("$_") {
        return Ok(());
    }
    let limit = "with clang++ a kernel cannot take a lambda from `main` or from outside a function";
    Err(format!("{symbol}: {limit}; make its variable `inline`, or set CXX=g++").into())
}
