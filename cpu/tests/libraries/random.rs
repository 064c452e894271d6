//! hipRAND's host API.

use std::ptr::null_mut;

use ::half::f16;
use amdhip_sys::hiprand::*;

use crate::common::*;

const PHILOX: hiprandRngType = HIPRAND_RNG_PSEUDO_PHILOX4_32_10;
const WITH_OFFSETS: [hiprandRngType; 4] = [
    HIPRAND_RNG_PSEUDO_DEFAULT,
    HIPRAND_RNG_PSEUDO_XORWOW,
    HIPRAND_RNG_PSEUDO_MRG32K3A,
    PHILOX,
];
const TWISTERS: [hiprandRngType; 2] = [HIPRAND_RNG_PSEUDO_MTGP32, HIPRAND_RNG_PSEUDO_MT19937];

pub struct Generator(pub hiprandGenerator_t);

type Generate<T> = unsafe extern "C" fn(hiprandGenerator_t, *mut T, usize) -> hiprandStatus_t;

impl Generator {
    pub fn new(kind: hiprandRngType, seed: u64) -> Self {
        let generator = Self(get!(|out| hiprandCreateGenerator(out, kind)));
        ok!(hiprandSetPseudoRandomGeneratorSeed(generator.0, seed));
        generator
    }

    /// The numbers that `call` puts this many places into a new buffer.
    fn take_at<T: Copy + Default>(
        &self,
        skipped: usize,
        count: usize,
        call: impl Fn(hiprandGenerator_t, *mut T, usize) -> hiprandStatus_t,
    ) -> Vec<T> {
        let buffer = Buffer::<T>::zeroed(skipped + count);
        assert_eq!(
            call(self.0, buffer.at(skipped).cast(), count),
            HIPRAND_STATUS_SUCCESS
        );
        buffer.read().split_off(skipped)
    }

    fn take<T: Copy + Default>(&self, count: usize, function: Generate<T>) -> Vec<T> {
        self.take_at(0, count, |it, out, count| status!(function(it, out, count)))
    }
}

impl Drop for Generator {
    fn drop(&mut self) {
        let _ = status!(hiprandDestroyGenerator(self.0));
    }
}

/// The expected numbers below are those of rocRAND 4.2 for this seed and offset.
fn philox() -> Generator {
    let generator = Generator::new(PHILOX, 0x1234_5678_9abc);
    ok!(hiprandSetGeneratorOffset(generator.0, (1 << 40) + 3));
    generator
}

#[track_caller]
fn assert_near<T: Into<f64>>(found: Vec<T>, expected: &[f64], tolerance: f64) {
    let found = Vec::from_iter(found.into_iter().map(T::into));
    let is_near = |(found, expected): (&f64, &f64)| (found - expected).abs() < tolerance;
    assert!(found.iter().zip(expected).all(is_near), "{found:?}");
}

#[test]
fn philox_gives_amds_integers_and_uniform_numbers() {
    let _device = init();
    let words = [
        1933923360, 3296871621, 2659359806, 1092809285, 641024336, 2711306684,
    ];
    assert_eq!(philox().take(6, hiprandGenerate), words);
    assert_eq!(
        philox().take(5, hiprandGenerateChar),
        [32, 84, 69, 115, 197]
    );
    assert_eq!(
        philox().take(3, hiprandGenerateShort),
        [21536, 29509, 17605]
    );
    assert_eq!(
        philox().take(3, hiprandGenerateUniform),
        [0.450_276_6, 0.767_612_76, 0.619_180_44]
    );
    let doubles = [
        0.767612671984015,
        0.25443964919111994,
        0.631275248169951,
        0.8963703825776641,
    ];
    assert_eq!(philox().take(4, hiprandGenerateUniformDouble), doubles);
    let halves = philox().take(3, hiprandGenerateUniformHalf);
    assert_eq!(
        Vec::from_iter(halves.iter().map(|it| it.data)),
        [13634, 14132, 13388]
    );

    let shifted = philox().take_at(1, 4, |it, out, count| {
        status!(hiprandGenerateUniformDouble(it, out, count))
    });
    assert_eq!(
        (&shifted[..3], shifted[3]),
        (&doubles[..3], 0.9405635029198077)
    );

    let (on_host, mut found) = (
        Generator(get!(|out| hiprandCreateGeneratorHost(out, PHILOX))),
        [0; 6],
    );
    ok!(
        hiprandSetPseudoRandomGeneratorSeed(on_host.0, 0x1234_5678_9abc),
        hiprandSetGeneratorOffset(on_host.0, (1 << 40) + 3),
        hiprandGenerate(on_host.0, found.as_mut_ptr(), 6),
    );
    assert_eq!(found, words);
}

