//! A generated kernel as HIP source, on top of `thread.hip`.

use super::generate::{Expression, Form, Jump, Kernel, Loop, Statement};

/// The loops that `break` and `continue` would act on.
#[derive(Clone, Copy, Default)]
struct Nearest {
    to_break: Option<usize>,
    to_continue: Option<usize>,
}

pub fn kernel(kernel: &Kernel) -> String {
    let (seed, last) = (kernel.seed, kernel.functions.len() - 1);
    let mut source = format!("namespace of_{seed} {{\n");
    for (index, body) in kernel.functions.iter().enumerate() {
        let body = statements(body, Nearest::default());
        source += &format!("__device__ bool f{index}(Thread &t) {{\n{body}return true;\n}}\n");
    }
    format!(
        "{source}extern \"C\" __global__ void seed_{seed}(unsigned *out) {{
             Thread t = {{threadIdx.x * 2654435761u + {seed}u, 0}};
             note(t, f{last}(t));
             note(t, __activemask());
             out[threadIdx.x] = t.seen;
         }} }}\n"
    )
}

fn statements(block: &[Statement], nearest: Nearest) -> String {
    block
        .iter()
        .map(|it| statement(it, nearest) + "\n")
        .collect()
}

/// Without braces where that is possible.
fn arm(block: &[Statement], nearest: Nearest) -> String {
    match block {
        [only @ (Statement::Evaluate(_) | Statement::Jump(_))] => statement(only, nearest),
        _ => format!("{{\n{}}}", statements(block, nearest)),
    }
}

fn statement(it: &Statement, nearest: Nearest) -> String {
    match it {
        Statement::Evaluate(value) => format!("note(t, {});", expression(value)),
        Statement::If(arms, otherwise) => {
            let conditional = |(test, block): &(_, Vec<_>)| {
                format!("if ({}) {}", expression(test), arm(block, nearest))
            };
            let mut parts = Vec::from_iter(arms.iter().map(conditional));
            parts.extend((!otherwise.is_empty()).then(|| arm(otherwise, nearest)));
            parts.join(" else ")
        }
        Statement::Switch(cases) => {
            let nearest = Nearest {
                to_break: None,
                ..nearest
            };
            let mut text = String::from("switch (pick(t, 4)) {\n");
            for (index, (block, falls_through)) in cases.iter().enumerate() {
                let end = if *falls_through {
                    "[[fallthrough]]"
                } else {
                    "break"
                };
                text += &format!("case {index}: {}{end};\n", statements(block, nearest));
            }
            text + "default:; }"
        }
        Statement::Loop(it) => repetition(it, nearest),
        Statement::Labelled(id, block) => format!("{} end{id}:;", arm(block, nearest)),
        Statement::Guarded(block) => {
            format!("{{ Guard guard(t);\n{}}}", statements(block, nearest))
        }
        Statement::Jump(jump) => match *jump {
            Jump::Break(id) if nearest.to_break == Some(id) => "break;".into(),
            Jump::Break(id) => format!("goto end{id};"),
            Jump::Continue(id) if nearest.to_continue == Some(id) => "continue;".into(),
            Jump::Continue(id) => format!("goto next{id};"),
            Jump::Return(value) => format!("return {value};"),
        },
    }
}

fn repetition(it: &Loop, outer: Nearest) -> String {
    let Loop { id, form, .. } = *it;
    let iterations = it
        .iterations
        .map_or("pick(t, 4)".into(), |it| it.to_string());
    let (condition, step) = (expression(&it.condition), expression(&it.step));
    let test = format!("(left{id}-- > 0 && {condition})");
    let own = Nearest {
        to_break: Some(id),
        to_continue: Some(id),
    };
    let is_goto = matches!(form, Form::Goto | Form::GotoTest);
    let bare = arm(&it.body, if is_goto { outer } else { own });
    let body = format!("{bare} next{id}:;");
    let text = match form {
        Form::For => format!("for (; {test}; {step}) {{ {body} }}"),
        Form::While => format!("while {test} {{ {body} }}"),
        Form::Do => format!("do {{ {body} }} while {test};"),
        Form::Forever => format!("for (;;) {{ if (!{test}) break; {body} }}"),
        Form::WhileTrue => format!("while (true) {{ if (!{test}) break; {body} }}"),
        Form::DoTrue => format!("do {{ if (!{test}) break; {body} }} while (true);"),
        Form::Range => format!("for (unsigned i : Count{{unsigned(left{id})}}) {{ {body} }}"),
        Form::Goto => format!("next{id}: if (!{test}) goto end{id}; {bare} goto next{id};"),
        Form::GotoTest => {
            format!("goto next{id}; top{id}: {bare} next{id}: if {test} goto top{id};")
        }
    };
    format!("{{ int left{id} = {iterations}; {text} }} end{id}:;")
}

fn expression(it: &Expression) -> String {
    let join = |operands: &[Expression; 2], operator| {
        format!("({})", operands.each_ref().map(expression).join(operator))
    };
    match it {
        Expression::True => "true".into(),
        Expression::Chance(choices) => format!("(pick(t, {choices}) != 0)"),
        Expression::Ballot => "note(t, __ballot(1))".into(),
        Expression::Any => "(__any(pick(t, 16) == 0) != 0)".into(),
        Expression::Shuffle(flip) => format!("note(t, __shfl_xor(t.random, {flip}))"),
        Expression::Sum => "note(t, __reduce_add_sync(__activemask(), t.random))".into(),
        Expression::Not(operand) => format!("!{}", expression(operand)),
        Expression::And(operands) => join(operands, " && "),
        Expression::Or(operands) => join(operands, " || "),
        Expression::Comma(operands) => join(operands, ", "),
        Expression::Select(operands) => {
            let [test, yes, no] = operands.each_ref().map(expression);
            format!("({test} ? {yes} : {no})")
        }
        Expression::Call(callee) => format!("f{callee}(t)"),
        Expression::Descend(depth, callee) => {
            format!("descend(t, {depth}, [](Thread &t) {{ return f{callee}(t); }})")
        }
        Expression::Pointer([one, other]) => format!("(pick(t, 2) ? &f{one} : &f{other})(t)"),
        Expression::Lambda(body) => {
            format!(
                "[&] {{\n{}return true; }}()",
                statements(body, Nearest::default())
            )
        }
        Expression::Statements(block, value) => {
            format!(
                "({{\n{}{}; }})",
                statements(block, Nearest::default()),
                expression(value)
            )
        }
    }
}
