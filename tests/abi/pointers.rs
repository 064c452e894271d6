//! A function's address has the same type in both modes and on every target.

use super::Mode;
use support::bindings::{Api, Bindings};
use support::checkout;
use support::consumer::Consumer;
use support::process::Run;
use support::target::Target;

#[test]
fn are_the_same_in_both_modes() {
    check("pointers-host", Target::Host);
}

#[test]
#[ignore = "downloads a toolchain"]
fn are_the_same_for_msvc() {
    check("pointers-msvc", Target::WindowsMsvc);
}

fn check(name: &str, target: Target) {
    let program = format!(
        "fn main() {{ {{ {} }} {{ {} }} }}",
        coercions(Api::Hip),
        coercions(Api::Hsa)
    );
    for mode in Mode::BOTH {
        Consumer::new(name, &program)
            .features(&mode.features(Api::Hsa))
            .target(target)
            // Takes the shipped bindings, whichever ROCm this machine has.
            .env("DOCS_RS", "1")
            .cargo("check")
            .succeeds();
    }
}

fn coercions(api: Api) -> String {
    let mut code = api.imports();
    for function in Bindings::read(checkout(), api).functions {
        let types = function.parameters.iter().map(|parameter| &parameter.ty);
        let output = &function.output;
        let pointer = quote::quote!(unsafe extern "C" fn(#(#types),*) #output);
        code += &format!("const _: {pointer} = {};\n", function.name);
    }
    code
}
