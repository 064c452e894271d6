//! Arbitrary input from a fixed seed, so that a failure comes again.

/// Pieces of real input, among which plain noise reaches further into a parser.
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

pub struct Random(pub u64);

impl Random {
    /// The high bits of Knuth's linear congruential generator.
    pub fn next(&mut self) -> u32 {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (self.0 >> 32) as u32
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.next() as usize % limit
    }

    /// Any bytes but NUL, which no variable or file name holds.
    pub fn bytes(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for _ in 0..self.below(8) {
            match self.below(4) {
                0 => bytes.push(self.next().to_be_bytes()[0].max(1)),
                _ => bytes.extend(PIECES[self.below(PIECES.len())].as_bytes()),
            }
        }
        bytes
    }
}
