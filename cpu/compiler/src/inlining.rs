//! Limits inlining. An entry point inlines all that its kernel calls, which would take exponential
//! time if each function called the next one twice.

use super::graph::{Graph, Kind};

/// The sizes are in bytes of unoptimised code. A function this small is always inlined.
const SMALL: usize = 2 << 10;
/// The most that all copies of a larger function may come to.
const ALL_COPIES: usize = 32 << 10;

/// The functions among `nodes` that are better called than inlined.
pub fn too_large(graph: &Graph, nodes: &[usize]) -> Vec<usize> {
    let calls = |node: usize| {
        let targets = graph.nodes[node].references.iter().copied();
        targets.filter(|&target| graph.nodes[target].kind == Kind::Function)
    };
    let mut callers = vec![0_usize; graph.nodes.len()];
    (nodes.iter().flat_map(|&node| calls(node))).for_each(|callee| callers[callee] += 1);

    // This is a depth-first search. A function is sized when it is popped for the second time.
    let (mut inlined_size, mut is_seen) = (vec![0; callers.len()], vec![false; callers.len()]);
    let mut pending: Vec<_> = nodes.iter().map(|&node| (node, false)).collect();
    let mut found = Vec::new();
    while let Some((node, has_sized_callees)) = pending.pop() {
        if has_sized_callees {
            let sizes = calls(node).map(|callee| inlined_size[callee]);
            let size = sizes.fold(graph.nodes[node].size, usize::saturating_add);
            if size > SMALL && callers[node] > 1 && size.saturating_mul(callers[node]) > ALL_COPIES
            {
                found.push(node);
            } else {
                inlined_size[node] = size;
            }
        } else if !std::mem::replace(&mut is_seen[node], true) {
            pending.push((node, true));
            pending.extend(calls(node).map(|callee| (callee, false)));
        }
    }
    found
}
