//! Finding the symbols that would spoil the game.

use std::collections::HashMap;

use super::{Loaded, Look, Symbol};
use crate::color::Color;
use crate::diagnostic::Diagnostic;

/// Keeps the first of identical pictures, which would give two cards two matches.
pub fn drop_identical(symbols: &mut Vec<Loaded>, warnings: &mut Vec<Diagnostic>) {
    let mut seen: HashMap<u64, (String, String)> = HashMap::new();
    symbols.retain(|Loaded { symbol, looks, .. }| {
        let marks = |look: &Look| {
            let file = look.hash.filter(|_| symbol.crop.is_none()).map(|hash| hash ^ symbol.cutout as u64);
            [(!look.is_word).then_some(look.appearance.fingerprint), file].into_iter().flatten()
        };
        let marks: Vec<(usize, u64)> =
            looks.iter().enumerate().flat_map(|(form, look)| marks(look).map(move |mark| (form, mark))).collect();
        if let Some((form, (first, name))) = marks.iter().find_map(|(form, mark)| Some((*form, seen.get(mark)?))) {
            let warning = Diagnostic::new(format!(
                "{} is the same picture as {first}, so only that one is used",
                symbol.mention(form)
            ));
            warnings.push(
                symbol
                    .blame(form, warning)
                    .about(name)
                    .hint("with both, two cards would have two matches; replace one of them"),
            );
            return false;
        }
        seen.extend(marks.into_iter().map(|(form, mark)| (mark, (symbol.mention(form), symbol.name.clone()))));
        true
    });
}

/// What each look has to say, and those that vanish against the card or resemble another.
pub fn warnings(symbols: &[Loaded], card: Color) -> Vec<Diagnostic> {
    let forms: Vec<(&Symbol, usize, &Look)> = symbols
        .iter()
        .flat_map(|loaded| loaded.looks.iter().enumerate().map(|(form, look)| (&loaded.symbol, form, &**look)))
        .collect();
    let mut warnings = Vec::new();
    for (i, &(symbol, form, look)) in forms.iter().enumerate() {
        warnings.extend(look.warnings.iter().map(|warning| symbol.blame(form, warning.clone())));
        if look.appearance.vanishes_on(card) {
            let warning = Diagnostic::new(format!("{} would vanish against the card", symbol.mention(form)));
            warnings.push(
                symbol.blame(form, warning).hint("set another front.color, or give the picture cutout = \"circle\""),
            );
        }
        let alike = |(other, _, theirs): &&(&Symbol, usize, &Look)| {
            other.id != symbol.id && !theirs.is_word && look.appearance.resembles(&theirs.appearance)
        };
        if let Some((other, their_form, _)) = forms[..if look.is_word { 0 } else { i }].iter().find(alike) {
            let warning =
                Diagnostic::new(format!("{} looks much like {}", symbol.mention(form), other.mention(*their_form)));
            warnings.push(
                symbol
                    .blame(form, warning)
                    .about(&other.name)
                    .hint("players may take them for a match; replace one of them"),
            );
        }
    }
    warnings
}
