//! What the cards of a deck have in common, and the sizes of deck that follow from it.

use super::{Cards, plane, trio, twins};

/// What the cards of a deck have in common. It is the setting `deck.game`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
#[non_exhaustive]
pub enum Rule {
    /// Any two cards share exactly one symbol.
    #[default]
    Classic,
    /// Any two cards share exactly two symbols.
    Twins,
    /// Any three cards share exactly one symbol.
    Trio,
}

/// The measures of a deck.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size {
    pub per_card: usize,
    pub cards: usize,
    pub symbols: usize,
}

impl Rule {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Twins, Self::Trio];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Twins => "twins",
            Self::Trio => "trio",
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        match self {
            Self::Classic => "any two cards share exactly one",
            Self::Twins => "any two cards share exactly two",
            Self::Trio => "any three cards share exactly one",
        }
    }

    /// How many cards a player compares at once.
    pub(crate) fn cards_compared(self) -> usize {
        if self == Self::Trio { 3 } else { 2 }
    }

    /// How many symbols those cards share.
    pub(crate) fn symbols_shared(self) -> usize {
        if self == Self::Twins { 2 } else { 1 }
    }

    /// With one card fewer, a match would be on every card.
    pub(crate) fn fewest_cards(self) -> usize {
        self.cards_compared() + 1
    }

    /// The complete decks with up to `ceiling` symbols on a card, the smallest first.
    pub(crate) fn complete_sizes(self, ceiling: usize) -> Vec<Size> {
        let mut sizes = match self {
            Self::Classic => {
                let with_plane = (2..=ceiling).filter(|&k| plane::has_plane(k));
                with_plane.filter_map(|k| self.largest(k)).collect()
            }
            Self::Twins => twins::SIZES.to_vec(),
            Self::Trio => trio::SIZES.to_vec(),
        };
        sizes.retain(|size| size.per_card <= ceiling);
        sizes
    }

    /// The largest deck with `per_card` symbols on a card, if there is any.
    pub(crate) fn largest(self, per_card: usize) -> Option<Size> {
        if self == Self::Classic {
            let (cards, symbols) = plane::largest(per_card);
            return Some(Size { per_card, cards, symbols });
        }
        self.complete_sizes(per_card).pop().filter(|size| size.per_card == per_card)
    }

    /// The largest complete deck that `symbols` fill, with up to `ceiling` on a card. If there is
    /// none, the smallest deck of all.
    pub(crate) fn usual_size(self, symbols: usize, ceiling: usize) -> Size {
        let smallest = match self {
            Self::Classic => Size { per_card: 2, cards: 3, symbols: 3 },
            Self::Twins => twins::SIZES[0],
            Self::Trio => trio::SIZES[0],
        };
        let mut sizes = self.complete_sizes(ceiling).into_iter();
        sizes.rfind(|size| size.symbols <= symbols).unwrap_or(smallest)
    }

    /// The cards of one of the rule's complete sizes.
    pub(super) fn complete_deck(self, size: Size) -> Cards {
        match self {
            Self::Classic => plane::lines(size.per_card - 1),
            Self::Twins => twins::cards(size.per_card),
            Self::Trio => trio::cards(size.per_card),
        }
    }
}
