//! Decides which accesses to a cell race, and which of them the cell keeps.

use super::order::{Clock, Timeline};
use super::shadow::{Access, Cell, Kind};

/// Finds an access in `cell` that races with the running thread's `new` one.
#[inline(always)]
pub fn conflicting_access(
    clock: &Clock,
    timeline: &Timeline,
    cell: Cell,
    new: Kind,
) -> Option<Access> {
    let races = |old: Access| {
        old != Access::NONE
            && (new.writes() || old.kind().writes())
            && !(new.synchronises() && old.kind().synchronises())
            && !clock.is_ordered(timeline, old)
            // The reader may be one of the threads that stored this value.
            && !(old.kind() == Kind::RepeatedWrite && !new.writes() && clock.ran_before(timeline, old))
    };
    if races(cell.write) {
        Some(cell.write)
    } else {
        races(cell.other).then_some(cell.other)
    }
}

/// The cell after the running thread's `new` access.
#[inline(always)]
pub fn record(clock: &Clock, timeline: &Timeline, cell: Cell, new: Access) -> Cell {
    let Cell { write, other } = cell;
    let is_plain = |old: Access| old != Access::NONE && !old.kind().synchronises();
    let is_recent = |old: Access| is_plain(old) && !clock.is_before_barrier(timeline, old);
    let (write, other) = match (new.kind().writes(), new.kind().synchronises()) {
        (true, false) => (new, Access::NONE),
        // A thread that clears a counter and then adds to it still races with the others that add.
        // A barrier does not order the clearing before other blocks.
        (true, true) if is_recent(write) || (is_plain(write) && !is_recent(other)) => (new, write),
        (true, true) => (new, other),
        (false, _) if other == Access::NONE => (write, new),
        (false, true) if is_recent(other) || other.kind().writes() => (write, other),
        // Of two unordered reads, this keeps the older. A warp runs as far as it can before the
        // next one starts, so a write that is ordered after the older read is nearly always ordered
        // after the newer one too.
        (false, _) if is_plain(other) && !clock.is_ordered(timeline, other) => (write, other),
        (false, _) => (write, new),
    };
    Cell { write, other }
}
