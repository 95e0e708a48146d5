//! The deck as one state of the folder makes it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::job::Job;
use super::workspace::{Draft, Workspace};
use crate::base::diagnostic::{Diagnostic, Error, Result};
use crate::base::progress::{Progress, ready};
use crate::base::source::Entry;
use crate::deck::{Deck, Project};
use crate::settings::print_shop_overrides;
use crate::stored::Changes;
use crate::symbol::{PictureJob, Precision};

pub struct View {
    pub revision: u64,
    /// With any pending settings worked in.
    pub draft: Draft,
    pub project: Result<Project>,
    /// From whatever the cache had, so that it comes at once.
    pub rough: Result<Deck>,
    /// Just as `roundel build` makes it, once that has been asked for.
    exact: Option<Result<Deck>>,
    /// The exact deck with a print shop's settings, once that has been asked for.
    shop: Option<Result<Deck>>,
    /// The files that the project names, to notice when another program changes one.
    named: Stamps,
    /// The files that its pictures link to, for the same purpose.
    linked: Stamps,
    /// Whether this very deck has been downloaded since it was loaded.
    pub is_downloaded: bool,
}

type Stamps = BTreeMap<PathBuf, Option<Entry>>;

impl View {
    /// Loads the deck that `draft` would make, and writes nothing.
    pub fn new(workspace: &Workspace, draft: Draft, revision: u64) -> Result<Progress<Self, Job>> {
        let project = ready!(Progress::outcome(workspace.open(&draft)));
        let named = named_stamps(workspace, &project);
        let rough = ready!(load(workspace, &draft, &project, Precision::Rough));
        let linked =
            stamps(workspace, named.keys().flat_map(|file| workspace.cache.art.read_for(file)));
        let (exact, shop) = (None, None);
        Ok(Progress::Done(Self {
            revision,
            draft,
            project,
            rough,
            exact,
            shop,
            named,
            linked,
            is_downloaded: false,
        }))
    }

    /// Whether the folder's pictures and lists are still as they were.
    pub fn is_current(&self, workspace: &Workspace) -> bool {
        let Progress::Done(project) = Progress::outcome(workspace.open(&self.draft)) else {
            return false;
        };
        problems(&project) == problems(&self.project)
            && named_stamps(workspace, &project) == self.named
            && stamps(workspace, self.linked.keys().cloned()) == self.linked
    }

    pub fn project(&self) -> Result<&Project> {
        self.project.as_ref().map_err(Clone::clone)
    }

    /// The exact deck if it is loaded, or else the rough one.
    pub fn best_deck(&self) -> Result<&Deck> {
        self.exact.as_ref().unwrap_or(&self.rough).as_ref().map_err(Clone::clone)
    }

    pub fn exact(&mut self, workspace: &Workspace) -> Result<Progress<&Deck, Job>> {
        if self.exact.is_none() {
            self.exact =
                Some(ready!(load(workspace, &self.draft, &self.project, Precision::Exact)));
        }
        self.best_deck().map(Progress::Done)
    }

    /// Loads the deck with a print shop's settings.
    pub fn load_for_shop(&mut self, workspace: &Workspace) -> Result<Progress<(), Job>> {
        if self.shop.is_none() {
            let mut request = workspace.request();
            request.overrides = print_shop_overrides(&self.project()?.0.settings)?;
            let project =
                workspace.as_if(&self.draft, |source| workspace.open_in(source, &request));
            let project = ready!(Progress::outcome(project));
            self.shop = Some(ready!(load(workspace, &self.draft, &project, Precision::Exact)));
        }
        Ok(Progress::Done(()))
    }

    /// How the deck differs from the one that was last downloaded.
    pub fn changes(&self) -> Option<Changes> {
        if self.is_downloaded {
            return Some(Changes::Cards(Vec::new()));
        }
        self.best_deck().ok()?.changes()
    }

    /// The text of a `deck.edits.json` that keeps these cards, if they mend a printed deck. Any
    /// other deck is left free, so that the way back to the printed one stays open.
    pub fn text_to_keep(&self) -> Option<String> {
        let deck = self.exact.as_ref()?.as_ref().ok()?;
        let Changes::Cards(changed) = self.changes()? else { return None };
        (changed.len() < deck.card_count()).then(|| deck.stored_text())
    }

    /// The print shop's deck once it is loaded, or else the user's own.
    pub fn for_shop(&self) -> Result<&Deck> {
        let Some(shop) = &self.shop else { return self.best_deck() };
        shop.as_ref().map_err(Clone::clone)
    }

    /// The indices in `deck.edits.json` of the edits that apply. `None` if there is no deck.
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
) -> Progress<Result<Deck>, PictureJob> {
    Progress::outcome(project.as_ref().map_err(Clone::clone).and_then(|project| {
        workspace.as_if(draft, |source| project.load(source, &workspace.cache, precision))
    }))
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
