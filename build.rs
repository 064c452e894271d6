//! Finds ROCm, chooses the bindings, and tells Cargo what to link and what to watch.

use std::error::Error;
use std::{env, fs};

#[path = "build/apis.rs"]
mod apis;
#[path = "build/cargo.rs"]
mod cargo;
#[path = "build/choose.rs"]
mod choose;
#[cfg(feature = "bindgen")]
#[path = "build/generate.rs"]
mod generate;
#[path = "build/install.rs"]
mod install;
#[path = "src/libraries.rs"]
mod libraries;
#[path = "build/link.rs"]
mod link;
#[path = "build/linker.rs"]
mod linker;
#[path = "src/locations.rs"]
mod locations;
#[path = "build/scan.rs"]
mod scan;

use apis::{Api, HIP, OPTIONAL};
use cargo::Build;
use install::Install;

fn main() {
    if let Err(error) = run() {
        cargo::error(&error.to_string());
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let build = Build::from_environment()?;
    cargo::watch_variables();

    let hip = find(&HIP, None, &build)?;
    let installs = OPTIONAL.iter().map(|api| find(api, Some(&hip), &build));
    let installs: Vec<Install> = installs.collect::<Result<_, _>>()?;

    // A profiler needs only HSA, which is packaged apart from HIP.
    let is_hip_optional = (OPTIONAL.iter().zip(&installs))
        .any(|(api, install)| !api.is_on_top_of_hip && install.library.is_some());
    let version = bind(&HIP, &hip, is_hip_optional, &build)?;
    if !build.links && !cfg!(feature = "export-symbols") {
        link::report_no_symbols(hip.library.as_ref());
    }
    cargo::publish_metadata(&hip, &version);
    for (api, install) in OPTIONAL.iter().zip(&installs) {
        bind(api, install, false, &build)?;
    }

    println!("cargo::rustc-check-cfg=cfg(optional_libraries)");
    if OPTIONAL.iter().any(|api| api.is_on_top_of_hip) {
        println!("cargo::rustc-cfg=optional_libraries");
    }
    Ok(())
}

fn find(api: &Api, hip: Option<&Install>, build: &Build) -> Result<Install, String> {
    let install = match hip {
        _ if env::var_os("DOCS_RS").is_some() => Install::default(),
        Some(hip) if api.is_on_top_of_hip => Install::find_with(hip, api, build)?,
        _ => Install::find(api, build)?,
    };
    cargo::watch_install(api, &install);
    Ok(install)
}

/// Writes an API's bindings to `OUT_DIR`, links its library, and returns the bindings' version.
fn bind(
    api: &Api,
    install: &Install,
    is_optional: bool,
    build: &Build,
) -> Result<Vec<u32>, Box<dyn Error>> {
    let (mut source, mismatch) = choose::bindings(api, install, build)?;
    if build.links {
        source = link::renumbered(api, install, source);
        match (mismatch, &install.library) {
            (Some(problem), _) if is_optional => {
                cargo::warning(&problem);
                source = link::unlinkable(api, &source);
            }
            (Some(problem), _) => return Err(problem.into()),
            (None, None) if is_optional => source = link::unlinkable(api, &source),
            (None, None) if api.is_on_top_of_hip => source = link::without_library(api, &source),
            (None, None) => link::missing(api, build),
            (None, Some(library)) => link::libraries(api, library, build),
        }
    }
    let file = format!("{}.rs", api.library.module);
    fs::write(build.out_dir.join(file), &source)?;
    Ok(api.version_in(&source).unwrap_or_default())
}
