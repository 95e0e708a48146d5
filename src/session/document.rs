//! The folder as the document: keeping up with it, and saving into it.

use super::history::{Direction, History};
use super::start::Pending;
use super::stop::{Stop, changed_meanwhile};
use super::view::View;
use super::workspace::{Texts, Workspace};
use crate::base::diagnostic::Result;

pub struct Document {
    pub workspace: Workspace,
    pub history: History,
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

    /// Loads the deck that `texts` would make, and writes nothing.
    pub fn try_out(&mut self, texts: Texts) -> Result<View, Stop> {
        let view = View::new(&self.workspace, texts, self.revision + 1)?;
        self.revision += 1;
        Ok(view)
    }

    /// Brings the view up to date. An edit from elsewhere is taken up, and ends what can be undone.
    pub fn refresh(&mut self) -> Result<(), Stop> {
        let found = self.workspace.read()?;
        match self.view.as_ref().filter(|_| found == self.saved) {
            Some(view) if view.is_current(&self.workspace) => {}
            Some(view) => self.view = Some(self.try_out(view.texts.clone())?),
            None => {
                self.view = Some(self.try_out(self.with_pending(found.clone())?)?);
                self.history = History::default();
                self.saved = found;
            }
        }
        Ok(())
    }

    fn with_pending(&self, mut texts: Texts) -> Result<Texts> {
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
        Ok(texts)
    }

    /// Writes the view's files, each at one stroke, and makes it the current one.
    ///
    /// Where both change, one of the two changes no card: it only stores the pending settings, or
    /// forgets edits that no longer apply. So a save that is cut short leaves the old cards or the
    /// new.
    pub fn save(&mut self, view: View, direction: Direction) -> Result<()> {
        let workspace = &self.workspace;
        if workspace.read()? != self.saved {
            return Err(changed_meanwhile().into());
        }
        let mut files = [
            (&workspace.settings_file, &view.texts.settings, &mut self.saved.settings),
            (&workspace.edits_file, &view.texts.edits, &mut self.saved.edits),
        ];
        if direction == Direction::Backward {
            files.reverse();
        }
        for (file, text, saved) in files {
            workspace.write(file, text, saved)?;
        }
        self.pending.clear();
        self.view = Some(view);
        Ok(())
    }
}
