//! Only what has changed is compiled again, and nothing that is stale or damaged is kept.

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use support::fetched::fetch;
use support::process::{Run, command};
use support::{assert_mentions, write};

use crate::real_compilers::LEAN;
use crate::script::{Package, watched};
use crate::toolchain::Toolchain;

const FILES: [&str; 4] = ["alpha", "beta", "gamma", "delta"];
const NOTHING: [&str; 0] = [];

/// A library whose files each have a header of their own, built through `programs/wrapper.sh`.
struct Project {
    package: Package,
    /// `None` is the CPU.
    toolchain: Option<Toolchain>,
    files: Vec<&'static str>,
}

impl Project {
    fn new(toolchain: Option<Toolchain>, files: &[&'static str]) -> Self {
        let prelude = if toolchain.is_some() { LEAN } else { "" };
        let package = Package::new(&[("common.h", prelude)]);
        for name in FILES {
            let includes = format!("#include \"common.h\"\n#include \"{name}.h\"\n");
            let source = format!("{includes}__global__ void {name}() {{}}");
            write(package.path(format!("{name}.hip")), source);
            write(package.path(format!("{name}.h")), "");
        }
        package.add_program("wrapper.sh", "wrapper");
        let files = files.to_vec();
        let project = Self {
            package,
            toolchain,
            files,
        };
        project.install_compiler("");
        project
    }

    fn compiler(&self) -> PathBuf {
        self.package.path("compiler")
    }

    /// Installs a script that runs the real compiler.
    fn install_compiler(&self, comment: &str) {
        let real = self.toolchain.map_or("g++".into(), Toolchain::compiler);
        let (script, copy) = (self.package.path("compiler.txt"), self.compiler());
        write(
            &script,
            format!("#!/bin/sh\nexec {real:?} \"$@\" # {comment}\n"),
        );
        fs::set_permissions(&script, fs::Permissions::from_mode(0o755)).unwrap();
        // A file that this process wrote could still be open in another test's child when it starts.
        command("cp").arg(script).arg(copy).succeeds();
    }

    fn script(&self) -> Command {
        let arguments = ["compile", "k", "targets=gfx942", "-nogpuinc"];
        let (mut script, variable) = match self.toolchain {
            Some(toolchain) => (toolchain.script(&self.package, &arguments), "HIPCC"),
            None => (self.package.script_for_cpu(&arguments), "CXX"),
        };
        script.args(self.files.iter().map(|name| format!("{name}.hip")));
        script.env(variable, "./wrapper ./compiler");
        script.env("CC_KNOWN_WRAPPER_CUSTOM", "wrapper");
        script.env("LOG", self.package.path("log"));
        script
    }

    /// Runs a script, and returns the files that it compiled.
    #[track_caller]
    fn compiled_by(&self, script: &mut Command) -> Vec<&str> {
        write(self.package.path("log"), "");
        script.succeeds();
        let log = String::from_utf8(self.package.read("log")).unwrap();
        let files = FILES.into_iter();
        files
            .filter(|name| log.contains(&format!("/{name}_")))
            .collect()
    }

    #[track_caller]
    fn compiled(&self) -> Vec<&str> {
        self.compiled_by(&mut self.script())
    }

    fn edit(&self, file: &str, line: &str) {
        let text = self.package.read(file);
        write(
            self.package.path(file),
            [&text, line.as_bytes(), b"\n"].concat(),
        );
    }

    fn members(&self) -> BTreeSet<String> {
        let archive = self.package.path("out/libk.a");
        let members = command("ar").arg("t").arg(archive).succeeds().stdout;
        let stems = members.lines().map(|name| name.split('_').next().unwrap());
        stems.map(String::from).collect()
    }
}

fn check_edits(toolchain: Option<Toolchain>) {
    let mut project = Project::new(toolchain, &FILES[1..]);
    assert_eq!(project.compiled(), FILES[1..]);
    project.files = FILES.to_vec();
    assert_eq!(project.compiled(), ["alpha"]);
    project.edit("gamma.h", "#warning look here");
    assert_eq!(project.compiled(), ["gamma"]);
    assert_eq!(project.compiled(), NOTHING);
    let said = project.script().succeeds().stdout;
    assert_mentions(&said, &["look here"]);
    let is_watched = |end| watched(&said).iter().any(|file| file.ends_with(end));
    assert!(is_watched("beta.h") && is_watched("/compiler"), "{said}");

    project.files.truncate(2);
    assert_eq!(project.compiled(), NOTHING);
    assert_eq!(
        project.members(),
        ["alpha", "beta"].map(String::from).into()
    );
    project.edit("common.h", "// Changed.");
    assert_eq!(project.compiled(), ["alpha", "beta"]);

    let relocatable = || project.compiled_by(project.script().arg("-fgpu-rdc"));
    assert_eq!(relocatable(), ["alpha", "beta"]);
    project.edit("beta.hip", "\n__global__ void added() {}");
    assert_eq!(relocatable(), ["beta"]);
    assert!(crate::bundle::mentions(
        &project.package.read("out/libk.a"),
        "added"
    ));
}

fn check_settings(toolchain: Option<Toolchain>) {
    let project = Project::new(toolchain, &["alpha"]);
    let mut script = project.script();
    script.succeeds();
    assert_eq!(project.compiled_by(script.env("NUM_JOBS", "1")), NOTHING);
    assert_eq!(project.compiled_by(script.arg("-DFIRST")), ["alpha"]);
    let mut variables = vec![
        ("HIPFLAGS", "-DSECOND"),
        ("CXXFLAGS", "-DTHIRD"),
        ("CPATH", "/usr/share"),
        ("OPT_LEVEL", "1"),
    ];
    variables.extend(toolchain.map(|_| ("AMDGPU_TARGETS", "gfx1101")));
    for (name, value) in variables {
        assert_eq!(
            project.compiled_by(script.env(name, value)),
            ["alpha"],
            "{name}"
        );
    }
    project.install_compiler("A newer one.");
    assert_eq!(project.compiled_by(&mut script), ["alpha"]);
}

fn check_accidents(toolchain: Option<Toolchain>) {
    let project = Project::new(toolchain, &["alpha"]);
    let header = project.package.path("alpha.h");
    project.script().env("EDIT", &header).succeeds();
    assert_eq!(project.compiled(), ["alpha"]);

    let good = project.package.read("alpha.h");
    write(&header, "// Another version.");
    project.script().env("INTERRUPT", "1").fails();
    assert!(!project.package.path("out/libk.a").exists());
    write(&header, &good);
    assert_eq!(project.compiled(), ["alpha"]);

    write(&header, "#error");
    project.script().fails();
    project.script().fails();
    write(&header, &good);
    project.script().succeeds();

    for extension in ["o", "record"] {
        for entry in fs::read_dir(project.package.path("out/k.objects")).unwrap() {
            let file = entry.unwrap().path();
            if file.extension() == Some(extension.as_ref()) {
                write(&file, &fs::read(&file).unwrap()[..10]);
            }
        }
        assert_eq!(project.compiled(), ["alpha"]);
    }
}

macro_rules! for_cpu_and_gpu {
    ($($name:ident: $check:ident,)+) => {
        $(
            mod $name {
                #[test]
                fn for_the_cpu() {
                    super::$check(None);
                }

                #[test]
                #[ignore = "fetches clang"]
                fn for_a_gpu() {
                    super::$check(Some(super::Toolchain::Clang22));
                }
            }
        )+
    };
}

for_cpu_and_gpu!(
    an_edit_compiles_the_files_that_read_it: check_edits,
    a_flag_variable_or_compiler_that_changes_compiles_again: check_settings,
    a_failed_interrupted_or_overtaken_build_is_not_kept: check_accidents,
);

#[test]
#[ignore = "fetches ccache"]
fn ccache_answers_each_compilation_for_the_cpu() {
    let (project, ccache) = (
        Project::new(None, &["alpha"]),
        fetch("ccache").join("bin/ccache"),
    );
    let cache = ("CCACHE_DIR", project.package.path("cache"));
    let mut script = project.script();
    script.env("CXX", format!("{} g++", ccache.display()));
    script.envs([cache.clone()]).env("DEBUG", "true");
    for _ in 0..2 {
        fs::remove_dir_all(project.package.path("out")).unwrap();
        script.succeeds();
    }
    let statistics = command(ccache)
        .envs([cache])
        .arg("--print-stats")
        .succeeds();
    assert_mentions(
        &statistics.stdout,
        &["\ncache_miss\t3\n", "\nlocal_storage_hit\t3\n"],
    );
}
