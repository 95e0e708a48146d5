//! What there is to warn of about the symbols of a deck.

use super::art::Loaded;
use super::duplicates::Detector;
use crate::base::diagnostic::{Diagnostic, problem};
use crate::settings::Settings;

/// The warnings from loading each form, and one for those that vanish against the card or resemble another.
pub fn warnings(symbols: &[Loaded], settings: &Settings) -> Vec<Diagnostic> {
    let card = settings.front.color;
    let mut warnings = Vec::new();
    for Loaded { symbol, looks } in symbols {
        for (form, look) in looks.iter().enumerate() {
            warnings
                .extend(look.warnings.iter().map(|warning| symbol.blame(form, warning.clone())));
            let has_clear_edge =
                look.edge_color.is_some_and(|edge| edge.oklab().distance(card.oklab()) > 0.1);
            if look.appearance.vanishes_on(card) && !has_clear_edge {
                let warning = problem!(HardToSee, "symbol-vanishes", symbol = symbol.mention(form));
                warnings.push(symbol.blame(form, warning));
            }
        }
    }
    warnings.extend(Detector::new(settings).warnings(symbols));
    warnings
}
