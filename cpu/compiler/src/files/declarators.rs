//! Finds the names that a list of parameters or a variable's declaration declares.

use std::ops::Range;

use crate::tokens::Tokens;

const TYPE_KEYWORDS: &str = "auto bool char char8_t char16_t char32_t double float int long short \
    signed unsigned void wchar_t _Complex _Float16 __bf16 __fp16 __int128";
/// Words that are neither the type's name nor the declared one.
const MODIFIERS: &str = "class const constexpr enum inline register static struct template \
    typename union volatile __restrict __restrict__";

pub struct Declarator {
    /// The name's token. For an unnamed parameter, it is the token before which the name would go.
    pub place: usize,
    pub is_named: bool,
}

/// Whether the token is a `<` that opens template arguments, unlike those in `1 << n` and `2 < n`.
pub fn opens_template_arguments(tokens: &Tokens, at: usize) -> bool {
    tokens.text(at) == "<" && tokens.is_word(at.wrapping_sub(1)) && tokens.text(at + 1) != "<"
}

pub fn parameters(tokens: &Tokens, list: Range<usize>) -> Vec<Declarator> {
    if list.is_empty() || list.len() == 1 && tokens.text(list.start) == "void" {
        return Vec::new();
    }
    let parts = split_at_commas(tokens, list).into_iter();
    parts.map(|part| declarator(tokens, part, false)).collect()
}

pub fn variables(tokens: &Tokens, declaration: Range<usize>) -> Vec<Declarator> {
    let parts = split_at_commas(tokens, declaration).into_iter().enumerate();
    let variables = parts.map(|(index, part)| declarator(tokens, part, index > 0));
    variables.collect()
}

fn split_at_commas(tokens: &Tokens, list: Range<usize>) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut at) = (Vec::new(), list.start, list.start);
    while at < list.end {
        if tokens.text(at) == "," {
            parts.push(start..at);
            start = at + 1;
        }
        at = skip(tokens, at..list.end);
    }
    parts.push(start..list.end);
    parts
}

/// Skips the first token of the range, together with any brackets or template arguments that it
/// opens.
fn skip(tokens: &Tokens, range: Range<usize>) -> usize {
    if opens_template_arguments(tokens, range.start) {
        let mut depth = 0;
        for at in tokens.outermost(range.clone()) {
            depth += i32::from(opens_template_arguments(tokens, at));
            depth -= i32::from(tokens.text(at) == ">");
            if depth == 0 {
                return at + 1;
            }
        }
    }
    tokens.skip(range.start)
}

/// The name is the first word after the type that is not a keyword.
fn declarator(tokens: &Tokens, part: Range<usize>, mut has_type: bool) -> Declarator {
    let is_among = |words: &str, at| words.split(' ').any(|word| word == tokens.text(at));
    let (mut at, mut is_named) = (part.start, false);
    while at < part.end {
        let mut next = skip(tokens, at..part.end);
        match tokens.text(at) {
            "[" if tokens.text(at + 1) == "[" => {}
            "(" if ["*", "&"].contains(&tokens.text(at + 1)) => next = at + 1,
            "(" | ")" | "[" | "=" => break,
            "__attribute__" | "alignas" => next = tokens.skip(at + 1),
            "decltype" | "typeof" | "__typeof__" => (has_type, next) = (true, tokens.skip(at + 1)),
            _ if !tokens.is_word(at) || is_among(MODIFIERS, at) => {}
            _ => {
                let is_qualified =
                    ["::", "template"].contains(&tokens.previous(at)) || tokens.text(next) == "::";
                is_named = has_type && !is_qualified && !is_among(TYPE_KEYWORDS, at);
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
        let list = "const T *__restrict__ a, unsigned long b = 1 << 2, T, unsigned, \
            std::array<int, 3> c, typename X<T, N>::type d, float (*e)(int, int), int (&)[2], \
            struct S f, decltype(a) g, half half, Ts... h, const ::ns::U *, int i[4], int = 3";
        let tokens = Tokens::new(list.as_bytes());
        let describe = |found: Declarator| match found.is_named {
            true => tokens.text(found.place).to_owned(),
            false => format!("_{}", tokens.text(found.place)),
        };
        let found = parameters(&tokens, 0..tokens.len()).into_iter();
        let found: Vec<_> = found.map(describe).collect();
        assert_eq!(found.join(" "), "a b _, _, c d e _) f g half h _, i _=");
    }
}
