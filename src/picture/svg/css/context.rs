//! What is kept while one file's styles are resolved: where links lead, and what is left out.

use roxmltree::Node;

use crate::picture::svg::link::Targets;
use crate::picture::svg::omissions::{Omission, Omissions};

/// A link that leads to no element.
pub const NOWHERE: &str = "#nowhere";

/// The id that an element is written with. usvg cannot follow a link to one with a space, say.
pub fn id_of(node: Node<'_, '_>) -> String {
    format!("n{}", node.id().get())
}

/// What the styles of one file have in common.
pub struct Context<'a> {
    targets: Targets<'a>,
    pub(super) omissions: &'a mut Omissions,
    pub(super) expanded_bytes: usize,
    /// Whether the element at hand shows only through a `use`, which may bring its variables.
    pub in_template: bool,
}

impl<'a> Context<'a> {
    pub fn new(targets: Targets<'a>, omissions: &'a mut Omissions) -> Self {
        Self { targets, omissions, expanded_bytes: 0, in_template: false }
    }

    pub fn omit(&mut self, kind: Omission, what: &str) {
        self.omissions.add(kind, what);
    }

    /// The element that `link` leads to. If there is none, the user is told.
    pub fn target(&mut self, link: &str) -> Option<Node<'a, 'a>> {
        let target = self.targets.find(link);
        if target.is_none() {
            self.omit(Omission::Link, link);
        }
        target
    }

    /// How much text rules and variables have made so far.
    pub fn expanded_bytes(&self) -> usize {
        self.expanded_bytes
    }
}
