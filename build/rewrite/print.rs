//! Prints the bindings: first the lists for `src/expand/`, then the remaining items.

use std::collections::BTreeMap;
use std::error::Error;

use syn::{File, ForeignItemFn, Item};

use super::Bindings;
use super::enums::Enum;
use super::structs::{Layout, ZeroedDefault};
use super::tables::{self, Table};
use crate::apis::Api;

const BANNER: &str =
    "// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.\n";

pub fn file(bindings: Bindings, api: &Api) -> Result<String, Box<dyn Error>> {
    let project = api.docs_project;
    let mut sections = vec![
        format!("{BANNER}\nmacro_rules! docs_project {{ () => {{ {project:?} }} }}\n"),
        enums(&bindings.enums, api),
        functions(bindings.functions, api)?,
        list("zeroed_defaults", bindings.defaults.iter().map(default)),
        list("layouts", bindings.layouts.iter().map(layout)),
    ];
    if cfg!(feature = "hsa") {
        sections.push(match &tables::among(&bindings.items)?[..] {
            [] => String::new(),
            tables => list("slots", tables.iter().map(table)),
        });
    }
    sections.push(items(bindings.items));
    Ok(sections.join("\n"))
}

fn enums(enums: &[Enum], api: &Api) -> String {
    let statuses = || api.libraries().flat_map(|library| &library.status);
    let is_status = |name: &String| statuses().any(|status| status.type_name == name);
    let entries = enums.iter().map(|found| {
        let Enum { name, repr, .. } = found;
        let must_use = if is_status(name) { "#[must_use]\n" } else { "" };
        let docs: String = found.docs.iter().map(|it| format!("///{it}\n")).collect();
        let values = members(&found.enumerators, " =");
        format!("{must_use}{docs}{name}: {repr} {values}")
    });
    let names = enums.iter().map(|found| found.name.clone());
    list("enums", entries) + "\n" + &list("statuses", names.filter(is_status))
}

/// Prints a list for each library, and another for its variadic functions.
fn functions(functions: Vec<ForeignItemFn>, api: &Api) -> Result<String, String> {
    let mut lists: BTreeMap<(&str, &str), Vec<ForeignItemFn>> = BTreeMap::new();
    for function in functions {
        let name = function.sig.ident.to_string();
        let Some(owner) = api.owner_of(&name) else {
            return Err(format!("the table of libraries has no prefix for {name}"));
        };
        let key = match function.sig.variadic {
            Some(_) => (owner.module, "variadic_functions"),
            None => (owner.module, "functions"),
        };
        lists.entry(key).or_default().push(function);
    }
    let lists = lists.into_iter().map(|((library, list), functions)| {
        // prettyplease does not format the body of a macro, so it is given an `extern` block.
        let block = items(vec![syn::parse_quote!(extern "C" { #(#functions)* })]);
        let body = block.trim_start_matches("extern \"C\" {");
        format!("{list}! {{\n    from {library};{body}")
    });
    Ok(lists.collect::<Vec<String>>().join("\n"))
}

fn default(default: &ZeroedDefault) -> String {
    format!("{}({})", default.name, default.dim3_fields.join(", "))
}

fn layout(layout: &Layout) -> String {
    let (name, size, align) = (&layout.name, layout.size, layout.align);
    let offsets = members(&layout.offsets, ":");
    format!("{name}(size {size}, align {align}) {offsets}")
}

fn table(table: &Table) -> String {
    let (name, step, size) = (table.name, table.step, 16 + 8 * table.slots.len());
    let relation = if table.has_grown { ">" } else { "==" };
    let slots = members(&table.slots, ":");
    format!("{name}(step {step}, size {relation} {size}) {slots}")
}

fn items(items: Vec<Item>) -> String {
    let empty: File = syn::parse_quote!();
    prettyplease::unparse(&File { items, ..empty })
}

/// Prints one invocation of a list macro.
fn list(name: &str, entries: impl Iterator<Item = String>) -> String {
    let indent = |entry: String| format!("    {}\n", entry.replace('\n', "\n    "));
    format!(
        "{name}! {{\n{}}}\n",
        entries.map(indent).collect::<String>()
    )
}

/// Prints names and their numbers in braces, one pair on each line.
fn members(members: &[(String, i128)], separator: &str) -> String {
    let line = |(name, number): &(String, i128)| format!("    {name}{separator} {number},\n");
    format!("{{\n{}}}", members.iter().map(line).collect::<String>())
}
