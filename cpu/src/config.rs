//! The settings of the runtime, from the program or from its environment.

use std::env;
use std::fmt;
use std::sync::OnceLock;

use amdhip_cpu_compiler::{Architecture, Checks};
use amdhip_sys::hipErrorNotInitialized;

use crate::ffi;

pub const MOST_DEVICES: usize = 64;
pub const DEFAULT_MEMORY_BYTES: usize = 16 << 30;

/// A setting, or a message that says what is wrong with it.
type Parsed<T> = Result<T, String>;

/// What devices the runtime has, and whether it checks kernels.
///
/// ```
/// amdhip_cpu::Config::new().devices(2).architecture("gfx1100").memory(1 << 30).install()?;
/// # Ok::<(), amdhip_sys::loader::LoadError>(())
/// ```
///
/// Each setting starts from an environment variable, and its method overrides that.
/// [`install`](Self::install) reports a bad value from either.
#[derive(Clone, Debug)]
#[must_use = "it takes effect through `install`"]
pub struct Config {
    devices: Parsed<usize>,
    architecture: Parsed<Option<&'static Architecture>>,
    memory: Parsed<usize>,
    checks: Parsed<Checks>,
    debug: Parsed<bool>,
}

impl Config {
    /// The defaults, with what the `AMDHIP_CPU_*` variables say.
    pub fn new() -> Self {
        Self {
            devices: variable("AMDHIP_CPU_DEVICES", 1, device_count),
            architecture: variable("AMDHIP_CPU_ARCH", None, architecture),
            memory: variable("AMDHIP_CPU_MEMORY", DEFAULT_MEMORY_BYTES, |text| {
                (text.parse()).map_err(|_| format!("{text:?} is not a number of bytes"))
            }),
            checks: variable("AMDHIP_CPU_CHECK", Checks::default(), str::parse),
            debug: variable("AMDHIP_CPU_DEBUG", false, |text| match text {
                "0" | "1" => Ok(text == "1"),
                _ => Err(format!("{text:?} is neither 0 nor 1")),
            }),
        }
    }

    /// How many devices there are, from 0 to 64. The default is `AMDHIP_CPU_DEVICES`, or 1.
    pub fn devices(mut self, count: usize) -> Self {
        self.devices = device_count(&count.to_string());
        self
    }

    /// The GPU that each device stands in for, such as `"gfx1100"`. Code that was built only for
    /// another then fails to load.
    ///
    /// The default is `AMDHIP_CPU_ARCH`, or a gfx942 on which hipRTC ignores `--offload-arch`.
    pub fn architecture(mut self, name: &str) -> Self {
        self.architecture = architecture(name);
        self
    }

    /// Each device's memory in bytes. The default is `AMDHIP_CPU_MEMORY`, or 16 GiB. Only the pages
    /// that the program writes take the host's memory.
    pub fn memory(mut self, bytes: usize) -> Self {
        self.memory = Ok(bytes);
        self
    }

    /// Turns all [checks](Self::checks) on or off. The default is `AMDHIP_CPU_CHECK`, or off.
    pub fn check(self, is_on: bool) -> Self {
        self.checks(if is_on { "1" } else { "0" })
    }

    /// Turns on only the checks in a list with commas, such as `"memory,init"`. Their names are
    /// `memory`, `init`, `races`, `sync` and `streams`. `AMDHIP_CPU_CHECK` takes the same list.
    pub fn checks(mut self, list: &str) -> Self {
        self.checks = list.parse();
        self
    }

    pub(crate) fn settings(&self) -> Parsed<Settings> {
        Ok(Settings {
            devices: self.devices.clone()?,
            chosen_architecture: self.architecture.clone()?,
            memory: self.memory.clone()?,
            checks: self.checks.clone()?,
            debug: self.debug.clone()?,
        })
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new()
    }
}

/// An empty variable counts as unset.
fn variable<T>(name: &str, default: T, parse: impl Fn(&str) -> Parsed<T>) -> Parsed<T> {
    let value = env::var_os(name).unwrap_or_default();
    match value.to_string_lossy().trim() {
        "" => Ok(default),
        text => parse(text).map_err(|problem| format!("{name}: {problem}")),
    }
}

fn device_count(text: &str) -> Parsed<usize> {
    let count = text.parse().ok().filter(|count| *count <= MOST_DEVICES);
    count.ok_or_else(|| format!("{text:?} is not a number of devices from 0 to {MOST_DEVICES}"))
}

fn architecture(name: &str) -> Parsed<Option<&'static Architecture>> {
    Architecture::parse(name).map(Some)
}

/// A [`Config`] with no bad value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    pub devices: usize,
    pub chosen_architecture: Option<&'static Architecture>,
    pub memory: usize,
    pub checks: Checks,
    pub debug: bool,
}

static IN_FORCE: OnceLock<Option<Settings>> = OnceLock::new();

impl Settings {
    pub fn architecture(self) -> &'static Architecture {
        self.chosen_architecture.unwrap_or(Architecture::DEFAULT)
    }

    /// Makes these the process's settings, unless it already has different ones.
    pub fn put_in_force(self) -> Parsed<()> {
        match *IN_FORCE.get_or_init(|| Some(self)) {
            Some(first) if first == self => Ok(()),
            Some(first) => Err(format!(
                "already installed with another configuration ({first}), so it cannot have {self}"
            )),
            None => Err("already started with a malformed variable".into()),
        }
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (devices, memory, check) = (self.devices, self.memory, self.checks);
        let architecture = (self.chosen_architecture).map_or("not chosen", |chosen| chosen.name);
        write!(
            formatter,
            "devices: {devices}, architecture: {architecture}, memory: {memory}, check: {check}"
        )
    }
}

/// The process's settings. No one calls `install` in the shared library, so there they are read
/// from the variables at the first call. A malformed variable then makes every call fail.
pub fn settings() -> ffi::Result<Settings> {
    let from_variables = || {
        let settings = Config::new().settings();
        (settings.inspect_err(|problem| eprintln!("amdhip-cpu: {problem}"))).ok()
    };
    (*IN_FORCE.get_or_init(from_variables)).ok_or(hipErrorNotInitialized)
}

pub fn checks() -> Checks {
    settings().map_or_else(|_| Checks::default(), |settings| settings.checks)
}

pub fn is_checking() -> bool {
    checks().any()
}

pub fn is_debugging() -> bool {
    settings().is_ok_and(|settings| settings.debug)
}
