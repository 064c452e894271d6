//! The devices, the state that each one owns, and each thread's current device.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ffi::c_int;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};

use amdhip_cpu_compiler::Architecture;
use amdhip_sys::*;

use super::handle::Table;
use super::ids::{ContextId, PoolId, StreamId};
use super::pool::Pool;
use super::schedule::Schedule;
use super::{lock, visibility};
use crate::check::streams::Queue;
use crate::config::{self, Settings};
use crate::ffi::{Result, Status, ensure};

pub struct Device {
    /// The number by which the program names it.
    pub ordinal: c_int,
    /// Its index among all devices, hidden ones included. Its UUID and PCI address come from this.
    pub index: usize,
    pub context: ContextId,
    pub architecture: &'static Architecture,
    pub total_bytes: usize,
    used_bytes: AtomicUsize,
    pub schedule: Schedule,
    pub default_pool: Arc<Pool>,
    chosen_pool: Mutex<PoolId>,
    /// The ordinals of the devices whose memory it has been given access to.
    peers: Mutex<BTreeSet<c_int>>,
    fault: Mutex<Option<hipError_t>>,
    pub preferences: Preferences,
}

/// What a program can set and read back, but which changes nothing on a CPU.
pub struct Preferences {
    pub flags: AtomicU32,
    pub stack_bytes: AtomicUsize,
    pub heap_bytes: AtomicUsize,
    pub stream_policies: Table<StreamId, hipSynchronizationPolicy>,
}

thread_local! {
    static CURRENT: Cell<c_int> = const { Cell::new(0) };
}

impl PartialEq for Device {
    fn eq(&self, other: &Self) -> bool {
        self.ordinal == other.ordinal
    }
}

impl Device {
    fn new(ordinal: c_int, index: usize, settings: Settings) -> Self {
        Self {
            ordinal,
            index,
            context: ContextId::fresh(),
            architecture: settings.architecture(),
            total_bytes: settings.memory,
            used_bytes: AtomicUsize::new(0),
            schedule: Schedule::default(),
            default_pool: Pool::create(ordinal, 0),
            chosen_pool: Mutex::new(PoolId::NULL),
            peers: Mutex::default(),
            fault: Mutex::default(),
            preferences: Preferences {
                flags: AtomicU32::new(hipDeviceScheduleSpin),
                stack_bytes: AtomicUsize::new(1024),
                heap_bytes: AtomicUsize::new(8 << 20),
                stream_policies: Table::new(),
            },
        }
    }

    /// The visible devices, which the first call initialises. Fails if there are none.
    pub fn all() -> Result<&'static [Self]> {
        static DEVICES: OnceLock<Result<&[Device]>> = OnceLock::new();
        *DEVICES.get_or_init(|| {
            let settings = config::settings()?;
            let indices = visibility::visible(settings.devices);
            ensure(!indices.is_empty(), hipErrorNoDevice)?;
            let devices = (0..).zip(indices);
            let devices = devices.map(|(ordinal, index)| Self::new(ordinal, index, settings));
            Ok(Vec::from_iter(devices).leak())
        })
    }

    pub fn get(ordinal: c_int) -> Result<&'static Self> {
        (Self::all()?.get(ordinal as usize)).ok_or(hipErrorInvalidDevice)
    }

    pub fn current() -> Result<&'static Self> {
        Self::get(CURRENT.get())
    }

    pub fn make_current(&self) {
        CURRENT.set(self.ordinal);
    }

    pub fn free_bytes(&self) -> usize {
        self.total_bytes - self.used_bytes.load(Relaxed)
    }

    pub fn take_memory(&self, bytes: usize) -> Status {
        let add = |used: usize| (bytes <= self.total_bytes - used).then(|| used + bytes);
        let taken = self.used_bytes.fetch_update(Relaxed, Relaxed, add);
        ensure(taken.is_ok(), hipErrorOutOfMemory)
    }

    pub fn give_back_memory(&self, bytes: usize) {
        self.used_bytes.fetch_sub(bytes, Relaxed);
    }

    /// The pool of `hipMallocAsync`: the chosen one while it exists, else the default.
    pub fn pool(&self) -> Arc<Pool> {
        let chosen = *lock(&self.chosen_pool);
        Pool::get(chosen).unwrap_or_else(|_| self.default_pool.clone())
    }

    pub fn choose_pool(&self, pool: &Pool) -> Status {
        ensure(pool.device == self.ordinal, hipErrorInvalidDevice)?;
        *lock(&self.chosen_pool) = pool.id;
        Ok(())
    }

    pub fn has_peer(&self, peer: &Self) -> bool {
        lock(&self.peers).contains(&peer.ordinal)
    }

    pub fn enable_peer(&self, peer: &Self) -> Status {
        let is_new = lock(&self.peers).insert(peer.ordinal);
        ensure(is_new, hipErrorPeerAccessAlreadyEnabled)
    }

    pub fn disable_peer(&self, peer: &Self) -> Status {
        let was_enabled = lock(&self.peers).remove(&peer.ordinal);
        ensure(was_enabled, hipErrorPeerAccessNotEnabled)
    }

    /// Keeps a kernel's failure for the next synchronisation. The first one wins.
    pub fn raise_fault(&self, status: hipError_t) {
        lock(&self.fault).get_or_insert(status);
    }

    /// What the checker needs to know about one of the device's streams, or else about the host.
    pub fn queue(&'static self, stream: Option<StreamId>) -> Queue {
        Queue {
            device: self.ordinal,
            stream: stream.map(StreamId::number),
            is_graph: false,
            failure: &self.fault,
        }
    }

    pub fn peek_fault(&self) -> Option<hipError_t> {
        *lock(&self.fault)
    }

    pub fn take_fault(&self) -> Status {
        lock(&self.fault).take().map_or(Ok(()), Err)
    }
}
