//! Decides from the call graph how each kernel is scheduled and each function compiled.

use std::collections::{BTreeMap, BTreeSet};

use super::graph::{Graph, Kind, Node};
use super::{Failure, Options, Schedule, inlining};

const BARRIER: &str = "__amdhip_barrier";
const WARP_FUNCTIONS: [&str; 2] = ["__amdhip_meet_warp", "__amdhip_read_lane"];
/// How the symbols of `__amdhip::Operand` start, which every matrix instruction uses.
const MATRIX_OPERAND: &str = "_ZN8__amdhip7OperandI";
/// How the symbols of `__amdhip::describe<Kernel>` start; see `include/amdhip/entry.h`.
const DESCRIBE: &str = "_ZN8__amdhip8describeI";
/// The prefix of the numbered symbol that each body in the [`Outline`](super::outline::Outline)
/// refers to.
pub const BODY: &str = "__amdhip_body_";
/// The prefix of the numbered variable that holds the address of each name expression.
pub const NAME_EXPRESSION: &str = "__amdhip_name_";
/// In the object file for the call graph, this alignment marks a `__constant__` variable.
pub const CONSTANT_ALIGNMENT: u64 = 1 << 15;

/// A function is identified by its index in the outline, so all instances of a template get the
/// same decision.
#[derive(Default)]
pub struct Plan {
    pub kernels: Vec<Kernel>,
    /// The variables that the host can look up.
    pub variables: Vec<Variable>,
    pub extern_shared: BTreeSet<String>,
    /// In a build for checking, the symbols of the `__constant__` variables.
    pub constants: Vec<String>,
    /// The symbol that each name expression names.
    pub lowered: Vec<String>,
    pub schedules: BTreeMap<usize, Schedule>,
    /// The functions that are compiled at all.
    pub used: BTreeSet<usize>,
    /// The functions that record their position, because lanes may meet while they run.
    pub recording: BTreeSet<usize>,
    /// The functions in which lanes reconverge at each volatile access.
    pub syncing_at_volatile: BTreeSet<usize>,
    /// The functions in which they do so before each statement; see `lockstep.rs`.
    pub syncing_at_statements: BTreeSet<usize>,
    /// The functions with an atomic or volatile access, on which a thread may spin.
    pub polling: BTreeSet<usize>,
    /// The functions that must not be inlined.
    pub too_large: BTreeSet<usize>,
    /// The host's functions that no kernel can run, and those that one calls.
    pub left_to_the_host: BTreeSet<usize>,
    pub called_host_functions: BTreeSet<usize>,
    /// The undefined symbols that kernels reach.
    pub needed: Vec<String>,
    /// Those that a kernel of another unit could reach.
    pub needed_by_exports: Vec<String>,
}

/// What the source says about a function of the outline.
pub trait Facts {
    /// Whether it has a loop that could wait for another thread.
    fn may_loop(&self, function: usize) -> bool;
    fn is_for_the_host(&self, function: usize) -> bool;
}

pub struct Kernel {
    pub symbol: String,
    /// The symbol of the function that describes it to the engine.
    pub describer: String,
    pub shared_bytes: usize,
}

pub struct Variable {
    pub symbol: String,
    pub size: usize,
    /// An inline or template variable, which the optimiser may drop.
    pub is_weak: bool,
}

