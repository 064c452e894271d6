//! Small crates that depend on this one, as users' crates do.
//!
//! They share a target folder, so that bindgen and the standard libraries are built once.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::process::Run;
use crate::target::Target;
use crate::{checkout, kept_folder, read, write};

pub struct Consumer {
    name: String,
    /// The folder that holds the crate's own.
    parent: PathBuf,
    /// Where the dependency comes from, as the keys of its entry in the manifest.
    source: String,
    features: Vec<String>,
    manifest_end: String,
    env: Vec<(OsString, OsString)>,
    target: Target,
    release: bool,
}

impl Consumer {
    /// A program with `main` as its source and none of the crate's features, not even the default.
    /// The name also names its folder and its binary, so no two tests may use the same.
    pub fn new(name: &str, main: &str) -> Self {
        Self::empty(name).file("src/main.rs", main)
    }

    /// A crate whose sources are given with [`Self::file`].
    pub fn empty(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            parent: shared_folder().join("crates"),
            source: path_source(checkout()),
            features: Vec::new(),
            manifest_end: String::new(),
            env: Vec::new(),
            target: Target::Host,
            release: false,
        }
    }

    /// Puts the crate in another folder, such as one outside the checkout. Call it before [`Self::file`].
    pub fn within(mut self, folder: &Path) -> Self {
        self.parent = folder.to_owned();
        self
    }

    pub fn file(self, path: &str, contents: &str) -> Self {
        write(self.folder().join(path), contents);
        self
    }

    /// The features of amdhip-sys.
    pub fn features(mut self, features: &[&str]) -> Self {
        self.features = features.iter().map(ToString::to_string).collect();
        self
    }

    /// Appends to the manifest, which ends in its `[dependencies]` table.
    pub fn manifest(mut self, lines: &str) -> Self {
        self.manifest_end += &format!("{lines}\n");
        self
    }

    /// Takes amdhip-sys from another folder than the checkout.
    pub fn depend_on(self, folder: &Path) -> Self {
        self.depend_with(&path_source(folder))
    }

    /// Takes amdhip-sys from the source that these keys name, such as `git = "..."`.
    pub fn depend_with(mut self, keys: &str) -> Self {
        self.source = keys.to_owned();
        self
    }

    /// Reaches the checkout through a link, so that Cargo keeps a separate build of amdhip-sys
    /// which no other test makes stale. It costs a compilation of the build script.
    #[cfg(unix)]
    pub fn isolated(self) -> Self {
        let link = self.folder().with_extension("checkout");
        crate::create_parent(&link);
        if link.is_symlink() {
            std::fs::remove_file(&link).unwrap();
        }
        std::os::unix::fs::symlink(checkout(), &link).unwrap();
        self.depend_on(&link)
    }

    /// Sets a variable for the build.
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.env.push((name.into(), value.as_ref().to_owned()));
        self
    }

    pub fn target(mut self, target: Target) -> Self {
        self.target = target;
        self
    }

    pub fn release(mut self, release: bool) -> Self {
        self.release = release;
        self
    }

    pub fn folder(&self) -> PathBuf {
        self.parent.join(&self.name)
    }

    /// `cargo SUBCOMMAND` on this crate, with a scrubbed environment.
    pub fn cargo(&self, subcommand: &str) -> Command {
        self.write_manifest();
        let mut cargo = self.target.cargo(subcommand);
        cargo
            .args(self.release.then_some("--release"))
            .current_dir(self.folder())
            .env("CARGO_TARGET_DIR", self.target_folder())
            .envs(self.env.iter().cloned());
        cargo
    }

    /// Builds the program and returns its path.
    #[track_caller]
    pub fn build(&self) -> PathBuf {
        self.cargo("build").succeeds();
        self.program()
    }

    pub fn program(&self) -> PathBuf {
        let windows = self.target.triple().contains("windows");
        let suffix = if windows { ".exe" } else { "" };
        self.output_folder().join(format!("{}{suffix}", self.name))
    }

    /// Where Cargo puts the crate's programs and libraries.
    pub fn output_folder(&self) -> PathBuf {
        let mut folder = self.target_folder();
        if self.target != Target::Host {
            folder.push(self.target.triple());
        }
        folder.join(if self.release { "release" } else { "debug" })
    }

    /// One for each toolchain, or they would overwrite each other's work.
    fn target_folder(&self) -> PathBuf {
        let cross = self.target != Target::Host;
        shared_folder().join(if cross { "cross" } else { "host" })
    }

    pub fn write_manifest(&self) {
        let Self {
            name,
            source,
            features,
            manifest_end,
            ..
        } = self;
        let manifest = format!(
            r#"[package]
name = "{name}"
edition = "2024"

[workspace]

[profile.dev]
debug = false
incremental = false

[dependencies]
amdhip-sys = {{ {source}, default-features = false, features = {features:?} }}
{manifest_end}"#
        );
        write(self.folder().join("Cargo.toml"), manifest);
        // The workspace's versions are already downloaded, and the same for every consumer.
        let lock = read(checkout().join("Cargo.lock"));
        write(self.folder().join("Cargo.lock"), lock);
    }
}

fn path_source(folder: &Path) -> String {
    format!("path = {folder:?}")
}

fn shared_folder() -> PathBuf {
    kept_folder("consumers")
}
