//! Handles are numbers that are never reused, so a destroyed or invented handle is simply not
//! found.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ptr;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::lock;
use crate::ffi::{Accepts, Address};

/// Handles start far from any program's addresses, since `hipLaunchKernel` takes either a handle or
/// an address.
const FIRST: usize = 1 << 47;
/// Programs treat handles as pointers, so they are aligned like pointers.
const STEP: usize = 16;

/// A handle that C sees as the pointer type `P`. Later handles compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Handle<P>(usize, PhantomData<fn() -> P>);

impl<P> Accepts<P> for Handle<P> {}

impl<P> Handle<P> {
    pub const NULL: Self = Self::from_number(0);

    pub const fn from_number(number: usize) -> Self {
        Self(number, PhantomData)
    }

    pub fn fresh() -> Self {
        static NEXT: AtomicUsize = AtomicUsize::new(FIRST);
        Self::from_number(NEXT.fetch_add(STEP, Ordering::Relaxed))
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn is_null(&self) -> bool {
        self.0 == 0
    }

    pub fn address(self) -> Address {
        Address(ptr::without_provenance_mut(self.0))
    }

    /// The same number as another kind of handle, where HIP lets one stand for the other.
    pub fn cast<Q>(self) -> Handle<Q> {
        Handle::from_number(self.0)
    }
}

impl<T> From<*mut T> for Handle<*mut T> {
    fn from(pointer: *mut T) -> Self {
        Self::from_number(pointer.addr())
    }
}

/// The live objects of one kind, by their handles.
pub struct Table<K, V>(Mutex<BTreeMap<K, V>>);

impl<K: Ord, V: Clone> Table<K, V> {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    pub fn insert(&self, key: K, value: V) {
        lock(&self.0).insert(key, value);
    }

    pub fn get(&self, key: K) -> Option<V> {
        lock(&self.0).get(&key).cloned()
    }

    pub fn update<R>(&self, key: K, change: impl FnOnce(&mut V) -> R) -> Option<R> {
        lock(&self.0).get_mut(&key).map(change)
    }

    pub fn remove(&self, key: K) -> Option<V> {
        lock(&self.0).remove(&key)
    }

    pub fn filter(&self, is_wanted: impl Fn(&V) -> bool) -> Vec<V> {
        let table = lock(&self.0);
        Vec::from_iter(table.values().filter(|value| is_wanted(value)).cloned())
    }
}
