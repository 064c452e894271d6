//! The C++ that is appended to a source. It uses `include/amdhip/listing.h` and `entry.h`.

use super::plan::{Kernel, NAME_EXPRESSION, Plan, Variable};
use super::{Architecture, Options, architecture, comments, instrument};

/// Instantiates what each expression names, and leaves a relocation from which its symbol can be
/// read.
pub fn name_expressions(expressions: &[String]) -> String {
    let line = |(index, expression)| {
        let name = format!("{NAME_EXPRESSION}{index}");
        format!(
            "#line {} \"name expressions\"\n\
             __attribute__((used)) static constexpr auto {name} asm(\"{name}\") = \
             ::__amdhip::address_of({expression});\n",
            index + 1
        )
    };
    let lines: String = expressions.iter().enumerate().map(line).collect();
    // The source may end in a comment, or in a backslash.
    format!("\n\n{lines}")
}

/// A constructor that lists the kernels and variables when the code object loads. Its priority
/// distinguishes it from the constructors of host code; see `files/constructors.rs`.
pub fn contents(plan: &Plan, options: &Options) -> String {
    let mut calls = String::new();
    let Architecture {
        name,
        warp_size,
        shared_bytes,
        ..
    } = options.architecture;
    let mut lines = format!(
        "\n# 1 \"list of kernels and variables\"\n\
         __attribute__((weak, visibility(\"default\"))) unsigned __amdhip_lanes = {warp_size};\n"
    );
    let is_as_asked = options.asks_for(options.architecture);
    lines += &architecture::record(if is_as_asked {
        name
    } else {
        "another architecture"
    });
    if let Some(reason) = &options.fallback_reason {
        lines += &architecture::record_fallback(name, reason);
    }
    for symbol in &plan.constants {
        lines += &comments::write(instrument::CONSTANT, symbol);
    }
    for (index, kernel) in plan.kernels.iter().enumerate() {
        let Kernel {
            symbol,
            describer,
            shared_bytes,
        } = kernel;
        lines += &format!(
            "void __amdhip_describe_{index}(::__amdhip::Kernel &) asm(\"{describer}\");\n\
             static ::__amdhip::Kernel __amdhip_kernel_{index};\n"
        );
        calls += &format!(
            "::__amdhip::list(__amdhip_kernel_{index}, __amdhip_describe_{index}, \
             \"{symbol}\", {shared_bytes});\n"
        );
    }
    for (index, variable) in plan.variables.iter().enumerate() {
        let Variable { symbol, size, .. } = variable;
        let weak = if variable.is_weak { "weak" } else { "" };
        let named = plan.lowered.iter().position(|name| name == symbol);
        let address = named.map(|number| format!("{NAME_EXPRESSION}{number}"));
        let address = address.unwrap_or_else(|| {
            let name = format!("__amdhip_address_{index}");
            lines += &format!("__attribute__(({weak})) extern char {name}[] asm(\"{symbol}\");\n");
            name
        });
        lines += &format!("static ::__amdhip::Global __amdhip_global_{index};\n");
        calls += &format!(
            "::__amdhip::list(__amdhip_global_{index}, \"{symbol}\", {address}, {size});\n"
        );
    }
    lines +=
        &format!("__attribute__((constructor(101))) static void __amdhip_list() {{\n{calls}}}\n");
    lines + &dynamic_shared(plan, *shared_bytes)
}

/// Makes every `extern __shared__` array, whatever its type, a name for one buffer.
fn dynamic_shared(plan: &Plan, bytes: usize) -> String {
    if plan.extern_shared.is_empty() {
        return String::new();
    }
    let label =
        |symbol| format!(".weak {symbol}; .hidden {symbol}; .type {symbol}, %object; {symbol}:");
    let labels: String = plan.extern_shared.iter().map(label).collect();
    format!(
        "asm(R\"(.pushsection .tbss.dynamic_shared, \"awT\", %nobits; .balign 4096; \
         .type __amdhip_dynamic_shared, %object; .size __amdhip_dynamic_shared, {bytes}; \
         __amdhip_dynamic_shared: {labels} .zero {bytes}; .popsection)\");\n"
    )
}
