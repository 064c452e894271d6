//! Turns a kernel's symbol back into C++ that names it.

use cpp_demangle::DemangleOptions;
use object::{File, Object, ObjectSymbol, SymbolKind};

pub struct Speller {
    /// The qualified name of each function with C++ linkage.
    cpp_functions: Vec<String>,
    /// The qualified names that the compiler reported, of `extern "C"` functions too.
    reported: Vec<String>,
}

impl Speller {
    pub fn of(file: &File, reported: &[String]) -> Self {
        let functions = file
            .symbols()
            .filter(|symbol| symbol.kind() == SymbolKind::Text);
        let names = functions.filter_map(|symbol| Some(demangle(symbol.name().ok()?)?.0));
        Self {
            cpp_functions: names.collect(),
            reported: reported.iter().map(|name| nameable(name)).collect(),
        }
    }

    /// An expression for the address of the kernel that has this symbol.
    pub fn address(&self, symbol: &str) -> String {
        let Some((name, parameters)) = demangle(symbol) else {
            return format!("::__amdhip::kernel_among(::{})", self.qualify(symbol));
        };
        let namesakes = self.cpp_functions.iter().filter(|other| **other == name);
        if namesakes.count() > 1 {
            format!("static_cast<void (*){parameters}>(::{name})")
        } else {
            // The parameters are left out if possible, since not every type demangles into C++.
            format!("::__amdhip::kernel_among(::{name})")
        }
    }

    /// An `extern "C"` symbol does not tell its namespace.
    fn qualify<'a>(&'a self, symbol: &'a str) -> &'a str {
        let candidates =
            (self.reported.iter()).filter(|name| name.rsplit("::").next() == Some(symbol));
        let likeliest =
            candidates.min_by_key(|name| (self.cpp_functions.contains(name), name.len()));
        likeliest.map_or(symbol, String::as_str)
    }
}

/// A function's qualified name, and its parameter list.
fn demangle(symbol: &str) -> Option<(String, String)> {
    // The demangler would read a plain name such as `f` as a type.
    symbol.strip_prefix("_Z")?;
    let symbol = cpp_demangle::Symbol::new(symbol).ok()?;
    let options = DemangleOptions::new().no_return_type();
    let whole = symbol.demangle_with_options(&options).ok()?;
    let name = symbol.demangle_with_options(&options.no_params()).ok()?;
    Some((nameable(&name), nameable(whole.strip_prefix(&name)?)))
}

fn nameable(text: &str) -> String {
    text.replace("(anonymous namespace)::", "")
        .replace("{anonymous}::", "")
}
