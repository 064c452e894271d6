//! Calls amdhip-cpu-compiler for this process.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use amdhip_cpu_compiler::files::Recipe;
use amdhip_cpu_compiler::image::CODE;
use amdhip_cpu_compiler::{
    self as compiler, Architecture, Built, Failure, Options, Platform, Source, architecture,
};
use amdhip_sys::{HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH, hipError_t};

use crate::config::{is_checking, is_debugging, settings};

const PLATFORM: Platform = Platform {
    target: env!("AMDHIP_CPU_TARGET"),
    hip_version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, HIP_VERSION_PATCH],
};

pub fn compile(source: &Source, mut options: Options, log: &mut String) -> Result<Built, Failure> {
    (options.check, options.debug) = (is_checking(), is_debugging());
    let Some(chosen) = chosen_architecture() else {
        return compiler::compile(PLATFORM, source, &options, log);
    };
    options.is_architecture_chosen = true;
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

fn chosen_architecture() -> Option<&'static Architecture> {
    settings().ok()?.chosen_architecture
}

pub fn link(bitcode: &[Vec<u8>], log: &mut String) -> Result<Vec<u8>, Failure> {
    let architecture = chosen_architecture().unwrap_or(Architecture::DEFAULT);
    compiler::link(PLATFORM, architecture, is_debugging(), bitcode, log)
}

/// The code object in `image`. Files that amdhip-cc built are compiled again if the process
/// needs what they were not built for: checking, a debugger or another architecture.
pub fn for_this_process(image: &[u8]) -> Result<Cow<'_, [u8]>, hipError_t> {
    static COMPILED: Mutex<BTreeMap<Vec<u8>, Vec<u8>>> = Mutex::new(BTreeMap::new());
    let Some(mut recipe) = Recipe::from_image(image) else {
        return Ok(image.into());
    };
    let options = &mut recipe.options;
    (options.check, options.debug) = (is_checking(), is_debugging());
    options.architecture = chosen_architecture().unwrap_or(Architecture::DEFAULT);
    options.is_architecture_chosen = chosen_architecture().is_some();
    if serves(recipe.code, options) {
        return Ok(recipe.code.into());
    }
    let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
    if !compiled.contains_key(image) {
        let mut log = String::new();
        let code = recipe.compile(PLATFORM, &mut log).map_err(|failure| {
            let task =
                "compile a code object again for checking, debugging or another architecture";
            eprintln!("{log}amdhip-cpu: cannot {task}: {failure}");
            hipError_t::hipErrorNoBinaryForGpu
        })?;
        compiled.insert(image.to_vec(), code);
    }
    Ok(compiled[image].clone().into())
}

/// Checked code also runs with checking off.
fn serves(code: &[u8], wanted: &Options) -> bool {
    let library = CODE.open(code).unwrap_or_default();
    let targets = architecture::recorded(library);
    let is_refused = wanted.is_architecture_chosen && architecture::fallback(&targets).is_some();
    targets.iter().any(|it| it == wanted.architecture.name)
        && !is_refused
        && !wanted.debug
        && (!wanted.check || compiler::is_checked(library))
}
