//! Cargo's variables and `cargo::` directives. Link directives are in link.rs.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

use crate::apis::Api;
use crate::install::Install;
use crate::locations::{self, ENVIRONMENT_VARIABLES, Platform, ROOT_VARIABLES};
use crate::scan::dotted;

/// The facts of this build. They describe the target, never the host.
pub struct Build {
    pub links: bool,
    pub out_dir: PathBuf,
    #[cfg(feature = "bindgen")]
    pub target: String,
    os: String,
    arch: String,
    /// The folders that the user has given the linker with `-L`.
    pub flag_folders: Vec<PathBuf>,
}

impl Build {
    pub fn from_environment() -> Result<Self, Box<dyn Error>> {
        Ok(Self {
            links: !cfg!(feature = "dynamic-loading"),
            out_dir: env::var_os("OUT_DIR")
                .ok_or("Cargo did not set OUT_DIR")?
                .into(),
            #[cfg(feature = "bindgen")]
            target: env::var("TARGET")?,
            os: env::var("CARGO_CFG_TARGET_OS")?,
            arch: env::var("CARGO_CFG_TARGET_ARCH")?,
            flag_folders: flag_folders(&env::var("CARGO_ENCODED_RUSTFLAGS").unwrap_or_default()),
        })
    }

    pub fn platform(&self) -> Platform<'_> {
        Platform {
            is_windows: self.os == "windows",
            arch: &self.arch,
        }
    }

    /// The absolute folders that the user has given the linker.
    pub fn linker_folders(&self) -> Vec<PathBuf> {
        let mut folders = self.flag_folders.clone();
        folders.retain(|folder| folder.is_absolute());
        [folders, locations::path_list("LIBRARY_PATH")].concat()
    }

    /// Whether what is installed on the host would not run on the target.
    pub fn is_cross(&self) -> bool {
        self.os != env::consts::OS || self.arch != env::consts::ARCH
    }
}

/// Reads rustc's `-L [KIND=]FOLDER`, and a `-L` that is passed on to the linker.
fn flag_folders(encoded_flags: &str) -> Vec<PathBuf> {
    let flags = encoded_flags.split('\x1f');
    let mut flags = flags.flat_map(|flag| match flag.split_once("link-arg") {
        Some((_, passed_on)) if passed_on.starts_with('=') => passed_on[1..].split(',').collect(),
        Some((_, passed_on)) => passed_on.split([' ', ',', '=']).collect(),
        None => vec![flag],
    });
    let mut folders = Vec::new();
    while let Some(flag) = flags.next() {
        let folder = match flag.strip_prefix("-L") {
            Some("") => flags.next().unwrap_or_default(),
            Some(folder) => folder,
            None => continue,
        };
        let plain = ["native=", "all="]
            .iter()
            .find_map(|kind| folder.strip_prefix(kind));
        folders.push(PathBuf::from(plain.unwrap_or(folder)));
    }
    folders
}

pub fn watch_variables() {
    let tools = [
        "LIBRARY_PATH",
        "NIX_LDFLAGS",
        "LIBCLANG_PATH",
        "BINDGEN_EXTRA_CLANG_ARGS",
        "DOCS_RS",
    ];
    let roots = ROOT_VARIABLES.iter().chain(&ENVIRONMENT_VARIABLES);
    for name in roots.chain(&tools) {
        println!("cargo::rerun-if-env-changed={name}");
    }
}

/// Watches only what was found: a path that does not exist would make Cargo rebuild every time.
pub fn watch_install(api: &Api, install: &Install) {
    if let Some(name) = api.library.root_variable {
        println!("cargo::rerun-if-env-changed={name}");
    }
    let headers = install
        .headers
        .iter()
        .map(|headers| headers.include.join(api.folder));
    for path in headers.chain(install.library.iter().map(|library| library.file.clone())) {
        println!("cargo::rerun-if-changed={}", path.display());
    }
}

/// Sets `DEP_AMDHIP64_*` for the build scripts of dependents.
pub fn publish_metadata(install: &Install, version: &[u32]) {
    println!("cargo::metadata=version={}", dotted(version));
    let publish = |key: &str, path: &Path| println!("cargo::metadata={key}={}", path.display());
    let Some(root) = &install.root else {
        return;
    };
    publish("root", root);
    if let Some(headers) = &install.headers {
        publish("include", &headers.include);
    }
    if let Some(library) = &install.library {
        publish("lib", library.folder());
    }
    let names = ["hipcc.exe", "hipcc.bat", "hipcc"].into_iter();
    let names = names.filter(|name| cfg!(windows) || *name == "hipcc");
    let mut programs = names.map(|name| root.join("bin").join(name));
    if let Some(hipcc) = programs.find(|program| program.is_file()) {
        publish("hipcc", &hipcc);
    }
}

pub fn warning(message: &str) {
    for line in message.lines() {
        println!("cargo::warning={line}");
    }
}

/// Fails the build. Unlike a warning, this is shown for a dependency too.
pub fn error(message: &str) {
    for line in message.lines() {
        println!("cargo::error={line}");
    }
}
