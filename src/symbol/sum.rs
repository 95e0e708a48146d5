//! Setting arithmetic: tight, so that it reads as one thing, and with its fractions stacked. Lengths
//! are in ems.

use kurbo::{Affine, Line};

use crate::draw::frame::{self, Item};
use crate::draw::text::Pen;

const SIGNS: &str = "+-−–×x*·⋅÷:/=<>≤≥≠";
/// In characters. A longer one wraps, as a phrase does.
const LONGEST: usize = 24;
/// In place of a space, between the ink of two terms.
const GAP: f64 = 0.14;
/// Of a fraction's digits.
const FRACTION_SIZE: f64 = 0.9;
/// The height of a minus sign, and so of a fraction's bar.
const AXIS: f64 = 0.33;

/// Whether it is made of numbers, signs and unknowns.
pub fn is_short_sum(text: &str) -> bool {
    let is_unknown = |run: &str| run.len() <= 1;
    text.contains(|c: char| c.is_ascii_digit())
        && text.contains(|c| SIGNS.contains(c))
        && text.chars().count() <= LONGEST
        && text.split(|c: char| !c.is_alphabetic()).all(is_unknown)
}

/// On the baseline, from the origin to the right.
pub fn write(text: &str, pen: &Pen<'_>) -> Vec<Item> {
    let is_sign = |term: &str| term.chars().all(|c| SIGNS.contains(c));
    let mut items = Vec::new();
    let mut right = 0.0;
    let mut follows_sign = true;
    for term in text.split(' ') {
        let stack = fraction(term);
        let written = match stack {
            Some((above, below)) => stacked(above, below, pen),
            // Set close, a hyphen would read as a range.
            None => pen.write(if term == "-" { "−" } else { term }, (0.0, 0.0)),
        };
        let ink = frame::bounds(&written);
        // The space in "1 000" or "3:00 h" stays one.
        let is_tight = follows_sign || is_sign(term) || stack.is_some();
        let left = right + if is_tight { GAP } else { 2.5 * GAP };
        items.push(Item::moved(Affine::translate((left - ink.x0, 0.0)), written));
        right = left + ink.width();
        follows_sign = is_sign(term);
    }
    items
}

/// "09/11" is a date.
fn fraction(term: &str) -> Option<(&str, &str)> {
    let is_number = |it: &str| {
        (1..=3).contains(&it.len())
            && it.bytes().all(|byte| byte.is_ascii_digit())
            && (it.len() == 1 || !it.starts_with('0'))
    };
    term.split_once(['/', '⁄']).filter(|(above, below)| is_number(above) && is_number(below))
}

fn stacked(above: &str, below: &str, pen: &Pen<'_>) -> Vec<Item> {
    let pen = pen.centred().sized(FRACTION_SIZE);
    let half = pen.width(above).max(pen.width(below)) / 2.0 + 0.08;
    let mut items = pen.write(above, (0.0, -AXIS - 0.17));
    items.push(Item::stroke(Line::new((-half, -AXIS), (half, -AXIS)), 0.09, pen.color));
    items.extend(pen.write(below, (0.0, 0.73 * FRACTION_SIZE - AXIS + 0.17)));
    items
}
