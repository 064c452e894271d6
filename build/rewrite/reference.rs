//! Documents the declarations from `reference.tsv`, which is this project's text and not AMD's.

use std::collections::{HashMap, HashSet};

use super::macros::Aliases;

/// Under a line of headings: a name, its description, and three optional notes: see `paragraphs`.
const TABLE: &str = include_str!("../reference.tsv");

/// Puts a doc comment before each declaration that the table has a row for.
pub fn add(declarations: &str, aliases: &Aliases) -> String {
    let rows = TABLE.lines().skip(1).filter_map(|row| row.split_once('\t'));
    let rows: HashMap<&str, &str> = rows
        .map(|(name, columns)| (aliases.resolve(name), columns))
        .collect();
    let declared: HashSet<&str> = declarations.lines().filter_map(declared_name).collect();
    let mut documented = String::new();
    for line in declarations.lines() {
        if let Some(columns) = declared_name(line).and_then(|name| rows.get(name)) {
            let indent = &line[..line.len() - line.trim_start().len()];
            let text = with_links(&paragraphs(columns), |name| {
                declared.contains(aliases.resolve(name))
            });
            for text in text.lines() {
                documented += format!("{indent}/// {text}").trim_end();
                documented.push('\n');
            }
        }
        documented += line;
        documented.push('\n');
    }
    documented
}

/// The function, type or enum whose declaration starts on this line.
fn declared_name(line: &str) -> Option<&str> {
    let keywords = ["    pub fn ", "pub struct ", "pub union ", "pub type "];
    match keywords
        .iter()
        .find_map(|keyword| line.strip_prefix(keyword))
    {
        Some(rest) => rest.split(['(', ' ']).next(),
        None => line
            .strip_prefix("    ")?
            .strip_suffix("32 {")?
            .split(':')
            .next(),
    }
}

/// The notes are the first release that exports it (`6.1..6.3` if that is known no closer), what
/// replaces it if AMD deprecates it, and what changed in HIP 7.0.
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
