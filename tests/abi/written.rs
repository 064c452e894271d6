//! What is written by hand because bindgen cannot take it from the headers.

use amdhip_sys::{dim3, make_hipExtent, make_hipPitchedPtr, make_hipPos};

use super::{Mode, headers};
use support::bindings::Api;
use support::consumer::Consumer;
use support::native::Native;
use support::process::{Run, command};
use support::{checkout, temp_dir};

/// The inline functions that the tests below compare.
pub const HELPERS: [&str; 5] = [
    "hsa_flag_isset64",
    "hsa_flag_set64",
    "make_hipExtent",
    "make_hipPitchedPtr",
    "make_hipPos",
];

fn cpp(source: &str) -> Native {
    let include = headers(Api::Hip).root.join("include");
    let native = Native::cpp(source).include(include).include(checkout());
    native.arg("-D__HIP_PLATFORM_AMD__").arg("-w")
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn hips_helpers_give_what_the_headers_give() {
    let folder = temp_dir();
    let program = cpp(include_str!("programs/helpers.cpp")).program(folder.path().join("helpers"));
    let values = [
        format!("{:?}", make_hipExtent(1, 2, 3)),
        format!("{:?}", make_hipPitchedPtr(0x10 as _, 2, 3, 4)),
        format!("{:?}", make_hipPos(1, 2, 3)),
        format!("{:?}", dim3::default()),
        format!("{:?}", dim3::from(7)),
        format!("{:?}", dim3::new(7, 8, 9)),
    ];
    let printed = command(program).succeeds().stdout;
    assert_eq!(printed.lines().collect::<Vec<_>>(), values);
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn hsas_helpers_give_what_the_headers_give() {
    let folder = temp_dir();
    let native = headers(Api::Hsa).native(include_str!("programs/flags.cpp"));
    let cpp = command(native.program(folder.path().join("flags"))).succeeds();
    let consumer = Consumer::new("hsa-flag-helpers", include_str!("programs/flags.rs"));
    let rust = command(consumer.features(&Mode::Loaded.features(Api::Hsa)).build()).succeeds();
    assert_eq!(cpp.stdout.lines().count(), 64);
    assert_eq!(rust.stdout, cpp.stdout);
}

/// The proof takes these prototypes from wrapper.h. AMD's C++ tracing header has each one's type.
#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn the_wrappers_declarations_are_amds() {
    let mut source = String::from(
        r#"
        #include <type_traits>
        #include "wrapper.h"
        // The bindings have no device vector types.
        #define uint3 void
        #include <hip/amd_detail/hip_api_trace.hpp>
        "#,
    );
    let functions = headers(Api::Hip).functions.iter();
    let written: Vec<_> = functions
        .filter(|(_, it)| it.header.ends_with("wrapper.h"))
        .collect();
    assert!(!written.is_empty());
    for (name, _) in written {
        source += &format!("static_assert(std::is_same_v<decltype(&{name}), t_{name}>);\n");
    }
    let native = cpp(&source).arg("-std=c++17").arg("-fsyntax-only");
    native.command().succeeds();
}
