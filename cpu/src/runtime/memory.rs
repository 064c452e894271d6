//! Every range of memory that the devices know. They share one address space with the host.
//!
//! Each allocation is a mapping of its own, in whole pages as on a GPU, so a kernel that writes
//! a little too far does not damage the program's heap.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::c_uint;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, Weak};

use amdhip_sys::*;
use memmap2::{MmapOptions, MmapRaw};

use super::advice::{History, PAGE_BYTES};
use super::device::Device;
use super::lock;
use super::pool::Pool;
use crate::check::streams::{Context, Use, Work};
use crate::check::{self, Buffer, Origin};
use crate::config::{DEFAULT_MEMORY_BYTES, is_checking};
use crate::engine;
use crate::ffi::{Address, Result, Status, ensure, valid};

/// Rows of a pitched allocation start at multiples of this.
pub const PITCH_ALIGNMENT: usize = 256;

/// The most freed mappings that keep their addresses, and the most bytes in them.
const MOST_RETIRED: (usize, usize) = (64, 1 << 30);
const MOST_RETIRED_IF_CHECKING: (usize, usize) = (check::MOST_FREED, 64 << 30);

#[derive(Clone)]
pub enum Kind {
    Device,
    /// Device memory that counts against a pool.
    Pooled(Arc<Pool>),
    /// Device memory of a graph's allocation node.
    Graph,
    Pinned,
    Managed,
    Registered,
    /// A module's variable. The module stays loaded while a copy refers to it.
    Variable(#[expect(dead_code, reason = "only held")] Arc<engine::Module>),
}

impl Kind {
    pub fn origin(&self) -> Origin {
        match self {
            Self::Device | Self::Pooled(_) | Self::Graph => Origin::Device,
            Self::Pinned | Self::Managed => Origin::Host,
            Self::Registered | Self::Variable(_) => Origin::Registered,
        }
    }
}

pub struct Allocation {
    pub start: Address,
    pub size: usize,
    pub kind: Kind,
    /// For the host's memory, the device that was current when it was allocated.
    pub device: &'static Device,
    pub flags: c_uint,
    pub serial: u32,
    /// `HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS`, which is stored but has no effect.
    pub is_synchronous: AtomicBool,
    /// Whether it was allocated with `hipMallocSignalMemory`.
    pub is_signal: AtomicBool,
    pub advice: Mutex<History>,
    /// The checker's record of this allocation, if checking is on.
    pub checked: Option<Arc<Buffer>>,
    mapping: Option<MmapRaw>,
}

struct Entry {
    allocation: Arc<Allocation>,
    /// Whether the program may use it and has not freed it yet.
    is_allocated: bool,
    /// Whether a graph allocates it at each launch. If so, it keeps its address between launches.
    is_reserved: bool,
}

struct Memory {
    entries: BTreeMap<Address, Entry>,
}

static MEMORY: Mutex<Memory> = Mutex::new(Memory {
    entries: BTreeMap::new(),
});
/// The allocations that the program has freed, and that work in a queue may still use.
static RELEASED: Mutex<BTreeMap<Address, Weak<Allocation>>> = Mutex::new(BTreeMap::new());
/// The most recently freed mappings, without their pages. While they hold their addresses, a stale
/// pointer cannot be mistaken for a new allocation or for the program's own memory.
static RETIRED: Mutex<VecDeque<MmapRaw>> = Mutex::new(VecDeque::new());

impl Allocation {
    fn new(
        device: &'static Device,
        start: Address,
        size: usize,
        kind: Kind,
        flags: c_uint,
    ) -> Self {
        static SERIAL: AtomicU32 = AtomicU32::new(1);
        let origin = kind.origin();
        let bytes = start.number()..start.number() + size;
        Self {
            start,
            size,
            kind,
            device,
            flags,
            serial: SERIAL.fetch_add(1, Ordering::Relaxed),
            is_synchronous: AtomicBool::new(false),
            is_signal: AtomicBool::new(false),
            advice: Mutex::default(),
            checked: is_checking().then(|| Buffer::new(bytes, origin)),
            mapping: None,
        }
    }

