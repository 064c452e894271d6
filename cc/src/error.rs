//! Why a build stopped, as one message.

use std::process::Command;
use std::{fmt, io};

/// Why a build failed. Its text has the cause, the command if one was run, and the fix.
pub struct Error {
    cause: String,
    command: Option<String>,
    fix: String,
    lacks_toolchain: bool,
}

pub(crate) type Result<T = ()> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(cause: impl fmt::Display, fix: impl fmt::Display) -> Self {
        Self {
            cause: cause.to_string(),
            command: None,
            fix: fix.to_string(),
            lacks_toolchain: false,
        }
    }

    /// The compiler, or a part of ROCm that it needs, is not installed.
    pub(crate) fn no_toolchain(cause: impl fmt::Display, fix: impl fmt::Display) -> Self {
        Self {
            lacks_toolchain: true,
            ..Self::new(cause, fix)
        }
    }

    pub(crate) fn in_out_dir(error: io::Error) -> Self {
        let cause = format!("cannot use the build's folder: {error}");
        Self::new(cause, "make sure that OUT_DIR is writable and has room")
    }

    pub(crate) fn with_command(mut self, command: &Command) -> Self {
        let words = [command.get_program()].into_iter();
        let words = words.chain(command.get_args());
        let words: Vec<_> = words.map(|word| quoted(&word.to_string_lossy())).collect();
        self.command = Some(words.join(" "));
        self
    }

    pub(crate) fn lacks_toolchain(&self) -> bool {
        self.lacks_toolchain
    }

    /// The first line of the cause, and the fix.
    pub(crate) fn summary(&self) -> String {
        let cause = self.cause.lines().next().unwrap_or_default();
        format!("{}. To fix this, {}", cause.trim_end_matches(':'), self.fix)
    }

    /// The first line in which a compiler reports an error.
    pub(crate) fn first_diagnostic(&self) -> &str {
        let mut lines = self.cause.lines();
        let diagnostic = lines.find(|line| line.contains("error:"));
        diagnostic.unwrap_or(&self.cause)
    }
}

/// A word that can be pasted into a shell.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "+,-./:=_".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.to_owned();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{}", self.cause.trim_end())?;
        if let Some(command) = &self.command {
            writeln!(formatter, "command: {command}")?;
        }
        write!(formatter, "help: {}", self.fix)
    }
}

/// The same as `Display`, since this is what `unwrap` and a `main` that returns an error print.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}
