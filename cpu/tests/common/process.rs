//! For tests that need an environment, an output or a whole process to themselves.

use std::process::{Command, Output};
use std::{env, thread};

const IN_OWN_PROCESS: &str = "AMDHIP_TEST_IN_OWN_PROCESS";

pub fn this_program() -> Command {
    Command::new(env::current_exe().unwrap())
}

pub fn this_test() -> Command {
    let mut program = this_program();
    program.args([
        "--exact",
        "--nocapture",
        "--include-ignored",
        thread::current().name().unwrap(),
    ]);
    program
}

/// Runs tests that have to pass, and gives their output.
pub fn passes(tests: &mut Command) -> Output {
    let output = tests.output().unwrap();
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|out| String::from_utf8_lossy(out));
    let has_run = !stdout.contains("ok. 0 passed");
    assert!(output.status.success() && has_run, "{stdout}\n{stderr}");
    output
}

/// Runs the calling test again in a new process, which `prepare` sets up. That process runs `body`
/// on the CPU runtime, and this one hands its standard output and error to `inspect`.
pub fn in_own_process(
    prepare: impl FnOnce(&mut Command) -> &mut Command,
    body: impl FnOnce(),
    inspect: impl FnOnce(&str, &str),
) {
    if env::var_os(IN_OWN_PROCESS).is_some() {
        crate::common::cpu();
        return body();
    }
    let output = passes(prepare(this_test().env(IN_OWN_PROCESS, "1")));
    inspect(
        &String::from_utf8_lossy(&output.stdout),
        &String::from_utf8_lossy(&output.stderr),
    );
}

/// For a test of what only the CPU runtime does, even while the others use a GPU.
pub fn on_the_cpu(body: impl FnOnce()) {
    in_own_process(|it| it, body, |_, _| ());
}
