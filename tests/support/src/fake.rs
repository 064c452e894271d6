//! Stand-ins for ROCm's libraries: a few lines of C each.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::Mutex;

use crate::native::Native;
use crate::target::Target;
use crate::write;

pub const HIP_5_7: i32 = 50_731_921;
pub const HIP_6_0: i32 = 60_032_831;
pub const HIP_6_4: i32 = 60_443_484;
pub const HIP_7_0: i32 = 70_051_831;
pub const HIP_7_2: i32 = 70_253_211;
pub const HIP_8_0: i32 = 80_000_000;

const RUNTIME: &str = r#"
int hipRuntimeGetVersion(int *version) { *version = VERSION; return 0; }
int hipGetDeviceCount(int *count) { *count = 3; return 0; }
int hipSetDevice(int status) { return status; }
const char *hipGetErrorString(int status) { return "the runtime's text"; }
"#;

const RTC: &str = r#"
int hiprtcVersion(int *major, int *minor) { *major = 9; *minor = MARK; return 0; }
const char *hiprtcGetErrorString(int status) { return "hipRTC's text"; }
"#;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fake {
    source: String,
    args: Vec<String>,
}

impl Fake {
    /// A library of this C source, which may call `record` as it would `printf`.
    pub fn new(source: &str) -> Self {
        Self {
            source: include_str!("fake.c").to_owned() + source,
            args: Vec::new(),
        }
    }

    /// A runtime with three devices, whose `hipSetDevice` returns its argument as the status.
    pub fn hip(version: i32) -> Self {
        Self::new(RUNTIME).arg(&format!("-DVERSION={version}"))
    }

    /// A hipRTC that tells itself from others by giving `mark` as its minor version.
    pub fn rtc(mark: i32) -> Self {
        Self::new("").with_rtc(mark)
    }

    pub fn with_rtc(self, mark: i32) -> Self {
        self.with(RTC).arg(&format!("-DMARK={mark}"))
    }

    /// Adds C source.
    pub fn with(mut self, source: &str) -> Self {
        self.source += source;
        self
    }

    /// Makes the library depend on another.
    pub fn needing(self, library: &Path) -> Self {
        self.arg("-Wl,--no-as-needed")
            .arg(library.to_str().unwrap())
    }

    /// Adds an argument for the compiler.
    pub fn arg(mut self, arg: &str) -> Self {
        self.args.push(arg.to_owned());
        self
    }

    /// Writes the library, for Windows if it is named as a DLL. Its SONAME is its file name.
    pub fn write(&self, path: &Path) {
        static COMPILED: Mutex<BTreeMap<(Fake, String), Vec<u8>>> = Mutex::new(BTreeMap::new());
        let name = path.file_name().unwrap().display().to_string();
        let is_dll = name.to_lowercase().ends_with(".dll");
        let key = (self.clone(), name);
        if let Some(bytes) = COMPILED.lock().unwrap().get(&key) {
            return write(path, bytes);
        }
        let compiler = match is_dll {
            true => Native::c(&self.source).target(Target::WindowsGnu),
            false => Native::c(&self.source).arg("-ldl"),
        };
        let compiler = self.args.iter().fold(compiler, Native::arg);
        let bytes = fs::read(compiler.shared_library(path)).unwrap();
        COMPILED.lock().unwrap().insert(key, bytes);
    }
}
