//! The GPUs to compile for when none is named: those that ROCm supports and the toolchain knows.

use std::ffi::OsString;
use std::fs;

use super::program::Program;
use super::{flags, run};
use crate::error::{Error, Result};
use crate::job::Job;
use crate::record;

/// MI200, MI300, RX 6800 and RX 7900, which every compiler since ROCm 6.0 knows.
pub const ALWAYS: [&str; 4] = ["gfx1030", "gfx1100", "gfx90a", "gfx942"];

/// MI100, MI350 and MI450, each with the first HIP that supports it, or one older than any.
const INSTINCT: [(&str, [u32; 2]); 3] =
    [("gfx908", [0, 0]), ("gfx950", [0, 0]), ("gfx1250", [7, 14])];

/// Each runs on a whole generation of Radeons and Ryzens, from HIP 6.4 on.
const GENERIC: [&str; 3] = ["gfx10-3-generic", "gfx11-generic", "gfx12-generic"];
const FIRST_HIP_WITH_GENERIC: [u32; 2] = [6, 4];

/// What stands in for the generic targets with an older toolchain.
const RADEON: [&str; 11] = [
    "gfx1031", "gfx1032", "gfx1101", "gfx1102", "gfx1103", "gfx1150", "gfx1151", "gfx1152",
    "gfx1153", "gfx1200", "gfx1201",
];

/// The back end refuses a generic target only if there is a function to compile.
const PROBE: &str = r#"
#if __has_include(<hip/hip_version.h>)
#include <hip/hip_version.h>
static_assert(HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR >= __AMDHIP_NEEDED, "");
#endif
__attribute__((device, used)) void __amdhip_probe() {}
"#;

/// Asks the compiler, by compiling a tiny file for each candidate.
pub fn gpus(job: &Job, program: &Program, flags: &[OsString]) -> Result<Vec<String>> {
    let (source, output) = (job.folder.join("probe.hip"), job.folder.join("probe.o"));
    fs::write(&source, PROBE).map_err(Error::in_out_dir)?;
    let flags = without_forced_includes(flags);
    let knows = |gpus: &[&str], [major, minor]: [u32; 2]| {
        let mut command = program.command();
        command.args(flags::offload_archs(gpus)).args(&flags);
        command.arg(format!("-D__AMDHIP_NEEDED={}", major * 100 + minor));
        command.args(["-w", "-nogpuinc", "-fno-gpu-rdc", "-Qunused-arguments"]);
        command.args(super::DEVICE_ONLY).args(["-x", "hip", "-c"]);
        command.arg(&source);
        run::make(command, &output, "try a target").is_ok()
    };
    let mut gpus = ALWAYS.to_vec();
    let instinct = INSTINCT
        .into_iter()
        .filter(|&(gpu, hip)| knows(&[gpu], hip));
    gpus.extend(instinct.map(|(gpu, _)| gpu));
    if knows(&GENERIC, FIRST_HIP_WITH_GENERIC) {
        gpus.extend(GENERIC);
    } else {
        gpus.extend(RADEON.into_iter().filter(|gpu| knows(&[gpu], [0, 0])));
    }
    record::remove(&output)?;
    Ok(gpus.into_iter().map(String::from).collect())
}

/// The probe leaves out HIP's headers to save time, and a forced header may need them.
fn without_forced_includes(flags: &[OsString]) -> Vec<&OsString> {
    let (mut kept, mut flags) = (Vec::new(), flags.iter());
    while let Some(flag) = flags.next() {
        let text = flag.to_string_lossy();
        match text.trim_start_matches('-') {
            "include" if text.starts_with('-') => drop(flags.next()),
            _ if text.starts_with("-include") || text.starts_with("--include=") => {}
            _ => kept.push(flag),
        }
    }
    kept
}
