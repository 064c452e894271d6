//! `--hiprtc-no-builtin-header`, for generated sources that define `float4` and its like themselves.

use std::collections::BTreeSet;

use super::attributes::is_gnu_attribute;
use super::tokens::{Edits, Origin, Tokens};

/// The engine still needs the built-in headers, so their names are changed to avoid clashing with
/// the source's.
pub fn rename_builtins(tokens: &Tokens, edits: &mut Edits) {
    let is_typedef =
        |&at: &usize| tokens.text(at) == "typedef" && tokens.origin(at) == Origin::User;
    let name_of = |typedef: usize| {
        let parts = tokens.outermost(typedef..tokens.find(typedef..tokens.len(), ";")?);
        let name = parts
            .filter(|&at| tokens.is_word(at) && !is_gnu_attribute(tokens, at))
            .last();
        name.map(|at| tokens.text(at))
    };
    let own = BTreeSet::from_iter((0..tokens.len()).filter(is_typedef).filter_map(name_of));
    for at in 0..tokens.len() {
        let name = tokens.text(at);
        if own.contains(name.trim_start_matches("make_")) && tokens.origin(at) == Origin::Builtin {
            edits.replace(at, format!("__amdhip_builtin_{name}"));
        }
    }
}
