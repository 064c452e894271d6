//! What a compiler sees in AMD's headers: clang lists the declarations and the macros.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use support::bindings::Api;
use support::native::Native;
use support::process::{Run, command};
use support::{checkout, fetched, temp_dir, write};

/// The headers that the crate must bind are listed again here, in case a wrapper leaves one out.
const HIP: &str = r#"
#include "tools/refresh/supplement.h"
#include "wrapper.h"
#include <hip/hip_runtime_api.h>
#include <hip/hip_gl_interop.h>
#include <hip/hiprtc.h>
#include <hip/library_types.h>
"#;

const HSA: &str = r#"
#include "wrappers/hsa.hpp"
#include <hsa/hsa.h>
#include <hsa/hsa_amd_tool.h>
#include <hsa/hsa_api_trace.h>
#include <hsa/hsa_ext_amd.h>
#include <hsa/hsa_ext_finalize.h>
#include <hsa/hsa_ext_image.h>
#include <hsa/hsa_ven_amd_pc_sampling.h>
"#;

/// Unlike the generator, this reads them with HIP's own C++ types and the real standard library.
const LIBRARIES: &str = r#"
#include "wrappers/rocblas.h"
#include "wrappers/hipblas.h"
#include "wrappers/hipblaslt.hpp"
#include "wrappers/hipfft.h"
#include "wrappers/hiprand.h"
#include "wrappers/rccl.h"
#include "wrappers/roctx.h"
#include "wrappers/rocsolver.h"
#include "wrappers/rocsparse.hpp"
#include "wrappers/miopen.hpp"
#include "wrappers/amdsmi.h"
#include <hipblaslt/hipblaslt-ext-op.h>
#include <hipfft/hipfftMp.h>
#include <hipfft/hipfftXt.h>
#include <rocblas/internal/rocblas-beta.h>
"#;

/// What the libraries' headers include. clang's listing leaves out what it has precompiled.
const UNDER_LIBRARIES: &str = r#"
#include <hip/hip_runtime.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>
#include <math.h>
#include <regex>
#include <rocrand/rocrand.h>
"#;

/// These let the fake `rocblas_abort` return.
const LIBRARY_FLAGS: [&str; 2] = ["-D__HIP_PLATFORM_AMD__", "-D__noreturn__="];

#[derive(Clone)]
pub struct Headers {
    pub api: Api,
    /// The install that the shipped bindings come from.
    pub root: PathBuf,
    pub functions: BTreeMap<String, Prototype>,
    /// How C spells each type, by the name that Rust has for it.
    pub types: BTreeMap<String, String>,
    /// The members of each struct and union that is defined.
    pub records: BTreeMap<String, Vec<Member>>,
    /// Enumerators and `const` variables.
    pub constants: BTreeSet<String>,
    /// The body of each macro without parameters, unless it is empty.
    pub macros: BTreeMap<String, String>,
}

#[derive(Clone)]
pub struct Prototype {
    pub header: PathBuf,
    pub is_inline: bool,
    pub is_variadic: bool,
    pub output: String,
    /// Each one's name and type.
    pub parameters: Vec<(String, String)>,
}

#[derive(Clone)]
pub struct Member {
    /// Empty for an anonymous struct or union.
    pub name: String,
    /// The members of its type, if that has no name.
    pub members: Vec<Member>,
}

impl Headers {
    pub fn read(api: Api) -> Self {
        let mut headers = Self {
            api,
            root: match api {
                Api::Libraries => fetched::fetch("library-headers-7.2"),
                _ => fetched::headers("7.2"),
            },
            functions: BTreeMap::new(),
            types: BTreeMap::new(),
            records: BTreeMap::new(),
            constants: BTreeSet::new(),
            macros: BTreeMap::new(),
        };
        let folder = temp_dir();
        let precompiled = folder.path().join("under.pch");
        let precompiled = precompiled.to_str().unwrap();
        let mut listing = vec!["-fsyntax-only", "-Xclang", "-ast-dump=json"];
        if api == Api::Libraries {
            let mut clang = headers.clang_on("under.hpp", UNDER_LIBRARIES, folder.path());
            clang.args(["-o", precompiled]).succeeds();
            listing.extend(["-include-pch", precompiled]);
        }
        let tree = headers.clang(&listing);
        let tree = serde_json::from_str(&tree).unwrap();
        headers.add_declarations(&tree, &mut PathBuf::new());
        if api == Api::Libraries {
            headers.add_timespec();
        }
        headers.add_macros(&headers.clang(&["-E", "-dD"]));
        headers
    }

