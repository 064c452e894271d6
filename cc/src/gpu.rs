//! Compiles for AMD's GPUs, with hipcc or a clang.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::error::{Error, Result};
use crate::job::Job;
use crate::{cargo, depfile, targets};

/// Where an install that has no hipcc keeps its clang.
const CLANGS: [&str; 4] = [
    "bin/amdclang++",
    "lib/llvm/bin/clang++",
    "llvm/bin/clang++",
    "bin/clang++",
];

const GET_A_COMPILER: &str = "set ROCM_PATH to an install that has a compiler, or HIPCC to hipcc, \
    amdclang++ or a clang++; or set GPU_TARGETS=cpu to build for amdhip-cpu, which needs no ROCm";

/// The cure for each complaint of the compiler's that is not about the source.
const CURES: [(&str, &str); 7] = [
    ("invalid target ID", targets::CURE),
    ("unsupported HIP gpu architecture", targets::CURE),
    ("cannot determine amdgcn architecture", targets::CURE),
    (
        "cannot find ROCm device library",
        "install ROCm's device libraries, and name their bitcode folder in HIP_DEVICE_LIB_PATH if \
         it is outside the install; a GPU that is newer than they are needs a newer ROCm",
    ),
    ("cannot find HIP runtime", GET_HEADERS),
    ("'hip/hip_runtime.h' file not found", GET_HEADERS),
    // This is how g++ answers.
    ("--offload-arch", GET_A_COMPILER),
];
const GET_HEADERS: &str = "install HIP's headers and set ROCM_PATH to that install, or set \
    GPU_TARGETS=cpu to build for amdhip-cpu, which needs no ROCm";

const DEVICE_ONLY: [&str; 2] = ["--cuda-device-only", "--gpu-bundle-output"];
const RELOCATABLE: &str = "-fgpu-rdc";

pub struct Compiler<'a> {
    job: &'a Job<'a>,
    build: cc::Build,
    /// The program, with the flags of Cargo's profile and target.
    tool: cc::Tool,
    /// The flags that name the install and the GPUs.
    platform: Vec<OsString>,
}

impl<'a> Compiler<'a> {
    pub fn find(job: &'a Job<'a>, gpus: &[String]) -> Result<Self> {
        let mut build = cc::Build::new();
        build.cpp(true).compiler(program(gpus)?);
        // cc would warn about a compiler that does not start, before the error that says so.
        let tool = build.clone().cargo_warnings(false).try_get_compiler();
        let tool = tool.map_err(|error| Error::new(error, "call amdhip-cc from a build script"))?;
        let for_gpu = |gpu| OsString::from(format!("--offload-arch={gpu}"));
        let mut platform: Vec<_> = gpus.iter().map(for_gpu).collect();
        platform.extend(flag_for_installed("--rocm-path=", "ROOT"));
        Ok(Self {
            job,
            build,
            tool,
            platform,
        })
    }

    pub fn library(self) -> Result {
        let mut objects = self.compile_each(&[])?;
        if self.job.is_relocatable() {
            // Rust's linker cannot link device code, so the library holds one object that is whole.
            let whole = self.job.folder.join("linked.o");
            self.link(&objects, &["-r", "-no-hip-rt"], &whole)?;
            objects = vec![whole];
        }
        self.job.archive(self.build, &objects)
    }

    pub fn code_object(self) -> Result {
        let output = self.job.code_object();
        if self.job.files.len() == 1 && !self.job.is_relocatable() {
            let objects = self.compile_each(&DEVICE_ONLY)?;
            return fs::rename(&objects[0], output).map_err(Error::in_out_dir);
        }
        let objects = self.compile_each(&[&DEVICE_ONLY[..], &[RELOCATABLE]].concat())?;
        self.link(&objects, &DEVICE_ONLY, &output)
    }

