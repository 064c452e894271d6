//! Runs the HIP compiler, and finds the fix for what it complains of.

use std::io;
use std::path::Path;
use std::process::Command;

use super::program::GET_A_COMPILER;
use crate::error::{Error, Result};
use crate::{record, targets};

const GET_HEADERS: &str = "install HIP's headers and set ROCM_PATH to that install, or set \
    GPU_TARGETS=cpu to build for amdhip-cpu, which needs no ROCm";
const GET_DEVICE_LIBRARIES: &str = "install ROCm's device libraries, and name their bitcode \
    folder in HIP_DEVICE_LIB_PATH if it is outside the install";
const NO_GPU: &str = "there is no GPU here for `native` to stand for, or no permission to open \
    /dev/kfd; list GPUs in GPU_TARGETS, such as gfx942,gfx1100, or set GPU_TARGETS=cpu to build for \
    amdhip-cpu";

/// Errors which mean that a clang is installed without the rest of ROCm, each with its fix.
const MISSING: [(&str, &str); 3] = [
    ("cannot find ROCm device library;", GET_DEVICE_LIBRARIES),
    ("cannot find HIP runtime", GET_HEADERS),
    ("'hip/hip_runtime.h' file not found", GET_HEADERS),
];

/// The fix for each other error that is not about the source.
const FIXES: [(&str, &str); 6] = [
    ("invalid target ID", targets::FIX),
    ("unsupported HIP gpu architecture", targets::FIX),
    ("cannot determine ", NO_GPU),
    (
        "cannot find ROCm device library for",
        "install a ROCm whose device libraries are as new as this GPU and this compiler",
    ),
    (
        "undeclared identifier '__AMDGCN_WAVEFRONT_SIZE",
        "this clang no longer defines that macro; use HIP 7's headers with it, and `warpSize`",
    ),
    // This is how g++ answers.
    ("--offload-arch", GET_A_COMPILER),
];

/// Has `command` write `output`, and returns its warnings. `task` completes "cannot ...".
pub fn make(mut command: Command, output: &Path, task: &str) -> Result<String> {
    record::remove(output)?;
    let outcome = command.arg("-o").arg(output).output();
    let outcome = outcome.map_err(|error| cannot_start(&command, error))?;
    let said = String::from_utf8_lossy(&outcome.stderr).into_owned();
    let error = if !outcome.status.success() {
        explain(&format!("cannot {task} ({})", outcome.status), &said)
    } else if record::stamp(output).is_none_or(|(length, _)| length == 0) {
        let cause = format!("cannot {task}: the compiler succeeded, but wrote no output\n{said}");
        Error::new(cause, "remove any flag that stops it early, or try another")
    } else {
        return Ok(said);
    };
    record::remove(output)?;
    Err(error.with_command(&command))
}

pub fn cannot_start(command: &Command, error: io::Error) -> Error {
    let program = command.get_program();
    let cause = format!("cannot run the HIP compiler {program:?}: {error}");
    match error.kind() {
        io::ErrorKind::NotFound => Error::no_toolchain(cause, GET_A_COMPILER),
        _ => Error::new(cause, GET_A_COMPILER),
    }
    .with_command(command)
}

fn explain(failure: &str, said: &str) -> Error {
    // hipcc repeats its whole command after an error, so the other lines may hold any flag.
    let errors = || said.lines().filter(|line| line.contains("error:"));
    let find = |table: &[(&'static str, &'static str)]| {
        let mut rows = table.iter().copied();
        rows.find(|(complaint, _)| errors().any(|line| line.contains(complaint)))
    };
    if let Some((complaint, fix)) = find(&MISSING) {
        let complaint = complaint.trim_end_matches(';');
        return Error::no_toolchain(format!("{failure}: {complaint}\n{said}"), fix);
    }
    let fix = find(&FIXES).map_or("correct what the compiler reports above", |(_, fix)| fix);
    Error::new(format!("{failure}:\n{said}"), fix)
}
