//! The ways in which a call can end without its answer.

use super::job::Job;
use crate::base::diagnostic::{Diagnostic, Error, Kind, Result};
use crate::deal::Search;
use crate::deck::Deck;
use crate::symbol::Halt;

pub enum Stop {
    Refused(Error),
    NotFound,
    /// The call is made again once these are done, so nothing may have been changed before this.
    Waiting(Vec<Job>),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Refused(error.into())
    }
}

/// Parts a load's waiting, which stops the call, from its outcome, which may well be an error.
pub fn unless_waiting<T>(loaded: Result<T, Halt>) -> Result<Result<T>, Stop> {
    match loaded {
        Ok(value) => Ok(Ok(value)),
        Err(Halt::Failed(error)) => Ok(Err(error)),
        Err(Halt::Waiting(jobs)) => {
            Err(Stop::Waiting(jobs.into_iter().map(Job::of_picture).collect()))
        }
    }
}

/// Stops the call until these searches have been made.
pub fn wait_for(deck: &Deck, searches: impl IntoIterator<Item = Search>) -> Result<(), Stop> {
    let jobs = deck.build().cards.jobs(searches);
    if jobs.is_empty() {
        Ok(())
    } else {
        Err(Stop::Waiting(jobs.into_iter().map(Job::of_card).collect()))
    }
}

/// The same until every card is laid out.
pub fn wait_for_all(deck: &Deck) -> Result<(), Stop> {
    let cards = deck.build().cards;
    wait_for(deck, (0..cards.count()).filter_map(|number| cards.search_for(number)))
}

pub fn changed_meanwhile() -> Diagnostic {
    Diagnostic::of(Kind::Conflict, "the deck has changed meanwhile, so this was not done")
        .hint("look at it as it is now, and try again")
}