    /// `code` after the headers: as C for HIP, and as C++ for the rest, which need it.
    pub fn native(&self, code: &str) -> Native {
        let native = match self.api {
            Api::Hip => Native::c(&format!("{HIP}{code}")),
            Api::Hsa => Native::cpp(&format!("{HSA}{code}")),
            Api::Libraries => {
                let native = Native::cpp(&format!("{LIBRARIES}{code}"));
                LIBRARY_FLAGS.iter().fold(native, Native::arg)
            }
        };
        let native = native.include(self.root.join("include"));
        native.include(checkout()).arg("-w")
    }

    fn clang(&self, arguments: &[&str]) -> String {
        let (name, text) = match self.api {
            Api::Hip => ("headers.c", HIP),
            Api::Hsa => ("headers.cpp", HSA),
            Api::Libraries => ("headers.cpp", LIBRARIES),
        };
        let folder = temp_dir();
        let mut clang = self.clang_on(name, text, folder.path());
        clang.args(arguments).succeeds().stdout
    }

    fn clang_on(&self, name: &str, text: &str, folder: &Path) -> Command {
        let source = folder.join(name);
        write(&source, text);
        let mut clang = command("clang");
        clang.arg("-I").arg(self.root.join("include"));
        clang.arg("-I").arg(checkout()).arg(source);
        if self.api == Api::Libraries {
            clang.args(LIBRARY_FLAGS);
        }
        clang
    }

    /// The folder under `include` that a header is in, or nothing for one from elsewhere.
    pub fn folder_of<'a>(&self, header: &'a Path) -> &'a str {
        let below = header.strip_prefix(self.root.join("include")).ok();
        let folder = below.and_then(|below| below.iter().next()?.to_str());
        folder.unwrap_or_default()
    }

    fn is_bound(&self, file: &Path) -> bool {
        if self.api == Api::Libraries {
            let is_a_librarys = !["", "hip", "rocrand"].contains(&self.folder_of(file));
            // That one holds the settings of MIOpen's own build.
            return is_a_librarys && !file.ends_with("miopen/config.h")
                || file.starts_with(checkout().join("wrappers"));
        }
        file.starts_with(&self.root) || file.starts_with(checkout())
    }

    fn add_declarations(&mut self, parent: &Value, file: &mut PathBuf) {
        let mut unnamed = None;
        for node in children(parent) {
            follow_file(&node["loc"], file);
            let header = file.clone();
            follow_file(&node["range"], file);
            if node["kind"] == "LinkageSpecDecl" {
                self.add_declarations(node, file);
                continue;
            }
            follow_file(&node["inner"], file);
            if self.is_bound(&header) && node["isImplicit"] != true {
                self.add_declaration(node, header, unnamed.take());
                unnamed = (is_record(node) && name(node).is_empty()).then_some(node);
            }
        }
    }

    /// `unnamed` is the record without a tag that comes just before, to which a typedef gives a name.
    fn add_declaration(&mut self, node: &Value, header: PathBuf, unnamed: Option<&Value>) {
        let name = name(node);
        match text(&node["kind"]) {
            "FunctionDecl" => {
                let prototype = prototype(node, header);
                self.functions.entry(name).or_insert(prototype);
            }
            "TypedefDecl" => {
                if let Some(record) = unnamed {
                    self.add_members(&name, record);
                }
                self.types.insert(name.clone(), name);
            }
            "VarDecl" => {
                self.constants.insert(name);
            }
            _ => self.add_tagged(node, ""),
        }
    }

    /// Adds an enum, struct or union, which may be declared inside the record `scope`.
    fn add_tagged(&mut self, node: &Value, scope: &str) {
        let keyword = match node["tagUsed"].as_str() {
            Some(keyword) => keyword,
            None if node["kind"] == "EnumDecl" => "enum",
            None => return,
        };
        let enumerators = children(node).filter(|child| child["kind"] == "EnumConstantDecl");
        self.constants.extend(enumerators.map(name));
        let tag = name(node);
        if tag.is_empty() || node["isImplicit"] == true {
            return;
        }
        // bindgen names a nested type after its parent in both languages; only C++ scopes it.
        let (name, spelling) = match (scope, self.api) {
            ("", _) => (tag.clone(), tag),
            (_, Api::Hip) => (format!("{scope}_{tag}"), tag),
            _ => (format!("{scope}_{tag}"), format!("{scope}::{tag}")),
        };
        if node["completeDefinition"] == true {
            self.add_members(&name, node);
        }
        let spelling = format!("{keyword} {spelling}");
        self.types.entry(name).or_insert(spelling);
    }

    fn add_members(&mut self, name: &str, record: &Value) {
        self.records.insert(name.to_owned(), members(record));
        for child in children(record) {
            self.add_tagged(child, name);
        }
    }

    /// AMD SMI holds this struct of the C library by value, so its bindings define it.
    fn add_timespec(&mut self) {
        let member = |name: &str| Member {
            name: name.to_owned(),
            members: Vec::new(),
        };
        let members = vec![member("tv_sec"), member("tv_nsec")];
        self.records.insert("timespec".into(), members);
        (self.types).insert("timespec".into(), "struct timespec".into());
    }

    fn add_macros(&mut self, preprocessed: &str) {
        let mut is_bound = false;
        for line in preprocessed.lines() {
            if let Some(file) = line.strip_prefix("# ").and_then(|it| it.split('"').nth(1)) {
                is_bound = self.is_bound(Path::new(file));
            } else if let Some(name) = line.strip_prefix("#undef ") {
                self.macros.remove(name.trim());
            } else if let Some(definition) = line.strip_prefix("#define ")
                && let Some((name, body)) = definition.trim().split_once(' ')
                && is_bound
                && !name.contains('(')
            {
                self.macros.insert(name.to_owned(), body.to_owned());
            }
        }
    }
}

