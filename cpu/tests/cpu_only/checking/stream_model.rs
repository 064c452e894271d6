//! Compares the verdicts on random programs with a model that keeps each operation's predecessors.

use std::collections::BTreeSet;
use std::ops::Range;
use std::ptr::null_mut;

use amdhip_sys::*;
use fastrand::Rng;

use super::streams::SOURCE;
use crate::common::process::in_own_process;
use crate::common::*;

const PROGRAMS: u64 = 1500;
const WORDS: usize = 12;
/// The null stream comes first, then two blocking streams, and then two others.
const STREAMS: usize = 5;
const LAST_BLOCKING: usize = 2;
const EVENTS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    Read,
    Write,
    Atomic,
}

#[derive(Debug)]
enum Step {
    Kernel(Use, Range<usize>),
    Fill(Range<usize>),
    Copy { to: usize, from: usize },
    Record(usize),
    Wait(usize),
    SynchronizeEvent(usize),
    SynchronizeStream,
}

fn generate(random: &mut Rng) -> Vec<(usize, Step)> {
    let length = random.usize(2..16);
    let step = |_| {
        let (start, event) = (random.usize(..WORDS - 2), random.usize(..EVENTS));
        let words = start..start + random.usize(1..=3);
        let step = match random.u8(..12) {
            0 => Step::Kernel(Use::Read, words),
            1 => Step::Kernel(Use::Write, words),
            2 => Step::Kernel(Use::Atomic, words),
            3 => Step::Fill(words),
            4 | 5 => Step::Copy {
                to: start,
                from: (start + random.usize(1..WORDS)) % WORDS,
            },
            6 | 7 => Step::Record(event),
            8 | 9 => Step::Wait(event),
            10 => Step::SynchronizeEvent(event),
            _ => Step::SynchronizeStream,
        };
        (random.usize(..STREAMS), step)
    };
    (0..length).map(step).collect()
}

/// Each set holds the indices of the steps that are complete at some point.
fn model_finds_a_race(program: &[(usize, Step)]) -> bool {
    let mut streams: [BTreeSet<usize>; STREAMS] = Default::default();
    let mut events: [Option<BTreeSet<usize>>; EVENTS] = Default::default();
    let (mut host, mut accesses) = (BTreeSet::new(), Vec::<(usize, Use, Range<usize>)>::new());
    for (index, (stream, step)) in program.iter().enumerate() {
        let partners = match *stream {
            0 => 0..LAST_BLOCKING + 1,
            1..=LAST_BLOCKING => 0..1,
            _ => 0..0,
        };
        let mut before = &streams[*stream] | &host;
        before.extend(streams[partners].iter().flatten());
        let own = match step {
            Step::Kernel(how, words) => vec![(*how, words.clone())],
            Step::Fill(words) => vec![(Use::Write, words.clone())],
            Step::Copy { to, from } => {
                vec![(Use::Write, *to..to + 1), (Use::Read, *from..from + 1)]
            }
            Step::Record(event) => {
                events[*event] = Some(before.clone());
                Vec::new()
            }
            Step::Wait(event) => {
                let Some(recorded) = &events[*event] else {
                    continue;
                };
                before.extend(recorded);
                Vec::new()
            }
            Step::SynchronizeEvent(event) => {
                host.extend(events[*event].iter().flatten());
                continue;
            }
            Step::SynchronizeStream => {
                host.extend(if *stream == 0 {
                    &before
                } else {
                    &streams[*stream]
                });
                continue;
            }
        };
        for (how, words) in own {
            let races = |(other, its, range): &(usize, Use, Range<usize>)| {
                let overlaps = range.start < words.end && words.start < range.end;
                overlaps && (how != *its || how == Use::Write) && !before.contains(other)
            };
            if accesses.iter().any(races) {
                return true;
            }
            accesses.push((index, how, words));
        }
        before.insert(index);
        streams[*stream] = before;
    }
    false
}

fn runtime_finds_a_race(module: &Module, program: &[(usize, Step)]) -> bool {
    let buffer = Buffer::<u32>::zeroed(WORDS);
    let made = [
        Stream::blocking,
        Stream::blocking,
        Stream::non_blocking,
        Stream::non_blocking,
    ];
    let (made, events) = (made.map(|make| make()), [(); EVENTS].map(|()| Event::new()));
    let mut has_failed = false;
    for (stream, step) in program {
        let stream = stream
            .checked_sub(1)
            .map_or(null_mut(), |index| made[index].0);
        let status = match step {
            Step::Kernel(how, words) => {
                let kernel = module.function([c"read", c"fill", c"count"][*how as usize]);
                kernel.launch(
                    1,
                    words.len() as u32,
                    0,
                    stream,
                    params![buffer.at(words.start)],
                )
            }
            Step::Fill(words) => status!(hipMemsetAsync(
                buffer.at(words.start),
                0,
                4 * words.len(),
                stream
            )),
            Step::Copy { to, from } => status!(hipMemcpyDtoDAsync(
                buffer.at(*to),
                buffer.at(*from),
                4,
                stream
            )),
            Step::Record(event) => status!(hipEventRecord(events[*event].0, stream)),
            Step::Wait(event) => status!(hipStreamWaitEvent(stream, events[*event].0, 0)),
            Step::SynchronizeEvent(event) => status!(hipEventSynchronize(events[*event].0)),
            Step::SynchronizeStream => status!(hipStreamSynchronize(stream)),
        };
        assert!(
            [hipSuccess, hipErrorLaunchFailure].contains(&status),
            "{status:?}"
        );
        has_failed |= status != hipSuccess;
    }
    status!(hipDeviceSynchronize()) != hipSuccess || has_failed
}

#[test]
fn the_verdicts_are_the_models() {
    let compare = || {
        let (module, mut races) = (Module::compile(SOURCE), 0);
        for seed in 0..PROGRAMS {
            let program = generate(&mut Rng::with_seed(seed));
            let expected = model_finds_a_race(&program);
            let found = runtime_finds_a_race(&module, &program);
            assert_eq!(found, expected, "seed {seed}: {program:?}");
            races += u64::from(expected);
        }
        assert!((PROGRAMS / 5..PROGRAMS * 4 / 5).contains(&races), "{races}");
    };
    in_own_process(|it| it.env("AMDHIP_CPU_CHECK", "1"), compare, |_, _| ());
}
