//! The parts of a game besides its cards, and the paper that each is printed on.

use kurbo::{Point, Size};

use super::build::Build;
use super::sheet::loose::{self, NOTE_HEIGHT};
use super::sheet::{arrange, upright};
use crate::card::{BoxNet, Leaflet};
use crate::settings::{Paper, Settings};
use crate::shape::Outline;

pub const BOX_FILE: &str = "box.pdf";
pub const LABEL_FILE: &str = "label.pdf";
pub const LEAFLET_FILE: &str = "leaflet.pdf";
pub const LABEL_BLEED: f64 = 3.0;

/// The box that holds one set, with its rule cards and its leaflet.
pub fn box_net(build: Build<'_>) -> BoxNet {
    let cards = build.front_count() as f64 * build.settings.packaging.card_thickness;
    let leaflet = build.faces.leaflet.as_ref().map_or(0.0, Leaflet::thickness);
    BoxNet::around(build.settings.outline().size(), cards + leaflet)
}

/// As many labels as fit an upright page, above a note.
pub struct Labels {
    pub paper: Paper,
    pub centres: Vec<Point>,
}

impl Labels {
    pub fn new(diameter: f64, settings: &Settings) -> Self {
        let cell = Outline::circle(diameter + 2.0 * LABEL_BLEED);
        let margin = settings.sheet.margin;
        let on_paper = |paper: Paper| {
            let room = upright::paper(paper.size) - Size::new(0.0, NOTE_HEIGHT);
            let fit = arrange::best(&cell, room, margin).filter(|_| room.height > 0.0)?;
            // A disc is the same either way round.
            let turned = |at: Point| if fit.page == room { at } else { Point::new(at.y, at.x) };
            Some(Self { paper, centres: fit.centres.iter().copied().map(turned).collect() })
        };
        loose::papers(settings).find_map(on_paper).unwrap_or_else(|| {
            let side = (cell.size().width + 2.0 * margin).ceil();
            let paper = Paper::of_size(Size::new(side, side + NOTE_HEIGHT));
            Self { paper, centres: vec![Point::new(side / 2.0, side / 2.0)] }
        })
    }
}

/// The open leaflet with its bleed.
pub fn leaflet_size(leaflet: &Leaflet) -> Size {
    leaflet.size() + Size::new(2.0, 2.0) * Leaflet::BLEED
}

/// Each of these files that the build has, with its paper. A press gets the leaflet at its own size.
pub fn papers(build: Build<'_>) -> Vec<(&'static str, Paper)> {
    let settings = build.settings;
    let holding = |size: Size| loose::paper_for(size, settings).0;
    let net = settings.packaging.net.then(|| holding(box_net(build).bounds().size()));
    let label = settings.packaging.label.map(|diameter| Labels::new(diameter, settings).paper);
    let leaflet = build.faces.leaflet.as_ref().filter(|_| build.press.is_none());
    let leaflet = leaflet.map(|leaflet| holding(leaflet_size(leaflet)));
    let all = [(BOX_FILE, net), (LABEL_FILE, label), (LEAFLET_FILE, leaflet)];
    all.into_iter().filter_map(|(file, paper)| Some((file, paper?))).collect()
}
