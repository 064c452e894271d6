//! Reads versions and function names from headers and bindings, where libclang and syn may be
//! absent.

use std::fs;
use std::path::Path;

use crate::apis::Api;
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

    /// Where each C function's declaration starts in the bindings, and its name.
    pub fn functions_in<'a>(&self, bindings: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
        bindings
            .match_indices("pub fn ")
            .filter_map(|(start, keywords)| {
                let (name, _) = bindings[start + keywords.len()..].split_once('(')?;
                // The accessors of bit fields are functions too, but belong to no library.
                self.owner_of(name).map(|_| (start, name))
            })
    }
}

pub fn dotted(version: &[u32]) -> String {
    Vec::from_iter(version.iter().map(u32::to_string)).join(".")
}
