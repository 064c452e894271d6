//! The libraries' headers of ROCm 6.4 give each name that they share with the bindings the same
//! type, layout and value. That needs `HIPBLAS_V2`, so the loader's choice of `_v2` forms is checked too.

use std::collections::BTreeSet;

use super::facts::Facts;
use super::headers::Headers;
use super::{REPORT_H, types};
use support::bindings::{Api, Bindings};
use support::fetched::fetch;
use support::process::{Run, command};
use support::{checkout, temp_dir};

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .collect()
}

#[test]
#[ignore = "needs clang and downloads AMD's headers"]
fn the_libraries_of_6_4_mean_the_same() {
    let new = super::headers(Api::Libraries);
    let old = Headers {
        root: fetch("library-headers-6.4"),
        ..new.clone()
    };
    let text = old
        .native("")
        .arg("-E")
        .arg("-dD")
        .command()
        .succeeds()
        .stdout;
    let declared = words(&text);
    // Debian's RCCL in that set is from ROCm 5, whose `ncclConfig_t` is shorter.
    // Its AMD SMI is the same as the other set's.
    let is_compared = |name: &str| {
        let is_other_release = ["ccl", "amdsmi"].map(|it| name.to_lowercase().contains(it));
        declared.contains(name) && !is_other_release.contains(&true)
    };

    let mut bindings = Bindings::read(checkout(), Api::Libraries);
    bindings.functions.retain(|it| is_compared(&it.name));
    bindings.records.retain(|it| is_compared(&it.name));
    bindings.renames.retain(|(alias, _)| is_compared(alias));
    bindings.type_aliases.retain(|it| is_compared(&it.name));
    bindings.enums.retain(|it| is_compared(&it.name));
    for item in &mut bindings.enums {
        item.enumerators.retain(|it| is_compared(it));
    }
    let is_version = |name: &str| name.to_lowercase().contains("version");
    bindings
        .constants
        .retain(|it| is_compared(&it.name) && !is_version(&it.name));
    assert!(bindings.functions.len() > 4300);
    types::check(&bindings, &old);

    let statements = Facts::new(&bindings, new).c.join("\n");
    let source = format!("{REPORT_H}int main(void) {{\n{statements}\n}}");
    let [old_facts, new_facts] = [&old, new].map(|headers| {
        let folder = temp_dir();
        let program = headers.native(&source).program(folder.path().join("judge"));
        command(program).succeeds().stderr
    });
    let pairs = old_facts.lines().zip(new_facts.lines());
    let differing: Vec<_> = pairs.filter(|(old, new)| old != new).collect();
    assert_eq!(differing, []);

    // The loader calls a plain name of hipBLAS 2 only if it has no `Ex` in it.
    for function in bindings
        .functions
        .iter()
        .filter(|it| it.name.starts_with("hipblas"))
    {
        let name = &function.name;
        let is_lt = name.to_lowercase().starts_with("hipblaslt");
        let mut parameters = new.functions[name].parameters.iter();
        let takes_a_type = parameters.any(|(_, ty)| ty.contains("hipDataType"));
        assert!(is_lt || takes_a_type == name.contains("Ex"), "{name}");
        let v2 = match name.strip_suffix("_64") {
            Some(start) => format!("{start}_v2_64"),
            None => format!("{name}_v2"),
        };
        let redirection = format!("#define {name} {v2}");
        assert!(
            is_lt || !takes_a_type || text.contains(&redirection),
            "{name}"
        );
    }
}
