//! Runs the kernels of `wrong.hip` and `right.hip`.

use std::ffi::{CString, c_void};
use std::ptr::null_mut;

use amdhip_sys::*;

use crate::common::process::in_own_process;
use crate::common::*;

const MEMORY: &str = include_str!("memory.h");
const WRONG: &str = include_str!("wrong.hip");
const RIGHT: &str = include_str!("right.hip");
const BYTES: usize = 4000;

/// As in `memory.h`.
#[repr(C)]
struct Memory {
    fresh: *mut c_void,
    copied: *mut c_void,
    freed: *mut c_void,
    host: *mut c_void,
    registered: *mut c_void,
    pinned: *mut c_void,
    managed: *mut c_void,
    bytes: *mut c_void,
    zero: usize,
}

struct Sample {
    name: &'static str,
    shape: [u32; 3],
    /// Each line of the sample, with its number.
    lines: Vec<(usize, &'static str)>,
}

impl Sample {
    fn all(source: &'static str) -> Vec<Self> {
        let mut samples: Vec<Self> = Vec::new();
        // A helper function just above a sample's first line belongs to that sample.
        let mut lines = Vec::new();
        let mut paragraph = Vec::new();
        for line in (1..).zip(source.lines().chain([""])) {
            paragraph.push(line);
            if !line.1.is_empty() {
                continue;
            }
            let run = paragraph[0].1.strip_prefix("//RUN ");
            lines.append(&mut paragraph);
            if let Some((name, shape)) = run.and_then(|run| run.split_once(' ')) {
                let shape = Vec::from_iter(shape.split(' ').map(|number| number.parse().unwrap()));
                let (shape, lines) = (shape.try_into().unwrap(), std::mem::take(&mut lines));
                samples.push(Self { name, shape, lines });
            }
        }
        assert_eq!(samples.len(), source.matches("\n//RUN ").count());
        samples
    }

    fn notes(&self, tag: &str) -> impl Iterator<Item = &'static str> {
        self.lines
            .iter()
            .filter_map(move |(_, line)| line.strip_prefix(tag))
    }

    /// The status of the next synchronisation, and the first word of `out`.
    fn run(&self, module: &Module) -> (hipError_t, u32) {
        let allocate = || get!(|out| hipMalloc(out, BYTES));
        let (out, bytes) = (Buffer::<u32>::zeroed(BYTES / 4), Buffer::<u8>::zeroed(1001));
        let (mut host, mut registered) = (vec![0_u8; BYTES], vec![0_u8; 2 * BYTES]);
        let memory = Memory {
            fresh: allocate(),
            copied: allocate(),
            freed: allocate(),
            host: host.as_mut_ptr().cast(),
            registered: registered.as_mut_ptr().cast(),
            pinned: get!(|out| hipHostMalloc(out, BYTES, 0)),
            managed: get!(|out| hipMallocManaged(out, BYTES, hipMemAttachGlobal)),
            bytes: bytes.ptr(),
            zero: 0,
        };
        ok!(
            hipHostRegister(memory.registered, BYTES, 0),
            hipMemset(memory.freed.byte_add(4), 0, 40),
            hipMemcpyDtoD(memory.copied, memory.freed.byte_add(4), BYTES - 4),
            hipFree(memory.freed),
        );

        let kernel = module.function(&CString::new(self.name).unwrap()).0;
        let [blocks, threads, shared] = self.shape;
        let out_pointer = out.ptr();
        let params = params![out_pointer, memory];
        let (params, stream) = (params.as_ptr().cast_mut().cast(), null_mut());
        if self.name.starts_with("cooperative") {
            ok!(hipModuleLaunchCooperativeKernel(
                kernel, blocks, 1, 1, threads, 1, 1, shared, stream, params
            ));
        } else {
            ok!(hipModuleLaunchKernel(
                kernel,
                blocks,
                1,
                1,
                threads,
                1,
                1,
                shared,
                stream,
                params,
                null_mut()
            ));
        }
        let status = status!(hipDeviceSynchronize());
        ok!(
            hipHostUnregister(memory.registered),
            hipHostFree(memory.pinned),
            hipFree(memory.managed),
            hipFree(memory.fresh),
            hipFree(memory.copied),
        );
        (status, out.read()[0])
    }
}

