//! The bindgen configuration, shared by build.rs and `cargo refresh-bindings`.

use std::cell::RefCell;
use std::error::Error;
use std::path::Path;
use std::rc::Rc;
use std::{env, fs};

use bindgen::callbacks::{ParseCallbacks, Token};
use bindgen::{EnumVariation, Formatter, RustTarget};

mod rewrite;

/// One set of headers, and which of their declarations to bind.
pub struct Headers {
    /// The wrapper's file name, whose extension tells clang the language.
    pub wrapper_name: &'static str,
    pub wrapper: &'static str,
    /// A pattern for the names of the API's own items.
    pub names: &'static str,
}

pub const HIP: Headers = Headers {
    wrapper_name: "wrapper.h",
    wrapper: include_str!("../wrapper.h"),
    names: "(hip|HIP|__hip[A-Z]).*|dim3|(surface|texture)Reference",
};

#[cfg(feature = "hsa")]
pub const HSA: Headers = Headers {
    wrapper_name: "wrapper-hsa.hpp",
    wrapper: include_str!("../wrapper-hsa.hpp"),
    names: "(hsa|HSA|amd|AMD|perf_sample)_.*|.*(Api|Ext)Table",
};

/// The standard headers that `libc.h` stands in for.
const LIBC_HEADERS: [&str; 8] = [
    "assert.h",
    "limits.h",
    "stdbool.h",
    "stddef.h",
    "stdint.h",
    "stdio.h",
    "stdlib.h",
    "string.h",
];

/// Generates the bindings for `target` from the headers under `include`, and from no others.
///
/// Changes the environment, so the program must have a single thread.
pub fn bindings(
    headers: &Headers,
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
    for name in LIBC_HEADERS {
        fs::write(scratch.join(name), "")?;
    }
    let (libc, wrapper) = (scratch.join("libc.h"), scratch.join(headers.wrapper_name));
    fs::write(&libc, include_str!("libc.h"))?;
    fs::write(&wrapper, headers.wrapper)?;

    let macros = MacroRecorder::default();
    let bindings = bindgen::builder()
        .headers([utf8(&libc)?, utf8(&wrapper)?])
        .detect_include_paths(false)
        .clang_args([
            "-nostdinc",
            "-w",
            "-I",
            utf8(scratch)?,
            "-I",
            utf8(include)?,
        ])
        .clang_arg(format!("--target={target}"))
        .allowlist_item(headers.names)
        .blocklist_item("HIP_(FORCE|TARGET)_API_VERSION|.*DEPRECATED_MSG")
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
    rewrite::declarations(&bindings.to_string(), &macros.0.borrow())
}

fn utf8(path: &Path) -> Result<&str, String> {
    path.to_str()
        .ok_or_else(|| format!("bindgen cannot read {path:?}, which is not UTF-8"))
}

/// Keeps every macro's tokens, because bindgen drops those that are not plain numbers or strings.
#[derive(Clone, Debug, Default)]
struct MacroRecorder(Rc<RefCell<Vec<rewrite::Macro>>>);

impl ParseCallbacks for MacroRecorder {
    fn modify_macro(&self, name: &str, tokens: &mut Vec<Token>) {
        let body = tokens
            .iter()
            .skip(1)
            .map(|token| String::from_utf8_lossy(&token.raw));
        self.0.borrow_mut().push(rewrite::Macro {
            name: name.to_owned(),
            body: body.collect(),
        });
    }
}
