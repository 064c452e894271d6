//! The proof fails, and says where, on a copy of the crate that is wrong on purpose.
//!
//! Names are swapped throughout the file, so the crate's own compile-time checks still pass.

use tempfile::TempDir;

use super::proof::Proof;
use super::{Mode, coverage, headers, types};
use support::bindings::{Api, Bindings};
use support::target::Target;
use support::{checkout, copy_checkout, read, temp_dir, write};

fn mutated(api: Api, mutate: impl Fn(&str) -> String) -> TempDir {
    let copy = temp_dir();
    copy_checkout(copy.path());
    let file = copy.path().join(api.file());
    let original = read(&file);
    let changed = mutate(&original);
    assert!(changed != original, "the mutation changed nothing");
    write(file, changed);
    copy
}

fn swap(text: &str, one: &str, other: &str) -> String {
    let parts: Vec<String> = text.split(one).map(|it| it.replace(other, one)).collect();
    parts.join(other)
}

fn differences(name: &str, api: Api, mutate: impl Fn(&str) -> String) -> Vec<String> {
    let copy = mutated(api, mutate);
    let proof = Proof {
        name,
        root: copy.path(),
        api,
        target: Target::Host,
        release: false,
    };
    let differences = proof.differences(&[Mode::Loaded]).remove(0);
    println!("{}", differences.join("\n"));
    differences
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn two_fields() {
    let mutate = |text: &str| swap(text, "multiProcessorCount", "l2CacheSize");
    assert_eq!(
        differences("wrong-fields", Api::Hip, mutate),
        [
            "offset of hipDeviceProp_tR0000.l2CacheSize: Rust 336, C 340",
            "offset of hipDeviceProp_tR0000.multiProcessorCount: Rust 340, C 336",
            "offset of hipDeviceProp_tR0600.l2CacheSize: Rust 388, C 616",
            "offset of hipDeviceProp_tR0600.multiProcessorCount: Rust 616, C 388"
        ]
    );
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn an_enumerator_and_a_macro() {
    let mutate = |text: &str| {
        text.replace("hipMemcpyDefault = 4", "hipMemcpyDefault = 5")
            .replace("= 3 as *mut", "= 0 as *mut")
    };
    assert_eq!(
        differences("wrong-constants", Api::Hip, mutate),
        [
            "HIP_LAUNCH_PARAM_END: Rust 0, C 3",
            "hipMemcpyDefault: Rust 5, C 4",
            "hipMemcpyKind::hipMemcpyDefault: Rust 5, C 4"
        ]
    );
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn two_arguments_of_one_type() {
    let mutate = |text: &str| swap(text, "leastPriority", "greatestPriority");
    let differences = differences("wrong-arguments", Api::Hip, mutate);
    let keys: Vec<_> = differences
        .iter()
        .flat_map(|it| it.split(':').next())
        .collect();
    assert_eq!(
        keys,
        [
            "argument greatestPriority of hipDeviceGetStreamPriorityRange",
            "argument leastPriority of hipDeviceGetStreamPriorityRange",
        ]
    );
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn two_table_slots_of_one_type() {
    let mutate = |text: &str| swap(text, "hsa_init_fn", "hsa_shut_down_fn");
    assert_eq!(
        differences("wrong-slots", Api::Hsa, mutate),
        [
            "offset of CoreApiTable.hsa_init_fn: Rust 24, C 16",
            "offset of CoreApiTable.hsa_shut_down_fn: Rust 16, C 24"
        ]
    );
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
#[should_panic = "type of hipTextureDesc.mipmapLevelBias"]
fn a_type_of_the_same_size() {
    let copy = mutated(Api::Hip, |text| {
        text.replace("mipmapLevelBias: f32", "mipmapLevelBias: u32")
    });
    types::check(&Bindings::read(copy.path(), Api::Hip), headers(Api::Hip));
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn a_missing_function() {
    let mut bindings = Bindings::read(checkout(), Api::Hip);
    bindings.functions.retain(|it| it.name != "hipGLGetDevices");
    let missing = coverage::missing(&bindings, headers(Api::Hip));
    assert_eq!(missing, ["function hipGLGetDevices"]);
}
