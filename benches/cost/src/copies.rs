//! Copies of the crate with something taken out, to show what that thing costs.

use std::fs;
use std::path::Path;

use crate::programs::{self, checkout};

/// The crate as it would be if it had never had HSA's modules, items and macro rules.
pub fn without_hsa(to: &Path) {
    let opens_item = |line: &str| {
        let line = line.trim_start();
        line == "#[cfg(feature = \"hsa\")]" || line.starts_with("(hsa")
    };
    copy(to, &|name, source| {
        (!name.contains("hsa")).then(|| remove_items(source, opens_item))
    });
}

/// The crate with only some of HIP's functions in its bindings. Returns how many are left.
pub fn with_functions(is_kept: impl Fn(&str) -> bool, to: &Path) -> usize {
    fn declared(line: &str) -> Option<&str> {
        let (name, _) = line.strip_prefix("    pub fn ")?.split_once('(')?;
        name.contains("hip").then_some(name)
    }
    copy(to, &|_, source| Some(source.to_owned()));
    let file = to.join("src/generated/hip.rs");
    let bindings = remove_items(&fs::read_to_string(&file).unwrap(), |line| {
        declared(line).is_some_and(|name| !is_kept(name))
    });
    fs::write(file, &bindings).unwrap();
    bindings.lines().filter_map(declared).count()
}

/// Takes a file's name and text, and gives the text of its copy, if it is to have one.
type Edit<'a> = &'a dyn Fn(&str, &str) -> Option<String>;

fn copy(to: &Path, edit: Edit) {
    for entry in ["Cargo.toml", "build.rs", "build", "src", programs::FOLDER] {
        copy_entry(&checkout().join(entry), &to.join(entry), edit);
    }
}

fn copy_entry(from: &Path, to: &Path, edit: Edit) {
    let name = from.file_name().unwrap().to_string_lossy();
    if from.is_file() {
        if let Some(text) = edit(&name, &fs::read_to_string(from).unwrap()) {
            fs::create_dir_all(to.parent().unwrap()).unwrap();
            fs::write(to, text).unwrap();
        }
    } else if name != "target" {
        for entry in from.read_dir().unwrap().map(Result::unwrap) {
            copy_entry(&entry.path(), &to.join(entry.file_name()), edit);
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
