//! The steps from a program's source to its code object.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::compiler::{Compiler, Purpose};
use super::files::{constructors, lambdas};
use super::options::Options;
use super::outline::Outline;
use super::plan::Plan;
use super::tokens::Tokens;
use super::translate::Translator;
use super::{
    Architecture, Failure, Platform, fallback, headers, image, instrument, listing, portability,
    qualifiers,
};

#[derive(Default)]
pub struct Source {
    pub name: PathBuf,
    pub text: Vec<u8>,
    pub headers: Vec<(PathBuf, Vec<u8>)>,
    pub name_expressions: Vec<String>,
}

pub struct Built {
    pub image: Vec<u8>,
    /// The lowered name of each name expression.
    pub lowered: Vec<String>,
    /// The symbol of each kernel.
    pub kernels: Vec<String>,
    /// The symbol and size of each variable that the host can look up.
    pub variables: Vec<(String, usize)>,
    /// In relocatable code, something unsupported that a kernel of another unit could reach.
    pub(crate) exported_gap: Option<String>,
}

type Preprocess<'a> = &'a dyn Fn(&mut Compiler) -> Result<Vec<u8>, Failure>;

/// Compiles a hipRTC program.
pub fn compile(
    platform: Platform,
    source: &Source,
    options: &Options,
    log: &mut String,
) -> Result<Built, Failure> {
    let mut compiler = Compiler::new(platform, log)?;
    let arguments = [compiler.add_headers(&source.headers)?];
    let names = listing::name_expressions(&source.name_expressions);
    let file = compiler.add_source(&source.name, &[&source.text, names.as_bytes()].concat())?;
    let name = source.name.to_string_lossy();
    fallback::compile(&mut compiler, options, |compiler, options| {
        let text = preprocess(compiler, &file, &name, options, &arguments)?;
        build(compiler, &text, None, options)
    })
}

/// Preprocesses a hipRTC program with the headers that it turns out to need, and logs its warnings.
fn preprocess(
    compiler: &mut Compiler,
    file: &Path,
    name: &str,
    options: &Options,
    arguments: &[OsString],
) -> Result<Vec<u8>, Failure> {
    let mut text = compiler.preprocess(file, options, arguments)?;
    let tokens = Tokens::new(&text)?;
    let mut warnings = portability::warnings(name, &text, &tokens, options)?;
    let mut missing = Vec::new();
    if qualifiers::misses_sized_integers(&tokens) {
        let what = "uint64_t and its like with no declaration, from HIP 7 on";
        warnings += &portability::warning(name, what);
        missing.push("-includestdint.h".into());
    }
    if headers::uses_builtins(&tokens) {
        missing.push("-D__AMDHIP_BUILTINS".into());
    }
    if !missing.is_empty() {
        compiler.log.clear();
        text = compiler.preprocess(file, options, &[arguments, &missing[..]].concat())?;
    }
    if !options.arguments.iter().any(|argument| argument == "-w") {
        compiler.log.push_str(&warnings);
    }
    Ok(text)
}

