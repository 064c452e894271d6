//! Compiles for AMD's GPUs, with hipcc or a clang.

mod defaults;
mod flags;
mod link;
mod program;
mod run;

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use self::program::Program;
use crate::error::{Error, Result};
use crate::job::{Job, Product};
use crate::record::{self, Report};
use crate::{cargo, depfile, parallel};

const DEVICE_ONLY: [&str; 2] = ["--cuda-device-only", "--gpu-bundle-output"];

/// Makes clang only preprocess. With `-M` hipcc would drop the targets, and without `-c` it would link.
const LIST_ONLY: [&str; 3] = ["-c", "--dependencies", "-Qunused-arguments"];

/// Makes the job's library or code object. No `gpus` means the default ones.
pub fn build(job: &Job, gpus: Vec<String>) -> Result {
    let program = Program::find()?;
    let mut cc = cc::Build::new();
    cc.cpp(true).compiler(&program.path);
    let compiler = Compiler::new(job, program, &cc, gpus)?;

    parallel::for_each(&job.files, |file| compiler.compile(file))?;
    let mut objects: Vec<_> = job.files.iter().map(|file| job.object(file)).collect();
    if job.is_relocatable() {
        objects = vec![compiler.link(&objects)?];
    }
    match job.product {
        Product::Library => job.archive(cc, &objects),
        Product::CodeObject => job.copy_to_code_object(&objects[0]),
    }
}

struct Compiler<'a> {
    job: &'a Job<'a>,
    program: Program,
    flags: Vec<OsString>,
    gpus: Vec<String>,
    gpus_are_default: bool,
    /// A hash of all that decides an output, apart from the files that it is made from.
    settings: u64,
}

impl<'a> Compiler<'a> {
    fn new(job: &'a Job<'a>, program: Program, cc: &cc::Build, gpus: Vec<String>) -> Result<Self> {
        let flags = flags::common(cc, job, &gpus)?;
        refuse_what_windows_lacks(job, &program, &flags)?;
        let gpus_are_default = gpus.is_empty();
        let gpus = match gpus_are_default {
            true => defaults::gpus(job, &program, &flags)?,
            false => gpus,
        };
        let mut compiler = Self {
            job,
            program,
            flags,
            gpus,
            gpus_are_default,
            settings: 0,
        };
        let mut command = compiler.program.command();
        compiler.add_flags_to_compile(&mut command, &compiler.gpus);
        // The answer should be the same in any folder, so that ccache can share it among checkouts.
        command
            .args(LIST_ONLY)
            .args(["-ffile-compilation-dir=.", "-"]);
        let identity = job.records.identify(&mut command);
        let identity = identity.map_err(|error| run::cannot_start(&command, error))?;
        compiler.settings = record::hash((identity, &compiler.program.variables));
        Ok(compiler)
    }

    fn compile(&self, file: &Path) -> Result {
        let object = self.job.object(file);
        // A name that starts with a dash would be a flag.
        let is_like_a_flag = file.as_os_str().as_encoded_bytes().starts_with(b"-");
        let source = Path::new(if is_like_a_flag { "." } else { "" }).join(file);
        let task = format!("compile {}", file.display());
        let compile_for = |gpus: &[String]| {
            let inputs = self.inputs_of(&source, gpus);
            let mut command = self.program.wrapped_command();
            self.add_flags_to_compile(&mut command, gpus);
            command.arg(self.unit_id(file, &inputs));
            command.arg("-c").arg(&source);
            let warnings = run::make(command, &object, &task)?;
            Ok(Report { inputs, warnings })
        };
        let step = || self.for_each_gpu_that_works(&task, compile_for);
        let updated = self.job.records.update(&[&object], self.settings, step);
        updated.map(drop)
    }

