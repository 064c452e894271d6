//! The shipped bindings' documentation: CUDA's names lead to HIP's, and none of AMD's text is there.

use std::collections::BTreeSet;

use support::{checkout, read};

mod support;

fn mapping() -> BTreeSet<(String, String)> {
    let lines = read(checkout().join("build/cuda-names.tsv"));
    let pairs = lines
        .lines()
        .skip(1)
        .map(|line| line.split_once('\t').expect("two columns"));
    pairs
        .map(|(cuda, hip)| (cuda.to_owned(), hip.to_owned()))
        .collect()
}

#[test]
fn the_aliases_are_exactly_the_mapping() {
    let (mut aliases, mut waiting) = (BTreeSet::new(), Vec::new());
    for line in read(checkout().join("src/generated/hip.rs"))
        .lines()
        .map(str::trim)
    {
        if let Some(alias) = line.strip_prefix("#[doc(alias = \"") {
            waiting.push(alias.trim_end_matches("\")]").to_owned());
        } else if let Some((name, _)) = line
            .strip_prefix("pub fn ")
            .and_then(|rest| rest.split_once('('))
        {
            let name = name.trim_end_matches("R0600");
            aliases.extend(waiting.drain(..).map(|alias| (alias, name.to_owned())));
        }
    }
    let mapping = mapping();
    let differences: Vec<_> = aliases.symmetric_difference(&mapping).collect();
    assert!(differences.is_empty(), "{differences:?}");
    for cuda in ["cuMemAlloc", "cudaMalloc"] {
        assert!(aliases.contains(&(cuda.to_owned(), "hipMalloc".to_owned())));
    }
}

#[test]
fn the_shipped_bindings_hold_no_comment_and_no_numbered_name() {
    for file in ["hip.rs", "hsa.rs"] {
        let bindings = read(checkout().join("src/generated").join(file));
        let (_banner, declarations) = bindings.split_once('\n').unwrap();
        for unwanted in ["#[doc =", "///", "/*", "_bindgen_ty_", "__bindgen_anon_"] {
            assert!(!declarations.contains(unwanted), "{file} holds {unwanted}");
        }
    }
}
