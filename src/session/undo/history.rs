//! The steps to undo and to redo.

use std::path::PathBuf;

use crate::session::action::Action;
use crate::session::import::staging::ImportedFile;
use crate::session::workspace::Texts;
use crate::settings::{self, key};

const MOST_STEPS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Backward,
    Forward,
}

impl Direction {
    /// `None` for any action but undo and redo.
    pub fn of(action: &Action) -> Option<Self> {
        match action {
            Action::Undo => Some(Self::Backward),
            Action::Redo => Some(Self::Forward),
            _ => None,
        }
    }
}

/// One change that was saved.
pub struct Step {
    pub action: Action,
    pub before: Texts,
    pub after: Texts,
    /// The files that came with it.
    pub files: Vec<ImportedFile>,
    /// The copies that it deleted.
    pub deleted: Vec<ImportedFile>,
    /// Those of `files` or `deleted` that are out of the folder for now, with their bytes.
    pub taken_out: Vec<(ImportedFile, Vec<u8>)>,
    /// What else the studio's folder of pictures held.
    pub pictures_beside: Vec<PathBuf>,
}

impl Step {
    /// The two files that undoing or redoing it leads from, and those that it leads to.
    pub fn ends(&self, direction: Direction) -> (&Texts, &Texts) {
        match direction {
            Direction::Backward => (&self.after, &self.before),
            Direction::Forward => (&self.before, &self.after),
        }
    }

    /// Whether `symbols.path` is what the user set, and was not written in passing.
    pub fn sets_picture_folder(&self) -> bool {
        self.action.assignments().iter().any(|one| settings::is_key(&one.key, key::symbols::path))
    }
}

#[derive(Default)]
pub struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The revision that last moved the history. An undo asked for before it meant another step.
    pub revision: u64,
}

impl History {
    /// The step that would be undone, or redone.
    pub fn next(&self, direction: Direction) -> Option<&Step> {
        match direction {
            Direction::Backward => self.undo.last(),
            Direction::Forward => self.redo.last(),
        }
    }

    pub fn take(&mut self, direction: Direction) -> Option<Step> {
        match direction {
            Direction::Backward => self.undo.pop(),
            Direction::Forward => self.redo.pop(),
        }
    }

    /// Notes that `step` has been undone, or redone.
    pub fn passed(&mut self, direction: Direction, step: Step, revision: u64) {
        match direction {
            Direction::Backward => self.redo.push(step),
            Direction::Forward => self.undo.push(step),
        }
        self.revision = revision;
    }

    pub fn record(&mut self, step: Step, revision: u64) {
        self.passed(Direction::Forward, step, revision);
        self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS));
        self.redo.clear();
    }
}
