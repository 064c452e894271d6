//! Rewrites a preprocessed source twice: to learn its call graph, and to run it.

use std::fmt::Write;

use super::files::{lambdas, launches};
use super::outline::{Declaration, Function, Kind, Outline, Qualifier, is_gnu_attribute};
use super::plan::{BODY, Plan};
use super::statements::{self, descendants};
use super::tokens::{Edits, Origin, Tokens};
use super::{Failure, Options, ext_vectors, own_types, positions, qualifiers};

/// The call that lets the other threads of a block run now and then; see `include/amdhip/thread.h`.
const POLL: &str = "::__amdhip::poll();";

/// The edits that turn HIP into C++.
pub fn lowering(
    tokens: &Tokens,
    outline: &Outline,
    options: &Options,
    is_clang: bool,
) -> Result<Edits, Failure> {
    let mut edits = Edits::default();
    qualifiers::lower(tokens, outline, options, &mut edits);
    if options.has_host_code {
        qualifiers::mark_variables(tokens, outline, is_clang, &mut edits);
        launches::rewrite(tokens, &mut edits);
        if is_clang {
            lambdas::number_by_source(tokens, outline, &mut edits);
        }
    }
    if options.has_own_types {
        own_types::rename_builtins(tokens, &mut edits);
    }
    if !is_clang {
        ext_vectors::lower(tokens, &mut edits)?;
    }
    Ok(edits)
}

pub struct Translator<'a> {
    tokens: &'a Tokens<'a>,
    outline: Outline,
    is_clang: bool,
    is_checked: bool,
    /// What both rewrites start from.
    lowering: Edits,
}

impl<'a> Translator<'a> {
    pub fn new(tokens: &'a Tokens<'a>, options: &Options, is_clang: bool) -> Result<Self, Failure> {
        let outline = Outline::of(tokens);
        let lowering = lowering(tokens, &outline, options, is_clang)?;
        Ok(Self {
            tokens,
            outline,
            is_clang,
            is_checked: options.check,
            lowering,
        })
    }

    /// Makes each body refer to a symbol with its own number, which ties machine code to the
    /// outline.
    pub fn for_call_graph(&self) -> Vec<u8> {
        let (mut edits, mut symbols) = (Edits::default(), String::new());
        for (index, function) in self.outline.functions.iter().enumerate() {
            let _ = write!(symbols, "extern char {BODY}{index};");
            let mut prologue = format!(
                "const char *__amdhip_in_{index} __attribute__((unused)) = &::{BODY}{index};"
            );
            if function.kind == Kind::Kernel {
                prologue += &self.kernel_struct(function, "__amdhip_has_body = 0 };");
                prologue += KERNEL_STRUCT_END;
            }
            edits.before(function.body.start, prologue);
        }
        edits.add_inner(&self.lowering);
        [symbols.as_bytes(), b"\n", &self.tokens.apply(&edits)].concat()
    }

    /// Whether the function has any kind of loop. Built-in functions never wait in one.
    pub fn may_loop(&self, function: usize) -> bool {
        let mut body = self.outline.functions[function].body.clone();
        self.tokens.origin(body.start) != Origin::Builtin
            && body.any(|at| matches!(self.tokens.text(at), "for" | "while" | "goto"))
    }

    pub fn for_running(&self, plan: &Plan) -> Result<Vec<u8>, Failure> {
        let mut edits = Edits::default();
        for (index, function) in self.outline.functions.iter().enumerate() {
            let attributes = self.attributes(plan, index);
            if function.kind == Kind::Kernel {
                let schedule = plan.schedules.get(&index).map_or(0, |&it| it as u32);
                self.open_kernel(function, schedule, &attributes, &mut edits);
            } else if !attributes.is_empty() {
                self.add_attributes(function, &attributes, &mut edits);
            }
            if plan.recording.contains(&index) {
                positions::record(self.tokens, function, &mut edits)?;
            }
            if plan.polling.contains(&index) {
                self.add_polls(function, &mut edits);
            }
        }
        edits.add_inner(&self.lowering);
        Ok(self.tokens.apply(&edits))
    }

    fn attributes(&self, plan: &Plan, index: usize) -> String {
        let mut attributes = String::new();
        if plan.recording.contains(&index) {
            // Within one statement, calls are ordered by their addresses, so the optimiser must not
            // move or copy any.
            attributes += if self.is_clang {
                "__attribute__((optnone, noinline))"
            } else {
                "__attribute__((optimize(\"O0\"), noipa))"
            };
        }
        let origin = self.tokens.origin(self.outline.functions[index].body.start);
        let is_compiled = plan.used.contains(&index) || origin == Origin::Builtin;
        let instrumented = &plan.syncing_at_volatile;
        if !self.is_checked
            && is_compiled
            && !instrumented.is_empty()
            && !instrumented.contains(&index)
        {
            attributes += "__attribute__((no_sanitize(\"thread\")))";
        }
        attributes
    }

    fn add_attributes(&self, function: &Function, attributes: &str, edits: &mut Edits) {
        let (tokens, head) = (self.tokens, &function.head);
        match (function.kind, function.parameters) {
            (Kind::StatementExpression, _) => {}
            (Kind::Lambda, None) => edits.before(head.specifiers, format!("() {attributes}")),
            (Kind::Lambda, Some(open)) if self.is_clang => {
                edits.after(tokens.partner(open), attributes);
            }
            (Kind::Lambda, Some(open)) => {
                let mut rest = tokens.outermost(open..head.tokens.end);
                let place = rest.find(|&at| matches!(tokens.text(at), "->" | "requires"));
                edits.before(place.unwrap_or(head.tokens.end), attributes);
            }
            _ => edits.before(head.specifiers, attributes),
        }
    }

