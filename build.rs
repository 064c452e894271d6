//! Finds ROCm, chooses the bindings, and tells Cargo what to link and what to watch.

use std::error::Error;
use std::{env, fs};

#[path = "build/api.rs"]
mod api;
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

use cargo::Build;
use install::Install;
use libraries::{APIS, Api, HIP};

fn main() {
    if let Err(error) = run() {
        cargo::error(&error.to_string());
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let build = Build::from_environment()?;
    cargo::watch_variables();

    let (hip, others) = (find(&HIP, None, &build)?, &APIS[1..]);
    let installs = others.iter().map(|api| find(api, Some(&hip), &build));
    let installs: Vec<Install> = installs.collect::<Result<_, _>>()?;

    // A profiler needs only HSA, which is packaged apart from HIP.
    let is_hip_optional = (others.iter().zip(&installs))
        .any(|(api, install)| !api.is_on_top_of_hip && install.library.is_some());
    let version = bind(&HIP, &hip, is_hip_optional, &build)?;
    if !build.links && !cfg!(feature = "export-symbols") {
        link::no_symbols(hip.library.as_ref());
    }
    cargo::publish_metadata(&hip, &version);
    for (api, install) in others.iter().zip(&installs) {
        bind(api, install, false, &build)?;
    }

    println!("cargo::rustc-check-cfg=cfg(optional_libraries)");
    if others.iter().any(|api| api.is_on_top_of_hip) {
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
    fs::write(
        build.out_dir.join(format!("{}.rs", api.library.module)),
        &source,
    )?;
    Ok(api.version_in(&source).unwrap_or_default())
}
