//! `box.pdf` and `label.pdf`.

use kurbo::{Affine, Size};

use super::output::Output;
use crate::base::color::Color;
use crate::card::{cover, packaging};
use crate::draw::formats::pdf::{self, Sides};
use crate::draw::frame::Item;
use crate::print::build::Build;
use crate::print::parts::{self, BOX_FILE, LABEL_BLEED, LABEL_FILE, Labels};
use crate::print::sheet::loose::{self, NOTE_HEIGHT};
use crate::print::sheet::upright;
use crate::shape::Outline;

pub fn box_and_label(build: Build<'_>) -> Vec<Output<'_>> {
    let mut outputs = Vec::new();
    if build.settings.packaging.net {
        outputs.push(Output::checked(build, BOX_FILE, move || net(build)));
    }
    if let Some(diameter) = build.settings.packaging.label {
        outputs.push(Output::checked(build, LABEL_FILE, move || labels(build, diameter)));
    }
    outputs
}

fn net(build: Build<'_>) -> Vec<u8> {
    let Build { settings, faces, language, fonts, .. } = build;
    let net = parts::box_net(build);
    let (back, deal) = (build.back_design(), &build.cards.deal);
    let art = packaging::items(net, back, faces, deal, language, &|area| build.example(area));
    let size = net.bounds().size();
    let (_, page) = loose::paper_for(size, settings);
    let corner = (page - size - Size::new(0.0, NOTE_HEIGHT)).to_vec2() / 2.0;
    let mut items =
        vec![Item::moved(Affine::translate(corner - net.bounds().origin().to_vec2()), art)];
    let sizes = [
        ("width", language.number(net.width, 0)),
        ("height", language.number(net.height, 0)),
        ("depth", language.number(net.depth, 1)),
    ];
    let then = language.with("box-note", sizes);
    items.extend(loose::note(&then, page, corner.y + size.height, settings, language, fonts));
    pdf::write([upright::page(page, items)], build.pdf_options(Some(Sides::One)))
}

fn labels(build: Build<'_>, diameter: f64) -> Vec<u8> {
    let Build { settings, faces, language, fonts, .. } = build;
    let outline = Outline::circle(diameter);
    let face = cover::face(build.back_design(), faces, &build.cards.deal, outline, LABEL_BLEED);
    let mut label = face.within(outline.grown(LABEL_BLEED).path());
    if settings.print.cut_color.is_none() {
        let line = Item::stroke(outline.grown(0.2).path(), 0.15, Color::grey(150));
        label.push(Item::in_black_ink(vec![line]));
    }
    label.push(Item::DieLine(outline.path()));
    let Labels { paper, centres } = Labels::new(diameter, settings);
    let page = upright::paper(paper.size);
    let mut items: Vec<Item> = centres
        .iter()
        .map(|at| Item::moved(Affine::translate(at.to_vec2()), label.clone()))
        .collect();
    let then = language.with("label-note", [("width", language.number(diameter, 0))]);
    let top = page.height - settings.sheet.margin - NOTE_HEIGHT;
    items.extend(loose::note(&then, page, top, settings, language, fonts));
    pdf::write([upright::page(page, items)], build.pdf_options(Some(Sides::One)))
}
