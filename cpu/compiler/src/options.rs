//! Turns the options of AMD's compiler into those of the host's.
//!
//! Only listed options get through, so none can make the compiler write a file or load a plugin.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path};

use super::{Architecture, Failure, path_of};

/// Options that mean the same to g++ and clang++.
const PASSED: &[&str] = &[
    "-w",
    "-Wall",
    "-Wconversion",
    "-Werror",
    "-Wextra",
    "-Wno-*",
    "-Wshadow",
    "-Wunused",
    "-Wunused-parameter",
    "-Wunused-variable",
    "-fconstexpr-depth=*",
    "-fshort-enums",
    "-fsigned-char",
    "-ftemplate-depth=*",
    "-funsigned-char",
    "-fwrapv",
];

/// Options about the GPU, the optimiser or diagnostics, which a correct kernel does not need.
const IGNORED: &[&str] = &[
    "",
    "--cuda-*",
    "--gpu-*",
    "--hip-*",
    "--no-offload-*",
    "--offload-*",
    "--rocm-*",
    "--save-temps",
    "-O*",
    "-R*",
    "-W*",
    "-fPIC",
    "-fapprox-func",
    "-fassociative-math",
    "-fcolor-diagnostics",
    "-fcuda-*",
    "-fdenormal-fp-math*",
    "-fdiagnostics-*",
    "-ferror-limit=*",
    "-ffast-math",
    "-ffinite-math-only",
    "-ffp-*",
    "-fgpu-*",
    "-fhip-*",
    "-finline*",
    "-fms-extensions",
    "-fno-*",
    "-fomit-frame-pointer",
    "-freciprocal-math",
    "-fslp-vectorize",
    "-fstrict-*",
    "-funroll-loops",
    "-funsafe-math-optimizations",
    "-fvectorize",
    "-fvisibility*",
    "-g*",
    "-hip-pch",
    "-m*",
    "-nogpu*",
    "-nostdinc*",
    "-pedantic",
    "-save-temps",
    "-v",
    "-xhip",
];
const IGNORED_WITH_VALUE: &[&str] = &["-Xclang", "-mllvm", "-x"];

const TARGET_FLAGS: &[&str] = &[
    "--offload-arch=",
    "--gpu-architecture=",
    "--amdgpu-target=",
    "--cuda-gpu-arch=",
];

/// These hand their text to the assembler, linker or preprocessor.
const REFUSED: &[&str] = &["-Wa,*", "-Wl,*", "-Wp,*"];

/// `-Xarch_host` and its like give the next option to one pass only.
const FOR_ONE_PASS: &str = "-Xarch_";

/// Options whose value is a path, which follows the flag or is the next option.
const WITH_PATH: &[&str] = &[
    "--gcc-toolchain=",
    "--sysroot=",
    "--sysroot",
    "-B",
    "-I",
    "-L",
    "-idirafter",
    "-imacros",
    "-include",
    "-iquote",
    "-isysroot",
    "-isystem",
];

/// The prelude needs C++17, so these standards are raised to it.
const OLD_STANDARDS: &[&str] = &["98", "03", "0x", "11", "1y", "14"];

#[derive(Clone)]
pub struct Options {
    /// An argument for only one pass follows its `-Xarch_` flag.
    pub arguments: Vec<OsString>,
    /// `-D`, `-U` and `-include` as directives. They follow the prelude, so that a user's macro
    /// named `T` or `width` cannot break it.
    pub directives: Vec<u8>,
    pub is_relocatable: bool,
    /// Whether the source is a whole file, whose host code the code object leaves out.
    pub has_host_code: bool,
    /// Whether every access is reported to amdhip-cpu's checking.
    pub check: bool,
    /// Whether the code is for a debugger: unoptimised, and with its variables described.
    pub debug: bool,
    /// Whether the source may define names that the built-in headers have too.
    pub has_own_types: bool,
    /// `-mwavefrontsize64`
    pub needs_64_lanes: bool,
    /// What the code is compiled as.
    pub architecture: &'static Architecture,
    /// Whether a program has asked for `architecture`, which rules out the fallback.
    pub is_architecture_chosen: bool,
    /// Why the architecture's macros are hidden, if they are.
    pub(crate) fallback_reason: Option<String>,
    pub(crate) is_host_pass: bool,
    /// What `--offload-arch` and its like asked for.
    pub targets: Vec<String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            arguments: Vec::new(),
            directives: Vec::new(),
            is_relocatable: false,
            has_host_code: false,
            check: false,
            debug: false,
            architecture: Architecture::DEFAULT,
            is_architecture_chosen: false,
            fallback_reason: None,
            is_host_pass: false,
            targets: Vec::new(),
            has_own_types: false,
            needs_64_lanes: false,
        }
    }
}

