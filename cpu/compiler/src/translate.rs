//! Rewrites a preprocessed source twice: to learn its call graph, and to run it.

use std::fmt::Write;

use super::files::{lambdas, launches};
use super::kernels::Kernel;
use super::outline::{Function, Kind, Outline, Side};
use super::overloads::Overloads;
use super::plan::{BODY, Facts, Plan};
use super::statements::{self, descendants};
use super::tokens::{Edits, Origin, Tokens};
use super::unsupported::Markers;
use super::{
    Failure, Options, assertions, declarators, ext_vectors, lockstep, own_types, positions,
    qualifiers,
};

/// The call that lets the other threads of a block run now and then; see `include/amdhip/thread.h`.
const POLL: &str = "::__amdhip::poll();";

/// What every rewrite of a source starts from.
pub struct Lowering {
    /// The edits that turn HIP into C++.
    pub edits: Edits,
    pub unsupported: Markers,
}

impl Lowering {
    /// `pass` is the side that the source is compiled for.
    pub fn new(
        tokens: &Tokens,
        outline: &Outline,
        options: &Options,
        pass: Side,
        is_clang: bool,
    ) -> Result<Self, Failure> {
        let mut edits = Edits::default();
        qualifiers::lower(tokens, outline, options, pass, &mut edits);
        assertions::defer(tokens, outline, &mut edits);
        if options.has_host_code {
            qualifiers::keep_variables(tokens, outline, pass, is_clang, &mut edits);
            launches::rewrite(tokens, outline, &mut edits);
            if is_clang {
                lambdas::number_by_source(tokens, outline, &mut edits);
            }
        }
        if options.has_own_types {
            own_types::rename_builtins(tokens, &mut edits);
        }
        if is_clang {
            qualifiers::remove_restrict(tokens, &mut edits);
        } else {
            ext_vectors::lower(tokens, &mut edits)?;
        }
        let unsupported = Markers::place(tokens, outline, pass, &mut edits);
        Ok(Self { edits, unsupported })
    }
}

pub struct Translator<'a> {
    tokens: &'a Tokens<'a>,
    outline: &'a Outline,
    overloads: Overloads<'a>,
    options: &'a Options,
    is_clang: bool,
    pub lowering: Lowering,
}

impl Facts for Translator<'_> {
    /// Built-in functions never wait in a loop.
    fn may_loop(&self, function: usize) -> bool {
        let mut body = self.outline.functions[function].body.clone();
        self.tokens.origin(body.start) != Origin::Builtin
            && body.any(|at| matches!(self.tokens.text(at), "for" | "while" | "goto"))
    }

    fn is_for_the_host(&self, function: usize) -> bool {
        let Function { kind, head, .. } = &self.outline.functions[function];
        matches!(kind, Kind::Free | Kind::Member)
            && self.outline.side(self.tokens, head) == Side::Host
            && !self.overloads.is_declared_for_the_device(head)
    }
}

impl<'a> Translator<'a> {
    pub fn new(
        tokens: &'a Tokens<'a>,
        outline: &'a Outline,
        options: &'a Options,
        is_clang: bool,
    ) -> Result<Self, Failure> {
        let mut lowering = Lowering::new(tokens, outline, options, Side::Device, is_clang)?;
        let overloads = Overloads::of(tokens, outline);
        lowering.edits.hide(overloads.twins(Side::Host));
        Ok(Self {
            tokens,
            outline,
            overloads,
            options,
            is_clang,
            lowering,
        })
    }

    /// Hides the host functions that kernels call in place of a device function of the same name.
    /// If there were any, returns a message about one.
    pub fn hide_host_overloads(&mut self, plan: &Plan) -> Option<String> {
        let mut message = None;
        for &index in &plan.called_host_functions {
            let head = &self.outline.functions[index].head;
            if let Some(declarations) = self.overloads.in_the_way(head) {
                self.lowering.edits.hide(declarations);
                let (name, open) = declarators::function(self.tokens, head)?;
                let place = self.tokens.location(open);
                message = Some(format!(
                    "{place}: device code would call this overload of '{name}', which is not \
                     __device__; rename it"
                ));
            }
        }
        message
    }

    fn kernel(&self, function: &'a Function) -> Kernel<'a> {
        Kernel {
            tokens: self.tokens,
            outline: self.outline,
            function,
        }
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
                prologue += &self.kernel(function).empty_struct();
            }
            edits.before(function.body.start, prologue);
        }
        if self.options.has_host_code {
            qualifiers::flag_variables(self.tokens, self.outline, &mut edits);
        }
        if self.options.check {
            qualifiers::flag_constants(self.outline, &mut edits);
        }
        edits.add_inner(&self.lowering.edits);
        [symbols.as_bytes(), b"\n", &self.tokens.apply(&edits)].concat()
    }

    pub fn for_running(&self, plan: &Plan) -> Result<Vec<u8>, Failure> {
        let mut edits = Edits::default();
        for (index, function) in self.outline.functions.iter().enumerate() {
            if plan.left_to_the_host.contains(&index) {
                // The body stays, since it may instantiate kernels.
                let stop = "::__amdhip::called_on_the_device(__func__);";
                edits.before(function.body.start, stop);
                continue;
            }
            let attributes = self.attributes(plan, index);
            if function.kind == Kind::Kernel {
                let schedule = plan.schedules.get(&index).map_or(0, |&it| it as u32);
                (self.kernel(function)).move_body(schedule, &attributes, &mut edits);
            } else if !attributes.is_empty() {
                self.add_attributes(function, &attributes, &mut edits);
            }
            if plan.recording.contains(&index) {
                positions::record(self.tokens, function, &mut edits)?;
            }
            if plan.syncing_at_statements.contains(&index) {
                lockstep::keep(self.tokens, function, &mut edits)?;
            }
            if plan.polling.contains(&index) {
                self.add_polls(function, &mut edits)?;
            }
        }
        edits.add_inner(&self.lowering.edits);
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
        } else if plan.too_large.contains(&index) {
            attributes += "__attribute__((noinline))";
        }
        let origin = self.tokens.origin(self.outline.functions[index].body.start);
        let is_compiled = plan.used.contains(&index) || origin == Origin::Builtin;
        let instrumented = &plan.syncing_at_volatile;
        if !self.options.check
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

    fn add_polls(&self, function: &Function, edits: &mut Edits) -> Result<(), Failure> {
        edits.before(function.body.start, POLL);
        let body = statements::parse(self.tokens, function.body.clone())?;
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
        Ok(())
    }
}
