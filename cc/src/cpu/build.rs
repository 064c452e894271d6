//! The steps from a program's source to its code object.

use std::path::{Path, PathBuf};

use super::compiler::{Compiler, Purpose};
use super::options::Options;
use super::survey::Survey;
use super::{Failure, MAX_SHARED_BYTES, Platform, Schedule, image, listing, rename};

#[derive(Default)]
pub struct Source {
    pub name: PathBuf,
    pub text: Vec<u8>,
    pub headers: Vec<(PathBuf, Vec<u8>)>,
    pub name_expressions: Vec<String>,
}

pub struct Built {
    pub image: Vec<u8>,
    /// A name for each name expression.
    pub lowered: Vec<String>,
}

struct Build<'a> {
    compiler: Compiler<'a>,
    source: &'a Source,
}

pub fn compile(
    platform: Platform,
    source: &Source,
    options: &Options,
    log: &mut String,
) -> Result<Built, Failure> {
    let mut compiler = Compiler::new(platform, log)?;
    compiler.add_headers(&source.headers)?;
    let assert = b"#include <amdhip/assert.h>\n".as_slice();
    compiler.write("options.h", &[&options.directives, assert].concat())?;
    compiler.arguments.push("-include../options.h".into());
    compiler.arguments.extend_from_slice(&options.arguments);
    if options.is_relocatable {
        compiler.arguments.push("-D__AMDHIP_RELOCATABLE".into());
    }

    let mut build = Build { compiler, source };
    let survey = build.survey(options.is_relocatable)?;
    build.compiler.meets_at_volatile = survey.needs_volatile_meetings;
    let image = if options.is_relocatable {
        image::BITCODE.wrap(&build.whole_traced(&survey)?)
    } else {
        image::CODE.wrap(&build.library(&survey)?)
    };
    let lowered = survey.lowered;
    Ok(Built { image, lowered })
}

/// Links the bitcode of programs compiled with `-fgpu-rdc` into a code object.
pub fn link(platform: Platform, bitcode: &[Vec<u8>], log: &mut String) -> Result<Vec<u8>, Failure> {
    let objects = bitcode.iter().map(|unit| image::BITCODE.open(unit));
    let objects = objects.collect::<Option<Vec<_>>>();
    let objects = objects.filter(|objects| !objects.is_empty());
    let objects = objects.ok_or("a link needs bitcode from amdhip-cpu's own hipRTC")?;
    let mut compiler = Compiler::new(platform, log)?;
    compiler.meets_at_volatile = true;
    let library = link_with_support(&mut compiler, &objects)?;
    Ok(image::CODE.wrap(&library))
}

fn link_with_support(compiler: &mut Compiler, objects: &[&[u8]]) -> Result<Vec<u8>, Failure> {
    let support = compiler.compile(Path::new("support"), b"", Purpose::Speed)?;
    compiler.link(&[&[&*support], objects].concat(), false)
}

impl Build<'_> {
    fn survey(&mut self, is_relocatable: bool) -> Result<Survey, Failure> {
        let mut object = self.object("", Purpose::Survey);
        // HIP 6 declares uint64_t and its like. HIP 7 does not, so its sources may declare them
        // differently from <stdint.h>, which therefore comes in only when it is missed.
        let integer_types = ["int8_t", "int16_t", "int32_t", "int64_t", "intptr_t"];
        let is_missed = |name| self.compiler.log.contains(name);
        if object.is_err() && integer_types.into_iter().any(is_missed) {
            self.compiler.log.clear();
            self.compiler.arguments.insert(0, "-includestdint.h".into());
            object = self.object("", Purpose::Survey);
        }
        let functions = self.compiler.surveyed_functions();
        let survey = Survey::of(
            &object?,
            &functions,
            self.source.name_expressions.len(),
            is_relocatable,
        )?;
        for kernel in &survey.kernels {
            let (name, bytes) = (&kernel.symbol, kernel.shared_bytes);
            if bytes > MAX_SHARED_BYTES {
                let limit = MAX_SHARED_BYTES;
                return Err(
                    format!("{name} has {bytes} bytes of shared memory, over {limit}").into(),
                );
            }
        }
        Ok(survey)
    }

    /// Only kernels with warp operations run traced code. Where a source has others too, it is
    /// compiled both ways, and the two objects share their variables but not their functions.
    fn library(&mut self, survey: &Survey) -> Result<Vec<u8>, Failure> {
        let (traced, fast): (Vec<_>, Vec<_>) =
            (survey.kernels.iter()).partition(|kernel| kernel.schedule == Schedule::Lockstep);
        let fast_listing = listing::kernels(survey, &fast) + &listing::globals(survey);
        if traced.is_empty() {
            let object = self.object(&fast_listing, Purpose::Speed)?;
            return self.compiler.link(&[&object], false);
        }
        if fast.is_empty() || traced.iter().any(|kernel| kernel.needs_one_object) {
            let object = self.whole_traced(survey)?;
            return link_with_support(&mut self.compiler, &[&object]);
        }
        let fast = self.object(&fast_listing, Purpose::Speed)?;
        let traced = listing::kernels(survey, &traced);
        let traced = self.object(&traced, Purpose::Tracing)?;
        let traced = rename::functions(traced, "traced.")?;
        self.compiler.link(&[&fast, &traced], true)
    }

    fn whole_traced(&mut self, survey: &Survey) -> Result<Vec<u8>, Failure> {
        let kernels: Vec<_> = survey.kernels.iter().collect();
        let listing = listing::kernels(survey, &kernels) + &listing::globals(survey);
        self.object(&listing, Purpose::Tracing)
    }

    fn object(&mut self, listing: &str, purpose: Purpose) -> Result<Vec<u8>, Failure> {
        let names = listing::name_expressions(&self.source.name_expressions);
        let text = [&self.source.text, names.as_bytes(), listing.as_bytes()].concat();
        self.compiler.compile(&self.source.name, &text, purpose)
    }
}