    fn add_polls(&self, function: &Function, edits: &mut Edits) {
        edits.before(function.body.start, POLL);
        let body = statements::parse(self.tokens, function.body.clone());
        // With this prefix the body is still one statement, and a later `else` cannot attach to the
        // wrong `if`.
        let prefix = format!("if ({} false) {{}} else", POLL.replace(';', ","));
        for statement in descendants(&body) {
            if statement.is_loop() {
                edits.before(statement.children[0].first, &prefix);
            } else if self.tokens.text(statement.first) == "goto" {
                edits.before(statement.first, &prefix);
            }
        }
    }

    /// Moves the body into a function of a local struct, from which `entry.h` makes the entry
    /// point. That works for every kernel, even one that C++ has no way to name.
    fn open_kernel(&self, kernel: &Function, schedule: u32, attributes: &str, edits: &mut Edits) {
        let tokens = self.tokens;
        let open = kernel.parameters.expect("a kernel has parameters");
        let parameters = open..tokens.skip(open);
        // The outer function's parameters are unused, and one such as `half half` would hide its
        // own type.
        for at in tokens.outermost(open + 1..parameters.end) {
            let is_name = tokens.is_word(at)
                && matches!(tokens.text(at + 1), "," | ")" | "=" | "[")
                && !matches!(
                    tokens.previous(at),
                    "(" | "," | "<" | "::" | "const" | "volatile"
                );
            let hides = |type_: usize| {
                tokens.text(type_) == tokens.text(at)
                    && matches!(
                        tokens.previous(type_),
                        "(" | "," | "<" | "const" | "volatile"
                    )
            };
            if is_name && !is_keyword_of_types(tokens.text(at)) && (open..at).any(hides) {
                edits.replace(at, format!("__amdhip_parameter_{at}"));
            }
        }

        let mut prologue = String::new();
        for name in ["__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"] {
            let uses = kernel.body.clone().filter(|&at| tokens.text(at) == name);
            let uses: Vec<_> = uses.filter(|&at| self.is_directly_in(kernel, at)).collect();
            if !uses.is_empty() {
                let _ = write!(prologue, "static const auto &__amdhip{name} = {name};");
            }
            for at in uses {
                edits.replace(at, format!("__amdhip{name}"));
            }
        }
        let members = format!(
            "__amdhip_has_body = 1, __amdhip_schedule = {schedule} }}; \
             {attributes} static void __amdhip_run{} {{",
            tokens.spell(parameters)
        );
        edits.after(
            kernel.body.start - 1,
            prologue + &self.kernel_struct(kernel, &members),
        );
        edits.after(kernel.body.end, format!("{KERNEL_STRUCT_END} }}"));
    }

    fn is_directly_in(&self, function: &Function, token: usize) -> bool {
        let mut around = self.outline.functions.iter().rev();
        let is_around =
            |it: &&Function| it.kind != Kind::StatementExpression && it.body.contains(&token);
        around
            .find(is_around)
            .is_some_and(|it| it.body == function.body)
    }

    /// The start of the struct. `members` is appended to its `enum`.
    fn kernel_struct(&self, kernel: &Function, members: &str) -> String {
        let bounds = self.launch_bounds(kernel).unwrap_or_else(|| "(0)".into());
        format!(
            "struct __amdhip_kernel {{ enum : unsigned {{ \
             __amdhip_bound = ::__amdhip::launch_bound{bounds}, {members}"
        )
    }

    /// The arguments of `__launch_bounds__`, on the definition or on an earlier declaration.
    fn launch_bounds(&self, kernel: &Function) -> Option<String> {
        let of = |head: &Declaration| {
            self.outline
                .attribute(&head.tokens, Qualifier::LaunchBounds)
        };
        let declared = || {
            let prototypes = self.outline.kernel_prototypes.iter();
            let mut bounded = prototypes.filter(|it| of(it).is_some());
            of(bounded.find(|it| self.signature(it) == self.signature(&kernel.head))?)
        };
        let bounds = &of(&kernel.head).or_else(declared)?.tokens;
        Some(self.tokens.spell(bounds.start + 1..bounds.end))
    }

    /// The tokens that all declarations of a kernel have in common, whatever they call its
    /// parameters.
    fn signature(&self, head: &Declaration) -> Vec<&str> {
        let tokens = self.tokens;
        let (mut parts, mut at) = (Vec::new(), head.specifiers);
        while at < head.tokens.end {
            let is_parameter_name = tokens.is_word(at)
                && matches!(tokens.text(at + 1), "," | ")")
                && !matches!(tokens.previous(at), "(" | "," | "const")
                && !is_keyword_of_types(tokens.text(at));
            if is_gnu_attribute(tokens, at) {
                at = tokens.partner(at + 1);
            } else if !is_parameter_name && !matches!(tokens.text(at), "static" | "extern") {
                parts.push(tokens.text(at));
            }
            at += 1;
        }
        parts
    }
}

const KERNEL_STRUCT_END: &str = "}; void (*__amdhip_describer)(::__amdhip::Kernel &) \
    __attribute__((unused)) = ::__amdhip::describe<__amdhip_kernel>;";

/// Whether the word can end a type of several words, as in `unsigned int`.
fn is_keyword_of_types(word: &str) -> bool {
    let words = [
        "char", "const", "double", "int", "long", "short", "unsigned",
    ];
    words.contains(&word)
}