    fn compile_each(&self, flags: &[&str]) -> Result<Vec<PathBuf>> {
        self.job.for_each_file(|index, file| {
            let object = self.job.object(index);
            let mut command = self.command();
            command.args(self.job.flags).args(flags);
            command.args(flag_for_installed("-I", "INCLUDE"));
            command.args(depfile::FLAGS).args(["-x", "hip", "-c"]);
            // A name that starts with a dash would be a flag.
            let is_like_a_flag = file.to_string_lossy().starts_with('-');
            let start = Path::new(if is_like_a_flag { "." } else { "" });
            command.arg(start.join(file)).arg("-o").arg(&object);
            let rules = run(command, &format!("compile {}", file.display()))?;
            self.job.note_inputs(depfile::prerequisites(&rules));
            Ok(object)
        })
    }

    fn link(&self, objects: &[PathBuf], flags: &[&str], output: &Path) -> Result {
        let mut command = self.command();
        // LLVM 19 crashes when it links at -O0. Code that was compiled so stays unoptimised.
        let is_unoptimised = self.tool.args().iter().any(|flag| flag == "-O0");
        command.args(is_unoptimised.then_some("-O1"));
        command.args(self.job.flags).args(flags);
        command.args([RELOCATABLE, "--hip-link", "-Qunused-arguments"]);
        command.args(objects).arg("-o").arg(output);
        run(command, "link the device code").map(drop)
    }

    fn command(&self) -> Command {
        let mut command = self.tool.to_command();
        command.args(&self.platform);
        // Where CUDA is installed too, hipcc may otherwise choose nvcc.
        command.env("HIP_PLATFORM", "amd").stdin(Stdio::null());
        command
    }
}

fn program(gpus: &[String]) -> Result<PathBuf> {
    cargo::variable("HIP_DEVICE_LIB_PATH");
    let root = cargo::installed("ROOT");
    let installed_clang = || {
        let root = root.as_ref()?;
        let clangs = CLANGS.map(|clang| root.join(format!("{clang}{EXE_SUFFIX}")));
        clangs.into_iter().find(|clang| clang.is_file())
    };
    let named = cargo::variable("HIPCC").map(PathBuf::from);
    let found = named.or_else(|| cargo::installed("HIPCC"));
    found.or_else(installed_clang).ok_or_else(|| {
        let reason = match &root {
            Some(root) => format!("the install at {root:?} has no hipcc or clang++"),
            None if cargo::depends_on_amdhip_sys() => "amdhip-sys found no ROCm".to_owned(),
            None => "amdhip-sys, which finds ROCm, is not in this package's [dependencies]".into(),
        };
        let gpus = gpus.join(",");
        let cause = format!("there is no HIP compiler for {gpus}: HIPCC is not set, and {reason}");
        Error::new(cause, GET_A_COMPILER)
    })
}

fn flag_for_installed(flag: &str, key: &str) -> Option<OsString> {
    let path = cargo::installed(key)?;
    Some([flag.as_ref(), path.as_os_str()].into_iter().collect())
}

/// Returns the standard output, and passes warnings on to Cargo.
fn run(mut command: Command, task: &str) -> Result<Vec<u8>> {
    let output = command.output().map_err(|error| {
        let cause = format!(
            "cannot run the HIP compiler {:?}: {error}",
            command.get_program()
        );
        Error::new(cause, GET_A_COMPILER).with_command(&command)
    })?;
    let said = String::from_utf8_lossy(&output.stderr);
    if output.status.success() {
        cargo::warn(&said);
        return Ok(output.stdout);
    }
    // hipcc repeats its whole command after an error.
    let errors = || said.lines().filter(|line| line.contains("error:"));
    let mut cures = CURES.into_iter();
    let known = cures.find(|(complaint, _)| errors().any(|line| line.contains(complaint)));
    let cure = known.map_or("correct what the compiler reports above", |(_, cure)| cure);
    let cause = format!("cannot {task} ({}):\n{said}", output.status);
    Err(Error::new(cause, cure).with_command(&command))
}
