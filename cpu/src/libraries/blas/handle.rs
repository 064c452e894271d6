//! Handles, and the settings that each holds.

use std::ffi::c_void;

use super::{Error, Result, ensure};
use crate::ffi::{Accepts, Out};
use crate::libraries::routine;
use crate::runtime::capture;
use crate::runtime::handle::{Handle, Table};
use crate::runtime::ids::StreamId;

pub enum Blas {}
pub type HandleId = Handle<*mut Blas>;

impl Accepts<*mut c_void> for HandleId {}
#[cfg(feature = "rocblas")]
impl Accepts<amdhip_sys::rocblas::rocblas_handle> for HandleId {}

/// The modes have the same numbers in both libraries. Only the first changes anything here.
#[derive(Clone, Copy)]
pub struct Settings {
    pub stream: StreamId,
    pub pointer_mode: u32,
    pub atomics_mode: u32,
    pub math_mode: u32,
}

static HANDLES: Table<HandleId, Settings> = Table::new();

pub fn create(out: Out<HandleId>) -> Result {
    ensure(out.is_given(), Error::InvalidHandle)?;
    routine::stream(StreamId::NULL)?;
    // AMD's library allocates its workspace.
    capture::forbid_unsafe_call()?;
    let settings = Settings {
        stream: StreamId::NULL,
        pointer_mode: 0,
        atomics_mode: 0,
        math_mode: 0,
    };
    let id = HandleId::fresh();
    HANDLES.insert(id, settings);
    out.offer(id);
    Ok(())
}

pub fn destroy(id: HandleId) -> Result {
    ensure(HANDLES.remove(id).is_some(), Error::InvalidHandle)
}

pub fn settings(id: HandleId) -> Result<Settings> {
    HANDLES.get(id).ok_or(Error::InvalidHandle)
}

pub fn get<T>(id: HandleId, out: Out<T>, read: impl FnOnce(Settings) -> T) -> Result {
    (out.set(read(settings(id)?))).map_err(|_| Error::InvalidPointer)
}

pub fn set(id: HandleId, change: impl FnOnce(&mut Settings)) -> Result {
    HANDLES.update(id, change).ok_or(Error::InvalidHandle)
}

pub fn set_stream(id: HandleId, stream: StreamId) -> Result {
    settings(id)?;
    routine::stream(stream).map_err(|_| Error::InvalidValue)?;
    set(id, |settings| settings.stream = stream)
}
