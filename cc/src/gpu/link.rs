//! Links relocatable device code, which Rust's linker cannot do.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::{Compiler, DEVICE_ONLY, flags, run};
use crate::error::{Error, Result};
use crate::job::Product;
use crate::record::{self, Report};

/// The new driver lists a program's kernels in a section, and leaves its bounds for the last link
/// to define. lld discards a section that only such bounds refer to, so this defines them early.
const SECTION_BOUNDS: &str = "SECTIONS {
    llvm_offload_entries 0 : {
        __start_llvm_offload_entries = .;
        *(llvm_offload_entries)
        __stop_llvm_offload_entries = .;
    }
}";

impl Compiler<'_> {
    /// Returns one object that needs no further device link, or the code object.
    pub(super) fn link(&self, objects: &[PathBuf]) -> Result<PathBuf> {
        let output = self.job.folder.join(format!("linked.{}", self.extension));
        let step = || {
            let mut command = self.link_command(objects);
            let is_new_driver = uses_new_driver(self.link_command(objects));
            match (self.job.product, is_new_driver) {
                (Product::CodeObject, false) => command.args(DEVICE_ONLY),
                // With `--cuda-device-only` the new driver links nothing, and succeeds.
                (Product::CodeObject, true) => command.args(["-Xlinker", "--emit-fatbin-only"]),
                (Product::Library, false) => command.arg("-r"),
                (Product::Library, true) => {
                    let script = self.job.folder.join("bounds.ld");
                    fs::write(&script, SECTION_BOUNDS).map_err(Error::in_out_dir)?;
                    command.args(["-r", "-T"]).arg(script)
                }
            };
            let warnings = run::make(command, &output, "link the device code")?;
            let inputs = Vec::new();
            Ok(Report { inputs, warnings })
        };
        let stamps: Vec<_> = objects.iter().map(|it| record::stamp(it)).collect();
        let settings = (self.settings, objects, stamps);
        self.job.records.update(&[&output], settings, step)?;
        Ok(output)
    }

    fn link_command(&self, objects: &[PathBuf]) -> Command {
        let mut command = self.program.command();
        command.args(flags::offload_archs(&self.gpus));
        command.args(self.flags);
        // The last level is the device's, even where it follows `-Xarch_device`.
        let mut levels = self.flags.iter().filter_map(|flag| flag.to_str());
        let level = levels.rfind(|flag| flag.starts_with("-O"));
        // LLVM 19 crashes when it links at -O0. Code that was compiled so stays unoptimised.
        command.args(level.map(|level| level.replace("-O0", "-O1")));
        command.args([
            "-fgpu-rdc",
            "--hip-link",
            "-no-hip-rt",
            "-Qunused-arguments",
        ]);
        command.args(objects);
        command
    }
}

fn uses_new_driver(mut link: Command) -> bool {
    let plan = link.arg("-###").output();
    plan.is_ok_and(|plan| String::from_utf8_lossy(&plan.stderr).contains("clang-linker-wrapper"))
}
