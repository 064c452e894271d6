//! Memory pools. They only hold statistics and settings. Freed memory goes straight back to the
//! system.

use std::collections::BTreeMap;
use std::ffi::c_int;
use std::sync::{Arc, Mutex};

use amdhip_sys::*;

use super::handle::Table;
use super::ids::PoolId;
use super::lock;
use crate::ffi::{Result, Status, ensure, valid};

pub struct Pool {
    pub id: PoolId,
    /// The ordinal of the device whose memory it hands out.
    pub device: c_int,
    most_bytes: usize,
    pub state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    pub used: u64,
    pub most_used: u64,
    pub most_reserved: u64,
    pub release_threshold: u64,
    /// The three `hipMemPoolReuse` switches, in their order.
    pub reuse: [c_int; 3],
    /// The devices that can use the pool's memory, by their ordinals.
    pub access: BTreeMap<c_int, hipMemAccessFlags>,
}

static POOLS: Table<PoolId, Arc<Pool>> = Table::new();

impl Pool {
    /// A limit of zero means none.
    pub fn create(device: c_int, most_bytes: usize) -> Arc<Self> {
        let state = Mutex::new(State {
            reuse: [1; 3],
            access: BTreeMap::from([(device, hipMemAccessFlagsProtReadWrite)]),
            ..State::default()
        });
        let pool = Arc::new(Self {
            id: PoolId::fresh(),
            device,
            most_bytes,
            state,
        });
        POOLS.insert(pool.id, pool.clone());
        pool
    }

    pub fn get(id: PoolId) -> Result<Arc<Self>> {
        POOLS.get(id).ok_or(hipErrorInvalidValue)
    }

    pub fn destroy(id: PoolId) -> Status {
        valid(POOLS.remove(id).is_some())
    }

    pub fn take(&self, bytes: usize) -> Status {
        let mut state = lock(&self.state);
        let used = state.used + bytes as u64;
        ensure(
            self.most_bytes == 0 || used <= self.most_bytes as u64,
            hipErrorOutOfMemory,
        )?;
        state.used = used;
        state.most_used = state.most_used.max(used);
        state.most_reserved = state.most_reserved.max(used);
        Ok(())
    }

    pub fn give_back(&self, bytes: usize) {
        lock(&self.state).used -= bytes as u64;
    }
}
