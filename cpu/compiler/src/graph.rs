//! The call graph of an unoptimised object file.
//!
//! Each function and variable has a section to itself there, so relocations are the edges.

use std::collections::HashMap;

use object::elf::SHF_GNU_RETAIN;
use object::{
    Architecture, File, Object, ObjectSection, ObjectSymbol, RelocationKind, RelocationTarget,
    SectionFlags, SectionKind, SymbolKind,
};

use super::Failure;

/// A section, or a symbol that the object file does not define.
#[derive(Default)]
pub struct Node<'a> {
    /// Empty for a section without a symbol, such as one of string literals.
    pub name: &'a str,
    pub kind: Kind,
    pub size: usize,
    pub is_defined: bool,
    pub is_global: bool,
    pub is_weak: bool,
    pub is_writable: bool,
    pub is_retained: bool,
    pub alignment: u64,
    /// The nodes that it refers to.
    pub uses: Vec<usize>,
    /// The same, once for each reference.
    pub references: Vec<usize>,
    /// The nodes in `uses` that it refers to in some other way than by calling them.
    pub addresses: Vec<usize>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    Function,
    Variable,
    ThreadLocal,
    #[default]
    Other,
}

pub struct Graph<'a> {
    pub nodes: Vec<Node<'a>>,
}

impl<'a> Graph<'a> {
    /// The graph has no edges out of the nodes for which `is_opaque` is true.
    pub fn of(object: &'a [u8], is_opaque: impl Fn(&Node) -> bool) -> Result<Self, Failure> {
        let file = File::parse(object)?;
        let mut nodes = Vec::new();
        nodes.resize_with(file.sections().count() + 1, Node::default);
        let mut node_of = HashMap::new();
        for symbol in file.symbols() {
            let kind = match symbol.kind() {
                SymbolKind::Text => Kind::Function,
                SymbolKind::Data => Kind::Variable,
                SymbolKind::Tls => Kind::ThreadLocal,
                _ => Kind::Other,
            };
            let mut node = Node {
                name: symbol.name()?,
                kind,
                size: symbol.size().try_into()?,
                is_global: symbol.is_global(),
                is_weak: symbol.is_weak(),
                ..Node::default()
            };
            let Some(index) = symbol.section_index() else {
                node_of.insert(symbol.index(), nodes.len());
                nodes.push(node);
                continue;
            };
            node_of.insert(symbol.index(), index.0);
            if kind != Kind::Other {
                let section = file.section_by_index(index)?;
                let writable = [SectionKind::Data, SectionKind::UninitializedData];
                node.is_defined = true;
                node.is_writable = writable.contains(&section.kind());
                node.alignment = section.align();
                node.is_retained = matches!(section.flags(),
                    SectionFlags::Elf { sh_flags, .. } if sh_flags.contains(SHF_GNU_RETAIN));
                nodes[index.0] = node;
            }
        }

        for section in file.sections() {
            let (node, code) = (&mut nodes[section.index().0], section.data()?);
            if is_opaque(node) {
                continue;
            }
            for (offset, relocation) in section.relocations() {
                let RelocationTarget::Symbol(symbol) = relocation.target() else {
                    continue;
                };
                let Some(&target) = node_of.get(&symbol) else {
                    continue;
                };
                let is_address = if section.kind() == SectionKind::Text {
                    // On x86-64, calling a static function uses the same relocation as taking its
                    // address, so the opcode decides.
                    const CALL: u8 = 0xe8;
                    let opcode = code.get((offset as usize).wrapping_sub(1));
                    relocation.kind() != RelocationKind::PltRelative
                        && (file.architecture(), opcode) != (Architecture::X86_64, Some(&CALL))
                } else {
                    // The table of a `switch` holds relative addresses.
                    relocation.kind() == RelocationKind::Absolute
                };
                node.references.push(target);
                node.addresses.extend(is_address.then_some(target));
            }
            node.uses = node.references.clone();
            node.uses.sort_unstable();
            node.uses.dedup();
        }
        Ok(Self { nodes })
    }

    /// Removes the edges out of a node, except those to nodes for which `stays` is true.
    pub fn cut(&mut self, node: usize, stays: impl Fn(&Node) -> bool) {
        let uses = self.nodes[node].uses.iter().copied();
        let uses: Vec<_> = uses.filter(|&used| stays(&self.nodes[used])).collect();
        let node = &mut self.nodes[node];
        (node.references, node.addresses, node.uses) = (uses.clone(), uses.clone(), uses);
    }

    pub fn all(&self) -> std::ops::Range<usize> {
        0..self.nodes.len()
    }

    /// The nodes that this one refers to.
    pub fn used_by(&self, node: usize) -> impl Iterator<Item = &Node<'a>> {
        self.nodes[node].uses.iter().map(|&used| &self.nodes[used])
    }

    /// These nodes, and every node that can be reached from them.
    pub fn reachable(&self, starts: impl IntoIterator<Item = usize>) -> Vec<usize> {
        closure(starts, |node| &self.nodes[node].uses)
    }

    /// These nodes, and every node from which they can be reached.
    pub fn reaching(&self, ends: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut users = vec![Vec::new(); self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate() {
            node.uses.iter().for_each(|&used| users[used].push(index));
        }
        closure(ends, |node| &users[node])
    }
}

/// The result is sorted.
fn closure<'a>(
    starts: impl IntoIterator<Item = usize>,
    neighbours: impl Fn(usize) -> &'a [usize],
) -> Vec<usize> {
    let mut seen = std::collections::BTreeSet::new();
    let mut pending = Vec::from_iter(starts);
    while let Some(node) = pending.pop() {
        if seen.insert(node) {
            pending.extend(neighbours(node));
        }
    }
    seen.into_iter().collect()
}
