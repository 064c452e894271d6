//! Tests of what a process chooses only once: its configuration, its devices and their architecture.

mod architectures;
mod config;
mod failures;
#[cfg(unix)]
mod fork;
mod two_devices;
mod visibility;

use std::env;

use crate::common::process;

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
