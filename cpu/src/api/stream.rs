//! Creating streams, asking about them and waiting for them.

use std::ffi::{c_int, c_uint, c_ulonglong};

use amdhip_sys::*;

use crate::ffi::{In, Out, Result, Status, valid};
use crate::runtime::ids::StreamId;
use crate::runtime::schedule;
use crate::runtime::stream::{GREATEST_PRIORITY, LEAST_PRIORITY, Stream};
use crate::runtime::{capture, submit};

/// For a destroyed stream, the newer calls return a different status from the older ones.
fn existing(stream: StreamId) -> Result<Stream> {
    Stream::get(stream).map_err(|_| hipErrorInvalidHandle)
}

/// A stream that the host may wait for.
fn awaitable(stream: StreamId) -> Result<Stream> {
    let stream = Stream::get(stream)?;
    capture::forbid_stream_wait(stream)?;
    Ok(stream)
}

fn policy(stream: Stream) -> hipSynchronizationPolicy {
    let policies = &stream.device.preferences.stream_policies;
    policies.get(stream.id).unwrap_or(hipSyncPolicyAuto)
}

fn set_policy(stream: Stream, policy: hipSynchronizationPolicy) {
    let policies = &stream.device.preferences.stream_policies;
    policies.insert(stream.id, policy);
}

entry_points!(
    fn hipStreamCreate(out: Out<StreamId>) -> Status {
        hipStreamCreateWithFlags(out, hipStreamDefault)
    }

    fn hipStreamCreateWithFlags(out: Out<StreamId>, flags: c_uint) -> Status {
        hipStreamCreateWithPriority(out, flags, 0)
    }

    fn hipStreamCreateWithPriority(out: Out<StreamId>, flags: c_uint, priority: c_int) -> Status {
        out.set_with(|| Stream::create(flags, priority))
    }

    fn hipStreamDestroy(stream: StreamId) -> Status {
        submit::destroy_stream(stream)
    }

    fn hipDeviceGetStreamPriorityRange(least: Out<c_int>, greatest: Out<c_int>) -> Status {
        least.offer(LEAST_PRIORITY);
        greatest.offer(GREATEST_PRIORITY);
        Ok(())
    }

    #[per_thread(hipStreamGetFlags_spt)]
    fn hipStreamGetFlags(stream: StreamId, flags: Out<c_uint>) -> Status {
        let found = Stream::get(stream)?;
        valid(!(stream.is_null() && found.id.is_null()))?;
        flags.set(found.flags)
    }

    #[per_thread(hipStreamGetPriority_spt)]
    fn hipStreamGetPriority(stream: StreamId, priority: Out<c_int>) -> Status {
        priority.set_with(|| Ok(Stream::get(stream)?.priority))
    }

    fn hipStreamGetDevice(stream: StreamId, device: Out<hipDevice_t>) -> Status {
        device.set_with(|| Stream::get(stream).map(|stream| stream.device.ordinal))
    }

    fn hipGetStreamDeviceId(stream: StreamId) -> c_int {
        Stream::get(stream).map_or(-1, |stream| stream.device.ordinal)
    }

    fn hipStreamGetId(stream: StreamId, id: Out<c_ulonglong>) -> Status {
        id.set_with(|| Ok(existing(stream)?.id.number() as c_ulonglong))
    }

    fn hipStreamGetAttribute(
        stream: StreamId,
        which: hipLaunchAttributeID,
        value: Out<hipLaunchAttributeValue>,
    ) -> Status {
        value.set_with(|| {
            let stream = existing(stream)?;
            let mut value = hipLaunchAttributeValue::default();
            match which {
                hipLaunchAttributeID::hipLaunchAttributeSynchronizationPolicy => {
                    value.syncPolicy = policy(stream)
                }
                hipLaunchAttributeID::hipLaunchAttributePriority => {
                    value.priority = stream.priority
                }
                _ => return Err(hipErrorInvalidValue),
            }
            Ok(value)
        })
    }

    fn hipStreamSetAttribute(
        stream: StreamId,
        which: hipLaunchAttributeID,
        value: In<hipLaunchAttributeValue>,
    ) -> Status {
        let (value, stream) = (value.get()?, existing(stream)?);
        capture::forbid_stream_wait(stream)?;
        valid(which == hipLaunchAttributeSynchronizationPolicy)?;
        // SAFETY: the attribute says which member the caller set.
        let policy = unsafe { value.syncPolicy };
        valid((hipSyncPolicyAuto.0..=hipSyncPolicyBlockingSync.0).contains(&policy.0))?;
        set_policy(stream, policy);
        Ok(())
    }

    fn hipStreamCopyAttributes(to: StreamId, from: StreamId) -> Status {
        set_policy(existing(to)?, policy(existing(from)?));
        Ok(())
    }

    #[per_thread(hipStreamQuery_spt)]
    fn hipStreamQuery(stream: StreamId) -> Status {
        let stream = awaitable(stream)?;
        schedule::query(&stream.pending())?;
        stream.device.take_fault()
    }

    #[per_thread(hipStreamSynchronize_spt)]
    fn hipStreamSynchronize(stream: StreamId) -> Status {
        let stream = awaitable(stream)?;
        schedule::wait(&stream.pending())?;
        stream.device.take_fault()
    }
);
