//! What an SVG's links lead to: an element of its own, or a file in its folder.

use std::collections::HashMap;
use std::path::Path;

use percent_encoding::percent_decode_str;
use roxmltree::{Document, Node};

use crate::base::diagnostic::{Diagnostic, message, problem};
use crate::base::source::{self, Entry, Source};
use crate::picture::decode;

/// Where an SVG lies, for its links.
#[derive(Clone, Copy)]
pub struct Location<'a> {
    pub source: &'a dyn Source,
    pub file: &'a Path,
}

/// The elements that have an id. Of several with one id, the first counts.
pub struct Targets<'a>(HashMap<&'a str, Node<'a, 'a>>);

impl<'a> Targets<'a> {
    pub fn of(document: &'a Document<'a>) -> Self {
        let mut targets = HashMap::new();
        for node in document.descendants() {
            if let Some(id) = node.attribute("id") {
                targets.entry(id).or_insert(node);
            }
        }
        Self(targets)
    }

    /// The element that a link such as `#sky` or `#caf%C3%A9` leads to.
    pub fn find(&self, link: &str) -> Option<Node<'a, 'a>> {
        let id = link.trim().strip_prefix('#')?;
        let decoded = percent_decode_str(id).decode_utf8_lossy();
        self.0.get(id).or_else(|| self.0.get(&*decoded)).copied()
    }
}

/// The file that `href` names.
pub fn read(location: Location<'_>, href: &str) -> Result<Vec<u8>, Diagnostic> {
    let decoded = percent_decode_str(href).decode_utf8_lossy();
    let problem = match read_named(location, &decoded) {
        Ok(file) => return Ok(file),
        Err(problem) => problem,
    };
    // Some programs encode only spaces, or nothing, so a percent sign may be part of the name.
    let names = [href.replace("%20", " "), href.to_owned()];
    let mut others = names.iter().filter(|name| **name != decoded);
    others.find_map(|name| read_named(location, name).ok()).ok_or(problem)
}

fn read_named(location: Location<'_>, name: &str) -> Result<Vec<u8>, Diagnostic> {
    let shown: String = name.chars().filter(|c| !c.is_control()).take(100).collect();
    let outside = || problem!(OutsideFolder, "svg-link-outside", name = &shown);
    let is_remote = name.contains("://") || name.starts_with("//");
    if is_remote {
        return Err(outside());
    }
    let Location { source, file } = location;
    let folder = source.resolve(source::folder_of(file));
    let path = source.resolve(&folder.join(name));
    if !path.starts_with(&folder) {
        return Err(outside());
    }
    if source.entry(&path).is_ok_and(|entry| entry == Entry::Other) {
        return Err(problem!(Unreadable, "svg-link-not-a-file", name = &shown));
    }
    source::read(source, &path, decode::MOST_BYTES, "a-picture").map_err(|problem| {
        let cause = message!("svg-link-unreadable", name = &shown, cause = problem.cause().clone());
        Diagnostic::saying(problem.kind(), cause)
    })
}
