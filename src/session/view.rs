//! The deck as one state of the folder makes it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::stop::{Stop, unless_waiting};
use super::workspace::{Texts, Workspace};
use crate::base::diagnostic::{Diagnostic, Error, Result};
use crate::base::source::Entry;
use crate::deck::{Deck, Project};
use crate::symbol::{Pace, Precision};

pub struct View {
    pub revision: u64,
    /// The two files, with any pending settings worked in.
    pub texts: Texts,
    pub project: Result<Project>,
    /// From whatever the cache had, so that it comes at once.
    pub rough: Result<Deck>,
    /// Just as `roundel build` makes it, once that has been asked for.
    exact: Option<Result<Deck>>,
    /// The files that the project names, to notice when another program changes one.
    named: Stamps,
    /// The same for those that its pictures read.
    linked: Stamps,
}

type Stamps = BTreeMap<PathBuf, Option<Entry>>;

impl View {
    /// Loads the deck that `texts` would make, and writes nothing.
    pub fn new(workspace: &Workspace, texts: Texts, revision: u64) -> Result<Self, Stop> {
        let project = unless_waiting(workspace.open(&texts))?;
        let named = named_stamps(workspace, &project);
        let rough = load(workspace, &texts, &project, Precision::Rough)?;
        let linked =
            stamps(workspace, named.keys().flat_map(|file| workspace.cache.looks.read_for(file)));
        Ok(Self { revision, texts, project, rough, exact: None, named, linked })
    }

    /// Whether the folder's pictures and lists are still as they were.
    pub fn is_current(&self, workspace: &Workspace) -> bool {
        let Ok(project) = unless_waiting(workspace.open(&self.texts)) else { return false };
        problems(&project) == problems(&self.project)
            && named_stamps(workspace, &project) == self.named
            && stamps(workspace, self.linked.keys().cloned()) == self.linked
    }

    pub fn project(&self) -> Result<&Project> {
        self.project.as_ref().map_err(Clone::clone)
    }

    /// The exact deck if it is loaded, or else the rough one.
    pub fn at_hand(&self) -> Result<&Deck> {
        self.exact.as_ref().unwrap_or(&self.rough).as_ref().map_err(Clone::clone)
    }

    pub fn exact(&mut self, workspace: &Workspace) -> Result<&Deck, Stop> {
        if self.exact.is_none() {
            self.exact = Some(load(workspace, &self.texts, &self.project, Precision::Exact)?);
        }
        Ok(self.at_hand()?)
    }

    pub fn stale_edits(&self) -> usize {
        self.rough.as_ref().map_or(0, Deck::stale_edits)
    }
}

pub fn load(
    workspace: &Workspace,
    texts: &Texts,
    project: &Result<Project>,
    precision: Precision,
) -> Result<Result<Deck>, Stop> {
    match project {
        Ok(project) => unless_waiting(workspace.as_if(texts, |source| {
            project.load(source, &workspace.cache, precision, Pace::ByJobs)
        })),
        Err(error) => Ok(Err(error.clone())),
    }
}

fn problems(project: &Result<Project>) -> &[Diagnostic] {
    project.as_ref().err().map(Error::diagnostics).unwrap_or_default()
}

fn named_stamps(workspace: &Workspace, project: &Result<Project>) -> Stamps {
    stamps(workspace, project.iter().flat_map(Project::files))
}

fn stamps(workspace: &Workspace, files: impl Iterator<Item = PathBuf>) -> Stamps {
    files.map(|file| (file.clone(), workspace.store.entry(&file).ok())).collect()
}
