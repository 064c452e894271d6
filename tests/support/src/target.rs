//! The targets that tests build for.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use crate::fetched::fetch;
use crate::process::{Run, command};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Host,
    /// Needs gcc-aarch64-linux-gnu and libc6-dev-arm64-cross.
    Aarch64,
    /// Needs gcc-mingw-w64-x86-64-win32.
    WindowsGnu,
    /// Can be checked, but not linked.
    WindowsMsvc,
}

impl Target {
    pub fn triple(self) -> &'static str {
        static HOST: LazyLock<String> =
            LazyLock::new(|| command("rustc").arg("--print=host-tuple").succeeds().stdout);
        match self {
            Self::Host => HOST.trim(),
            Self::Aarch64 => "aarch64-unknown-linux-gnu",
            Self::WindowsGnu => "x86_64-pc-windows-gnu",
            Self::WindowsMsvc => "x86_64-pc-windows-msvc",
        }
    }

    /// `cargo SUBCOMMAND` for this target. Other targets than the host use a fetched toolchain,
    /// which builds their standard library where it has none.
    pub fn cargo(self, subcommand: &str) -> Command {
        let mut cargo = match self {
            Self::Host => command(env!("CARGO")),
            _ => fetched_cargo("rust-1.95"),
        };
        cargo.arg(subcommand);
        if self != Self::Host {
            cargo.args(["--target", self.triple()]);
        }
        if matches!(self, Self::Aarch64 | Self::WindowsGnu) {
            cargo.arg("-Zbuild-std").env("RUSTC_BOOTSTRAP", "1").env(
                "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER",
                "aarch64-linux-gnu-gcc",
            );
        }
        cargo
    }
}

/// Cargo from a toolchain of `scripts/fetch`, such as `"rust-1.88"`.
pub fn fetched_cargo(toolchain: &str) -> Command {
    let bin = fetch(toolchain).join("bin");
    let mut path = OsString::from(&bin);
    path.push(":");
    path.push(env::var_os("PATH").unwrap_or_default());
    let mut cargo = command(bin.join("cargo"));
    cargo.env("PATH", path).env("RUSTC", bin.join("rustc"));
    cargo
}

/// Starts a program built for [`Target::Aarch64`]. Needs qemu-user.
pub fn under_qemu(program: &Path) -> Command {
    let mut qemu = command("qemu-aarch64");
    qemu.args(["-L", "/usr/aarch64-linux-gnu"]).arg(program);
    qemu
}
