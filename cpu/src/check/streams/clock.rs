//! Vector clocks.
//!
//! A clock has a count for each chain of operations, in which each is ordered after the one before.
//! Chains are not tied to streams, since a program may make any number of those. An operation
//! extends any chain whose end it follows, so their number depends only on how much is unordered.

use std::sync::Mutex;

use crate::check::lock;

/// With more unordered operations than this, some count as ordered.
const MOST_CHAINS: usize = 1024;

/// The operations that happen before some point. It stays empty unless streams are checked.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Clock {
    counts: Vec<u64>,
    /// The latest time at which one of them may have run the host's code or waited for it.
    pub(super) met_host: u64,
}

/// An operation's place in its chain.
#[derive(Clone, Copy)]
pub struct Epoch {
    pub chain: usize,
    count: u64,
}

impl Clock {
    pub const EMPTY: Self = Self {
        counts: Vec::new(),
        met_host: 0,
    };

    pub fn join(&mut self, other: &Self) {
        if self.counts.len() < other.counts.len() {
            self.counts.resize(other.counts.len(), 0);
        }
        for (own, other) in self.counts.iter_mut().zip(&other.counts) {
            *own = (*own).max(*other);
        }
        self.met_host = self.met_host.max(other.met_host);
    }

    pub(super) fn has(&self, epoch: Epoch) -> bool {
        epoch.count <= self.counts.get(epoch.chain).copied().unwrap_or(0)
    }

    pub(super) fn has_all(&self, other: &Self) -> bool {
        (other.counts.iter().enumerate()).all(|(chain, &count)| self.has(Epoch { chain, count }))
    }

    /// Adds a new operation that follows all of the clock's.
    pub(super) fn tick(&mut self) -> Epoch {
        static ENDS: Mutex<Vec<u64>> = Mutex::new(Vec::new());
        let mut ends = lock(&ENDS);
        let follows = |&chain: &usize| {
            let count = ends[chain];
            self.has(Epoch { chain, count })
        };
        let chain = (0..ends.len()).find(follows);
        let chain = chain.unwrap_or(ends.len().min(MOST_CHAINS - 1));
        if chain == ends.len() {
            ends.push(0);
        }
        ends[chain] += 1;
        self.counts.resize(self.counts.len().max(chain + 1), 0);
        self.counts[chain] = ends[chain];
        let count = ends[chain];
        Epoch { chain, count }
    }
}
