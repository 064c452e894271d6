//! Rewrites `kernel<<<configuration>>>(arguments)` as C++.
//!
//! As with clang, the configuration is pushed and the kernel is called. So the compiler chooses
//! among overloads, deduces template arguments and converts the values.

use std::collections::HashSet;

use crate::outline::{Kind, Outline};
use crate::tokens::{Edits, Tokens};
use crate::{declarators, templates};

pub fn rewrite(tokens: &Tokens, outline: &Outline, edits: &mut Edits) {
    let definitions = outline
        .functions
        .iter()
        .filter(|it| it.kind == Kind::Kernel);
    let heads = definitions
        .map(|it| &it.head)
        .chain(&outline.kernel_prototypes);
    let names = heads.filter_map(|head| Some(declarators::function(tokens, head)?.0));
    let kernels = names.collect();
    for open in (0..tokens.len()).filter(|&at| opens_configuration(tokens, at)) {
        // A malformed launch is left for the compiler to report.
        let (Some(start), Some(arguments)) = (
            operand_start(tokens, open, &kernels),
            arguments_after(tokens, open + 3),
        ) else {
            continue;
        };
        edits.remove(start..open + 3);
        edits.remove(arguments - 3..arguments);
        edits.replace(start, " (__hipPushCallConfiguration(");
        let kernel = tokens.spell(start..open);
        edits.replace(arguments - 1, format!(") ? void() : {kernel}"));
        edits.replace(tokens.partner(arguments), "))");
    }
}

fn is_triple(tokens: &Tokens, at: usize, text: &str) -> bool {
    tokens.is_doubled(at, text) && tokens.is_doubled(at + 1, text)
}

fn opens_configuration(tokens: &Tokens, at: usize) -> bool {
    is_triple(tokens, at, "<") && tokens.previous(at) != "operator"
}

/// The `(` after the `>>>` that ends this configuration.
fn arguments_after(tokens: &Tokens, configuration: usize) -> Option<usize> {
    let parts = tokens.outermost(configuration..tokens.len());
    let mut parts = parts.take_while(|&at| tokens.text(at) != ";");
    parts.find(|&at| tokens.text(at) == "(" && is_triple(tokens, at - 3, ">"))
}

/// The start of the postfix expression that ends before `end`, such as `::blas::scale<float>` or
/// `(*table[i])`.
fn operand_start(tokens: &Tokens, mut end: usize, kernels: &HashSet<String>) -> Option<usize> {
    loop {
        let last = end.checked_sub(1)?;
        end = match tokens.text(last) {
            ">" => template_arguments_start(tokens, last, kernels)?,
            ")" | "]" => match tokens.partner(last) {
                open if ends_operand(tokens, open.checked_sub(1)?) => open,
                open => return Some(open),
            },
            _ if tokens.is_word(last) => {
                let name = last - usize::from(tokens.previous(last) == "template");
                match tokens.previous(name) {
                    "::" | "." | "->" if ends_operand(tokens, name.checked_sub(2)?) => name - 1,
                    "::" => return Some(name - 1),
                    _ => return Some(name),
                }
            }
            _ => return None,
        };
    }
}

/// Whether the token can be part of a longer expression. The end of `if (...)` or of an attribute
/// cannot.
fn ends_operand(tokens: &Tokens, at: usize) -> bool {
    let open = tokens.partner(at);
    match tokens.text(at) {
        "do" | "else" | "return" => false,
        ")" => {
            let is_statement = ["constexpr", "for", "if", "while"].contains(&tokens.previous(open));
            !is_statement && tokens.text(open + 1) != "void"
        }
        "]" => tokens.text(open + 1) != "[",
        text => text == ">" || tokens.is_word(at),
    }
}

/// The `<` that matches `close`. In `k<N < 4>` that is the one after a kernel's name.
fn template_arguments_start(
    tokens: &Tokens,
    close: usize,
    kernels: &HashSet<String>,
) -> Option<usize> {
    let (mut at, mut depth, mut balanced) = (close, 0, None);
    loop {
        match tokens.text(at) {
            ">" => depth += 1,
            "<" if templates::opens_arguments(tokens, at) => {
                depth -= 1;
                balanced = balanced.or((depth == 0).then_some(at));
                if depth <= 0 && kernels.contains(tokens.previous(at)) {
                    return Some(at)
                        .filter(|_| tokens.text(close + 1) == "<")
                        .or(balanced);
                }
            }
            ";" | "{" | "(" | "[" => return balanced,
            "<" if opens_configuration(tokens, at) => return balanced,
            _ => {}
        }
        let Some(previous) = tokens.partner(at).min(at).checked_sub(1) else {
            return balanced;
        };
        at = previous;
    }
}
