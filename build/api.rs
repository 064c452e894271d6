//! Reads versions and function names from headers and bindings, with no libclang.

use std::fs;
use std::path::Path;

use crate::libraries::{self, Api};
use crate::locations::Numbers;

impl Api {
    /// The version of the headers under `include`, if they are there.
    pub fn version_of_headers(&self, include: &Path) -> Option<Numbers> {
        let mut text = Vec::new();
        for header in self.required_headers {
            text.extend(fs::read(include.join(self.folder).join(header)).ok()?);
        }
        self.version_in(&String::from_utf8_lossy(&text))
    }

    /// Reads the version from C's `#define NAME 7` or Rust's `const NAME: u32 = 7`.
    pub fn version_in(&self, source: &str) -> Option<Numbers> {
        let words = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let words: Vec<&str> = words.filter(|word| !["", "u32"].contains(word)).collect();
        let value_of = |name: &&str| {
            words.windows(3).find_map(|definition| match definition {
                ["define" | "const", defined, value] if defined == name => value.parse().ok(),
                _ => None,
            })
        };
        match self.version_macros {
            // hipRAND has one number for all three parts.
            [all] => value_of(all).map(|it: u32| vec![it / 100_000, it / 100 % 1000, it % 100]),
            parts => parts.iter().map(value_of).collect(),
        }
    }
}

/// The name of the C function whose declaration starts on this line of the bindings.
pub fn declared_function(line: &str) -> Option<&str> {
    let (name, _) = line.strip_prefix("    pub fn ")?.split_once('(')?;
    libraries::owner_of(name).map(|_| name)
}

pub fn dotted(version: &[u32]) -> String {
    version
        .iter()
        .map(u32::to_string)
        .collect::<Vec<String>>()
        .join(".")
}
