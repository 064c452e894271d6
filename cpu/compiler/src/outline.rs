//! Finds the function bodies, the variables and HIP's qualifiers among a source's tokens.
//!
//! Brackets and a few keywords are enough for that, so no name needs to be known as a type.

use std::ops::Range;

use super::tokens::Tokens;

/// Words whose parentheses are not a function's parameters.
const SPECIFIERS_WITH_OPERANDS: [&str; 11] = [
    "__attribute__",
    "__attribute",
    "alignas",
    "asm",
    "__asm__",
    "catch",
    "decltype",
    "noexcept",
    "throw",
    "typeof",
    "__typeof__",
];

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

/// The attributes that HIP's keywords stand for; see `include/amdhip/qualifiers.h`.
#[derive(Clone, Copy, PartialEq)]
pub enum Qualifier {
    Global,
    Device,
    Host,
    Constant,
    Managed,
    Shared,
    ForceInline,
    LaunchBounds,
}

pub struct Attribute {
    pub qualifier: Qualifier,
    /// Its name and arguments.
    pub tokens: Range<usize>,
    /// The `__attribute__((...))` that lists it.
    pub list: Range<usize>,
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

/// A declaration at namespace scope, or the head of a function's definition.
#[derive(Clone)]
pub struct Declaration {
    /// From the first token to the `;` or the body.
    pub tokens: Range<usize>,
    /// The first token after any `template <...>`, `extern "C"`, `alignas` and `[[...]]`. For a
    /// lambda, the one after its captures and template parameters.
    pub specifiers: usize,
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
    /// The declarations at namespace scope that are marked `__device__` or the like.
    pub variables: Vec<Declaration>,
    /// The declarations of kernels that are not definitions.
    pub kernel_prototypes: Vec<Declaration>,
    pub attributes: Vec<Attribute>,
}

impl Outline {
    /// If the brackets do not match, this finds nothing, and the compiler reports the error later.
    pub fn of(tokens: &Tokens) -> Self {
        if !tokens.is_balanced() {
            return Self::default();
        }
        let outline = Self {
            attributes: attributes(tokens),
            ..Self::default()
        };
        let mut parser = Parser { tokens, outline };
        parser.scope(0..tokens.len(), Kind::Free);
        parser.outline
    }

    pub fn attribute(&self, range: &Range<usize>, qualifier: Qualifier) -> Option<&Attribute> {
        let first = (self.attributes).partition_point(|it| it.tokens.start < range.start);
        (self.attributes[first..].iter())
            .take_while(|attribute| attribute.tokens.start < range.end)
            .find(|attribute| attribute.qualifier == qualifier)
    }

    pub fn has(&self, range: &Range<usize>, qualifier: Qualifier) -> bool {
        self.attribute(range, qualifier).is_some()
    }
}

fn attributes(tokens: &Tokens) -> Vec<Attribute> {
    let mut found = Vec::new();
    for keyword in (0..tokens.len()).filter(|&at| is_gnu_attribute(tokens, at)) {
        for name in tokens.outermost(keyword + 3..tokens.partner(keyword + 2)) {
            let qualifier = match tokens.text(name).trim_matches('_') {
                "global" => Qualifier::Global,
                "device" => Qualifier::Device,
                "host" => Qualifier::Host,
                "constant" => Qualifier::Constant,
                "managed" => Qualifier::Managed,
                "shared" => Qualifier::Shared,
                "forceinline" => Qualifier::ForceInline,
                "launch_bounds" => Qualifier::LaunchBounds,
                _ => continue,
            };
            let has_arguments = tokens.text(name + 1) == "(";
            found.push(Attribute {
                qualifier,
                tokens: name..tokens.skip(name + usize::from(has_arguments)),
                list: keyword..tokens.skip(keyword + 1),
            });
        }
    }
    found
}

pub fn is_gnu_attribute(tokens: &Tokens, at: usize) -> bool {
    matches!(tokens.text(at), "__attribute__" | "__attribute") && tokens.text(at + 1) == "("
}

pub fn is_standard_attribute(tokens: &Tokens, at: usize) -> bool {
    tokens.text(at) == "[" && tokens.text(at + 1) == "["
}

/// Whether this is a `(` that can hold a function's parameters.
pub fn opens_parameters(tokens: &Tokens, at: usize) -> bool {
    tokens.text(at) == "(" && !SPECIFIERS_WITH_OPERANDS.contains(&tokens.previous(at))
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    outline: Outline,
}

impl Parser<'_> {
    /// Reads the declarations of a namespace or a class. Its functions are of this `kind`.
    fn scope(&mut self, range: Range<usize>, kind: Kind) {
        let mut at = range.start;
        while at < range.end {
            let is_access = matches!(self.tokens.text(at), "public" | "protected" | "private");
            at = if is_access {
                at + 2
            } else {
                self.declaration(at..range.end, kind)
            };
        }
    }

