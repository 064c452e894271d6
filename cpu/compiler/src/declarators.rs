//! Finds the names that a declaration declares, and those of a function's parameters.

use std::ops::Range;

use super::attributes::{is_gnu_attribute, is_standard_attribute};
use super::outline::{Declaration, Function};
use super::templates;
use super::tokens::{Edits, Tokens};

pub struct Declarator {
    /// The name's token. For an unnamed parameter, it is the token before which the name would go.
    pub place: usize,
    pub is_named: bool,
}

pub struct Parameter {
    pub name: String,
    pub is_reference: bool,
    is_pack: bool,
}

impl Parameter {
    /// What expands an expression with this parameter in it.
    pub fn ellipsis(&self) -> &str {
        if self.is_pack { "..." } else { "" }
    }
}

fn is_type_keyword(word: &str) -> bool {
    matches!(
        word,
        "auto"
            | "bool"
            | "char"
            | "char8_t"
            | "char16_t"
            | "char32_t"
            | "double"
            | "float"
            | "int"
            | "long"
            | "short"
            | "signed"
            | "unsigned"
            | "void"
            | "wchar_t"
            | "_Complex"
            | "_Float16"
            | "__bf16"
            | "__fp16"
            | "__int128"
    )
}

/// Whether the word is neither the type's name nor the declared one.
fn is_modifier(word: &str) -> bool {
    matches!(
        word,
        "class"
            | "const"
            | "constexpr"
            | "constinit"
            | "enum"
            | "extern"
            | "inline"
            | "register"
            | "static"
            | "struct"
            | "template"
            | "typename"
            | "union"
            | "volatile"
            | "__restrict"
            | "__restrict__"
    )
}

/// Whether the word and its parentheses name a type together.
fn is_type_operator(word: &str) -> bool {
    matches!(
        word,
        "decltype" | "typeof" | "__typeof" | "__typeof__" | "_Atomic" | "_BitInt"
    )
}

/// Whether this is a `(` that can hold a function's parameters.
pub fn opens_parameters(tokens: &Tokens, at: usize) -> bool {
    let word = tokens.previous(at);
    tokens.text(at) == "("
        && !is_type_operator(word)
        && !matches!(
            word,
            "__attribute__"
                | "__attribute"
                | "alignas"
                | "asm"
                | "__asm"
                | "__asm__"
                | "catch"
                | "explicit"
                | "noexcept"
                | "requires"
                | "throw"
        )
}

/// The token after the symbol that follows `operator`, or after the keyword if a word follows.
pub fn after_operator(tokens: &Tokens, keyword: usize) -> usize {
    let is_sign =
        |at| !tokens.is_word(at) && !matches!(tokens.text(at), "" | "(" | ";" | "{" | "}");
    let mut at = keyword + 1;
    if tokens.text(at) == "(" {
        return tokens.skip(at);
    }
    while is_sign(at) {
        at += 1;
    }
    at
}

/// If the declaration can be a function's, returns its unqualified name and the `(` of its
/// parameters.
pub fn function(tokens: &Tokens, head: &Declaration) -> Option<(String, usize)> {
    let (mut at, end) = (head.specifiers, head.tokens.end);
    let mut name = 0..0;
    while at < end {
        match tokens.text(at) {
            "operator" => {
                let open = tokens.find(after_operator(tokens, at)..end, "(")?;
                return Some(((at..open).map(|at| tokens.text(at)).collect(), open));
            }
            // The name is inside, as in `int (*choose(int))(float)`.
            "(" if opens_declarator(tokens, at) => at += 1,
            "(" if opens_parameters(tokens, at) => {
                let name = name.map(|at| tokens.text(at)).collect();
                return Some((name, at));
            }
            ")" | "," | "=" | "typedef" | "using" => return None,
            _ => {
                if tokens.is_word(at) && !is_gnu_attribute(tokens, at) {
                    name = at - usize::from(tokens.previous(at) == "~")..at + 1;
                }
                at = skip(tokens, at..end);
            }
        }
    }
    None
}

