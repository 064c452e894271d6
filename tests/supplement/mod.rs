//! What the shipped bindings have beyond HIP 7.2's headers, against the packages that it came from.

#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

mod calls;
mod cubecl;
mod wheel;

use support::consumer::Consumer;
use support::process::Run;

/// Has the compiler check each condition, with the shipped bindings' names in scope.
fn assert_all(name: &str, items: &str, conditions: &[String]) {
    assert!(conditions.len() > 500, "only {}", conditions.len());
    let assertions: String = conditions
        .iter()
        .map(|condition| format!("const _: () = assert!({condition});\n"))
        .collect();
    let source = format!(
        "#![allow(warnings)]\nuse amdhip_sys::*;\nuse std::mem::offset_of;\n{items}\n{assertions}fn main() {{}}"
    );
    Consumer::new(name, &source).cargo("check").succeeds();
    println!("checked {} facts", conditions.len());
}
