//! Keeps the host's and the device's overloads of a function apart.
//!
//! For clang, a call from device code cannot choose a host function, and the reverse. The host's
//! compiler knows nothing of that, so the other side's overload is hidden from it.

use std::collections::HashMap;
use std::ops::Range;

use super::declarators;
use super::outline::{Declaration, GLOBAL_SCOPE, Kind, Outline, Side};
use super::tokens::{Origin, Tokens};

/// One declaration or definition of a function.
struct Overload<'a> {
    head: &'a Declaration,
    /// From the first token to the `;` or the closing brace.
    tokens: Range<usize>,
    /// The `(` of its parameters.
    open: usize,
    is_definition: bool,
    origin: Origin,
    side: Side,
}

pub struct Overloads<'a> {
    tokens: &'a Tokens<'a>,
    by_name: HashMap<String, Vec<Overload<'a>>>,
}

impl<'a> Overloads<'a> {
    pub fn of(tokens: &'a Tokens<'a>, outline: &'a Outline) -> Self {
        let definitions = outline.functions.iter();
        let definitions = definitions.filter(|it| matches!(it.kind, Kind::Free | Kind::Member));
        let definitions = definitions.map(|it| (&it.head, it.body.end));
        let prototypes = outline.prototypes.iter().map(|it| (it, it.tokens.end));
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for (head, last) in definitions.chain(prototypes) {
            let origin = tokens.origin(last);
            let is_visible = origin == Origin::Builtin && head.scope == GLOBAL_SCOPE;
            if origin != Origin::User && !is_visible {
                continue;
            }
            let Some((name, open)) = declarators::function(tokens, head) else {
                continue;
            };
            by_name.entry(name).or_default().push(Overload {
                head,
                tokens: head.tokens.start..last + 1,
                open,
                is_definition: last != head.tokens.end,
                origin,
                side: outline.side(tokens, head),
            });
        }
        Self { tokens, by_name }
    }

    /// The declarations for `side` that differ from one for the other side by that alone, which
    /// C++ would take for a redefinition.
    pub fn twins(&self, side: Side) -> Vec<Range<usize>> {
        let are_twins = |host: &Overload, device: &Overload| {
            (host.side, device.side) == (Side::Host, Side::Device)
                && host.head.scope == device.head.scope
                && (device.is_definition || device.head.is_member)
                && declarators::signature(self.tokens, host.head)
                    == declarators::signature(self.tokens, device.head)
        };
        self.select(|own, other| match side {
            // A prototype outside a class declares the device's function just as well.
            Side::Host => (own.is_definition || own.head.is_member) && are_twins(own, other),
            _ => are_twins(other, own),
        })
    }

    /// The declarations of the device's functions whose name a host function has too.
    pub fn rivals_of_the_host(&self) -> Vec<Range<usize>> {
        self.select(|own, other| {
            (own.side, other.side) == (Side::Device, Side::Host)
                && own.head.scope == other.head.scope
                && !own.head.is_member
        })
    }

    /// The declarations for which some function of the same name meets the condition.
    fn select(&self, holds: impl Fn(&Overload, &Overload) -> bool) -> Vec<Range<usize>> {
        let mut selected = Vec::new();
        for family in self.by_name.values() {
            // The first test keeps a large family of one side from taking quadratic time.
            let has = |side| family.iter().any(|it| it.side == side);
            if has(Side::Host) && has(Side::Device) {
                let members = family.iter();
                let members = members.filter(|own| family.iter().any(|other| holds(own, other)));
                selected.extend(members.map(|it| it.tokens.clone()));
            }
        }
        selected
    }

    /// Whether a function that is defined without `__device__` was declared with it.
    pub fn is_declared_for_the_device(&self, head: &Declaration) -> bool {
        let mut declarations = self.declarations_of(head);
        declarations.any(|it| !it.is_definition && it.side != Side::Host)
    }

    /// If device code that calls this host function could have meant another function of its name,
    /// returns all declarations of the host's.
    pub fn in_the_way(&self, head: &Declaration) -> Option<Vec<Range<usize>>> {
        let (name, _) = declarators::function(self.tokens, head)?;
        let own = Vec::from_iter(
            self.declarations_of(head)
                .filter(|it| it.side == Side::Host),
        );
        let is_rival = |other: &Overload| {
            let is_beside = |it: &&Overload| {
                it.head.scope == other.head.scope || !it.head.is_member && !other.head.is_member
            };
            other.side != Side::Host && own.iter().any(is_beside)
        };
        let has_rival = self.by_name.get(&name)?.iter().any(is_rival);
        has_rival.then(|| own.iter().map(|it| it.tokens.clone()).collect())
    }

    /// The definition with this head, and the source's prototypes that have its name and parameters.
    fn declarations_of(&self, head: &Declaration) -> impl Iterator<Item = &Overload<'a>> {
        let (name, open) = declarators::function(self.tokens, head).unwrap_or_default();
        let types = move |open| declarators::parameter_types(self.tokens, open);
        // Only a definition with a qualified name can belong to a prototype in a class.
        let is_qualified = self.tokens.find(head.specifiers..open, "::").is_some();
        let is_in_class = head.is_member;
        let is_same = move |it: &&Overload| {
            let is_prototype = !it.is_definition
                && it.origin == Origin::User
                && !is_in_class
                && (is_qualified || !it.head.is_member);
            it.open == open || is_prototype && types(it.open) == types(open)
        };
        self.by_name
            .get(&name)
            .into_iter()
            .flatten()
            .filter(is_same)
    }
}
