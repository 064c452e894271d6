//! Makes a function record where it is: its statement, and the iteration of each loop around that.
//!
//! `include/amdhip/position.h` turns the records into a position that only grows as a thread runs.
//! Lanes with equal positions are at the same call, in the same iteration of every loop.

use std::collections::HashMap;
use std::ops::Range;

use super::Failure;
use super::outline::{Function, Kind};
use super::statements::{self, Form, Statement, descendants};
use super::tokens::{Edits, Tokens};

pub fn record(tokens: &Tokens, function: &Function, edits: &mut Edits) -> Result<(), Failure> {
    let body = statements::parse(tokens, function.body.clone())?;
    let is_straight = |it: &Statement| it.form == Form::Simple && it.labels.is_empty();
    if body.iter().all(is_straight) {
        // In a function without branches or loops, the return addresses already order the calls.
        return Ok(());
    }
    let is_computed_goto =
        |it: &&Statement| tokens.text(it.first) == "goto" && !tokens.is_word(it.first + 1);
    if let Some(goto) = descendants(&body).find(is_computed_goto) {
        let place = tokens.location(goto.first);
        return Err(
            format!("{place}: a computed goto is not supported near warp functions").into(),
        );
    }

    let loops = loops(tokens, &body);
    let counters = loops.len() + 1;
    edits.before(
        function.body.start,
        format!(
            "::__amdhip::Address __amdhip_iterations[{counters}] = {{}}; \
             ::__amdhip::Frame __amdhip_frame __attribute__((cleanup(__amdhip_leave))) = {{}}; \
             if (!__builtin_is_constant_evaluated()) \
             __amdhip_enter(&__amdhip_frame, __amdhip_iterations, __builtin_frame_address(0));"
        ),
    );
    let mut recorder = Recorder {
        tokens,
        loops,
        has_labels: descendants(&body).any(|it| it.tokens.start < it.first),
        edits,
    };
    body.iter().for_each(|it| recorder.statement(it, None));
    // The last statement of `({ ... })` gives its value.
    if function.kind != Kind::StatementExpression {
        recorder.mark_before(function.body.end);
    }
    Ok(())
}

/// The tokens that each loop repeats, outer loops first. A `goto` that leads back makes a loop too.
fn loops(tokens: &Tokens, body: &[Statement]) -> Vec<Loop> {
    let mut loops: Vec<Loop> = Vec::new();
    let mut labels = HashMap::new();
    for statement in descendants(body) {
        labels.extend(statement.labels.iter().map(|&at| (tokens.text(at), at)));
        let label = labels.get(tokens.text(statement.first + 1));
        let label = label.filter(|_| tokens.text(statement.first) == "goto");
        let start = label.copied().or(loop_start(tokens, statement));
        let Some(start) = start else { continue };
        let end = statement.tokens.end;
        match label.and_then(|_| loops.iter_mut().find(|it| it.head == start)) {
            Some(known) => known.tokens.end = end,
            None => loops.push(Loop {
                head: start,
                tokens: start..end,
                is_goto: label.is_some(),
            }),
        }
    }
    // Loops must nest, so a loop made by `goto` is extended to enclose any loop that it partly
    // overlaps.
    while let Some((early, late)) = crossing(&loops) {
        let whole = loops[early].tokens.start..loops[late].tokens.end;
        let outer = if loops[early].is_goto { early } else { late };
        loops[outer].tokens = whole;
    }
    loops.sort_by_key(|it| (it.tokens.start, usize::MAX - it.tokens.end));
    loops
}

struct Loop {
    /// The label, or the result of [`loop_start`].
    head: usize,
    tokens: Range<usize>,
    is_goto: bool,
}

fn crossing(loops: &[Loop]) -> Option<(usize, usize)> {
    let gotos = (0..loops.len()).filter(|&index| loops[index].is_goto);
    let mut pairs = gotos.flat_map(|a| (0..loops.len()).flat_map(move |b| [(a, b), (b, a)]));
    pairs.find(|&(early, late)| {
        let (early, late) = (&loops[early].tokens, &loops[late].tokens);
        early.start < late.start && late.start < early.end && early.end < late.end
    })
}

/// The first token that a loop statement repeats.
fn loop_start(tokens: &Tokens, statement: &Statement) -> Option<usize> {
    match statement.form {
        Form::While | Form::Do => Some(statement.first),
        Form::For(first_semicolon, _) => Some(first_semicolon),
        Form::RangeFor => Some(tokens.partner(statement.first + 1)),
        Form::Simple | Form::Block | Form::Branch => None,
    }
}

struct Recorder<'a> {
    tokens: &'a Tokens<'a>,
    loops: Vec<Loop>,
    has_labels: bool,
    edits: &'a mut Edits,
}

