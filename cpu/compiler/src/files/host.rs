//! Rewrites a preprocessed file for the host. Each kernel becomes a stub that launches it, and
//! device code is removed.

use crate::attributes::Qualifier;
use crate::outline::{Declaration, Function, Kind, Outline, Side};
use crate::overloads::Overloads;
use crate::tokens::{Edits, Origin, Tokens};
use crate::translate::Lowering;
use crate::{Failure, Options, declarators};

/// A stub finds its own address from a return address, so it must not be inlined or merged.
const CLANG_STUB: &str = "__attribute__((noinline, optnone))";
const GCC_STUB: &str = "__attribute__((noipa))";

pub struct HostCode {
    /// The texts to try in turn. If there are two, the first leaves out the device functions that
    /// host code might call by mistake. It fails if code that must stay needs them.
    pub texts: Vec<Vec<u8>>,
    pub managed: Vec<Managed>,
}

pub struct Managed {
    pub name: String,
    /// The label of the pointer through which host code reaches the variable.
    pub pointer: String,
}

/// `id` keeps the names that this adds distinct from those of other files.
pub fn rewrite(text: &[u8], is_clang: bool, id: &str) -> Result<HostCode, Failure> {
    let tokens = &Tokens::new(text)?;
    let outline = Outline::of(tokens)?;
    let options = Options {
        has_host_code: true,
        ..Options::default()
    };
    let mut edits = Lowering::new(tokens, &outline, &options, Side::Host, is_clang)?.edits;
    let mut rewritten_until = 0;
    for function in &outline.functions {
        let body = if function.body.start < rewritten_until {
            continue;
        } else if function.kind == Kind::Kernel {
            let attribute = if is_clang { CLANG_STUB } else { GCC_STUB };
            edits.before(function.head.specifiers, attribute);
            launch_stub(tokens, function, &mut edits)
        } else if is_only_for_the_device(tokens, &outline, function) {
            "::__amdhip::called_on_the_host(__func__);".to_owned()
        } else {
            continue;
        };
        edits.erase(function.body.clone());
        edits.before(function.body.end, body);
        rewritten_until = function.body.end;
    }
    let mut managed = Vec::new();
    for variable in &outline.variables {
        if outline.has(&variable.tokens, Qualifier::Managed) {
            reach_through_pointers(tokens, variable, id, &mut edits, &mut managed)?;
        }
    }
    let overloads = Overloads::of(tokens, &outline);
    edits.hide(overloads.twins(Side::Device));
    let (mut texts, rivals) = (vec![tokens.apply(&edits)], overloads.rivals_of_the_host());
    if !rivals.is_empty() {
        edits.hide(rivals);
        texts.insert(0, tokens.apply(&edits));
    }
    Ok(HostCode { texts, managed })
}

/// The body that launches the kernel with its own arguments; see `include/amdhip/host/launch.h`.
fn launch_stub(tokens: &Tokens, kernel: &Function, edits: &mut Edits) -> String {
    let mut arguments = String::new();
    for parameter in declarators::name_parameters(tokens, kernel, edits) {
        let (name, expansion) = (&parameter.name, parameter.ellipsis());
        arguments += &format!(
            ", ::__amdhip::Passed<decltype({name})>{{(void *)__builtin_addressof({name})}}{expansion}"
        );
    }
    format!("::__amdhip::launch(::__amdhip::calling_function(){arguments});")
}

/// Whether the body can be removed for the host. It may use things that only a code object has.
fn is_only_for_the_device(tokens: &Tokens, outline: &Outline, function: &Function) -> bool {
    let head = &function.head.tokens;
    let is_needed = |at| ["auto", "consteval", "constexpr", "decltype"].contains(&tokens.text(at));
    // Other members are compiled only if the host calls them.
    let is_virtual = |at| ["final", "override", "virtual"].contains(&tokens.text(at));
    (function.kind == Kind::Free || tokens.outermost(head.clone()).any(is_virtual))
        && tokens.origin(function.body.start) != Origin::Builtin
        && outline.has(head, Qualifier::Device)
        && !outline.has(head, Qualifier::Host)
        // The host's copy of a device variable may have an empty constructor.
        && !function.body.is_empty()
        && !tokens.outermost(head.clone()).any(is_needed)
}

/// The runtime decides where a managed variable lives, so on the host its name becomes a reference
/// that the runtime sets. The original variable holds the initial value.
fn reach_through_pointers(
    tokens: &Tokens,
    variable: &Declaration,
    id: &str,
    edits: &mut Edits,
    managed: &mut Vec<Managed>,
) -> Result<(), Failure> {
    let declaration = variable.specifiers..variable.tokens.end;
    let declarators = declarators::variables(tokens, declaration.clone());
    if tokens.text(variable.tokens.start) == "template"
        || tokens.find(declaration.clone(), "extern").is_some()
        || declarators.iter().any(|declarator| !declarator.is_named)
    {
        let place = tokens.location(declaration.start);
        let limit = "on the CPU a __managed__ variable cannot be extern or a template";
        return Err(format!("{place}: {limit}").into());
    }
    for declarator in declarators {
        let name = tokens.text(declarator.place).to_owned();
        let pointer = format!("__amdhip_managed_{id}_{}", managed.len());
        let first = format!("{pointer}_first");
        edits.replace(declarator.place, &first);
        let reference = format!(
            "__attribute__((used)) static void *{pointer} asm(\"{pointer}\") = (void *)&{first}; \
             extern decltype({first}) &{name} asm(\"{pointer}\");"
        );
        edits.after(declaration.end, reference);
        managed.push(Managed { name, pointer });
    }
    Ok(())
}
