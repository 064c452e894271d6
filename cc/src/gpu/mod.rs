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
#[cfg(feature = "launchers")]
pub use self::program::flags_from_variables;
use crate::error::{Error, Result};
use crate::job::{Job, Product};
use crate::record::{self, Report};
use crate::{cargo, depfile, parallel};

const DEVICE_ONLY: [&str; 2] = ["--cuda-device-only", "--gpu-bundle-output"];

/// Makes clang only preprocess. With `-M` hipcc would drop the targets, and without `-c` it would link.
const LIST_ONLY: [&str; 3] = ["-c", "--dependencies", "-Qunused-arguments"];

/// With these, `-###` names no temporary file and no working folder, so every checkout gets the
/// same answer and ccache can share its results among them.
const STABLE_PLAN: [&str; 5] = [
    "-c",
    "-fsyntax-only",
    "--no-gpu-bundle-output",
    "-ffile-compilation-dir=.",
    "-Qunused-arguments",
];

/// Makes the job's library or code object. No `gpus` means the default ones.
pub fn build(job: &Job, gpus: Vec<String>) -> Result {
    let program = Program::find()?;
    let mut cc = cc::Build::new();
    cc.cpp(true).compiler(&program.path);
    let flags = flags::common(&cc, job, &gpus)?;
    refuse_what_windows_lacks(job, &program, &flags)?;
    let objects = if gpus.is_empty() {
        for_default_gpus(job, &program, &flags)?
    } else {
        Compiler::new(job, &program, &flags, gpus, "o")?.objects(&job.files)?
    };
    match job.product {
        Product::Library => job.archive(cc, &objects),
        Product::CodeObject => job.copy_to_code_object(&objects[0]),
    }
}

/// Code that was written for a few GPUs may not compile for all the default ones. It then gets
/// those that were always the default.
fn for_default_gpus(job: &Job, program: &Program, flags: &[OsString]) -> Result<Vec<PathBuf>> {
    let gpus = defaults::gpus(job, program, flags)?;
    let all = Compiler::new(job, program, flags, gpus, "o")?;
    let error = match all.objects(&job.files) {
        Err(error) if all.gpus != defaults::ALWAYS => error,
        outcome => return outcome,
    };
    // The file that failed comes first, so that a plain mistake in it is reported soon.
    let mut files = job.files.clone();
    files.sort_by_key(|file| all.object(file).exists());
    let gpus = defaults::ALWAYS.map(String::from).into();
    let objects = Compiler::new(job, program, flags, gpus, "few.o")?.objects(&files)?;
    cargo::warn(&format!(
        "{} is built only for {}, so it will not run on other GPUs; name the GPUs in \
         `Build::targets` or GPU_TARGETS. For all the default ones, the compiler said:\n{}",
        job.name,
        defaults::ALWAYS.join(","),
        error.first_diagnostic(),
    ));
    Ok(objects)
}

struct Compiler<'a> {
    job: &'a Job<'a>,
    program: &'a Program,
    flags: &'a [OsString],
    gpus: Vec<String>,
    /// The extension of its object files, which keeps those for two lists of GPUs apart.
    extension: &'a str,
    /// A hash of all that decides an output, apart from the files that it is made from.
    settings: u64,
}

impl<'a> Compiler<'a> {
    fn new(
        job: &'a Job<'a>,
        program: &'a Program,
        flags: &'a [OsString],
        gpus: Vec<String>,
        extension: &'a str,
    ) -> Result<Self> {
        let mut compiler = Self {
            job,
            program,
            flags,
            gpus,
            extension,
            settings: 0,
        };
        let mut command = program.command();
        compiler.add_flags_to_compile(&mut command);
        let identity = job.records.identify(command.args(STABLE_PLAN).arg("-"));
        let identity = identity.map_err(|error| run::cannot_start(&command, error))?;
        compiler.settings = record::hash((identity, &program.variables));
        Ok(compiler)
    }

    /// Compiles the job's `files` in that order, and returns objects that need no device link.
    fn objects(&self, files: &[&Path]) -> Result<Vec<PathBuf>> {
        parallel::for_each(files, |file| self.compile(file))?;
        let objects = self.job.files.iter().map(|file| self.object(file));
        match self.job.is_relocatable() {
            true => Ok(vec![self.link(&Vec::from_iter(objects))?]),
            false => Ok(objects.collect()),
        }
    }

    fn object(&self, file: &Path) -> PathBuf {
        self.job.object(file).with_extension(self.extension)
    }

    fn compile(&self, file: &Path) -> Result {
        let object = self.object(file);
        // A name that starts with a dash would be a flag.
        let is_like_a_flag = file.as_os_str().as_encoded_bytes().starts_with(b"-");
        let source = Path::new(if is_like_a_flag { "." } else { "" }).join(file);
        let step = || {
            let inputs = self.inputs_of(&source);
            let mut command = self.program.wrapped_command();
            self.add_flags_to_compile(&mut command);
            command.arg(self.unit_id(file, &inputs));
            command.arg("-c").arg(&source);
            let warnings = run::make(command, &object, &format!("compile {}", file.display()))?;
            Ok(Report { inputs, warnings })
        };
        let updated = self.job.records.update(&[&object], self.settings, step);
        updated.map(drop)
    }

    /// Lists what the host's pass and each GPU's pass read.
    ///
    /// The compilation itself cannot tell, because a wrapper may answer in its place.
    fn inputs_of(&self, source: &Path) -> Vec<PathBuf> {
        let mut command = self.program.command();
        self.add_flags_to_compile(&mut command);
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

    fn add_flags_to_compile(&self, command: &mut Command) {
        command.args(flags::offload_archs(&self.gpus));
        command.args(self.flags);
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
