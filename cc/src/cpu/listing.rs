//! The lines of C++ that follow a source. `include/amdhip/entry.h` has what they use.

use super::MAX_SHARED_BYTES;
use super::survey::{Kernel, Survey, name_expression_symbol};

/// Instantiates what the expressions name, and leaves a relocation that tells its symbol.
pub fn name_expressions(expressions: &[String]) -> String {
    let line = |(index, expression)| {
        let name = name_expression_symbol(index);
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

pub fn kernels(survey: &Survey, kernels: &[&Kernel]) -> String {
    let line = |(index, kernel): (usize, &&Kernel)| {
        let Kernel {
            symbol,
            address,
            mark,
            shared_bytes,
            ..
        } = kernel;
        let schedule = kernel.schedule as u32;
        format!(
            "static ::__amdhip::ListedKernel<({address}), {schedule}> \
             __amdhip_kernel_{index}(\"{symbol}\", {mark}, {shared_bytes});\n"
        )
    };
    let lines: String = kernels.iter().enumerate().map(line).collect();
    format!(
        "#line 1 \"list of kernels\"\n{lines}{}",
        dynamic_shared(&survey.extern_shared)
    )
}

pub fn globals(survey: &Survey) -> String {
    let mut lines = String::new();
    for (index, global) in survey.globals.iter().enumerate() {
        let (symbol, size) = (&global.symbol, global.size);
        let weak = if global.is_weak {
            "__attribute__((weak))"
        } else {
            ""
        };
        let address = survey.named_address(symbol).unwrap_or_else(|| {
            lines += &format!("{weak} extern char __amdhip_address_{index}[] asm(\"{symbol}\");\n");
            format!("__amdhip_address_{index}")
        });
        lines += &format!(
            "static ::__amdhip::ListedGlobal \
             __amdhip_global_{index}(\"{symbol}\", {address}, {size});\n"
        );
    }
    lines
}

/// Makes every `extern __shared__` array, whatever its type, a name for one buffer.
fn dynamic_shared(symbols: &[String]) -> String {
    if symbols.is_empty() {
        return String::new();
    }
    let label =
        |symbol| format!(".weak {symbol}; .hidden {symbol}; .type {symbol}, %object; {symbol}:");
    let labels: String = symbols.iter().map(label).collect();
    format!(
        "asm(R\"(.pushsection .tbss.dynamic_shared, \"awT\", %nobits; .balign 256; \
         {labels} .zero {MAX_SHARED_BYTES}; .popsection)\");\n"
    )
}
