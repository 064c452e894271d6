//! What to compile for: a list of GPUs, or the CPU.

use crate::cargo;
use crate::error::{Error, Result};

/// MI200, MI300, RX 6800 and RX 7900, which every compiler since ROCm 6.0 knows.
const DEFAULT: &str = "gfx90a,gfx942,gfx1030,gfx1100";

pub const CURE: &str = "give GPU_TARGETS or `Build::targets` a list such as gfx942,gfx1100 that \
    this compiler knows (`rocminfo` names your GPU), or set GPU_TARGETS=cpu to build for amdhip-cpu";

pub enum Targets {
    #[cfg(feature = "cpu")]
    Cpu,
    Gpus(Vec<String>),
}

impl Targets {
    /// Takes `GPU_TARGETS`, or else the build script's list, or else the default.
    pub fn choose(listed: &[String]) -> Result<Self> {
        let variable = cargo::variable("GPU_TARGETS").unwrap_or_default();
        let lists = [&variable.to_string_lossy(), &*listed.join(","), DEFAULT].map(names_in);
        let mut lists = lists.into_iter();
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
            Some(name) => Err(Error::new(format!("unknown target {name:?}"), CURE)),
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