impl Options {
    pub fn parse(options: &[&[u8]]) -> Result<Self, Failure> {
        Self::default().add(options)
    }

    /// A build script's options. Unlike hipRTC's they can be trusted, so unknown ones get through.
    pub fn parse_for_files(options: &[&[u8]]) -> Result<Self, Failure> {
        let has_host_code = true;
        let parsed = Self {
            has_host_code,
            ..Self::default()
        }
        .add(options)?;
        let arguments = with_absolute_paths(parsed.arguments.iter().map(OsString::as_os_str));
        // The code runs on whichever architecture a test chooses.
        Ok(Self {
            arguments,
            targets: Vec::new(),
            ..parsed
        })
    }

    fn add(self, options: &[&[u8]]) -> Result<Self, Failure> {
        let mut parsed = self;
        let mut includes = Vec::new();
        let mut rest = options.iter().copied();
        while let Some(option) = rest.next() {
            let name = &*String::from_utf8_lossy(option);
            // The value follows the flag, or is the next option.
            let mut value_of = |flags: &[&str]| {
                let joined = flags
                    .iter()
                    .find_map(|flag| option.strip_prefix(flag.as_bytes()))?;
                let value = Some(joined)
                    .filter(|value| !value.is_empty())
                    .or_else(|| rest.next());
                Some(
                    value
                        .map(<[u8]>::trim_ascii_start)
                        .ok_or(format!("'{name}' needs a value")),
                )
            };
            if let Some(definition) = value_of(&["-D", "--define-macro="]) {
                let mut parts = definition?.splitn(2, |&byte| byte == b'=');
                let (name, value) = (parts.next().unwrap_or_default(), parts.next());
                parsed.direct(&[b"#define ", name, b" ", value.unwrap_or(b"1")]);
            } else if let Some(name) = value_of(&["-U", "--undefine-macro="]) {
                parsed.direct(&[b"#undef ", name?]);
            } else if let Some(folder) =
                value_of(&["-I", "-isystem", "-iquote", "--include-directory="])
            {
                let folder = path::absolute(path_of(folder?))?;
                parsed.arguments.extend(["-I".into(), folder.into()]);
            } else if let Some(header) = value_of(&["-include", "--include="]) {
                includes.push(path_of(header?));
            } else if let Some(standard) = value_of(&["-std=", "--std="]) {
                let standard = String::from_utf8_lossy(standard?);
                if !OLD_STANDARDS
                    .iter()
                    .any(|year| standard.ends_with(&format!("++{year}")))
                {
                    parsed.arguments.push(format!("-std={standard}").into());
                }
            } else if let Some(list) = TARGET_FLAGS.iter().find_map(|flag| name.strip_prefix(flag))
            {
                parsed
                    .targets
                    .extend(list.split_terminator(',').map(String::from));
            } else if let Some(pass) = name.strip_prefix(FOR_ONE_PASS) {
                let option = rest.next().ok_or(format!("'{name}' needs a value"))?;
                parsed.add_for_one_pass(pass, option);
            } else if name == "--hiprtc-no-builtin-header" {
                parsed.has_own_types = true;
            } else if name == "-mwavefrontsize64" || name == "-mno-wavefrontsize64" {
                parsed.needs_64_lanes = name == "-mwavefrontsize64";
            } else if name == "-fgpu-rdc" || name == "-fno-gpu-rdc" {
                parsed.is_relocatable = name == "-fgpu-rdc";
            } else if is_among(PASSED, name) && !name.starts_with("-Wno-error=") {
                parsed.arguments.push(name.into());
            } else if is_among(IGNORED_WITH_VALUE, name) {
                rest.next().ok_or(format!("'{name}' needs a value"))?;
            } else if is_among(REFUSED, name) || !is_among(IGNORED, name) {
                if !parsed.has_host_code {
                    return Err(format!("unknown or unsupported option '{name}'").into());
                }
                parsed.arguments.push(path_of(option).into());
            }
        }
        for header in includes {
            // The compiler runs in another folder, so it needs an absolute path. If there is no
            // such file here, it searches for the name.
            let header = header.canonicalize().unwrap_or(header);
            parsed.direct(&[b"#include \"", header.as_os_str().as_encoded_bytes(), b"\""]);
        }
        Ok(parsed)
    }

