//! Runs compilers in parallel, within the number of jobs that Cargo shares among all crates.

use std::sync::{LazyLock, mpsc};
use std::{env, panic, thread};

use jobserver::{Acquired, Client};

use crate::error::Result;

/// Cargo's jobserver. Other build systems may give only `NUM_JOBS`.
static JOBSERVER: LazyLock<Option<Client>> = LazyLock::new(|| {
    // SAFETY: the descriptors that Cargo names stay open while a build script runs. The client
    // checks that they are pipes, and works on copies of them.
    let inherited = unsafe { Client::from_env_ext(true) }.client;
    let jobs = || env::var("NUM_JOBS").ok()?.parse::<usize>().ok();
    (inherited.ok()).or_else(|| Client::new(jobs()?.saturating_sub(1)).ok())
});

enum Event {
    Token(Acquired),
    Finished(thread::Result<Result>),
}

/// Runs `step` on each item, and returns the first error. After an error no further item starts.
pub fn for_each<T: Sync>(items: &[T], step: impl Fn(&T) -> Result + Sync) -> Result {
    let (sender, events) = mpsc::channel();
    // Waiting for a token on a thread of its own means that finished work never waits for one.
    let helper = JOBSERVER.clone().and_then(|jobserver| {
        let sender = sender.clone();
        let send = move |token: std::io::Result<_>| {
            drop(token.map(|token| sender.send(Event::Token(token))));
        };
        jobserver.into_helper_thread(send).ok()
    });
    if let Some(helper) = &helper {
        (1..items.len()).for_each(|_| helper.request_token());
    }

    let (mut waiting, mut running, mut tokens) = (items.iter(), 0, Vec::new());
    let mut outcome = Ok(());
    thread::scope(|scope| {
        loop {
            // The build script itself holds one token, so one step runs without another.
            while outcome.is_ok()
                && running <= tokens.len()
                && let Some(item) = waiting.next()
            {
                let (sender, step) = (sender.clone(), panic::AssertUnwindSafe(|| step(item)));
                scope.spawn(move || sender.send(Event::Finished(panic::catch_unwind(step))));
                running += 1;
            }
            if running == 0 {
                return outcome;
            }
            tokens.truncate(running - 1);
            match events.recv().expect("this thread holds a sender") {
                Event::Token(token) => tokens.push(token),
                Event::Finished(result) => {
                    running -= 1;
                    outcome = outcome.and(result.unwrap_or_else(|it| panic::resume_unwind(it)));
                }
            }
        }
    })
}
