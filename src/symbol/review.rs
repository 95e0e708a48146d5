//! Finding the symbols that would spoil the game.

use std::collections::HashMap;

use super::listed::Symbol;
use super::look::{Loaded, Look};
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Kind, Warned};

/// One form of one symbol.
#[derive(Clone, Copy)]
struct Shown<'a> {
    symbol: &'a Symbol,
    form: usize,
    look: &'a Look,
}

fn forms(loaded: &Loaded) -> impl Iterator<Item = Shown<'_>> {
    loaded.looks.iter().enumerate().map(|(form, look)| Shown { symbol: &loaded.symbol, form, look })
}

/// Keeps the first of identical pictures, which would give two cards two matches.
pub fn without_identical(symbols: &[Loaded]) -> Warned<Vec<Loaded>> {
    let mut seen: HashMap<u64, Shown<'_>> = HashMap::new();
    let mut kept = Warned::clean(Vec::new());
    for loaded in symbols {
        let own: Vec<(u64, Shown<'_>)> = forms(loaded)
            .flat_map(|shown| fingerprints(shown).map(move |print| (print, shown)))
            .collect();
        if let Some((print, shown)) = own.iter().find(|(print, _)| seen.contains_key(print)) {
            kept.warnings.push(identical(*shown, seen[print]));
        } else {
            seen.extend(own);
            kept.value.push(loaded.clone());
        }
    }
    kept
}

/// Of what it looks like, and of the file that it is cut from.
fn fingerprints(Shown { symbol, look, .. }: Shown<'_>) -> impl Iterator<Item = u64> {
    let of_looks = (!look.is_word).then_some(look.appearance.fingerprint);
    let cut = format!("{:?}", (symbol.cutting.cutout, look.picture.matte()));
    let of_file = look.hash.filter(|_| symbol.cutting.crop.is_none());
    let of_file = of_file.map(|hash| xxhash_rust::xxh3::xxh3_64_with_seed(cut.as_bytes(), hash));
    of_looks.into_iter().chain(of_file)
}

fn identical(second: Shown<'_>, first: Shown<'_>) -> Diagnostic {
    let cause = format!(
        "{} is the same picture as {}, so only that one is used",
        second.mention(),
        first.mention()
    );
    second
        .warning(Kind::Repeated, cause)
        .about(&first.symbol.name)
        .hint("with both, two cards would have two matches; replace one of them")
}

/// What each look has to say, and those that vanish against the card or resemble another.
pub fn warnings(symbols: &[Loaded], card: Color) -> Vec<Diagnostic> {
    let all: Vec<Shown<'_>> = symbols.iter().flat_map(forms).collect();
    let mut warnings = Vec::new();
    for (at, shown) in all.iter().enumerate() {
        warnings.extend(
            shown
                .look
                .warnings
                .iter()
                .map(|warning| shown.symbol.blame(shown.form, warning.clone())),
        );
        let has_clear_edge =
            shown.look.edge_color.is_some_and(|edge| edge.oklab().distance(card.oklab()) > 0.1);
        if shown.look.appearance.vanishes_on(card) && !has_clear_edge {
            let warning = shown.warning(
                Kind::HardToSee,
                format!("{} would vanish against the card", shown.mention()),
            );
            warnings.push(
                warning.hint("set another front.color, or give the picture cutout = \"circle\""),
            );
        }
        if let Some(other) = all[..at].iter().find(|other| shown.resembles(other)) {
            let warning = shown.warning(
                Kind::Repeated,
                format!("{} looks much like {}", shown.mention(), other.mention()),
            );
            warnings.push(
                warning
                    .about(&other.symbol.name)
                    .hint("players may take them for a match; replace one of them"),
            );
        }
    }
    warnings
}

impl Shown<'_> {
    fn mention(&self) -> String {
        self.symbol.mention(self.form)
    }

    fn warning(&self, kind: Kind, cause: String) -> Diagnostic {
        self.symbol.blame(self.form, Diagnostic::of(kind, cause))
    }

    fn resembles(&self, other: &Self) -> bool {
        let are_pictures = !self.look.is_word && !other.look.is_word;
        are_pictures
            && self.symbol.id != other.symbol.id
            && self.look.appearance.resembles(&other.look.appearance)
    }
}
