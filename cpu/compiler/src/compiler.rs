//! The host's C++ compiler, at work in a private folder that goes when it does.

use std::ffi::{OsStr, OsString};
use std::path::{self, Component, Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fmt, fs, io};

use tempfile::TempDir;

use super::tokens::BUILTIN_FOLDER;
use super::{Failure, Options, Platform, headers, instrument, options};

/// Kernels pun types freely, and must give the same numbers on every host. Positions in a kernel
/// are read from frame pointers.
const LANGUAGE: &str = "-std=gnu++17 -fPIC -fvisibility=hidden -ffunction-sections \
    -fdata-sections -fno-strict-aliasing -fno-math-errno -ffp-contract=off -fno-lto \
    -fno-omit-frame-pointer -fno-builtin-printf -U_FORTIFY_SOURCE -Wno-unknown-pragmas \
    -Wno-attributes -Wno-psabi -Wno-register -fdiagnostics-color=never -pipe";
const GCC: &str = "-fno-gnu-unique -fno-extern-tls-init -Wno-builtin-declaration-mismatch";
/// Matrix code casts arrays to wide vectors, which a GPU reads from any multiple of four.
const CLANG: &str = "-fmax-type-align=8 -fbracket-depth=2048 -Qunused-arguments -Wno-unknown-warning-option \
    -Wno-pass-failed -Wno-keyword-macro -Wno-incompatible-library-redeclaration";
/// These are about the added code, or spare macros, which clang cannot see in preprocessed text.
const CLANG_AFTER_OPTIONS: &str = "-Wno-extern-c-compat -Wno-gnu-line-marker \
    -Wno-parentheses-equality -Wno-self-assign -Wno-tautological-compare \
    -Wno-constant-logical-operand";

/// Turn each volatile or atomic access into a call; see volatile.h.
const GCC_ACCESS_HOOKS: &str = "-fno-sanitize=all -fsanitize=thread -Wno-tsan \
    --param=tsan-distinguish-volatile=1 --param=tsan-instrument-func-entry-exit=0";
const CLANG_ACCESS_HOOKS: &str = "-fno-sanitize=all -fsanitize=thread \
    -fno-sanitize-thread-func-entry-exit -mllvm -tsan-distinguish-volatile";
const CLANG_ONLY_VOLATILE: &str =
    "-fno-sanitize-thread-atomics -mllvm -tsan-instrument-memintrinsics=0";

/// Turn every access into a call; see check.h. More optimisation would drop accesses, or add some.
/// Without `-fno-elide-constructors` g++ misses a struct that is passed by value, and without
/// `-fno-ipa-reference-addressable` it folds a variable that is never written.
const CHECKS: &str = "-w -g1 -gz=none -fsanitize=alignment -fno-builtin \
    -fdebug-prefix-map=/proc/self/cwd=.";
const GCC_CHECKS: &str = "-Og -fno-elide-constructors -fno-ipa-reference-addressable";
const CLANG_CHECKS: &str = "-O0 -fno-max-type-align -mllvm -tsan-instrument-read-before-write";

/// A program that hipRTC compiles is then named as its caller named it.
const DEBUG: &str = "-w -g2 -fdebug-prefix-map=/proc/self/cwd=.";

/// support.h defines the wrappers.
const LINK: &str = "-shared -Wl,-z,defs,--gc-sections,--as-needed,--version-script=../exports \
    -Wl,--wrap=printf,--wrap=abort,--wrap=__assert_fail";
const EXPORTS: &str = "{ global: __amdhip_*; local: *; };";

/// What an object file is for.
#[derive(Clone, Copy)]
pub enum Purpose {
    CallGraph,
    Running { syncs_at_volatile: bool },
}

/// A run of the compiler that failed. What it printed is in the log.
#[derive(Debug)]
pub struct Failed {
    pub command: Command,
    pub cause: String,
}

impl fmt::Display for Failed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for Failed {}

