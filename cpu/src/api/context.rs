//! Contexts. As on AMD's runtime, every context of a device is its primary context.

use std::cell::Cell;
use std::ffi::{c_int, c_uint};
use std::sync::LazyLock;
use std::sync::atomic::Ordering::Relaxed;

use amdhip_sys::*;

use super::device;
use crate::ffi::{Out, Status, ensure, valid};
use crate::runtime::handle::Handle;
use crate::runtime::properties::{DEVICE, check_device};

pub type Context = Handle<hipCtx_t>;

pub static PRIMARY: LazyLock<Context> = LazyLock::new(Context::fresh);

thread_local! {
    /// The thread's stack of contexts. There is only one context, so its depth says it all.
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

fn pop() {
    DEPTH.set(DEPTH.get().saturating_sub(1));
}

entry_points!(
    fn hipCtxCreate(context: Out<Context>, flags: c_uint, device: hipDevice_t) -> Status {
        valid(device == DEVICE)?;
        context.set(*PRIMARY)?;
        device::FLAGS.store(flags, Relaxed);
        hipCtxPushCurrent(*PRIMARY)
    }

    fn hipCtxDestroy(context: Context) -> Status {
        valid(context == *PRIMARY)?;
        pop();
        Ok(())
    }

    fn hipCtxPushCurrent(context: Context) -> Status {
        ensure(context == *PRIMARY, hipErrorInvalidContext)?;
        DEPTH.set(DEPTH.get() + 1);
        Ok(())
    }

    fn hipCtxPopCurrent(context: Out<Context>) -> Status {
        ensure(DEPTH.get() > 0, hipErrorInvalidContext)?;
        pop();
        context.offer(*PRIMARY);
        Ok(())
    }

    fn hipCtxSetCurrent(context: Context) -> Status {
        ensure(
            context.is_null() || context == *PRIMARY,
            hipErrorInvalidContext,
        )?;
        pop();
        if context.is_null() {
            Ok(())
        } else {
            hipCtxPushCurrent(context)
        }
    }

    fn hipCtxGetCurrent(context: Out<Context>) -> Status {
        context.set(*PRIMARY)
    }

    fn hipCtxGetDevice(device: Out<hipDevice_t>) -> Status {
        device.set(DEVICE)
    }

    fn hipCtxGetSharedMemConfig(config: Out<hipSharedMemConfig>) -> Status {
        device::hipDeviceGetSharedMemConfig(config)
    }

    fn hipDevicePrimaryCtxRetain(context: Out<Context>, device: hipDevice_t) -> Status {
        check_device(device)?;
        context.set(*PRIMARY)
    }

    fn hipDevicePrimaryCtxRelease(device: hipDevice_t) -> Status {
        check_device(device)
    }

    /// AMD's runtime resets nothing here either.
    fn hipDevicePrimaryCtxReset(device: hipDevice_t) -> Status {
        check_device(device)
    }

    fn hipDevicePrimaryCtxGetState(
        device: hipDevice_t,
        flags: Out<c_uint>,
        is_active: Out<c_int>,
    ) -> Status {
        check_device(device)?;
        flags.offer(0);
        is_active.offer(1);
        Ok(())
    }

    fn hipDevicePrimaryCtxSetFlags(device: hipDevice_t, _flags: c_uint) -> Status {
        check_device(device)?;
        Err(hipErrorContextAlreadyInUse)
    }
);
