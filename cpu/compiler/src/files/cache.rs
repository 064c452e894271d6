//! Keeps the code that a process has compiled from a recipe, for the next process.
//!
//! Each choice of options has one file beside the build's own output, so the cache cannot grow, and
//! `cargo clean` removes it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::NamedTempFile;

use super::Recipe;
use crate::REVISION;
use crate::image::{CODE, HEADER_BYTES};

pub struct Cache {
    file: PathBuf,
    /// A hash of all that decides the code. It comes first in the file.
    key: [u8; 8],
}

impl Cache {
    pub fn of(recipe: &Recipe) -> Option<Self> {
        let options = &recipe.options;
        let words = [
            (options.is_architecture_chosen, options.architecture.name),
            (options.check, "checked"),
            (options.debug, "debug"),
            (true, "co"),
        ];
        let words = words
            .into_iter()
            .filter_map(|(is_on, it)| is_on.then_some(it));
        let variant = Vec::from_iter(words).join(".");

        let mut hasher = DefaultHasher::new();
        // The code's header has its checksum, which stands for the compiler and the system's headers.
        let built = (REVISION, recipe.code.get(..HEADER_BYTES), &variant);
        let flags = (&options.arguments, &options.directives);
        let compiler = ["CXX", "CXXFLAGS"].map(env::var_os);
        (built, &recipe.files, &recipe.inputs, flags, compiler).hash(&mut hasher);
        Some(Self {
            file: (recipe.output.as_ref()?).with_extension(format!("cached.{variant}")),
            key: hasher.finish().to_le_bytes(),
        })
    }

    /// `None` if the file is missing, stale or damaged.
    pub fn read(&self) -> Option<Vec<u8>> {
        let bytes = fs::read(&self.file).ok()?;
        let code = bytes.strip_prefix(&self.key)?;
        CODE.open(code).map(|_| code.to_vec())
    }

    /// The file appears whole, since other processes may be reading it.
    pub fn write(&self, code: &[u8]) -> io::Result<()> {
        let mut file = NamedTempFile::new_in(self.file.parent().unwrap_or(Path::new(".")))?;
        file.write_all(&[&self.key, code].concat())?;
        file.persist(&self.file)?;
        Ok(())
    }
}
