//! The kinds of finding, and the text of their reports.

use std::fmt::{self, Display, Formatter};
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
    Freed(Target),
    /// The memory belongs to a device that the kernel's own device cannot access.
    OtherDevice(Target),
    /// The address is neither in nor near any memory that the device knows.
    Unknown(Kind, Range<usize>),
    /// A kernel's `free` of this address.
    BadFree(usize),
    Uninitialised(Target),
    Race(Target, Kind, Culprit),
    Misaligned {
        address: usize,
        alignment: usize,
        place: Option<Place>,
    },
    AbsentLanes {
        mask: u64,
        absent: u64,
    },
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
    Shared(String),
    DynamicShared,
}

/// An address below this is reported as an offset from a null pointer.
const NULL_REACH: usize = 1 << 20;

impl Finding {
    pub fn status(&self) -> hipError_t {
        match self.fault {
            Fault::Uninitialised(_) | Fault::Race(..) | Fault::AbsentLanes { .. } => {
                hipError_t::hipErrorLaunchFailure
            }
            _ => hipError_t::hipErrorIllegalAddress,
        }
    }

    /// `describe` gives a culprit's line, block and thread.
    pub fn report(&self, kernel: &str, describe: impl Fn(Culprit) -> String) -> String {
        let access =
            |kind: &Kind, bytes: &Range<usize>| format!("{kind} of {}", Bytes(bytes.len()));
        let at = |title, target: &Target| {
            (
                title,
                access(&target.kind, &target.bytes),
                target.to_string(),
            )
        };
        let (title, action, detail) = match &self.fault {
            Fault::OutOfBounds(target) => at("out-of-bounds access", target),
            Fault::Freed(target) => at("use of freed memory", target),
            Fault::OtherDevice(target) => {
                at("use of another device's memory without peer access", target)
            }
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
            Fault::AbsentLanes { mask, absent } => (
                "warp mask names an absent lane",
                "warp call".to_owned(),
                format!("the mask is {mask:#x}, but lanes {absent:#x} do not make the call"),
            ),
        };
        let culprit = describe(self.culprit);
        format!("amdhip-cpu: {title} in kernel `{kernel}`\n  {action} at {culprit}\n  {detail}\n")
    }
}

impl Place {
    fn locate(&self, bytes: &Range<usize>) -> String {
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
            What::Variable(name) => write!(out, "the {size}-byte variable `{name}`"),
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
