//! Tests of what a process settles once: its configuration, its devices and their architecture.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the tests of kernels use the rest")]
#[path = "../kernels/process.rs"]
mod process;
#[allow(dead_code, reason = "the tests of kernels use the rest")]
#[path = "../kernels/program.rs"]
mod program;

mod architectures;
mod config;
mod failures;
#[cfg(unix)]
mod fork;
mod two_devices;
mod visibility;

use std::env;

/// Runs `body` in a new process, where the runtime is not installed yet and sees no variable but
/// these. One test may call this several times, with different variables.
fn with_variables(variables: &[(&str, &str)], body: impl FnOnce()) {
    const CASE: &str = "AMDHIP_TEST_VARIABLES";
    let case = format!("{variables:?}");
    match env::var(CASE) {
        Ok(running) if running == case => body(),
        Ok(_) => {}
        Err(_) => {
            let mut test = process::this_test();
            for (name, _) in env::vars_os() {
                let text = name.to_string_lossy();
                if text.starts_with("AMDHIP_CPU_") || text.ends_with("_VISIBLE_DEVICES") {
                    test.env_remove(&name);
                }
            }
            process::passes(test.env(CASE, case).envs(variables.iter().copied()));
        }
    }
}

/// Runs `body` in a new process with this configuration.
fn with_config(
    configure: impl FnOnce(amdhip_cpu::Config) -> amdhip_cpu::Config,
    body: impl FnOnce(),
) {
    with_variables(&[], || {
        configure(amdhip_cpu::Config::new()).install().unwrap();
        body();
    });
}
