//! Runs a generated kernel as a GPU does: one statement at a time, for a mask of active lanes.

use std::collections::HashMap;

use super::generate::{Expression, Form, Jump, Kernel, Loop, Statement};

/// What each thread writes.
pub fn run(kernel: &Kernel, threads: usize, lanes: usize) -> Vec<u32> {
    let start = |thread| {
        (thread as u32)
            .wrapping_mul(2654435761)
            .wrapping_add(kernel.seed as u32)
    };
    let starts = Vec::from_iter((0..threads).map(start));
    let run_warp = |random: &[u32]| {
        let all = u64::MAX >> (64 - random.len());
        let mut warp = Warp {
            kernel,
            random: random.into(),
            seen: vec![0; random.len()],
            jumped: HashMap::new(),
        };
        let result = warp.call(kernel.functions.last().unwrap(), all);
        warp.note(all, |lane| result >> lane & 1);
        warp.note(all, |_| all);
        warp.seen
    };
    starts.chunks(lanes).flat_map(run_warp).collect()
}

struct Warp<'a> {
    kernel: &'a Kernel,
    random: Vec<u32>,
    seen: Vec<u32>,
    /// The lanes that wait at the target of each jump.
    jumped: HashMap<Jump, u64>,
}

fn those(active: u64, mut holds: impl FnMut(usize) -> bool) -> u64 {
    let lanes = (0..64).filter(|&lane| active >> lane & 1 == 1 && holds(lane));
    lanes.map(|lane| 1 << lane).sum()
}

impl Warp<'_> {
    fn pick(&mut self, active: u64, choices: u32) -> [u32; 64] {
        std::array::from_fn(|lane| {
            if active >> lane & 1 == 0 {
                return 0;
            }
            self.random[lane] = self.random[lane]
                .wrapping_mul(1664525)
                .wrapping_add(1013904223);
            (self.random[lane] >> 16) % choices
        })
    }

    fn chance(&mut self, active: u64, choices: u32) -> u64 {
        let picked = self.pick(active, choices);
        those(active, |lane| picked[lane] != 0)
    }

    fn note(&mut self, active: u64, value: impl Fn(usize) -> u64) -> u64 {
        those(active, |lane| {
            let (low, high) = (value(lane) & 0xffff_ffff, value(lane) >> 32);
            self.seen[lane] = (u64::from(self.seen[lane]) * 31 + low * 7 + high + 1) as u32;
            self.seen[lane] >> 5 & 1 == 1
        })
    }

    fn arrivals(&mut self, jump: Jump) -> u64 {
        self.jumped.remove(&jump).unwrap_or(0)
    }

    /// Gives the lanes that return true.
    fn call(&mut self, body: &[Statement], active: u64) -> u64 {
        let callers = std::mem::take(&mut self.jumped);
        let result = self.block(body, active) | self.arrivals(Jump::Return(true));
        self.jumped = callers;
        result
    }

    /// Gives the lanes that reach the end.
    fn block(&mut self, block: &[Statement], active: u64) -> u64 {
        block
            .iter()
            .fold(active, |active, it| self.statement(it, active))
    }

    fn statement(&mut self, it: &Statement, mut active: u64) -> u64 {
        match it {
            _ if active == 0 => 0,
            Statement::Evaluate(value) => {
                let value = self.evaluate(value, active);
                self.note(active, |lane| value >> lane & 1);
                active
            }
            Statement::If(arms, otherwise) => {
                let mut done = 0;
                for (test, block) in arms {
                    let taken = self.evaluate(test, active);
                    done |= self.block(block, taken);
                    active &= !taken;
                }
                done | self.block(otherwise, active)
            }
            Statement::Switch(cases) => {
                let picked = self.pick(active, 4);
                let choosing = |case| those(active, |lane| picked[lane] as usize == case);
                let (mut falling, mut done) = (0, choosing(3));
                for (case, (block, falls_through)) in cases.iter().enumerate() {
                    let ended = self.block(block, falling | choosing(case));
                    falling = if *falls_through { ended } else { 0 };
                    done |= ended & !falling;
                }
                done | falling
            }
            Statement::Loop(it) => self.repeat(it, active) | self.arrivals(Jump::Break(it.id)),
            Statement::Labelled(id, block) => {
                self.block(block, active) | self.arrivals(Jump::Break(*id))
            }
            Statement::Guarded(block) => {
                self.note(active, |_| active);
                self.block(block, active);
                let chosen = self.chance(active, 2);
                self.note(chosen, |_| chosen);
                active
            }
            Statement::Jump(jump) => {
                *self.jumped.entry(*jump).or_default() |= active;
                0
            }
        }
    }

    /// Gives the lanes whose test fails.
    fn repeat(&mut self, it: &Loop, mut active: u64) -> u64 {
        let iterations = it
            .iterations
            .map_or_else(|| self.pick(active, 4), |it| [it; 64]);
        let (mut done, mut tests, mut skips_test) = (0, 0, it.form == Form::Do);
        while active != 0 {
            if !std::mem::take(&mut skips_test) {
                let mut staying = those(active, |lane| tests < iterations[lane]);
                if it.form != Form::Range {
                    staying = self.evaluate(&it.condition, staying);
                }
                tests += 1;
                done |= active & !staying;
                active = staying;
            }
            active = self.block(&it.body, active) | self.arrivals(Jump::Continue(it.id));
            if it.form == Form::For {
                self.evaluate(&it.step, active);
            }
        }
        done
    }

    /// Gives the lanes for which it is true.
    fn evaluate(&mut self, it: &Expression, active: u64) -> u64 {
        let (functions, random) = (&self.kernel.functions, self.random.clone());
        let of = |lane: usize| {
            if active >> lane & 1 == 1 {
                random[lane]
            } else {
                0
            }
        };
        match it {
            _ if active == 0 => 0,
            Expression::True => active,
            Expression::Chance(choices) => self.chance(active, *choices),
            Expression::Ballot => self.note(active, |_| active),
            Expression::Any if self.chance(active, 16) == active => 0,
            Expression::Any => active,
            Expression::Shuffle(flip) => self.note(active, |lane| of(lane ^ flip).into()),
            Expression::Sum => {
                let sum = (0..64).map(of).fold(0, u32::wrapping_add);
                self.note(active, |_| sum.into())
            }
            Expression::Not(operand) => active & !self.evaluate(operand, active),
            Expression::And(operands) => {
                let first = self.evaluate(&operands[0], active);
                self.evaluate(&operands[1], first)
            }
            Expression::Or(operands) => {
                let first = self.evaluate(&operands[0], active);
                first | self.evaluate(&operands[1], active & !first)
            }
            Expression::Comma(operands) => {
                self.evaluate(&operands[0], active);
                self.evaluate(&operands[1], active)
            }
            Expression::Select(operands) => {
                let test = self.evaluate(&operands[0], active);
                self.evaluate(&operands[1], test) | self.evaluate(&operands[2], active & !test)
            }
            Expression::Call(callee) | Expression::Descend(_, callee) => {
                self.call(&functions[*callee], active)
            }
            Expression::Pointer([one, other]) => {
                let chosen = self.chance(active, 2);
                let first = if one == other { active } else { chosen };
                self.call(&functions[*one], first) | self.call(&functions[*other], active & !first)
            }
            Expression::Lambda(body) => self.call(body, active),
            Expression::Statements(block, value) => {
                self.block(block, active);
                self.evaluate(value, active)
            }
        }
    }
}
