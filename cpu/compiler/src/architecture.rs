//! The GPU architectures that the CPU can stand in for.

use crate::comments;

const RECORD: &str = "amdhip-cpu code for ";

const FALLBACK: &str = " without its macros, because ";

/// The properties of a GPU that a kernel compiled for it can observe.
#[derive(Debug, PartialEq, Eq)]
pub struct Architecture {
    pub name: &'static str,
    pub major: u32,
    pub minor: u32,
    pub warp_size: u32,
    /// Static and dynamic shared memory together, for one block.
    pub shared_bytes: usize,
    /// The number of 32-bit registers in a multiprocessor.
    pub registers: u32,
}

impl Architecture {
    pub const DEFAULT: &Self = &Self::new("gfx942");

    pub const ALL: &[Self] = &[
        Self::new("gfx906"),
        Self::new("gfx908"),
        Self::new("gfx90a"),
        Self::new("gfx942"),
        Self {
            shared_bytes: 160 << 10,
            ..Self::new("gfx950")
        },
        Self::new("gfx1030"),
        Self::new("gfx1031"),
        Self::new("gfx1032"),
        Self::new("gfx1100").with_more_registers(),
        Self::new("gfx1101").with_more_registers(),
        Self::new("gfx1102"),
        Self::new("gfx1103"),
        Self::new("gfx1150"),
        Self::new("gfx1151").with_more_registers(),
        Self::new("gfx1200").with_more_registers(),
        Self::new("gfx1201").with_more_registers(),
    ];

    /// A name is `gfx`, the major version, and a digit each for the minor version and the stepping.
    const fn new(name: &'static str) -> Self {
        let (tens, ones, minor) = match *name.as_bytes() {
            [_, _, _, ones, minor, _] => (b'0', ones, minor),
            [_, _, _, tens, ones, minor, _] => (tens, ones, minor),
            _ => panic!("not the name of an architecture"),
        };
        let major = (10 * (tens - b'0') + (ones - b'0')) as u32;
        Self {
            name,
            major,
            minor: (minor - b'0') as u32,
            warp_size: if major < 10 { 64 } else { 32 },
            shared_bytes: 64 << 10,
            registers: if major < 10 { 64 << 10 } else { 128 << 10 },
        }
    }

    const fn with_more_registers(mut self) -> Self {
        self.registers = 192 << 10;
        self
    }

    /// Takes a name such as `gfx90a`, or a target ID such as `gfx90a:sramecc+:xnack-`, whose
    /// features change nothing on a CPU.
    pub fn find(target: &str) -> Option<&'static Self> {
        let mut parts = target.split(':');
        let name = parts.next()?;
        let found = Self::ALL.iter().find(|known| known.name == name);
        let is_feature = |part| ["sramecc+", "sramecc-", "xnack+", "xnack-"].contains(&part);
        found.filter(|_| parts.all(is_feature))
    }

    /// Whether the GPU is part of a processor, and shares its memory.
    pub fn is_integrated(&self) -> bool {
        ["gfx1103", "gfx1150", "gfx1151"].contains(&self.name)
    }

    /// Whether code for `target`, a value of `--offload-arch`, runs on this architecture.
    pub fn runs(&self, target: &str) -> bool {
        let (major, minor) = (self.major, self.minor);
        let name = target.split(':').next().unwrap_or_default();
        let family = match self.name {
            "gfx908" | "gfx90a" => None,
            "gfx942" | "gfx950" => Some("9-4".into()),
            _ if major == 10 => Some(format!("10-{minor}")),
            _ => Some(major.to_string()),
        };
        [self.name, "native", "amdgcnspirv"].contains(&name)
            || family.is_some_and(|family| name == format!("gfx{family}-generic"))
    }

    /// Like [`Self::find`], with a message for an unknown name.
    pub fn parse(name: &str) -> Result<&'static Self, String> {
        Self::find(name).ok_or_else(|| {
            let known = Vec::from_iter(Self::ALL.iter().map(|known| known.name)).join(", ");
            format!("unknown architecture {name:?}; the known ones are {known}")
        })
    }

    /// The name and value of each macro by which AMD's compiler tells device code where it runs.
    pub fn macros(&self) -> Vec<(String, String)> {
        let (own, family) = (
            format!("__{}__", self.name),
            format!("__GFX{}__", self.major),
        );
        let (quoted, has_no_wgps) = (
            format!("{:?}", self.name),
            u8::from(self.major < 10).to_string(),
        );
        let flags = [
            &own,
            &family,
            "__AMD__",
            "__AMDGCN__",
            "__AMDGPU__",
            "__HAS_FMAF__",
            "__HAS_FP64__",
            "__HAS_LDEXPF__",
            "FP_FAST_FMA",
            "FP_FAST_FMAF",
        ];
        let values = [
            ("__amdgcn_processor__", &*quoted),
            ("__amdgcn_target_id__", &quoted),
            ("__AMDGCN_CUMODE__", &has_no_wgps),
        ];
        let all = flags.map(|name| (name, "1")).into_iter().chain(values);
        all.map(|(name, value)| (name.into(), value.into()))
            .collect()
    }
}

/// C++ that records the target in the object file.
pub fn record(target: &str) -> String {
    comments::write(RECORD, target)
}

/// C++ that records a target which no chosen architecture matches, for code that fell back.
pub fn record_fallback(target: &str, reason: &str) -> String {
    let is_plain = |letter: &char| matches!(letter, ' '..='~') && !"\"\\?".contains(*letter);
    let reason: String = reason.chars().filter(is_plain).collect();
    record(&format!("{target}{FALLBACK}{reason}"))
}

/// The one among [`recorded`] targets that stands for a fallback. It reads as "compiled for ...".
pub fn fallback(targets: &[String]) -> Option<&String> {
    targets.iter().find(|target| target.contains(FALLBACK))
}

/// The targets that the parts of a library were built for. The format `code1` had only the default
/// one.
pub fn recorded(library: &[u8]) -> Vec<String> {
    let mut targets = comments::read(RECORD, library);
    if targets.is_empty() {
        targets.push(Architecture::DEFAULT.name.into());
    }
    targets
}
