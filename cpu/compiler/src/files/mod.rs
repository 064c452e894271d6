//! Whole files, which mix kernels with host code.
//!
//! As with clang, a file is compiled twice. The device's pass is hipRTC's, and gives a code object.
//! The host's pass gives an object file that registers it, with its kernels and variables.

mod cache;
pub(super) mod constructors;
mod headers;
pub(super) mod host;
pub(super) mod lambdas;
pub(super) mod launches;
mod recipe;
mod registration;

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::process::Command;

use super::build::build;
use super::{Built, Compiler, Failed, Failure, Options, Platform, fallback, path_of};
pub use headers::{add_headers, hip_version};
pub use recipe::{Recipe, checksum};

/// The device's pass over a file. `preprocessing` holds further flags for that step.
pub fn device_pass(
    compiler: &mut Compiler,
    file: &Path,
    options: &Options,
    preprocessing: &[OsString],
) -> Result<Built, Failure> {
    fallback::compile(compiler, options, |compiler, options| {
        let text = compiler.preprocess(file, options, preprocessing)?;
        let for_the_host =
            |compiler: &mut Compiler| preprocess_for_host(compiler, file, options, &[]);
        build(compiler, &text, Some(&for_the_host), options)
    })
}

fn preprocess_for_host(
    compiler: &mut Compiler,
    file: &Path,
    options: &Options,
    preprocessing: &[OsString],
) -> Result<Vec<u8>, Failure> {
    let registration = ["-includeamdhip/host/registration.h".into()];
    let flags = [&registration, preprocessing].concat();
    compiler.preprocess(file, &options.for_the_host(), &flags)
}

/// The code object of one file, or of several that were compiled as relocatable.
pub fn link(
    platform: Platform,
    mut images: Vec<Vec<u8>>,
    options: &Options,
    log: &mut String,
) -> Result<Vec<u8>, Failure> {
    if options.is_relocatable {
        return super::link(platform, options.architecture, options.debug, &images, log);
    }
    Ok(images.remove(0))
}

/// An object file that holds a code object, for the files whose [`HostPass`] has this `image_id`.
///
/// It stands apart from theirs, because ccache does not cache a file that embeds another.
pub fn embed(compiler: &mut Compiler, image: &[u8], image_id: &str) -> Result<Vec<u8>, Failure> {
    compiler.write("image", image)?;
    let assembly = registration::embedding("../image", image_id);
    compiler.write("image.s", assembly.as_bytes())?;
    let mut command = compiler.command(&Options::default());
    command.args(["-w", "-g0", "-c", "../image.s"]);
    compiler.run(command)
}

/// The host's pass over one file.
pub struct HostPass<'a> {
    pub file: &'a Path,
    pub options: &'a Options,
    /// What the device's pass found in the file.
    pub device: &'a Built,
    /// Letters and digits that no other file of the program has, and that no other image has.
    pub id: &'a str,
    pub image_id: &'a str,
}

impl HostPass<'_> {
    /// Returns an object file. `preprocessing` and `profile` are further flags for the two steps.
    pub fn run(
        &self,
        compiler: &mut Compiler,
        preprocessing: &[OsString],
        profile: &[String],
    ) -> Result<Vec<u8>, Failure> {
        let text = preprocess_for_host(compiler, self.file, self.options, preprocessing)?;
        let code = host::rewrite(&text, compiler.is_clang(), self.id)?;
        let entries = registration::entries(self.device, &code.managed)?;
        let lanes = self.options.architecture.warp_size;
        let start = format!("constexpr int __amdhip_warp_size = {lanes};\n");
        let end = registration::lines(&entries, self.image_id);
        let options = self.options.for_the_host();
        let mut object = Err("the host's pass has no text".into());
        for text in &code.texts {
            compiler.write(
                "host.ii",
                &[start.as_bytes(), text, end.as_bytes()].concat(),
            )?;
            let mut command = compiler.wrapped_command(&options);
            command.args(profile).args(options.arguments_of_pass());
            // Without this, unoptimised code keeps the variables that only the device uses.
            command.args((!compiler.is_clang()).then_some("-ftoplevel-reorder"));
            command.args(["-w", "-fvisibility=default", "-c", "../host.ii"]);
            let earlier = compiler.log.len();
            object = compiler.run(command);
            if object.is_ok() || Some(text) == code.texts.last() {
                break;
            }
            compiler.log.truncate(earlier);
        }
        let object = object?;
        if self.options.is_relocatable || self.device.variables.is_empty() {
            return Ok(object);
        }
        self.rename_variables(compiler, &object)
    }

    /// Each file has device variables of its own, even where two files' have the same name.
    fn rename_variables(&self, compiler: &mut Compiler, object: &[u8]) -> Result<Vec<u8>, Failure> {
        let variables = self.device.variables.iter();
        let names = variables.map(|(symbol, _)| format!("{symbol} {symbol}.{}\n", self.id));
        compiler.write("names", names.collect::<String>().as_bytes())?;
        compiler.write("host.o", object)?;
        let mut question = compiler.command(self.options);
        let program = question.arg("-print-prog-name=objcopy").output()?.stdout;
        let mut command = Command::new(path_of(program.trim_ascii_end()));
        let folder = question
            .get_current_dir()
            .ok_or("the compiler has no folder")?;
        command.args(["--redefine-syms=../names", "../host.o"]);
        match command.current_dir(folder).output() {
            Ok(output) if output.status.success() => Ok(fs::read(folder.join("../host.o"))?),
            outcome => {
                let said = outcome.map(|output| String::from_utf8_lossy(&output.stderr).into());
                let said: String = said.unwrap_or_else(|error| error.to_string());
                let cause = format!("objcopy failed: {said}");
                Err(Box::new(Failed { command, cause }))
            }
        }
    }
}
