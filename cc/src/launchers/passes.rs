//! Reads a source file as the host and as each kind of GPU sees it.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::clang::Libclang;
use super::item::{self, Item, Kind};
use super::kernel::{self, WRAP};
use crate::error::{Error, Result};
use crate::job::{Job, Product};
use crate::{cargo, gpu, record};

/// These replace HIP's headers, so that the launchers are the same with any ROCm and with none.
macro_rules! headers {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("include/", $name)))),+] };
}
const HEADERS: [(&str, &str); 8] = headers!(
    "prelude.h" "hip/hip_runtime.h" "hip/hip_vector_types.h" "hip/hip_complex.h"
    "hip/hip_fp16.h" "hip/hip_bf16.h" "hip/hip_bfloat16.h" "hip/hip_fp8.h"
);

/// Other names for `hip/hip_runtime.h`, as far as a kernel's parameters go.
const PARTS_OF_THE_RUNTIME: &str = "channel_descriptor device_functions driver_types hip_common \
    hip_cooperative_groups hip_ext hip_runtime_api math_functions surface_types texture_types";

/// The flags that can change a declaration, and that take a value in the same word or in the next.
const WITH_VALUE: &str = "-D -U -I -include -imacros -isystem -iquote -idirafter --define-macro \
    --undefine-macro --include --include-directory --sysroot --std";

/// The starts of the other flags that can. The rest may be unknown to an older libclang.
const WITHOUT_VALUE: &str = "-std= -stdlib= -Wp, --gcc- -fshort- -fno-short- -fpack-struct \
    -fsigned-char -funsigned-char -fno-signed-char -fno-unsigned-char -fms- -fchar8_t -ffast-math";

/// Each file is read for these two GPUs, whose warps differ in size.
const ALWAYS: [&str; 2] = ["__gfx942__", "__gfx1100__"];

/// The starts of macros that only some passes define. One that a file mentions gets a pass too.
const VARYING: [&str; 4] = ["__gfx", "__GFX", "__HIP_ARCH_", "__OPTIMIZE__"];

/// How often a file is parsed again to instantiate the templates that its pointers point to.
const MAX_INSTANTIATION_DEPTH: usize = 3;

pub struct Reader {
    libclang: Libclang,
    product: Product,
    flags: Vec<OsString>,
    headers: PathBuf,
}

#[derive(Default)]
pub struct Reading {
    pub items: Vec<Item>,
    pub inputs: BTreeSet<PathBuf>,
    pub lacks_header: bool,
    /// The inputs that are not system headers.
    own_files: BTreeSet<PathBuf>,
}

impl Reader {
    pub fn new(job: &Job, libclang: Libclang, is_for_gpus: bool) -> Result<Self> {
        let headers = job.folder.join("launchers");
        write_headers(&headers).map_err(Error::in_out_dir)?;
        let start = "-xhip -nogpuinc -nogpulib -std=gnu++17 -w -ferror-limit=0 -include";
        let mut flags: Vec<OsString> = start.split(' ').map(OsString::from).collect();
        flags.extend([headers.join("prelude.h").into(), "-I".into()]);
        flags.push(headers.clone().into());
        flags.push(format!("--target={}", cargo::target()).into());
        flags.extend(about_declarations(&flags_of(job, is_for_gpus)?)?);
        // ROCm has the headers of its libraries, such as hipRAND's.
        let rocm_headers = cargo::installed("INCLUDE").filter(|_| is_for_gpus);
        flags.extend(
            rocm_headers
                .into_iter()
                .flat_map(|it| ["-idirafter".into(), it.into()]),
        );
        Ok(Self {
            libclang,
            product: job.product,
            flags,
            headers,
        })
    }

    /// All that decides a reading, apart from the files. The build script holds this crate's code.
    pub fn settings(&self) -> impl Hash {
        let script = env::current_exe().ok().and_then(|it| record::stamp(&it));
        let libclang = record::stamp(self.libclang.path());
        (script, libclang, &self.flags, record::search_paths())
    }

    pub fn read(&self, file: &Path) -> Result<Reading> {
        let mut reading = Reading::default();
        let mut passes = vec![self.pass(file, None, &mut reading)?];
        let (mut waiting, mut done) = (ALWAYS.map(String::from).to_vec(), BTreeSet::new());
        while !waiting.is_empty() {
            for name in waiting {
                passes.push(self.pass(file, Some(&name), &mut reading)?);
                done.insert(name);
            }
            let mentioned = varying_macros(&reading.own_files);
            waiting = mentioned.difference(&done).cloned().collect();
        }
        // The first pass gives a kernel's symbol, which on Windows differs between host and device.
        match self.product {
            Product::Library => refuse_kernels_that_a_pass_lacks(&mut passes),
            Product::CodeObject => passes.rotate_left(1),
        }
        let conflict = "differs between the host and a GPU, or between two GPUs";
        reading.items = item::reconcile(passes.concat(), conflict);
        Ok(reading)
    }

