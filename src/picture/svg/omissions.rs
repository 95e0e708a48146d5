//! What was left out of an SVG, gathered into one warning of each kind.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::diagnostic::{Argument, Diagnostic, message, problem};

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
    let mut names: Vec<Argument> = names.into_iter().map(Argument::from).collect();
    if let Some(one_too_many) = names.get_mut(NAMED) {
        *one_too_many = message!("svg-omitted-more").into();
    }
    let id = match kind {
        Omission::Element => "svg-omitted-element",
        Omission::ReplacedElement => "svg-replaced-element",
        Omission::Style => "svg-omitted-style",
        Omission::Link => "svg-omitted-link",
    };
    problem!(Skipped, id, names = Argument::List(names))
}