    /// Lists what the host's pass and each GPU's pass read.
    ///
    /// The compilation itself cannot tell, because a wrapper may answer in its place.
    fn inputs_of(&self, source: &Path, gpus: &[String]) -> Vec<PathBuf> {
        let mut command = self.program.command();
        self.add_flags_to_compile(&mut command, gpus);
        // Newer clangs give `-MF` only to the host's pass. In a file, each rule would replace the last.
        let listing = ["-dependency-file", "-", "-sys-header-deps"];
        let listing = listing.into_iter().chain(["-MT", depfile::TARGET]);
        command.args(listing.flat_map(|flag| ["-Xclang", flag]));
        let output = command.args(LIST_ONLY).arg(source).output();
        let output = output.ok().filter(|output| output.status.success());
        let inputs = output.map(|output| depfile::prerequisites(&output.stdout));
        let inputs = inputs.filter(|inputs| !inputs.is_empty());
        self.job.records.watch(inputs.iter().flatten().cloned());
        // The compilation will report why. If it succeeds, a file that never exists keeps it stale.
        inputs.unwrap_or_else(|| vec![cargo::NEVER_EXISTS.into()])
    }

    /// Names the compilation unit after all that went into it.
    ///
    /// With the new offload driver, ccache sees only the host's pass. This flag keeps it from
    /// returning an old kernel after a change that only the device's pass sees.
    fn unit_id(&self, file: &Path, inputs: &[PathBuf]) -> String {
        let package = ["CARGO_PKG_NAME", "CARGO_PKG_VERSION"].map(env::var_os);
        let contents = self.job.records.contents_of(inputs);
        let unit = (package, self.job.name, file, self.settings, contents);
        format!("-cuid={:016x}", record::hash(unit))
    }

    /// Runs `step` for the build's GPUs. Code that was written for a few GPUs may not compile for all
    /// the default ones, and then it gets those that were always the default.
    fn for_each_gpu_that_works(
        &self,
        task: &str,
        step: impl Fn(&[String]) -> Result<Report>,
    ) -> Result<Report> {
        let error = match step(&self.gpus) {
            Err(error) if self.gpus_are_default && self.gpus != defaults::ALWAYS => error,
            outcome => return outcome,
        };
        let mut report = step(&defaults::ALWAYS.map(String::from))?;
        report.warnings += &format!(
            "could {task} only for {}, so it will not run on other GPUs; name the GPUs in \
             `Build::targets` or GPU_TARGETS. For all the default ones, the compiler said:\n{}\n",
            defaults::ALWAYS.join(","),
            error.first_diagnostic(),
        );
        Ok(report)
    }

    fn add_flags_to_compile(&self, command: &mut Command, gpus: &[String]) {
        command.args(flags::offload_archs(gpus)).args(&self.flags);
        if self.job.product == Product::CodeObject {
            command.args(DEVICE_ONLY);
        }
        command.args(self.job.is_relocatable().then_some("-fgpu-rdc"));
        command.args(["-x", "hip"]);
    }
}

fn refuse_what_windows_lacks(job: &Job, program: &Program, flags: &[OsString]) -> Result {
    if !cargo::target().ends_with("windows-msvc") {
        return Ok(());
    }
    if job.product == Product::Library && job.is_relocatable() {
        let cause = "a library with -fgpu-rdc cannot be built for Windows, whose linker cannot \
            join objects into one";
        let fix = "put the files that share device code in one, by #include, or use `code_object`";
        return Err(Error::new(cause, fix));
    }
    let paths = job.files.iter().copied().chain([job.folder.as_path()]);
    let mut words = paths.chain(flags.iter().map(Path::new));
    let with_space = words.find(|word| word.as_os_str().as_encoded_bytes().contains(&b' '));
    if let Some(word) = with_space.filter(|_| program.is_hipcc()) {
        let cause = format!("on Windows hipcc would split {word:?} at its spaces");
        let fix = "unset HIPCC, or set it to the clang++.exe in the SDK's bin folder";
        return Err(Error::new(cause, fix));
    }
    Ok(())
}
