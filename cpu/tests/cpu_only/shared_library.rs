//! `libamdhip_cpu.so`, as a program in another language meets it.

use std::collections::BTreeSet;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use object::read::elf::ElfFile64;
use object::{Endianness, Object, ObjectSymbol};
use support::process::Run;

use crate::functions::bound;

/// Builds it in a folder of its own, so that the feature does not reach the other tests.
fn library() -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("shared-library");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args([
        "build",
        "--package",
        "amdhip-cpu",
        "--features",
        "shared-library",
        "--target-dir",
    ]);
    cargo.arg(&folder).succeeds();
    folder.join("debug/libamdhip_cpu.so")
}

/// The symbols that a file defines for others to link against.
fn global_symbols(path: &Path, is_dynamic: bool) -> BTreeSet<String> {
    let bytes = fs::read(path).unwrap();
    let file = ElfFile64::<Endianness>::parse(&*bytes).unwrap();
    let symbols = if is_dynamic {
        file.dynamic_symbols()
    } else {
        file.symbols()
    };
    let defined = symbols.filter(|symbol| symbol.is_global() && symbol.is_definition());
    defined
        .map(|symbol| symbol.name().unwrap().to_owned())
        .collect()
}

#[test]
#[cfg(not(feature = "shared-library"))]
fn without_the_feature_a_program_gains_no_hip_symbol() {
    let symbols = global_symbols(&env::current_exe().unwrap(), false);
    assert!(symbols.contains("main"));
    assert!(!symbols.contains("hipMalloc") && !symbols.contains("hiprtcVersion"));
}

#[test]
#[ignore = "builds the crate a second time"]
fn it_exports_only_the_functions_of_the_bindings_and_the_debuggers_breakpoint() {
    let expected = bound().into_keys().chain(["amdhip_cpu_finding"]);
    let expected = BTreeSet::from_iter(expected.map(str::to_owned));
    let exported = global_symbols(&library(), true);
    assert_eq!(
        Vec::from_iter(expected.symmetric_difference(&exported)),
        [""; 0]
    );
}

#[test]
#[ignore = "builds the crate a second time"]
fn a_c_program_links_it_under_amds_names_and_runs_a_kernel() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, library) = (folder.path(), library());
    for name in ["libamdhip64.so", "libhiprtc.so"] {
        symlink(&library, folder.join(name)).unwrap();
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cpu_only/client.c");
    let mut compiler = Command::new("cc");
    compiler
        .arg(source)
        .args(["-L.", "-lamdhip64", "-lhiprtc", "-o", "client"]);
    compiler.current_dir(folder).succeeds();
    let mut client = Command::new(folder.join("client"));
    let printed = client.env("LD_LIBRARY_PATH", folder).succeeds().stdout;
    assert_eq!(printed, "0 1 4 9 hipErrorNotSupported\n");
}