#[test]
fn philox_gives_amds_normal_numbers() {
    let _device = init();
    let floats = |it, out, count| status!(hiprandGenerateNormal(it, out, count, 1.0, 2.0));
    assert_near(
        philox().take_at(0, 5, floats),
        &[-1.511034, 1.279022, 2.95752, 0.945382, -1.864943],
        1e-4,
    );
    assert_near(
        philox().take_at(1, 5, floats),
        &[-1.511034, 1.279022, 2.95752, -1.864943, -1.647481],
        1e-4,
    );
    let doubles = |it, out, count| status!(hiprandGenerateNormalDouble(it, out, count, 1.0, 2.0));
    assert_near(
        philox().take_at(0, 3, doubles),
        &[2.453998523643179, 0.9594290388400564, -0.1626846699184421],
        1e-12,
    );
    let [one, two] = [1.0, 2.0].map(|it| __half {
        data: f16::from_f32(it).to_bits(),
    });
    let halves = philox().take_at(0, 4, |it, out, count| {
        status!(hiprandGenerateNormalHalf(it, out, count, one, two))
    });
    let halves = Vec::from_iter(halves.iter().map(|it| f16::from_bits(it.data)));
    assert_near(halves, &[1.917, -1.84, -2.223, 1.358], 0.02);
}

#[test]
fn a_seed_repeats_a_sequence_and_an_offset_skips_into_it() {
    let _device = init();
    for kind in WITH_OFFSETS.into_iter().chain(TWISTERS) {
        let generator = Generator::new(kind, 7);
        let words = generator.take(16, hiprandGenerate);
        assert_ne!(generator.take(16, hiprandGenerate), words);
        assert_ne!(Generator::new(kind, 8).take(16, hiprandGenerate), words);
        ok!(hiprandSetPseudoRandomGeneratorSeed(generator.0, 7));
        assert_eq!(
            [5, 11]
                .map(|count| generator.take(count, hiprandGenerate))
                .concat(),
            words
        );
        if TWISTERS.contains(&kind) {
            fails!(
                HIPRAND_STATUS_TYPE_ERROR,
                hiprandSetGeneratorOffset(generator.0, 3)
            );
        } else {
            ok!(hiprandSetGeneratorOffset(generator.0, 3));
            assert_eq!(generator.take(13, hiprandGenerate), words[3..]);
        }
    }
}

#[test]
fn the_default_generator_has_the_right_means_and_variances() {
    let _device = init();
    let (generator, count) = (Generator::new(HIPRAND_RNG_PSEUDO_DEFAULT, 1), 40_000);
    let moments = |values: Vec<f32>| {
        let mean = values.iter().sum::<f32>() / count as f32;
        vec![
            mean,
            values.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / count as f32,
        ]
    };
    let uniform = generator.take(count, hiprandGenerateUniform);
    assert!(uniform.iter().all(|&it| it > 0.0 && it <= 1.0));
    assert_near(moments(uniform), &[0.5, 1.0 / 12.0], 0.006);
    let normal = |it, out, count| status!(hiprandGenerateNormal(it, out, count, 3.0, 0.5));
    assert_near(
        moments(generator.take_at(0, count, normal)),
        &[3.0, 0.25],
        0.01,
    );
}

#[test]
fn a_graph_repeats_the_numbers_that_it_captured() {
    let _device = exclusive();
    let (generator, stream, words) = (
        Generator::new(PHILOX, 7),
        Stream::blocking(),
        Buffer::<u32>::zeroed(4),
    );
    ok!(
        hiprandSetStream(generator.0, stream.0),
        hiprandGenerateSeeds(generator.0)
    );
    let graph = Graph::capture(stream.0, || {
        ok!(hiprandGenerate(generator.0, words.ptr().cast(), 4))
    });
    assert_eq!(words.read(), [0; 4]);
    let (executable, expected) = (
        graph.instantiate(),
        Generator::new(PHILOX, 7).take(4, hiprandGenerate),
    );
    for _ in 0..2 {
        executable.run();
        assert_eq!(words.read(), expected);
    }
}

#[test]
fn bad_arguments_get_amds_statuses() {
    let _device = init();
    let (generator, none) = (Generator::new(PHILOX, 0), null_mut());
    fails!(
        HIPRAND_STATUS_TYPE_ERROR,
        hiprandCreateGenerator(&mut null_mut(), HIPRAND_RNG_TEST),
        hiprandGenerateLongLong(generator.0, null_mut(), 0),
        hiprandSetQuasiRandomGeneratorDimensions(generator.0, 1),
        hiprandSetGeneratorOrdering(none, hiprandOrdering(7)),
    );
    fails!(
        HIPRAND_STATUS_OUT_OF_RANGE,
        hiprandSetGeneratorOrdering(generator.0, HIPRAND_ORDERING_PSEUDO_SEEDED),
        hiprandGetVersion(null_mut()),
    );
    fails!(
        HIPRAND_STATUS_NOT_INITIALIZED,
        hiprandGenerate(none, null_mut(), 1),
        hiprandSetStream(none, null_mut())
    );
    ok!(
        hiprandGenerate(generator.0, null_mut(), 4),
        hiprandDestroyGenerator(none)
    );
}
