//! Finds the slots that HSA's dispatch tables must have, from the record in `hsa-slots.tsv`.
//!
//! The record does not come from the headers, so a build can notice a slot that has moved in them.

use std::num::ParseIntError;

use syn::Item;

use super::anonymous::fields;
use super::{find, integer};

/// After its headings, each line has a table, a field, its slot, and the step version that added it.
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

pub struct Table {
    pub name: &'static str,
    pub step: i128,
    pub slots: Vec<(String, i128)>,
    /// Whether the headers have more slots than the record, which does no harm.
    pub has_grown: bool,
}

pub fn among(items: &[Item]) -> Result<Vec<Table>, ParseIntError> {
    let mut tables = Vec::new();
    for (name, step_macro) in TABLES {
        let Some(fields) = find(items, name).map(fields) else {
            continue;
        };
        // A table without a step version is still checked for the slots that it has.
        let step = match find(items, step_macro) {
            Some(Item::Const(step)) => integer(&step.expr).unwrap_or(0),
            _ => 0,
        };
        let mut slots = Vec::new();
        for line in SLOTS.lines() {
            if let [table, field, slot, since] = line.split('\t').collect::<Vec<&str>>()[..]
                && table == name
                && (since.parse::<i128>()? <= step || fields.iter().any(|(it, _)| it == field))
            {
                slots.push((field.to_owned(), slot.parse()?));
            }
        }
        // The first field is the version, and no slot.
        let has_grown = fields.len() > 1 + slots.len();
        tables.push(Table {
            name,
            step,
            slots,
            has_grown,
        });
    }
    Ok(tables)
}