pub struct Compiler<'a> {
    tool: cc::Tool,
    program: PathBuf,
    /// A program such as ccache, for the steps that make an object file.
    wrapper: Option<PathBuf>,
    hip_version: [u32; 3],
    folder: TempDir,
    pub log: &'a mut String,
}

impl<'a> Compiler<'a> {
    /// A compiler for a running program, which works in a temporary folder and uses no wrapper.
    pub fn new(platform: Platform, log: &'a mut String) -> Result<Self, Failure> {
        let mut private = tempfile::Builder::new();
        #[cfg(unix)]
        private.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = (private.prefix("amdhip-cpu-").tempdir())
            .map_err(|error| format!("cannot make a temporary folder: {error}"))?;
        let mut compiler = Self::in_folder(platform, folder, log)?;
        compiler.wrapper = None;
        Ok(compiler)
    }

    /// A compiler that works in `folder`. Its commands are then the same in every build, so that a
    /// wrapper can cache them.
    pub fn for_build_script(
        platform: Platform,
        folder: &Path,
        log: &'a mut String,
    ) -> Result<Self, Failure> {
        // An interrupted build leaves it behind.
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        let (parent, name) = (folder.parent().zip(folder.file_name())).ok_or("bad folder")?;
        let mut exactly = tempfile::Builder::new();
        let folder = exactly.prefix(name).rand_bytes(0).tempdir_in(parent)?;
        Self::in_folder(platform, folder, log)
    }

    fn in_folder(
        platform: Platform,
        folder: TempDir,
        log: &'a mut String,
    ) -> Result<Self, Failure> {
        if !cfg!(target_os = "linux") {
            return Err("amdhip-cpu compiles kernels on Linux only".into());
        }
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
        // The compiler runs in another folder.
        let from_anywhere = |program: &Path| match program.components().count() {
            1 => Ok(program.to_owned()),
            _ => path::absolute(program),
        };
        let first = from_anywhere(tool.to_command().get_program().as_ref())?;
        let compiler = Self {
            program: from_anywhere(tool.path())?,
            wrapper: has_wrapper(&tool).then_some(first),
            tool,
            hip_version: platform.hip_version,
            folder,
            log,
        };
        compiler.write("work/.keep", b"")?;
        for (name, text) in headers::all() {
            compiler.write(Path::new("builtin").join(name), text.as_bytes())?;
        }
        Ok(compiler)
    }

    pub fn is_clang(&self) -> bool {
        self.tool.is_like_clang()
    }

