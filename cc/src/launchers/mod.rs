//! Writes `OUT_DIR/NAME.rs`, with a typed function that launches each kernel.
//!
//! libclang reads each file once for the host and once for each kind of GPU. Each pass gives the Rust
//! items for its kernels and their types, and a kernel gets its launcher only if all passes agree.

// libclang's constants, which are used as patterns, keep their C names.
#![allow(non_upper_case_globals)]

mod clang;
mod flaws;
mod item;
mod kernel;
mod names;
mod passes;
mod print;
mod record_type;
mod types;

use std::cell::Cell;
use std::fs;
use std::path::Path;

use self::clang::Libclang;
use self::item::Item;
use self::passes::Reader;
use crate::error::{Error, Result};
use crate::job::Job;
use crate::record::{self, Report};
use crate::{cargo, parallel};

const GET_LIBCLANG: &str = "install libclang (`apt install libclang-dev`, `dnf install \
    clang-devel`, or `winget install LLVM.LLVM`), or name its folder in LIBCLANG_PATH";

/// Writes the job's launchers.
pub fn write(job: &Job, is_for_gpus: bool) -> Result {
    let output = job.out_dir.join(format!("{}.rs", job.name));
    record::remove(&output)?;
    cargo::variable("LIBCLANG_PATH");
    let libclang = Libclang::load().map_err(|reason| {
        let cause = format!("launchers need libclang, which cannot be loaded: {reason}");
        Error::new(cause, GET_LIBCLANG)
    })?;
    let reader = Reader::new(job, libclang, is_for_gpus)?;
    let saved = |file: &Path| job.object(file).with_extension("launchers.items");
    parallel::for_each(&job.files, |file| update(job, &reader, file, &saved(file)))?;

    let mut items: Vec<Item> = Vec::new();
    for file in &job.files {
        let text = fs::read_to_string(saved(file)).map_err(Error::in_out_dir)?;
        items.extend(item::from_text(&text));
    }
    let items = item::reconcile(items, "is defined differently in two files");
    let (usable, warnings) = item::select(&items);
    cargo::warn(&warnings);
    fs::write(output, print::file(job, &usable)).map_err(Error::in_out_dir)
}

/// Saves the items of `file`, unless those that are saved still hold.
fn update(job: &Job, reader: &Reader, file: &Path, saved: &Path) -> Result {
    let lacks_header = Cell::new(false);
    let step = || {
        let reading = reader.read(file)?;
        lacks_header.set(reading.lacks_header);
        fs::write(saved, item::to_text(&reading.items)).map_err(Error::in_out_dir)?;
        let (inputs, warnings) = (Vec::from_iter(reading.inputs), String::new());
        Ok(Report { inputs, warnings })
    };
    job.records.update(&[saved], reader.settings(), step)?;
    if lacks_header.get() {
        // No input would change when that header appears.
        record::remove(&record::record_of(saved))?;
    }
    Ok(())
}
