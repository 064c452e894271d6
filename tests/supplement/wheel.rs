//! AMD's own Python bindings to HIP 7.15 give the functions, enumerators and sizes.

use std::collections::BTreeSet;

use super::assert_all;
use support::bindings::{Api, Bindings};
use support::native::Native;
use support::process::{Run, command};
use support::{checkout, fetched, read};

/// Each fact of one kind, as a name and a value.
fn facts(kind: &str) -> Vec<(String, String)> {
    let printed = command("python3")
        .env("PYTHONPATH", fetched::fetch("rocm-bindings-10.0"))
        .args(["-c", include_str!("programs/wheel.py")])
        .succeeds()
        .stdout;
    let facts = printed
        .lines()
        .filter_map(|line| line.strip_prefix(kind)?.trim_start().split_once('\t'));
    facts
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .collect()
}

/// The wheel numbers anonymous types, and leaves their member out of the two nested structs.
fn has_its_c_size(name: &str) -> bool {
    !name.contains("_union_") && !name.contains("_struct_")
}

/// Such as `float4`, which the bindings leave out.
fn is_device_vector(name: &str) -> bool {
    name != "dim3" && name.ends_with(['1', '2', '3', '4']) && !name.starts_with("hip")
}

#[test]
#[ignore = "downloads AMD's wheel"]
fn every_function_enumerator_and_size_is_there() {
    let mut conditions = Vec::new();
    for (name, value) in facts("version") {
        conditions.push(format!("{name} == {value}"));
    }
    for (name, _) in facts("function") {
        conditions.push(format!("size_of_val(&{name}) == 0"));
    }
    for (name, value) in facts("enumerator") {
        conditions.push(format!("{name}.0 as i64 == {value}"));
    }
    for (name, size) in facts("size") {
        if has_its_c_size(&name) && !is_device_vector(&name) {
            conditions.push(format!("size_of::<{name}>() == {size}"));
        }
    }
    assert_all("supplement-wheel", "", &conditions);
}

#[test]
#[ignore = "downloads AMD's wheel and headers"]
fn the_supplements_prototypes_are_amds() {
    let supplement = read(checkout().join("tools/refresh/supplement.h"));
    let functions = Bindings::read(checkout(), Api::Hip).functions;
    let mut unchecked: BTreeSet<String> = functions.into_iter().map(|it| it.name).collect();
    unchecked.retain(|name| supplement.contains(&format!(" {name}(")));
    assert!(!unchecked.is_empty());

    let mut source = format!("#include <type_traits>\n{supplement}");
    for (name, prototype) in facts("function") {
        if unchecked.remove(&name) {
            source += &format!("static_assert(std::is_same_v<decltype({name}), {prototype}>);\n");
        }
    }
    assert!(unchecked.is_empty(), "the wheel has no {unchecked:?}");
    let native = Native::cpp(&source).include(fetched::headers("7.2").join("include"));
    let native = native.arg("-std=c++17").arg("-fsyntax-only").arg("-w");
    native.command().succeeds();
}
