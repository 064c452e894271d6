//! Assembly and builtins that the CPU lacks. They do no harm until a kernel reaches them.
//!
//! Each becomes a call of a function that nothing defines, which the call graph then finds.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use super::assembly::Assembly;
use super::attributes::Qualifier;
use super::outline::{Function, Kind, Outline, Side};
use super::tokens::{Edits, Origin, Tokens};

/// How the names of the GPU's builtins and of AMD's device libraries start.
const BUILTINS: [&str; 3] = ["__builtin_amdgcn_", "__ockl_", "__ocml_"];
const MARKER: &str = "__amdhip_unsupported_";

/// The failure of a source in which a kernel reaches something that the CPU lacks.
#[derive(Debug)]
pub struct Unsupported(pub String);

impl fmt::Display for Unsupported {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Unsupported {}

/// What each undefined function stands for, in words, by its symbol.
#[derive(Default)]
pub struct Markers(BTreeMap<String, String>);

impl Markers {
    /// In the host's pass, assembly outside device code is the host's own, and stays.
    pub fn place(tokens: &Tokens, outline: &Outline, pass: Side, edits: &mut Edits) -> Self {
        let (mut markers, mut uses) = (Self::default(), Vec::new());
        let mut is_in_body = vec![false; tokens.len()];
        let (mut seen_until, mut lowered_until) = (0, 0);
        for function in &outline.functions {
            let body = function.body.clone();
            if tokens.origin(body.end) == Origin::Builtin {
                continue;
            }
            if body.start >= seen_until {
                is_in_body[body.clone()].fill(true);
                seen_until = body.end;
            }
            let is_for_a_gpu = pass == Side::Device || is_device_code(outline, function);
            if is_for_a_gpu && body.start >= lowered_until {
                lowered_until = body.end;
                uses.extend(body.filter_map(|at| Assembly::at(tokens, at)));
            }
        }

        let builtins = Vec::from_iter((0..tokens.len()).filter(|&at| is_builtin(tokens.text(at))));
        let declarations = builtins.iter().filter(|&&at| !is_in_body[at]);
        let declared: HashSet<_> = declarations.map(|&at| tokens.text(at)).collect();
        for at in builtins {
            let name = tokens.text(at);
            let is_defined_here = tokens.is_word(at.wrapping_sub(1))
                && !["do", "else", "return"].contains(&tokens.previous(at));
            if !declared.contains(name) && tokens.text(at + 1) == "(" && !is_defined_here {
                let call = markers.add(tokens, at, name, edits);
                edits.replace(at, format!("({call}, ::__amdhip::Unknown())"));
            }
        }
        for assembly in uses {
            if let Err(mnemonic) = assembly.lower(tokens, edits) {
                let (keyword, what) =
                    (assembly.tokens.start, format!("the instruction {mnemonic}"));
                let call = markers.add(tokens, keyword, &what, edits);
                edits.remove(assembly.tokens.clone());
                edits.replace(keyword, call);
            }
        }
        markers
    }

    /// Returns the call. Its symbol says the same as the message, since in relocatable code it may
    /// be the linker that reports it.
    fn add(&mut self, tokens: &Tokens, at: usize, what: &str, edits: &mut Edits) -> String {
        let place = tokens.location(at);
        let words = format!("{what} at {}", place.rsplit('/').next().unwrap_or_default());
        let words = words.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        let symbol = format!("{MARKER}{words}");
        edits.before(0, format!("extern \"C\" void {symbol}();"));
        let message = format!("{place}: {what} is not supported on the CPU");
        self.0.insert(symbol.clone(), message);
        format!("::{symbol}()")
    }

    /// The failure for an undefined symbol that device code reaches, if a GPU would have it.
    pub fn failure(&self, symbol: &str) -> Option<Unsupported> {
        let is_declared_builtin = is_builtin(symbol) || symbol.starts_with("llvm.");
        let declared = is_declared_builtin.then(|| format!("{symbol} is not supported on the CPU"));
        self.0.get(symbol).cloned().or(declared).map(Unsupported)
    }
}

pub fn is_builtin(name: &str) -> bool {
    name.starts_with("__") && BUILTINS.iter().any(|prefix| name.starts_with(prefix))
}

fn is_device_code(outline: &Outline, function: &Function) -> bool {
    let has = |qualifier| outline.has(&function.head.tokens, qualifier);
    function.kind == Kind::Kernel || has(Qualifier::Device) && !has(Qualifier::Host)
}
