//! `GPU_TARGETS=cpu`: drives amdhip-cpu-compiler from a build script.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::str::FromStr;
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use amdhip_cpu_compiler::files::{self, HostPass, Recipe};
use amdhip_cpu_compiler::{
    Architecture, Checks, Compiler, Failed, Failure, Options, Platform, REVISION,
};

use crate::error::{Error, Result};
use crate::job::{Job, Product};
use crate::record::{self, Report};
use crate::{cargo, depfile, parallel};

const GET_A_COMPILER: &str =
    "install binutils, and g++ or clang++ as `c++` or in CXX, which GPU_TARGETS=cpu needs";

const ADD_THE_HEADER: &str = "if that header is one of ROCm's, AMD's own may be put on the include \
    path with `Build::include`; the CPU has only those of HIP, rocBLAS, hipBLAS and hipRAND's host API";

/// Makes the job's library or code object.
pub fn build(job: &Job) -> Result {
    let builder = Builder::new(job)?;
    let images: Vec<PathBuf> = if job.is_relocatable() {
        let inputs = Mutex::new(BTreeSet::new());
        parallel::for_each(&job.files, |file| {
            let read = builder.compile(file)?;
            (inputs.lock().unwrap_or_else(PoisonError::into_inner)).extend(read);
            Ok(())
        })?;
        let inputs = inputs.into_inner().unwrap_or_else(PoisonError::into_inner);
        vec![builder.link(&job.files, &Vec::from_iter(inputs))?]
    } else {
        parallel::for_each(&job.files, |file| {
            let inputs = builder.compile(file)?;
            builder.link(&[file], &inputs).map(drop)
        })?;
        job.files.iter().map(|file| builder.image(file)).collect()
    };
    if job.product == Product::CodeObject {
        return job.copy_to_code_object(&images[0]);
    }
    let objects = job.files.iter().map(|file| job.object(file));
    let objects = objects.chain(images.iter().map(|image| image.with_extension("o")));
    job.archive(cc::Build::new().cpp(true).clone(), &Vec::from_iter(objects))
}

struct Builder<'a> {
    job: &'a Job<'a>,
    target: String,
    options: Options,
    /// A hash of all that decides an output, apart from the files that it is made from.
    settings: u64,
}

impl<'a> Builder<'a> {
    fn new(job: &'a Job<'a>) -> Result<Self> {
        let target = cargo::target();
        if !target.contains("linux") {
            let cause = format!("amdhip-cpu runs kernels on Linux only, and not on {target:?}");
            return Err(Error::new(cause, "list GPUs in GPU_TARGETS"));
        }
        let flags = job.flags.iter().map(|flag| flag.as_encoded_bytes());
        let options = Options::parse_for_files(&flags.collect::<Vec<_>>());
        let mut options = options.map_err(|it| Error::new(it, "correct the build's flags"))?;
        options.is_relocatable = job.is_relocatable();
        let checks = setting("AMDHIP_CPU_CHECK", Checks::from_str)?;
        options.check = checks.is_some_and(Checks::any);
        let chosen = setting("AMDHIP_CPU_ARCH", Architecture::parse)?;
        options.architecture = chosen.unwrap_or(Architecture::DEFAULT);
        options.is_architecture_chosen = chosen.is_some();
        let variant = (options.check, chosen.map(|chosen| chosen.name));
        let flags = (&options.arguments, &options.directives, variant);
        let choices = (options.is_relocatable, options.needs_64_lanes);
        let settings = (REVISION, identify_compiler(job)?, flags, choices);
        Ok(Self {
            job,
            target,
            settings: record::hash((settings, options.has_own_types, &job.folder)),
            options,
        })
    }

