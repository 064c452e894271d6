//! HIP's C functions, a file for each topic, and the table that finds them by name.
//!
//! The statuses, and the order of the checks, are those of AMD's HIP 7.2.

#![allow(non_snake_case, clippy::too_many_arguments)]

#[macro_use]
mod entry;

mod allocation;
mod capture;
mod context;
mod copy;
mod copy_pitched;
mod device;
mod error;
mod event;
mod executable;
mod function;
mod graph;
mod launch;
mod lookup;
mod managed;
mod memset;
mod module;
mod node_parameters;
mod nodes;
mod peer;
mod pointer;
mod pool;
mod registration;
mod rtc;
mod rtc_link;
mod rtc_program;
mod stream;
mod stream_work;
mod unsupported;

use std::ffi::{CStr, c_void};
use std::ptr::NonNull;

use entry::Entry;

const TABLE: &[&[Entry]] = &[
    allocation::ENTRIES,
    capture::ENTRIES,
    context::ENTRIES,
    copy::ENTRIES,
    copy_pitched::ENTRIES,
    device::ENTRIES,
    error::ENTRIES,
    event::ENTRIES,
    executable::ENTRIES,
    function::ENTRIES,
    graph::ENTRIES,
    launch::ENTRIES,
    lookup::ENTRIES,
    managed::ENTRIES,
    memset::ENTRIES,
    module::ENTRIES,
    nodes::ENTRIES,
    peer::ENTRIES,
    pointer::ENTRIES,
    pool::ENTRIES,
    registration::ENTRIES,
    rtc::ENTRIES,
    rtc_link::ENTRIES,
    rtc_program::ENTRIES,
    stream::ENTRIES,
    stream_work::ENTRIES,
    unsupported::ENTRIES,
];

fn entry_by_symbol(symbol: &str) -> Option<&'static Entry> {
    (TABLE.iter().copied().flatten()).find(|entry| entry.name == symbol)
}

/// Finds a function by the name that source code uses. The headers' macros rename two functions.
pub fn entry_by_source_name(name: &str) -> Option<&'static Entry> {
    entry_by_symbol(&format!("{name}R0600")).or_else(|| entry_by_symbol(name))
}

pub fn find(symbol: &CStr) -> Option<NonNull<c_void>> {
    NonNull::new(
        entry_by_symbol(symbol.to_str().ok()?)?
            .address
            .cast_mut()
            .cast(),
    )
}
