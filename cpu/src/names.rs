//! The names of enums' values, as C strings that live until the process ends.

use std::collections::BTreeMap;
use std::ffi::{CStr, CString};
use std::fmt::Debug;
use std::sync::Mutex;

use crate::runtime::lock;

/// The name that the bindings print for a value. They print a number if they do not know it.
pub fn name_of(value: impl Debug) -> Option<&'static CStr> {
    static NAMES: Mutex<BTreeMap<String, &CStr>> = Mutex::new(BTreeMap::new());
    let name = format!("{value:?}");
    if name.parse::<u32>().is_ok() {
        return None;
    }
    let text = CString::new(name.clone()).ok()?;
    Some(
        lock(&NAMES)
            .entry(name)
            .or_insert_with(|| Box::leak(text.into_boxed_c_str())),
    )
}
