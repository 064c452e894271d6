//! Prints the compile-time checks of HSA's dispatch tables, from the record in `hsa-slots.tsv`.
//!
//! The record is kept apart from any header, which is what lets it notice a slot that has moved.

use std::error::Error;

use syn::Item;

use super::anonymous::fields;
use super::{find, integer, print_list, print_members};

/// Under a line of headings: a table, a field, its slot, and the step version that added it.
const SLOTS: &str = include_str!("../hsa-slots.tsv");

/// Each table, and the macro that holds its step version.
const TABLES: [(&str, &str); 7] = [
    ("HsaApiTable", "HSA_API_TABLE_STEP_VERSION"),
    ("CoreApiTable", "HSA_CORE_API_TABLE_STEP_VERSION"),
    ("AmdExtTable", "HSA_AMD_EXT_API_TABLE_STEP_VERSION"),
    ("FinalizerExtTable", "HSA_FINALIZER_API_TABLE_STEP_VERSION"),
    ("ImageExtTable", "HSA_IMAGE_API_TABLE_STEP_VERSION"),
    ("ToolsApiTable", "HSA_TOOLS_API_TABLE_STEP_VERSION"),
    (
        "PcSamplingExtTable",
        "HSA_PC_SAMPLING_API_TABLE_STEP_VERSION",
    ),
];

pub fn print_checks(items: &[Item]) -> Result<String, Box<dyn Error>> {
    let mut checks = Vec::new();
    for (table, step_macro) in TABLES {
        let Some(definition) = find(items, table) else {
            continue;
        };
        // A table without a step version is still held to the slots that it has.
        let step = match find(items, step_macro) {
            Some(Item::Const(step)) => integer(&step.expr).unwrap_or(0),
            _ => 0,
        };
        checks.push(print_table(table, step, &fields(definition))?);
    }
    Ok(if checks.is_empty() {
        String::new()
    } else {
        print_list("slots", checks)
    })
}

fn print_table(
    table: &str,
    step: i128,
    fields: &[(String, String)],
) -> Result<String, Box<dyn Error>> {
    let mut slots = Vec::new();
    for line in SLOTS.lines() {
        if let [owner, field, slot, since] = line.split('\t').collect::<Vec<&str>>()[..]
            && owner == table
            && (since.parse::<i128>()? <= step || fields.iter().any(|(name, _)| name == field))
        {
            slots.push((field.to_owned(), slot.parse()?));
        }
    }
    // The version header comes first. Slots past the record's last harm no one.
    let has_grown = fields.len() > 1 + slots.len();
    let (relation, size) = (if has_grown { ">" } else { "==" }, 16 + 8 * slots.len());
    let slots = print_members(&slots, ":");
    Ok(format!(
        "{table}(step {step}, size {relation} {size}) {slots}"
    ))
}
