//! Copies of contiguous bytes.

use amdhip_sys::*;

use crate::ffi::{Address, In, Out, Result, Status, ensure, valid};
use crate::runtime::binary::variable_at;
use crate::runtime::ids::StreamId;
use crate::runtime::stream::Stream;
use crate::runtime::transfer::{Transfer, check_kind};
use crate::runtime::{capture, submit};

/// A validated copy, or `None` if it has no bytes to move.
pub type Planned = Result<Option<Transfer>>;

pub fn synchronous(planned: Planned) -> Status {
    capture::forbid_synchronous_call()?;
    planned?.map_or(Ok(()), |transfer| {
        submit::synchronous_copy(Stream::implicit()?, transfer)
    })
}

pub fn asynchronous(stream: Stream, planned: Planned) -> Status {
    planned?.map_or(Ok(()), |transfer| {
        submit::asynchronous_copy(stream, transfer)
    })
}

pub fn linear(to: Address, from: Address, size: usize, kind: hipMemcpyKind) -> Planned {
    (size > 0)
        .then(|| Transfer::linear(to, from, size, kind))
        .transpose()
}

pub fn to_symbol(
    symbol: Address,
    from: Address,
    size: usize,
    offset: usize,
    kind: hipMemcpyKind,
) -> Planned {
    linear(variable_at(symbol)?.part(offset, size)?, from, size, kind)
}

pub fn from_symbol(
    to: Address,
    symbol: Address,
    size: usize,
    offset: usize,
    kind: hipMemcpyKind,
) -> Planned {
    linear(to, variable_at(symbol)?.part(offset, size)?, size, kind)
}

/// A copy to or from a symbol must name its direction. `hipMemcpyDefault` is refused.
fn check_direction(kind: hipMemcpyKind, with_host: hipMemcpyKind) -> Status {
    let possible = [
        with_host,
        hipMemcpyDeviceToDevice,
        hipMemcpyDeviceToDeviceNoCU,
    ];
    ensure(possible.contains(&kind), hipErrorInvalidMemcpyDirection)
}

entry_points!(
    #[per_thread(hipMemcpy_spt)]
    fn hipMemcpy(to: Address, from: Address, size: usize, kind: hipMemcpyKind) -> Status {
        synchronous(linear(to, from, size, kind))
    }

    #[per_thread(hipMemcpyAsync_spt)]
    fn hipMemcpyAsync(
        to: Address,
        from: Address,
        size: usize,
        kind: hipMemcpyKind,
        stream: StreamId,
    ) -> Status {
        check_kind(kind)?;
        asynchronous(Stream::get(stream)?, linear(to, from, size, kind))
    }

    fn hipMemcpyWithStream(
        to: Address,
        from: Address,
        size: usize,
        kind: hipMemcpyKind,
        stream: StreamId,
    ) -> Status {
        let stream = Stream::get(stream)?;
        capture::forbid_stream_wait(stream)?;
        linear(to, from, size, kind)?.map_or(Ok(()), |transfer| {
            submit::synchronous_copy(stream, transfer)
        })
    }

    fn hipMemcpyHtoD(to: Address, from: Address, size: usize) -> Status {
        hipMemcpy(to, from, size, hipMemcpyHostToDevice)
    }

    fn hipMemcpyDtoH(to: Address, from: Address, size: usize) -> Status {
        hipMemcpy(to, from, size, hipMemcpyDeviceToHost)
    }

    fn hipMemcpyDtoD(to: Address, from: Address, size: usize) -> Status {
        hipMemcpy(to, from, size, hipMemcpyDeviceToDevice)
    }

    fn hipMemcpyHtoDAsync(to: Address, from: Address, size: usize, stream: StreamId) -> Status {
        hipMemcpyAsync(to, from, size, hipMemcpyHostToDevice, stream)
    }

    fn hipMemcpyDtoHAsync(to: Address, from: Address, size: usize, stream: StreamId) -> Status {
        hipMemcpyAsync(to, from, size, hipMemcpyDeviceToHost, stream)
    }

    fn hipMemcpyDtoDAsync(to: Address, from: Address, size: usize, stream: StreamId) -> Status {
        hipMemcpyAsync(to, from, size, hipMemcpyDeviceToDevice, stream)
    }

    fn hipMemcpyBatchAsync(
        to: In<Address>,
        from: In<Address>,
        sizes: In<usize>,
        count: usize,
        _attributes: In<hipMemcpyAttributes>,
        _attribute_indices: In<usize>,
        attribute_count: usize,
        failed_index: Out<usize>,
        stream: StreamId,
    ) -> Status {
        let stream = Stream::get(stream).map_err(|_| hipErrorInvalidHandle)?;
        valid(count > 0 && failed_index.is_given())?;
        // SAFETY: `count` is the length of all three arrays.
        let (to, from, sizes) =
            unsafe { (to.slice(count)?, from.slice(count)?, sizes.slice(count)?) };
        ensure(attribute_count == 0, hipErrorNotSupported)?;
        failed_index.offer(usize::MAX);
        let check = |index: usize| {
            Transfer::linear(to[index], from[index], sizes[index], hipMemcpyDefault)
                .inspect_err(|_| failed_index.offer(index))
        };
        let transfers = (0..count).map(check).collect::<Result<Vec<_>>>()?;
        transfers
            .into_iter()
            .try_for_each(|transfer| submit::asynchronous_copy(stream, transfer))
    }

    #[per_thread(hipMemcpyToSymbol_spt)]
    fn hipMemcpyToSymbol(
        symbol: Address,
        from: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        check_direction(kind, hipMemcpyHostToDevice)?;
        synchronous(to_symbol(symbol, from, size, offset, kind))
    }

    #[per_thread(hipMemcpyFromSymbol_spt)]
    fn hipMemcpyFromSymbol(
        to: Address,
        symbol: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
    ) -> Status {
        check_direction(kind, hipMemcpyDeviceToHost)?;
        synchronous(from_symbol(to, symbol, size, offset, kind))
    }

    #[per_thread(hipMemcpyToSymbolAsync_spt)]
    fn hipMemcpyToSymbolAsync(
        symbol: Address,
        from: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
        stream: StreamId,
    ) -> Status {
        check_direction(kind, hipMemcpyHostToDevice)?;
        asynchronous(
            Stream::get(stream)?,
            to_symbol(symbol, from, size, offset, kind),
        )
    }

    #[per_thread(hipMemcpyFromSymbolAsync_spt)]
    fn hipMemcpyFromSymbolAsync(
        to: Address,
        symbol: Address,
        size: usize,
        offset: usize,
        kind: hipMemcpyKind,
        stream: StreamId,
    ) -> Status {
        check_direction(kind, hipMemcpyDeviceToHost)?;
        asynchronous(
            Stream::get(stream)?,
            from_symbol(to, symbol, size, offset, kind),
        )
    }
);
