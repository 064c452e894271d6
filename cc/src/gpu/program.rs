//! Finds the HIP compiler, and the wrapper that it runs under.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::cargo;
use crate::error::{Error, Result};

pub const GET_A_COMPILER: &str = "set ROCM_PATH to an install that has a compiler, or HIPCC to \
    hipcc, amdclang++ or a clang++; or set GPU_TARGETS=cpu to build for amdhip-cpu, which needs no ROCm";

/// Where an install keeps its clang.
const CLANGS: [&str; 4] = [
    "bin/amdclang++",
    "lib/llvm/bin/clang++",
    "llvm/bin/clang++",
    "bin/clang++",
];

/// The programs that the cc crate takes for wrappers when they come first in `CXX`.
const WRAPPERS: [&str; 7] = [
    "buildcache",
    "cachepot",
    "ccache",
    "distcc",
    "icecc",
    "kache",
    "sccache",
];

/// Variables that hipcc or clang reads.
const VARIABLES: [&str; 7] = [
    "CCC_OVERRIDE_OPTIONS",
    "HIPCC_COMPILE_FLAGS_APPEND",
    "HIPCC_LINK_FLAGS_APPEND",
    "HIP_CLANG_PATH",
    "HIP_DEVICE_LIB_PATH",
    "HIP_PATH",
    "ROCM_PATH",
];

pub struct Program {
    pub path: PathBuf,
    /// What follows the compiler in `HIPCC`.
    arguments: Vec<String>,
    wrapper: Option<OsString>,
    /// The values of [`VARIABLES`].
    pub variables: [Option<OsString>; VARIABLES.len()],
}

impl Program {
    pub fn find() -> Result<Self> {
        let variables = VARIABLES.map(cargo::variable);
        let (wrapper, path, arguments) = match cargo::variable("HIPCC") {
            Some(value) => split(value),
            None => (None, installed()?, Vec::new()),
        };
        Ok(Self {
            path,
            arguments,
            wrapper: wrapper.or_else(wrapper_of_cc),
            variables,
        })
    }

    pub fn is_hipcc(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default();
        name.as_encoded_bytes().starts_with(b"hipcc")
    }

    pub fn command(&self) -> Command {
        self.configure(Command::new(&self.path))
    }

    /// The command for a compilation, which a wrapper such as ccache may answer.
    pub fn wrapped_command(&self) -> Command {
        let Some(wrapper) = &self.wrapper else {
            return self.command();
        };
        let mut command = Command::new(wrapper);
        command.arg(&self.path);
        self.configure(command)
    }

    fn configure(&self, mut command: Command) -> Command {
        // Where CUDA is installed too, hipcc may otherwise choose nvcc.
        command.env("HIP_PLATFORM", "amd").stdin(Stdio::null());
        if root_without_device_libraries().is_some() {
            command.env_remove("ROCM_PATH");
        }
        command.args(&self.arguments);
        command
    }
}

/// The install's root, if clang must not be told that it is ROCm's. Clang would then look for the
/// device libraries only there, while Debian and AMD's wheels keep them in clang's own folders.
pub fn root_without_device_libraries() -> Option<PathBuf> {
    cargo::installed("ROOT").filter(|root| !root.join("amdgcn/bitcode").is_dir())
}

/// The flags that reach the compiler before a build's own, from `HIPCC`, and after them, from hipcc.
#[cfg(feature = "launchers")]
pub fn flags_from_variables() -> (Vec<OsString>, Vec<OsString>) {
    let Ok(program) = Program::find() else {
        return Default::default();
    };
    let appended = env::var("HIPCC_COMPILE_FLAGS_APPEND").ok();
    let appended = appended.filter(|_| program.is_hipcc());
    let after = appended
        .and_then(|text| shlex::split(&text))
        .unwrap_or_default();
    let convert = |flags: Vec<String>| flags.into_iter().map(OsString::from).collect();
    (convert(program.arguments), convert(after))
}

/// Reads `[WRAPPER] COMPILER [ARGUMENT...]`, as the cc crate reads `CXX`. A path may have spaces.
fn split(value: OsString) -> (Option<OsString>, PathBuf, Vec<String>) {
    let custom = cargo::variable("CC_KNOWN_WRAPPER_CUSTOM");
    let is_wrapper = |word: &str| {
        let stem = Path::new(word).file_stem().unwrap_or_default();
        WRAPPERS.iter().any(|known| stem == *known) || custom.as_deref() == Some(stem)
    };
    let Some(text) = value.to_str().filter(|text| !Path::new(text).is_file()) else {
        return (None, value.into(), Vec::new());
    };
    let (wrapper, rest) = match text.trim().split_once(' ') {
        Some((first, rest)) if is_wrapper(first) => (Some(first.into()), rest.trim()),
        _ => (None, text.trim()),
    };
    // The compiler is the longest start that is a file, or else a name to find on PATH.
    let ends = rest.match_indices(' ').map(|(end, _)| end);
    let ends: Vec<usize> = ends.chain([rest.len()]).collect();
    let file_end = ends.iter().rfind(|&&end| Path::new(&rest[..end]).is_file());
    let is_name = !rest[..ends[0]].contains(['/', '\\']);
    let end = file_end.or(is_name.then_some(&ends[0]));
    let (path, arguments) = rest.split_at(*end.unwrap_or(&rest.len()));
    let arguments = arguments.split_whitespace().map(String::from).collect();
    (wrapper, path.into(), arguments)
}

/// The wrapper that the cc crate puts before the C++ compiler, from `CXX` or `RUSTC_WRAPPER`.
fn wrapper_of_cc() -> Option<OsString> {
    let mut build = cc::Build::new();
    let tool = build.cpp(true).cargo_warnings(false).try_get_compiler();
    let tool = tool.ok().filter(|tool| !tool.cc_env().is_empty())?;
    Some(tool.to_command().get_program().to_owned())
}

/// The compiler of the install that amdhip-sys found.
fn installed() -> Result<PathBuf> {
    let root = cargo::installed("ROOT");
    let within = |name: &str| Some(root.as_ref()?.join(name));
    // Cargo does not ask amdhip-sys again when ROCm is installed later.
    let later = || {
        let folders = env::var_os("PATH").unwrap_or_default();
        let folders = env::split_paths(&folders).chain(["/opt/rocm/bin".into()]);
        let mut programs = folders.map(|folder| folder.join("hipcc"));
        programs.find_map(existing).filter(|_| root.is_none())
    };
    let hipcc = cargo::installed("HIPCC").or_else(|| within("bin/hipcc"));
    let hipcc = hipcc.and_then(existing);
    let clang = CLANGS.into_iter().filter_map(within).find_map(existing);
    // On Windows hipcc drops the quotes around a path, and the SDK is under "Program Files".
    let found = if cargo::target().contains("windows") {
        clang.or(hipcc)
    } else {
        hipcc.or(clang)
    };
    found.or_else(later).ok_or_else(|| {
        let reason = match &root {
            Some(root) => format!("the install at {root:?} has no hipcc or clang++"),
            None if cargo::depends_on_amdhip_sys() => "amdhip-sys found no ROCm".to_owned(),
            None => "amdhip-sys, which finds ROCm, is not in this package's [dependencies]".into(),
        };
        let cause = format!("there is no HIP compiler: HIPCC is not set, and {reason}");
        Error::no_toolchain(cause, GET_A_COMPILER)
    })
}

fn existing(program: PathBuf) -> Option<PathBuf> {
    let on_windows = program.with_extension("exe");
    [program, on_windows].into_iter().find(|it| it.is_file())
}
