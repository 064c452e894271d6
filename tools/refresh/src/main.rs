//! `cargo refresh-bindings INCLUDE` rewrites `src/generated/` from the headers in `INCLUDE`.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

#[path = "../../../build/generate.rs"]
mod generate;

/// The shipped bindings suit every 64-bit target; fixing one keeps them the same on every host.
const TARGET: &str = "x86_64-unknown-linux-gnu";

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let result = match &arguments[..] {
        [include] => refresh(include),
        _ => Err(
            "usage: cargo refresh-bindings INCLUDE (the folder that holds hip/ and hsa/)".into(),
        ),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn refresh(include: &Path) -> Result<(), Box<dyn Error>> {
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src/generated");
    let scratch = tempfile::tempdir()?;
    // Nothing is written until everything has been generated.
    let mut refreshed = Vec::new();
    for (name, headers) in [("hip", &generate::HIP), ("hsa", &generate::HSA)] {
        if include.join(name).is_dir() {
            let bindings = generate::bindings(headers, include, TARGET, scratch.path())?;
            refreshed.push((format!("{name}.rs"), bindings));
        } else {
            eprintln!("{include:?} has no {name}/ folder, so {name}.rs is left as it is");
        }
    }
    if refreshed.is_empty() {
        return Err("no headers found".into());
    }
    for (file, bindings) in refreshed {
        fs::write(shipped.join(&file), bindings)?;
        println!("wrote src/generated/{file}");
    }
    Ok(())
}
