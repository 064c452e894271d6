//! The host's C++ compiler, at work in a private folder that goes when it does.

use std::ffi::{OsStr, OsString};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use tempfile::TempDir;

use super::{Failure, Platform, headers};

/// Kernels pun types freely, and must give the same numbers on every host.
const LANGUAGE: &str = "-x c++ -std=gnu++17 -fPIC -fvisibility=hidden -ffunction-sections \
    -fdata-sections -fno-exceptions -fno-strict-aliasing -fno-math-errno -ffp-contract=off \
    -fno-lto -fno-builtin-printf -U_FORTIFY_SOURCE -Wno-unknown-pragmas -Wno-attributes \
    -Wno-register -fdiagnostics-color=never -pipe";
const GCC: &str = "-fno-gnu-unique -fno-extern-tls-init -Wno-builtin-declaration-mismatch";
const CLANG: &str = "-Wno-unknown-warning-option -Wno-pass-failed \
    -Wno-keyword-macro -Wno-incompatible-library-redeclaration";

/// Turn each volatile access into a call; see volatile.h.
const GCC_VOLATILE: &str = "-fno-sanitize=all -fsanitize=thread -Wno-tsan \
    --param=tsan-distinguish-volatile=1 --param=tsan-instrument-func-entry-exit=0";
const CLANG_VOLATILE: &str = "-fno-sanitize=all -fsanitize=thread \
    -fno-sanitize-thread-atomics -fno-sanitize-thread-func-entry-exit \
    -mllvm -tsan-distinguish-volatile -mllvm -tsan-instrument-memintrinsics=0";

/// support.h defines the wrappers.
const LINK: &str = "-shared -Wl,-z,defs,--gc-sections,--as-needed \
    -Wl,--wrap=printf,--wrap=abort,--wrap=__assert_fail";

/// What an object file is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Survey,
    /// A code object has one of these, and it holds support.h.
    Speed,
    /// Kernels with warp operations; see `__sanitizer_cov_trace_pc` in support.h.
    Tracing,
}

pub struct Compiler<'a> {
    tool: cc::Tool,
    folder: TempDir,
    /// What each compilation is given besides its purpose's own flags.
    pub arguments: Vec<OsString>,
    /// Whether traced code keeps its lanes together at volatile accesses too.
    pub meets_at_volatile: bool,
    pub log: &'a mut String,
}

impl<'a> Compiler<'a> {
    pub fn new(platform: Platform, log: &'a mut String) -> Result<Self, Failure> {
        if !cfg!(target_os = "linux") {
            return Err("amdhip-cpu compiles kernels on Linux only".into());
        }
        let mut private = tempfile::Builder::new();
        #[cfg(unix)]
        private.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = (private.prefix("amdhip-cpu-").tempdir())
            .map_err(|error| format!("cannot make a temporary folder: {error}"))?;
        let tool = cc::Build::new()
            .cpp(true)
            .target(platform.target)
            .host(platform.target)
            .opt_level(0)
            .debug(false)
            .out_dir(folder.path())
            .no_default_flags(true)
            .inherit_rustflags(false)
            .cargo_metadata(false)
            .cargo_warnings(false)
            .emit_rerun_if_env_changed(false)
            .try_get_compiler()?;
        let [major, minor, patch] = platform.hip_version;
        // These come first, so that `-I/opt/rocm/include` does not bring in AMD's headers.
        let arguments = [
            "-I../builtin".to_owned(),
            "-include../builtin/amdhip/prelude.h".to_owned(),
            format!("-DHIP_VERSION_MAJOR={major}"),
            format!("-DHIP_VERSION_MINOR={minor}"),
            format!("-DHIP_VERSION_PATCH={patch}"),
        ];
        let compiler = Self {
            tool,
            folder,
            arguments: arguments.map(OsString::from).into(),
            meets_at_volatile: false,
            log,
        };
        for (name, text) in headers::all() {
            compiler.write(Path::new("builtin").join(name), text.as_bytes())?;
        }
        Ok(compiler)
    }

    /// Writes a file, whose path must not leave the private folder.
    pub fn write(&self, path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.path().join(path);
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(path, bytes)
    }

    /// Makes in-memory headers available under their names, which may be any path.
    pub fn add_headers(&mut self, headers: &[(PathBuf, Vec<u8>)]) -> Result<(), Failure> {
        // The search starts so deep that no name climbs out.
        let climb = |name: &Path| name.iter().filter(|&part| part == "..").count();
        let depth = headers.iter().map(|(name, _)| climb(name)).max();
        let root = PathBuf::from("include/".repeat(depth.unwrap_or(0) + 1));
        fs::create_dir_all(self.folder.path().join(&root))?;
        for (name, text) in headers {
            let is_relative = |part: &_| !matches!(part, Component::RootDir | Component::Prefix(_));
            let relative: PathBuf = name.components().filter(is_relative).collect();
            self.write(root.join(relative), text)
                .map_err(|error| format!("cannot use {name:?} as a header's name: {error}"))?;
        }
        self.arguments
            .push(format!("-I../{}", root.display()).into());
        Ok(())
    }

