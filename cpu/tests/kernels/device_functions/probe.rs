//! Writes the calls as HIP source, and collects the answers of AMD's compiler and of ours.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::ptr::null_mut;

use amdhip_sys::*;
use support::fetched::{fetch, headers};
use support::process::{Run, command};

use super::calls::Call;
use super::types::{self, Bits, Type};
use crate::common::program::Program;
use crate::common::*;

/// This architecture converts 8-bit floats in software, which clang can fold.
pub const ARCHITECTURE: &str = "gfx1100";
const PROBE: &str = include_str!("probe.h");

#[derive(Clone, Copy, PartialEq)]
pub enum ResultType {
    Refused,
    Unlisted,
    Listed(&'static Type),
}

impl ResultType {
    fn from_number(number: i32) -> Self {
        match number {
            -1 => Self::Refused,
            -2 => Self::Unlisted,
            _ => Self::Listed(&types::ALL[number as usize]),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Refused => "an error",
            Self::Unlisted => "void or a pointer",
            Self::Listed(listed) => &listed.name,
        }
    }
}

pub struct Answers {
    /// One for each call.
    pub types: Vec<ResultType>,
    /// By the index of the call, and of the row in its [`types::cases`].
    pub values: BTreeMap<(usize, usize), Bits>,
}

/// What AMD's compiler prints for the device side of a source.
fn clang(source: &str, arguments: &[&str]) -> String {
    let (compiler, root, folder) = (fetch("clang-22"), headers("7.2"), support::temp_dir());
    let file = folder.path().join("probe.hip");
    support::write(&file, source);
    let mut clang = command(compiler.join("bin/clang++"));
    clang.args(["--offload-device-only", "-w", "-fno-color-diagnostics"]);
    clang.arg(format!("--offload-arch={ARCHITECTURE}"));
    clang.arg(format!("--rocm-path={}", root.display()));
    let libraries = compiler.join("lib/amdgcn/bitcode");
    clang.arg(format!("--rocm-device-lib-path={}", libraries.display()));
    clang.arg("-isystem").arg(root.join("include"));
    clang.args(arguments).arg(file).succeeds().stdout
}

pub fn syntax_tree() -> String {
    let includes = PROBE.split("#define").next().unwrap();
    let tree = clang(includes, &["-fsyntax-only", "-Xclang", "-ast-dump"]);
    // The bodies of functions are nine tenths of it.
    let is_shallow = |line: &&str| line.bytes().take(6).any(|byte| byte == b'-');
    tree.split_inclusive('\n').filter(is_shallow).collect()
}

/// The source that both compilers get, and the template arguments that stand for each call in it.
fn common_source(calls: &[Call]) -> (String, Vec<String>) {
    let mut source = String::from(PROBE);
    for (number, listed) in types::ALL.iter().enumerate() {
        writeln!(source, "TYPE({number}, {})", listed.name).unwrap();
    }
    let (mut names, mut instances) = (BTreeMap::new(), Vec::new());
    for call in calls {
        let (count, name) = (call.parameters.len(), format!("E{}", names.len()));
        let name = names.entry(&call.expression).or_insert_with(|| {
            let parameters = match count {
                0 => "None... none".into(),
                _ => ["A &a", "B &b", "C &c", "D &d"][..count].join(", "),
            };
            let expression = call.expression.replace("()", "(none...)");
            writeln!(source, "EXPRESSION({name}, ({parameters}), {expression})").unwrap();
            name
        });
        let types = call.parameters.iter().map(|it| format!(", {}", it.name));
        instances.push(format!("{name}{}", String::from_iter(types)));
    }
    let count = calls.len();
    writeln!(
        source,
        "constexpr struct List {{ int all[{count}]; }} list = {{{{"
    )
    .unwrap();
    for instance in &instances {
        writeln!(source, "result_type<{instance}>(0),").unwrap();
    }
    source += "}};\n__device__ List result_types = list;\n";
    (source, instances)
}

/// What AMD's optimiser makes of the calls, as LLVM's assembly language.
pub fn optimise(calls: &[Call]) -> String {
    let (mut source, instances) = common_source(calls);
    let mut tables = BTreeMap::new();
    for (index, call) in calls.iter().enumerate().filter(|it| it.1.compares_values) {
        let signature = Vec::from_iter(call.parameters.iter().map(|it| &it.name));
        let (table, rows) = tables.entry(signature).or_insert_with(|| {
            let cases = types::cases(&call.parameters);
            let words = cases.iter().flatten().flatten().map(|it| format!("{it}u,"));
            let words = String::from_iter(words);
            writeln!(source, "constexpr Bits table{index}[] = {{{words}}};").unwrap();
            (index, cases.len())
        });
        let fold = format!("fold<{rows}, {}>({index}, table{table})", instances[index]);
        writeln!(source, "__global__ void call{index}() {{ {fold}; }}").unwrap();
    }
    // Without the last option, an undefined value would make the rows after it unreachable.
    let options = "-O2 -S -emit-llvm -o - -Xclang -no-enable-noundef-analysis";
    clang(&source, &Vec::from_iter(options.split(' ')))
}

/// The types, and the values that were folded to a constant. An undefined one is left out.
pub fn read_optimised(code: &str) -> Answers {
    let numbers = |list: &str| -> Option<Vec<i64>> {
        let items = list.split(", ");
        items
            .map(|it| it.rsplit(' ').next()?.parse().ok())
            .collect()
    };
    let types = code.lines().find(|line| line.starts_with("@result_types "));
    let types = numbers(types.unwrap().split(['[', ']']).nth(3).unwrap()).unwrap();
    let value = |line: &str| {
        let arguments = line.split_once("call void @folded(")?.1.split(')').next()?;
        let [call, row, words @ ..] = <[i64; 6]>::try_from(numbers(arguments)?).ok()?;
        Some(((call as usize, row as usize), words.map(|it| it as u64)))
    };
    Answers {
        types: Vec::from_iter(types.iter().map(|&it| ResultType::from_number(it as i32))),
        values: code.lines().filter_map(value).collect(),
    }
}

/// Runs the rows that AMD's compiler has answered. `prefix` goes before the source.
pub fn ask_the_cpu(calls: &[Call], rows: &[(usize, usize)], prefix: &str) -> Answers {
    let (mut source, instances) = common_source(calls);
    source += "__device__ Bits (*const functions[])(const Bits *) = {\n";
    let with_values = Vec::from_iter(BTreeSet::from_iter(rows.iter().map(|row| row.0)));
    for &index in &with_values {
        writeln!(source, "evaluate<{}>,", instances[index]).unwrap();
    }
    source += r#"};
        extern "C" __global__ void run(const int *function, const Bits *arguments, Bits *results) {
            results[blockIdx.x] = functions[function[blockIdx.x]](arguments + 4 * blockIdx.x);
        }"#;
    let module = Program::new(&format!("{prefix}\n{source}")).load(&["-w"]);

    let (mut functions, mut arguments) = (Vec::new(), Vec::new());
    for (function, rows) in rows.chunk_by(|a, b| a.0 == b.0).enumerate() {
        let cases = types::cases(&calls[rows[0].0].parameters);
        for &(_, row) in rows {
            functions.push(function as i32);
            arguments.extend(&cases[row]);
            arguments.resize(4 * functions.len(), Bits::default());
        }
    }
    let (functions, arguments) = (Buffer::new(&functions), Buffer::new(&arguments));
    let results = Buffer::<Bits>::zeroed(rows.len());
    let parameters = params![functions.ptr(), arguments.ptr(), results.ptr()];
    let kernel = module.function(c"run");
    (kernel
        .launch(rows.len() as u32, 1, 0, null_mut(), parameters)
        .ok())
    .unwrap();

    let mut types = vec![0_i32; calls.len()];
    let (address, size) = module.global(c"result_types");
    assert_eq!(size, size_of_val(&*types));
    ok!(hipMemcpyDtoH(types.as_mut_ptr().cast(), address, size));
    Answers {
        types: types.into_iter().map(ResultType::from_number).collect(),
        values: rows.iter().copied().zip(results.read()).collect(),
    }
}
