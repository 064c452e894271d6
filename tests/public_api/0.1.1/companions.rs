//! Compiles only while every public item of amdhip-cc and amdhip-cpu 0.1.1 has its name and its type.

use std::error::Error;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;

use amdhip_cc::Build;
use amdhip_cpu::{Config, FailNextError};
use amdhip_sys::hipError_t;
use amdhip_sys::loader::LoadError;

const fn is_builder<T: Clone + Debug + Default + Send + Sync + UnwindSafe + RefUnwindSafe>() {}
const fn is_error<T: Error + Send + Sync + UnwindSafe + RefUnwindSafe + 'static>() {}
const fn is_clone<T: Clone>() {}

const _: () = {
    is_builder::<Build>();
    is_error::<amdhip_cc::Error>();
    is_builder::<Config>();
    is_error::<FailNextError>();
    is_clone::<FailNextError>();
};

const _: fn() -> Build = Build::new;
const _: fn(&Build, &str) = Build::compile;
const _: fn(&Build, &str) -> Result<(), amdhip_cc::Error> = Build::try_compile;
const _: fn(&Build, &str) -> PathBuf = Build::code_object;
const _: fn(&Build, &str) -> Result<PathBuf, amdhip_cc::Error> = Build::try_code_object;

/// The generic methods must still take any type that their bounds allowed.
#[expect(dead_code, reason = "it only has to compile")]
fn generic_methods<'a>(
    build: &mut Build,
    path: impl AsRef<std::path::Path> + Copy,
    paths: impl IntoIterator<Item: AsRef<std::path::Path>> + Copy,
    value: impl Into<Option<&'a str>>,
    flag: impl AsRef<std::ffi::OsStr>,
    flags: impl IntoIterator<Item: AsRef<std::ffi::OsStr>>,
    targets: impl IntoIterator<Item: AsRef<str>>,
) {
    let build: &mut Build = build.file(path).files(paths).include(path).includes(paths);
    let _: &mut Build = (build.define("NAME", value).flag(flag).flags(flags)).targets(targets);
}

const _: fn() -> Result<(), LoadError> = amdhip_cpu::install;
const _: fn(&str, hipError_t) -> Result<(), FailNextError> = amdhip_cpu::fail_next;
const _: fn() -> Config = Config::new;
const _: [fn(Config, usize) -> Config; 2] = [Config::devices, Config::memory];
const _: fn(Config, &str) -> Config = Config::architecture;
const _: fn(Config, bool) -> Config = Config::check;
const _: fn(&Config) -> Result<(), LoadError> = Config::install;
