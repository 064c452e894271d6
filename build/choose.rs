//! Chooses between bindings generated from an install's headers and the shipped ones.

use std::collections::HashSet;

use crate::apis::{Api, Release};
use crate::cargo::{self, Build};
use crate::install::{Headers, Install};
use crate::scan::dotted;

/// The bindings' source, and the reason if they must not be linked to the install's library.
type Chosen = (String, Option<String>);

pub fn bindings(api: &Api, install: &Install, build: &Build) -> Result<Chosen, String> {
    let shipped = api
        .version_in(api.shipped)
        .ok_or("the shipped bindings have no version")?;
    // The loader adapts older runtimes to the shipped API, so it needs all of that API.
    let covers_shipped = |version: &[u32]| version[0] == shipped[0] && version[1] >= shipped[1];
    let headers = install
        .headers
        .as_ref()
        .filter(|found| build.links || covers_shipped(&found.version));

    let mut obstacle = "its headers are not installed".to_owned();
    if let Some(headers) = headers {
        check_age(api, headers)?;
        match generate(api, headers, build) {
            Ok(source) if build.links || has_shipped_functions(api, &source) => {
                return Ok((source, None));
            }
            Ok(_) => obstacle = "the installed headers lack some of their functions".to_owned(),
            Err(error) => obstacle = error,
        }
    }
    let mismatch = shipped_mismatch(api, install, &obstacle).filter(|_| build.links);
    if cfg!(feature = "bindgen") && headers.is_some() && mismatch.is_none() {
        let (name, version) = (api.library.name, dotted(&shipped));
        cargo::warning(&format!(
            "using the shipped {name} {version} bindings: {obstacle}"
        ));
    }
    Ok((api.shipped.to_owned(), mismatch))
}

#[cfg(feature = "bindgen")]
fn generate(api: &Api, headers: &Headers, build: &Build) -> Result<String, String> {
    let (include, folder) = (&headers.include, headers.include.display());
    let report = |why| format!("the headers in {folder} could not be read: {why}");
    crate::generate::bindings(api, include, &build.target, &build.out_dir).map_err(report)
}

#[cfg(not(feature = "bindgen"))]
fn generate(_: &Api, _: &Headers, _: &Build) -> Result<String, String> {
    Err("the `bindgen` feature is off".to_owned())
}

fn has_shipped_functions(api: &Api, bindings: &str) -> bool {
    let found: HashSet<&str> = api.functions_in(bindings).map(|(_, name)| name).collect();
    (api.functions_in(api.shipped)).all(|(_, name)| found.contains(name))
}

fn check_age(api: &Api, headers: &Headers) -> Result<(), String> {
    let is_too_old = |(oldest, _): &Release| headers.version[..2] < oldest[..];
    let Some((_, release)) = api.oldest_headers.filter(is_too_old) else {
        return Ok(());
    };
    let (name, include) = (api.library.name, headers.include.display());
    Err(format!(
        "the {name} headers in {include} are older than {release}, the oldest that can be linked.\n\
         Set ROCM_PATH to a newer install, or turn on the `dynamic-loading` feature."
    ))
}

/// Says why the shipped bindings do not fit the library. Unlike the loader, a link cannot correct
/// for the differences between releases.
fn shipped_mismatch(api: &Api, install: &Install, obstacle: &str) -> Option<String> {
    let major = *api.library.majors.end();
    let (oldest, release) = api.oldest_library.unwrap_or(([major, 0], "ROCm 7.0"));
    let library = install.library.as_ref()?;
    let needs_headers = library.version.len() < 2 && api.headers_give_library_version;
    let version = match &install.headers {
        Some(headers) if needs_headers => &headers.version,
        _ => &library.version,
    };
    match version[..] {
        [found] if found != major => {}
        [found, minor, ..] if found > major || [found, minor] < oldest => {}
        _ => return None,
    }
    let (name, file) = (api.library.name, library.file.display());
    Some(format!(
        "{file} is {name} {}, but the shipped bindings fit only {release} and later with major \
         version {major}, and none were generated for it: {obstacle}\n\
         Either install that release's headers and libclang, with the `bindgen` feature on,\n\
         or set ROCM_PATH to another install, or turn on the `dynamic-loading` feature.",
        dotted(version),
    ))
}
