//! `box.pdf` and `label.pdf`.

use kurbo::{Affine, Rect, Size};

use super::output::Output;
use crate::base::color::Color;
use crate::card::{Back, packaging};
use crate::draw::formats::pdf::{self, Sides};
use crate::draw::frame::Item;
use crate::draw::text::Pen;
use crate::print::build::Build;
use crate::print::sheet::{arrange, upright};
use crate::settings::{Paper, Settings};
use crate::shape::Outline;

const LABEL_BLEED: f64 = 3.0;
/// The room for the note under the box or the label, in mm.
const NOTE_HEIGHT: f64 = 16.0;

pub fn box_and_label(build: Build<'_>) -> Vec<Output<'_>> {
    let mut outputs = Vec::new();
    if build.settings.packaging.net {
        outputs.push(Output::checked(build, "box.pdf", move || net(build)));
    }
    if let Some(diameter) = build.settings.packaging.label {
        outputs.push(Output::checked(build, "label.pdf", move || label(build, diameter)));
    }
    outputs
}

fn back(build: Build<'_>) -> Back<'_> {
    Back::new(build.settings, build.faces.back_picture.as_ref(), build.fonts)
}

fn net(build: Build<'_>) -> Vec<u8> {
    let stack = build.front_count() as f64 * build.settings.packaging.card_thickness;
    let net = packaging::net(build.settings.outline().size(), stack, back(build), build.language);
    let [width, height, depth] = net.inside;
    let language = build.language;
    let sizes = [
        ("width", language.number(width, 0)),
        ("height", language.number(height, 0)),
        ("depth", language.number(depth, 1)),
    ];
    let note = language.with("box-note", sizes);
    loose_page(build, net.size, net.items, &note)
}

fn label(build: Build<'_>, diameter: f64) -> Vec<u8> {
    let face = back(build).face(Outline::circle(diameter), LABEL_BLEED);
    let with_bleed = face.outline.grown(face.bleed);
    let line = Item::stroke(face.outline.grown(0.2).path(), 0.15, Color::grey(150));
    let mut items = face.within(with_bleed.path());
    items.extend([Item::in_black_ink(vec![line]), Item::DieLine(face.outline.path())]);
    let size = with_bleed.size();
    let items = vec![Item::moved(Affine::translate(size.to_vec2() / 2.0), items)];
    let note = build.language.with("label-note", [("width", build.language.number(diameter, 0))]);
    loose_page(build, size, items, &note)
}

/// `items`, which fill `size`, in the middle of a page, with a note below them.
fn loose_page(build: Build<'_>, size: Size, items: Vec<Item>, note: &str) -> Vec<u8> {
    let needed = Size::new(size.width, size.height + NOTE_HEIGHT);
    let page = page_for(needed, build.settings);
    let corner = (page - needed).to_vec2() / 2.0;
    let mut items = vec![Item::moved(Affine::translate(corner), items)];
    let [width, height] = [page.min_side(), page.max_side()].map(|mm| build.language.number(mm, 0));
    let paper = build.language.with("print-on", [("width", width), ("height", height)]);
    let note = format!("{paper} {note}");
    let margin = build.settings.sheet.margin;
    let area = Rect::new(
        margin + 5.0,
        corner.y + size.height + 4.0,
        page.width - margin - 5.0,
        page.height,
    );
    Pen::new(build.fonts, 2.8).centred().paragraph(&note, area, &mut items);
    pdf::write([upright::page(page, items)], build.pdf_options(Some(Sides::One)))
}

/// The deck's paper, or else the first that holds this much.
fn page_for(needed: Size, settings: &Settings) -> Size {
    let margin = settings.sheet.margin;
    let shape = Outline::rectangle(needed.width, needed.height, 0.0);
    let mut papers = std::iter::once(settings.sheet.paper.size)
        .chain(Paper::named().map(|(_, paper)| paper.size));
    match papers.find_map(|paper| arrange::best(&shape, paper, margin)) {
        Some(fit) => fit.page,
        None => needed + Size::new(2.0 * margin, 2.0 * margin),
    }
}
