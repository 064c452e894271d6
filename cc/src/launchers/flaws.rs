//! Finds the kernels that an error of libclang touches.
//!
//! Errors are normal here, since most of HIP is not declared. But libclang recovers from one by
//! guessing, as when it takes an unknown type for `int`, and no launcher may rest on a guess.

use std::collections::{BTreeMap, HashSet};

use clang_sys::*;

use super::clang::{Cursor, Position, Unit};

pub struct Flaws<'unit> {
    errors: BTreeMap<Position, String>,
    /// The first error about a missing header, which is the usual cause of the others.
    pub missing_header: Option<String>,
    /// Declarations that no error touches, however indirectly.
    sound: HashSet<Cursor<'unit>>,
}

impl<'unit> Flaws<'unit> {
    pub fn new(unit: &'unit Unit) -> Self {
        let errors = unit.errors();
        let mut texts = errors.iter().map(|(_, text)| text);
        Self {
            missing_header: texts.find(|it| it.ends_with("file not found")).cloned(),
            errors: errors.into_iter().rev().collect(),
            sound: HashSet::new(),
        }
    }

    /// Describes an error in the kernel's declaration, or in one that it refers to.
    pub fn of(&mut self, kernel: Cursor<'unit>) -> Option<String> {
        if self.errors.is_empty() {
            return None;
        }
        let (mut waiting, mut seen) = (vec![kernel], HashSet::new());
        while let Some(declaration) = waiting.pop() {
            if self.sound.contains(&declaration) || !seen.insert(declaration) {
                continue;
            }
            if let Some(error) = self.within(declaration, &mut waiting) {
                let (name, place) = (declaration.name(), declaration.place());
                let cause = self.missing_header.iter().map(|it| format!(", after {it}"));
                let cause: String = cause.collect();
                return Some(format!(
                    "libclang cannot read `{name}` ({place}): {error}{cause}"
                ));
            }
        }
        self.sound.extend(seen);
        None
    }

    /// Looks at one declaration, and adds those that it refers to to `referenced`.
    fn within(
        &self,
        declaration: Cursor<'unit>,
        referenced: &mut Vec<Cursor<'unit>>,
    ) -> Option<&str> {
        let (mut parts, mut methods) = (declaration.children(), Vec::new());
        let mut is_invalid = declaration.is_invalid();
        while let Some(part) = parts.pop() {
            // A struct's functions do not change its layout.
            if is_function(part) {
                methods.push(part.extent());
                continue;
            }
            is_invalid |= part.is_invalid();
            parts.extend(part.children());
            let target = part
                .referenced()
                .filter(|it| *it != part && !is_namespace(*it));
            referenced.extend(target.map(|it| it.definition().unwrap_or(it)));
        }
        let (start, end) = declaration.extent();
        let is_in_method = |at: &Position| methods.iter().any(|(from, to)| from <= at && at <= to);
        let mut errors = self.errors.range(start..).take_while(|(at, _)| **at <= end);
        let error = errors.find(|(at, _)| !is_in_method(at));
        (error.map(|(_, text)| &**text)).or(is_invalid.then_some("it uses an invalid declaration"))
    }
}

fn is_function(cursor: Cursor) -> bool {
    matches!(
        cursor.kind(),
        CXCursor_CXXMethod
            | CXCursor_Constructor
            | CXCursor_ConversionFunction
            | CXCursor_Destructor
            | CXCursor_FriendDecl
            | CXCursor_FunctionTemplate
    )
}

fn is_namespace(cursor: Cursor) -> bool {
    matches!(cursor.kind(), CXCursor_Namespace | CXCursor_NamespaceAlias)
}
