//! The kinds of finding, and the text of their reports.

use std::fmt::{self, Display, Formatter};
use std::hint::black_box;
use std::io::{self, Write};
use std::ops::Range;

use amdhip_sys::hipError_t;

use super::memory::Origin;
use super::shadow::Kind;

pub struct Finding {
    pub fault: Fault,
    pub culprit: Culprit,
}

/// A thread at a place in the code.
#[derive(Clone, Copy)]
pub struct Culprit {
    pub block: u64,
    pub thread: usize,
    pub return_address: usize,
}

pub enum Fault {
    OutOfBounds(Target),
    /// With the operation that freed it, if that is known.
    Freed(Target, Option<String>),
    /// The memory belongs to a device that the kernel's own device cannot access.
    OtherDevice(Target),
    /// The address is neither in nor near any memory that the device knows.
    Unknown(Kind, Range<usize>),
    /// A kernel's `free` of this address.
    BadFree(usize),
    WriteToConstant(Target),
    Uninitialised(Target),
    Race(Target, Kind, Culprit),
    Misaligned {
        address: usize,
        alignment: usize,
        place: Option<Place>,
    },
    WrongMask {
        mask: u64,
        /// The lanes that are in the mask or make the call with it, but not both.
        wrong: u64,
    },
    /// Another lane of the warp waits at a different barrier.
    DivergentBarrier(Culprit),
}

/// An access, and the memory that it is in or near.
pub struct Target {
    pub kind: Kind,
    pub bytes: Range<usize>,
    pub place: Place,
}

#[derive(Clone)]
pub struct Place {
    pub bytes: Range<usize>,
    pub what: What,
}

#[derive(Clone)]
pub enum What {
    Buffer(Origin),
    Variable(String),
    Constant(String),
    Shared(String),
    DynamicShared,
}

/// An address below this is reported as an offset from a null pointer.
const NULL_REACH: usize = 1 << 20;

/// The place for a debugger's breakpoint. Each finding calls it as early as it can.
// SAFETY: the crate's name keeps the symbol apart from all others.
#[unsafe(no_mangle)]
#[inline(never)]
pub extern "C" fn amdhip_cpu_finding() {
    // This keeps the optimiser from dropping the call or merging the function with another.
    black_box("amdhip_cpu_finding");
}

