//! What compiling needs of the machine, and what it leaves there.

use std::ffi::CString;
use std::path::Path;
use std::{env, fs};

use crate::common::process::in_own_process;
use crate::common::program::{Program, WRITE_SEVEN, c_string, value_of};

fn entries(folder: &Path) -> Vec<String> {
    let names = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).collect()
}

fn fails_naming(variable: &str, value: &str) {
    let body = || eprintln!("{}", Program::new(WRITE_SEVEN).compile(&[]).unwrap_err());
    let inspect = |_: &str, log: &str| assert!(log.contains(value), "{log}");
    in_own_process(|it| it.env(variable, value), body, inspect);
}

#[test]
fn a_missing_compiler_is_named() {
    fails_naming("CXX", "no-such-c++");
}

#[test]
fn a_missing_temporary_folder_is_named() {
    fails_naming("TMPDIR", "/no/such/folder");
}

fn compiles() {
    assert_eq!(value_of(&Program::new(WRITE_SEVEN).load(&[]), c"k"), 7);
}

#[cfg(unix)]
fn write_script(path: &Path, text: &str) {
    use std::os::unix::fs::PermissionsExt;
    fs::write(path, format!("#!/bin/sh\n{text}\n")).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
#[cfg(unix)]
fn the_compilers_path_may_be_relative() {
    let here = tempfile::tempdir().unwrap();
    write_script(&here.path().join("wrapper"), r#"exec c++ "$@""#);
    in_own_process(
        |it| it.current_dir(&here).env("CXX", "./wrapper"),
        compiles,
        |_, _| (),
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_without_room_and_an_ignored_sigchld_are_named() {
    unsafe extern "C" {
        fn signal(number: i32, handler: usize) -> usize;
        fn setrlimit(resource: i32, limits: &[u64; 2]) -> i32;
    }
    const SIGCHLD: i32 = 17;
    const SIGXFSZ: i32 = 25;
    const RLIMIT_FSIZE: i32 = 1;
    let [default, ignore] = [0, 1];
    let log = || Program::new(WRITE_SEVEN).compile(&[]).unwrap_err();
    // SAFETY: the process is this test's own.
    let body = || unsafe {
        signal(SIGCHLD, ignore);
        assert!(log().contains("SIGCHLD"), "{}", log());
        signal(SIGCHLD, default);

        // With a limit on a file's size, first the compiler's writes fail, and then our own.
        signal(SIGXFSZ, ignore);
        for bytes in [30_000, 0] {
            assert_eq!(setrlimit(RLIMIT_FSIZE, &[bytes; 2]), 0);
            assert!(log().contains(&env::var("TMPDIR").unwrap()), "{}", log());
        }
    };
    let temporary = tempfile::tempdir().unwrap();
    in_own_process(|it| it.env("TMPDIR", temporary.path()), body, |_, _| ());
}

#[test]
fn nothing_is_written_outside_the_private_folder_or_left_behind() {
    let body = || {
        let here = env::current_dir().unwrap();
        let outside = here.join("escaped").to_str().unwrap().to_owned();

        let climbing = ["../a.h", "../../../b.h", "c/../../../../c.h", &outside];
        let headers = climbing.map(|name| (name, "+ 1"));
        let source = "extern \"C\" __global__ void k(int *out) { *out = 0\n\
            #include \"../a.h\"\n#include \"../../../b.h\"\n; }";
        let names = [
            "../../../escaped",
            &outside,
            "-o",
            "$(touch escaped)",
            &"long".repeat(99),
        ];
        for name in names
            .map(c_string)
            .into_iter()
            .chain(CString::new(b"\xff.hip"))
        {
            let module = Program::with_headers(&name, source, &headers).load(&["--save-temps"]);
            assert_eq!(value_of(&module, c"k"), 2, "{name:?}");
        }

        for flag in [
            "-o",
            "-MF",
            "-Wl,-Map=",
            "-Wa,-a=",
            "-Wp,-MD,",
            "-fdump-tree-all=",
            "@",
        ] {
            let option = format!("{flag}{outside}");
            let log = Program::new(WRITE_SEVEN).compile(&[&option]).unwrap_err();
            assert!(log.contains(&option), "{log}");
        }
        Program::new("mistake").compile(&[]).unwrap_err();
    };
    let here = tempfile::tempdir().unwrap();
    let temporary = here.path().join("temporary files, ä");
    fs::create_dir(&temporary).unwrap();
    let inspect = |_: &str, _: &str| {
        assert_eq!(entries(here.path()), ["temporary files, ä"]);
        assert_eq!(entries(&temporary), [""; 0]);
    };
    in_own_process(
        |it| it.current_dir(&here).env("TMPDIR", &temporary),
        body,
        inspect,
    );
}
