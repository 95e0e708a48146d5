//! Pages for what is no card: the paper that holds it, and the note at its foot.

use kurbo::{Rect, Size};

use super::arrange;
use crate::draw::frame::Item;
use crate::draw::text::{Fonts, Pen};
use crate::language::Language;
use crate::settings::{Paper, Settings};
use crate::shape::Outline;

/// The room for a note, in mm.
pub const NOTE_HEIGHT: f64 = 12.0;

/// The deck's paper, and then those with a name: the smallest first, and from the same part of the
/// world if one will do.
pub fn papers(settings: &Settings) -> impl Iterator<Item = Paper> {
    let own = settings.sheet.paper.clone();
    let mut named: Vec<Paper> = Paper::named().map(|(_, paper)| paper).collect();
    named.sort_by_key(|paper| (paper.is_american != own.is_american, paper.size.area() as u64));
    std::iter::once(own).chain(named)
}

/// The first paper that holds this `size` above a note, and that paper as it must lie.
pub fn paper_for(size: Size, settings: &Settings) -> (Paper, Size) {
    let margin = settings.sheet.margin;
    let needed = Outline::rectangle(size.width, size.height + NOTE_HEIGHT, 0.0);
    let fitting = |paper: Paper| Some((arrange::best(&needed, paper.size, margin)?.page, paper));
    let (page, paper) = papers(settings).find_map(fitting).unwrap_or_else(|| {
        let page = (needed.size() + Size::new(2.0 * margin, 2.0 * margin)).ceil();
        (page, Paper::of_size(page))
    });
    (paper, page)
}

/// Which paper to print on and what to do then, in the room of a note from `top` down.
pub fn note(
    then: &str,
    page: Size,
    top: f64,
    settings: &Settings,
    language: &Language,
    fonts: &Fonts,
) -> Vec<Item> {
    // What a die cuts needs no instructions, and the job sheet has the rest.
    if settings.print.cut_color.is_some() {
        return Vec::new();
    }
    let [width, height] = [page.min_side(), page.max_side()].map(|mm| language.number(mm, 0));
    let paper = language.with("print-on", [("width", width), ("height", height)]);
    let edge = settings.sheet.margin + 2.0;
    let area = Rect::new(edge, top + 1.5, page.width - edge, top + NOTE_HEIGHT);
    Pen::new(fonts, 2.8).fitted(&format!("{paper} {then}"), area)
}
