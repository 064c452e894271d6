//! The GPU architectures that the CPU can stand in for.

/// What a kernel can tell of the GPU that it was compiled for.
#[derive(Debug, PartialEq, Eq)]
pub struct Architecture {
    pub name: &'static str,
    pub major: u32,
    pub minor: u32,
    pub warp_size: u32,
    /// Static and dynamic shared memory together, for one block.
    pub shared_bytes: usize,
    /// The 32-bit registers of a multiprocessor.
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
}