/// `eprint!` would send the text to the captured output of whichever test started this thread.
pub fn print(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

impl Finding {
    /// `describe` gives a culprit's line, block and thread.
    pub fn report(&self, kernel: &str, describe: impl Fn(Culprit) -> String) -> String {
        let (title, action, detail) = self.fault.explain(&describe);
        let culprit = describe(self.culprit);
        format!("amdhip-cpu: {title} in kernel `{kernel}`\n  {action} at {culprit}\n  {detail}\n")
    }
}

impl Fault {
    pub fn status(&self) -> hipError_t {
        match self {
            Fault::Uninitialised(_)
            | Fault::Race(..)
            | Fault::WrongMask { .. }
            | Fault::DivergentBarrier(_) => hipError_t::hipErrorLaunchFailure,
            _ => hipError_t::hipErrorIllegalAddress,
        }
    }

    /// The three parts of a report: its title, what was done, and the details.
    pub fn explain(&self, describe: impl Fn(Culprit) -> String) -> (&'static str, String, String) {
        let access =
            |kind: &Kind, bytes: &Range<usize>| format!("{kind} of {}", Bytes(bytes.len()));
        let at = |title, target: &Target| {
            (
                title,
                access(&target.kind, &target.bytes),
                target.to_string(),
            )
        };
        match self {
            Fault::OutOfBounds(target) => at("out-of-bounds access", target),
            Fault::Freed(target, by) => {
                let (title, action, detail) = at("use of freed memory", target);
                let by = by.iter().map(|by| format!("\n  it was freed by {by}"));
                (title, action, detail + &String::from_iter(by))
            }
            Fault::OtherDevice(target) => {
                at("use of another device's memory without peer access", target)
            }
            Fault::WriteToConstant(target) => at("write to constant memory", target),
            Fault::Uninitialised(target) => at("read of uninitialised memory", target),
            Fault::Race(target, kind, earlier) => {
                let (title, action, detail) = at("data race", target);
                let earlier = describe(*earlier);
                (
                    title,
                    action,
                    format!("earlier {kind} at {earlier}\n  {detail}"),
                )
            }
            Fault::Unknown(kind, bytes) if bytes.start < NULL_REACH => (
                "use of a null pointer",
                access(kind, bytes),
                format!("the address is {:#x}", bytes.start),
            ),
            Fault::Unknown(kind, bytes) => (
                "access outside every allocation",
                access(kind, bytes),
                format!(
                    "{:#x} is host memory that is not registered, or a wild pointer",
                    bytes.start
                ),
            ),
            Fault::Misaligned {
                address,
                alignment,
                place,
            } => (
                "misaligned access",
                format!("use of a type that is aligned to {}", Bytes(*alignment)),
                match place {
                    Some(place) => {
                        format!("{address:#x} is {}", place.locate(&(*address..address + 1)))
                    }
                    None => format!("the address is {address:#x}"),
                },
            ),
            Fault::BadFree(address) => (
                "invalid free",
                "`free`".to_owned(),
                format!("{address:#x} is not from a kernel's `malloc`, or is already freed"),
            ),
            Fault::WrongMask { mask, wrong } if wrong & !mask != 0 => (
                "warp mask leaves out a calling lane",
                "warp call".to_owned(),
                format!(
                    "the mask is {mask:#x}, but lanes {:#x} also make the call with it",
                    wrong & !mask
                ),
            ),
            Fault::WrongMask { mask, wrong } => (
                "warp mask names an absent lane",
                "warp call".to_owned(),
                format!("the mask is {mask:#x}, but lanes {wrong:#x} do not make the call with it"),
            ),
            Fault::DivergentBarrier(other) => (
                "divergent barrier",
                "barrier".to_owned(),
                format!(
                    "the same warp waits for another barrier at {}",
                    describe(*other)
                ),
            ),
        }
    }
}

impl Place {
    pub fn locate(&self, bytes: &Range<usize>) -> String {
        let Range { start, end } = self.bytes;
        if bytes.start < start {
            format!("{} before {self}", Bytes(start - bytes.start))
        } else if bytes.end > end {
            format!("{} past {self}", Bytes(bytes.end - end))
        } else if bytes.start == start {
            format!("at the start of {self}")
        } else {
            format!("{} into {self}", Bytes(bytes.start - start))
        }
    }
}

impl Display for Target {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let place = self.place.locate(&self.bytes);
        let is_past =
            self.bytes.start >= self.place.bytes.start && self.bytes.end > self.place.bytes.end;
        let verb = if is_past { "ends" } else { "is" };
        write!(out, "the access to {:#x} {verb} {place}", self.bytes.start)
    }
}

impl Display for Place {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let size = grouped(self.bytes.len());
        match &self.what {
            What::Buffer(Origin::Device) => write!(out, "a {size}-byte allocation"),
            What::Buffer(Origin::Host) => {
                write!(out, "a {size}-byte allocation of pinned or managed memory")
            }
            What::Buffer(Origin::Registered) => {
                write!(out, "a {size}-byte range of registered memory")
            }
            What::Buffer(Origin::Heap) => {
                write!(out, "a {size}-byte allocation from a kernel's `malloc`")
            }
            What::Variable(name) | What::Constant(name) => {
                write!(out, "the {size}-byte variable `{name}`")
            }
            What::Shared(name) => write!(out, "the {size}-byte shared variable `{name}`"),
            What::DynamicShared => write!(
                out,
                "the launch's {} of dynamic shared memory",
                Bytes(self.bytes.len())
            ),
        }
    }
}

impl Display for Kind {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Read => "read",
            Self::Write | Self::RepeatedWrite => "write",
            Self::VolatileRead => "volatile read",
            Self::VolatileWrite => "volatile write",
            Self::AtomicRead => "atomic read",
            Self::AtomicWrite => "atomic update",
        })
    }
}

struct Bytes(usize);

impl Display for Bytes {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let plural = if self.0 == 1 { "" } else { "s" };
        write!(out, "{} byte{plural}", grouped(self.0))
    }
}

fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
