//! Nothing that the compiler sees in the headers is missing from the bindings.

use std::collections::BTreeSet;

use super::headers::{Headers, Member};
use super::{fields, written};
use support::bindings::Bindings;

const LEFT_OUT: &[&str] = &[
    // Attributes and settings for the C compiler.
    "GENERIC_GRID_LAUNCH",
    "HIP_DEPRECATED_MSG",
    "HIP_FORCE_API_VERSION",
    "HIP_INTERNAL_EXPORTED_API",
    "HIP_PUBLIC_API",
    "HIP_TARGET_API_VERSION",
    "HSA_API",
    "HSA_API_EXPORT",
    "HSA_API_IMPORT",
    "HSA_EXPORT_DECORATOR",
    "ROCSPARSE_DEVICE_ILF",
    "ROCTX_API",
    "ROCTX_H_",
    "ROCTX_IMPORT",
    "__HIP_HAS_GET_PCH",
    "__HIP_USE_NATIVE_VECTOR__",
    "__HOST_DEVICE__",
    "__forceinline__",
    // The C++ with which AMD's runtime copies its tables.
    "HsaApiTableContainer",
    "Min",
    "copyApi",
    "copyElement",
    "copyTables",
    // No library exports these; tools reach them through `AmdExtTable`.
    "hsa_amd_queue_intercept_create",
    "hsa_amd_queue_intercept_register",
    "hsa_amd_runtime_queue_create_register",
    // A table of texts that each C file gets its own copy of.
    "amdsmi_hsmp_freqlimit_src_names",
    // Each expands to a compile error, or to something that is not a value.
    "HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER_VEC_EXT",
    "HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER_VEC_EXT",
    "ROCBLASLT_COMPUTE_TYPE_INVALID",
    "ROCBLAS_TENSILE_COMMIT_ID",
];

/// What the headers declare and the bindings lack, each as its kind and its name.
pub fn missing(bindings: &Bindings, headers: &Headers) -> Vec<String> {
    let bound = bound_names(bindings);
    let kinds: [(&str, Vec<&String>); 4] = [
        ("function", headers.functions.keys().collect()),
        ("type", headers.types.keys().collect()),
        ("constant", headers.constants.iter().collect()),
        ("macro", headers.macros.keys().collect()),
    ];
    let mut missing = Vec::new();
    for (kind, names) in kinds {
        assert!(!names.is_empty(), "found no {kind} in the headers");
        let unbound = names.iter().filter(|name| !bound.contains(name.as_str()));
        let unbound = unbound.filter(|name| !is_left_out(name));
        missing.extend(unbound.map(|name| format!("{kind} {name}")));
    }
    for (record, fields) in fields::of_records(bindings, headers) {
        let paths = paths(&headers.records[record], "").into_iter();
        let unbound = paths.filter(|path| !fields.iter().any(|field| field.c_path == *path));
        missing.extend(unbound.map(|path| format!("field {record}.{path}")));
    }
    missing
}

fn bound_names(bindings: &Bindings) -> BTreeSet<&str> {
    let enumerators = bindings.enums.iter().flat_map(|it| &it.enumerators);
    enumerators
        .chain(bindings.enums.iter().map(|it| &it.name))
        .chain(bindings.functions.iter().map(|it| &it.name))
        .chain(bindings.records.iter().map(|it| &it.name))
        .chain(bindings.constants.iter().map(|it| &it.name))
        .chain(bindings.type_aliases.iter().map(|it| &it.name))
        .chain(bindings.renames.iter().map(|(alias, _)| alias))
        .chain(&bindings.imports)
        .map(String::as_str)
        .collect()
}

/// The path of each named member.
fn paths(members: &[Member], owner: &str) -> Vec<String> {
    let mut found = Vec::new();
    for Member { name, members } in members {
        if name.is_empty() {
            found.extend(paths(members, owner));
        } else {
            found.push(format!("{owner}{name}"));
            found.extend(paths(members, &format!("{owner}{name}.")));
        }
    }
    found
}

/// Such as `float4` and `make_float4`, which C aligns differently from a kernel.
fn is_device_vector(name: &str) -> bool {
    let name = name.strip_prefix("make_").unwrap_or(name);
    let element = name.strip_suffix(['1', '2', '3', '4']).unwrap_or_default();
    matches!(
        element.strip_prefix('u').unwrap_or(element),
        "char" | "short" | "int" | "long" | "longlong" | "float" | "double"
    )
}

fn is_a_librarys_attribute(name: &str) -> bool {
    let is_a_librarys = ["ROC", "HIPBLAS", "HIPFFT", "MIOPEN"].map(|it| name.starts_with(it));
    let is_attribute = ["_EXPORT", "_DEPRECAT", "_CLANG_STATIC"].map(|it| name.contains(it));
    name.starts_with("DISABLE_WARNING_")
        || is_a_librarys.contains(&true) && is_attribute.contains(&true)
}

fn is_left_out(name: &str) -> bool {
    LEFT_OUT.contains(&name)
        || written::HELPERS.contains(&name)
        || is_device_vector(name)
        || name.starts_with("__HIP_ARCH_HAS_")
        || is_a_librarys_attribute(name)
}
