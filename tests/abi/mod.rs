//! The ABI proof: the C compiler, reading AMD's own headers, judges the shipped bindings.

#![cfg(target_os = "linux")]

mod calls;
mod coverage;
mod drift;
mod facts;
mod fields;
mod headers;
mod mutations;
mod pointers;
mod proof;
mod types;
mod written;

use std::sync::OnceLock;

use headers::Headers;
use proof::Proof;
use support::bindings::{Api, Bindings};
use support::checkout;
use support::target::Target;

const REPORT_H: &str = include_str!("programs/report.h");

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mode {
    Linked,
    Loaded,
}

impl Mode {
    const BOTH: [Self; 2] = [Self::Linked, Self::Loaded];

    /// The features never include `bindgen`, so the bindings are the shipped ones.
    fn features(self, api: Api) -> Vec<&'static str> {
        let mode = (self == Self::Loaded).then_some("dynamic-loading");
        api.features().iter().copied().chain(mode).collect()
    }
}

fn headers(api: Api) -> &'static Headers {
    static HEADERS: [OnceLock<Headers>; 3] = [const { OnceLock::new() }; 3];
    HEADERS[api as usize].get_or_init(|| Headers::read(api))
}

fn prove(api: Api, modes: &[Mode], target: Target, release: bool) {
    let proof = Proof {
        name: &format!("proof-{api:?}-{target:?}-{release}").to_lowercase(),
        root: checkout(),
        api,
        target,
        release,
    };
    for (mode, differences) in modes.iter().zip(proof.differences(modes)) {
        assert!(
            differences.is_empty(),
            "{mode:?}:\n{}",
            differences.join("\n")
        );
    }
}

/// The same tests for each API.
macro_rules! judge {
    ($module:ident, $api:expr) => {
        mod $module {
            use super::*;

            #[test]
            #[ignore = "needs clang and downloads AMD's headers"]
            fn nothing_is_missing() {
                let missing = coverage::missing(&Bindings::read(checkout(), $api), headers($api));
                assert!(missing.is_empty(), "{}", missing.join("\n"));
            }

            #[test]
            #[ignore = "needs clang and downloads AMD's headers"]
            fn every_type_is_the_headers() {
                types::check(&Bindings::read(checkout(), $api), headers($api));
            }

            #[test]
            #[ignore = "needs clang and downloads AMD's headers"]
            fn holds_in_both_modes() {
                prove($api, &Mode::BOTH, Target::Host, false);
            }
        }
    };
}

judge!(hip, Api::Hip);
judge!(hsa, Api::Hsa);
judge!(libraries, Api::Libraries);

// The libraries come from the same macros, and their 4,800 functions would add minutes to these.

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn holds_with_optimised_forwarders() {
    for api in [Api::Hip, Api::Hsa] {
        prove(api, &[Mode::Loaded], Target::Host, true);
    }
}

#[test]
#[ignore = "needs clang, g++-aarch64-linux-gnu and qemu-user, and downloads Rust"]
fn holds_on_aarch64() {
    for api in [Api::Hip, Api::Hsa] {
        prove(api, &Mode::BOTH, Target::Aarch64, false);
    }
}
