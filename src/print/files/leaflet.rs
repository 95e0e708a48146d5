//! `leaflet.pdf`.

use kurbo::{Affine, Shape, Size, Stroke, Vec2};

use super::output::Output;
use crate::base::color::Color;
use crate::base::geometry::TOLERANCE;
use crate::card::Leaflet;
use crate::draw::formats::pdf::{self, Sides};
use crate::draw::frame::{Frame, Item};
use crate::print::build::Build;
use crate::print::parts::{self, LEAFLET_FILE};
use crate::print::sheet::loose::{self, NOTE_HEIGHT};
use crate::print::sheet::{behind, upright};
use crate::settings::Duplex;

pub fn output(build: Build<'_>) -> Option<Output<'_>> {
    let leaflet = build.faces.leaflet.as_ref()?;
    Some(Output::checked(build, LEAFLET_FILE, move || file(build, leaflet)))
}

fn file(build: Build<'_>, leaflet: &Leaflet) -> Vec<u8> {
    let Build { settings, faces, language, .. } = build;
    let (back, deal) = (build.back_design(), &build.cards.deal);
    let sides = leaflet.sides(back, faces, deal, language, &|area| build.example(area));
    // It has two sides even if the cards have one.
    let (duplex, suggested) = match settings.sheet.duplex {
        Duplex::ShortEdge => (Duplex::ShortEdge, Sides::ShortEdge),
        _ => (Duplex::LongEdge, Sides::LongEdge),
    };
    let pages = sides.into_iter().enumerate().map(|(number, mut items)| {
        let is_front = number % 2 == 0;
        if is_front {
            items.push(Item::DieLine(leaflet.size().to_rect().to_path(TOLERANCE)));
            items.push(Item::Crease(leaflet.folds()));
        }
        match (build.press, is_front) {
            (Some(_), _) => to_impose(leaflet, items),
            (None, true) => front_of_paper(build, leaflet, items),
            (None, false) => back_of_paper(build, leaflet, items, duplex),
        }
    });
    pdf::write(pages, build.pdf_options(Some(suggested)))
}

/// A page that its bleed fills.
fn to_impose(leaflet: &Leaflet, items: Vec<Item>) -> Frame {
    let shift = Vec2::new(Leaflet::BLEED, Leaflet::BLEED);
    Frame {
        size: parts::leaflet_size(leaflet),
        trim: Some(leaflet.size().to_rect() + shift),
        items: vec![Item::moved(Affine::translate(shift), items)],
    }
}

/// The paper as it lies, and the leaflet's top left corner on its front.
fn placed(build: Build<'_>, leaflet: &Leaflet) -> (Size, Vec2) {
    let (_, page) = loose::paper_for(parts::leaflet_size(leaflet), build.settings);
    (page, (page - leaflet.size() - Size::new(0.0, NOTE_HEIGHT)).to_vec2() / 2.0)
}

fn front_of_paper(build: Build<'_>, leaflet: &Leaflet, mut items: Vec<Item>) -> Frame {
    let Build { settings, language, fonts, .. } = build;
    let dashes = Stroke::new(0.12).with_dashes(0.0, [1.2, 1.8]);
    items.push(Item::styled(leaflet.folds(), dashes, Color::grey(170)));
    items.push(Item::stroke(leaflet.size().to_rect().inflate(0.2, 0.2), 0.15, Color::grey(130)));
    let (page, corner) = placed(build, leaflet);
    let mut items = vec![Item::moved(Affine::translate(corner), items)];
    let top = corner.y + leaflet.size().height + Leaflet::BLEED;
    items.extend(loose::note(&language.text("leaflet-note"), page, top, settings, language, fonts));
    upright::page(page, items)
}

/// Behind the front, and upright when the leaflet is turned like a book's page.
fn back_of_paper(build: Build<'_>, leaflet: &Leaflet, items: Vec<Item>, duplex: Duplex) -> Frame {
    let (page, corner) = placed(build, leaflet);
    let mirror = Affine::new([-1.0, 0.0, 0.0, 1.0, leaflet.size().width, 0.0]);
    let place = behind(page, duplex) * Affine::translate(corner) * mirror;
    let offset = Affine::translate(build.settings.sheet.back_offset);
    Frame::new(upright::paper(page), vec![Item::moved(offset * upright::turn(page) * place, items)])
}
