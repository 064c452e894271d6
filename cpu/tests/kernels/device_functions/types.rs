//! The types that device functions take and return, and the edge values of each.

use std::sync::LazyLock;

/// A value of any of the types, padded with zeros. `probe.h` has the same struct.
pub type Bits = [u64; 4];

#[derive(Clone, Copy, PartialEq)]
pub enum Element {
    Integer {
        bits: u32,
    },
    Float {
        bits: u32,
        fraction: u32,
    },
    /// A `bool` or an enum.
    Choice {
        bits: u32,
        count: u64,
    },
}

#[derive(PartialEq)]
pub struct Type {
    /// As clang prints it.
    pub name: String,
    pub element: Element,
    pub count: u32,
}

const fn integer(bits: u32) -> Element {
    Element::Integer { bits }
}

const fn float(bits: u32, fraction: u32) -> Element {
    Element::Float { bits, fraction }
}

const fn choice(bits: u32, count: u64) -> Element {
    Element::Choice { bits, count }
}

const NUMBERS: [(&str, Element); 12] = [
    ("char", integer(8)),
    ("unsigned char", integer(8)),
    ("short", integer(16)),
    ("unsigned short", integer(16)),
    ("int", integer(32)),
    ("unsigned int", integer(32)),
    ("long", integer(64)),
    ("unsigned long", integer(64)),
    ("long long", integer(64)),
    ("unsigned long long", integer(64)),
    ("float", float(32, 23)),
    ("double", float(64, 52)),
];

const OTHERS: [(&str, Element, u32); 13] = [
    ("signed char", integer(8), 1),
    ("bool", choice(8, 2), 1),
    ("__hip_saturation_t", choice(32, 2), 1),
    ("__hip_fp8_interpretation_t", choice(32, 4), 1),
    ("__half", float(16, 10), 1),
    ("__half2", float(16, 10), 2),
    ("__half_raw", float(16, 10), 1),
    ("__half2_raw", float(16, 10), 2),
    ("hip_bfloat16", float(16, 7), 1),
    ("__hip_bfloat16", float(16, 7), 1),
    ("__hip_bfloat162", float(16, 7), 2),
    ("__hip_bfloat16_raw", float(16, 7), 1),
    ("__hip_bfloat162_raw", float(16, 7), 2),
];

pub static ALL: LazyLock<Vec<Type>> = LazyLock::new(|| {
    let mut all = Vec::new();
    let mut add = |name: &str, element, count| {
        all.push(Type {
            name: name.into(),
            element,
            count,
        });
    };
    for (name, element) in NUMBERS {
        add(name, element, 1);
        for count in 1..=4 {
            add(&format!("HIP_vector_type<{name}, {count}>"), element, count);
        }
    }
    for (name, element, count) in OTHERS {
        add(name, element, count);
    }
    for format in ["e4m3", "e5m2", "e4m3_fnuz", "e5m2_fnuz"] {
        for (width, count) in [("", 1), ("x2", 2), ("x4", 4)] {
            add(&format!("__hip_fp8{width}_{format}"), integer(8), count);
        }
    }
    all
});

pub fn find(name: &str) -> Option<&'static Type> {
    ALL.iter().find(|known| known.name == name)
}

/// So many of an element's first edge values are tried in every pair.
const CROSSED: usize = 5;

impl Element {
    fn bits(self) -> u32 {
        match self {
            Self::Integer { bits } | Self::Float { bits, .. } | Self::Choice { bits, .. } => bits,
        }
    }

    fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }

    fn edges(self) -> Vec<u64> {
        let sign = 1 << (self.bits() - 1);
        match self {
            Self::Choice { count, .. } => (0..count).collect(),
            Self::Integer { .. } => {
                let small = [2, 7, 31, 32, 33, 64, 124, 259, 2051, -3, -2051];
                let large = [0x80_0001, 0x100_0003, 0x101_0001, 0x1234_5678_9abc_def1_i64];
                let others = small.into_iter().chain(large).map(|value| value as u64);
                let all = [0, u64::MAX, 1, sign, sign - 1].into_iter().chain(others);
                all.map(|value| value & self.mask()).collect()
            }
            Self::Float { fraction, .. } => {
                let infinity = (sign - 1) >> fraction << fraction;
                let bias = (infinity >> fraction >> 1) as i64;
                // This cuts off the digits that do not fit, and overflows to infinity.
                let encode = |value: f64| {
                    let size = value.abs().to_bits() as i64 >> (52 - fraction);
                    let size = (size - ((1023 - bias) << fraction)).min(infinity as i64) as u64;
                    if value < 0.0 { size | sign } else { size }
                };
                let nan = infinity | 1 << (fraction - 1);
                let mut edges = vec![0, sign, nan, encode(1.0), encode(-2.75)];
                edges.extend([infinity, sign | infinity, infinity - 1, 1]);
                let small = [0.001, 0.3, 0.5, -0.5, -1.0, 1.5, 2.5, 2.75];
                edges.extend(small.map(encode));
                edges.extend([17.0, 244.0, 460.0, -1000.0, 2051.0, 60000.0, 3e9].map(encode));
                edges
            }
        }
    }

    /// Whether two results agree. Any NaN stands for another, and a float may be off by `ulps`,
    /// and then also in the sign of a zero.
    fn agree(self, ours: u64, theirs: u64, ulps: u64) -> bool {
        let Self::Float { fraction, .. } = self else {
            return ours == theirs;
        };
        let size = self.mask() >> 1;
        let is_nan = |value: u64| value & size > size >> fraction << fraction;
        if is_nan(ours) || is_nan(theirs) {
            return is_nan(ours) == is_nan(theirs);
        }
        ours.abs_diff(theirs) <= ulps || (ulps > 0 && (ours | theirs) & size == 0)
    }
}

impl Type {
    pub fn is_number(&self) -> bool {
        NUMBERS.iter().any(|&(name, _)| name == self.name)
    }

    pub fn elements(&self, value: Bits) -> impl Iterator<Item = u64> {
        let offsets = (0..self.count).map(|index| index * self.element.bits());
        offsets.map(move |at| value[at as usize / 64] >> (at % 64) & self.element.mask())
    }

    pub fn agree(&self, ours: Bits, theirs: Bits, ulps: u64) -> bool {
        let mut pairs = self.elements(ours).zip(self.elements(theirs));
        pairs.all(|(ours, theirs)| self.element.agree(ours, theirs, ulps))
    }
}

/// The arguments to try. The first element takes each of its edge values, and the first two
/// arguments each pair of their most important ones. The other elements are drawn at random.
pub fn cases(parameters: &[&Type]) -> Vec<Vec<Bits>> {
    let mut fixed =
        Vec::from_iter((0..parameters[0].element.edges().len()).map(|index| vec![index]));
    if parameters.len() > 1 {
        fixed.extend((0..CROSSED * CROSSED).map(|pair| vec![pair / CROSSED, pair % CROSSED]));
    }
    let mut random = fastrand::Rng::with_seed(1);
    let mut argument = |parameter: &Type, fixed: Option<usize>| {
        let (edges, mut value) = (parameter.element.edges(), Bits::default());
        for index in 0..parameter.count {
            let edge = fixed.filter(|_| index == 0);
            let edge = edge.unwrap_or_else(|| random.usize(..edges.len()));
            let at = index * parameter.element.bits();
            value[at as usize / 64] |= edges[edge % edges.len()] << (at % 64);
        }
        value
    };
    let case = |fixed: Vec<usize>| {
        let parameters = parameters.iter().enumerate();
        Vec::from_iter(parameters.map(|(at, &it)| argument(it, fixed.get(at).copied())))
    };
    fixed.into_iter().map(case).collect()
}
