//! `cargo refresh-bindings INCLUDE` rewrites `src/generated/` from the headers in `INCLUDE`, and
//! the C++ declarations that the CPU's compiler derives from them.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

#[path = "../../../build/apis.rs"]
mod apis;
#[path = "../../../build/generate.rs"]
mod generate;
mod host_header;
#[path = "../../../src/libraries.rs"]
mod libraries;

use apis::{Api, HIP, OPTIONAL};

/// The shipped bindings suit every 64-bit target. A fixed one makes them the same on every host.
const TARGET: &str = "x86_64-unknown-linux-gnu";

/// HIP 7.15, given the headers of 7.2.
const SUPPLEMENTED_HIP: Api = Api {
    wrapper: (
        HIP.wrapper.0,
        concat!(
            include_str!("../supplement.h"),
            include_str!("../../../wrapper.h")
        ),
    ),
    ..HIP
};

/// Whether the HIP headers in `include` are those of 7.2. Any others would clash with the supplement.
fn takes_supplement(include: &Path) -> bool {
    fs::read_to_string(include.join("hip/hip_version.h"))
        .is_ok_and(|text| text.contains("HIP_VERSION_MAJOR 7\n#define HIP_VERSION_MINOR 2\n"))
}

fn main() -> ExitCode {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let result = match &arguments[..] {
        [include] => refresh(include),
        _ => Err("usage: cargo refresh-bindings INCLUDE (the folder that holds hip/)".into()),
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
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let scratch = tempfile::tempdir()?;
    // Nothing is written until everything has been generated.
    let mut refreshed = Vec::new();
    let hip = if takes_supplement(include) {
        &SUPPLEMENTED_HIP
    } else {
        &HIP
    };
    for api in [hip].into_iter().chain(OPTIONAL) {
        let (name, folder) = (api.library.module, api.folder);
        if include.join(folder).is_dir() {
            let bindings = generate::bindings(api, include, TARGET, scratch.path())?;
            if let Some(&(_, header)) = host_header::HEADERS.iter().find(|it| it.0 == name) {
                refreshed.push((header.into(), host_header::from_bindings(&bindings)?));
            }
            refreshed.push((format!("src/generated/{name}.rs"), bindings));
        } else {
            eprintln!("{include:?} has no {folder}/ folder, so {name}.rs is left as it is");
        }
    }
    if refreshed.is_empty() {
        return Err("no headers found".into());
    }
    for (file, text) in refreshed {
        fs::write(checkout.join(&file), text)?;
        println!("wrote {file}");
    }
    Ok(())
}
