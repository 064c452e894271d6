//! The passes over tokens may refuse a damaged source, but must not crash or hang on it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::{env, fs, panic};

use fastrand::Rng;

use super::files::{host, lambdas};
use super::outline::Outline;
use super::plan::{Facts, Plan};
use super::tokens::Tokens;
use super::translate::Translator;
use super::{Failure, Options, headers, portability, qualifiers};

const SAMPLES: [&str; 3] = [
    "../../cc/tests/programs",
    "../../cc/tests/programs/language",
    "../tests/kernels/language",
];

/// Tokens that steer the passes, apart from those that the samples have often.
const PIECES: &str = "< > <<< >>> :: ... = , ; : ? -> [] [[]] () {} asm asm() catch case decltype do \
    else enum extern for goto if namespace operator public requires struct template try typedef \
    using while \" ' R\"( \"C\" \n#\t1\t\"f\"\n __global__ __device__ __shared__ __managed__ \
    __attribute__ __attribute__() __attribute__((ext_vector_type)) __builtin_amdgcn_x()";

/// Each sample as its tokens, without directives and comments.
fn samples() -> Vec<Vec<String>> {
    let folders = SAMPLES.map(|folder| Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let entries = folders.iter().flat_map(|it| fs::read_dir(it).unwrap());
    let paths = BTreeSet::from_iter(entries.map(|entry| entry.unwrap().path()));
    let split = |path| {
        let text = fs::read_to_string(path).unwrap();
        let text = text.replace("TEST(", "__global__ void test(int ");
        let code = text.lines().filter_map(|line| line.split("//").next());
        let code = Vec::from_iter(code).join("\n");
        let tokens = Tokens::new(code.as_bytes()).unwrap();
        (0..tokens.len())
            .map(|at| tokens.spell(at..at + 1))
            .collect()
    };
    let is_hip = |path: &_| Path::extension(path).is_some_and(|it| it == "hip");
    paths.iter().filter(|it| is_hip(it)).map(split).collect()
}

fn mutate(sample: &[String], random: &mut Rng) -> String {
    let pieces = Vec::from_iter(PIECES.split(' '));
    let mut tokens = sample.to_vec();
    for _ in 0..random.usize(1..40) {
        let (at, other) = (random.usize(..tokens.len()), random.usize(..tokens.len()));
        // Little is done with a source whose brackets do not match, so most changes keep them.
        let is_free = |at: usize| !tokens[at].contains(['(', ')', '[', ']', '{', '}']);
        let piece = format!(" {} ", pieces[random.usize(..pieces.len())]);
        let is_safe = is_free(at) && is_free(other) && !piece.contains(['"', '\'']);
        match random.u8(..4) {
            _ if !is_safe && random.u8(..) > 2 => {}
            0 => tokens[at].clear(),
            1 => tokens.swap(at, other),
            2 => tokens[at] = piece,
            _ => tokens[at] += &piece,
        }
    }
    let mut text = tokens.concat();
    for name in ["global", "device", "host", "shared", "constant", "managed"] {
        text = text.replace(&format!("__{name}__"), &format!("__attribute__(({name}))"));
    }
    text
}

/// Runs every pass, with a plan that asks for every rewrite of every function.
fn rewrite(text: &[u8], is_clang: bool) -> Result<(), Failure> {
    let options = Options {
        has_host_code: true,
        has_own_types: is_clang,
        ..Options::default()
    };
    let tokens = Tokens::new(text)?;
    let outline = Outline::of(&tokens)?;
    portability::warnings("fuzz", text, &tokens, &options)?;
    qualifiers::misses_sized_integers(&tokens);
    headers::uses_builtins(&tokens);
    let mut translator = Translator::new(&tokens, &outline, &options, is_clang)?;
    let all = BTreeSet::from_iter(0..outline.functions.len());
    let on_the_host = all.iter().filter(|&&it| translator.is_for_the_host(it));
    let plan = Plan {
        called_host_functions: on_the_host.copied().collect(),
        recording: all.clone(),
        polling: all,
        ..Plan::default()
    };
    translator.hide_host_overloads(&plan);
    let edits = &mut translator.lowering.edits;
    lambdas::number_as_the_host(&tokens, &outline, text, &[], edits)?;
    translator.for_call_graph();
    host::rewrite(text, is_clang, "id").and(translator.for_running(&plan).map(drop))
}

/// `AMDHIP_TEST_SEEDS=0..100000` tries more.
fn seeds() -> Range<u64> {
    let range = env::var("AMDHIP_TEST_SEEDS").unwrap_or("0..200".into());
    let (start, end) = range.split_once("..").unwrap();
    start.parse().unwrap()..end.parse().unwrap()
}

#[test]
fn mutated_samples_are_rewritten_or_refused() {
    let (samples, mut rewritten) = (samples(), 0);
    for seed in seeds() {
        let random = &mut Rng::with_seed(seed);
        let text = mutate(&samples[random.usize(..samples.len())], random);
        let outcome = panic::catch_unwind(|| rewrite(text.as_bytes(), seed % 2 == 0).is_ok());
        rewritten += usize::from(outcome.unwrap_or_else(|_| panic!("seed {seed}:\n{text}")));
    }
    assert!(
        rewritten > seeds().count() / 2,
        "only {rewritten} got through"
    );
}
