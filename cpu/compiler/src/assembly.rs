//! Reads `asm` statements, and gives the few that the CPU can run their meaning in C++.

use std::ops::Range;

use super::tokens::{Edits, Tokens};

pub struct Assembly {
    /// From the keyword to the closing parenthesis.
    pub tokens: Range<usize>,
    /// The mnemonic and operands of each instruction.
    instructions: Vec<Vec<String>>,
    /// The `(` of each operand's expression. Its constraint precedes that.
    operands: Vec<usize>,
    clobbers_memory: bool,
}

impl Assembly {
    /// The statement that starts at this token. A declaration's `asm("label")` is none.
    pub fn at(tokens: &Tokens, keyword: usize) -> Option<Self> {
        if !matches!(tokens.text(keyword), "asm" | "__asm" | "__asm__") {
            return None;
        }
        let opener = tokens.partner(keyword.checked_sub(1)?);
        let is_statement = match tokens.previous(keyword) {
            ")" => ["constexpr", "for", "if", "while"].contains(&tokens.previous(opener)),
            previous => [";", "{", "}", ":", "do", "else"].contains(&previous),
        };
        let open = (keyword..tokens.len()).find(|&at| !tokens.is_word(at))?;
        if !is_statement || tokens.text(open) != "(" {
            return None;
        }
        let parts = || tokens.outermost(open + 1..tokens.partner(open));
        let literals = parts().map_while(|at| contents(tokens.text(at)));
        let text: String = literals.collect();
        let words = |line: &str| {
            let code = line.split(';').next().unwrap_or_default();
            let words = code.split([' ', '\t', ',']).filter(|word| !word.is_empty());
            words.map(String::from).collect::<Vec<_>>()
        };
        let instructions = text.lines().map(words).filter(|it| !it.is_empty());
        Some(Self {
            tokens: keyword..tokens.skip(open),
            instructions: instructions.collect(),
            operands: parts().filter(|&at| tokens.text(at) == "(").collect(),
            clobbers_memory: parts().any(|at| tokens.text(at) == "\"memory\""),
        })
    }

    /// Fails with the mnemonic of an instruction that the CPU lacks.
    pub fn lower(&self, tokens: &Tokens, edits: &mut Edits) -> Result<(), &str> {
        if self.instructions.is_empty() {
            self.keep_as_optimiser_barrier(tokens, edits);
            return Ok(());
        }
        let mut expressions = Vec::new();
        for words in &self.instructions {
            expressions.push(self.expression(tokens, words).ok_or(&*words[0])?);
        }
        edits.remove(self.tokens.clone());
        let statement = format!("void(({}))", expressions.join(", "));
        edits.replace(self.tokens.start, statement);
        Ok(())
    }

    fn expression(&self, tokens: &Tokens, words: &[String]) -> Option<String> {
        let operand = |word: &String| {
            let &open = (self.operands).get(word.strip_prefix('%')?.parse::<usize>().ok()?)?;
            let expression = open..tokens.skip(open);
            // An operand may be named twice, so evaluating it must change nothing.
            let is_step = |at| tokens.is_doubled(at, "+") || tokens.is_doubled(at, "-");
            (!expression.clone().any(is_step)).then(|| tokens.spell(expression))
        };
        let operands: Vec<_> = words[1..].iter().map(operand).collect::<Option<_>>()?;
        match (&*words[0], &operands[..]) {
            ("v_dot2_f32_f16", [result, a, b, sum]) => Some(format!(
                "::__amdhip::v_dot2_f32_f16({result}, {a}, {b}, {sum})"
            )),
            _ => None,
        }
    }

    fn keep_as_optimiser_barrier(&self, tokens: &Tokens, edits: &mut Edits) {
        for &open in &self.operands {
            // These name the GPU's three kinds of register.
            let constraint = tokens.previous(open);
            edits.replace(open - 1, constraint.replace(['a', 's', 'v'], "rm"));
        }
        if self.clobbers_memory {
            let fence = "if (::__threadfence_block(), false) {} else";
            edits.before(self.tokens.start, fence);
        }
    }
}

/// The text of a string literal, as far as line breaks and tabs go.
fn contents(token: &str) -> Option<String> {
    match token.strip_prefix("R\"") {
        Some(raw) => Some(raw.split_once('(')?.1.rsplit_once(')')?.0.into()),
        None => {
            let text = token.strip_prefix('"')?.strip_suffix('"')?;
            Some(text.replace("\\n", "\n").replace("\\t", "\t"))
        }
    }
}
