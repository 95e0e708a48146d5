//! Sizing words by their type. By its area alone, "I" would be set three times as large as
//! "because".

use std::sync::Arc;

use super::body::Body;
use super::placement::Placement;
use crate::base::geometry::{Legible, Silhouette};

/// The em of a label that is as large as a picture on its rung. It holds about four letters.
const USUAL_EM: f64 = 0.53;
/// A clock's numerals are much smaller than any word.
const FIGURE_LIFT: f32 = 0.3;
/// Beside a very long word alone, a letter still keeps this share of its size.
const LEAST_SHARE: f64 = 0.6;

/// How far above its rung a symbol's size lies, as a logarithm.
pub fn lift(legible: Legible) -> f32 {
    match legible {
        Legible::Nothing | Legible::Letters => 0.0,
        Legible::Label { em, .. } => libm::log(USUAL_EM / em).clamp(-0.4, 0.35) as f32,
        Legible::Figure => FIGURE_LIFT,
    }
}

/// Whether most of these are labels. They lie in rows, and a longer search finds little more room.
pub fn are_mostly_labels(silhouettes: &[Arc<Silhouette>]) -> bool {
    let labels = silhouettes.iter().filter(|it| matches!(it.legible, Legible::Label { .. }));
    4 * labels.count() > 3 * silhouettes.len()
}

/// Exchanges a card's `ranks`, so that of its labels the top one is no single letter.
pub fn demote_letters(card: &[usize], ranks: &mut [usize], bodies: &[Arc<Body>]) {
    let top = |letters: bool| {
        let is_one = |&place: &usize| em_of(bodies[card[place]].legible, letters).is_some();
        (0..card.len()).filter(is_one).max_by_key(|&place| ranks[place])
    };
    if let (Some(letter), Some(word)) = (top(true), top(false))
        && ranks[letter] > ranks[word]
    {
        ranks.swap(letter, word);
    }
}

/// Shrinks each single letter whose type is larger than that of every longer word on its card. A
/// label is convex, so it stays within the room that it had.
pub fn shrink_letters(silhouettes: &[Arc<Silhouette>], placements: &mut [Placement]) {
    let words = silhouettes.iter().zip(&*placements);
    let ems = words.filter_map(|(it, at)| Some(em_of(it.legible, false)? * at.size));
    let Some(largest) = ems.reduce(f64::max) else { return };
    for (silhouette, at) in silhouettes.iter().zip(placements) {
        if let Some(em) = em_of(silhouette.legible, true) {
            let size = (largest / em).clamp(LEAST_SHARE * at.size, at.size);
            *at = Placement { size, ..*at }.rounded();
        }
    }
}

/// `None` unless it is a label of one `letter`, or else of more.
fn em_of(legible: Legible, letter: bool) -> Option<f64> {
    let Legible::Label { em, is_one_letter } = legible else { return None };
    (is_one_letter == letter).then_some(em)
}
