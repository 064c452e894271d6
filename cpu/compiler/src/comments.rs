//! Records facts about a code object as `.ident` comments, which the linker keeps.

use object::{Object, ObjectSection};

/// C++ that adds a comment to the object file.
pub fn write(prefix: &str, text: &str) -> String {
    format!("asm(\".ident \\\"{prefix}{text}\\\"\");\n")
}

/// The text of each comment that has this prefix.
pub fn read(prefix: &str, library: &[u8]) -> Vec<String> {
    let file = object::File::parse(library).ok();
    let section = file.and_then(|file| file.section_by_name(".comment")?.data().ok());
    let comments = String::from_utf8_lossy(section.unwrap_or_default());
    let texts = comments
        .split('\0')
        .filter_map(|it| it.strip_prefix(prefix));
    texts.map(String::from).collect()
}
