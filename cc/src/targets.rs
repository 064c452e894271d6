//! What to compile for: a list of GPUs, or the CPU.

use crate::cargo;
use crate::error::{Error, Result};

pub const FIX: &str = "give GPU_TARGETS or `Build::targets` a list such as gfx942,gfx1100 that \
    this compiler knows (`rocminfo` names your GPU), or set GPU_TARGETS=cpu to build for amdhip-cpu";

pub enum Targets {
    #[cfg(feature = "cpu")]
    Cpu,
    /// An empty list stands for the default, which depends on the compiler.
    Gpus(Vec<String>),
}

impl Targets {
    /// Takes `GPU_TARGETS`, or else `AMDGPU_TARGETS`, or else the build script's list.
    pub fn choose(listed: &[String]) -> Result<Self> {
        let variables = ["GPU_TARGETS", "AMDGPU_TARGETS"].map(cargo::variable);
        let variables = variables.iter().flatten();
        let lists = variables.map(|list| names_in(&list.to_string_lossy()));
        let mut lists = lists.chain([names_in(&listed.join(","))]);
        let names = lists.find(|names| !names.is_empty()).unwrap_or_default();
        if names == ["cpu"] {
            #[cfg(feature = "cpu")]
            return Ok(Self::Cpu);
            #[cfg(not(feature = "cpu"))]
            return Err(Error::new(
                "the target is the CPU, but amdhip-cc was built without its feature `cpu`",
                "turn on the `cpu` feature of amdhip-cc, or list GPUs in GPU_TARGETS",
            ));
        }
        match names.iter().find(|name| !is_like_a_gpu(name)) {
            None => Ok(Self::Gpus(names)),
            Some(name) if name == "cpu" => Err(Error::new(
                format!("the targets {} mix the CPU with GPUs", names.join(",")),
                "set GPU_TARGETS=cpu alone, or list only GPUs",
            )),
            Some(name) => Err(Error::new(format!("unknown target {name:?}"), FIX)),
        }
    }
}

fn names_in(list: &str) -> Vec<String> {
    let names = list.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
    let names = names.filter(|name| !name.is_empty());
    let mut names: Vec<_> = names.map(str::to_owned).collect();
    names.sort();
    names.dedup();
    names
}

/// The compiler judges the rest, so that a new GPU needs no new release of this crate.
fn is_like_a_gpu(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "+-:".contains(letter);
    ["native", "amdgcnspirv"].contains(&name)
        || name.starts_with("gfx") && name.chars().all(is_allowed)
}
