//! The calls to compare, which come from clang's syntax tree of AMD's headers.

use std::collections::BTreeSet;
use std::fmt;

use super::types::{self, Type};

/// An expression in the variables `a` to `d`, with a type for each.
pub struct Call {
    pub expression: String,
    pub parameters: Vec<&'static Type>,
    /// Otherwise only the result's type is compared.
    pub compares_values: bool,
}

impl fmt::Display for Call {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let types = Vec::from_iter(self.parameters.iter().map(|it| it.name.as_str()));
        write!(formatter, "{} of {}", self.expression, types.join(", "))
    }
}

/// Parts of the names of functions whose value is not that of their arguments alone.
const WITH_OTHER_THREADS: [&str; 3] = ["tomic", "shfl", "permute"];
const VARIABLES: [&str; 4] = ["a", "b", "c", "d"];

/// A `__device__` function or function template of the global namespace, but no operator.
struct Function<'a> {
    name: &'a str,
    is_template: bool,
    parameters: Vec<&'a str>,
}

/// Reads the output of `-ast-dump`, in which each level of the tree is indented by two columns.
fn functions(tree: &str) -> Vec<Function<'_>> {
    let lines = Vec::from_iter(tree.lines());
    let declarations = lines.chunk_by(|_, next| !next.starts_with("|-") && !next.starts_with("`-"));
    let mut functions = Vec::new();
    for lines in declarations {
        let is_template = lines[0][2..].starts_with("FunctionTemplateDecl ");
        let indent = if is_template { 4 } else { 2 };
        let nodes = |indent: usize, kind: &'static str| {
            let nodes = lines.iter().filter_map(move |line| line.get(indent..));
            nodes.filter(move |node| node.starts_with(kind))
        };
        let Some(head) = nodes(indent, "FunctionDecl ").next() else {
            continue;
        };
        if nodes(indent + 2, "CUDADeviceAttr ").next().is_none() || head.contains(" operator") {
            continue;
        }
        // The last quoted text is the type without its typedefs.
        let parameters = nodes(indent + 2, "ParmVarDecl ").filter_map(|it| it.rsplit('\'').nth(1));
        let before_type = head.split(" '").next().unwrap();
        functions.push(Function {
            name: before_type.rsplit(' ').next().unwrap(),
            is_template,
            parameters: parameters.collect(),
        });
    }
    functions
}

#[derive(Default)]
pub struct Calls {
    pub all: Vec<Call>,
    /// The functions with a parameter of a type that is not in [`types::ALL`].
    pub left_out: BTreeSet<String>,
    seen: BTreeSet<String>,
}

impl Calls {
    pub fn of(tree: &str) -> Self {
        let mut calls = Self::default();
        let functions = functions(tree);
        let (templates, plain): (Vec<_>, Vec<_>) = functions.iter().partition(|it| it.is_template);
        for function in &plain {
            calls.add_function(function);
        }
        for function in &plain {
            let is_generic = templates.iter().any(|it| it.name == function.name);
            calls.add_other_arguments(function, is_generic);
        }
        calls.add_operators();
        calls.add_conversions();
        calls
    }

    fn add(&mut self, expression: &str, parameters: &[&str], compares_values: bool) {
        let call = Call {
            expression: expression.into(),
            parameters: Vec::from_iter(parameters.iter().map(|it| types::find(it).expect(it))),
            compares_values,
        };
        if self.seen.insert(call.to_string()) {
            self.all.push(call);
        }
    }

    /// A pointer parameter gets the address of a variable, whose value afterwards is compared too.
    fn add_function(&mut self, function: &Function) {
        let name = function.name;
        let plain = function.parameters.iter().map(|parameter| {
            (parameter
                .trim_start_matches("const ")
                .trim_start_matches("struct "))
            .trim_end_matches([' ', '*', '&'])
        });
        let plain = Vec::from_iter(plain);
        if plain.iter().any(|it| types::find(it).is_none()) {
            self.left_out.insert(name.into());
            return;
        }
        let variables = function.parameters.iter().zip(VARIABLES);
        let arguments = variables.map(|(parameter, variable)| match parameter.ends_with('*') {
            true => format!("&{variable}"),
            false => variable.into(),
        });
        let arguments = Vec::from_iter(arguments);
        let call = format!("{name}({})", arguments.join(", "));
        let is_array = |it: &&str| it.starts_with("const ") && it.ends_with('*');
        let has_values = !plain.is_empty()
            && !function.parameters.iter().any(is_array)
            && !WITH_OTHER_THREADS.iter().any(|it| name.contains(it));
        self.add(&call, &plain, has_values);
        for output in arguments.iter().filter_map(|it| it.strip_prefix('&')) {
            if has_values {
                self.add(&format!("(void({call}), {output})"), &plain, true);
            }
        }
    }

