//! The parsing of versions and file names, on real samples and on arbitrary bytes.

#![cfg(unix)]

#[path = "../build/apis.rs"]
mod apis;
#[path = "../src/libraries.rs"]
mod libraries;
#[allow(dead_code, reason = "only the parsing is tested here")]
#[path = "../src/locations.rs"]
mod locations;
#[allow(dead_code, reason = "only the parsing is tested here")]
#[path = "../build/scan.rs"]
mod scan;

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use fastrand::Rng;
use locations::{Numbers, Platform};
use support::random;

const HIP: &str = libraries::HIP.stem;
const HIPRTC: &str = libraries::HIPRTC.stem;
const CASES: u64 = 50_000;

fn numbers(is_windows: bool, library: &str, name: impl AsRef<[u8]>) -> Option<Numbers> {
    let platform = Platform {
        is_windows,
        arch: "x86_64",
    };
    platform.numbers_in_name(library, OsStr::from_bytes(name.as_ref()))
}

#[test]
fn real_names_give_their_versions() {
    let names: [(&str, &str, Option<&[u32]>); 12] = [
        (HIP, "libamdhip64.so", Some(&[])),
        (HIP, "libamdhip64.so.7.2.70204", Some(&[7, 2, 70204])),
        (
            HIP,
            "libamdhip64.so.7.0.51831-a3e329ad8",
            Some(&[7, 0, 51831]),
        ),
        (HIP, "libamdhip64.so.7.dpkg-old", None),
        (HIP, "libamdhip64.so.7.2.70204.debug", None),
        (HIP, "amdhip64.dll", Some(&[])),
        (HIP, "AMDHIP64_6.DLL", Some(&[6])),
        (HIPRTC, "libhiprtc-builtins.so.7", None),
        (HIPRTC, "hiprtc0602.dll", Some(&[6, 2])),
        (HIPRTC, "hiprtc0715.dll", Some(&[7, 15])),
        (HIPRTC, "hiprtc07013.dll", Some(&[7, 13])),
        (HIPRTC, "hiprtc-builtins0702.dll", None),
    ];
    for (library, name, expected) in names {
        let found = numbers(!name.starts_with("lib"), library, name);
        assert_eq!(found.as_deref(), expected, "{name}");
    }
}

#[test]
fn an_arbitrary_name_has_a_version_only_if_it_has_digits() {
    let frames = [
        (false, "libhiprtc.so.", ""),
        (true, "hiprtc", ".dll"),
        (true, "", ""),
    ];
    let mut versioned = 0;
    for mut random in (0..CASES).map(Rng::with_seed) {
        for (is_windows, start, end) in frames {
            let middle = random::bytes(&mut random);
            let name = [start.as_bytes(), &middle, end.as_bytes()].concat();
            if numbers(is_windows, HIPRTC, &name).is_some_and(|found| !found.is_empty()) {
                assert!(
                    middle.iter().any(u8::is_ascii_digit),
                    "{}",
                    name.escape_ascii()
                );
                versioned += 1;
            }
        }
    }
    assert!(versioned > 100, "the input hardly reaches the parser");
}

#[test]
fn any_version_survives_a_file_name() {
    for mut random in (0..CASES).map(Rng::with_seed) {
        let version: Numbers = (0..=random.u8(..4)).map(|_| random.u32(..)).collect();
        let name = format!("libamdhip64.so.{}", scan::dotted(&version));
        assert_eq!(numbers(false, HIP, name), Some(version));
    }
}

#[test]
fn a_header_gives_its_version_whatever_follows_and_never_part_of_one() {
    for mut random in (0..CASES / 10).map(Rng::with_seed) {
        let noise = [(); 3].map(|()| random::bytes(&mut random)).concat();
        let noise = String::from_utf8_lossy(&noise);
        assert!(
            apis::HIP
                .version_in(&noise)
                .is_none_or(|found| found.len() == 3)
        );

        let version = [random.u32(..), random.u32(..), random.u32(..)];
        let [major, minor, patch] = version;
        let header = format!(
            "\u{feff}#define HIP_VERSION_MAJOR {major}\r\n# define\tHIP_VERSION_MINOR ({minor})\n\
             #define HIP_VERSION_PATCH {patch}-f00\n{noise}"
        );
        assert_eq!(apis::HIP.version_in(&header), Some(version.into()));
    }
}

#[test]
fn a_function_belongs_only_to_the_library_with_its_whole_prefix() {
    let owners = [
        ("hipMalloc", Some("HIP")),
        ("__hipRegisterVar", Some("HIP")),
        ("hiprtcVersion", Some("hipRTC")),
        ("hipsparseCreate", None),
        ("hip", None),
        ("", None),
    ];
    for (function, owner) in owners {
        let found = apis::HIP.owner_of(function).map(|library| library.name);
        assert_eq!(found, owner, "{function}");
    }
}

#[test]
fn functions_are_found_however_they_are_indented() {
    let bindings = "pub fn hipInit(); pub fn new() {}\n\t\tpub fn hiprtcVersion(\n);";
    let found = Vec::from_iter(apis::HIP.functions_in(bindings));
    assert_eq!(found, [(0, "hipInit"), (36, "hiprtcVersion")]);
}
