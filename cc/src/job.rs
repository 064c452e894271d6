//! One call of `compile` or `code_object`: its files and flags, and where its outputs go.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cargo;
use crate::depfile::path_of;
use crate::error::{Error, Result};
use crate::record::{self, Records};

#[derive(Clone, Copy, PartialEq)]
pub enum Product {
    Library,
    CodeObject,
}

pub struct Job<'a> {
    pub product: Product,
    pub name: &'a str,
    pub files: Vec<&'a Path>,
    /// The include folders, macros and flags of the build script, and then `HIPFLAGS`.
    pub flags: Vec<OsString>,
    pub out_dir: PathBuf,
    /// For object files.
    pub folder: PathBuf,
    pub records: Records,
}

impl<'a> Job<'a> {
    pub fn new(
        product: Product,
        name: &'a str,
        files: &'a [PathBuf],
        flags: &[OsString],
    ) -> Result<Self> {
        if Path::new(name).file_name() != Some(name.as_ref()) {
            let cause = format!("{name:?} cannot name a library or a code object");
            return Err(Error::new(cause, "give a plain name, such as \"kernels\""));
        }
        let out_dir = cargo::out_dir()?;
        let (folder, last_output) = match product {
            Product::Library => ("objects", out_dir.join(format!("lib{name}.a"))),
            Product::CodeObject => ("device", code_object(&out_dir, name)),
        };
        // If this build fails, nothing may take the last one's output for its own.
        record::remove(&last_output)?;
        if files.is_empty() {
            let cause = format!("{name} has no files to compile");
            return Err(Error::new(cause, "add one with `Build::file`"));
        }
        if let Some(file) = files.iter().find(|file| !file.is_file()) {
            let fix = "give `Build::file` a path that starts in the package's folder";
            return Err(Error::new(format!("there is no file {file:?}"), fix));
        }
        let folder = out_dir.join(format!("{name}.{folder}"));
        fs::create_dir_all(&folder).map_err(Error::in_out_dir)?;
        let (files, mut seen) = (files.iter().map(PathBuf::as_path), HashSet::new());
        Ok(Self {
            product,
            name,
            files: files.filter(|file| seen.insert(*file)).collect(),
            flags: [flags, &hip_flags()?].concat(),
            out_dir,
            folder,
            records: Records::new(),
        })
    }

    /// Whether the files may use each other's device functions and variables.
    pub fn is_relocatable(&self) -> bool {
        let choices = ["-fgpu-rdc", "-fno-gpu-rdc"];
        let mut flags = self.flags.iter();
        let last = flags.rfind(|flag| choices.iter().any(|choice| flag == choice));
        let needs_link = self.product == Product::CodeObject && self.files.len() > 1;
        needs_link || last.is_some_and(|flag| flag == choices[0])
    }

    /// The hash keeps `a/kernel.hip` apart from `b/kernel.hip`.
    pub fn object(&self, file: &Path) -> PathBuf {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        let stem = stem.chars().filter(char::is_ascii_alphanumeric).take(32);
        let name = format!("{}_{:x}.o", String::from_iter(stem), record::hash(file));
        self.folder.join(name)
    }

    pub fn code_object(&self) -> PathBuf {
        code_object(&self.out_dir, self.name)
    }

    pub fn copy_to_code_object(&self, file: &Path) -> Result {
        let copied = fs::copy(file, self.code_object());
        copied.map(drop).map_err(Error::in_out_dir)
    }

    /// Has Cargo run the build script again when an input changes.
    pub fn watch_inputs(&self) {
        let mut inputs = self.records.watched();
        inputs.extend(self.files.iter().map(PathBuf::from));
        // What the script itself wrote is newer than its start, and would rerun it every time.
        inputs.retain(|file| !file.starts_with(&self.out_dir));
        inputs.iter().for_each(|file| cargo::watch(file));
    }

    /// Makes the static library, and has Cargo link it and the C++ library.
    pub fn archive(&self, mut build: cc::Build, objects: &[PathBuf]) -> Result {
        let archived = build.objects(objects).try_compile(self.name);
        archived.map_err(|error| {
            let cause = format!("cannot make the library {}: {error}", self.name);
            Error::new(cause, "install binutils, or name an archiver in AR")
        })
    }
}

pub fn code_object(out_dir: &Path, name: &str) -> PathBuf {
    out_dir.join(format!("{name}.co"))
}

/// Splits `HIPFLAGS` as a shell would, so that quotes can hold a path with spaces.
fn hip_flags() -> Result<Vec<OsString>> {
    let mut text = cargo::variable("HIPFLAGS").unwrap_or_default();
    if cfg!(windows) {
        // There a backslash separates folders, and escapes nothing.
        text = text.to_string_lossy().replace('\\', "/").into();
    }
    let unclosed = || Error::new("HIPFLAGS has an unclosed quote", "close it or escape it");
    let words = shlex::bytes::split(text.as_encoded_bytes()).ok_or_else(unclosed)?;
    Ok(words.iter().map(|word| path_of(word).into()).collect())
}