impl Plan {
    pub fn of(object: &[u8], options: &Options, facts: &impl Facts) -> Result<Self, Failure> {
        let is_opaque = |node: &Node| node.kind == Kind::Function && is_builtin(node);
        let mut graph = Graph::of(object, is_opaque)?;
        let is_for_the_host = |graph: &Graph, node| {
            (bodies(graph, [node]).into_iter()).any(|it| facts.is_for_the_host(it))
        };
        // The device's copy of a class has only the device's virtual functions.
        let tables = graph
            .nodes
            .iter()
            .filter(|node| node.name.starts_with("_ZTV"));
        let mut host_virtuals: Vec<_> = tables.flat_map(|table| table.uses.clone()).collect();
        host_virtuals.retain(|&node| options.has_host_code && is_for_the_host(&graph, node));
        for &node in &host_virtuals {
            graph.cut(node, |used| used.name.starts_with(BODY));
        }
        let graph = &graph;
        let is_constant =
            |node: &&Node| node.kind == Kind::Variable && node.alignment == CONSTANT_ALIGNMENT;
        let constants = graph.nodes.iter().filter(is_constant);
        let mut plan = Self {
            lowered: lowered_names(graph)?,
            constants: constants.map(|node| node.name.into()).collect(),
            used: bodies(graph, graph.all()),
            ..Self::default()
        };
        let is_kernel = |&node: &usize| {
            graph.nodes[node].kind == Kind::Function && describer(graph, node).is_some()
        };
        let kernels: Vec<_> = graph.all().filter(is_kernel).collect();
        let mut device = graph.reachable(kernels.iter().copied());
        let variables = plan.list_variables(graph, options, &device);
        device = graph.reachable(kernels.iter().chain(&variables).copied());
        plan.needed = undefined(graph, &device);
        plan.too_large = bodies(graph, inlining::too_large(graph, &device));
        plan.left_to_the_host = bodies(graph, host_virtuals);
        plan.called_host_functions = &bodies(graph, device.clone()) - &plan.left_to_the_host;
        if options.is_relocatable {
            let is_export = |&index: &usize| {
                let node = &graph.nodes[index];
                node.kind == Kind::Function && node.is_global && !node.is_weak
            };
            let exports = graph.all().filter(is_export);
            let exports = graph.reachable(exports.filter(|&it| !is_for_the_host(graph, it)));
            plan.needed_by_exports = undefined(graph, &exports);
            plan.too_large
                .extend(bodies(graph, inlining::too_large(graph, &exports)));
            plan.called_host_functions
                .extend(&bodies(graph, exports) - &plan.left_to_the_host);
            device = graph.all().collect();
        } else if options.has_host_code {
            plan.left_to_the_host = &plan.used - &plan.called_host_functions;
        }
        plan.left_to_the_host
            .retain(|&it| facts.is_for_the_host(it));
        plan.called_host_functions
            .retain(|&it| facts.is_for_the_host(it));
        let is_extern_shared = |node: &&Node| is_shared(node) && !node.is_defined;
        let extern_shared = (device.iter().map(|&it| &graph.nodes[it])).filter(is_extern_shared);
        plan.extern_shared = extern_shared.map(|node| node.name.into()).collect();

        let pollers = users(graph, &device, |node| is_volatile(node) || is_atomic(node));
        plan.polling = bodies(graph, pollers.iter().copied());
        let mut spinners = graph.reaching(pollers);
        spinners.retain(|&node| {
            bodies(graph, [node])
                .into_iter()
                .any(|it| facts.may_loop(it))
        });

        let (mut in_lockstep, mut with_shared) = (Vec::new(), Vec::new());
        for &kernel in &kernels {
            let reached = graph.reachable([kernel]);
            let may_spin = reached.iter().any(|it| spinners.binary_search(it).is_ok());
            let reached: Vec<_> = reached.into_iter().map(|it| &graph.nodes[it]).collect();
            let schedule = schedule(&reached, may_spin, options);
            in_lockstep.extend((schedule == Schedule::Lockstep).then_some(kernel));
            for body in bodies(graph, [kernel]) {
                let shared = plan.schedules.entry(body).or_insert(schedule);
                *shared = schedule.max(*shared);
            }
            let shared = reached.iter().filter(|node| is_shared(node));
            with_shared.extend(shared.clone().next().map(|_| kernel));
            plan.kernels.push(Kernel {
                symbol: graph.nodes[kernel].name.into(),
                describer: describer(graph, kernel).unwrap_or_default().into(),
                shared_bytes: shared.map(|node| node.size).sum(),
            });
        }

        let with_shared = match options.is_relocatable {
            true => device.clone(),
            false => graph.reachable(with_shared),
        };
        let mut around_matrices = graph.reaching(users(graph, &with_shared, is_matrix));
        around_matrices.retain(|node| with_shared.binary_search(node).is_ok());
        plan.syncing_at_statements = bodies(graph, around_matrices);

        if options.is_relocatable {
            // A kernel in another unit may call any function here, and these may call any function
            // there.
            plan.recording = plan.used.clone();
            plan.syncing_at_volatile = bodies(graph, users(graph, &device, is_volatile));
        } else {
            plan.find_sync_points(graph, &device, &graph.reachable(in_lockstep));
        }
        Ok(plan)
    }

    fn find_sync_points(&mut self, graph: &Graph, device: &[usize], in_lockstep: &[usize]) {
        let at_volatile = users(graph, in_lockstep, is_volatile);
        self.syncing_at_volatile = bodies(graph, at_volatile.iter().copied());
        let mut syncing = graph.reaching([users(graph, device, is_warp), at_volatile].concat());
        syncing.retain(|node| device.binary_search(node).is_ok());

        // Any function might call one whose address is taken.
        let mut addresses = device.iter().flat_map(|&it| &graph.nodes[it].addresses);
        let is_syncing_function = |node: &usize| {
            graph.nodes[*node].kind == Kind::Function && syncing.binary_search(node).is_ok()
        };
        if addresses.any(is_syncing_function) {
            let others = device.iter().flat_map(|&it| &graph.nodes[it].addresses);
            syncing.extend(graph.reachable(others.copied()));
            syncing.extend(in_lockstep);
        }
        self.recording = bodies(graph, syncing);
    }

