//! A loaded code object, with its kernels and variables.

use std::error::Error;
use std::ffi::{CStr, CString};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Once};
use std::{iter, slice};

use amdhip_cpu_compiler::architecture;
use amdhip_sys::hipError_t;
use libloading::{Library, Symbol};
use tempfile::NamedTempFile;

use super::{abi, image};
use crate::check;
use crate::config::is_checking;

/// A loaded code object. It is unloaded once this and each of its [`Kernel`]s have been dropped.
pub struct Module {
    kernels: Vec<Entry>,
    globals: Vec<Global>,
    warp_size: u32,
    /// The architectures that its parts were built for.
    pub targets: Vec<String>,
    is_code1: bool,
    checked: Option<Arc<check::Library>>,
    _library: Library,
}

/// A `__device__`, `__constant__` or `__managed__` variable, valid while its module lives.
pub struct Global {
    pub name: CString,
    pub address: usize,
    pub size: usize,
}

pub(super) struct Entry {
    name: CString,
    /// The name as the source spells it.
    pub source_name: String,
    max_threads: u32,
    shared_bytes: usize,
    pub parameters: Arc<[abi::Parameter]>,
    pub schedule: abi::Schedule,
    pub run: abi::Run,
    first_run: Once,
}

#[derive(Clone)]
pub struct Kernel {
    module: Arc<Module>,
    index: usize,
}

impl Module {
    pub fn from_image(image: &[u8]) -> Result<Arc<Self>, hipError_t> {
        let elf = image::library(image)?;
        Self::open(elf).map(Arc::new).map_err(|error| {
            // No status can say that the temporary folder is full or mounted `noexec`, so this
            // prints the cause.
            let cause = error.source().unwrap_or(&*error);
            eprintln!("amdhip-cpu: cannot load a code object: {cause}");
            hipError_t::hipErrorSharedObjectInitFailed
        })
    }

    fn open(elf: &[u8]) -> Result<Self, Box<dyn Error>> {
        // Each load needs a new file name. For a name that it has seen, the system's loader returns
        // the earlier library.
        static LOADS: AtomicU64 = AtomicU64::new(0);
        let prefix = format!("amdhip-cpu-{}-", LOADS.fetch_add(1, Ordering::Relaxed));
        let mut file = NamedTempFile::with_prefix(prefix)?;
        file.write_all(elf)?;
        let path = path_to_load(&file)?;
        // SAFETY: hipRTC built this library, and its initialisers only fill in its contents. The
        // contents have the layout in `abi`. Whatever points into the library is either copied or
        // kept together with it.
        unsafe {
            let library = Library::new(path)?;
            let contents: &abi::Contents = *library.get(abi::CONTENTS)?;
            let kernels = iter::successors(contents.kernels, |kernel| kernel.next);
            let globals = iter::successors(contents.globals, |global| global.next);
            let kernels = kernels.map(|kernel| Entry {
                name: CStr::from_ptr(kernel.name).into(),
                source_name: check::demangle(&CStr::from_ptr(kernel.name).to_string_lossy()),
                max_threads: kernel.max_threads,
                shared_bytes: kernel.shared_bytes as usize,
                parameters: slice::from_raw_parts(kernel.parameters, kernel.parameter_count as _)
                    .into(),
                schedule: kernel.schedule,
                run: kernel.run,
                first_run: Once::new(),
            });
            let globals = globals.map(|global| Global {
                name: CStr::from_ptr(global.name).into(),
                address: global.address.expose_provenance(),
                size: global.size,
            });
            Ok(Self {
                kernels: kernels.collect(),
                globals: globals.collect(),
                warp_size: library
                    .get(abi::LANES)
                    .map_or(64, |lanes: Symbol<&u32>| **lanes),
                is_code1: library.get::<&u32>(abi::LANES).is_err(),
                checked: if is_checking() {
                    check::Library::new(&library, elf)?.map(Arc::new)
                } else {
                    None
                },
                targets: architecture::recorded(elf),
                _library: library,
            })
        }
    }

    pub fn kernels(self: &Arc<Self>) -> impl Iterator<Item = Kernel> {
        (0..self.kernels.len()).map(|index| Kernel {
            module: Arc::clone(self),
            index,
        })
    }

    pub fn globals(&self) -> &[Global] {
        &self.globals
    }

    pub fn global(&self, name: &CStr) -> Option<&Global> {
        self.globals.iter().find(|global| *global.name == *name)
    }
}

/// A debugger reads a library again long after the load, when its file has been removed. So it gets
/// a path to a descriptor that stays open.
fn path_to_load(file: &NamedTempFile) -> io::Result<PathBuf> {
    #[cfg(target_os = "linux")]
    if crate::config::is_debugging() {
        let descriptor = std::os::fd::IntoRawFd::into_raw_fd(file.reopen()?);
        return Ok(format!("/proc/{}/fd/{descriptor}", std::process::id()).into());
    }
    Ok(file.path().into())
}

impl Kernel {
    pub(super) fn entry(&self) -> &Entry {
        &self.module.kernels[self.index]
    }

    pub fn name(&self) -> &CStr {
        &self.entry().name
    }

    /// A kernel that was compiled with its architecture's macros hidden says so when it first runs.
    pub(super) fn announce_fallback(&self) {
        self.entry().first_run.call_once(|| {
            if let Some(target) = architecture::fallback(&self.module.targets) {
                let name = &self.entry().source_name;
                eprintln!("amdhip-cpu: kernel `{name}` was compiled for {target}");
            }
        });
    }

    pub fn warp_size(&self) -> u32 {
        self.module.warp_size
    }

    /// `None` unless checking is on and the kernel was compiled for checking.
    pub(super) fn checked(&self) -> Option<&Arc<check::Library>> {
        self.module.checked.as_ref()
    }

    /// In the format `code1`, a plain loop does not report which thread it is running.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "for crash.rs"))]
    pub(super) fn reports_progress(&self) -> bool {
        !self.module.is_code1 || self.entry().schedule != abi::Schedule::Loop
    }

    pub fn static_shared_bytes(&self) -> usize {
        self.entry().shared_bytes
    }

    /// The kernel's `__launch_bounds__`, or else the device's limit.
    pub fn max_threads_per_block(&self) -> u32 {
        self.entry().max_threads
    }
}
