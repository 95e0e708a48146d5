//! What a front has besides its symbols: a ring, a background and a number.

use kurbo::Affine;

use super::face::{CardFace, LINE};
use crate::base::color::Color;
use crate::draw::Artwork;
use crate::draw::frame::{Area, Drawing, Item, Paint};
use crate::draw::ink::Ink;
use crate::draw::text::{Fonts, Pen};
use crate::settings::{NUMBER_HEIGHT, Settings};

/// A digit's height, in ems.
const DIGIT: f64 = 0.75;

/// A front with no symbols. A ring is the card's own colour, which runs on into the bleed, and the
/// paper is drawn over it.
pub fn blank(settings: &Settings, picture: Option<&Artwork>) -> CardFace {
    let front = &settings.front;
    let ink = settings.print.ink;
    let outline = settings.outline();
    let whole = outline.bounds().inflate(front.bleed, front.bleed);
    let mut backdrop = Vec::new();
    if let Some(picture) = picture.filter(|_| ink != Ink::Outline) {
        let mut items = ink.art(vec![picture.covering(whole)], LINE);
        let opacity = 1.0 - front.image_opacity as f32;
        items.push(Item::Fill { area: Area::of(whole), paint: Paint::Solid(front.color), opacity });
        backdrop.push(Item::Shared(Drawing::new(items)));
    }
    if front.ring == 0.0 {
        return CardFace::new(outline, front.color, front.bleed, backdrop);
    }
    let paper = outline.grown(-front.ring).path();
    let mut face = CardFace::new(outline, ring_color(settings), front.bleed, Vec::new());
    face.art = CardFace::new(outline, front.color, 0.0, backdrop).within(paper.clone());
    face.art.extend((ink == Ink::Outline).then(|| Item::stroke(paper, LINE, Color::BLACK)));
    face
}

fn ring_color(settings: &Settings) -> Color {
    settings.print.ink.ground(settings.front.ring_color.unwrap_or(settings.back.color))
}

/// A card's number, counted from 0, at its foot: on the ring, if that is wide enough.
pub fn number(settings: &Settings, number: usize, fonts: &Fonts) -> Option<Item> {
    let inset = settings.number_inset()?;
    let is_on_ring = inset < settings.front.ring;
    let ground = if is_on_ring { ring_color(settings) } else { settings.front.color };
    // On the paper it is grey, so that no player takes it for a symbol.
    let color = match (ground.is_dark(), is_on_ring) {
        (true, _) => Color::WHITE,
        (false, true) => Color::BLACK,
        (false, false) => ground.mix(Color::BLACK, 0.48),
    };
    let pen = Pen::new(fonts, NUMBER_HEIGHT / DIGIT).bold().centred().colored(color);
    let foot = Affine::translate((0.0, settings.outline().bounds().y1 - inset));
    Some(Item::moved(foot, pen.write(&(number + 1).to_string(), (0.0, 0.0))))
}
