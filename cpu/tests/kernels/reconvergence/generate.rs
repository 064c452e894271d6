//! A random kernel, as a tree.

use fastrand::Rng;

pub struct Kernel {
    pub seed: u64,
    /// Each may call those before it, and the kernel calls the last.
    pub functions: Vec<Block>,
}

pub type Block = Vec<Statement>;

pub enum Statement {
    Evaluate(Expression),
    /// `if`, any `else if`, and `else`.
    If(Vec<(Expression, Block)>, Block),
    /// Each case, and whether it falls through.
    Switch(Vec<(Block, bool)>),
    Loop(Box<Loop>),
    /// A block with a label after it.
    Labelled(usize, Block),
    /// A block with a variable whose constructor and destructor make warp calls.
    Guarded(Block),
    Jump(Jump),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Jump {
    /// To the end of this loop or labelled block.
    Break(usize),
    Continue(usize),
    Return(bool),
}

pub struct Loop {
    pub id: usize,
    pub form: Form,
    /// The most iterations, or else each thread picks its own.
    pub iterations: Option<u32>,
    pub condition: Expression,
    pub step: Expression,
    pub body: Block,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    For,
    While,
    Do,
    Forever,
    WhileTrue,
    DoTrue,
    Range,
    Goto,
    /// With the test at the bottom, entered by a jump to it.
    GotoTest,
}

pub enum Expression {
    True,
    /// True for a thread unless it picks 0 among this many.
    Chance(u32),
    Ballot,
    Any,
    Shuffle(usize),
    Sum,
    Not(Box<Expression>),
    And(Box<[Expression; 2]>),
    Or(Box<[Expression; 2]>),
    Comma(Box<[Expression; 2]>),
    Select(Box<[Expression; 3]>),
    Call(usize),
    /// A call from this deep in a recursive template.
    Descend(u32, usize),
    /// Each thread picks one of two functions.
    Pointer([usize; 2]),
    Lambda(Block),
    /// `({ ... })`.
    Statements(Block, Box<Expression>),
}

pub fn kernel(seed: u64) -> Kernel {
    let mut random = Rng::with_seed(seed);
    // One pointer to a function changes how a whole source is compiled, so most sources have none.
    let has_pointers = seed / 50 % 4 == 3;
    let count = random.usize(1..=3);
    let mut generator = Generator {
        random,
        has_pointers,
        functions: 0,
        ids: 0,
        budget: 0,
    };
    let function = |index| {
        generator.functions = index;
        generator.budget = if index + 1 == count { 24 } else { 8 };
        generator.block(&[Jump::Return(false), Jump::Return(true)])
    };
    Kernel {
        seed,
        functions: (0..count).map(function).collect(),
    }
}

struct Generator {
    random: Rng,
    has_pointers: bool,
    /// How many there are to call.
    functions: usize,
    ids: usize,
    /// How many more nodes may have children.
    budget: u32,
}

impl Generator {
    /// One of `leaves` choices, or of `all` while the budget lasts.
    fn choose(&mut self, leaves: u32, all: u32) -> u32 {
        let choice = self
            .random
            .u32(..if self.budget > 0 { all } else { leaves });
        self.budget -= u32::from(choice >= leaves);
        choice
    }

    fn block(&mut self, jumps: &[Jump]) -> Block {
        let count = self.random.usize(1..=3);
        (0..count).map(|_| self.statement(jumps)).collect()
    }

    fn statement(&mut self, jumps: &[Jump]) -> Statement {
        self.ids += 1;
        let id = self.ids;
        match self.choose(5, 13) {
            0..=1 if !jumps.is_empty() => {
                // Mostly to the nearest places.
                let index = self
                    .random
                    .usize(..jumps.len())
                    .max(self.random.usize(..jumps.len()));
                let mut arm = Vec::from_iter(
                    self.random
                        .bool()
                        .then_some(Statement::Evaluate(Expression::Ballot)),
                );
                arm.push(Statement::Jump(jumps[index]));
                let rarely = Expression::Not(Box::new(Expression::Chance(3)));
                Statement::If(vec![(rarely, arm)], Vec::new())
            }
            0..=4 => Statement::Evaluate(self.expression()),
            5..=6 => {
                let arms = 0..self.random.usize(1..=2);
                let arms = arms
                    .map(|_| (self.expression(), self.block(jumps)))
                    .collect();
                let otherwise = self.random.bool().then(|| self.block(jumps));
                Statement::If(arms, otherwise.unwrap_or_default())
            }
            7 => Statement::Switch(
                (0..3)
                    .map(|_| (self.block(jumps), self.random.bool()))
                    .collect(),
            ),
            8 if self.random.bool() => Statement::Guarded(self.block(&[])),
            8 => Statement::Labelled(id, self.block(&[jumps, &[Jump::Break(id)]].concat())),
            _ => {
                use Form::*;
                let forms = [
                    For, While, Do, Forever, WhileTrue, DoTrue, Range, Goto, GotoTest,
                ];
                Statement::Loop(Box::new(Loop {
                    id,
                    form: forms[self.random.usize(..forms.len())],
                    iterations: self.random.bool().then(|| self.random.u32(2..=3)),
                    condition: match self.random.bool() {
                        true => self.expression(),
                        false => Expression::True,
                    },
                    step: self.expression(),
                    body: self.block(&[jumps, &[Jump::Break(id), Jump::Continue(id)]].concat()),
                }))
            }
        }
    }

    fn operands<const COUNT: usize>(&mut self) -> Box<[Expression; COUNT]> {
        Box::new(std::array::from_fn(|_| self.expression()))
    }

    fn expression(&mut self) -> Expression {
        let functions = self.functions;
        let [callee, other] = [(); 2].map(|()| self.random.usize(..functions.max(1)));
        match self.choose(12, 18) {
            0..=2 => Expression::Chance(self.random.u32(2..6)),
            3 => Expression::Any,
            4 => Expression::Shuffle(1 << self.random.usize(..4)),
            5 => Expression::Sum,
            6 if functions > 0 => Expression::Call(callee),
            7 if functions > 0 => Expression::Descend(self.random.u32(..70), callee),
            8 if functions > 0 && self.has_pointers => Expression::Pointer([callee, other]),
            6..=11 => Expression::Ballot,
            12 => Expression::And(self.operands()),
            13 => Expression::Or(self.operands()),
            14 => Expression::Comma(self.operands()),
            15 => Expression::Select(self.operands()),
            16 => Expression::Lambda(self.block(&[Jump::Return(false), Jump::Return(true)])),
            _ => Expression::Statements(self.block(&[]), Box::new(self.expression())),
        }
    }
}
