//! The value of `AMDHIP_CPU_CHECK`, which both a build and a running program read.

use std::fmt;
use std::str::FromStr;

const NAMES: [&str; 5] = ["memory", "init", "races", "sync", "streams"];

/// The checks that are on. All of them use the same instrumented code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checks {
    pub memory: bool,
    pub init: bool,
    pub races: bool,
    pub sync: bool,
    pub streams: bool,
}

impl Checks {
    pub fn any(self) -> bool {
        self != Self::default()
    }
}

impl FromStr for Checks {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let chosen = match text.trim() {
            "" | "0" => Vec::new(),
            "1" => NAMES.to_vec(),
            list => list.split(',').map(str::trim).collect(),
        };
        if let Some(unknown) = chosen.iter().find(|name| !NAMES.contains(name)) {
            let known = NAMES.join(",");
            return Err(format!(
                "unknown check {unknown:?}; give 0, 1 or some of {known}"
            ));
        }
        let [memory, init, races, sync, streams] = NAMES.map(|name| chosen.contains(&name));
        Ok(Self {
            memory,
            init,
            races,
            sync,
            streams,
        })
    }
}

impl fmt::Display for Checks {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let states = [self.memory, self.init, self.races, self.sync, self.streams];
        let names = NAMES.into_iter().zip(states);
        let names = Vec::from_iter(names.filter_map(|(name, is_on)| is_on.then_some(name)));
        match self.any() {
            true => formatter.write_str(&names.join(",")),
            false => formatter.write_str("off"),
        }
    }
}
