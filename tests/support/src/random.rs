//! Arbitrary input from a fixed seed, so that a failure can be reproduced.

use std::env;
use std::ops::Range;

use fastrand::Rng;

/// The usual seeds of a property test, or those that `AMDHIP_TEST_SEEDS` gives, as in `100..900`.
pub fn seeds(usual: Range<u64>) -> Range<u64> {
    env::var("AMDHIP_TEST_SEEDS").map_or(usual, |range| {
        let (start, end) = range.split_once("..").unwrap();
        start.parse().unwrap()..end.parse().unwrap()
    })
}

/// Pieces of real input. Mixed with them, noise reaches further into a parser.
const PIECES: [&str; 34] = [
    "lib",
    "amdhip64",
    "hiprtc",
    "libamdhip64.so",
    "libhiprtc.so",
    ".so",
    ".dll",
    ".",
    "_",
    "-",
    "0",
    "7",
    "07",
    "+7",
    "4294967296",
    "/",
    "..",
    ":",
    ";",
    " ",
    "\r\n",
    "\u{feff}",
    "é",
    "💥",
    "core-",
    "$ORIGIN",
    "-L",
    "native=",
    "link-arg=",
    "\x1f",
    "#define HIP_VERSION_MAJOR ",
    "#define HIP_VERSION_MINOR ",
    "#define HIP_VERSION_PATCH ",
    "const ",
];

/// Any bytes but NUL, which no variable or file name holds.
pub fn bytes(random: &mut Rng) -> Vec<u8> {
    let mut bytes = Vec::new();
    for _ in 0..random.usize(..8) {
        match random.u8(..4) {
            0 => bytes.push(random.u8(1..)),
            _ => bytes.extend(PIECES[random.usize(..PIECES.len())].as_bytes()),
        }
    }
    bytes
}
