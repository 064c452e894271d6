//! Finds the function bodies, the variables and HIP's qualifiers among a source's tokens.
//!
//! Brackets and a few keywords are enough for that, so no name needs to be known as a type.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::attributes::{self, Attribute, Qualifier, is_gnu_attribute, is_standard_attribute};
use super::declarators::{self, opens_parameters};
use super::tokens::{MOST_NESTING, Origin, Tokens};
use super::{Failure, templates};

pub const GLOBAL_SCOPE: u64 = 0;

/// What may stand between a function's parameters and its body.
const TRAILERS: [&str; 13] = [
    "&",
    "&&",
    "const",
    "constexpr",
    "final",
    "mutable",
    "noexcept",
    "override",
    "static",
    "try",
    "volatile",
    "__restrict",
    "__restrict__",
];

/// Who may call a function.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Host,
    Device,
    Both,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Kernel,
    /// A function that is defined outside any class.
    Free,
    Member,
    Lambda,
    /// GNU's `({ ... })`.
    StatementExpression,
}

/// A declaration in a namespace or a class, or the head of a function's definition.
#[derive(Clone)]
pub struct Declaration {
    /// From the first token to the `;` or the body.
    pub tokens: Range<usize>,
    /// The first token after any `template <...>`, `extern "C"`, `alignas` and `[[...]]`. For a
    /// lambda, the one after its captures and template parameters.
    pub specifiers: usize,
    /// The same for all declarations of one namespace or class.
    pub scope: u64,
    pub is_member: bool,
}

pub struct Function {
    pub kind: Kind,
    pub head: Declaration,
    /// The `(` of a kernel's or a lambda's parameters.
    pub parameters: Option<usize>,
    /// The tokens between the braces.
    pub body: Range<usize>,
}

#[derive(Default)]
pub struct Outline {
    /// A function comes before those inside it.
    pub functions: Vec<Function>,
    /// The variables outside functions that are marked `__device__` or the like.
    pub variables: Vec<Declaration>,
    /// The declarations that may be of a function. Those like `__device__ int count(N)` are in
    /// `undecided` too, since it takes a compiler to tell whether `N` is a type.
    pub prototypes: Vec<Declaration>,
    pub undecided: Vec<Declaration>,
    /// The declarations of kernels that are not definitions.
    pub kernel_prototypes: Vec<Declaration>,
    pub attributes: Vec<Attribute>,
}

impl Outline {
    /// If the brackets do not match, this finds nothing, and the compiler reports the error later.
    pub fn of(tokens: &Tokens) -> Result<Self, Failure> {
        if !tokens.is_balanced() {
            return Ok(Self::default());
        }
        let mut parser = Parser {
            tokens,
            outline: Self {
                attributes: attributes::all(tokens),
                ..Self::default()
            },
            depth: 0,
            too_deep: None,
        };
        parser.scope(0..tokens.len(), Kind::Free, GLOBAL_SCOPE);
        parser.outline.functions.sort_by_key(|it| it.body.start);
        match parser.too_deep {
            Some(at) => Err(tokens.too_deep(at, "expressions")),
            None => Ok(parser.outline),
        }
    }

    /// The side of the function that this declares, which is not a lambda.
    pub fn side(&self, tokens: &Tokens, head: &Declaration) -> Side {
        let has = |qualifier| self.has(&head.tokens, qualifier);
        let is_implicit = |at| match tokens.text(at) {
            "consteval" | "constexpr" => true,
            "default" | "delete" => tokens.previous(at) == "=",
            _ => false,
        };
        if has(Qualifier::Global) || has(Qualifier::Device) {
            if has(Qualifier::Host) {
                Side::Both
            } else {
                Side::Device
            }
        } else if tokens.has_implicit_device_code
            || tokens.origin(head.tokens.end) != Origin::User
            || tokens.outermost(head.tokens.clone()).any(is_implicit)
        {
            Side::Both
        } else {
            Side::Host
        }
    }

    fn first_attribute(&self, range: &Range<usize>) -> Option<usize> {
        let first = (self.attributes).partition_point(|it| it.tokens.start < range.start);
        (self.attributes.get(first)?.tokens.start < range.end).then_some(first)
    }

