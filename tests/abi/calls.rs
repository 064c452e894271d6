//! Calls of every function, and C libraries with the headers' prototypes to receive them.
//!
//! Each side reports an argument under its own name for the parameter, so two parameters of one
//! type cannot trade places unnoticed.

use std::collections::BTreeMap;
use std::os::unix::fs::symlink;
use std::path::Path;

use syn::ReturnType;

use crate::fields::c_name;
use crate::headers::{Headers, Prototype};
use crate::support::bindings::{Bindings, Function};
use crate::support::target::Target;

/// The loader asks for the version with a real pointer; a made-up one has its top bit set.
const ANSWER_THE_LOADER: &str =
    "if ((intptr_t)runtimeVersion > 0) { *runtimeVersion = HIP_VERSION; return hipSuccess; }";

/// Rust statements that call each function twice, since the first call finds it and takes
/// another path.
pub fn statements(bindings: &Bindings) -> Vec<String> {
    let call = |function: &Function| {
        let name = &function.name;
        let arguments = function.parameters.iter();
        let arguments = arguments.map(|it| format!("sample({:?})", key(name, &it.name)));
        let call = format!("{name}({})", arguments.collect::<Vec<_>>().join(", "));
        let statement = match function.output {
            ReturnType::Default => format!("{call};"),
            ReturnType::Type(..) => format!("bytes(\"result of {name}\", &{call});"),
        };
        format!("for _ in 0..2 {{ {statement} println!(\"calls of {name}\\t1\"); }}")
    };
    bindings.functions.iter().map(call).collect()
}

/// Makes `root` an install whose libraries report what they receive and return.
pub fn install(root: &Path, headers: &Headers, target: Target) {
    // Linking with HSA links with HIP too.
    let mut libraries = BTreeMap::from([(("amdhip64", 7), vec![]), (("hiprtc", 7), vec![])]);
    for (name, prototype) in headers.functions.iter().filter(|(_, it)| !it.is_inline) {
        let library = match &prototype.header {
            header if header.ends_with("hiprtc.h") => ("hiprtc", 7),
            header if header.parent().unwrap().ends_with("hsa") => ("hsa-runtime64", 1),
            _ => ("amdhip64", 7),
        };
        let definitions = libraries.entry(library).or_default();
        definitions.push(definition(name, prototype));
    }
    for ((name, major), definitions) in libraries {
        let source = [crate::REPORT_H, &definitions.concat()].concat();
        let link = root.join(format!("lib/lib{name}.so"));
        let library = link.with_extension(format!("so.{major}"));
        let native = headers.native(&source).target(target);
        symlink(native.shared_library(library), link).unwrap();
    }
    symlink(headers.root.join("include"), root.join("include")).unwrap();
}

fn definition(name: &str, prototype: &Prototype) -> String {
    let Prototype {
        output, parameters, ..
    } = prototype;
    let mut body = String::new();
    if name == "hipRuntimeGetVersion" {
        body += ANSWER_THE_LOADER;
    }
    for (parameter, _) in parameters {
        let key = key(name, parameter);
        body += &format!("report_bytes({key:?}, &{parameter}, sizeof {parameter});");
    }
    body += &format!("NUMBER(\"calls of {name}\", 1);");
    if output.trim() != "void" {
        body += &format!(
            "{output} made_up; make_up(\"result of {name}\", &made_up, sizeof made_up);
            return made_up;"
        );
    }
    let declare = |(name, ty): &(String, String)| format!("__typeof__({ty}) {name}");
    let parameters: Vec<String> = parameters.iter().map(declare).collect();
    format!("{output} {name}({}) {{ {body} }}\n", parameters.join(", "))
}

fn key(function: &str, parameter: &str) -> String {
    format!("argument {} of {function}", c_name(parameter))
}