impl Recorder<'_> {
    /// An expression that records `place`, within the loops around the token `within`. Places are
    /// indices of tokens, so they follow the source's order.
    fn mark(&self, within: usize, place: usize) -> String {
        let loops = self.loops.iter().enumerate();
        let around = loops.filter(|(_, it)| it.tokens.contains(&within));
        let around: Vec<_> = around.map(|(at, it)| [it.tokens.start, at]).collect();
        let numbers = [&[around.len(), place], around.as_flattened()].concat();
        let text: String = numbers.iter().map(|it| format!("\\x{it:x}")).collect();
        format!("__amdhip_frame.statement = U\"{text}\"")
    }

    fn mark_before(&mut self, token: usize) {
        // g++ moves code that is reached only by a backward jump to the place of that jump. A
        // branch ends the moved part, so that the statement's own calls keep their order.
        let branch = "if (!__builtin_is_constant_evaluated() && __amdhip_frame.task)";
        let branch = if self.has_labels { branch } else { "" };
        let mark = self.mark(token, token);
        self.edits.before(token, format!("{branch} {mark};"));
    }

    /// An expression that starts the next iteration of a loop, and resets the counters of the loops
    /// inside it.
    fn next_iteration(&self, head: usize) -> Option<String> {
        let index = self.loops.iter().position(|it| it.head == head)?;
        let end = self.loops[index].tokens.end;
        let inner =
            (index + 1..self.loops.len()).take_while(|&it| self.loops[it].tokens.start < end);
        let resets: String = inner
            .map(|it| format!(", __amdhip_iterations[{it}] = 0"))
            .collect();
        Some(format!("++__amdhip_iterations[{index}]{resets}"))
    }

    /// Instruments an arm of a branch or the body of a loop, which must remain a single statement.
    fn child(&mut self, child: &Statement, innermost_loop: Option<&Statement>) {
        if child.form == Form::Block {
            return self.statement(child, innermost_loop);
        }
        self.edits.before(child.tokens.start, "{");
        self.statement(child, innermost_loop);
        self.edits.after(child.last(), "}");
    }

    fn statement(&mut self, statement: &Statement, innermost_loop: Option<&Statement>) {
        let (first, last) = (statement.first, statement.last());
        for hint in &statement.hints {
            self.edits.remove(hint.clone());
        }
        if statement.form == Form::Block {
            for child in &statement.children {
                self.statement(child, innermost_loop);
            }
            // Destructors run here.
            return self.mark_before(last);
        }
        self.mark_before(first);
        match statement.form {
            Form::Simple => self.jump(first, innermost_loop),
            Form::Branch => {
                for arm in &statement.children {
                    self.child(arm, innermost_loop);
                }
            }
            _ => self.repetition(statement),
        }
    }

    fn jump(&mut self, keyword: usize, innermost_loop: Option<&Statement>) {
        let tokens = self.tokens;
        let step = match (tokens.text(keyword), innermost_loop) {
            ("goto", _) => {
                let is_target = |it: &&Loop| {
                    it.is_goto
                        && it.head < keyword
                        && tokens.text(it.head) == tokens.text(keyword + 1)
                };
                (self.loops.iter().find(is_target)).and_then(|it| self.next_iteration(it.head))
            }
            ("continue", Some(it)) if it.form == Form::RangeFor => Some(self.end_of_iteration(it)),
            _ => None,
        };
        if let Some(step) = step {
            self.edits.before(keyword, step + ";");
        }
    }

    /// A range-based `for` calls its iterator after the body, where no mark can be put.
    fn end_of_iteration(&self, range_for: &Statement) -> String {
        self.mark(self.tokens.partner(range_for.first + 1), range_for.last())
    }

    /// An iteration starts with the step and the condition, and the body follows.
    fn repetition(&mut self, statement: &Statement) {
        let (tokens, keyword, last) = (self.tokens, statement.first, statement.last());
        let body = &statement.children[0];
        let head = loop_start(tokens, statement).expect("a loop has a start");
        let next_iteration = self.next_iteration(head).expect("every loop is listed");
        let at_head = self.mark(head, head);
        let header_end = tokens.partner(keyword + 1);
        let mut ending = String::new();
        match statement.form {
            Form::Do => {
                let condition = body.tokens.end + 1;
                (self.edits).after(condition, format!("{next_iteration}, {at_head},"));
            }
            Form::While => {
                self.edits.replace(keyword, "for");
                self.edits.after(keyword + 1, ";");
                (self.edits).before(header_end, format!("; {next_iteration}, {at_head}"));
            }
            Form::For(first_semicolon, second_semicolon) => {
                // The variables move out of the loop, so that lanes rejoin for their destructors.
                let at_condition = self.mark(head, head + 1);
                self.edits.replace(keyword, "{");
                self.edits.remove(keyword + 1..keyword + 2);
                (self.edits).after(first_semicolon, format!("for ({at_condition};"));
                (self.edits).after(
                    second_semicolon,
                    format!("{next_iteration}, {at_head}, void(("),
                );
                let has_step = second_semicolon + 1 < header_end;
                let filler = if has_step { "" } else { "0" };
                (self.edits).before(header_end, format!("{filler})), {at_condition}"));
                ending = format!("{}; }}", self.mark(keyword, last));
            }
            _ => {
                self.edits
                    .after(header_end, format!("{{ {next_iteration}; {at_head};"));
                ending = format!("{}; }}", self.end_of_iteration(statement));
            }
        }
        self.child(body, Some(statement));
        self.edits.after(last, ending);
    }
}
