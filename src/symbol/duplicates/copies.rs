//! Symbols that look the same as they are printed.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock};

use rayon::prelude::*;

use super::names::original_name;
use super::perceptual::{Allowance, Fingerprint, Subject};
use crate::base::diagnostic::{Diagnostic, Warned, problem};
use crate::base::lock::locked;
use crate::draw::Artwork;
use crate::draw::frame::Drawing;
use crate::draw::ink::Ink;
use crate::settings::Settings;
use crate::symbol::art::{Loaded, SymbolArt};
use crate::symbol::symbol::Symbol;

/// The pixels along the longer side of a symbol, as it is drawn to be compared.
const SIDE: f64 = 160.0;
/// The width of the lines that stand for a symbol's colours, as a share of that side.
const LINE: f64 = 0.016;

/// What one form is compared by. Each part is made when it is first needed.
#[derive(Debug, Default)]
pub struct Fingerprints {
    whole_photo: OnceLock<Option<Fingerprint>>,
    in_color: OnceLock<Fingerprint>,
    in_lines: OnceLock<Fingerprint>,
    /// By the other form's pixels, so that a deck that is loaded again compares nothing again.
    verdicts: Mutex<HashMap<(u64, Allowance), bool>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Sameness {
    Word,
    Identical,
    Edited,
    Copy,
    WithoutColor,
}

/// One form of one symbol.
struct Shown<'a> {
    symbol: &'a Symbol,
    form: usize,
    art: &'a SymbolArt,
    /// In small letters, if it is a word.
    word: Option<String>,
    /// As [`original_name`] gives it, if all of a picture is offered to its cut-out.
    original: Option<(String, bool)>,
}

fn shown(Loaded { symbol, arts }: &Loaded) -> Vec<Shown<'_>> {
    let is_whole = symbol.cutting.crop.is_none() && symbol.cutting.aim.face.is_none();
    let forms = symbol.forms.iter().zip(arts).enumerate();
    let shown = forms.map(|(number, (form, art))| Shown {
        symbol,
        form: number,
        art,
        word: form.text().filter(|_| art.is_word).map(str::to_lowercase),
        original: form.file().filter(|_| is_whole).map(original_name),
    });
    shown.collect()
}

/// Tells whether two symbols are one to a player, in a deck's ink and at its turns.
#[derive(Clone, Copy)]
pub struct Detector(Allowance);

impl Detector {
    pub fn new(settings: &Settings) -> Self {
        Self(Allowance {
            any_color: settings.print.ink != Ink::Color,
            turn: (2.0 * settings.layout.rotation).min(180.0) as u8,
        })
    }

    pub fn are_same(self, a: &Loaded, b: &Loaded) -> bool {
        self.find(&shown(a), &shown(b)).is_some()
    }

    /// `symbols` without each that is the same as an earlier one of the listing, unless it is
    /// required. Those of a stored deck stay and come first, and an edited photo before its original.
    pub fn distinct(self, symbols: &[Loaded]) -> Warned<Vec<Loaded>> {
        let is_dealt: Vec<bool> = symbols.iter().map(Loaded::is_as_dealt).collect();
        let all: Vec<Vec<Shown<'_>>> = symbols.iter().map(shown).collect();
        let has_edited_copy = |own: &Shown<'_>| {
            let mut others = all.iter().flatten();
            others.any(|other| other.is_edit_of(own))
        };
        let mut order: Vec<usize> = (0..symbols.len()).collect();
        order.sort_by_cached_key(|&at| {
            (!is_dealt[at], all[at].iter().any(has_edited_copy), symbols[at].symbol.number)
        });
        let earlier_copies = |place: usize| -> Vec<_> {
            let own = &all[order[place]];
            let earlier = if is_dealt[order[place]] { &[] } else { &order[..place] };
            earlier.iter().filter_map(|&at| Some((at, self.find(own, &all[at])?))).collect()
        };
        let found: Vec<_> = (0..order.len()).into_par_iter().map(earlier_copies).collect();

