//! A piece of the generated file, and the choice of the pieces that can be used.

use std::collections::{BTreeMap, BTreeSet, HashMap};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Type,
    /// A type that is only declared. Another file may define it.
    Incomplete,
    Alias,
    Kernel,
}

const KINDS: [Kind; 4] = [Kind::Type, Kind::Incomplete, Kind::Alias, Kind::Kernel];

#[derive(Clone)]
pub struct Item {
    pub kind: Kind,
    /// Its Rust path, such as `physics::Particle`.
    pub path: String,
    /// `FILE:LINE` in the source.
    pub place: String,
    /// What two items with one path must have in common to be the same.
    pub identity: String,
    pub code: String,
    /// The paths of the types that the code names.
    pub needs: Vec<String>,
    /// Why it cannot be used.
    pub problem: Option<String>,
}

/// Keeps one of the items that are the same. Those that only share a path get `conflict` as their
/// problem, and one stays for each place, to be reported.
pub fn reconcile(items: Vec<Item>, conflict: &str) -> Vec<Item> {
    let mut groups: BTreeMap<(Kind, String), Vec<Item>> = BTreeMap::new();
    for item in items {
        let key = (item.kind, item.path.clone());
        groups.entry(key).or_default().push(item);
    }
    let mut kept = Vec::new();
    for ((kind, path), mut group) in groups {
        let differs = group.iter().any(|item| item.identity != group[0].identity);
        let problem = group.iter().find_map(|item| item.problem.clone());
        let problem = problem.or(differs.then(|| match kind {
            Kind::Kernel => format!("it {conflict}"),
            _ => format!("`{path}` ({}) {conflict}", group[0].place),
        }));
        let mut places = BTreeSet::new();
        group.retain(|item| places.insert(item.place.clone()));
        if problem.is_none() {
            group.truncate(1);
        }
        for item in &mut group {
            item.problem = item.problem.take().or(problem.clone());
        }
        kept.append(&mut group);
    }
    kept
}

/// Returns the kernels that can be launched with the types that they need, and warnings about the rest.
pub fn select(items: &[Item]) -> (Vec<&Item>, String) {
    let of_kind = |kind: Kind| items.iter().filter(move |item| item.kind == kind);
    // A definition comes later, and so replaces a declaration.
    let types = of_kind(Kind::Incomplete).chain(of_kind(Kind::Type));
    let types: BTreeMap<&str, &Item> = types.map(|item| (&*item.path, item)).collect();
    let problems = problems_of(&types);

    let (mut usable, mut warnings) = (Vec::new(), String::new());
    for kernel in of_kind(Kind::Kernel) {
        let inherited = || {
            kernel
                .needs
                .iter()
                .find_map(|it| problems.get(&**it).copied())
        };
        match kernel.problem.as_deref().or_else(inherited) {
            Some(problem) => {
                let Item { place, path, .. } = kernel;
                warnings += &format!("{place}: kernel `{path}` gets no launcher: {problem}\n");
            }
            None => usable.push(kernel),
        }
    }

    let mut waiting: Vec<&String> = usable.iter().flat_map(|kernel| &kernel.needs).collect();
    let mut needed = BTreeSet::new();
    while let Some(path) = waiting.pop() {
        if needed.insert(&**path) {
            waiting.extend(&types[&**path].needs);
        }
    }
    let is_useful = |alias: &&Item| {
        let is_free = alias.problem.is_none() && !needed.contains(&*alias.path);
        is_free && alias.needs.iter().all(|path| needed.contains(&**path))
    };
    usable.extend(of_kind(Kind::Alias).filter(is_useful));
    usable.extend(needed.iter().map(|path| types[path]));
    (usable, warnings)
}

/// A type's problem is also that of each type that holds it or points to it.
fn problems_of<'a>(types: &BTreeMap<&'a str, &'a Item>) -> HashMap<&'a str, &'a str> {
    let mut users: HashMap<&str, Vec<&str>> = HashMap::new();
    let mut waiting = Vec::new();
    for (&path, item) in types {
        waiting.extend(item.problem.as_deref().map(|problem| (path, problem)));
        for need in &item.needs {
            users.entry(need).or_default().push(path);
        }
    }
    let mut problems = HashMap::new();
    while let Some((path, problem)) = waiting.pop() {
        problems.entry(path).or_insert(problem);
        let users = users.remove(path).unwrap_or_default();
        waiting.extend(users.into_iter().map(|user| (user, problem)));
    }
    problems
}

/// The form in which items wait for the next build: seven fields each, and a NUL after every field.
pub fn to_text(items: &[Item]) -> String {
    let fields = items.iter().cloned().flat_map(|item| {
        let (kind, needs) = ((item.kind as usize).to_string(), item.needs.join(" "));
        let problem = item.problem.unwrap_or_default();
        [
            kind,
            item.path,
            item.place,
            item.identity,
            item.code,
            needs,
            problem,
        ]
    });
    fields.map(|field| field + "\0").collect()
}

pub fn from_text(text: &str) -> Vec<Item> {
    let fields: Vec<&str> = text.split('\0').collect();
    let item = |&[kind, path, place, identity, code, needs, problem]: &[&str; 7]| Item {
        kind: KINDS[kind.parse::<usize>().expect("`to_text` wrote this")],
        path: path.into(),
        place: place.into(),
        identity: identity.into(),
        code: code.into(),
        needs: needs.split_whitespace().map(String::from).collect(),
        problem: (!problem.is_empty()).then(|| problem.into()),
    };
    fields.as_chunks().0.iter().map(item).collect()
}