    /// Arguments that fit no overload exactly show whether the same one is chosen.
    fn add_other_arguments(&mut self, function: &Function, is_generic: bool) {
        let is_number = |name: &&str| types::find(name).is_some_and(Type::is_number);
        let count = function.parameters.len();
        if count == 0 || !function.parameters.iter().all(is_number) {
            return;
        }
        let call = format!("{}({})", function.name, VARIABLES[..count].join(", "));
        let mut pairs = vec![
            ["int"; 2],
            ["float"; 2],
            ["double"; 2],
            ["unsigned long"; 2],
        ];
        if is_generic {
            pairs.extend([["short"; 2], ["unsigned int"; 2], ["__half"; 2]]);
            pairs.extend([["float", "int"], ["float", "long"], ["float", "double"]]);
            pairs.extend([["int", "unsigned int"], ["long", "int"]]);
        }
        let has_values = is_generic && ["min", "max", "pow"].contains(&function.name);
        for [first, rest] in pairs {
            self.add(&call, &[first, rest, rest, rest][..count], has_values);
        }
    }

    /// Operators are members, friends and templates, so each is tried on each class.
    fn add_operators(&mut self) {
        let narrow = [
            "__half",
            "__half2",
            "hip_bfloat16",
            "__hip_bfloat16",
            "__hip_bfloat162",
        ];
        let vectors = [
            "HIP_vector_type<float, 3>",
            "HIP_vector_type<unsigned char, 4>",
        ];
        for expression in ["a & b", "a | b", "a ^ b", "~a & b"] {
            self.add(expression, &[vectors[1]; 2], true);
        }
        for class in narrow.into_iter().chain(vectors) {
            for expression in ["+a", "-a", "!a", "++a", "--a", "a++", "(a--, a)"] {
                self.add(expression, &[class], true);
            }
            for operator in "+ - * / += -= *= /= == != < <= > >=".split(' ') {
                let expression = format!("a {operator} b");
                // The edge values include a divisor of zero.
                let is_defined = class != vectors[1] || !operator.starts_with('/');
                self.add(&expression, &[class, class], is_defined);
                for number in ["int", "float", "double"] {
                    let has_values = number == "float" && ["-", "*=", "<="].contains(&operator);
                    self.add(&expression, &[class, number], has_values);
                    self.add(&expression, &[number, class], has_values);
                }
            }
        }
    }

    fn add_conversions(&mut self) {
        let is_class = |it: &&Type| it.name.contains("half") || it.name.contains("bfloat");
        let is_class =
            |it: &&Type| is_class(it) || it.name.contains("_e4m3") || it.name.contains("_e5m2");
        for class in types::ALL.iter().filter(is_class) {
            let others: &[&str] = match class.count {
                1 => &[
                    "bool",
                    "unsigned char",
                    "int",
                    "float",
                    "double",
                    "__half",
                    "__hip_bfloat16",
                ],
                2 => &["HIP_vector_type<float, 2>", "__half2", "__hip_bfloat162"],
                _ => &["HIP_vector_type<float, 4>", "HIP_vector_type<double, 4>"],
            };
            for other in others.iter().filter(|_| !class.name.ends_with("_raw")) {
                self.add(&format!("static_cast<{other}>(a)"), &[&class.name], true);
                self.add(&format!("static_cast<{}>(a)", class.name), &[other], true);
            }
        }
        for count in 1..=4 {
            let cast = format!("static_cast<HIP_vector_type<int, {count}>>(a)");
            self.add(&cast, &["short"], true);
        }
    }
}
