//! The real HIP compilers that the tests run.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use support::consumer::Consumer;
use support::fetched::{fetch, headers};

use crate::script::Package;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Toolchain {
    Clang19,
    Clang22,
    /// With the offload driver that later releases use by default.
    Clang22NewDriver,
    /// Debian's hipcc 7.2, which is found in its install and needs no variable.
    Hipcc,
}

impl Toolchain {
    /// What `ROCM_PATH` would be.
    pub fn root(self) -> PathBuf {
        match self {
            Self::Clang19 => headers("6.4"),
            Self::Clang22 | Self::Clang22NewDriver => headers("7.2"),
            Self::Hipcc => fetch("hipcc-7.2"),
        }
    }

    pub fn compiler(self) -> PathBuf {
        match self {
            Self::Clang19 => fetch("clang-19").join("bin/clang++"),
            Self::Clang22 | Self::Clang22NewDriver => fetch("clang-22").join("bin/clang++"),
            Self::Hipcc => self.root().join("bin/hipcc"),
        }
    }

    fn variables(self) -> Vec<(&'static str, OsString)> {
        let mut variables = vec![("ROCM_PATH", self.root().into())];
        if self != Self::Hipcc {
            let compiler = self.compiler();
            let libraries = compiler.with_file_name("../lib/amdgcn/bitcode");
            variables.push(("HIP_DEVICE_LIB_PATH", libraries.into()));
            variables.push(("HIPCC", compiler.into()));
        }
        if self == Self::Clang22NewDriver {
            variables.push(("HIPFLAGS", "--offload-new-driver".into()));
        }
        variables
    }

    pub fn configure(self, consumer: Consumer) -> Consumer {
        let set = |consumer: Consumer, (name, value)| consumer.env(name, value);
        self.variables().into_iter().fold(consumer, set)
    }

    /// The script of a package for which amdhip-sys found this toolchain's install.
    pub fn script(self, package: &Package, arguments: &[&str]) -> Command {
        let (mut script, root) = (package.script(arguments), self.root());
        script.envs(self.variables());
        script.env("DEP_AMDHIP64_INCLUDE", root.join("include"));
        script.env("DEP_AMDHIP64_ROOT", root);
        script
    }
}

/// For each function that takes a [`Toolchain`], a module with a test for each toolchain.
macro_rules! with_each_toolchain {
    ($($check:ident,)+) => {
        $(
            mod $check {
                use crate::toolchain::Toolchain::*;
                crate::toolchain::with_each_toolchain!(
                    $check: clang_19 Clang19, clang_22 Clang22, new_driver Clang22NewDriver, hipcc Hipcc
                );
            }
        )+
    };
    ($check:ident: $($name:ident $toolchain:ident),+) => {
        $(
            #[test]
            #[ignore = "fetches a HIP compiler"]
            fn $name() {
                super::$check($toolchain);
            }
        )+
    };
}
pub(crate) use with_each_toolchain;
