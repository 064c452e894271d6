//! Calls amdhip-cpu-compiler for this process.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use amdhip_cpu_compiler::files::Recipe;
use amdhip_cpu_compiler::{
    self as compiler, Architecture, Built, Failure, Options, Platform, Source,
};
use amdhip_sys::{HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH, hipError_t};

use crate::config::{is_checking, settings};

const PLATFORM: Platform = Platform {
    target: env!("AMDHIP_CPU_TARGET"),
    hip_version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH],
};

pub fn compile(source: &Source, mut options: Options, log: &mut String) -> Result<Built, Failure> {
    options.check = is_checking();
    let Some(chosen) = chosen_architecture() else {
        return compile_for_any(source, options, log);
    };
    // As on AMD's hipRTC, code for another architecture compiles, and then fails to load.
    let asked = options
        .targets
        .iter()
        .find_map(|target| Architecture::find(target));
    options.architecture = asked
        .filter(|_| !options.asks_for(chosen))
        .unwrap_or(chosen);
    compiler::compile(PLATFORM, source, &options, log)
}

/// If the source does not compile, tries again with the architecture's macros hidden. A source with
/// GPU assembly or matrix instructions behind `#ifdef __gfx942__` then gets its portable branch.
/// Version 0.1.0 defined no such macro, so programs rely on this.
fn compile_for_any(
    source: &Source,
    mut options: Options,
    log: &mut String,
) -> Result<Built, Failure> {
    compiler::compile(PLATFORM, source, &options, log).or_else(|failure| {
        options.hide_architecture();
        let mut second_log = String::from(
            "warning: compiled without __gfx942__, __AMDGCN__ and their like, because what they \
             guard does not compile for the CPU; choose an architecture to see why\n",
        );
        let built =
            compiler::compile(PLATFORM, source, &options, &mut second_log).or(Err(failure))?;
        *log = second_log;
        Ok(built)
    })
}

fn chosen_architecture() -> Option<&'static Architecture> {
    settings().ok()?.chosen_architecture
}

pub fn link(bitcode: &[Vec<u8>], log: &mut String) -> Result<Vec<u8>, Failure> {
    let architecture = chosen_architecture().unwrap_or(Architecture::DEFAULT);
    compiler::link(PLATFORM, architecture, bitcode, log)
}

/// The code object in `image`. Files that amdhip-cc built are compiled again if the process has
/// turned checking on, or has chosen another architecture than the default.
pub fn for_this_process(image: &[u8]) -> Result<Cow<'_, [u8]>, hipError_t> {
    static COMPILED: Mutex<BTreeMap<Vec<u8>, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let Some(mut recipe) = Recipe::from_image(image) else {
        return Ok(image.into());
    };
    let options = &mut recipe.options;
    options.check = is_checking();
    options.architecture = chosen_architecture().unwrap_or(Architecture::DEFAULT);
    if !options.check && options.architecture == Architecture::DEFAULT {
        return Ok(recipe.code.into());
    }
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if !compiled.contains_key(image) {
        let mut log = String::new();
        let code = recipe.compile(PLATFORM, &mut log).map_err(|failure| {
            let task = "compile a code object again for checking or for the chosen architecture";
            eprintln!("{log}amdhip-cpu: cannot {task}: {failure}");
            hipError_t::hipErrorNoBinaryForGpu
        })?;
        compiled.insert(image.to_vec(), code);
    }
    Ok(compiled[image].clone().into())
}
