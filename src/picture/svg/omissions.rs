//! What was left out of an SVG, gathered into one warning of each kind.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::diagnostic::{Diagnostic, Kind, listed};

/// How many of one kind a warning names.
const NAMED: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Omission {
    Element,
    /// An element for which the file offers a simpler one.
    ReplacedElement,
    /// A declaration or a rule.
    Style,
    Link,
}

#[derive(Default)]
pub struct Omissions(BTreeMap<Omission, BTreeSet<String>>);

impl Omissions {
    /// `what` is as the file has it.
    pub fn add(&mut self, kind: Omission, what: &str) {
        let known = self.0.entry(kind).or_default();
        if known.len() <= NAMED {
            let short: String = what.trim().chars().filter(|c| !c.is_control()).take(60).collect();
            known.insert(format!("`{short}`"));
        }
    }

    pub fn warnings(self) -> impl Iterator<Item = Diagnostic> {
        self.0.into_iter().map(|(kind, names)| warning(kind, names))
    }
}

fn warning(kind: Omission, names: BTreeSet<String>) -> Diagnostic {
    let mut names: Vec<String> = names.into_iter().collect();
    if let Some(one_too_many) = names.get_mut(NAMED) {
        "more".clone_into(one_too_many);
    }
    let names = listed(names);
    let message = match kind {
        Omission::Element => format!("its {names} cannot be drawn, and is left out"),
        Omission::ReplacedElement => {
            format!("its {names} cannot be drawn, so the file's own stand-in for it is used")
        }
        Omission::Style => format!("some of its styles cannot be used, and are left out: {names}"),
        Omission::Link => {
            format!("it refers to what is not in the file, which is left out: {names}")
        }
    };
    Diagnostic::of(Kind::Skipped, message)
        .hint("if it looks wrong, export it as a plain SVG with its text as paths, or as a PNG")
}
