//! The folder as the document: keeping up with it, and saving into it.

use std::any::Any;
use std::path::PathBuf;

use super::clients::Clients;
use super::import::staged_store::StagedStore;
use super::import::staging::{ImportedFile, Staging};
use super::import::{copies, journal};
use super::job::Job;
use super::problem::Reporter;
use super::start::Pending;
use super::undo::history::{Direction, History};
use super::view::View;
use super::workspace::{Draft, Texts, Workspace};
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::progress::{Progress, ready};
use crate::settings::{Key, key};
use crate::stored::migrate;

/// The regions in which the usual paper is Letter.
const LETTER_REGIONS: [&str; 12] =
    ["US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "PA", "SV", "VE"];

pub struct Document {
    pub workspace: Workspace,
    pub reporter: Reporter,
    pub clients: Clients,
    /// This, `staging` and `asked` are those of the client that is being served.
    pub history: History,
    pub staging: Staging,
    /// The last question about losing edits: `deck.edits.json` as it was, and their indices in it.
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
        let store = StagedStore::new(workspace.store);
        let workspace = Workspace { store: Box::new(store.clone()), ..workspace };
        Self {
            clients: Clients::default(),
            reporter: Reporter::new(&workspace.folder),
            workspace,
            history: History::default(),
            staging: Staging::new(store),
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

    /// The current view. It refuses a caller who asks about another `revision`.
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

    /// Gives a deck that has no settings yet the paper of this region, such as "US", and the
    /// language that the user reads.
    pub fn set_region(&mut self, region: &str) -> Result<()> {
        if self.workspace.read()?.settings.is_some() {
            return Ok(());
        }
        let is_chosen = |key: Key| self.pending.iter().any(|(pending, _)| pending == key.name);
        let language = self.reporter.language();
        let is_letter = LETTER_REGIONS.contains(&region) && !is_chosen(key::template);
        let mut usual = Vec::from_iter(is_letter.then_some((key::sheet::paper, "letter")));
        usual.extend((language != "en").then_some((key::language, language)));
        usual.retain(|&(key, _)| !is_chosen(key));
        for (key, value) in usual {
            self.pending.push((key.name.to_owned(), value.to_owned()));
            self.view = None;
        }
        Ok(())
    }

    /// Loads the deck that `draft` would make, and writes nothing.
    pub fn try_out(&mut self, draft: Draft) -> Result<Progress<View, Job>> {
        let view = ready!(View::new(&self.workspace, draft, self.revision + 1)?);
        self.revision += 1;
        Ok(Progress::Done(view))
    }

    /// Brings the view up to date with what other programs have done.
    pub fn refresh(&mut self) -> Result<Progress<(), Job>> {
        if journal::exists(&self.workspace) {
            drop(self.lock()?);
            self.catch_up_staging();
        }
        let found = self.workspace.read()?;
        let hidden = self.staging.hidden();
        if let Some(view) = self.view.as_mut().filter(|_| found == self.saved) {
            view.draft.hidden = hidden;
            if view.is_current(&self.workspace) {
                return Ok(Progress::Done(()));
            }
        }
        let draft = self.draft(found.clone())?;
        // The page can save nothing that leads outside, so what is saved is the user's own wish.
        ready!(self.workspace.trust(&draft)?);
        self.view = Some(ready!(self.try_out(draft)?));
        self.saved = found;
        Ok(Progress::Done(()))
    }

    /// Shows the store this client's staged files, and hides them from the deck.
    pub fn catch_up_staging(&mut self) {
        self.staging.catch_up();
        if let Some(view) = &mut self.view {
            view.draft.hidden = self.staging.hidden();
        }
    }

    /// Waits for the folder's lock, and takes back any save that was cut short.
    fn lock(&self) -> Result<Box<dyn Any>> {
        let workspace = &self.workspace;
        let lock = workspace.store.lock(&workspace.folder);
        let lock =
            lock.map_err(|error| Diagnostic::unwritable(&workspace.settings_file, &error))?;
        journal::roll_back(workspace, self.staging.real_store())?;
        Ok(lock)
    }

    /// Makes the next refresh load the deck again, if it failed to load.
    pub fn reload_if_broken(&mut self) {
        self.view.take_if(|view| view.best_deck().is_err());
    }

    /// Once a change is saved: the files that have `come` with it are the deck's, and those that
    /// have `gone` are deleted.
    pub fn exchange_files(&mut self, come: &[ImportedFile], gone: &[PathBuf]) -> Result<()> {
        self.staging.unstage(come);
        for path in gone {
            self.staging.delete(&self.workspace, path)?;
        }
        if let Some(view) = &mut self.view {
            view.draft.hidden = self.staging.hidden();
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
        Ok(Draft { texts, hidden: self.staging.hidden() })
    }

    /// Moves in the staged files that `come`, writes `texts`, and makes `view` the current one. It
    /// gives false, and does nothing, if another program has saved since the last refresh.
    pub fn save(
        &mut self,
        view: View,
        texts: &Texts,
        come: &[ImportedFile],
        direction: Direction,
    ) -> Result<bool> {
        let _lock = self.lock()?;
        if self.workspace.read()? != self.saved {
            return Ok(false);
        }
        let come = self.staging.yet_to_come(come)?;
        if come.is_empty() {
            self.write_texts(texts, direction)?;
        } else {
            self.write_whole(texts, &come, direction)?;
        }
        self.pending.clear();
        self.view = Some(view);
        Ok(true)
    }

    /// Writes all or nothing.
    fn write_whole(
        &mut self,
        texts: &Texts,
        come: &[ImportedFile],
        direction: Direction,
    ) -> Result<()> {
        journal::begin(&self.workspace, come, &self.saved, texts)?;
        let moved = come.iter().try_for_each(|file| self.staging.move_in(&self.workspace, file));
        let written = moved.and_then(|()| self.write_texts(texts, direction));
        written.and_then(|()| journal::end(&self.workspace)).inspect_err(|_| {
            // If this fails too, the journal stays for the next refresh.
            let _ = journal::roll_back(&self.workspace, self.staging.real_store());
        })
    }

    /// Writes each file at one stroke. Where both change, the edits only lose or rename cards. So a
    /// save that is cut short loses nothing.
    fn write_texts(&mut self, texts: &Texts, direction: Direction) -> Result<()> {
        let workspace = &self.workspace;
        if let Some(old) = self.saved.edits.as_ref().filter(|_| texts.edits != self.saved.edits)
            && let Some(copy) = migrate::backup_of(old)
        {
            workspace.write(&workspace.folder.join(copy), &self.saved.edits, &mut None)?;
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
        Ok(())
    }
}

pub fn changed_meanwhile() -> Diagnostic {
    problem!(Conflict, "session-changed-meanwhile")
}
