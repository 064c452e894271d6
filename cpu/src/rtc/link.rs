//! hipRTC's linker, for programs compiled with `-fgpu-rdc`. Its tuning options have no effect.

use std::ffi::{c_char, c_uint, c_void};
use std::{fs, slice};

use amdhip_sys::{hipJitInputType, hipJitOption, hiprtcLinkState, hiprtcResult};

use super::handles::Handles;
use super::{INVALID_INPUT, Outcome, PLATFORM, path_of, put, required, status, text};

static LINKS: Handles<Link> = Handles::new(INVALID_INPUT);

#[derive(Default)]
struct Link {
    inputs: Vec<Vec<u8>>,
    /// Callers hold pointers to these until the link is destroyed.
    outputs: Vec<Vec<u8>>,
}

impl Link {
    fn add(&mut self, kind: hipJitInputType, read: impl FnOnce() -> Outcome<Vec<u8>>) -> Outcome {
        let is_for_cuda = kind.0 < hipJitInputType::hipJitInputLLVMBitcode.0;
        if is_for_cuda {
            return Err(INVALID_INPUT);
        }
        self.inputs.push(read()?);
        Ok(())
    }
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcLinkCreate(
    option_count: c_uint,
    options: *mut hipJitOption,
    values: *mut *mut c_void,
    link: *mut hiprtcLinkState,
) -> hiprtcResult {
    status(|| {
        required(link)?;
        if option_count > 0 {
            required(options).and(required(values))?;
        }
        // SAFETY: the caller passes a place for the handle.
        unsafe { put(link, LINKS.insert(Link::default())) }
    })
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcLinkAddFile(
    link: hiprtcLinkState,
    kind: hipJitInputType,
    path: *const c_char,
    _option_count: c_uint,
    _options: *mut hipJitOption,
    _values: *mut *mut c_void,
) -> hiprtcResult {
    let read = || {
        // SAFETY: the caller passes null or a C string.
        fs::read(path_of(unsafe { text(path) }?))
            .map_err(|_| hiprtcResult::HIPRTC_ERROR_PROGRAM_CREATION_FAILURE)
    };
    LINKS.with(link, |link| link.add(kind, read))
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcLinkAddData(
    link: hiprtcLinkState,
    kind: hipJitInputType,
    image: *mut c_void,
    size: usize,
    _name: *const c_char,
    _option_count: c_uint,
    _options: *mut hipJitOption,
    _values: *mut *mut c_void,
) -> hiprtcResult {
    let read = || {
        if image.is_null() || size == 0 {
            return Err(INVALID_INPUT);
        }
        // SAFETY: the caller passes `size` bytes.
        Ok(unsafe { slice::from_raw_parts(image.cast(), size) }.to_vec())
    };
    LINKS.with(link, |link| link.add(kind, read))
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcLinkComplete(
    link: hiprtcLinkState,
    code: *mut *mut c_void,
    size: *mut usize,
) -> hiprtcResult {
    LINKS.with(link, |link| {
        required(code).and(required(size))?;
        let mut log = String::new();
        let mut linked =
            amdhip_cc::cpu::link(PLATFORM, &link.inputs, &mut log).map_err(|failure| {
                // No call returns a link's log.
                eprintln!("{log}amdhip-cpu: {failure}");
                hiprtcResult::HIPRTC_ERROR_LINKING
            })?;
        // SAFETY: the caller passes places for both.
        unsafe { put(size, linked.len()).and(put(code, linked.as_mut_ptr().cast())) }?;
        link.outputs.push(linked);
        Ok(())
    })
}

#[cfg_attr(feature = "shared-library", unsafe(no_mangle))]
pub unsafe extern "C" fn hiprtcLinkDestroy(link: hiprtcLinkState) -> hiprtcResult {
    status(|| LINKS.remove(link))
}