    /// Reads the first declaration of the range, and returns where the next starts.
    fn declaration(&mut self, range: Range<usize>, kind: Kind) -> usize {
        let tokens = self.tokens;
        let specifiers = self.skip_prefixes(range.clone());
        let head = |end| Declaration {
            tokens: range.start..end,
            specifiers,
        };
        // The first `namespace`, `enum`, `class`, `struct` or `union`, which tells what a brace
        // opens.
        let mut key = "";
        for at in tokens.outermost(specifiers..range.end) {
            let inside = at + 1..tokens.partner(at);
            match tokens.text(at) {
                word @ ("namespace" | "enum" | "struct" | "class" | "union") if key.is_empty() => {
                    key = word;
                }
                ";" | "=" if tokens.previous(at) != "operator" => {
                    let end = tokens.find(at..range.end, ";").unwrap_or(range.end);
                    self.expressions(at..end);
                    if kind == Kind::Free {
                        self.note_declaration(head(end), at);
                    }
                    return end + 1;
                }
                "{" if key == "namespace" || tokens.previous(at).starts_with('"') => {
                    self.scope(inside, kind);
                    return tokens.skip(at);
                }
                "{" => {
                    if let Some(parameters) = self.parameters_before(specifiers..at) {
                        let is_kernel = self.outline.has(&(range.start..at), Qualifier::Global);
                        self.function(Function {
                            kind: if is_kernel { Kind::Kernel } else { kind },
                            head: head(at),
                            parameters: is_kernel.then_some(parameters),
                            body: inside,
                        });
                        return tokens.skip(at);
                    }
                    match std::mem::take(&mut key) {
                        "" | "enum" => self.expressions(inside),
                        _ => self.scope(inside, Kind::Member),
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
        let declarator = declaration.specifiers..declarator_end;
        // Attributes inside the body of a class belong to its members, so only the outermost ones
        // count.
        let has = |qualifier| {
            let parts = tokens.outermost(declarator.clone());
            let mut lists = parts.filter(|&at| is_gnu_attribute(tokens, at));
            lists.any(|at| self.outline.has(&(at..tokens.skip(at + 1)), qualifier))
        };
        if has(Qualifier::Global) {
            self.outline.kernel_prototypes.push(declaration);
        } else if has(Qualifier::Device) || has(Qualifier::Constant) || has(Qualifier::Managed) {
            let mut parts = tokens.outermost(declarator.clone());
            let parentheses = parts.find(|&at| opens_parameters(tokens, at));
            // These parentheses hold no parameters, as in `int (*step)(int)` and `int count(5)`.
            let is_no_parameter = |first: char| first.is_ascii_digit() || "*-".contains(first);
            let is_variable =
                parentheses.is_none_or(|at| tokens.text(at + 1).starts_with(is_no_parameter));
            if is_variable && !has(Qualifier::Shared) {
                self.outline.variables.push(declaration);
            }
        }
    }

    fn skip_prefixes(&self, range: Range<usize>) -> usize {
        let tokens = self.tokens;
        let mut at = range.start;
        while at < range.end {
            at = match (tokens.text(at), tokens.text(at + 1)) {
                ("template", "<") => self.skip_angles(at + 1..range.end),
                ("requires", _) => self.skip_constraint(at + 1..range.end),
                ("extern", language) if language.starts_with('"') => at + 2,
                ("alignas", "(") => tokens.skip(at + 1),
                ("__extension__", _) => at + 1,
                ("[", "[") => tokens.skip(at),
                _ => break,
            };
        }
        at
    }

    /// The token after the template parameters or arguments that start the range.
    fn skip_angles(&self, range: Range<usize>) -> usize {
        let tokens = self.tokens;
        let (mut depth, mut likely_end) = (0, None);
        for at in tokens.outermost(range.clone()) {
            match tokens.text(at) {
                "<" if at == range.start || tokens.is_word(at - 1) => depth += 1,
                ">" if depth == 1 => return at + 1,
                ">" => {
                    depth -= 1;
                    likely_end = likely_end.or(tokens.is_word(at + 1).then_some(at + 1));
                }
                // Some `<` was a comparison, as in `template <int n, bool = n < 4>`.
                ";" => break,
                "{" if tokens.previous(at) != ">" && tokens.is_word(tokens.skip(at)) => break,
                _ => {}
            }
        }
        likely_end.unwrap_or(range.start + 1)
    }

    /// The token after the operands of a `requires` clause.
    fn skip_constraint(&self, range: Range<usize>) -> usize {
        let tokens = self.tokens;
        let mut at = range.start;
        loop {
            if tokens.text(at) == "requires" {
                at = tokens.find(at..range.end, "{").unwrap_or(at);
            }
            at = tokens.skip(at + usize::from(tokens.text(at) == "::"));
            if tokens.text(at) == "<" {
                at = self.skip_angles(at..range.end);
            } else if tokens.text(at) == "(" {
                at = tokens.skip(at);
            }
            if !matches!(tokens.text(at), "&&" | "||" | "::") {
                return at;
            }
            at += 1;
        }
    }

    /// If a function's body follows this head, returns the last parentheses in the head, or the
    /// braces of a constructor's last initialiser.
    fn parameters_before(&self, head: Range<usize>) -> Option<usize> {
        let tokens = self.tokens;
        if tokens.previous(head.end) == "requires" {
            return None;
        }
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
        let tokens = self.tokens;
        let mut at = range.start;
        while at < range.end {
            let inner = match tokens.text(at) {
                "[" => self.lambda(at..range.end),
                "(" => self.statement_expression(at),
                "struct" | "class" | "union" => {
                    if let Some(brace) = self.class_body(at..range.end) {
                        self.scope(brace + 1..tokens.partner(brace), Kind::Member);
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
    }

    fn statement_expression(&self, at: usize) -> Option<Function> {
        let tokens = self.tokens;
        let body = at + 2..tokens.partner(at + 1);
        let is_one = tokens.text(at + 1) == "{" && tokens.find(body.clone(), ";").is_some();
        is_one.then(|| Function {
            kind: Kind::StatementExpression,
            head: Declaration {
                tokens: at..at + 1,
                specifiers: at,
            },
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
            specifiers = self.skip_angles(specifiers..range.end);
        }
        let parameters = (tokens.text(specifiers) == "(").then_some(specifiers);
        let mut at = parameters.map_or(specifiers, |at| tokens.skip(at));
        let brace = loop {
            at = match tokens.text(at) {
                "{" => break at,
                "->" | "requires" if parameters.is_some() => {
                    let mut rest = tokens.outermost(at..range.end);
                    let end = rest.find(|&at| matches!(tokens.text(at), "{" | ";" | ")"));
                    end.filter(|&end| tokens.text(end) == "{")?
                }
                "__attribute__" | "mutable" | "constexpr" | "noexcept" => at + 1,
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
            head: Declaration {
                tokens: start..brace,
                specifiers,
            },
            parameters,
            body,
        })
    }
}