/// Compiles what [`Compiler::preprocess`] gave. For a whole file, `for_the_host` preprocesses it as
/// the host's pass does.
pub fn build(
    compiler: &mut Compiler,
    text: &[u8],
    for_the_host: Option<Preprocess>,
    options: &Options,
) -> Result<Built, Failure> {
    if options.needs_64_lanes && options.architecture.warp_size != 64 {
        let name = options.architecture.name;
        return Err(format!("-mwavefrontsize64 is not supported for {name}").into());
    }
    let tokens = Tokens::new(text)?;
    let outline = Outline::of(&tokens)?;
    let mut translator = Translator::new(&tokens, &outline, options, compiler.is_clang())?;
    let mut plan = make_plan(compiler, &mut translator, options)?;
    if let Some(for_the_host) = for_the_host {
        let symbols = Vec::from_iter(plan.kernels.iter().map(|it| &*it.symbol));
        symbols
            .iter()
            .try_for_each(|it| lambdas::check_kernel(it))?;
        if !compiler.is_clang() && symbols.iter().any(|it| lambdas::is_in(it)) {
            let (host, edits) = (for_the_host(compiler)?, &mut translator.lowering.edits);
            if lambdas::number_as_the_host(&tokens, &outline, &host, &symbols, edits)? {
                plan = make_plan(compiler, &mut translator, options)?;
            }
        }
    }
    let unsupported = &translator.lowering.unsupported;
    let first_gap = |symbols: &[String]| symbols.iter().find_map(|it| unsupported.failure(it));
    if let Some(gap) = first_gap(&plan.needed) {
        return Err(gap.into());
    }
    let exported_gap = first_gap(&plan.needed_by_exports).map(|gap| gap.0);
    let limit = options.architecture.shared_bytes;
    if let Some(kernel) = (plan.kernels.iter()).find(|it| it.shared_bytes > limit) {
        let (name, bytes) = (&kernel.symbol, kernel.shared_bytes);
        return Err(format!("{name} has {bytes} bytes of shared memory, over {limit}").into());
    }

    let mut text = translator.for_running(&plan)?;
    text.extend(listing::contents(&plan, options).bytes());
    let syncs_at_volatile = !plan.syncing_at_volatile.is_empty();
    let mut object = compiler.compile(&text, options, Purpose::Running { syncs_at_volatile })?;
    if options.has_host_code {
        constructors::exclude_the_hosts(&mut object)?;
    }
    let image = if options.is_relocatable {
        image::BITCODE.wrap(&object)
    } else {
        let volatile = syncs_at_volatile.then_some("volatile.h");
        let hooks = options.check.then_some("check.h").or(volatile);
        image::CODE.wrap(&compiler.link(&[&object], hooks.as_slice(), options)?)
    };
    let variables = plan.variables.into_iter();
    Ok(Built {
        image,
        lowered: plan.lowered,
        kernels: plan.kernels.into_iter().map(|it| it.symbol).collect(),
        variables: variables.map(|it| (it.symbol, it.size)).collect(),
        exported_gap,
    })
}

/// Compiles for the call graph, until no kernel calls a host function in place of the device's.
fn make_plan(
    compiler: &mut Compiler,
    translator: &mut Translator,
    options: &Options,
) -> Result<Plan, Failure> {
    let (log_length, mut hidden) = (compiler.log.len(), None::<String>);
    loop {
        let object = compiler.compile(&translator.for_call_graph(), options, Purpose::CallGraph);
        let object = object.map_err(|failure| hidden.map_or(failure, Failure::from))?;
        let plan = Plan::of(&object, options, translator)?;
        hidden = translator.hide_host_overloads(&plan);
        if hidden.is_none() {
            return Ok(plan);
        }
        compiler.log.truncate(log_length);
    }
}

/// Links the bitcode of programs compiled with `-fgpu-rdc` into a code object.
pub fn link(
    platform: Platform,
    architecture: &'static Architecture,
    debug: bool,
    bitcode: &[Vec<u8>],
    log: &mut String,
) -> Result<Vec<u8>, Failure> {
    let objects = bitcode.iter().map(|unit| image::BITCODE.open(unit));
    let objects = objects.collect::<Option<Vec<_>>>();
    let objects = objects.filter(|objects| !objects.is_empty());
    let objects = objects.ok_or("a link needs bitcode from amdhip-cpu's own hipRTC")?;
    let has_unit1 = bitcode
        .iter()
        .any(|unit| image::BITCODE.version(unit) == Some(b'1'));
    let support = if has_unit1 { "unit1.h" } else { "support.h" };
    let check = objects.iter().any(|object| instrument::is_checked(object));
    if check && !objects.iter().all(|object| instrument::is_checked(object)) {
        return Err(
            "some of this bitcode was compiled with checking on, and some with it off".into(),
        );
    }
    let headers: &[&str] = if check {
        &["check.h"]
    } else {
        &[support, "volatile.h"]
    };
    let options = Options {
        check,
        debug,
        architecture,
        is_relocatable: true,
        ..Options::default()
    };
    let library = Compiler::new(platform, log)?.link(&objects, headers, &options)?;
    Ok(image::CODE.wrap(&library))
}
