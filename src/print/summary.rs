//! What to tell the user about a deck.

use super::build::Build;
use crate::base::diagnostic::counted;
use crate::deal::LaidOut;
use crate::settings::Duplex;
use crate::shape;

/// The share of a card that its silhouettes cover: the mean, and the least. It lays out every card.
pub fn coverage(cards: &LaidOut) -> (f64, f64) {
    let shares: Vec<f64> =
        (0..cards.count()).map(|number| cards.coverage(cards.placements(number))).collect();
    let mean = shares.iter().sum::<f64>() / shares.len() as f64;
    (mean, shares.into_iter().fold(1.0, f64::min))
}

/// One sentence on what the deck is. It lays out every card.
pub fn deck(build: Build<'_>) -> String {
    let (mean, least) = coverage(build.cards);
    let rule_cards = match build.faces.rule_cards.len() {
        0 => String::new(),
        count => format!(" and {}", counted(count, "rule card")),
    };
    format!(
        "{} cards of {} symbols{rule_cards}: {}. Symbols cover {:.1}% of a card, and {:.1}% of \
         the emptiest.",
        build.cards.count(),
        build.cards.deal.symbols_per_card(),
        shape::in_words(&build.settings.outline()),
        mean * 100.0,
        least * 100.0
    )
}

/// How to print the sheets that hold this many cards.
pub fn printing(build: Build<'_>, cards: usize) -> String {
    let sheets = counted(build.sheet_count(cards), "sheet");
    let sheet = &build.settings.sheet;
    let sets = if sheet.copies > 1 { format!(" for {} sets", sheet.copies) } else { String::new() };
    format!("{sheets} of {}{sets}, at actual size, {}", sheet.paper.name, sides(sheet.duplex))
}

fn sides(duplex: Duplex) -> &'static str {
    match duplex {
        Duplex::LongEdge => "on both sides, flipped on the long edge",
        Duplex::ShortEdge => "on both sides, flipped on the short edge",
        Duplex::None => "on one side",
    }
}
