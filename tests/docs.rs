//! The shipped bindings' documentation: CUDA's names lead to HIP's, and each function is described.

use std::collections::{BTreeMap, BTreeSet};

use support::bindings::{Api, Bindings};
use support::{assert_mentions, checkout, fetched, read};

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
fn the_shipped_bindings_hold_no_numbered_name_and_no_deprecation_warning() {
    for file in ["hip.rs", "hsa.rs"] {
        let bindings = read(checkout().join("src/generated").join(file));
        for unwanted in ["#[deprecated", "_bindgen_ty_", "__bindgen_anon_"] {
            assert!(!bindings.contains(unwanted), "{file} holds {unwanted}");
        }
    }
}

/// The doc comment of each item that has one, without the brackets of its links.
fn comments(api: Api) -> BTreeMap<String, String> {
    let (mut comments, mut waiting) = (BTreeMap::new(), String::new());
    for line in read(checkout().join(api.file())).lines().map(str::trim) {
        if let Some(text) = line.strip_prefix("///") {
            waiting += &text.replace("[`", "`").replace("`]", "`");
        } else if !waiting.is_empty() {
            let mut words = line.split([' ', '(', ':']);
            let name = words.nth(if line.starts_with("pub ") { 2 } else { 0 });
            let name = name.unwrap().trim_end_matches("R0600").to_owned();
            comments.insert(name, std::mem::take(&mut waiting).trim().to_owned());
        }
    }
    comments
}

/// Each name's description, first release, replacement and change in 7.0.
fn reference() -> BTreeMap<String, [String; 4]> {
    let mut rows = BTreeMap::new();
    for row in read(checkout().join("build/reference.tsv")).lines().skip(1) {
        let mut columns = row.split('\t').map(String::from);
        let name = columns.next().unwrap();
        let rest = [(); 4].map(|()| columns.next().unwrap_or_default());
        assert!(rows.insert(name, rest).is_none(), "a second row: {row}");
    }
    rows
}

fn functions() -> Vec<String> {
    let functions = Bindings::read(checkout(), Api::Hip).functions.into_iter();
    functions.map(|function| function.name).collect()
}

#[test]
fn every_function_has_a_description() {
    let comments = comments(Api::Hip);
    let mut missing = functions();
    missing.retain(|name| !comments.contains_key(name.trim_end_matches("R0600")));
    assert_eq!(missing, [""; 0], "add these to build/reference.tsv");
}

#[test]
fn the_comments_are_exactly_the_tables() {
    let (mut comments, reference) = (comments(Api::Hip), reference());
    comments.extend(self::comments(Api::Hsa));
    assert_eq!(
        Vec::from_iter(comments.keys()),
        Vec::from_iter(reference.keys())
    );
    for (name, [description, release, replacement, change]) in &reference {
        assert!(description.ends_with('.'), "{name} has no sentence");
        let release = release.rsplit("..").next().unwrap();
        let parts = [description, release, replacement, change];
        assert_mentions(&comments[name], &parts);
    }
}

#[test]
fn the_table_names_nothing_that_the_bindings_lack() {
    let bindings = [Api::Hip, Api::Hsa].map(|api| read(checkout().join(api.file())));
    let code = bindings.iter().flat_map(|text| text.lines());
    let words: BTreeSet<&str> = code
        .filter(|line| !line.trim().starts_with("///"))
        .flat_map(words)
        .collect();
    for (name, columns) in reference() {
        for quoted in columns.join(" ").split('`').skip(1).step_by(2) {
            let is_identifier = self::words(quoted).eq([quoted]);
            let is_other_api = ["CU", "AMD_", "__", "gfx"]
                .iter()
                .any(|it| quoted.starts_with(it));
            let is_c = ["int", "int64_t", "uint32_t", "main", "malloc", "_spt"].contains(&quoted);
            assert!(
                !is_identifier || is_other_api || is_c || words.contains(quoted),
                "{name} names {quoted}"
            );
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}

fn amds_headers() -> String {
    let folder = fetched::headers("7.2").join("include/hip");
    let files = [
        "hip_runtime_api.h",
        "driver_types.h",
        "hiprtc.h",
        "hip_gl_interop.h",
    ];
    files.map(|file| read(folder.join(file))).concat()
}

#[test]
#[ignore = "downloads AMD's headers"]
fn no_seven_words_in_a_row_are_amds() {
    let headers = amds_headers().to_lowercase();
    let amds: Vec<&str> = words(&headers).collect();
    let amds: BTreeSet<&[&str]> = amds.windows(7).collect();
    for (name, comment) in comments(Api::Hip) {
        let comment = comment.to_lowercase();
        let ours: Vec<&str> = words(&comment).collect();
        let copied = ours.windows(7).find(|run| amds.contains(run));
        assert_eq!(copied, None, "in {name}");
    }
}

#[test]
#[ignore = "downloads AMD's headers"]
fn the_deprecated_functions_are_those_that_the_headers_mark() {
    let headers = amds_headers();
    let marked = headers
        .split("\nHIP_DEPRECATED(")
        .skip(1)
        .filter_map(|rest| {
            let (_, declaration) = rest.split_once(")\n")?;
            words(declaration.strip_prefix("hipError_t ")?).next()
        });
    let reference = reference();
    let deprecated = reference.iter().filter(|(_, [_, _, it, _])| !it.is_empty());
    assert_eq!(
        BTreeSet::from_iter(deprecated.map(|(name, _)| name.as_str())),
        BTreeSet::from_iter(marked)
    );
}

#[test]
#[ignore = "downloads five releases of ROCm"]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn each_function_is_exported_from_the_release_that_the_table_gives() {
    use support::process::{Run, command};

    let number = |release: &str| -> Vec<u32> { release.split('.').flat_map(str::parse).collect() };
    let reference = reference();
    for release in ["6.0", "6.1", "6.3", "6.4", "7.2"] {
        let lib = fetched::Release::fetch(release).lib;
        let mut nm = command("nm");
        nm.args(["--dynamic", "--defined-only"]);
        nm.args(["libamdhip64.so", "libhiprtc.so"].map(|file| lib.join(file)));
        let symbols = nm.succeeds().stdout;
        let exported: BTreeSet<&str> = words(&symbols).collect();
        for name in functions() {
            let [description, first, ..] = &reference[name.trim_end_matches("R0600")];
            let first = first.rsplit("..").next().unwrap();
            let is_exception = description.contains(&format!("HIP {release}.0 does not export"));
            assert_eq!(
                exported.contains(name.as_str()),
                number(first) <= number(release) && !is_exception,
                "{name} in HIP {release}"
            );
        }
    }
}