    /// Compiles `text` into an object file. The log calls it by the last part of `name`.
    pub fn compile(
        &mut self,
        name: &Path,
        text: &[u8],
        purpose: Purpose,
    ) -> Result<Vec<u8>, Failure> {
        let write_as = |name: &OsStr| {
            let written = self.write(Path::new("work").join(name), text);
            written.map(|()| Path::new(".").join(name))
        };
        let file = match name.file_name().map(write_as) {
            Some(Ok(file)) => file,
            _ => write_as("program.hip".as_ref())?,
        };
        let is_clang = self.tool.is_like_clang();
        // The survey has already shown the warnings.
        let flags = match purpose {
            Purpose::Survey if is_clang => {
                "-O0 -D__AMDHIP_SURVEY -ftime-trace -ftime-trace-granularity=0"
            }
            Purpose::Survey => "-O0 -D__AMDHIP_SURVEY -fstack-usage",
            Purpose::Speed => "-O3 -w -D__AMDHIP_SUPPORT",
            Purpose::Tracing if is_clang => "-O0 -w -fsanitize-coverage=trace-pc,bb,no-prune",
            Purpose::Tracing => "-O0 -w -fsanitize-coverage=trace-pc",
        };
        let volatile = match (purpose, self.meets_at_volatile) {
            (Purpose::Speed | Purpose::Tracing, false) => "",
            (Purpose::Speed, true) => "-D__AMDHIP_VOLATILE",
            _ if is_clang => CLANG_VOLATILE,
            _ => GCC_VOLATILE,
        };
        let dialect = if is_clang { CLANG } else { GCC };
        let mut command = self.command();
        for flags in [LANGUAGE, dialect, volatile, flags] {
            command.args(flags.split_whitespace());
        }
        command.arg("-fno-omit-frame-pointer");
        command.args(&self.arguments).arg("-c").arg(file);
        self.run(command)
    }

    /// The qualified names of the surveyed functions, from a report that happens to list them.
    pub fn surveyed_functions(&self) -> Vec<String> {
        let (file, before, after) = if self.tool.is_like_clang() {
            (
                "output.json",
                r#""CodeGen Function","args":{"detail":""#,
                '"',
            )
        } else {
            ("output.su", ":void ", '(')
        };
        let report = fs::read(self.folder.path().join(file)).unwrap_or_default();
        let report = String::from_utf8_lossy(&report);
        let entries = report.split(before).skip(1);
        entries
            .filter_map(|entry| Some(entry.split_once(after)?.0.to_owned()))
            .collect()
    }

    /// Links object files into a shared library. With `first_wins`, they may define the same names.
    pub fn link(&mut self, objects: &[&[u8]], first_wins: bool) -> Result<Vec<u8>, Failure> {
        let mut command = self.command();
        command.args(LINK.split_whitespace());
        command.args(first_wins.then_some("-Wl,--allow-multiple-definition"));
        for (index, object) in objects.iter().enumerate() {
            self.write(format!("{index}.o"), object)?;
            command.arg(format!("../{index}.o"));
        }
        self.run(command)
    }

    fn command(&self) -> Command {
        let mut command = Command::new(self.tool.path());
        // Warnings are for the program's options to choose, not for cc.
        let is_about_warnings = |flag: &&OsString| *flag == "-Wall" || *flag == "-Wextra";
        command.args(
            self.tool
                .args()
                .iter()
                .filter(|flag| !is_about_warnings(flag)),
        );
        command.current_dir(self.folder.path().join("work"));
        command.env("TMPDIR", self.folder.path());
        command
    }

    fn run(&mut self, mut command: Command) -> Result<Vec<u8>, Failure> {
        let name = self.tool.path().display();
        command.args(["-o", "../output"]).stdin(Stdio::null());
        let output = command.output().map_err(|error| {
            let advice = "install g++ or clang++, or name one in CXX";
            format!("cannot run the C++ compiler `{name}`: {error}; {advice}")
        })?;
        self.log.push_str(&String::from_utf8_lossy(&output.stderr));
        if !output.status.success() {
            return Err(format!("the C++ compiler `{name}` failed ({})", output.status).into());
        }
        Ok(fs::read(self.folder.path().join("output"))?)
    }
}
