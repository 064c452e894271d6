//! The declarations that host code gets on the CPU follow the shipped bindings.

use crate::script::Package;
use support::process::{Run, command};
use support::{checkout, read};

#[path = "../../tools/refresh/src/host_header.rs"]
mod generator;

const HEADER: &str = "cpu/compiler/include/amdhip/host/declarations.h";

fn bindings(module: &str) -> String {
    read(checkout().join(format!("src/generated/{module}.rs")))
}

#[test]
fn the_headers_are_what_the_bindings_give() {
    for (module, header) in generator::HEADERS {
        let is_fresh =
            generator::from_bindings(&bindings(module)).unwrap() == read(checkout().join(header));
        assert!(is_fresh, "{header} is stale: run `cargo refresh-bindings`");
    }
}

#[test]
fn each_struct_has_the_layout_that_amds_headers_gave_the_bindings() {
    let bindings = bindings("hip");
    let (_, layouts) = bindings.split_once("\nlayouts! {").unwrap();
    let (layouts, _) = layouts.split_once("\n}").unwrap();
    let header = read(checkout().join(HEADER));
    let mut program = format!("struct dim3 {{ unsigned x, y, z; }};\n#include \"{HEADER}\"\n");
    for layout in layouts.split_terminator('}') {
        let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
        let words: Vec<_> = layout
            .split(is_separator)
            .filter(|it| !it.is_empty())
            .collect();
        let [name, "size", size, "align", align, fields @ ..] = &words[..] else {
            panic!("{layout}");
        };
        // An anonymous union is checked through its offset in the struct that holds it.
        if !header.contains(&format!(" {name} {{")) {
            continue;
        }
        program +=
            &format!("static_assert(sizeof({name}) == {size} && alignof({name}) == {align});\n");
        for [field, offset] in fields.as_chunks().0 {
            let field = field.replace("type_", "type").replace("fn_", "fn");
            program += &format!("static_assert(offsetof({name}, {field}) == {offset});\n");
        }
    }
    assert!(program.lines().count() > 500);
    let package = Package::new(&[("layouts.cpp", &program)]);
    let mut compiler = command("c++");
    compiler
        .args(["-std=c++17", "-fsyntax-only", "-I"])
        .arg(checkout());
    compiler.arg(package.path("layouts.cpp")).succeeds();
}