    /// Returns the variables' nodes.
    fn list_variables(
        &mut self,
        graph: &Graph,
        options: &Options,
        reached: &[usize],
    ) -> Vec<usize> {
        let is_listed = |&index: &usize| {
            let node = &graph.nodes[index];
            let is_public = if options.has_host_code {
                // g++ may leave a template's instances unmarked.
                let is_instance = node.is_weak && node.is_writable;
                node.is_retained || is_instance && reached.binary_search(&index).is_ok()
            } else {
                node.is_global && (!node.is_weak || node.is_writable)
            };
            let is_named = self.lowered.iter().any(|name| name == node.name);
            // These are local statics, and a class's virtual table and type information.
            let is_unnamed = ["_ZZ", "_ZT"].iter().any(|it| node.name.starts_with(it));
            node.kind == Kind::Variable
                && node.is_defined
                && (is_named || is_public && !is_builtin(node) && !is_unnamed)
        };
        let listed: Vec<_> = graph.all().filter(is_listed).collect();
        let variable = |node: &Node| Variable {
            symbol: node.name.into(),
            size: node.size,
            is_weak: node.is_weak,
        };
        self.variables = listed
            .iter()
            .map(|&it| variable(&graph.nodes[it]))
            .collect();
        listed
    }
}

fn schedule(reached: &[&Node], may_spin: bool, options: &Options) -> Schedule {
    let any = |holds: fn(&Node) -> bool| reached.iter().any(|node| holds(node));
    // A function in another unit might do anything.
    if options.is_relocatable || any(is_warp) || any(is_volatile) && any(is_shared) {
        Schedule::Lockstep
    } else if may_spin || any(|node| node.name == BARRIER) {
        Schedule::Fibers
    } else {
        Schedule::Loop
    }
}

fn lowered_names(graph: &Graph) -> Result<Vec<String>, Failure> {
    let number = |node: usize| {
        let number = graph.nodes[node].name.strip_prefix(NAME_EXPRESSION)?;
        Some((number.parse::<usize>().ok()?, node))
    };
    let holders: BTreeMap<_, _> = graph.all().filter_map(number).collect();
    let named = |holder| Some(graph.used_by(holder).next()?.name.to_owned());
    let names: Option<_> = holders.into_values().map(named).collect();
    names.ok_or_else(|| "a name expression names no function or variable".into())
}

fn undefined(graph: &Graph, among: &[usize]) -> Vec<String> {
    let nodes = among.iter().map(|&node| &graph.nodes[node]);
    let nodes = nodes.filter(|node| !node.is_defined && !node.name.starts_with(BODY));
    nodes.map(|node| node.name.into()).collect()
}

fn describer<'a>(graph: &Graph<'a>, node: usize) -> Option<&'a str> {
    let mut names = graph.used_by(node).map(|used| used.name);
    names.find(|name| name.starts_with(DESCRIBE))
}

/// The functions of the outline that these nodes were compiled from.
fn bodies(graph: &Graph, nodes: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
    let used = nodes.into_iter().flat_map(|node| graph.used_by(node));
    used.filter_map(|used| used.name.strip_prefix(BODY)?.parse().ok())
        .collect()
}

/// The nodes in `among` that refer directly to a node for which `holds` is true.
fn users(graph: &Graph, among: &[usize], holds: impl Fn(&Node) -> bool) -> Vec<usize> {
    let is_user = |&node: &usize| graph.used_by(node).any(&holds);
    among.iter().copied().filter(is_user).collect()
}

fn is_warp(node: &Node) -> bool {
    WARP_FUNCTIONS.contains(&node.name)
}

fn is_matrix(node: &Node) -> bool {
    node.name.starts_with(MATRIX_OPERAND)
}

fn is_volatile(node: &Node) -> bool {
    node.name.starts_with("__tsan_") && node.name.contains("volatile")
}

fn is_atomic(node: &Node) -> bool {
    node.name.starts_with("__tsan_atomic")
}

fn is_shared(node: &Node) -> bool {
    node.kind == Kind::ThreadLocal && !is_builtin(node)
}

/// Whether the prelude or the compiler made this symbol, like the guard of a constructor.
fn is_builtin(node: &Node) -> bool {
    let prefixes = ["__amdhip_", DESCRIBE, "_ZGV", "__tls_guard"];
    prefixes.iter().any(|prefix| node.name.starts_with(prefix))
}
