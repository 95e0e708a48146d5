//! Keeping the cards of a stored deck, for as long as the deck is of the same size.

use serde::{Deserialize, Serialize};

use super::fill::filled_deck;
use crate::design::plan::Wish;
use crate::design::{Cards, Design, FEWEST_CARDS, Rule};
use crate::input::MOST_SYMBOLS;
use crate::layout::MOST_ON_A_CARD;
use crate::settings::Settings;

/// What the planner was asked. A stored deck has the question and not the answer, so a planner that
/// learns a larger deck does not take that for a change by the user.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlannedFor {
    game: String,
    symbols: usize,
    symbols_per_card: Option<usize>,
    cards: Option<usize>,
    /// The most on a card, if `symbols_per_card` names no number.
    most_on_a_card: usize,
}

impl PlannedFor {
    /// For `count` symbols, fillers included, with so many `spare` emoji at hand.
    pub fn new(settings: &Settings, rule: Rule, count: usize, spare: usize) -> Self {
        let filled = filled_deck(settings, count, spare);
        let fills_a_deck = filled.is_some_and(|size| size.symbols == count);
        Self {
            game: rule.name().to_owned(),
            symbols: count,
            symbols_per_card: settings.deck.symbols_per_card,
            cards: settings.deck.cards,
            most_on_a_card: if fills_a_deck {
                MOST_ON_A_CARD
            } else {
                settings.difficulty.on_a_card()
            },
        }
    }

    pub fn wish<'a>(&self, noun: &'a str) -> Wish<'a> {
        Wish {
            symbols: Some(self.symbols.min(2 * MOST_SYMBOLS)),
            symbols_per_card: self.symbols_per_card.map(|count| count.clamp(2, MOST_ON_A_CARD)),
            cards: self.cards,
            default_ceiling: self.most_on_a_card.clamp(2, MOST_ON_A_CARD),
            ceiling: MOST_ON_A_CARD,
            noun,
        }
    }
}

/// The cards of a stored deck. Their symbols count along the pinned ids.
#[derive(Debug, Clone)]
pub struct KeptDesign {
    pub cards: Cards,
    /// For each place on each card: the form that it shows, if its symbol had several.
    pub forms: Vec<Vec<Option<usize>>>,
    /// `None` if the file does not say.
    pub planned_for: Option<PlannedFor>,
    pub is_edited: bool,
}

impl KeptDesign {
    /// `None` if the user has changed the deck's size or its game. `planned` is the planner's answer
    /// to what it is asked `now`. Only edited cards hold a deck to fewer cards than that.
    pub(super) fn design(&self, now: &PlannedFor, planned: &Design) -> Option<Design> {
        let size = |design: &Design| {
            (design.cards().len(), design.symbols_per_card(), design.symbols().len())
        };
        let (then, rule) = (self.planned_for.as_ref().unwrap_or(now), planned.rule());
        let is_same_size =
            || rule.plan(then.wish("")).is_ok_and(|it| size(&it.design) == size(planned));
        if then.game != now.game || (then != now && !is_same_size()) {
            return None;
        }
        if self.cards == *planned.cards() {
            return Some(planned.clone());
        }
        let can_be_drawn = self.cards.iter().all(|card| (2..=MOST_ON_A_CARD).contains(&card.len()));
        let design = Design::new(self.cards.clone(), rule).ok()?;
        let is_whole = design.symbols().into_iter().eq(0..design.symbols().len());
        let may_be_smaller = self.planned_for.is_some() && self.is_edited;
        let is_sound = can_be_drawn && is_whole && self.cards.len() >= FEWEST_CARDS;
        (is_sound && (may_be_smaller || size(&design) == size(planned))).then_some(design)
    }
}
