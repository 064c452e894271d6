//! A copy of the crate with functions taken out, to show what they cost.

use std::fs;
use std::path::Path;

use crate::programs::{self, checkout};

/// The crate with only some of HIP's functions in its bindings. Returns how many are left.
pub fn with_functions(is_kept: impl Fn(&str) -> bool, to: &Path) -> usize {
    fn declared(line: &str) -> Option<&str> {
        let (name, _) = line.strip_prefix("    pub fn ")?.split_once('(')?;
        name.contains("hip").then_some(name)
    }
    for entry in [
        "Cargo.toml",
        "build.rs",
        "build",
        "src",
        "wrapper.h",
        "wrappers",
        programs::FOLDER,
    ] {
        copy(&checkout().join(entry), &to.join(entry));
    }
    let file = to.join("src/generated/hip.rs");
    let bindings = remove_items(&fs::read_to_string(&file).unwrap(), |line| {
        declared(line).is_some_and(|name| !is_kept(name))
    });
    fs::write(file, &bindings).unwrap();
    bindings.lines().filter_map(declared).count()
}

fn copy(from: &Path, to: &Path) {
    if from.is_file() {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::write(to, fs::read(from).unwrap()).unwrap();
    } else if !from.ends_with("target") {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    }
}

/// Relies on rustfmt's layout, in which an item ends at the indentation at which it began.
fn remove_items(source: &str, opens_item: impl Fn(&str) -> bool) -> String {
    let indentation = |line: &str| line.len() - line.trim_start().len();
    let is_attribute = |line: &mut &str| {
        ["///", "#["]
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    };
    let mut kept: Vec<&str> = Vec::new();
    let mut lines = source.lines().peekable();
    while let Some(&line) = lines.peek() {
        if opens_item(line) {
            while kept.pop_if(is_attribute).is_some() {}
            lines.find(|end| {
                indentation(end) == indentation(line) && end.ends_with([';', ',', '}'])
            });
        } else {
            kept.extend(lines.next());
        }
    }
    kept.join("\n")
}
