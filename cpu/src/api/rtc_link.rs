//! hipRTC's linker, for programs compiled with `-fgpu-rdc`. Its tuning options have no effect.

use std::ffi::c_uint;
use std::fs;
use std::sync::{Arc, Mutex};

use amdhip_cpu_compiler::path_of;
use amdhip_sys::{
    hipErrorInvalidHandle, hipJitInputType, hipJitOption, hiprtcLinkState, hiprtcResult,
};

use super::rtc::{RtcError, RtcStatus};
use crate::compile;
use crate::ffi::{self, Address, In, Out, Text, array, valid};
use crate::runtime::handle::{Handle, Table};
use crate::runtime::lock;

type LinkId = Handle<hiprtcLinkState>;

static LINKS: Table<LinkId, Arc<Mutex<Link>>> = Table::new();

#[derive(Default)]
struct Link {
    inputs: Vec<Vec<u8>>,
    /// Callers hold pointers to these until the link is destroyed.
    outputs: Vec<Vec<u8>>,
}

fn find(id: LinkId) -> ffi::Result<Arc<Mutex<Link>>> {
    LINKS.get(id).ok_or(hipErrorInvalidHandle)
}

fn add(
    link: LinkId,
    kind: hipJitInputType,
    read: impl FnOnce() -> Result<Vec<u8>, RtcError>,
) -> RtcStatus {
    let link = find(link)?;
    // The input kinds below this one belong to CUDA.
    valid(kind.0 >= hipJitInputType::hipJitInputLLVMBitcode.0)?;
    lock(&link).inputs.push(read()?);
    Ok(())
}

entry_points!(
    fn hiprtcLinkCreate(
        count: c_uint,
        options: In<hipJitOption>,
        values: In<Address>,
        out: Out<LinkId>,
    ) -> RtcStatus {
        valid(count == 0 || (options.is_given() && values.is_given()))?;
        let id = LinkId::fresh();
        out.set(id)?;
        LINKS.insert(id, Arc::default());
        Ok(())
    }

    fn hiprtcLinkAddFile(
        link: LinkId,
        kind: hipJitInputType,
        path: Text,
        _count: c_uint,
        _options: In<hipJitOption>,
        _values: In<Address>,
    ) -> RtcStatus {
        add(link, kind, || {
            fs::read(path_of(path.possibly_empty()?.to_bytes()))
                .map_err(|_| RtcError(hiprtcResult::HIPRTC_ERROR_PROGRAM_CREATION_FAILURE))
        })
    }

    fn hiprtcLinkAddData(
        link: LinkId,
        kind: hipJitInputType,
        image: Address,
        size: usize,
        _name: Text,
        _count: c_uint,
        _options: In<hipJitOption>,
        _values: In<Address>,
    ) -> RtcStatus {
        valid(size > 0)?;
        add(link, kind, || {
            // SAFETY: the caller gave `size` as the image's size.
            Ok(unsafe { array(image.0.cast(), size) }?.to_vec())
        })
    }

    fn hiprtcLinkComplete(link: LinkId, code: Out<Address>, size: Out<usize>) -> RtcStatus {
        valid(code.is_given() && size.is_given())?;
        let link = find(link)?;
        let (mut link, mut log) = (lock(&link), String::new());
        let mut linked = compile::link(&link.inputs, &mut log).map_err(|failure| {
            // hipRTC has no call that returns a link's log, so it is printed.
            eprintln!("{log}amdhip-cpu: {failure}");
            RtcError(hiprtcResult::HIPRTC_ERROR_LINKING)
        })?;
        size.offer(linked.len());
        code.offer(Address(linked.as_mut_ptr().cast()));
        link.outputs.push(linked);
        Ok(())
    }

    fn hiprtcLinkDestroy(link: LinkId) -> RtcStatus {
        Ok(valid(LINKS.remove(link).is_some())?)
    }
);
