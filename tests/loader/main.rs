//! The loader, on machines as people have them. Every check runs in a process of its own.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

mod arbitrary;
mod calls;
mod choosing;
mod damaged;
mod drift;
mod environments;
mod kinds;
mod lifetime;
mod no_runtime;
mod observe;
mod rtc;
mod scenario;
mod search;
mod threads;
