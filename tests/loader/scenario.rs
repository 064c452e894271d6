//! Sets a machine up, then runs the same test again in a child process that makes the checks.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::{env, process, thread};

use support::fake::Fake;
use support::machine::{Machine, ROOT_VARIABLE};
use support::process::{Outcome, Run};

/// Tells a child which of its test's scenarios to check.
const INDEX_VARIABLE: &str = "SCENARIO_INDEX";
const CHECKED: &str = "the scenario was checked";
const DEADLOCK_SECONDS: u32 = 60;

/// Where [`given_runtime`] installs.
pub const RUNTIME: &str = "rocm/lib/libamdhip64.so.7";

/// Holds the machine in the parent, and nothing in the child.
#[must_use]
pub struct Scenario(Option<Machine>);

pub fn given(set_up: impl FnOnce(&mut Machine) -> &mut Machine) -> Scenario {
    let is_parent = env::var_os(INDEX_VARIABLE).is_none();
    Scenario(is_parent.then(Machine::default)).and(set_up)
}

pub fn given_no_rocm() -> Scenario {
    given(|machine| machine)
}

/// A machine whose `ROCM_PATH` leads to this runtime.
pub fn given_runtime(fake: Fake) -> Scenario {
    given(|machine| machine.install(RUNTIME, fake).point("ROCM_PATH", "rocm"))
}

impl Scenario {
    pub fn and(mut self, set_up: impl FnOnce(&mut Machine) -> &mut Machine) -> Self {
        self.0.as_mut().map(set_up);
        self
    }

    /// Runs `checks` in a new process on the machine. Only the parent gets an outcome.
    #[track_caller]
    pub fn check(self, checks: impl FnOnce()) -> Option<Outcome> {
        thread_local!(static COUNT: Cell<u32> = const { Cell::new(0) });
        let index = COUNT.replace(COUNT.get() + 1).to_string();
        let Some(machine) = self.0 else {
            if env::var(INDEX_VARIABLE).unwrap() == index {
                // SAFETY: this only sets a timer, whose signal ends the process.
                unsafe { libc::alarm(DEADLOCK_SECONDS) };
                checks();
                println!("{CHECKED}");
                process::exit(0);
            }
            return None;
        };
        let outcome = machine
            .command(&env::current_exe().unwrap())
            .args([thread::current().name().unwrap(), "--exact", "--nocapture"])
            .env(INDEX_VARIABLE, index)
            .succeeds();
        assert!(outcome.stdout.contains(CHECKED), "{}", outcome.stdout);
        Some(outcome)
    }
}

/// In a child, a path on its machine.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    PathBuf::from(env::var_os(ROOT_VARIABLE).unwrap()).join(relative)
}