    fn platform(&self) -> Platform<'_> {
        Platform {
            target: &self.target,
            hip_version: files::hip_version(),
        }
    }

    /// Where the device's pass leaves a file's code.
    fn unit(&self, file: &Path) -> PathBuf {
        self.job.object(file).with_extension("unit")
    }

    /// The code object that holds a file's kernels. Relocatable files share one.
    fn image(&self, file: &Path) -> PathBuf {
        match self.options.is_relocatable {
            true => self.job.folder.join("linked.image.co"),
            false => self.job.object(file).with_extension("image.co"),
        }
    }

    /// Runs the device's pass, and for a library the host's. Returns the files that they read.
    fn compile(&self, file: &Path) -> Result<Vec<PathBuf>> {
        let (unit, object) = (self.unit(file), self.job.object(file));
        let rules = object.with_extension("d");
        // The preprocessor lists the files that it reads, apart from the system's.
        let listing = ["-MMD", "-MT", depfile::TARGET, "-MF"].map(OsString::from);
        let listing = [&listing[..], &[rules.clone().into()]].concat();
        let listed = || io::Result::Ok(depfile::prerequisites(&fs::read(&rules)?));
        let passes = |compiler: &mut Compiler| {
            let source = path::absolute(file)?;
            let device = files::device_pass(compiler, &source, &self.options, &listing)?;
            fs::write(&unit, &device.image)?;
            // The host's pass would only repeat these warnings.
            let (mut inputs, warnings) = (listed()?, std::mem::take(compiler.log));
            if self.job.product == Product::Library {
                let pass = HostPass {
                    file: &source,
                    options: &self.options,
                    device: &device,
                    id: &id_of(&object),
                    image_id: &id_of(&self.image(file)),
                };
                let profile = cargo::profile_flags();
                fs::write(&object, pass.run(compiler, &listing, &profile)?)?;
                inputs.extend(listed()?);
            }
            // The others are the built-in headers, in the compiler's own folder.
            inputs.retain(|file| file.is_absolute());
            inputs.sort();
            inputs.dedup();
            Ok(Report { inputs, warnings })
        };
        let step = || self.with_compiler(&format!("compile {}", file.display()), &unit, passes);
        let settings = (self.settings, path::absolute(file).ok());
        self.job.records.update(&[&unit, &object], settings, step)
    }

    /// Makes the code object of these files, and for a library an object file that embeds it.
    fn link(&self, sources: &[&Path], inputs: &[PathBuf]) -> Result<PathBuf> {
        let image = self.image(sources[0]);
        let object = image.with_extension("o");
        let units: Vec<_> = sources.iter().map(|file| self.unit(file)).collect();
        let link = |compiler: &mut Compiler| {
            let units = units.iter().map(fs::read).collect::<io::Result<_>>()?;
            let with_checksum = |file: &PathBuf| Ok((file.clone(), files::checksum(file)?));
            let inputs: std::result::Result<_, Failure> =
                inputs.iter().map(with_checksum).collect();
            let recipe = Recipe {
                code: &files::link(self.platform(), units, &self.options, compiler.log)?,
                files: (sources.iter().map(path::absolute)).collect::<io::Result<_>>()?,
                options: self.options.clone(),
                inputs: inputs?,
                output: Some(image.clone()),
            };
            let bytes = recipe.to_image();
            if self.job.product == Product::Library {
                fs::write(&object, files::embed(compiler, &bytes, &id_of(&image))?)?;
            }
            fs::write(&image, bytes)?;
            Ok(Report::default())
        };
        let stamps: Vec<_> = units.iter().map(|unit| record::stamp(unit)).collect();
        let step = || self.with_compiler("link the device code", &image, link);
        let settings = (self.settings, &units, stamps);
        (self.job.records).update(&[&image, &object], settings, step)?;
        Ok(image)
    }

    /// Gives `steps` a compiler that works in a folder beside `output`.
    fn with_compiler(
        &self,
        task: &str,
        output: &Path,
        steps: impl FnOnce(&mut Compiler) -> std::result::Result<Report, Failure>,
    ) -> Result<Report> {
        let (folder, mut log) = (output.with_extension("work"), String::new());
        let compiler = Compiler::for_build_script(self.platform(), &folder, &mut log);
        let outcome = compiler.and_then(|mut compiler| {
            files::add_headers(&compiler)?;
            steps(&mut compiler)
        });
        outcome.map_err(|failure| {
            let failed = failure.downcast_ref::<Failed>();
            let fix = if failed.is_some() && log.is_empty() {
                GET_A_COMPILER
            } else if lacks_a_header(&log) {
                ADD_THE_HEADER
            } else {
                "correct what is reported above; docs/cpu-kernels.md of amdhip-sys lists what the \
                 CPU lacks"
            };
            let error = Error::new(format!("cannot {task} for the CPU: {failure}\n{log}"), fix);
            match failed {
                Some(failed) => error.with_command(&failed.command),
                None => error,
            }
        })
    }
}

/// Whether g++ or clang++ has stopped at an `#include`.
fn lacks_a_header(log: &str) -> bool {
    let mut fatal = log.lines().filter(|line| line.contains(": fatal error: "));
    fatal.any(|it| it.ends_with("No such file or directory") || it.contains("' file not found"))
}

/// One of amdhip-cpu's variables. Building for it spares each test process the compiler.
fn setting<T>(name: &str, parse: fn(&str) -> std::result::Result<T, String>) -> Result<Option<T>> {
    let value = cargo::variable(name).unwrap_or_default();
    let malformed = |why| Error::new(format!("{name}: {why}"), "correct or unset the variable");
    match value.to_string_lossy().trim() {
        "" => Ok(None),
        text => parse(text).map(Some).map_err(malformed),
    }
}

/// A hash of the C++ compiler, and of the flags that Cargo's profile and `CXXFLAGS` give it.
fn identify_compiler(job: &Job) -> Result<u64> {
    for name in ["CXX", "CXXFLAGS"] {
        cargo::variable(name);
    }
    let mut build = cc::Build::new();
    let tool = build.cpp(true).cargo_warnings(false).try_get_compiler();
    let tool = tool.map_err(|error| Error::new(error, "call amdhip-cc from a build script"))?;
    let mut command = tool.to_command();
    command.args(["-E", "-x", "c++", "-"]);
    job.records.identify(&mut command).map_err(|error| {
        let program = command.get_program();
        let cause = format!("cannot run the C++ compiler {program:?}: {error}");
        Error::no_toolchain(cause, GET_A_COMPILER).with_command(&command)
    })
}

/// Letters and digits that no other output of any build has.
fn id_of(output: &Path) -> String {
    format!("{:x}", record::hash(output))
}
