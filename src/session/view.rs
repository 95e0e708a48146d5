//! The deck as one state of the folder makes it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::stop::{Stop, unless_waiting};
use super::workspace::{Draft, Workspace};
use crate::base::diagnostic::{Diagnostic, Error, Result};
use crate::base::source::Entry;
use crate::deck::{Deck, Project};
use crate::settings::print_shop_flags;
use crate::symbol::{Pace, Precision};

pub struct View {
    pub revision: u64,
    /// With any pending settings worked in.
    pub draft: Draft,
    pub project: Result<Project>,
    /// From whatever the cache had, so that it comes at once.
    pub rough: Result<Deck>,
    /// Just as `roundel build` makes it, once that has been asked for.
    exact: Option<Result<Deck>>,
    /// The same with a print shop's settings.
    shop: Option<Result<Deck>>,
    /// The files that the project names, to notice when another program changes one.
    named: Stamps,
    /// The same for those that its pictures read.
    linked: Stamps,
}

type Stamps = BTreeMap<PathBuf, Option<Entry>>;

impl View {
    /// Loads the deck that `draft` would make, and writes nothing.
    pub fn new(workspace: &Workspace, draft: Draft, revision: u64) -> Result<Self, Stop> {
        let project = unless_waiting(workspace.open(&draft))?;
        let named = named_stamps(workspace, &project);
        let rough = load(workspace, &draft, &project, Precision::Rough)?;
        let linked =
            stamps(workspace, named.keys().flat_map(|file| workspace.cache.looks.read_for(file)));
        Ok(Self { revision, draft, project, rough, exact: None, shop: None, named, linked })
    }

    /// Whether the folder's pictures and lists are still as they were.
    pub fn is_current(&self, workspace: &Workspace) -> bool {
        let Ok(project) = unless_waiting(workspace.open(&self.draft)) else { return false };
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
            self.exact = Some(load(workspace, &self.draft, &self.project, Precision::Exact)?);
        }
        Ok(self.at_hand()?)
    }

    /// Adds a print shop's settings, wherever the user has not chosen their own.
    pub fn load_for_shop(&mut self, workspace: &Workspace) -> Result<(), Stop> {
        if self.shop.is_none() {
            let mut request = workspace.request();
            request.overrides.flags = print_shop_flags(&self.project()?.0.settings)?;
            let project = unless_waiting(workspace.as_if(&self.draft, |source| {
                Project::open_by_jobs(source, &request, &workspace.cache)
            }))?;
            self.shop = Some(load(workspace, &self.draft, &project, Precision::Exact)?);
        }
        Ok(())
    }

    /// That deck once it is loaded, or else the one at hand.
    pub fn for_shop(&self) -> Result<&Deck> {
        let Some(shop) = &self.shop else { return self.at_hand() };
        shop.as_ref().map_err(Clone::clone)
    }

    /// The places in `deck.edits.json` of the edits that apply. `None` if there is no deck.
    pub fn applied_edits(&self) -> Option<Vec<usize>> {
        let fixed = &self.rough.as_ref().ok()?.build().cards.fixed;
        Some(fixed.iter().flatten().filter_map(|card| card.edit).collect())
    }
}

fn load(
    workspace: &Workspace,
    draft: &Draft,
    project: &Result<Project>,
    precision: Precision,
) -> Result<Result<Deck>, Stop> {
    match project {
        Ok(project) => unless_waiting(workspace.as_if(draft, |source| {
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
