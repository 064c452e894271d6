//! Compares `has_symbol` with the export table of one of AMD's libraries.

use std::collections::BTreeSet;

use super::probe;
use support::bindings::{Bindings, LIBRARIES};
use support::fetched::Release;
use support::process::{Run, command};
use support::{temp_dir, write};

/// Asks for the functions of every library and for some of their dependencies'. Gives the module's
/// functions that the library lacks.
pub fn assert_has_symbol_agrees(release: &Release, module: &str, file: &str) -> Vec<String> {
    let mut nm = command("nm");
    nm.args(["--dynamic", "--defined-only", "--just-symbols"]);
    let table = nm.arg(release.lib.join(file)).succeeds().stdout;
    let exported: BTreeSet<&str> = table.lines().flat_map(|it| it.split('@').next()).collect();

    let functions = |module| {
        Bindings::of_library(module)
            .functions
            .into_iter()
            .map(|it| it.name)
    };
    let mut asked: BTreeSet<String> = LIBRARIES.into_iter().flat_map(functions).collect();
    asked.extend(["hipMalloc", "malloc"].map(String::from));
    let folder = temp_dir();
    let list = folder.path().join("names");
    write(&list, Vec::from_iter(asked.iter().cloned()).join("\n"));

    let step = format!("has-of|{module}|{}", list.display());
    let printed = release
        .command(probe::program())
        .arg(step)
        .succeeds()
        .stdout;
    let found: BTreeSet<&str> = printed.split_whitespace().collect();
    let expected = asked
        .iter()
        .map(String::as_str)
        .filter(|name| exported.contains(name));
    assert!(!found.is_empty(), "{module} has nothing");
    assert_eq!(found, expected.collect(), "{module}");
    functions(module)
        .filter(|name| !found.contains(&**name))
        .collect()
}
