//! Tells real races from the two harmless kinds that correct kernels have: storing an unchanged
//! value, and a read that only guards an atomic.

use std::ops::Range;

use super::{Stop, Worker, contents, turn};
use crate::check::report::{self, Culprit, Fault, Finding, Target};
use crate::check::shadow::{Access, Cell, Kind};
use crate::check::turns::State;

/// A write that is a race only if it changes the memory. A hook runs before the write and is not
/// given its value, so the decision waits for the next hook.
pub struct RacingWrite {
    race: Race,
    before: Vec<u8>,
}

pub struct Race {
    /// The whole of the later access, and the part that the two have in common.
    pub access: Range<usize>,
    pub bytes: Range<usize>,
    pub region: usize,
    pub earlier: Access,
    pub later: Access,
}

impl Worker<'_> {
    #[cold]
    pub(super) fn begin_race(&mut self, race: Race) -> Result<(), Stop> {
        if !race.later.kind().writes() {
            if (race.earlier.kind(), race.later.kind()) == (Kind::AtomicWrite, Kind::Read) {
                turn(&mut self.state).sites.all[race.later.site()].reads_without_update += 1;
                self.racing_read = (race.access.start, race.later);
            }
            return self.report_race(&race);
        }
        if !self.view.setting.checks.races {
            return Ok(());
        }
        // SAFETY: the access has been found to lie in memory that the kernel may use.
        let before = unsafe { contents(&race.bytes) }.to_vec();
        self.racing_write = Some(Box::new(RacingWrite { race, before }));
        Ok(())
    }

    /// Judges the running thread's latest write, which has happened by now.
    #[inline(always)]
    pub fn finish_write(&mut self) -> Result<(), Stop> {
        match self.racing_write {
            None => Ok(()),
            Some(_) => self.judge_racing_write(),
        }
    }

    #[cold]
    fn judge_racing_write(&mut self) -> Result<(), Stop> {
        let Some(RacingWrite { race, before }) = self.racing_write.take().map(|write| *write)
        else {
            return Ok(());
        };
        let bytes = &race.bytes;
        // SAFETY: as in `begin_race`. The memory is not freed yet, since a kernel's `free` calls
        // this first.
        if unsafe { contents(bytes) } != before {
            return self.report_race(&race).inspect_err(|_| {
                // SAFETY: the kernel has just written these bytes. This undoes its write.
                unsafe {
                    before
                        .as_ptr()
                        .copy_to(bytes.start as *mut u8, before.len())
                }
            });
        }
        if race.later.kind() == Kind::Write && race.earlier.kind().writes() {
            let region = &mut turn(&mut self.state).regions.all[race.region];
            let start = region.place.bytes.start;
            let write = race.later.with_kind(Kind::RepeatedWrite);
            region
                .shadow
                .update(bytes.start - start..bytes.end - start, |_, cell| Cell {
                    write,
                    ..cell
                });
        }
        Ok(())
    }

    fn report_race(&mut self, race: &Race) -> Result<(), Stop> {
        if !self.view.setting.checks.races {
            return Ok(());
        }
        let State {
            timeline,
            regions,
            sites,
            finding,
            ..
        } = turn(&mut self.state);
        let (earlier, later) = (race.earlier, race.later);
        let guess = match (earlier.kind(), later.kind()) {
            (Kind::Read, Kind::AtomicWrite) => Some(earlier.site()),
            (Kind::AtomicWrite, Kind::Read) => Some(later.site()),
            _ => None,
        };
        if guess.is_some_and(|site| {
            sites.all[site].is_first_guess || sites.all[site].race_with_atomic.is_some()
        }) {
            return Ok(());
        }
        let culprit = |access: Access| Culprit {
            block: timeline.block_of(access),
            thread: access.thread(),
            return_address: sites.all[access.site()].return_address,
        };
        let place = regions.all[race.region].place.clone();
        let target = Target {
            kind: later.kind(),
            bytes: race.access.clone(),
            place,
        };
        let fault = Fault::Race(target, earlier.kind(), culprit(earlier));
        let found = Finding {
            fault,
            culprit: culprit(later),
        };
        if let Some(site) = guess {
            sites.all[site].race_with_atomic = Some(Box::new(found));
            return Ok(());
        }
        finding.get_or_insert(found);
        report::amdhip_cpu_finding();
        Err(Stop)
    }

    #[inline(always)]
    pub(super) fn note_read(&mut self, address: usize, read: Access) {
        self.reads[self.read_count % self.reads.len()] = (address, read);
        self.read_count += 1;
    }

    /// Notes which of the running thread's plain reads led up to its atomic write.
    pub(super) fn note_atomic(&mut self, address: usize, excuses_read: bool) {
        let sites = &mut turn(&mut self.state).sites.all;
        let led_here = |(read, access): &(usize, Access)| {
            *read == address && access.time() >= self.clock.resumed
        };
        for (_, access) in self.reads.into_iter().filter(led_here) {
            sites[access.site()].is_first_guess |= excuses_read;
            sites[access.site()].precedes_update = true;
        }
        if led_here(&self.racing_read) {
            sites[self.racing_read.1.site()].reads_without_update -= 1;
            self.racing_read = (0, Access::NONE);
        }
    }
}
