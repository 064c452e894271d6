//! Turns the options of AMD's compiler into those of the host's.
//!
//! Only listed options get through, so none can make the compiler write a file or load a plugin.

use std::ffi::OsString;
use std::path;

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
    "-Xarch_*",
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

/// The prelude needs C++17, so these standards are raised to it.
const OLD_STANDARDS: &[&str] = &["98", "03", "0x", "11", "1y", "14"];

#[derive(Clone)]
pub struct Options {
    pub arguments: Vec<OsString>,
    /// `-D`, `-U` and `-include` as directives. They follow the prelude, so that a user's macro
    /// named `T` or `width` cannot break it.
    pub directives: Vec<u8>,
    pub is_relocatable: bool,
    /// Whether the source is a whole file, whose host code the code object leaves out.
    pub has_host_code: bool,
    /// Whether every access is reported to amdhip-cpu's checking.
    pub check: bool,
    /// Whether the source may define names that the built-in headers have too.
    pub has_own_types: bool,
    /// `-mwavefrontsize64`
    pub needs_64_lanes: bool,
    /// What the code is compiled as.
    pub architecture: &'static Architecture,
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
            architecture: Architecture::DEFAULT,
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
        // The code runs on whichever architecture a test chooses.
        Ok(Self {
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

    /// Whether the options ask for this architecture, or for none.
    pub fn asks_for(&self, architecture: &Architecture) -> bool {
        self.targets.is_empty() || self.targets.iter().any(|target| architecture.runs(target))
    }

    /// Hides the architecture's macros from the source. The family's macro, such as `__GFX9__`,
    /// stays, because sources choose their warp size by it.
    pub fn hide_architecture(&mut self) {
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

fn is_among(patterns: &[&str], option: &str) -> bool {
    patterns
        .iter()
        .any(|pattern| match pattern.strip_suffix('*') {
            Some(prefix) => option.starts_with(prefix),
            None => option == *pattern,
        })
}
