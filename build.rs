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
use install::Install;

fn main() {
    if let Err(error) = run() {
        cargo::error(&error.to_string());
    }
}

fn run() -> Result<(), Box<dyn Error>> {
    let build = Build::from_environment()?;
    cargo::watch_variables();

    let (hip, version) = bind(&api::HIP, &build)?;
    cargo::publish_metadata(&hip, &version);

    #[cfg(feature = "hsa")]
    let (hsa, _) = bind(&api::HSA, &build)?;

    if build.links {
        let libraries = [
            (&api::HIP, &hip),
            #[cfg(feature = "hsa")]
            (&api::HSA, &hsa),
        ];
        link::libraries(&libraries, &build);
    }
    Ok(())
}

/// Writes an API's bindings to `OUT_DIR`, and returns its install and their version.
fn bind(api: &Api, build: &Build) -> Result<(Install, Vec<u32>), Box<dyn Error>> {
    let install = match env::var_os("DOCS_RS") {
        Some(_) => Install::default(),
        None => Install::find(api, build)?,
    };
    cargo::watch_install(api, &install);
    let bindings = choose::bindings(api, &install, build)?;
    fs::write(build.out_dir.join(format!("{}.rs", api.folder)), &bindings)?;
    Ok((install, api.version_in(&bindings).unwrap_or_default()))
}
