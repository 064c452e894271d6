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
#[path = "build/link.rs"]
mod link;
#[path = "src/locations.rs"]
mod locations;

use api::Api;
use cargo::Build;
use choose::Bindings;
use install::Install;

fn main() {
    if let Err(error) = run() {
        cargo::error(&error.to_string());
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let build = Build::from_environment()?;
    cargo::watch_variables();

    let hip = find(&api::HIP, &build)?;
    #[cfg(feature = "hsa")]
    let hsa = find(&api::HSA, &build)?;

    // A profiler needs only HSA, which is packaged apart from HIP.
    #[cfg(feature = "hsa")]
    let is_hip_optional = hsa.library.is_some();
    #[cfg(not(feature = "hsa"))]
    let is_hip_optional = false;

    let version = bind(&api::HIP, &hip, is_hip_optional, &build)?;
    cargo::publish_metadata(&hip, &version);
    #[cfg(feature = "hsa")]
    bind(&api::HSA, &hsa, false, &build)?;
    Ok(())
}

fn find(api: &Api, build: &Build) -> Result<Install, String> {
    let install = match env::var_os("DOCS_RS") {
        Some(_) => Install::default(),
        None => Install::find(api, build)?,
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
    let Bindings { mut source, misfit } = choose::bindings(api, install, build)?;
    if build.links {
        match (misfit, &install.library) {
            (Some(problem), _) if is_optional => {
                cargo::warning(&problem);
                source = link::unlinkable(&source);
            }
            (Some(problem), _) => return Err(problem.into()),
            (None, None) if is_optional => source = link::unlinkable(&source),
            (None, None) => link::missing(api, build),
            (None, Some(library)) => link::libraries(api, library, build),
        }
    }
    fs::write(build.out_dir.join(format!("{}.rs", api.folder)), &source)?;
    Ok(api.version_in(&source).unwrap_or_default())
}
