//! `GPU_TARGETS=cpu`: drives amdhip-cpu-compiler from a build script.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs, slice};

use amdhip_cpu_compiler::files::{self, HostPass, Recipe};
use amdhip_cpu_compiler::{Built, Compiler, Failed, Failure, Options, Platform};

use crate::error::{Error, Result};
use crate::job::Job;
use crate::{cargo, depfile};

/// What the device's pass made of a file.
struct Unit {
    built: Built,
    file: PathBuf,
    inputs: Vec<PathBuf>,
}

pub struct Build<'a> {
    job: &'a Job<'a>,
    target: String,
    options: Options,
}

impl<'a> Build<'a> {
    pub fn new(job: &'a Job<'a>) -> Result<Self> {
        let target = env::var("TARGET").unwrap_or_default();
        if !target.contains("linux") {
            let cause = format!("amdhip-cpu runs kernels on Linux only, and not on {target:?}");
            return Err(Error::new(cause, "list GPUs in GPU_TARGETS"));
        }
        for name in ["CXX", "CXXFLAGS"] {
            cargo::variable(name);
        }
        let flags = job.flags.iter().map(|flag| flag.as_encoded_bytes());
        let options = Options::parse_for_files(&flags.collect::<Vec<_>>());
        let options = options.map_err(|cause| Error::new(cause, "correct the build's flags"))?;
        Ok(Self {
            job,
            target,
            options,
        })
    }

    pub fn code_object(mut self) -> Result {
        self.options.is_relocatable |= self.job.files.len() > 1;
        let units = (self.job).for_each_file(|index, file| self.device_pass(index, file))?;
        self.write_image(&units, &self.job.code_object())
    }

    pub fn library(self) -> Result {
        let job = self.job;
        let objects = if self.options.is_relocatable {
            let units = job.for_each_file(|index, file| self.device_pass(index, file))?;
            self.write_image(&units, &self.image(0))?;
            job.for_each_file(|index, _| self.host_pass(index, &units[index], 0))?
        } else {
            job.for_each_file(|index, file| {
                let unit = self.device_pass(index, file)?;
                self.write_image(slice::from_ref(&unit), &self.image(index))?;
                self.host_pass(index, &unit, index)
            })?
        };
        job.archive(cc::Build::new().cpp(true).clone(), &objects)
    }

    fn platform(&self) -> Platform<'_> {
        Platform {
            target: &self.target,
            hip_version: files::hip_version(),
        }
    }

    fn image(&self, index: usize) -> PathBuf {
        self.job.object(index).with_extension("co")
    }

    fn device_pass(&self, index: usize, file: &Path) -> Result<Unit> {
        let (unit, log) =
            self.with_compiler(&format!("compile {}", file.display()), |compiler| {
                let file = path::absolute(file)?;
                Ok(Unit {
                    built: files::device_pass(
                        compiler,
                        &file,
                        &self.options,
                        &self.listing_flags(index),
                    )?,
                    file,
                    inputs: self.listed_inputs(index)?,
                })
            })?;
        cargo::warn(&log);
        Ok(unit)
    }

    fn write_image(&self, units: &[Unit], output: &Path) -> Result {
        let link = |compiler: &mut Compiler| {
            let images = units.iter().map(|unit| unit.built.image.clone()).collect();
            let inputs: BTreeSet<_> = units.iter().flat_map(|unit| &unit.inputs).collect();
            let with_checksum = |file: &PathBuf| Ok((file.clone(), files::checksum(file)?));
            let inputs: std::result::Result<_, Failure> =
                inputs.into_iter().map(with_checksum).collect();
            let recipe = Recipe {
                code: &files::link(self.platform(), images, &self.options, compiler.log)?,
                files: units.iter().map(|unit| unit.file.clone()).collect(),
                options: self.options.clone(),
                inputs: inputs?,
            };
            Ok(recipe.to_image())
        };
        let (image, _) = self.with_compiler("link the device code", link)?;
        fs::write(output, image).map_err(Error::in_out_dir)
    }

    /// Leaves out its warnings, which the device's pass has shown.
    fn host_pass(&self, index: usize, unit: &Unit, image_index: usize) -> Result<PathBuf> {
        let library = crc32fast::hash(self.job.folder.as_os_str().as_encoded_bytes());
        let pass = HostPass {
            file: &unit.file,
            options: &self.options,
            device: &unit.built,
            image: &self.image(image_index),
            id: &format!("{library:x}_{index}"),
            image_id: &format!("{library:x}_{image_index}"),
        };
        let task = format!("compile the host code of {}", unit.file.display());
        let (object, _) = self.with_compiler(&task, |compiler| {
            let object = pass.run(
                compiler,
                &self.listing_flags(index),
                &cargo::profile_flags(),
            )?;
            self.listed_inputs(index)?;
            Ok(object)
        })?;
        fs::write(self.job.object(index), object).map_err(Error::in_out_dir)?;
        Ok(self.job.object(index))
    }

    /// Has the preprocessor list the files that it reads, apart from the system's.
    fn listing_flags(&self, index: usize) -> [OsString; 5] {
        let [a, b, c, d] = ["-MMD", "-MT", depfile::TARGET, "-MF"].map(OsString::from);
        [a, b, c, d, self.rules(index).into()]
    }

    fn rules(&self, index: usize) -> PathBuf {
        self.job.object(index).with_extension("d")
    }

    fn listed_inputs(&self, index: usize) -> std::io::Result<Vec<PathBuf>> {
        let mut inputs = depfile::prerequisites(&fs::read(self.rules(index))?);
        // The others are the built-in headers, in the compiler's private folder.
        inputs.retain(|file| file.is_absolute());
        self.job.note_inputs(inputs.clone());
        Ok(inputs)
    }

    /// Returns what `steps` made and what the compiler said.
    fn with_compiler<T>(
        &self,
        task: &str,
        steps: impl FnOnce(&mut Compiler) -> std::result::Result<T, Failure>,
    ) -> Result<(T, String)> {
        let mut log = String::new();
        let outcome = Compiler::new(self.platform(), &mut log).and_then(|mut compiler| {
            files::add_headers(&compiler)?;
            steps(&mut compiler)
        });
        let failure = match outcome {
            Ok(made) => return Ok((made, log)),
            Err(failure) => failure,
        };
        let failed = failure.downcast_ref::<Failed>();
        let cure = if failed.is_some() && log.is_empty() {
            "GPU_TARGETS=cpu needs binutils, and g++ or clang++ as `c++` or in CXX"
        } else {
            "correct what is reported above; docs/cpu-kernels.md of amdhip-sys lists what the CPU lacks"
        };
        let error = Error::new(format!("cannot {task} for the CPU: {failure}\n{log}"), cure);
        Err(match failed {
            Some(failed) => error.with_command(&failed.command),
            None => error,
        })
    }
}
