//! The folder as the document: keeping up with it, and saving into it.

use std::path::PathBuf;

use super::arrivals::{Arrival, Arrivals};
use super::copies;
use super::history::{Direction, History};
use super::start::Pending;
use super::stop::{Stop, changed_meanwhile};
use super::view::View;
use super::workspace::{Draft, Texts, Workspace};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::settings::key;

/// The regions in which the usual paper is Letter.
const LETTER_REGIONS: [&str; 12] =
    ["US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "PA", "SV", "VE"];

pub struct Document {
    pub workspace: Workspace,
    pub history: History,
    pub arrivals: Arrivals,
    /// The edits whose loss the user was last asked about, and the file that they are places in.
    pub asked: (Option<Vec<u8>>, Vec<usize>),
    /// What the caller was last shown.
    view: Option<View>,
    /// The two files as they were last seen or written.
    saved: Texts,
    pending: Pending,
    /// Counts every deck that was tried.
    revision: u64,
}

impl Document {
    pub fn new(workspace: Workspace, pending: Pending) -> Self {
        Self {
            workspace,
            history: History::default(),
            arrivals: Arrivals::default(),
            asked: Default::default(),
            view: None,
            saved: Texts::default(),
            pending,
            revision: 0,
        }
    }

    /// The view that was last made. There is one after any [`Document::refresh`].
    pub fn view(&self) -> Result<&View> {
        Ok(self.view.as_ref().ok_or_else(changed_meanwhile)?)
    }

    /// The same, if it is the one that the caller asks about.
    pub fn view_at(&mut self, revision: u64) -> Result<(&mut View, &Workspace)> {
        let view = self
            .view
            .as_mut()
            .filter(|view| view.revision == revision)
            .ok_or_else(changed_meanwhile)?;
        Ok((view, &self.workspace))
    }

    pub fn saved(&self) -> &Texts {
        &self.saved
    }

    /// What undoing the next change must restore. Pending settings stay once they are saved.
    pub fn undone(&self) -> Result<Texts> {
        let texts = if self.pending.is_empty() { &self.saved } else { &self.view()?.draft.texts };
        Ok(texts.clone())
    }

    /// Gives a deck that has no settings yet the paper of this region, such as "US".
    pub fn set_region(&mut self, region: &str) -> Result<()> {
        let is_chosen = [key::sheet::paper, key::template]
            .iter()
            .any(|key| self.pending.iter().any(|(pending, _)| pending == key.name));
        let is_new = self.workspace.read()?.settings.is_none();
        if LETTER_REGIONS.contains(&region) && is_new && !is_chosen {
            self.pending.push((key::sheet::paper.name.to_owned(), "letter".to_owned()));
            self.view = None;
        }
        Ok(())
    }

    /// Loads the deck that `draft` would make, and writes nothing.
    pub fn try_out(&mut self, draft: Draft) -> Result<View, Stop> {
        let view = View::new(&self.workspace, draft, self.revision + 1)?;
        self.revision += 1;
        Ok(view)
    }

    /// Brings the view up to date with what other programs have done.
    pub fn refresh(&mut self) -> Result<(), Stop> {
        let found = self.workspace.read()?;
        let hidden = self.arrivals.hidden();
        if let Some(view) = self.view.as_mut().filter(|_| found == self.saved) {
            view.draft.hidden = hidden;
            if view.is_current(&self.workspace) {
                return Ok(());
            }
        }
        let draft = self.draft(found.clone())?;
        // The page can save nothing that leads outside, so what is saved is the user's own wish.
        self.workspace.trust(&draft)?;
        self.view = Some(self.try_out(draft)?);
        self.saved = found;
        Ok(())
    }

    /// Makes the next refresh load the deck again, if it failed to load.
    pub fn reload_if_broken(&mut self) {
        self.view.take_if(|view| view.at_hand().is_err());
    }

    /// Once a change is saved: the files that have `come` with it are the deck's, and those that
    /// have `gone` are deleted.
    pub fn exchange_files(&mut self, come: &[Arrival], gone: &[PathBuf]) -> Result<()> {
        self.arrivals.settle(come);
        for path in gone {
            self.arrivals.delete(&self.workspace, path)?;
        }
        if let Some(view) = &mut self.view {
            view.draft.hidden = self.arrivals.hidden();
        }
        if come.is_empty() && gone.is_empty() {
            Ok(())
        } else {
            copies::record(&self.workspace, come)
        }
    }

    /// The folder with these two files, the pending settings, and none of the hidden files.
    pub fn draft(&self, mut texts: Texts) -> Result<Draft> {
        texts.settings.get_or_insert_with(|| b"format = 1\n".to_vec());
        // A file that is not TOML stays as it is, and the view says what is wrong with it.
        if let Ok(mut file) = self.workspace.parse_settings(&texts)
            && !self.pending.is_empty()
        {
            for (key, value) in &self.pending {
                file.set(key, value)?;
            }
            texts.settings = Some(file.to_string().into_bytes());
        }
        Ok(Draft { texts, hidden: self.arrivals.hidden() })
    }

    /// Writes `texts`, each file at one stroke, and makes `view` the current one. It gives false,
    /// and does nothing, if another program has saved since the last refresh.
    ///
    /// Where both files change, the edits only lose or rename cards. So a save that is cut short
    /// loses nothing.
    pub fn save(&mut self, view: View, texts: &Texts, direction: Direction) -> Result<bool> {
        let workspace = &self.workspace;
        let _lock = workspace
            .store
            .lock(&workspace.folder)
            .map_err(|error| Diagnostic::unwritable(&workspace.settings_file, &error))?;
        if workspace.read()? != self.saved {
            return Ok(false);
        }
        let mut files = [
            (&workspace.settings_file, &texts.settings, &mut self.saved.settings),
            (&workspace.edits_file, &texts.edits, &mut self.saved.edits),
        ];
        if direction == Direction::Backward {
            files.reverse();
        }
        for (file, text, saved) in files {
            workspace.write(file, text, saved)?;
        }
        self.pending.clear();
        self.view = Some(view);
        Ok(true)
    }
}