/// Runs the samples with checking on, and hands `inspect` each one's report, status and result.
fn check_each(compiler: &str, source: &'static str, inspect: impl Fn(&Sample, &str, &str, &str)) {
    let samples = Sample::all(source);
    let run_all = || {
        let module = Module::compile(&format!("{MEMORY}#line 1 \"samples.hip\"\n{source}"));
        for sample in &samples {
            let (status, word) = sample.run(&module);
            eprintln!("status {status:?} gives {word} end");
        }
    };
    let inspect_all = |_: &str, errors: &str| {
        let outputs = Vec::from_iter(errors.split_terminator(" end\n"));
        assert_eq!(outputs.len(), samples.len(), "{errors}");
        for (sample, output) in samples.iter().zip(outputs) {
            let (report, outcome) = output.rsplit_once("status ").unwrap();
            let (status, word) = outcome.split_once(" gives ").unwrap();
            inspect(sample, report, status, word);
        }
    };
    in_own_process(
        |it| it.env("AMDHIP_CPU_CHECK", "1").env("CXX", compiler),
        run_all,
        inspect_all,
    );
}

fn wrong_kernels_are_reported(compiler: &str) {
    check_each(compiler, WRONG, |sample, report, status, _| {
        let name = sample.name;
        assert_eq!(
            report.matches("amdhip-cpu: ").count(),
            1,
            "{name}: {report}"
        );
        assert!(
            report.contains(&format!("in kernel `{name}`")),
            "{name}: {report}"
        );
        for piece in sample.notes("//SAYS ") {
            assert!(
                report.contains(piece),
                "{name} should say {piece:?}: {report}"
            );
        }

        let marked = sample
            .lines
            .iter()
            .filter(|(_, line)| line.ends_with("// here"));
        let named = report.split(" at samples.hip:").skip(1);
        let mut named = Vec::from_iter(
            named.map(|rest| rest.split(',').next().unwrap().parse::<usize>().unwrap()),
        );
        let names_two_threads = report.contains("data race") || report.contains("divergent");
        assert_eq!(
            named.len(),
            if names_two_threads { 2 } else { 1 },
            "{name}: {report}"
        );
        named.sort();
        named.dedup();
        assert_eq!(
            named,
            Vec::from_iter(marked.map(|line| line.0)),
            "{name}: {report}"
        );

        let has_good_address = ["data race", "uninitialised", "warp mask", "divergent"]
            .iter()
            .any(|kind| report.contains(kind));
        let expected = if has_good_address {
            hipErrorLaunchFailure
        } else {
            hipErrorIllegalAddress
        };
        assert_eq!(status, format!("{expected:?}"), "{name}");
    });
}

fn right_kernels_are_not(compiler: &str) {
    check_each(compiler, RIGHT, |sample, report, status, word| {
        let expected = sample.notes("//GIVES ").next().unwrap();
        assert_eq!(
            (report, status, word),
            ("", &*format!("{hipSuccess:?}"), expected),
            "{}",
            sample.name
        );
    });
}

#[test]
fn wrong_kernels_are_reported_with_gcc() {
    wrong_kernels_are_reported("g++");
}

#[test]
#[ignore = "needs clang++"]
fn wrong_kernels_are_reported_with_clang() {
    wrong_kernels_are_reported("clang++");
}

#[test]
fn right_kernels_are_not_reported_with_gcc() {
    right_kernels_are_not("g++");
}

#[test]
#[ignore = "needs clang++"]
fn right_kernels_are_not_reported_with_clang() {
    right_kernels_are_not("clang++");
}
