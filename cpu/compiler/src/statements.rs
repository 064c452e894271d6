//! The statements of a function's body, as far as control flow goes.

use std::ops::Range;

use super::Failure;
use super::attributes::{is_gnu_attribute, is_standard_attribute};
use super::tokens::{MOST_NESTING, Tokens};

pub struct Statement {
    /// From the first label to the last token.
    pub tokens: Range<usize>,
    /// The names of the labels that `goto` can use.
    pub labels: Vec<usize>,
    /// `[[likely]]`, `[[fallthrough]]` and their like.
    pub hints: Vec<Range<usize>>,
    /// The first token after the labels and hints.
    pub first: usize,
    pub form: Form,
    /// The statements of a block, the arms of a branch, or the body of a loop.
    pub children: Vec<Statement>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// An expression, a declaration or a jump.
    Simple,
    Block,
    /// `switch`, `try`, or an `if` with all its `else if`.
    Branch,
    While,
    Do,
    /// With the two `;` of its header.
    For(usize, usize),
    RangeFor,
}

impl Statement {
    pub fn last(&self) -> usize {
        self.tokens.end - 1
    }

    pub fn is_loop(&self) -> bool {
        !matches!(self.form, Form::Simple | Form::Block | Form::Branch)
    }
}

/// Each statement and all those inside it, in the source's order.
pub fn descendants(statements: &[Statement]) -> impl Iterator<Item = &Statement> {
    let mut pending: Vec<_> = statements.iter().rev().collect();
    std::iter::from_fn(move || {
        let next = pending.pop()?;
        pending.extend(next.children.iter().rev());
        Some(next)
    })
}

/// Assumes valid C++, since the compiler has already accepted the range.
pub fn parse(tokens: &Tokens, range: Range<usize>) -> Result<Vec<Statement>, Failure> {
    sequence(tokens, range, 0)
}

/// `depth` counts the branches and loops around the range.
fn sequence(
    tokens: &Tokens,
    mut range: Range<usize>,
    depth: usize,
) -> Result<Vec<Statement>, Failure> {
    let mut statements = Vec::new();
    while !range.is_empty() {
        let statement = statement(tokens, range.clone(), depth)?;
        range.start = statement.tokens.end;
        statements.push(statement);
    }
    Ok(statements)
}

/// The first statement of the range.
fn statement(tokens: &Tokens, range: Range<usize>, depth: usize) -> Result<Statement, Failure> {
    if depth > MOST_NESTING {
        return Err(tokens.too_deep(range.start, "statements"));
    }
    let (mut labels, mut hints, mut first) = (Vec::new(), Vec::new(), range.start);
    while first < range.end {
        if let Some(hint) = hint(tokens, first) {
            first = hint.end;
            hints.push(hint);
        } else if matches!(tokens.text(first), "case" | "default") {
            first = case_end(tokens, first..range.end);
        } else if tokens.is_word(first) && tokens.text(first + 1) == ":" {
            labels.push(first);
            first += 2;
        } else {
            break;
        }
    }

    let mut children = Vec::new();
    let mut child = |start| {
        let child = statement(tokens, start..range.end, depth + 1)?;
        let end = child.tokens.end;
        children.push(child);
        Ok::<_, Failure>(end)
    };
    let after_header = |at| match tokens.text(at + 1 + usize::from(tokens.text(at + 1) == "!")) {
        "consteval" => tokens.find(at..range.end, "{").unwrap_or(range.end),
        _ => tokens.skip(tokens.find(at..range.end, "(").unwrap_or(at)),
    };
    let after_semicolon = |at| (tokens.find(at..range.end, ";")).map_or(range.end, |at| at + 1);
    let (form, end) = match tokens.text(first) {
        "{" => {
            children = sequence(tokens, first + 1..tokens.partner(first), depth)?;
            (Form::Block, tokens.skip(first))
        }
        "if" => {
            let mut end = child(after_header(first))?;
            while tokens.text(end) == "else" && tokens.text(end + 1) == "if" {
                end = child(after_header(end + 1))?;
            }
            let has_else = tokens.text(end) == "else";
            (Form::Branch, if has_else { child(end + 1)? } else { end })
        }
        "try" => {
            let mut end = child(first + 1)?;
            while tokens.text(end) == "catch" {
                end = child(after_header(end))?;
            }
            (Form::Branch, end)
        }
        "switch" => (Form::Branch, child(after_header(first))?),
        "while" => (Form::While, child(after_header(first))?),
        "do" => (Form::Do, after_semicolon(child(first + 1)?)),
        "for" => {
            let header = tokens.outermost(first + 2..tokens.partner(first + 1));
            let mut semicolons = header.filter(|&at| tokens.text(at) == ";");
            let form = match (semicolons.next(), semicolons.next()) {
                (Some(one), Some(two)) => Form::For(one, two),
                _ => Form::RangeFor,
            };
            (form, child(after_header(first))?)
        }
        _ => (Form::Simple, after_semicolon(first)),
    };
    Ok(Statement {
        tokens: range.start..end,
        labels,
        hints,
        first,
        form,
        children,
    })
}

fn hint(tokens: &Tokens, at: usize) -> Option<Range<usize>> {
    let is_gnu = is_gnu_attribute(tokens, at);
    let range = at..tokens.skip(at + usize::from(is_gnu));
    let is_hint = |at| {
        let name = tokens.text(at).trim_matches('_');
        matches!(name, "likely" | "unlikely" | "fallthrough")
    };
    ((is_gnu || is_standard_attribute(tokens, at)) && range.clone().any(is_hint)).then_some(range)
}

/// The token after the `:` of a `case`, whose value may hold a `?:`.
fn case_end(tokens: &Tokens, range: Range<usize>) -> usize {
    let mut open_conditionals = 0;
    for at in tokens.outermost(range.clone()) {
        match tokens.text(at) {
            "?" => open_conditionals += 1,
            ":" if open_conditionals == 0 => return at + 1,
            ":" => open_conditionals -= 1,
            _ => {}
        }
    }
    range.end
}
