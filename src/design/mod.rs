//! Which symbols are on which card. It is combinatorics alone: symbols here are only numbers.

pub mod assign;
pub mod audit;
pub mod balance;
mod cards;
mod checked;
mod complete;
mod galois;
mod game;
pub mod likeness;
pub mod plan;
mod plane;
mod rule;
mod shifts;
mod sporadic;
mod steiner;
mod subset;
mod thin;
mod trio;
mod twins;

pub use cards::{Cards, FEWEST_CARDS, NamedCards, cards_of_symbols};
pub use checked::Design;
pub use complete::missing_cards;
pub use game::{Diagram, Game, RuleCard};
pub use rule::{Rule, Size};

impl Rule {
    /// The best deck for a wish.
    pub(crate) fn plan(
        self,
        wish: plan::Wish<'_>,
    ) -> crate::base::diagnostic::Result<plan::DeckPlan> {
        match self {
            Self::Classic => plan::plan(wish),
            Self::Twins | Self::Trio => sporadic::plan(self, wish),
        }
    }
}