fn prototype(function: &Value, header: PathBuf) -> Prototype {
    let mut unnamed = (1..).map(|number| format!("arg{number}"));
    let parameters = children(function).filter(|child| child["kind"] == "ParmVarDecl");
    let parameters = parameters.map(|parameter| {
        let name = parameter["name"].as_str().map(String::from);
        let name = name.or_else(|| unnamed.next()).unwrap();
        (name, c_type(parameter).to_owned())
    });
    Prototype {
        header,
        is_inline: function["inline"] == true,
        is_variadic: function["variadic"] == true,
        output: c_type(function).split('(').next().unwrap().to_owned(),
        parameters: parameters.collect(),
    }
}

fn members(record: &Value) -> Vec<Member> {
    let (mut found, mut unnamed) = (Vec::new(), Vec::new());
    for child in children(record) {
        if is_record(child) && name(child).is_empty() {
            unnamed = members(child);
        } else if child["kind"] == "FieldDecl" {
            let is_unnamed = ["(unnamed ", "(anonymous "].map(|it| c_type(child).contains(it));
            let members = is_unnamed.contains(&true).then(|| unnamed.clone());
            found.push(Member {
                name: name(child),
                members: members.unwrap_or_default(),
            });
        }
    }
    found
}

/// clang names a location's file only when it differs from that of the last one it printed.
fn follow_file(value: &Value, file: &mut PathBuf) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| follow_file(item, file)),
        Value::Object(fields) => {
            if let Some(name) = fields.get("file") {
                *file = text(name).into();
            }
            let in_printed_order = [
                "loc",
                "range",
                "begin",
                "end",
                "spellingLoc",
                "expansionLoc",
                "inner",
            ];
            for part in in_printed_order.iter().filter_map(|key| fields.get(*key)) {
                follow_file(part, file);
            }
        }
        _ => {}
    }
}

fn is_record(node: &Value) -> bool {
    node["tagUsed"].is_string()
}

fn children(node: &Value) -> impl Iterator<Item = &Value> {
    node["inner"].as_array().into_iter().flatten()
}

fn name(node: &Value) -> String {
    text(&node["name"]).to_owned()
}

fn c_type(node: &Value) -> &str {
    text(&node["type"]["qualType"])
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
