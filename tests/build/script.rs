//! Runs the build script as Cargo does, without compiling what it writes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Mutex;
use std::{env, fs};

use support::assert_mentions;
use support::consumer::Consumer;
use support::machine::{BUILD_SCRIPT, Machine};
use support::process::{Run, command};
use support::target::Target;

pub const SHIPPED: &str = include_str!("../../src/generated/hip.rs");

pub type Features = &'static [&'static str];

pub const LINKED: Features = &[];
pub const LOADING: Features = &["dynamic-loading"];
pub const LINKED_BINDGEN: Features = &["bindgen"];
pub const LOADING_BINDGEN: Features = &["bindgen", "dynamic-loading"];

/// What the script told Cargo, with paths relative to the machine, and what it wrote.
pub struct Output {
    pub text: String,
    pub bindings: String,
}

pub fn run(machine: &Machine, features: Features) -> Output {
    // libclang lies in the system's folders, so they stay in view. Those tests set `ROCM_PATH`.
    let confined = if features.contains(&"bindgen") {
        ""
    } else {
        BUILD_SCRIPT
    };
    let out_dir = tempfile::tempdir_in(machine.path("")).unwrap();
    let text = command(compiled(features))
        .current_dir(machine.path("current"))
        .env("OUT_DIR", out_dir.path())
        .env("TARGET", Target::Host.triple())
        .env("CARGO_CFG_TARGET_OS", env::consts::OS)
        .env("CARGO_CFG_TARGET_ARCH", env::consts::ARCH)
        .envs(machine.variables_for(confined.as_ref()))
        .succeeds()
        .stdout;
    Output {
        text: text.replace(machine.path("").to_str().unwrap(), ""),
        bindings: fs::read_to_string(out_dir.path().join("hip.rs")).unwrap_or_default(),
    }
}

fn compiled(features: Features) -> PathBuf {
    static SCRIPTS: Mutex<BTreeMap<Features, PathBuf>> = Mutex::new(BTreeMap::new());
    let compile = || {
        let messages = Consumer::new("build-script", "fn main() {}")
            .features(features)
            .env("DOCS_RS", "1")
            .cargo("build")
            .arg("--message-format=json")
            .succeeds()
            .stdout;
        let is_script =
            |text: &&str| text.contains("/build/amdhip-sys-") && text.ends_with(BUILD_SCRIPT);
        messages.split('"').find(is_script).unwrap().into()
    };
    let mut scripts = SCRIPTS.lock().unwrap();
    scripts.entry(features).or_insert_with(compile).clone()
}

impl Output {
    /// The values of the lines `cargo::KEY=VALUE`.
    pub fn all(&self, key: &str) -> Vec<&str> {
        let start = format!("cargo::{key}=");
        let lines = self.text.lines();
        lines.filter_map(|line| line.strip_prefix(&start)).collect()
    }

    pub fn metadata(&self, key: &str) -> Option<&str> {
        self.all(&format!("metadata={key}")).pop()
    }

    #[track_caller]
    pub fn assert_links(&self, folders: &[&str], libraries: &[&str]) {
        assert!(self.all("error").is_empty(), "{}", self.text);
        assert_eq!(self.all("rustc-link-search=native"), folders);
        assert_eq!(self.all("rustc-link-lib"), libraries);
    }

    #[track_caller]
    pub fn assert_shipped(&self) {
        assert!(self.bindings == SHIPPED, "{}", self.text);
    }

    /// Asserts that the bindings are the shipped ones in all but their version.
    #[track_caller]
    pub fn assert_shipped_api(&self) {
        let is_api = |line: &&str| !line.is_empty() && !line.contains("HIP_VERSION");
        let [ours, shipped] = [&self.bindings, SHIPPED].map(|text| text.lines().filter(is_api));
        assert!(ours.eq(shipped), "{}", self.text);
    }

    #[track_caller]
    pub fn assert_stops(&self, parts: &[&str]) {
        assert_mentions(&self.all("error").join("\n"), parts);
    }

    #[track_caller]
    pub fn assert_warns(&self, parts: &[&str]) {
        assert_mentions(&self.all("warning").join("\n"), parts);
    }
}
