//! The files that a deck may read, when it is not known to be the user's own.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use super::{extension, folder_of};
use crate::base::diagnostic::{Diagnostic, problem};

/// The deck's folder, and what the user has named outside it. All of its paths are resolved.
#[derive(Debug, Clone)]
pub struct Sandbox {
    folder: PathBuf,
    trusted: BTreeSet<PathBuf>,
}

impl Sandbox {
    pub fn around(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), trusted: BTreeSet::new() }
    }

    /// Lets the deck read this file, or what is in this folder.
    pub fn trust(&mut self, resolved: &Path) {
        // A drawing or a theme may link to the files beside it.
        let has_links = matches!(extension(resolved).as_str(), "svg" | "svgz" | "toml");
        let place = if has_links { folder_of(resolved) } else { resolved };
        if !self.encloses(place) {
            self.trusted.insert(place.to_owned());
        }
    }

    pub fn encloses(&self, resolved: &Path) -> bool {
        is_within(resolved, &self.folder)
    }

    pub fn allows(&self, resolved: &Path) -> bool {
        self.encloses(resolved) || self.trusted.iter().any(|place| is_within(resolved, place))
    }
}

fn is_within(path: &Path, place: &Path) -> bool {
    let rest = path.strip_prefix(place);
    rest.is_ok_and(|rest| rest.components().all(|part| matches!(part, Component::Normal(_))))
}

pub fn outside_zip(path: &Path) -> Diagnostic {
    problem!(OutsideFolder, "file-outside-zip").in_file(path)
}