    /// Reads `file` for the host, or for a GPU that defines `device_macro`.
    fn pass(
        &self,
        file: &Path,
        device_macro: Option<&str>,
        all: &mut Reading,
    ) -> Result<Vec<Item>> {
        let flags = [pass_flags(device_macro), self.flags.clone()].concat();
        let cannot = |reason: String| {
            let cause = format!("libclang cannot read {}: {reason}", file.display());
            Error::new(
                cause,
                "check the flags, or name a newer one in LIBCLANG_PATH",
            )
        };
        let mut text = fs::read(file).map_err(|error| cannot(error.to_string()))?;
        // With a folder in front, no name looks like a flag.
        let file = Path::new(".").join(file);
        for depth in 0.. {
            let unit = self.libclang.parse(&file, &text, &flags);
            let unit = unit.ok_or_else(|| cannot(format!("it refused {flags:?}")))?;
            let found = kernel::items(&unit, self.product);
            if found.uninstantiated.is_empty() || depth == MAX_INSTANTIATION_DEPTH {
                let files = unit.files().into_iter();
                for (input, is_system) in files.filter(|(it, _)| !it.starts_with(&self.headers)) {
                    all.own_files.extend((!is_system).then(|| input.clone()));
                    all.inputs.insert(input);
                }
                all.lacks_header |= found.lacks_header;
                let conflict = format!("is overloaded, or its Rust name is taken; {WRAP}");
                return Ok(item::reconcile(found.items, &conflict));
            }
            for name in found.uninstantiated {
                text.extend(format!("\n\nstatic_assert(sizeof({name}) + 1, \"\");").bytes());
            }
        }
        unreachable!("the last depth returns")
    }
}

fn write_headers(folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(folder.join("hip"))?;
    for (name, text) in HEADERS {
        fs::write(folder.join(name), text)?;
    }
    for name in PARTS_OF_THE_RUNTIME.split(' ') {
        let text = "#include <hip/hip_runtime.h>\n";
        fs::write(folder.join(format!("hip/{name}.h")), text)?;
    }
    Ok(())
}

/// The flags from `CXXFLAGS`, from the HIP compiler's own variables, and of the job.
fn flags_of(job: &Job, is_for_gpus: bool) -> Result<Vec<OsString>> {
    let mut build = cc::Build::new();
    let tool = build.cpp(true).cargo_warnings(false).try_get_compiler();
    let tool = tool.map_err(|error| Error::new(error, "call amdhip-cc from a build script"))?;
    let (before, after) = is_for_gpus
        .then(gpu::flags_from_variables)
        .unwrap_or_default();
    Ok([&before, tool.args(), &job.flags, &after].concat())
}

fn about_declarations(flags: &[OsString]) -> Result<Vec<OsString>> {
    let (mut kept, mut flags) = (Vec::new(), flags.iter());
    let mut side: Option<&str> = None;
    while let Some(flag) = flags.next() {
        let text = flag.to_string_lossy();
        if text.starts_with('@') {
            let cause = format!("launchers cannot follow the flags in {text}");
            return Err(Error::new(cause, "give them with `Build::flags`"));
        }
        let mut starts = WITH_VALUE.split(' ').chain(WITHOUT_VALUE.split(' '));
        if starts.any(|start| text.starts_with(start)) {
            kept.extend(side.map(OsString::from));
            kept.push(flag.clone());
            if WITH_VALUE.split(' ').any(|name| name == text) {
                kept.extend(flags.next().cloned());
            }
        }
        side = text.strip_prefix("-Xarch_").map(|side| match side {
            "host" => "-Xarch_host",
            _ => "-Xarch_device",
        });
    }
    Ok(kept)
}

/// Every libclang knows gfx900. Macros make it look like the GPU that is meant.
fn pass_flags(device_macro: Option<&str>) -> Vec<OsString> {
    let name = device_macro.unwrap_or_default();
    let mut families = ["10", "11", "12", "13"].into_iter();
    let family = families.find(|it| name.to_lowercase().starts_with(&format!("__gfx{it}")));
    let lanes = if family.is_some() { 32 } else { 64 };
    let mut flags = "--offload-arch=gfx900 -U__gfx900__ -U__GFX9__".to_owned();
    for name in ["__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"] {
        flags += &format!(" -U{name} -D{name}={lanes}");
    }
    flags += &match device_macro {
        None => " --cuda-host-only".to_owned(),
        Some(name) => format!(
            " --cuda-device-only -D{name} -D__GFX{}__",
            family.unwrap_or("9")
        ),
    };
    flags.split(' ').map(OsString::from).collect()
}

fn varying_macros(files: &BTreeSet<PathBuf>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for bytes in files.iter().filter_map(|file| fs::read(file).ok()) {
        let text = String::from_utf8_lossy(&bytes);
        let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        let varying = words.filter(|word| VARYING.iter().any(|start| word.starts_with(start)));
        names.extend(varying.map(String::from));
    }
    names
}

/// The host's pass makes the symbol that a launcher takes, and HIP aborts if a GPU lacks its code.
fn refuse_kernels_that_a_pass_lacks(passes: &mut [Vec<Item>]) {
    let paths = |items: &Vec<Item>| -> BTreeSet<String> {
        let kernels = items.iter().filter(|item| item.kind == Kind::Kernel);
        kernels.map(|kernel| kernel.path.clone()).collect()
    };
    let defined: Vec<_> = passes.iter().map(paths).collect();
    for item in passes.iter_mut().flatten() {
        if item.kind == Kind::Kernel && defined.iter().any(|paths| !paths.contains(&item.path)) {
            let problem =
                "it is not defined for the host and for every GPU; put the #if in its body";
            item.problem.get_or_insert_with(|| problem.into());
        }
    }
}
