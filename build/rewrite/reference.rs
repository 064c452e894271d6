//! Documents the declarations from `reference.tsv`, which is this project's text and not AMD's.

use std::collections::{HashMap, HashSet};

use syn::{Attribute, Ident, Item};

use super::Bindings;
use super::macros::Aliases;

/// After its headings, each line has a name, its description, and the notes of `paragraphs`.
const TABLE: &str = include_str!("../reference.tsv");

/// Gives a doc comment to each declaration that the table has a row for.
pub fn document(bindings: &mut Bindings, aliases: &Aliases) {
    let rows = TABLE.lines().skip(1).filter_map(|row| row.split_once('\t'));
    // A row may name a macro, which is either a constant or another name for an item.
    let rows: HashMap<&str, &str> = rows
        .flat_map(|(name, columns)| [(name, columns), (aliases.resolve(name), columns)])
        .collect();
    let mut linkable = HashSet::new();
    linkable.extend(bindings.enums.iter().map(|it| it.name.clone()));
    let mut targets: Vec<(&Ident, &mut Vec<Attribute>)> = Vec::new();
    let mut constants = Vec::new();
    targets.extend((bindings.functions.iter_mut()).map(|it| (&it.sig.ident, &mut it.attrs)));
    for item in &mut bindings.items {
        match item {
            Item::Struct(it) => targets.push((&it.ident, &mut it.attrs)),
            Item::Union(it) => targets.push((&it.ident, &mut it.attrs)),
            Item::Type(it) => targets.push((&it.ident, &mut it.attrs)),
            Item::Const(it) => constants.push((&it.ident, &mut it.attrs)),
            _ => {}
        }
    }
    linkable.extend(targets.iter().map(|(name, _)| name.to_string()));

    let lines_for = |name: &str| -> Vec<String> {
        let text = rows.get(name).map_or(String::new(), |it| paragraphs(it));
        let text = with_links(&text, |name| linkable.contains(aliases.resolve(name)));
        let comment = |line| format!(" {line}").trim_end().to_owned();
        text.lines().map(comment).collect()
    };
    for found in &mut bindings.enums {
        found.docs = lines_for(&found.name);
    }
    for (name, attributes) in targets.into_iter().chain(constants) {
        let lines = lines_for(&name.to_string());
        attributes.extend(lines.iter().map(|line| syn::parse_quote!(#[doc = #line])));
    }
}

/// A row has three optional notes: the first release that exports the function (or a range, such as
/// `6.1..6.3`), its replacement if AMD deprecates it, and what changed in HIP 7.0.
fn paragraphs(columns: &str) -> String {
    let mut columns = columns.split('\t');
    let description = columns.next().unwrap_or_default().to_owned();
    let [release, replacement, change] =
        [(); 3].map(|()| columns.next().filter(|text| !text.is_empty()));
    let release = release.map(|release| match release.split_once("..") {
        Some((without, with)) => format!("HIP {with} has it, and HIP {without} does not."),
        None => format!("Since HIP {release}."),
    });
    let notes = [
        change.map(|change| format!("From HIP 7.0, {change}")),
        replacement.map(|replacement| format!("AMD deprecates it in favour of {replacement}.")),
        release,
    ];
    let all = [description].into_iter().chain(notes.into_iter().flatten());
    all.collect::<Vec<String>>().join("\n\n")
}

/// Links each `name` that these bindings have; those from older headers may lack it.
fn with_links(text: &str, is_declared: impl Fn(&str) -> bool) -> String {
    let parts = text
        .split('`')
        .enumerate()
        .map(|(index, part)| match index % 2 {
            0 => part.to_owned(),
            _ if is_declared(part) => format!("[`{part}`]"),
            _ => format!("`{part}`"),
        });
    parts.collect()
}