    fn add_for_one_pass(&mut self, pass: &str, option: &[u8]) {
        let empty = Self {
            has_host_code: self.has_host_code,
            ..Self::default()
        };
        // Options for a GPU's pass are often about the GPU, and mean nothing to the host's compiler.
        let known = Self::default().add(&[option]);
        let added = match pass {
            "host" => empty.add(&[option]).unwrap_or_default(),
            _ => known.unwrap_or_default(),
        };
        let condition = match pass {
            "host" => "#ifdef __AMDHIP_HOST_PASS".into(),
            "device" | "amdgcn" => "#ifndef __AMDHIP_HOST_PASS".into(),
            _ if Architecture::find(pass).is_some() => {
                format!("#ifdef __{}__", pass.split(':').next().unwrap_or_default())
            }
            _ => return,
        };
        self.direct(&[condition.as_bytes()]);
        self.directives.extend(added.directives);
        self.direct(&[b"#endif"]);
        for argument in added.arguments {
            self.arguments
                .extend([format!("{FOR_ONE_PASS}{pass}").into(), argument]);
        }
    }

    pub(crate) fn for_the_host(&self) -> Self {
        Self {
            is_host_pass: true,
            check: false,
            ..self.clone()
        }
    }

    /// The arguments without those that are for another pass.
    pub(crate) fn arguments_of_pass(&self) -> Vec<&OsString> {
        let (mut kept, mut rest) = (Vec::new(), self.arguments.iter());
        while let Some(argument) = rest.next() {
            let pass = argument
                .to_str()
                .and_then(|it| it.strip_prefix(FOR_ONE_PASS));
            let is_this_pass = |pass| match pass {
                "host" => self.is_host_pass,
                "device" | "amdgcn" => !self.is_host_pass,
                _ => !self.is_host_pass && self.architecture.runs(pass),
            };
            match pass {
                Some(pass) => kept.extend(rest.next().filter(|_| is_this_pass(pass))),
                None => kept.push(argument),
            }
        }
        kept
    }

    /// Whether the options ask for this architecture, or for none.
    pub fn asks_for(&self, architecture: &Architecture) -> bool {
        self.targets.is_empty() || self.targets.iter().any(|target| architecture.runs(target))
    }

    /// Hides the architecture's macros from the source. The family's macro, such as `__GFX9__`,
    /// stays, because sources choose their warp size by it.
    pub(crate) fn hide_architecture(&mut self, reason: String) {
        self.fallback_reason = Some(reason);
        let names = self.architecture.macros().into_iter().map(|(name, _)| name);
        let hidden = names.filter(|name| !name.starts_with("__GFX"));
        let lines: String = hidden.map(|name| format!("#undef {name}\n")).collect();
        self.directives.splice(..0, lines.bytes());
    }

    /// Like a compiler's command line, this drops what follows a line break.
    fn direct(&mut self, parts: &[&[u8]]) {
        let line = parts.concat().into_iter();
        self.directives
            .extend(line.take_while(|byte| !b"\r\n".contains(byte)));
        self.directives.extend(b"\n\n");
    }
}

/// Makes the paths in a C++ compiler's flags absolute, since the compiler runs in another folder. A
/// path that does not exist here stays, because the compiler may search for it.
pub fn with_absolute_paths<'a>(flags: impl Iterator<Item = &'a OsStr>) -> Vec<OsString> {
    let mut follows_flag = false;
    let resolve = |flag: &OsStr| {
        let bytes = flag.as_encoded_bytes();
        let own = WITH_PATH.iter().find(|it| bytes.starts_with(it.as_bytes()));
        let prefix = if follows_flag { Some(&"") } else { own };
        follows_flag = own.is_some_and(|own| flag == *own);
        let absolute = prefix.and_then(|prefix| {
            let path = path_of(&bytes[prefix.len()..]);
            let path = path::absolute(Some(&*path).filter(|it| Path::exists(it))?).ok()?;
            Some(OsString::from_iter([prefix.as_ref(), path.as_os_str()]))
        });
        absolute.unwrap_or_else(|| flag.into())
    };
    flags.map(resolve).collect()
}

fn is_among(patterns: &[&str], option: &str) -> bool {
    patterns
        .iter()
        .any(|pattern| match pattern.strip_suffix('*') {
            Some(prefix) => option.starts_with(prefix),
            None => option == *pattern,
        })
}
