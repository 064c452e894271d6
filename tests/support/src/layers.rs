//! Finds files that import each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use quote::ToTokens;

use crate::{checkout, read};

/// A module's path from its crate's root.
type Module = Vec<String>;
type Sources = BTreeMap<Module, String>;

fn collect(folder: &Path, module: &[String], sources: &mut Sources) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let child = [module, &[name][..]].concat();
        if path.is_dir() {
            collect(&path, &child, sources);
        } else if path.ends_with("mod.rs") {
            sources.insert(module.to_vec(), read(&path));
        } else if path.extension() == Some("rs".as_ref()) {
            sources.insert(child, read(&path));
        }
    }
}

/// Every path from `crate` or `super` in a file, macros included, and the modules that it declares.
fn paths(module: &Module, source: &str) -> Vec<Module> {
    let tokens = syn::parse_file(source)
        .unwrap()
        .to_token_stream()
        .to_string();
    // The odd pieces are strings, such as doc comments.
    let code: String = tokens
        .replace("\\\\", "")
        .replace("\\\"", "")
        .replace("'\"'", "")
        .split('"')
        .step_by(2)
        .collect();
    let code = ["{", "}", "(", ")", "[", "]", ",", ";"]
        .iter()
        .fold(code, |code, mark| code.replace(mark, &format!(" {mark} ")));
    let words: Vec<&str> = code.split_whitespace().collect();
    let mut found = Vec::new();
    for start in 0..words.len() {
        match words[start..] {
            ["mod", name, ";", ..] => found.push([module, &[name.into()][..]].concat()),
            ["crate" | "super", "::", ..] if start == 0 || words[start - 1] != "::" => {
                follow(module.clone(), &mut &words[start..], &mut found);
            }
            _ => {}
        }
    }
    found
}

/// Reads one path, or a tree of them in braces.
fn follow(mut path: Module, words: &mut &[&str], found: &mut Vec<Module>) {
    match *words.split_off_first().unwrap() {
        "{" => {
            while words[0] != "}" {
                follow(path.clone(), words, found);
                while !["}", ","].contains(&words[0]) {
                    words.split_off_first();
                }
                *words = words.strip_prefix(&[","]).unwrap_or(words);
            }
            words.split_off_first();
            return;
        }
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        name => path.push(name.into()),
    }
    match words.strip_prefix(&["::"]) {
        Some(rest) => {
            *words = rest;
            follow(path, words, found);
        }
        None => found.push(path),
    }
}

/// The files that are in a cycle, or import one.
fn tangled(sources: &Sources) -> Vec<String> {
    let file_of = |path: Module| sources.keys().rfind(|file| path.starts_with(file));
    let mut imports: BTreeMap<&Module, BTreeSet<&Module>> = BTreeMap::new();
    for (module, source) in sources {
        let files = paths(module, source).into_iter().filter_map(file_of);
        imports.insert(module, files.filter(|file| *file != module).collect());
    }
    while let Some((&leaf, _)) = imports.iter().find(|(_, used)| used.is_empty()) {
        imports.remove(leaf);
        imports.values_mut().for_each(|used| _ = used.remove(leaf));
    }
    imports.keys().map(|module| module.join("::")).collect()
}

/// Panics if the files of these modules, below the folder `root` of the repository, form a cycle.
#[track_caller]
pub fn assert_layered(root: &str, modules: &[&str]) {
    let mut sources = Sources::new();
    for &module in modules {
        collect(
            &checkout().join(root).join(module),
            &[module.into()],
            &mut sources,
        );
    }
    assert_eq!(tangled(&sources), [""; 0]);
}

#[test]
fn a_cycle_through_three_files_is_found() {
    let files = [
        ("a", "use super::{b::{X as Y}, d};"),
        ("b", "fn f() { m!(crate::c::g()) }"),
        ("c", "use crate::a::*;"),
        ("d", "//! [`super::a`]"),
    ];
    let sources = files.map(|(name, source)| (vec![name.to_owned()], source.to_owned()));
    assert_eq!(tangled(&sources.into()), ["a", "b", "c"]);
}