/// Whether these parentheses hold a pointer's or a reference's name, as in `int (*step)(int)`.
fn opens_declarator(tokens: &Tokens, open: usize) -> bool {
    let mut at = open + 1;
    while tokens.is_word(at) && tokens.text(at + 1) == "::" {
        at += 2;
    }
    let is_followed = matches!(tokens.text(tokens.skip(open)), "(" | "[");
    matches!(tokens.text(at), "*" | "&" | "&&") && is_followed && opens_parameters(tokens, open)
}

/// Whether these parentheses certainly hold a variable's initial value, as in `int count(5)`.
pub fn holds_a_value(tokens: &Tokens, open: usize) -> bool {
    !tokens.is_word(open + 1) && !matches!(tokens.text(open + 1), ")" | "::" | "[" | "...")
}

/// Whether they certainly hold parameters, unlike those in `int count(N)` or `int area(N * M)`.
pub fn holds_parameters(tokens: &Tokens, open: usize) -> bool {
    let is_declaration = |at| {
        let word = tokens.text(at);
        let names_type = is_type_keyword(word) && !matches!(tokens.text(at + 1), "(" | "{");
        let ends_type = tokens.is_word(at) && word != "sizeof";
        names_type || word == "const" || ends_type && tokens.is_word(at + 1)
    };
    let mut parts = parts(tokens, open + 1..tokens.partner(open));
    tokens.text(open + 1) == ")" || parts.any(is_declaration)
}

/// A kernel's parameters. Those without a name get one.
pub fn name_parameters(tokens: &Tokens, kernel: &Function, edits: &mut Edits) -> Vec<Parameter> {
    let open = kernel.parameters.expect("a kernel has parameters");
    let name = |(Declarator { place, is_named }, _)| {
        let mut name = tokens.text(place).to_owned();
        if !is_named {
            name = format!("__amdhip_parameter_{place}");
            edits.before(place, &name);
        }
        let mut earlier = (open..place).rev().map(|at| tokens.text(at));
        let last = earlier.find(|&text| text != "..." && !is_modifier(text));
        Parameter {
            name,
            is_reference: matches!(last, Some("&" | "&&")),
            is_pack: tokens.previous(place) == "...",
        }
    };
    parameters(tokens, open).into_iter().map(name).collect()
}

/// Each parameter of the list that this `(` opens, with its tokens.
fn parameters(tokens: &Tokens, open: usize) -> Vec<(Declarator, Range<usize>)> {
    let list = open + 1..tokens.partner(open);
    if list.is_empty() || list.len() == 1 && tokens.text(list.start) == "void" {
        return Vec::new();
    }
    let parts = split_at_commas(tokens, list).into_iter();
    (parts.map(|part| (declarator(tokens, part.clone(), false), part))).collect()
}

/// The tokens of a parameter list, without names, attributes and default values.
pub fn parameter_types<'a>(tokens: &Tokens<'a>, open: usize) -> Vec<&'a str> {
    let mut words = Vec::new();
    for (name, part) in parameters(tokens, open) {
        let end = tokens.find(part.clone(), "=").unwrap_or(part.end);
        let type_ = without_attributes(tokens, part.start..end);
        let type_ = type_.filter(|&at| !name.is_named || at != name.place);
        words.extend(type_.map(|at| tokens.text(at)).chain([","]));
    }
    words
}

/// The tokens that all declarations of a function in one scope have in common.
pub fn signature<'a>(tokens: &Tokens<'a>, head: &Declaration) -> Vec<&'a str> {
    let Some((_, open)) = function(tokens, head) else {
        return Vec::new();
    };
    let words = |range| without_attributes(tokens, range).map(|at| tokens.text(at));
    let is_optional = |word: &&str| matches!(*word, "extern" | "inline" | "static");
    let before = words(head.specifiers..open).filter(|word| !is_optional(word));
    let after = words(tokens.skip(open)..head.tokens.end).take_while(|&word| word != ":");
    let parameters = parameter_types(tokens, open);
    before.chain(parameters).chain(after).collect()
}