    /// Writes a file, whose path must not leave the private folder.
    pub fn write(&self, path: impl AsRef<Path>, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.path().join(path);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all);
        written
            .and_then(|()| fs::write(&path, bytes))
            .map_err(|error| {
                io::Error::new(
                    error.kind(),
                    format!("cannot write {}: {error}", path.display()),
                )
            })
    }

    /// Makes in-memory headers available under their names, which may be any path. Returns the
    /// argument that finds them.
    pub fn add_headers(&self, headers: &[(PathBuf, Vec<u8>)]) -> Result<OsString, Failure> {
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
        Ok(format!("-I../{}", root.display()).into())
    }

    /// Saves an in-memory source, which the log then calls by the last part of `name`.
    pub fn add_source(&self, name: &Path, text: &[u8]) -> io::Result<PathBuf> {
        let write_as = |name: &OsStr| {
            let written = self.write(Path::new("work").join(name), text);
            written.map(|()| Path::new(".").join(name))
        };
        match name.file_name().map(write_as) {
            Some(Ok(file)) => Ok(file),
            _ => write_as("program.hip".as_ref()),
        }
    }

    /// `file` is absolute, or from [`Self::add_source`]. `arguments` precede the options' own.
    pub fn preprocess(
        &mut self,
        file: &Path,
        options: &Options,
        arguments: &[OsString],
    ) -> Result<Vec<u8>, Failure> {
        let assert = b"#include <amdhip/assert.h>\n".as_slice();
        self.write("options.h", &[&options.directives, assert].concat())?;
        let mut command = self.command(options);
        // The C library's headers depend on whether code will be optimised.
        command.args(["-O0", "-E", "-x", "c++"]);
        command.args((!options.has_host_code).then_some("-D__HIPCC_RTC__"));
        if options.is_host_pass {
            command.arg("-D__AMDHIP_HOST_PASS");
        } else {
            let macros = options.architecture.macros().into_iter();
            command.args(macros.map(|(name, value)| format!("-D{name}={value}")));
        }
        command.arg(format!("-include{BUILTIN_FOLDER}/amdhip/prelude.h"));
        command.arg("-include../options.h").args(arguments);
        command.args(options.arguments_of_pass()).arg(file);
        // This comes last, so that a library's own headers are used wherever they are installed.
        command.arg(format!("-idirafter{BUILTIN_FOLDER}/libraries"));
        self.run(command)
    }

    /// Compiles preprocessed text into an object file.
    pub fn compile(
        &mut self,
        text: &[u8],
        options: &Options,
        purpose: Purpose,
    ) -> Result<Vec<u8>, Failure> {
        let constants = format!(
            "constexpr int __amdhip_warp_size = {};\n",
            options.architecture.warp_size
        );
        self.write("unit.ii", &[constants.as_bytes(), text].concat())?;
        let (access_hooks, only_volatile, checks) = if self.is_clang() {
            (CLANG_ACCESS_HOOKS, CLANG_ONLY_VOLATILE, CLANG_CHECKS)
        } else {
            (GCC_ACCESS_HOOKS, "", GCC_CHECKS)
        };
        let debug = if options.debug { DEBUG } else { "" };
        // The warnings are shown once.
        let level = if options.debug { "-O0" } else { "-O3 -w" };
        let flags: &[&str] = match purpose {
            Purpose::CallGraph => &["-O0", access_hooks],
            Purpose::Running { .. } if options.check => {
                return self.compile_checked(options, &[access_hooks, CHECKS, checks, debug]);
            }
            Purpose::Running {
                syncs_at_volatile: true,
            } => &[level, debug, access_hooks, only_volatile],
            Purpose::Running { .. } => &[level, debug],
        };
        let mut command = self.wrapped_command(options);
        command.args(flags.iter().flat_map(|flags| flags.split_whitespace()));
        command
            .args(options.arguments_of_pass())
            .args(["-c", "../unit.ii"]);
        if self.is_clang() {
            command.args(CLANG_AFTER_OPTIONS.split_whitespace());
        }
        self.run(command)
    }

    fn compile_checked(&mut self, options: &Options, flags: &[&str]) -> Result<Vec<u8>, Failure> {
        let command = |compiler: &Self, last: &[&str]| {
            let mut command = compiler.command(options);
            command.args(flags.iter().flat_map(|flags| flags.split_whitespace()));
            command.args(options.arguments_of_pass()).args(last);
            command
        };
        let object = if self.is_clang() {
            let front_end = [
                "-S",
                "-emit-llvm",
                "-Xclang",
                "-disable-llvm-passes",
                "../unit.ii",
            ];
            let code = String::from_utf8(self.run(command(self, &front_end))?)?;
            self.write("unit.ll", instrument::add_calls(&code).as_bytes())?;
            self.run(command(self, &["-c", "../unit.ll"]))?
        } else {
            self.run(command(self, &["-c", "../unit.ii"]))?
        };
        instrument::separate_variables(&object)
    }

    /// Links object files into a shared library, with a unit made of each of these built-in headers.
    pub fn link(
        &mut self,
        objects: &[&[u8]],
        headers: &[&str],
        options: &Options,
    ) -> Result<Vec<u8>, Failure> {
        let mut command = self.command(options);
        self.write("exports", EXPORTS.as_bytes())?;
        command.args(LINK.split_whitespace());
        if options.check {
            command.args(
                instrument::WRAPPED
                    .split(' ')
                    .map(|name| format!("-Wl,--wrap={name}")),
            );
        }
        command.args(["-O2", "-w"]);
        command.arg(format!(
            "-D__amdhip_warp_size={}",
            options.architecture.warp_size
        ));
        command.args(options.debug.then_some("-g"));
        for header in headers.iter().chain(options.debug.then_some(&"debug.h")) {
            let unit = format!("{header}.cpp");
            self.write(&unit, format!("#include <amdhip/{header}>\n").as_bytes())?;
            command.arg(format!("../{unit}"));
        }
        for (index, object) in objects.iter().enumerate() {
            self.write(format!("{index}.o"), object)?;
            command.arg(format!("../{index}.o"));
        }
        self.run(command)
    }

    /// The compiler with the flags that every step takes.
    pub fn command(&self, options: &Options) -> Command {
        self.add_flags(Command::new(&self.program), options)
    }

    /// The same under the wrapper, for a step that compiles preprocessed text.
    pub fn wrapped_command(&self, options: &Options) -> Command {
        let Some(wrapper) = &self.wrapper else {
            return self.command(options);
        };
        let mut command = Command::new(wrapper);
        command.arg(&self.program);
        self.add_flags(command, options)
    }

    fn add_flags(&self, mut command: Command, options: &Options) -> Command {
        // Warnings are for the program's options to choose, not for cc.
        let is_kept = |flag: &&OsStr| *flag != "-Wall" && *flag != "-Wextra";
        let of_cc = self.tool.to_command();
        let flags = of_cc.get_args().skip(has_wrapper(&self.tool).into());
        command.args(options::with_absolute_paths(flags.filter(is_kept)));
        let dialect = if self.is_clang() { CLANG } else { GCC };
        command.args(
            [LANGUAGE, dialect]
                .into_iter()
                .flat_map(str::split_whitespace),
        );
        command.args((!options.has_host_code).then_some("-fno-exceptions"));
        command.args(options.is_relocatable.then_some("-D__AMDHIP_RELOCATABLE"));
        command.args(options.check.then_some("-D__AMDHIP_CHECK"));
        command.args(options.debug.then_some("-D__AMDHIP_DEBUG"));
        // This comes first, so that `-I/opt/rocm/include` does not bring in AMD's headers.
        command.arg(format!("-I{BUILTIN_FOLDER}"));
        for (part, number) in ["MAJOR", "MINOR", "PATCH"].iter().zip(self.hip_version) {
            command.arg(format!("-DHIP_VERSION_{part}={number}"));
        }
        command.arg(format!(
            "-D__AMDGCN_WAVEFRONT_SIZE__={}",
            options.architecture.warp_size
        ));
        command.current_dir(self.folder.path().join("work"));
        command.env("TMPDIR", self.folder.path());
        if options.check || options.debug {
            // The compiler then knows its folder by a name that the debug information leaves out.
            command.env("PWD", "/proc/self/cwd");
        }
        command
    }

    /// Runs a command from [`Self::command`], and returns the file that it makes.
    pub fn run(&mut self, mut command: Command) -> Result<Vec<u8>, Failure> {
        let name = self.tool.path().display();
        command.args(["-o", "../output"]).stdin(Stdio::null());
        let started = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
        let cause = match started.map(|child| child.wait_with_output()) {
            Err(error) => {
                let advice = "install g++ or clang++, or name one in CXX";
                format!("cannot run the C++ compiler `{name}`: {error}; {advice}")
            }
            Ok(Err(error)) => {
                let advice = "a process that compiles kernels must not ignore SIGCHLD";
                format!("cannot wait for the C++ compiler `{name}`: {error}; {advice}")
            }
            Ok(Ok(output)) => {
                self.log.push_str(&String::from_utf8_lossy(&output.stderr));
                if output.status.success() {
                    return Ok(fs::read(self.folder.path().join("output"))?);
                }
                let (status, folder) = (output.status, self.folder.path().display());
                format!("the C++ compiler `{name}` failed ({status}) in {folder}")
            }
        };
        Err(Box::new(Failed { command, cause }))
    }
}

/// Whether the cc crate's command starts with a wrapper, and names the compiler in its first argument.
fn has_wrapper(tool: &cc::Tool) -> bool {
    !tool.cc_env().is_empty()
}
