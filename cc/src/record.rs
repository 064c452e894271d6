//! Records what each output was made from, so that only what has changed is compiled again.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsString;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;
use std::{fs, io};

use crate::cargo;
use crate::depfile::path_of;
use crate::error::{Error, Result};

/// What a step has to tell, apart from its outputs.
#[derive(Default)]
pub struct Report {
    /// The sources and headers that it read.
    pub inputs: Vec<PathBuf>,
    pub warnings: String,
}

/// The files that a build has read.
pub struct Records {
    started: SystemTime,
    /// Most headers are read by every source, and are hashed once.
    contents: Mutex<HashMap<PathBuf, Option<u64>>>,
    watched: Mutex<BTreeSet<PathBuf>>,
}

impl Records {
    pub fn new() -> Self {
        Self {
            started: SystemTime::now(),
            contents: Mutex::default(),
            watched: Mutex::default(),
        }
    }

    /// Runs `step`, unless `outputs` were made with these `settings` from the inputs as they are now.
    /// Shows its warnings either way, and returns its inputs.
    pub fn update(
        &self,
        outputs: &[&Path],
        settings: impl Hash,
        step: impl FnOnce() -> Result<Report>,
    ) -> Result<Vec<PathBuf>> {
        let record = record_of(outputs[0]);
        let fingerprint = |report: &Report| {
            let outputs: Vec<_> = outputs.iter().map(|output| stamp(output)).collect();
            let contents = self.contents_of(&report.inputs);
            hash((&settings, outputs, &report.inputs, contents)).to_string()
        };
        let report = match read(&record) {
            Some((saved, report)) if saved == fingerprint(&report) => report,
            _ => {
                remove(&record)?;
                let report = step()?;
                if !report.inputs.iter().any(|file| self.was_edited(file)) {
                    write(&record, &fingerprint(&report), &report)?;
                }
                report
            }
        };
        cargo::warn(&report.warnings);
        self.watch(report.inputs.iter().cloned());
        Ok(report.inputs)
    }

    /// A hash of what the files hold.
    pub fn contents_of(&self, files: &[PathBuf]) -> u64 {
        let mut known = lock(&self.contents);
        let mut content = |file: &PathBuf| {
            let read = || fs::read(file).ok().map(hash);
            *known.entry(file.clone()).or_insert_with(read)
        };
        hash(files.iter().map(&mut content).collect::<Vec<_>>())
    }

    /// A hash of what a compiler would do with `command`, which must name no output. With `-###` it
    /// prints its version, the flags that it adds, and the programs and libraries that it would use.
    pub fn identify(&self, command: &mut Command) -> io::Result<u64> {
        let said = command.arg("-###").stdin(Stdio::null()).output()?.stderr;
        // Clang quotes each word, and g++ only some.
        let quoted = said.split(|&byte| byte == b'"');
        let words = quoted.chain(said.split(u8::is_ascii_whitespace));
        let named = words.map(path_of).filter(|path| path.is_absolute());
        // After a wrapper, the compiler is the first argument.
        let started = [command.get_program()].into_iter();
        let started = started.chain(command.get_args().take(1));
        let tools = named.chain(started.map(PathBuf::from));
        let tools: BTreeSet<PathBuf> = tools.filter(|path| path.is_file()).collect();
        let stamps: Vec<_> = tools.iter().map(|tool| stamp(tool)).collect();
        self.watch(tools);
        let arguments: Vec<_> = command.get_args().collect();
        Ok(hash((arguments, said, stamps, search_paths())))
    }

    pub fn watch(&self, files: impl IntoIterator<Item = PathBuf>) {
        lock(&self.watched).extend(files);
    }

    /// The files whose change calls for another build.
    pub fn watched(&self) -> BTreeSet<PathBuf> {
        lock(&self.watched).clone()
    }

    /// If a file changed during the build, the compiler may have read either version.
    fn was_edited(&self, file: &Path) -> bool {
        stamp(file).is_none_or(|(_, modified)| modified > self.started)
    }
}

/// The variables that every compiler reads, and that change which headers it finds.
pub fn search_paths() -> [Option<OsString>; 2] {
    ["CPATH", "CPLUS_INCLUDE_PATH"].map(cargo::variable)
}

/// Without this file, the step whose first output is `output` runs again.
pub fn record_of(output: &Path) -> PathBuf {
    output.with_extension("record")
}

pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Stands for the content of a file that is too large to hash, or that no editor touches.
pub fn stamp(file: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(file).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// Removes a file if there is one.
pub fn remove(file: &Path) -> Result {
    match fs::remove_file(file) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Error::in_out_dir(error)),
        _ => Ok(()),
    }
}

/// A record is the fingerprint, the inputs and the warnings, with a NUL between any two.
fn write(record: &Path, fingerprint: &str, report: &Report) -> Result {
    let warnings = report.warnings.replace('\0', "");
    let inputs = report.inputs.iter();
    let mut fields = vec![fingerprint.as_bytes()];
    fields.extend(inputs.map(|file| file.as_os_str().as_encoded_bytes()));
    fields.push(warnings.as_bytes());
    fs::write(record, fields.join(&0)).map_err(Error::in_out_dir)
}

fn read(record: &Path) -> Option<(String, Report)> {
    let bytes = fs::read(record).ok()?;
    let mut fields = bytes.split(|&byte| byte == 0);
    let fingerprint = String::from_utf8_lossy(fields.next()?).into_owned();
    let warnings = String::from_utf8_lossy(fields.next_back()?).into_owned();
    let inputs = fields.map(path_of).collect();
    Some((fingerprint, Report { inputs, warnings }))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