    fn map(device: &'static Device, size: usize, kind: Kind, flags: c_uint) -> Result<Self> {
        // Host memory does not count against the device, but its limit should still be the same on
        // every machine.
        let most_bytes = device
            .total_bytes
            .clamp(DEFAULT_MEMORY_BYTES, isize::MAX as usize);
        ensure(size <= most_bytes, hipErrorOutOfMemory)?;
        let margin = if is_checking() { check::MARGIN } else { 0 };
        // A spare byte keeps the address just past the end from belonging to something else.
        let mapping = MmapOptions::new()
            .len((size + 1).next_multiple_of(PAGE_BYTES) + 2 * margin)
            .no_reserve_swap()
            .map_anon();
        let mapping = MmapRaw::from(mapping.map_err(|_| hipErrorOutOfMemory)?);
        let mut allocation = Self::new(
            device,
            Address(mapping.as_mut_ptr().cast()).plus(margin),
            size,
            kind,
            flags,
        );
        allocation.mapping = Some(mapping);
        Ok(allocation)
    }

    pub fn is_host(&self) -> bool {
        matches!(self.kind, Kind::Pinned | Kind::Managed | Kind::Registered)
    }

    pub fn is_managed(&self) -> bool {
        matches!(self.kind, Kind::Managed)
    }

    /// Whether a kernel on `device` may use it.
    pub fn is_open_to(&self, device: &Device) -> bool {
        match &self.kind {
            Kind::Pooled(pool) => lock(&pool.state).access.contains_key(&device.ordinal),
            _ => self.is_host() || self.device == device || device.has_peer(self.device),
        }
    }

    /// Whether `size` bytes from `address`, which lies in the allocation, stay in it.
    pub fn holds(&self, address: Address, size: usize) -> bool {
        size <= self.size - (address.number() - self.start.number())
    }

    /// Tells the checker that the memory is allocated or freed, which races like a write.
    pub fn note(&self, context: &mut Context, work: Work) {
        if let Some((buffer, operation)) = self.checked.as_ref().zip(context.begin(|| work)) {
            buffer.note_access(&operation, Use::Write, [buffer.bytes.clone()]);
        }
    }

    fn device_bytes(&self) -> usize {
        if matches!(self.kind, Kind::Device | Kind::Pooled(_) | Kind::Graph) {
            self.size
        } else {
            0
        }
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        if let Some(buffer) = &self.checked {
            buffer.free();
        }
        let Some(mapping) = self.mapping.take() else {
            return;
        };
        lock(&RELEASED).remove(&self.start);
        #[cfg(unix)]
        // SAFETY: the memory has been freed, so nothing may rely on its contents any more.
        let _ = unsafe { mapping.unchecked_advise(memmap2::UncheckedAdvice::DontNeed) };
        let mut retired = lock(&RETIRED);
        retired.push_back(mapping);
        let (most, most_bytes) = if is_checking() {
            MOST_RETIRED_IF_CHECKING
        } else {
            MOST_RETIRED
        };
        while retired.len() > most || retired.iter().map(MmapRaw::len).sum::<usize>() > most_bytes {
            retired.pop_front();
        }
    }
}

impl Memory {
    fn entry(&mut self, address: Address) -> Option<&mut Entry> {
        let (start, entry) = self.entries.range_mut(..=address).next_back()?;
        (address.number() - start.number() < entry.allocation.size).then_some(entry)
    }

    fn insert(&mut self, allocation: Allocation, is_reserved: bool) -> Result<Address> {
        let (start, bytes) = (allocation.start, allocation.device_bytes());
        let device = allocation.device;
        device.take_memory(bytes)?;
        if let Kind::Pooled(pool) = &allocation.kind {
            pool.take(bytes)
                .inspect_err(|_| device.give_back_memory(bytes))?;
        }
        let allocation = Arc::new(allocation);
        self.entries.insert(
            start,
            Entry {
                allocation,
                is_allocated: !is_reserved,
                is_reserved,
            },
        );
        Ok(start)
    }

