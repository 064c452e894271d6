//! Contexts. As on AMD's runtime, every context of a device is its primary context.

use std::cell::RefCell;
use std::ffi::{c_int, c_uint};
use std::sync::atomic::Ordering::Relaxed;

use amdhip_sys::*;

use super::device;
use crate::ffi::{Out, Result, Status, valid};
use crate::runtime::device::Device;
use crate::runtime::ids::ContextId;

thread_local! {
    /// As on AMD's runtime, popping a context leaves the current device as it is.
    static STACK: RefCell<Vec<ContextId>> = const { RefCell::new(Vec::new()) };
}

/// Thread-local destructors may call HIP after the stack has been destroyed.
fn with_stack<R>(action: impl FnOnce(&mut Vec<ContextId>) -> R) -> Option<R> {
    STACK.try_with(|stack| action(&mut stack.borrow_mut())).ok()
}

fn device_of(context: ContextId) -> Result<&'static Device> {
    let found = Device::all()?
        .iter()
        .find(|device| device.context == context);
    found.ok_or(hipErrorInvalidContext)
}

entry_points!(
    /// As on AMD's runtime, this does not make the device current.
    fn hipCtxCreate(context: Out<ContextId>, flags: c_uint, device: hipDevice_t) -> Status {
        let device = Device::get(device).map_err(|_| hipErrorInvalidValue)?;
        context.set(device.context)?;
        device.preferences.flags.store(flags, Relaxed);
        with_stack(|stack| stack.push(device.context));
        Ok(())
    }

    fn hipCtxDestroy(context: ContextId) -> Status {
        valid(device_of(context).is_ok())?;
        with_stack(|stack| stack.pop_if(|top| *top == context));
        Ok(())
    }

    fn hipCtxPushCurrent(context: ContextId) -> Status {
        device_of(context)?.make_current();
        with_stack(|stack| stack.push(context));
        Ok(())
    }

    fn hipCtxPopCurrent(context: Out<ContextId>) -> Status {
        context.offer(
            with_stack(Vec::pop)
                .flatten()
                .ok_or(hipErrorInvalidContext)?,
        );
        Ok(())
    }

    fn hipCtxSetCurrent(context: ContextId) -> Status {
        if context.is_null() {
            with_stack(Vec::pop);
            return Ok(());
        }
        device_of(context)?;
        with_stack(Vec::pop);
        hipCtxPushCurrent(context)
    }

    fn hipCtxGetCurrent(context: Out<ContextId>) -> Status {
        context.set(Device::current()?.context)
    }

    fn hipCtxGetDevice(device: Out<hipDevice_t>) -> Status {
        device::hipGetDevice(device)
    }

    fn hipCtxGetSharedMemConfig(config: Out<hipSharedMemConfig>) -> Status {
        device::hipDeviceGetSharedMemConfig(config)
    }

    fn hipDevicePrimaryCtxRetain(context: Out<ContextId>, device: hipDevice_t) -> Status {
        context.set(Device::get(device)?.context)
    }

    fn hipDevicePrimaryCtxRelease(device: hipDevice_t) -> Status {
        Device::get(device).map(drop)
    }

    /// AMD's runtime resets nothing here either.
    fn hipDevicePrimaryCtxReset(device: hipDevice_t) -> Status {
        Device::get(device).map(drop)
    }

    fn hipDevicePrimaryCtxGetState(
        device: hipDevice_t,
        flags: Out<c_uint>,
        is_active: Out<c_int>,
    ) -> Status {
        Device::get(device)?;
        flags.offer(0);
        is_active.offer(1);
        Ok(())
    }

    fn hipDevicePrimaryCtxSetFlags(device: hipDevice_t, _flags: c_uint) -> Status {
        Device::get(device)?;
        Err(hipErrorContextAlreadyInUse)
    }
);