    pub fn attribute(&self, range: &Range<usize>, qualifier: Qualifier) -> Option<&Attribute> {
        (self.attributes[self.first_attribute(range)?..].iter())
            .take_while(|attribute| attribute.tokens.start < range.end)
            .find(|attribute| attribute.qualifier == qualifier)
    }

    pub fn has(&self, range: &Range<usize>, qualifier: Qualifier) -> bool {
        self.attribute(range, qualifier).is_some()
    }
}

/// The scope of a namespace by its name, or of a class by its place.
fn inner_scope(outer: u64, name: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    (outer, name).hash(&mut hasher);
    hasher.finish()
}

fn local_head(tokens: Range<usize>, specifiers: usize) -> Declaration {
    Declaration {
        scope: inner_scope(GLOBAL_SCOPE, tokens.start),
        tokens,
        specifiers,
        is_member: false,
    }
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    outline: Outline,
    /// How many calls of [`Self::expressions`] are running.
    depth: usize,
    too_deep: Option<usize>,
}

impl Parser<'_> {
    /// Reads the declarations of a namespace or a class. Its functions are of this `kind`.
    fn scope(&mut self, range: Range<usize>, kind: Kind, scope: u64) {
        let mut at = range.start;
        while at < range.end {
            let is_access = matches!(self.tokens.text(at), "public" | "protected" | "private");
            at = if is_access {
                at + 2
            } else {
                self.declaration(at..range.end, kind, scope)
            };
        }
    }

    fn class(&mut self, brace: usize) {
        let members = brace + 1..self.tokens.partner(brace);
        self.scope(members, Kind::Member, inner_scope(GLOBAL_SCOPE, brace));
    }

    /// Reads the first declaration of the range, and returns where the next starts.
    fn declaration(&mut self, range: Range<usize>, kind: Kind, scope: u64) -> usize {
        let tokens = self.tokens;
        let specifiers = self.skip_prefixes(range.clone());
        let head = |end| Declaration {
            tokens: range.start..end,
            specifiers,
            scope,
            is_member: kind == Kind::Member,
        };
        // The first `namespace`, `enum`, `class`, `struct` or `union`, which tells what a brace
        // opens.
        let (mut key, mut next) = ("", specifiers);
        while next < range.end {
            let (at, inside) = (next, next + 1..tokens.partner(next));
            next = tokens.skip(at);
            match tokens.text(at) {
                word @ ("namespace" | "enum" | "struct" | "class" | "union") if key.is_empty() => {
                    key = word;
                }
                "<" if templates::opens_arguments(tokens, at) => {
                    next = templates::after_balanced(tokens, at..range.end).unwrap_or(next);
                }
                "requires" => next = templates::after_constraint(tokens, next..range.end),
                "operator" => next = declarators::after_operator(tokens, at),
                ";" | "=" => {
                    let end = tokens.find(at..range.end, ";").unwrap_or(range.end);
                    self.expressions(at..end);
                    self.note_declaration(head(end), at);
                    return end + 1;
                }
                "{" if key == "namespace" || tokens.previous(at).starts_with('"') => {
                    let names = (specifiers..at).filter(|&at| tokens.is_word(at));
                    let names = names.map(|at| tokens.text(at));
                    let names = names.filter(|name| !["inline", "namespace"].contains(name));
                    self.scope(inside, kind, names.fold(scope, inner_scope));
                    return next;
                }
                "{" => {
                    let parameters = self.parameters_before(specifiers..at);
                    if let Some(open) = parameters.filter(|_| templates::may_be_body(tokens, at)) {
                        let is_kernel = self.outline.has(&(range.start..at), Qualifier::Global);
                        self.function(Function {
                            kind: if is_kernel { Kind::Kernel } else { kind },
                            head: head(at),
                            parameters: is_kernel.then_some(open),
                            body: inside,
                        });
                        return next;
                    }
                    match std::mem::take(&mut key) {
                        "" | "enum" => self.expressions(inside),
                        _ => self.class(at),
                    }
                }
                "(" => self.expressions(inside),
                _ => {}
            }
        }
        range.end
    }

    /// `declarator_end` is the `=` or `;`.
    fn note_declaration(&mut self, declaration: Declaration, declarator_end: usize) {
        let tokens = self.tokens;
        let parts = || tokens.outermost(declaration.specifiers..declarator_end);
        // Attributes inside the body of a class belong to its members, so only the outermost ones
        // count.
        let is_marked = self.outline.first_attribute(&declaration.tokens).is_some();
        let has = |qualifier| {
            let mut lists = parts().filter(|&at| is_gnu_attribute(tokens, at));
            is_marked && lists.any(|at| self.outline.has(&(at..tokens.skip(at + 1)), qualifier))
        };
        let has_word = |word| parts().any(|at| tokens.text(at) == word);
        if !is_marked && tokens.origin(declarator_end) == Origin::System || has(Qualifier::Shared) {
            return;
        }
        if has(Qualifier::Global) {
            return self.outline.kernel_prototypes.push(declaration);
        }
        let is_data = has(Qualifier::Constant) || has(Qualifier::Managed);
        // A class only declares its other static members.
        let is_definition = !declaration.is_member || has_word("inline") || has_word("constexpr");
        let may_be_variable = is_definition && (is_data || has(Qualifier::Device));
        let declarator = Declaration {
            tokens: declaration.tokens.start..declarator_end,
            ..declaration
        };
        match declarators::function(tokens, &declarator) {
            Some((_, open)) if !is_data && !declarators::holds_a_value(tokens, open) => {
                let is_function = declaration.is_member
                    || has(Qualifier::Host)
                    || declarators::holds_parameters(tokens, open);
                if may_be_variable && !is_function {
                    self.outline.undecided.push(declaration.clone());
                }
                self.outline.prototypes.push(declaration);
            }
            _ if may_be_variable => self.outline.variables.push(declaration),
            _ => {}
        }
    }

    fn skip_prefixes(&self, range: Range<usize>) -> usize {
        let tokens = self.tokens;
        let mut at = range.start;
        while at < range.end {
            at = match (tokens.text(at), tokens.text(at + 1)) {
                ("template", "<") => templates::after_arguments(tokens, at + 1..range.end),
                ("requires", _) => templates::after_constraint(tokens, at + 1..range.end),
                ("extern", language) if language.starts_with('"') => at + 2,
                ("alignas", "(") => tokens.skip(at + 1),
                ("__extension__", _) => at + 1,
                ("[", "[") => tokens.skip(at),
                _ => break,
            };
        }
        at
    }

    /// If a function's body follows this head, returns the last parentheses in the head, or the
    /// braces of a constructor's last initialiser.
    fn parameters_before(&self, head: Range<usize>) -> Option<usize> {
        let tokens = self.tokens;
        let mut ends = tokens
            .outermost(head.clone())
            .filter(|&at| matches!(tokens.text(at), "->" | "requires"))
            .chain([head.end]);
        ends.find_map(|mut end| {
            while end > head.start {
                let at = tokens.partner(end - 1);
                end = match tokens.text(at) {
                    "(" if opens_parameters(tokens, at) => return Some(at),
                    "{" => return Some(at),
                    "(" => at.saturating_sub(1),
                    "[" if is_standard_attribute(tokens, at) => at,
                    text if text == "..." || TRAILERS.contains(&text) => at,
                    _ => break,
                };
            }
            None
        })
    }

    fn function(&mut self, function: Function) {
        let body = function.body.clone();
        self.outline.functions.push(function);
        self.expressions(body);
    }

    /// Looks through statements or expressions for the functions in them.
    fn expressions(&mut self, range: Range<usize>) {
        if self.depth > MOST_NESTING {
            self.too_deep = self.too_deep.or(Some(range.start));
            return;
        }
        self.depth += 1;
        let tokens = self.tokens;
        let mut at = range.start;
        while at < range.end {
            let inner = match tokens.text(at) {
                "[" => self.lambda(at..range.end),
                "(" => self.statement_expression(at),
                "struct" | "class" | "union" => {
                    if let Some(brace) = self.class_body(at..range.end) {
                        self.class(brace);
                        at = tokens.partner(brace);
                    }
                    None
                }
                _ => None,
            };
            if let Some(function) = inner {
                self.expressions(at + 1..function.head.tokens.end);
                at = function.body.end;
                self.function(function);
            }
            at += 1;
        }
        self.depth -= 1;
    }

    fn statement_expression(&self, at: usize) -> Option<Function> {
        let tokens = self.tokens;
        let body = at + 2..tokens.partner(at + 1);
        let is_one = tokens.text(at + 1) == "{" && tokens.find(body.clone(), ";").is_some();
        is_one.then(|| Function {
            kind: Kind::StatementExpression,
            head: local_head(at..at + 1, at),
            parameters: None,
            body,
        })
    }

    fn class_body(&self, range: Range<usize>) -> Option<usize> {
        let tokens = self.tokens;
        let (mut names, mut has_bases) = (0, false);
        for at in tokens.outermost(range.start + 1..range.end) {
            match tokens.text(at) {
                "{" => return (names < 2).then_some(at),
                ";" | ")" | "=" => break,
                _ if has_bases => {}
                ":" => has_bases = true,
                "final" | "alignas" | "__attribute__" | "[" => {}
                "(" if !opens_parameters(tokens, at) => {}
                _ if tokens.is_word(at) => names += 1,
                _ => break,
            }
        }
        None
    }

    fn lambda(&self, range: Range<usize>) -> Option<Function> {
        let (tokens, start) = (self.tokens, range.start);
        let previous = tokens.previous(start);
        let is_subscript = (previous == "]" || tokens.is_word(start.wrapping_sub(1)))
            && !matches!(previous, "return" | "else" | "do" | "throw");
        if is_subscript || is_standard_attribute(tokens, start) {
            return None;
        }
        let mut specifiers = tokens.skip(start);
        while is_gnu_attribute(tokens, specifiers) {
            specifiers = tokens.skip(specifiers + 1);
        }
        if tokens.text(specifiers) == "<" {
            specifiers = templates::after_arguments(tokens, specifiers..range.end);
            if tokens.text(specifiers) == "requires" {
                let mut rest = tokens.outermost(specifiers + 2..range.end);
                let follows_operand = |at| !matches!(tokens.previous(at), "&&" | "||");
                specifiers = rest.find(|&at| tokens.text(at) == "(" && follows_operand(at))?;
            }
            while is_gnu_attribute(tokens, specifiers) {
                specifiers = tokens.skip(specifiers + 1);
            }
        }
        let parameters = (tokens.text(specifiers) == "(").then_some(specifiers);
        let mut at = parameters.map_or(specifiers, |at| tokens.skip(at));
        let brace = loop {
            at = match tokens.text(at) {
                "{" => break at,
                "requires" if parameters.is_some() => {
                    templates::after_constraint(tokens, at + 1..range.end)
                }
                "->" if parameters.is_some() => {
                    let ends_type = |&at: &usize| match tokens.text(at) {
                        "{" => !matches!(tokens.text(tokens.skip(at)), ">" | "{"),
                        text => matches!(text, ";" | ")" | "requires"),
                    };
                    tokens.outermost(at..range.end).find(ends_type)?
                }
                "__attribute__" | "consteval" | "constexpr" | "mutable" | "noexcept" | "static" => {
                    at + 1
                }
                "(" if !opens_parameters(tokens, at) => tokens.skip(at),
                "[" if is_standard_attribute(tokens, at) => tokens.skip(at),
                _ => return None,
            };
        };
        let body = brace + 1..tokens.partner(brace);
        // `new T *[n]{...}` looks like a lambda, but its braces contain no statement.
        let may_be_array = matches!(previous, ">" | "*" | "&" | "&&" | ")");
        let is_lambda = !may_be_array || body.clone().any(|at| tokens.text(at) == ";");
        is_lambda.then_some(Function {
            kind: Kind::Lambda,
            head: local_head(start..brace, specifiers),
            parameters,
            body,
        })
    }
}
