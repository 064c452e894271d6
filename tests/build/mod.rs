//! The build script, on machines as people have them.
//!
//! `cargo` and `releases` go through Cargo and the linker. The rest run the script by itself, which
//! takes milliseconds, and read what it tells Cargo.

#![cfg(all(target_os = "linux", target_env = "gnu"))]

mod cargo;
mod finding;
mod fit;
mod generating;
mod installs;
mod releases;
mod script;
mod targets;
