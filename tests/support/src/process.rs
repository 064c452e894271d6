//! Child processes that do not depend on how this machine is set up for ROCm.

use std::env;
use std::ffi::OsStr;
use std::process::{Command, ExitStatus, Stdio};

/// How the variables start that steer the crate, the C compiler, the system's loader or Cargo.
const SCRUBBED: &[&str] = &[
    "AMDGPU_TARGETS",
    "AMDHIP_",
    "BINDGEN_",
    "CARGO_BUILD_",
    "CARGO_ENCODED_",
    "CARGO_MAKEFLAGS",
    "CARGO_PROFILE_",
    "CARGO_TERM_",
    "CONDA_PREFIX",
    "CPATH",
    "CPLUS_INCLUDE_PATH",
    "C_INCLUDE_PATH",
    "DOCS_RS",
    "GPU_TARGETS",
    "HIPCC",
    "HIPFLAGS",
    "HIP_",
    "HSA_",
    "LD_LIBRARY_PATH",
    "LD_PRELOAD",
    "LIBRARY_PATH",
    "ROCM_",
    "RUSTFLAGS",
    "VIRTUAL_ENV",
];

/// A command with a scrubbed environment.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if SCRUBBED.iter().any(|start| text.starts_with(start)) {
            command.env_remove(&name);
        }
    }
    command
}

/// How a process ended and what it printed.
pub struct Outcome {
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

/// Runs a command to its end.
pub trait Run {
    fn outcome(&mut self) -> Outcome;

    /// Panics with all that the command printed unless it exits with 0.
    fn succeeds(&mut self) -> Outcome;

    /// Panics with all that the command printed if it exits with 0.
    fn fails(&mut self) -> Outcome;
}

impl Run for Command {
    #[track_caller]
    fn outcome(&mut self) -> Outcome {
        match self.stdin(Stdio::null()).output() {
            Ok(output) => Outcome {
                status: output.status,
                stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
                stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            },
            Err(error) => panic!("cannot start {}: {error}", self.get_program().display()),
        }
    }

    #[track_caller]
    fn succeeds(&mut self) -> Outcome {
        expect_success(self, true)
    }

    #[track_caller]
    fn fails(&mut self) -> Outcome {
        expect_success(self, false)
    }
}

#[track_caller]
fn expect_success(command: &mut Command, success: bool) -> Outcome {
    let outcome = command.outcome();
    assert!(
        outcome.status.success() == success,
        "{command:?}\nended with {}\n{}\n{}",
        outcome.status,
        outcome.stdout,
        outcome.stderr
    );
    outcome
}
