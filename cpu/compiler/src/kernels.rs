//! Gives each kernel the local struct from which `include/amdhip/entry.h` makes its entry point.
//! That works for every kernel, even one that C++ has no way to name.

use std::fmt::Write;

use super::attributes::Qualifier;
use super::declarators::{self, Parameter};
use super::outline::{Declaration, Function, Kind, Outline};
use super::tokens::{Edits, Tokens};

const STRUCT_END: &str = "}; void (*__amdhip_describer)(::__amdhip::Kernel &) \
    __attribute__((unused)) = ::__amdhip::describe<__amdhip_kernel>;";

pub struct Kernel<'a> {
    pub tokens: &'a Tokens<'a>,
    pub outline: &'a Outline,
    pub function: &'a Function,
}

impl Kernel<'_> {
    /// A struct without the body, which is all that the call graph needs.
    pub fn empty_struct(&self) -> String {
        format!(
            "{} __amdhip_has_body = 0 }}; {STRUCT_END}",
            self.struct_start()
        )
    }

    /// Moves the body into a function of the struct.
    pub fn move_body(&self, schedule: u32, attributes: &str, edits: &mut Edits) {
        let (tokens, body) = (self.tokens, &self.function.body);
        let parameters = declarators::name_parameters(tokens, self.function, edits);
        self.keep_declared_types(&parameters, edits);
        let list = |spell: fn(&str, &str) -> String| {
            let parameters = parameters.iter().map(|it| spell(&it.name, it.ellipsis()));
            parameters.collect::<Vec<_>>().join(", ")
        };
        let start = format!(
            "{} {} __amdhip_has_body = 1, __amdhip_schedule = {schedule} }}; \
             using __amdhip_signature = void({}); {attributes} static void __amdhip_run({}) {{",
            self.keep_function_names(edits),
            self.struct_start(),
            list(|name, dots| format!("decltype({name}){dots}")),
            list(|name, dots| format!("::__amdhip::Held<decltype({name})>{dots} {name}")),
        );
        edits.after(body.start - 1, start);
        edits.after(body.end, format!("{STRUCT_END} }}"));
    }

    /// `Held` may make a parameter a reference, which `decltype` must not show.
    fn keep_declared_types(&self, parameters: &[Parameter], edits: &mut Edits) {
        let tokens = self.tokens;
        for at in self.function.body.clone() {
            let is_named = |it: &Parameter| it.name == tokens.text(at + 2) && !it.is_reference;
            if tokens.text(at) == "decltype"
                && tokens.partner(at + 1) == at + 3
                && parameters.iter().any(is_named)
            {
                edits.replace(at, " ::__amdhip::Declared<decltype");
                edits.replace(at + 3, ")> ");
            }
        }
    }

    /// Returns declarations that let the moved body still see the kernel's `__func__`.
    fn keep_function_names(&self, edits: &mut Edits) -> String {
        let mut declarations = String::new();
        for name in ["__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"] {
            let uses = self.function.body.clone();
            let uses = uses.filter(|&at| self.tokens.text(at) == name && self.has_directly(at));
            if uses
                .map(|at| edits.replace(at, format!("__amdhip{name}")))
                .count()
                > 0
            {
                let _ = write!(declarations, "static const auto &__amdhip{name} = {name};");
            }
        }
        declarations
    }

    fn has_directly(&self, token: usize) -> bool {
        let functions = &self.outline.functions;
        let earlier = &functions[..functions.partition_point(|it| it.body.start <= token)];
        let is_around =
            |it: &&Function| it.kind != Kind::StatementExpression && it.body.contains(&token);
        (earlier.iter().rev().find(is_around)).is_some_and(|it| it.body == self.function.body)
    }

    /// The struct as far as the first member of its `enum`.
    fn struct_start(&self) -> String {
        let bounds = self.launch_bounds().unwrap_or_else(|| "(0)".into());
        format!(
            "struct __amdhip_kernel {{ enum : unsigned {{ \
             __amdhip_bound = ::__amdhip::launch_bound{bounds},"
        )
    }

    /// The arguments of `__launch_bounds__`, on the definition or on an earlier declaration.
    fn launch_bounds(&self) -> Option<String> {
        let (tokens, head) = (self.tokens, &self.function.head);
        let of = |head: &Declaration| {
            self.outline
                .attribute(&head.tokens, Qualifier::LaunchBounds)
        };
        let declared = || {
            let signature = |head| declarators::signature(tokens, head);
            let prototypes = self.outline.kernel_prototypes.iter();
            let mut bounded = prototypes.filter(|it| it.scope == head.scope && of(it).is_some());
            of(bounded.find(|it| signature(it) == signature(head))?)
        };
        let bounds = &of(head).or_else(declared)?.tokens;
        Some(tokens.spell(bounds.start + 1..bounds.end))
    }
}
