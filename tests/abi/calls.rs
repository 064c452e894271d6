//! Calls of every function, and C libraries with the headers' prototypes to receive them.
//!
//! Each side reports an argument under its own name for the parameter, so two parameters of one
//! type cannot trade places unnoticed.

use std::collections::BTreeMap;
use std::os::unix::fs::symlink;
use std::path::Path;

use syn::ReturnType;

use super::fields::c_name;
use super::headers::{Headers, Prototype};
use support::bindings::{Bindings, Function, Typed, type_name};
use support::native::Native;
use support::target::Target;

/// The loader asks for the version with a real pointer. The tests' pointers have their top bit set.
const ANSWER_THE_LOADER: &str =
    "if ((intptr_t)runtimeVersion > 0) { *runtimeVersion = HIP_VERSION; return hipSuccess; }";

const ONLY_A_VERSION: &str =
    "int hipRuntimeGetVersion(int *version) { *version = 70200000; return 0; }";

/// The extra arguments of a variadic function. All are sizes, and they do not fit in registers.
const VARIADIC: [&str; 7] = ["a", "b", "c", "d", "e", "f", "g"];

/// The one struct with padding that is passed by value. A call need not keep its padding, so it
/// is reported field by field.
const PADDED: (&str, [&str; 2]) = ("amdsmi_link_id_bw_type_t", ["bw_type", "link_name"]);

/// Rust statements that call each function twice, since the first call finds it and takes
/// another path.
pub fn statements(bindings: &Bindings) -> Vec<String> {
    let call = |function: &Function| {
        let name = &function.name;
        let arguments = function.parameters.iter().map(|it| argument(name, it));
        let variadic = VARIADIC.iter().filter(|_| function.is_variadic);
        let variadic = variadic.map(|it| format!("sample::<usize>({:?})", key(name, it)));
        let arguments: Vec<String> = arguments.chain(variadic).collect();
        let call = format!("{name}({})", arguments.join(", "));
        let statement = match function.output {
            ReturnType::Default => format!("{call};"),
            ReturnType::Type(..) => format!("bytes(\"result of {name}\", &{call});"),
        };
        format!("for _ in 0..2 {{ {statement} println!(\"calls of {name}\\t1\"); }}")
    };
    bindings.functions.iter().map(call).collect()
}

fn argument(function: &str, parameter: &Typed) -> String {
    let key = key(function, &parameter.name);
    let (padded, fields) = PADDED;
    if type_name(&parameter.ty).as_deref() != Some(padded) {
        return format!("sample({key:?})");
    }
    let fields = fields.map(|field| format!("{field}: sample(\"{field} of {key}\")"));
    format!("{padded} {{ {} }}", fields.join(", "))
}

/// Makes `root` an install whose libraries report what they receive and return.
pub fn install(root: &Path, headers: &Headers, target: Target) {
    // A program that is linked to any other library is linked to HIP too.
    let mut libraries = BTreeMap::from([(("amdhip64", "7"), vec![]), (("hiprtc", "7"), vec![])]);
    for (name, prototype) in headers.functions.iter().filter(|(_, it)| !it.is_inline) {
        let header = &prototype.header;
        // A wrapper declares what later releases add, and is named after its library's folder.
        let folder = match headers.folder_of(header) {
            "" => header.file_stem().unwrap().to_str().unwrap(),
            folder => folder,
        };
        let library = match folder {
            _ if header.ends_with("hiprtc.h") => ("hiprtc", "7"),
            "hsa" => ("hsa-runtime64", "1"),
            "rocblas" => ("rocblas", "5"),
            "hipblas" => ("hipblas", "3"),
            "hipblaslt" => ("hipblaslt", "1"),
            "hipfft" => ("hipfft", "0"),
            "hiprand" => ("hiprand", "1"),
            "rccl" => ("rccl", "1"),
            "roctracer" => ("roctx64", "4"),
            "rocsolver" => ("rocsolver", "0"),
            "rocsparse" => ("rocsparse", "1"),
            "miopen" => ("MIOpen", "1"),
            "amd_smi" => ("amd_smi", "27.1"),
            _ => ("amdhip64", "7"),
        };
        let definitions = libraries.entry(library).or_default();
        definitions.push(definition(name, prototype));
    }
    for ((name, version), definitions) in libraries {
        let source = [super::REPORT_H, &definitions.concat()].concat();
        let link = root.join(format!("lib/lib{name}.so"));
        let library = link.with_extension(format!("so.{version}"));
        let native = match definitions.is_empty() {
            true => Native::c(ONLY_A_VERSION),
            false => headers.native(&source),
        };
        symlink(native.target(target).shared_library(library), link).unwrap();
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
    let report =
        |key: &str, value: &str| format!("report_bytes({key:?}, &{value}, sizeof {value});");
    for (parameter, ty) in parameters {
        let key = key(name, parameter);
        if ty == PADDED.0 {
            for field in PADDED.1 {
                body += &report(
                    &format!("{field} of {key}"),
                    &format!("{parameter}.{field}"),
                );
            }
        } else {
            body += &report(&key, parameter);
        }
    }
    if let Some((last, _)) = parameters.last().filter(|_| prototype.is_variadic) {
        body += &format!("va_list rest; va_start(rest, {last}); size_t next;");
        for key in VARIADIC.map(|it| key(name, it)) {
            body += "next = va_arg(rest, size_t);";
            body += &report(&key, "next");
        }
    }
    body += &format!("NUMBER(\"calls of {name}\", 1);");
    if output.trim() != "void" {
        body += &format!(
            "{output} made_up; make_up(\"result of {name}\", &made_up, sizeof made_up);
            return made_up;"
        );
    }
    let declare = |(name, ty): &(String, String)| format!("__typeof__({ty}) {name}");
    let mut parameters: Vec<String> = parameters.iter().map(declare).collect();
    parameters.extend(prototype.is_variadic.then(|| "...".to_owned()));
    // The brackets keep a macro of the same name from expanding.
    format!(
        "{output} ({name})({}) {{ {body} }}\n",
        parameters.join(", ")
    )
}

fn key(function: &str, parameter: &str) -> String {
    format!("argument {} of {function}", c_name(parameter))
}
