//! What the generated file holds, and what it leaves out.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;

use support::fetched::fetch;
use support::process::{Run, command};
use support::{assert_mentions, write};

use super::{SAMPLE, each, file, generate, launchers};
use crate::script::{Package, watched};
use crate::toolchain::Toolchain;

#[test]
#[ignore = "needs libclang, and fetches clang"]
fn the_file_is_the_same_everywhere_and_names_the_symbols_that_each_compiler_makes() {
    let package = Package::new(&[("a.hip", SAMPLE)]);
    let (expected, warnings) = generate(&package, &["a.hip", "-DREAL=double"]);
    assert_eq!(warnings, [""; 0]);
    assert!(!expected.contains("defined_elsewhere") && !expected.contains("hidden"));
    assert_mentions(&expected, &["/// Adds `a` times", "/// A point with a"]);

    let arguments = [
        "compile",
        "k",
        "launchers",
        "a.hip",
        "-DREAL=double",
        "targets=gfx1100",
    ];
    let mut with_newer_libclang = Toolchain::Clang22.script(&package, &arguments);
    with_newer_libclang.env("LIBCLANG_PATH", fetch("clang-22").join("lib"));
    for mut script in [
        package.script_for_cpu(&arguments),
        Toolchain::Clang19.script(&package, &arguments),
        with_newer_libclang,
    ] {
        script.succeeds();
        assert_eq!(file(&package), expected);
        let mut nm = command("nm");
        let defined = nm.arg("--defined-only").arg(package.path("out/libk.a"));
        let defined = defined.succeeds().stdout;
        let symbols = each(&expected, "link_name = \"", '"');
        assert_eq!(symbols.len(), 10);
        for symbol in symbols {
            assert_mentions(&defined, &[&format!(" {symbol}\n")]);
        }
    }
}

#[test]
#[ignore = "needs libclang"]
fn what_cannot_be_passed_rightly_is_left_out_with_its_name_and_line() {
    let source = include_str!("programs/refused.hip");
    let package = Package::new(&[("refused.hip", source)]);
    let flags = ["-Xarch_host", "-DON_HOST=1", "-Xarch_device", "-DON_HOST=0"];
    let (file, warnings) = generate(&package, &[&["refused.hip"], &flags[..]].concat());
    assert_eq!(launchers(&file), ["kept"]);
    let mut expected = 0;
    for (number, line) in (1..).zip(source.lines()) {
        if let Some((kernel, words)) = line.split_once(" // ") {
            let name = each(kernel, "void ", '(')[0];
            let start = format!("refused.hip:{number}: kernel `");
            let warning = warnings.iter().find(|warning| warning.contains(&start));
            assert_mentions(
                warning.expect(&start),
                &[&format!("{name}` gets no"), words],
            );
            expected += 1;
        }
    }
    assert_eq!(warnings.len(), expected, "{warnings:#?}");
}

#[test]
#[ignore = "needs libclang"]
fn files_share_a_type_unless_they_define_it_differently() {
    let package = Package::new(&[
        (
            "a.hip",
            "struct Same; struct Other { int x; };\n__global__ void a(Same *) {}\n__global__ void c(Other) {}",
        ),
        (
            "b.hip",
            "struct Same { int x; }; struct Other { long x; };\n__global__ void b(Same) {}\n__global__ void d(Other) {}",
        ),
    ]);
    let (file, warnings) = generate(&package, &["a.hip", "b.hip"]);
    assert_eq!(launchers(&file), ["a", "b"]);
    assert_eq!(each(&file, "pub struct ", '}').len(), 1);
    assert_mentions(&file, &["pub x: ::core::ffi::c_int"]);
    assert_mentions(
        &warnings[1],
        &["b.hip:3: kernel `d`", "differently in two files"],
    );
}

#[test]
#[ignore = "needs libclang"]
fn the_launchers_follow_headers_and_every_source_of_flags() {
    let source = "#include <types.h>\n__global__ void k(First a, SECOND b, THIRD c, FOURTH d) {}";
    let package = Package::new(&[("a.hip", source)]);
    let types = |first: Option<&str>| {
        if let Some(first) = first {
            write(
                package.path("my headers/types.h"),
                format!("typedef {first} First;"),
            );
        }
        let mut script = package.script(&["compile", "k", "launchers", "a.hip", "-Imy headers"]);
        script.env("HIPFLAGS", "-D SECOND=double -mcumode --offload-compress");
        script.env("CXXFLAGS", "-Wp,-DTHIRD=bool -fcf-protection");
        script.env("HIPCC", "absent-clang++ -DFOURTH=float");
        let said = script.succeeds().stdout;
        assert_eq!(
            watched(&said).contains(&"my headers/types.h"),
            first.is_some(),
            "{said}"
        );
        file(&package).split_whitespace().collect::<String>()
    };
    assert!(!types(None).contains("fnk("));
    assert_mentions(&types(Some("float")), &["a:f32,b:f64,c:bool,d:f32,"]);
    assert_mentions(&types(Some("uint16_t")), &["a:u16,"]);
}

#[test]
#[ignore = "needs libclang"]
fn a_files_name_line_ends_and_encoding_do_not_matter() {
    let source = b"/// One,\n/// two \xe9.\n__global__ void k(int x) {} // No line end.";
    let package = Package::new(&[]);
    write(package.path("a.hip"), source);
    let expected = generate(&package, &["a.hip"]).0;
    assert_mentions(&expected, &["/// One,\n    /// two \u{fffd}.\n"]);

    let lines: Vec<_> = source.split(|&byte| byte == b'\n').collect();
    let name = OsStr::from_bytes(b"\xff \"b.hip");
    write(
        package.path(name),
        [b"\xef\xbb\xbf", &lines.join(&b"\r\n"[..])[..]].concat(),
    );
    let mut script = package.script(&["compile", "k", "launchers"]);
    script.arg(name).succeeds();
    assert_eq!(file(&package), expected);
}

#[test]
#[ignore = "needs libclang"]
fn structs_may_nest_to_a_limit_and_point_to_each_other_without_one() {
    let mut source = "struct Held0 { int x; }; struct Linked0 { int x; };".to_owned();
    for level in 1..=2000 {
        let inner = level - 1;
        source += &format!("struct Held{level} {{ Held{inner} x; }};");
        source += &format!("struct Linked{level} {{ Linked{inner} *x, *y; }};\n");
    }
    source += "__global__ void deep(Held200) {} __global__ void held(Held63, Linked2000) {}";
    let (file, warnings) = generate(&Package::new(&[("a.hip", &source)]), &["a.hip"]);
    assert_eq!(launchers(&file), ["held"]);
    assert_mentions(&warnings[0], &["nested more than 64 deep"]);
}

#[test]
fn without_libclang_the_error_says_how_to_install_it_and_no_old_file_stays() {
    let package = Package::new(&[("a.hip", ""), ("out/k.rs", "// Of the last build.")]);
    let mut script = package.script(&["compile", "k", "launchers", "a.hip"]);
    let said = script.env("LIBCLANG_PATH", package.path("out")).fails();
    assert_mentions(&said.stderr, &["need libclang", "apt install libclang-dev"]);
    assert!(!fs::exists(package.path("out/k.rs")).unwrap());
}
