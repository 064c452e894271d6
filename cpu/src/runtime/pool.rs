//! Memory pools. They keep accounts and settings; freed memory goes straight back to the system.

use std::ffi::c_int;
use std::sync::{Arc, LazyLock, Mutex};

use amdhip_sys::*;

use super::handle::{Handle, Table};
use super::lock;
use crate::ffi::{Result, Status, ensure, valid};

pub type PoolId = Handle<hipMemPool_t>;

pub struct Pool {
    pub id: PoolId,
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
}

static POOLS: Table<PoolId, Arc<Pool>> = Table::new();
pub static DEFAULT: LazyLock<Arc<Pool>> = LazyLock::new(|| Pool::create(0));
static CHOSEN: Mutex<PoolId> = Mutex::new(PoolId::NULL);

impl Pool {
    /// A limit of zero means none.
    pub fn create(most_bytes: usize) -> Arc<Self> {
        let state = Mutex::new(State {
            reuse: [1; 3],
            ..State::default()
        });
        let pool = Arc::new(Self {
            id: PoolId::fresh(),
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
        valid(id != DEFAULT.id && POOLS.remove(id).is_some())
    }

    /// The pool of `hipMallocAsync`: the chosen one while it exists, else the default.
    pub fn current() -> Arc<Self> {
        let chosen = *lock(&CHOSEN);
        POOLS.get(chosen).unwrap_or_else(|| DEFAULT.clone())
    }

    pub fn make_current(&self) {
        *lock(&CHOSEN) = self.id;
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