    fn remove(&mut self, start: Address) {
        if let Some(Entry { allocation, .. }) = self.entries.remove(&start) {
            allocation
                .device
                .give_back_memory(allocation.device_bytes());
            if let Kind::Pooled(pool) = &allocation.kind {
                pool.give_back(allocation.size);
            }
        }
    }
}

/// New memory, or null for a size of zero.
pub fn allocate(
    device: &'static Device,
    size: usize,
    kind: Kind,
    flags: c_uint,
) -> Result<Address> {
    if size == 0 {
        return Ok(Address::NULL);
    }
    let allocation = Allocation::map(device, size, kind, flags)?;
    lock(&MEMORY).insert(allocation, false)
}

/// Frees the allocation that contains `address`. Like AMD's runtime, it accepts any pointer into
/// it. The pages stay mapped until the result and every queued copy that uses them are dropped.
pub fn release(address: Address) -> Result<Arc<Allocation>> {
    let mut memory = lock(&MEMORY);
    let entry = memory.entry(address).ok_or(hipErrorInvalidValue)?;
    valid(entry.is_allocated && entry.allocation.mapping.is_some())?;
    entry.is_allocated = false;
    let allocation = entry.allocation.clone();
    if !entry.is_reserved {
        lock(&RELEASED).insert(allocation.start, Arc::downgrade(&allocation));
        memory.remove(allocation.start);
    }
    Ok(allocation)
}

/// Registers memory that belongs to the program or to a module. As on AMD's runtime, registrations
/// may overlap, and a second one at the same address changes nothing.
pub fn adopt(
    device: &'static Device,
    start: Address,
    size: usize,
    kind: Kind,
    flags: c_uint,
) -> Status {
    valid(!start.is_null() && size > 0 && start.number().checked_add(size).is_some())?;
    let mut memory = lock(&MEMORY);
    let earlier = memory.entries.range(..start.plus(size)).rev();
    let mut overlapping = earlier
        .map(|(_, entry)| &entry.allocation)
        .take_while(|other| other.start.plus(other.size) > start);
    let is_free = overlapping.all(|other| matches!(other.kind, Kind::Registered));
    ensure(is_free, hipErrorHostMemoryAlreadyRegistered)?;
    if !memory.entries.contains_key(&start) {
        memory.insert(Allocation::new(device, start, size, kind, flags), false)?;
    }
    Ok(())
}

/// Undoes [`adopt`].
pub fn disown(start: Address) {
    lock(&MEMORY).remove(start);
}

/// Frees what the program has allocated or registered on a device.
pub fn reset(device: &Device) {
    let mut memory = lock(&MEMORY);
    let mut unused = Vec::new();
    let entries = memory.entries.iter_mut();
    for (start, entry) in entries.filter(|(_, entry)| entry.allocation.device == device) {
        entry.is_allocated = matches!(entry.allocation.kind, Kind::Variable(_));
        if !entry.is_allocated && !entry.is_reserved {
            unused.push(*start);
        }
    }
    unused.into_iter().for_each(|start| memory.remove(start));
}

pub fn find(address: Address) -> Option<Arc<Allocation>> {
    lock(&MEMORY)
        .entry(address)
        .map(|entry| entry.allocation.clone())
}

/// Like [`find`], for work that is running. The program may have queued a free behind it.
#[cfg(libraries)]
pub fn find_mapped(address: Address) -> Option<Arc<Allocation>> {
    find(address).or_else(|| {
        let below = lock(&RELEASED).range(..=address).next_back()?.1.upgrade()?;
        (address.number() - below.start.number() < below.size).then_some(below)
    })
}

/// The allocation that holds these bytes, or `None` for the program's own, pageable memory.
pub fn locate(address: Address, size: usize) -> Result<Option<Arc<Allocation>>> {
    let end = address.number().checked_add(size);
    valid(!address.is_null() && end.is_some_and(|end| end <= isize::MAX as usize))?;
    let allocation = find(address);
    valid(match &allocation {
        Some(allocation) => allocation.holds(address, size),
        None => !is_unusable(address),
    })?;
    Ok(allocation)
}

/// For an address that is in no allocation: whether it lies just past one, or in a freed one.
fn is_unusable(address: Address) -> bool {
    let holds =
        |mapping: &MmapRaw| address.number().wrapping_sub(mapping.as_ptr().addr()) < mapping.len();
    let memory = lock(&MEMORY);
    let below = memory.entries.range(..=address).next_back();
    below.is_some_and(|(_, entry)| entry.allocation.mapping.iter().any(holds))
        || lock(&RETIRED).iter().any(holds)
}

/// The memory of a graph's allocation node. It outlives the graph until the program frees it.
pub struct Reservation {
    pub device: &'static Device,
    pub start: Address,
    pub size: usize,
}

impl Reservation {
    pub fn new(device: &'static Device, size: usize) -> Result<Arc<Self>> {
        let allocation = Allocation::map(device, size, Kind::Graph, 0)?;
        let start = lock(&MEMORY).insert(allocation, true)?;
        Ok(Arc::new(Self {
            device,
            start,
            size,
        }))
    }

    pub fn allocate(&self) -> Status {
        let mut memory = lock(&MEMORY);
        memory
            .entry(self.start)
            .ok_or(hipErrorInvalidValue)?
            .is_allocated = true;
        Ok(())
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut memory = lock(&MEMORY);
        match memory.entry(self.start) {
            Some(entry) if entry.is_allocated => entry.is_reserved = false,
            _ => memory.remove(self.start),
        }
    }
}
