//! Tells the check of streams which bytes a launch has accessed, and how.

use std::collections::HashMap;
use std::sync::Arc;

use super::library::Library;
use super::regions::Region;
use super::shadow::Kind;
use super::sites::Sites;
use super::streams::{Operation, Run, Use};

/// From this many runs on, adjacent ones are joined even if that loses their lines.
const MOST_RUNS_WITH_LINES: usize = 4096;

/// Adds the region's accesses to its buffer's history. Returns whether the kernel may have waited
/// for the host there.
pub fn record(kernel: &Arc<Operation>, region: &Region, sites: &Sites, library: &Library) -> bool {
    let Some(buffer) = &region.tracked else {
        return false;
    };
    let mut uses: [Vec<Run>; 4] = Default::default();
    let mut lines = HashMap::new();
    let start = region.place.bytes.start;
    region.shadow.for_each_run(|offsets, access| {
        let site = &sites.all[access.site()];
        let how = match access.kind() {
            Kind::Read if site.guards_an_atomic() => Use::AtomicRead,
            Kind::Read => Use::Read,
            Kind::Write | Kind::RepeatedWrite => Use::Write,
            Kind::VolatileRead | Kind::AtomicRead => Use::AtomicRead,
            Kind::VolatileWrite | Kind::AtomicWrite => Use::AtomicWrite,
        };
        let line =
            (lines.entry(access.site())).or_insert_with(|| library.line(site.return_address));
        let (runs, bytes) = (
            &mut uses[how as usize],
            start + offsets.start..start + offsets.end,
        );
        let is_full = runs.len() > MOST_RUNS_WITH_LINES;
        match runs.last_mut() {
            Some(last) if last.bytes.end == bytes.start && (is_full || last.line == *line) => {
                last.bytes.end = bytes.end;
                last.line.take_if(|own| Some(&*own) != line.as_ref());
            }
            _ => runs.push(Run {
                bytes,
                line: line.clone(),
            }),
        }
    });
    let mut is_synchronising = false;
    for (how, mut runs) in Use::ALL.into_iter().zip(uses) {
        is_synchronising |= how.is_atomic() && !runs.is_empty();
        put_in_order(&mut runs);
        buffer.history.add(&region.place, kernel, how, runs);
    }
    buffer.history.leave(kernel);
    is_synchronising && region.is_host()
}

/// A cell's two accesses are listed apart, and may be of the same use.
fn put_in_order(runs: &mut Vec<Run>) {
    runs.sort_by_key(|run| run.bytes.start);
    let mut end = 0;
    runs.retain_mut(|run| {
        run.bytes.start = run.bytes.start.max(end);
        end = end.max(run.bytes.end);
        !run.bytes.is_empty()
    });
}