        let mut is_kept = vec![true; symbols.len()];
        let mut warnings = Vec::new();
        for (&at, copies) in order.iter().zip(found) {
            let copy = copies.into_iter().find(|(earlier, _)| is_kept[*earlier]);
            if let Some((_, (second, first, sameness))) = copy
                && !symbols[at].symbol.required
            {
                is_kept[at] = false;
                warnings.push(left_out(second, first, sameness));
            }
        }
        let kept = symbols.iter().zip(is_kept).filter(|(_, is_kept)| *is_kept);
        Warned::new(kept.map(|(loaded, _)| loaded.clone()).collect(), warnings)
    }

    /// A warning for each of the dealt `symbols` that players may take for an earlier one.
    pub fn warnings(self, symbols: &[Loaded]) -> Vec<Diagnostic> {
        let all: Vec<Shown<'_>> = symbols.iter().flat_map(shown).collect();
        let resemble = |a: &Shown<'_>, b: &Shown<'_>| {
            let are_pictures = !a.art.is_word && !b.art.is_word;
            a.symbol.id != b.symbol.id
                && are_pictures
                && (a.art.appearance.resembles(&b.art.appearance)
                    || (self.0.any_color && self.sameness(a, b).is_some()))
        };
        let warning = |(at, own): (usize, &Shown<'_>)| {
            let other = all[..at].iter().find(|other| resemble(own, other))?;
            Some(own.warning("symbol-looks-like", "", other))
        };
        all.iter().enumerate().filter_map(warning).collect()
    }

    fn find<'s, 'a>(
        self,
        own: &'s [Shown<'a>],
        others: &'s [Shown<'a>],
    ) -> Option<(&'s Shown<'a>, &'s Shown<'a>, Sameness)> {
        let mut pairs = own.iter().flat_map(|a| others.iter().map(move |b| (a, b)));
        pairs.find_map(|(a, b)| Some((a, b, self.sameness(a, b)?)))
    }

    fn sameness(self, a: &Shown<'_>, b: &Shown<'_>) -> Option<Sameness> {
        if a.word.is_some() || b.word.is_some() {
            return (a.word == b.word).then_some(Sameness::Word);
        }
        // Two faces of one photo are two people, even if they are twins.
        if a.symbol.group().is_some() && a.symbol.group() == b.symbol.group() {
            return None;
        }
        if a.art.appearance.fingerprint == b.art.appearance.fingerprint {
            return Some(Sameness::Identical);
        }
        if a.is_edit_of(b) || b.is_edit_of(a) {
            return Some(Sameness::Edited);
        }
        // Emoji are all different things, though some differ only by a shade or a turn.
        let are_emoji = [a, b].iter().all(|it| it.symbol.forms[it.form].file().is_none());
        let is_copy = (self.0.any_color || !are_emoji) && self.is_copy(a.art, b.art);
        let is_by_ink = self.0.any_color && !a.art.is_photo();
        is_copy.then_some(if is_by_ink { Sameness::WithoutColor } else { Sameness::Copy })
    }

    fn is_copy(self, a: &SymbolArt, b: &SymbolArt) -> bool {
        let have_photos = a.picture.overview.is_some() && b.picture.overview.is_some();
        let may_print_alike = match (a.is_photo(), b.is_photo()) {
            (false, false) => a.appearance.may_be_copy_of(&b.appearance, self.0.any_color),
            (a, b) => a && b,
        };
        if !have_photos && !may_print_alike {
            return false;
        }
        let key = (b.appearance.fingerprint, self.0);
        if let Some(&verdict) = locked(&a.fingerprints.verdicts).get(&key) {
            return verdict;
        }
        // Two discs of one photo show the same scene, wherever each was put.
        let photos = whole_photo(a).zip(whole_photo(b));
        let verdict = photos.is_some_and(|(a, b)| a.is_copy_of(b, self.0))
            || (may_print_alike && self.printed(a).is_copy_of(self.printed(b), self.0));
        locked(&a.fingerprints.verdicts).insert(key, verdict);
        verdict
    }

    /// Without its rim, its border and its caption, which would not tell two copies apart.
    fn printed(self, art: &SymbolArt) -> &Fingerprint {
        let artwork = &art.picture.artwork;
        if art.is_photo() {
            let made = || Fingerprint::new(&artwork.render(SIDE), Subject::Photo);
            return art.fingerprints.in_color.get_or_init(made);
        }
        let side = artwork.rect.size().max_side();
        let figure = |items| {
            let padded =
                Artwork::new(Drawing::new(items), artwork.rect.inflate(side / 20.0, side / 20.0));
            Fingerprint::new(&padded.render(SIDE), Subject::Figure)
        };
        let items = || artwork.drawing.items.clone();
        if self.0.any_color {
            art.fingerprints.in_lines.get_or_init(|| figure(Ink::Outline.art(items(), LINE * side)))
        } else {
            art.fingerprints.in_color.get_or_init(|| figure(items()))
        }
    }
}

fn whole_photo(art: &SymbolArt) -> Option<&Fingerprint> {
    let made = || Some(Fingerprint::new(&art.picture.overview.as_ref()?.0, Subject::Photo));
    art.fingerprints.whole_photo.get_or_init(made).as_ref()
}

impl Shown<'_> {
    fn is_edit_of(&self, other: &Self) -> bool {
        let folder = |it: &Self| Some(it.symbol.forms[it.form].file()?.parent()?.to_owned());
        matches!((&self.original, &other.original), (Some((a, true)), Some((b, false))) if a == b)
            && folder(self) == folder(other)
    }

    fn warning(&self, id: &'static str, how: &str, other: &Self) -> Diagnostic {
        let [own, others] = [self, other].map(|it| it.symbol.mention(it.form));
        let warning = problem!(Repeated, id, symbol = own, other = others, how = how);
        self.symbol.blame(self.form, warning).about(&other.symbol.id, &other.symbol.name)
    }
}

fn left_out(second: &Shown<'_>, first: &Shown<'_>, sameness: Sameness) -> Diagnostic {
    let how = match sameness {
        Sameness::Word => "word",
        Sameness::Identical => "identical",
        Sameness::Edited => "edited",
        Sameness::Copy => "copy",
        Sameness::WithoutColor => "colorless",
    };
    second.warning("symbol-left-out", how, first)
}
