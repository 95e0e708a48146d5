//! The steps to undo and to redo.

use super::workspace::Texts;

const MOST_STEPS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Backward,
    Forward,
}

#[derive(Default)]
pub struct History {
    undo: Vec<Texts>,
    redo: Vec<Texts>,
}

impl History {
    /// What one step this way would restore.
    pub fn next(&self, direction: Direction) -> Option<&Texts> {
        match direction {
            Direction::Backward => self.undo.last(),
            Direction::Forward => self.redo.last(),
        }
    }

    /// Notes a step this way, which has left the state `from`.
    pub fn travel(&mut self, direction: Direction, from: Texts) {
        let (ahead, behind) = match direction {
            Direction::Backward => (&mut self.undo, &mut self.redo),
            Direction::Forward => (&mut self.redo, &mut self.undo),
        };
        ahead.pop();
        behind.push(from);
    }

    /// Notes a change. Undoing it restores `before`.
    pub fn record(&mut self, before: Texts) {
        self.undo.push(before);
        self.undo.drain(..self.undo.len().saturating_sub(MOST_STEPS));
        self.redo.clear();
    }
}
