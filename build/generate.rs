//! The bindgen configuration, shared by build.rs and `cargo refresh-bindings`.

use std::cell::RefCell;
use std::error::Error;
use std::path::Path;
use std::rc::Rc;
use std::{env, fs};

use bindgen::callbacks::{IntKind, ParseCallbacks, Token};
use bindgen::{EnumVariation, Formatter, RustTarget};

use crate::apis::Api;

mod rewrite;

/// The standard headers that `libc.h` stands in for.
const LIBC_HEADERS: [&str; 9] = [
    "assert.h",
    "limits.h",
    "stdbool.h",
    "stddef.h",
    "stdint.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
    "time.h",
];

const HIP_TYPES: &str = include_str!("../wrappers/hip-types.h");

/// Headers that are left empty for the libraries on top of HIP, since `HIP_TYPES` is all they need.
const SKIPPED_BY_LIBRARIES: [&str; 16] = [
    "cmath",
    "cstddef",
    "cstdint",
    "float.h",
    "math.h",
    "memory",
    "regex",
    "vector",
    "hip/hip_bf16.h",
    "hip/hip_bfloat16.h",
    "hip/hip_complex.h",
    "hip/hip_fp16.h",
    "hip/hip_runtime.h",
    "hip/hip_runtime_api.h",
    "hip/hip_version.h",
    "rocrand/rocrand.h",
];

/// Generates the bindings for `target` from the headers under `include`, and from no others.
///
/// Changes the environment, so the program must have a single thread.
pub fn bindings(
    api: &Api,
    include: &Path,
    target: &str,
    scratch: &Path,
) -> Result<String, Box<dyn Error>> {
    // bindgen would load it too, but panics when there is none.
    clang_sys::load().map_err(|error| format!("libclang is not usable: {error}"))?;
    for variable in ["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"] {
        // SAFETY: the build script and the refresh command start no threads.
        unsafe { env::remove_var(variable) };
    }
    let (file, text) = api.wrapper;
    // Each wrapper has its own folder, since HIP needs the headers that are empty for a library.
    let scratch = &scratch.join(file).with_extension("include");
    let skipped = SKIPPED_BY_LIBRARIES.iter().filter(|_| api.is_on_top_of_hip);
    for name in LIBC_HEADERS.iter().chain(skipped) {
        let empty = scratch.join(name);
        fs::create_dir_all(empty.parent().unwrap_or(scratch))?;
        fs::write(empty, "")?;
    }
    let (libc, wrapper) = (scratch.join("libc.h"), scratch.join(file));
    fs::write(&libc, include_str!("libc.h"))?;
    let hip_types = if api.is_on_top_of_hip { HIP_TYPES } else { "" };
    fs::write(&wrapper, [hip_types, text].concat())?;

    let macros = MacroRecorder::default();
    let mut builder = bindgen::builder();
    if let Some(folder) = api.reexported_folder {
        builder = builder.blocklist_file(format!(r".*[/\\]{folder}[/\\](internal[/\\])?[^/\\]*"));
    }
    let bindings = builder
        .headers([utf8(&libc)?, utf8(&wrapper)?])
        .detect_include_paths(false)
        .clang_args(["-nostdinc", "-w"])
        .clang_args(["-I", utf8(scratch)?, "-I", utf8(include)?])
        .clang_arg(format!("--target={target}"))
        .allowlist_item(api.allowlist)
        .blocklist_var("HIP_(FORCE|TARGET)_API_VERSION|.*DEPRECATED_MSG|ROCTX_H_")
        .default_enum_style(EnumVariation::NewType {
            is_bitfield: false,
            is_global: false,
        })
        .derive_default(true)
        .use_core()
        .rust_target(RustTarget::stable(88, 0).map_err(|error| error.to_string())?)
        .generate_comments(false)
        .formatter(Formatter::None)
        .parse_callbacks(Box::new(macros.clone()))
        .generate()?;
    rewrite::declarations(&bindings.to_string(), &macros.0.borrow(), api)
}

fn utf8(path: &Path) -> Result<&str, String> {
    path.to_str()
        .ok_or_else(|| format!("bindgen cannot read {path:?}, which is not UTF-8"))
}

/// Keeps every macro's tokens, because bindgen drops those that are not plain numbers or strings.
#[derive(Clone, Debug, Default)]
struct MacroRecorder(Rc<RefCell<Vec<rewrite::Macro>>>);

impl ParseCallbacks for MacroRecorder {
    /// `HIPFFT_FORWARD` is negative, and both directions are passed as an `int`.
    fn int_macro(&self, name: &str, _: i64) -> Option<IntKind> {
        (name == "HIPFFT_BACKWARD").then_some(IntKind::I32)
    }

    fn modify_macro(&self, name: &str, tokens: &mut Vec<Token>) {
        let body = tokens
            .iter()
            .skip(1)
            .map(|token| String::from_utf8_lossy(&token.raw));
        self.0.borrow_mut().push(rewrite::Macro {
            name: name.to_owned(),
            // A token at the start of a continued line holds the line break too.
            body: body.collect::<String>().replace(['\\', '\r', '\n'], ""),
        });
    }
}