fn without_attributes(tokens: &Tokens, range: Range<usize>) -> impl Iterator<Item = usize> {
    let after_attributes = |mut at| {
        while is_gnu_attribute(tokens, at) || is_standard_attribute(tokens, at) {
            at = tokens.skip(at + usize::from(is_gnu_attribute(tokens, at)));
        }
        Some(at)
    };
    std::iter::successors(after_attributes(range.start), move |at| {
        after_attributes(at + 1)
    })
    .take_while(move |&at| at < range.end)
    .filter(|&at| !matches!(tokens.text(at), "__restrict" | "__restrict__"))
}

pub fn variables(tokens: &Tokens, declaration: Range<usize>) -> Vec<Declarator> {
    let parts = split_at_commas(tokens, declaration).into_iter().enumerate();
    let variables = parts.map(|(index, part)| declarator(tokens, part, index > 0));
    variables.collect()
}

fn split_at_commas(tokens: &Tokens, list: Range<usize>) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut at) = (Vec::new(), list.start, list.start);
    let mut is_in_value = false;
    while at < list.end {
        match tokens.text(at) {
            "," => {
                parts.push(start..at);
                (start, is_in_value) = (at + 1, false);
            }
            "=" => is_in_value = true,
            _ => {}
        }
        at = if is_in_value && templates::opens_arguments(tokens, at) {
            templates::after_balanced(tokens, at..list.end).unwrap_or(at + 1)
        } else {
            skip(tokens, at..list.end)
        };
    }
    parts.push(start..list.end);
    parts
}

/// The tokens of a range that are outside brackets and template arguments.
fn parts(tokens: &Tokens, range: Range<usize>) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(range.start), move |&at| {
        Some(skip(tokens, at..range.end))
    })
    .take_while(move |&at| at < range.end)
}

/// Skips the first token of the range, together with any brackets or template arguments that it
/// opens.
fn skip(tokens: &Tokens, range: Range<usize>) -> usize {
    if templates::opens_arguments(tokens, range.start) {
        return templates::after_arguments(tokens, range);
    }
    tokens.skip(range.start)
}

/// The name is the first word after the type that is not a keyword.
fn declarator(tokens: &Tokens, part: Range<usize>, mut has_type: bool) -> Declarator {
    let (mut at, mut is_named) = (part.start, false);
    while at < part.end {
        let mut next = skip(tokens, at..part.end);
        match tokens.text(at) {
            "[" if is_standard_attribute(tokens, at) => {}
            "(" if opens_declarator(tokens, at) => next = at + 1,
            "(" | ")" | "[" | "=" => break,
            "__attribute__" | "__attribute" | "alignas" => next = tokens.skip(at + 1),
            word if is_type_operator(word) => (has_type, next) = (true, tokens.skip(at + 1)),
            word if !tokens.is_word(at) || is_modifier(word) => {}
            word => {
                let is_qualified = ["::", "template"].contains(&tokens.previous(at))
                    || ["::", "<"].contains(&tokens.text(next));
                is_named = has_type && !is_qualified && !is_type_keyword(word);
                if is_named {
                    break;
                }
                has_type = true;
            }
        }
        at = next;
    }
    Declarator {
        place: at,
        is_named,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_parameters_name_or_the_place_for_one_is_found() {
        let list = "(const T *__restrict__ a, unsigned long b = 1 << 2, T, unsigned, \
            std::array<int, 3> c, typename X<T, N>::type d, float (*e)(int, int), int (&)[2], \
            struct S f, decltype(a) g, half half, Ts... h, const ::ns::U *, int i[4], int = 3, \
            int (S::*j)(int), Small<2> auto k, Fixed<N < 4> l, _BitInt(7) m)";
        let tokens = Tokens::new(list.as_bytes()).unwrap();
        let describe = |(found, _): (Declarator, _)| match found.is_named {
            true => tokens.text(found.place).to_owned(),
            false => format!("_{}", tokens.text(found.place)),
        };
        let found = parameters(&tokens, 0).into_iter();
        let found: Vec<_> = found.map(describe).collect();
        assert_eq!(
            found.join(" "),
            "a b _, _, c d e _) f g half h _, i _= j k l m"
        );
    }
}
