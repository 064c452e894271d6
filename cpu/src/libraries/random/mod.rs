//! hipRAND's host API. The statuses are those of ROCm 7.2.

mod distribution;
mod generator;
mod philox;

use std::ffi::c_int;

use ::half::f16;
use amdhip_sys::hiprand::*;

use super::Entry;
use crate::ffi::Out;
use crate::names::name_of;
use crate::runtime::ids::StreamId;
use generator::{GENERATORS, Generator, GeneratorId, generate};

type Status = hiprandStatus_t;
type Result = std::result::Result<(), Status>;

/// What AMD's library reports, which is rocRAND's version.
const VERSION: c_int = 400_200;

fn status(result: Result) -> Status {
    result.err().unwrap_or(HIPRAND_STATUS_SUCCESS)
}

fn ensure(condition: bool, otherwise: Status) -> Result {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn create(out: Out<GeneratorId>, kind: hiprandRngType, is_on_host: bool) -> Result {
    let is_between =
        |first: hiprandRngType, last: hiprandRngType| (first.0..=last.0).contains(&kind.0);
    // Other numbers could not stand in for a quasi-random sequence.
    let is_quasi = is_between(
        HIPRAND_RNG_QUASI_DEFAULT,
        HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64,
    );
    ensure(!is_quasi, HIPRAND_STATUS_NOT_IMPLEMENTED)?;
    let is_pseudo = is_between(HIPRAND_RNG_PSEUDO_DEFAULT, HIPRAND_RNG_PSEUDO_PHILOX4_32_10);
    ensure(is_pseudo, HIPRAND_STATUS_TYPE_ERROR)?;
    ensure(out.is_given(), HIPRAND_STATUS_OUT_OF_RANGE)?;
    let generator = Generator {
        kind: if kind == HIPRAND_RNG_PSEUDO_DEFAULT {
            HIPRAND_RNG_PSEUDO_XORWOW
        } else {
            kind
        },
        is_on_host,
        stream: StreamId::NULL,
        seed: 0,
        offset: 0,
        used: 0,
    };
    let id = GeneratorId::fresh();
    GENERATORS.insert(id, generator);
    out.offer(id);
    Ok(())
}

fn with(id: GeneratorId, action: impl FnOnce(&mut Generator) -> Result) -> Result {
    (GENERATORS.update(id, action)).unwrap_or(Err(HIPRAND_STATUS_NOT_INITIALIZED))
}

/// Changes a setting, and starts the sequence again.
fn restart(id: GeneratorId, change: impl FnOnce(&mut Generator) -> Result) -> Result {
    with(id, |generator| {
        change(generator).map(|()| generator.used = 0)
    })
}

fn set_offset(generator: &mut Generator, offset: u64) -> Result {
    let twisters = [HIPRAND_RNG_PSEUDO_MTGP32, HIPRAND_RNG_PSEUDO_MT19937];
    ensure(
        !twisters.contains(&generator.kind),
        HIPRAND_STATUS_TYPE_ERROR,
    )?;
    generator.offset = offset;
    Ok(())
}

fn check_ordering(generator: &Generator, ordering: hiprandOrdering) -> Result {
    let is_possible = match ordering {
        HIPRAND_ORDERING_PSEUDO_SEEDED => generator.kind == HIPRAND_RNG_PSEUDO_XORWOW,
        HIPRAND_ORDERING_PSEUDO_DYNAMIC => {
            !generator.is_on_host && generator.kind != HIPRAND_RNG_PSEUDO_MT19937
        }
        ordering => ordering != HIPRAND_ORDERING_QUASI_DEFAULT,
    };
    ensure(is_possible, HIPRAND_STATUS_OUT_OF_RANGE)
}

pub const ENTRIES: &[Entry] = functions! {
    hiprand;
    fn hiprandCreateGenerator(out: Out<GeneratorId>, kind: hiprandRngType) {
        create(out, kind, false)
    }

    fn hiprandCreateGeneratorHost(out: Out<GeneratorId>, kind: hiprandRngType) {
        create(out, kind, true)
    }

    fn hiprandDestroyGenerator(id: GeneratorId) {
        ensure(GENERATORS.remove(id).is_some() || id.is_null(), HIPRAND_STATUS_NOT_INITIALIZED)
    }

    fn hiprandSetStream(id: GeneratorId, stream: StreamId) {
        with(id, |generator| {
            generator.stream = stream;
            Ok(())
        })
    }

    fn hiprandSetPseudoRandomGeneratorSeed(id: GeneratorId, seed: u64) {
        restart(id, |generator| {
            generator.seed = seed;
            Ok(())
        })
    }

    fn hiprandSetGeneratorOffset(id: GeneratorId, offset: u64) {
        restart(id, |generator| set_offset(generator, offset))
    }

    fn hiprandSetGeneratorOrdering(id: GeneratorId, ordering: hiprandOrdering) {
        ensure(name_of(ordering).is_some(), HIPRAND_STATUS_TYPE_ERROR)
            .and_then(|()| restart(id, |generator| check_ordering(generator, ordering)))
    }

    fn hiprandSetQuasiRandomGeneratorDimensions(id: GeneratorId, _dimensions: u32) {
        with(id, |_| Err(HIPRAND_STATUS_TYPE_ERROR))
    }

    fn hiprandGenerateSeeds(id: GeneratorId) {
        with(id, |_| Ok(()))
    }

    fn hiprandGetVersion(out: Out<c_int>) {
        out.set(VERSION).map_err(|_| HIPRAND_STATUS_OUT_OF_RANGE)
    }

    fn hiprandGenerate(id: GeneratorId, out: Out<u32>, count: usize) {
        generate("hiprandGenerate", id, out, count, |word: [u32; 1]| word)
    }

    fn hiprandGenerateChar(id: GeneratorId, out: Out<u8>, count: usize) {
        generate("hiprandGenerateChar", id, out, count, |[word]| word.to_le_bytes())
    }

    fn hiprandGenerateShort(id: GeneratorId, out: Out<u16>, count: usize) {
        generate("hiprandGenerateShort", id, out, count, distribution::shorts)
    }

    // Only the 64-bit quasi-random generators have it.
    fn hiprandGenerateLongLong(id: GeneratorId, _out: Out<u64>, _count: usize) {
        with(id, |_| Err(HIPRAND_STATUS_TYPE_ERROR))
    }

    fn hiprandGenerateUniform(id: GeneratorId, out: Out<f32>, count: usize) {
        generate("hiprandGenerateUniform", id, out, count, distribution::uniform)
    }

    fn hiprandGenerateUniformDouble(id: GeneratorId, out: Out<f64>, count: usize) {
        generate("hiprandGenerateUniformDouble", id, out, count, distribution::uniform_double)
    }

    fn hiprandGenerateUniformHalf(id: GeneratorId, out: Out<__half>, count: usize) {
        generate("hiprandGenerateUniformHalf", id, out, count, distribution::uniform_half)
    }

    fn hiprandGenerateNormal(id: GeneratorId, out: Out<f32>, count: usize, mean: f32, deviation: f32) {
        let numbers = move |words| distribution::normal(words).map(|it| it.mul_add(deviation, mean));
        generate("hiprandGenerateNormal", id, out, count, numbers)
    }

    fn hiprandGenerateNormalDouble(id: GeneratorId, out: Out<f64>, count: usize, mean: f64, deviation: f64) {
        let numbers = move |words| distribution::normal_double(words).map(|it| it.mul_add(deviation, mean));
        generate("hiprandGenerateNormalDouble", id, out, count, numbers)
    }

    fn hiprandGenerateNormalHalf(id: GeneratorId, out: Out<__half>, count: usize, mean: __half, deviation: __half) {
        let [mean, deviation] = [mean, deviation].map(|it| f16::from_bits(it.data).to_f32());
        let shift = move |it: f32| f16::from_f32(it.mul_add(deviation, mean));
        let numbers = move |word| distribution::normal_half(word).map(shift);
        generate("hiprandGenerateNormalHalf", id, out, count, numbers)
    }
};
