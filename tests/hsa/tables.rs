//! The compile-time checks of the dispatch tables, on the shipped bindings and on AMD's headers.

use std::path::Path;

use tempfile::TempDir;

use support::bindings::{Api, Bindings, type_name};
use support::consumer::Consumer;
use support::fetched::{fetch, on_releases};
use support::process::{Outcome, Run};
use support::{assert_mentions, checkout, read, temp_dir, write};

const LINKED: &[&str] = &["bindgen", "hsa"];
const LOADED: &[&str] = &["bindgen", "dynamic-loading", "hsa"];

const LAST_SLOT: &str = "hsa_amd_ais_file_read_fn;";

#[test]
fn every_slot_of_the_shipped_tables_is_on_record_and_asserted() {
    let shipped = read(checkout().join(Api::Hsa.file()));
    let (_, checks) = shipped.split_once("\nslots! {").unwrap();
    let mut slots = Vec::new();
    for table in Bindings::read(checkout(), Api::Hsa).records {
        let header = table.fields.first().and_then(|field| type_name(&field.ty));
        if header.as_deref() != Some("ApiTableVersion") {
            continue;
        }
        let (_, rest) = checks
            .split_once(&format!(" {}(step ", table.name))
            .unwrap();
        let (check, _) = rest.split_once('}').unwrap();
        assert_mentions(
            check,
            &[&format!("size == {})", 8 + 8 * table.fields.len())],
        );
        for (slot, field) in table.fields.iter().enumerate().skip(1) {
            assert_mentions(check, &[&format!(" {}: {slot},", field.name)]);
            slots.push(format!("{}\t{}\t{slot}", table.name, field.name));
        }
    }
    let record = read(checkout().join("build/hsa-slots.tsv"));
    let without_step = record
        .lines()
        .skip(1)
        .map(|line| line.rsplit_once('\t').unwrap().0);
    let mut recorded: Vec<&str> = without_step.collect();
    recorded.sort();
    slots.sort();
    assert_eq!(slots, recorded);
}

/// An install that holds only the HSA headers of a download.
pub struct Headers(TempDir);

impl Headers {
    pub fn of(download: &str) -> Self {
        let root = temp_dir();
        for entry in fetch(download).join("include/hsa").read_dir().unwrap() {
            let file = entry.unwrap().path();
            if file.is_file() {
                let copy = root
                    .path()
                    .join("include/hsa")
                    .join(file.file_name().unwrap());
                write(copy, std::fs::read(file).unwrap());
            }
        }
        Self(root)
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn replace(self, header: &str, old: &str, new: &str) -> Self {
        let file = self.0.path().join("include/hsa").join(header);
        let text = read(&file);
        assert_eq!(text.matches(old).count(), 1, "{old}");
        write(file, text.replace(old, new));
        self
    }

    fn edit_tables(self, old: &str, new: &str) -> Self {
        self.replace("hsa_api_trace.h", old, new)
    }

    fn swap(self, first: &str, second: &str) -> Self {
        self.edit_tables(first, "swapped;")
            .edit_tables(second, first)
            .edit_tables("swapped;", second)
    }

    /// Checks a program that compiles only where `AmdExtTable` has this size.
    fn check(&self, features: &[&str], size: usize) -> Outcome {
        let main = format!(
            "const _: () = assert!(size_of::<amdhip_sys::hsa::AmdExtTable>() == {size}); fn main() {{}}"
        );
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let consumer = Consumer::new(&format!("hsa-{test}"), &main).features(features);
        consumer
            .env("ROCM_PATH", self.0.path())
            .cargo("check")
            .outcome()
    }

    #[track_caller]
    fn assert_builds(&self, features: &[&str], size: usize) {
        let Outcome { status, stderr, .. } = self.check(features, size);
        assert!(
            status.success() && !stderr.contains("shipped HSA"),
            "{stderr}"
        );
    }

    #[track_caller]
    fn assert_refused(&self, features: &[&str], words: &str) {
        let Outcome { status, stderr, .. } = self.check(features, 0);
        assert!(
            !status.success() && !stderr.contains("Checking hsa-"),
            "{stderr}"
        );
        assert_mentions(&stderr, &[words]);
    }
}

on_releases!(builds_from_the_headers_of {
    rocm_6_0: Headers::of("runtime-6.0").assert_builds(LINKED, 552),
    rocm_6_1: Headers::of("headers-6.1").assert_builds(LINKED, 560),
    rocm_6_2: Headers::of("headers-6.2").assert_builds(LINKED, 576),
    rocm_6_3: Headers::of("runtime-6.3").assert_builds(LINKED, 584),
    rocm_6_4: Headers::of("headers-6.4").assert_builds(LINKED, 592),
    rocm_7_2: Headers::of("headers-7.2").assert_builds(LINKED, 624),
});

#[test]
#[ignore = "downloads AMD's headers, and needs libclang"]
fn a_table_that_grew_at_its_end_builds() {
    let grown = Headers::of("headers-7.2")
        .edit_tables(
            LAST_SLOT,
            &format!("{LAST_SLOT} decltype(hsa_init)* future_fn;"),
        )
        .replace("hsa_api_trace_version.h", "0x08", "0x09");
    grown.assert_builds(LINKED, 632);
    grown.assert_builds(LOADED, 632);
}

#[test]
#[ignore = "downloads AMD's headers, and needs libclang"]
fn swapped_slots_do_not_build() {
    let swapped = Headers::of("headers-7.2").swap("hsa_amd_ais_file_write_fn;", LAST_SLOT);
    for mode in [LINKED, LOADED] {
        swapped.assert_refused(
            mode,
            "AmdExtTable::hsa_amd_ais_file_write_fn has moved from slot 75",
        );
    }
}

#[test]
#[ignore = "downloads AMD's headers, and needs libclang"]
fn a_slot_put_into_an_older_table_does_not_build() {
    Headers::of("runtime-6.0")
        .edit_tables(
            "hsa_init_fn;",
            "hsa_init_fn; decltype(hsa_init)* future_fn;",
        )
        .assert_refused(
            LINKED,
            "CoreApiTable::hsa_shut_down_fn has moved from slot 2",
        );
}

#[test]
#[ignore = "downloads AMD's headers, and needs libclang"]
fn a_table_too_short_for_its_step_version_does_not_build() {
    Headers::of("headers-6.4")
        .replace("hsa_api_trace_version.h", "0x05", "0x06")
        .assert_refused(LINKED, "hsa_amd_memory_get_preferred_copy_engine_fn");
}

#[test]
#[ignore = "downloads AMD's headers"]
fn headers_before_rocm_6_are_refused_for_a_link_and_passed_over_otherwise() {
    let old = Headers::of("headers-5.2");
    old.assert_refused(
        LINKED,
        "are older than ROCm 6.0, the oldest that can be linked",
    );
    old.assert_builds(LOADED, 624);
}
