//! The back of a card. Nothing in the design follows the cut, so a printer that misses by 3 mm does
//! not show.

use std::f64::consts::TAU;

use kurbo::{Affine, BezPath, Circle, Point, Rect, Shape, Vec2};

use super::face::Face;
use crate::base::color::Color;
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item};
use crate::draw::text::{Fonts, Pen, Weight};
use crate::settings::{BackDesign, Settings, key};
use crate::shape::Outline;

const BRIGHTS: [u32; 7] = [0xff5d5d, 0xff9f43, 0xffd84d, 0x5fd068, 0x35c9d0, 0x5aa2ff, 0xf279d2];
/// The golden angle, as a share of a turn.
const GOLDEN_TURN: f64 = 0.381_966_011;
const CREAM: Color = Color::hex(0xfff8ea);

#[derive(Clone, Copy)]
pub struct Back<'a> {
    pub color: Color,
    pub design: BackDesign,
    pub picture: Option<&'a Artwork>,
    pub title: &'a str,
    pub fonts: &'a Fonts,
}

impl<'a> Back<'a> {
    pub fn new(settings: &'a Settings, picture: Option<&'a Artwork>, fonts: &'a Fonts) -> Self {
        // The default colour was not chosen to show through the user's picture.
        let is_bare = picture.is_some() && settings.is_default(key::back::color);
        let color = if is_bare { Color::WHITE } else { settings.back.color };
        Self { color, design: settings.back.design, picture, title: &settings.title, fonts }
    }

    /// For the second of two half-decks, which players must tell from the first.
    pub fn other(self) -> Self {
        let orange = Color::hex(0xc2570a);
        let blue = Color::hex(0x1d4e9e);
        let color = if self.color.oklab().distance(orange.oklab()) > 0.15 { orange } else { blue };
        Self { color, picture: None, ..self }
    }

    pub fn face(&self, outline: Outline, bleed: f64) -> Face {
        let whole = outline.bounds().inflate(bleed, bleed);
        let (color, art) = match (self.picture, self.design) {
            (Some(picture), _) => {
                let scale = (whole.width() / picture.rect.width())
                    .max(whole.height() / picture.rect.height());
                let transform =
                    Affine::scale(scale) * Affine::translate(-picture.rect.center().to_vec2());
                (self.color, vec![Item::moved(transform, picture.drawing.items.clone())])
            }
            (None, BackDesign::Plain) => (self.color, Vec::new()),
            (None, BackDesign::Light) => (Color::WHITE, self.design(outline.inradius(), None)),
            (None, BackDesign::Full) => (self.color, self.design(outline.inradius(), Some(whole))),
        };
        let art = if art.is_empty() { art } else { vec![Item::Shared(Drawing::new(art))] };
        Face { outline, color, bleed, overflows: !art.is_empty(), art }
    }

    /// The title on a disc, with spirals of bright dots that fade into the `ground`, if there is
    /// one.
    fn design(&self, radius: f64, ground: Option<Rect>) -> Vec<Item> {
        let disc = radius * 0.47;
        let mut items = self.dots(radius, disc, ground);
        items.extend(ground.map(|_| Item::fill(Circle::new(Point::ZERO, disc), CREAM)));
        items.extend(self.title_within(disc));
        items
    }

    /// `disc` is the radius that they leave clear.
    fn dots(&self, radius: f64, disc: f64, ground: Option<Rect>) -> Vec<Item> {
        let contrast = if self.color.is_dark() { Color::WHITE } else { Color::BLACK };
        let shade = self.color.mix(contrast, 0.1);
        let mut items = Vec::new();
        let mut faint = BezPath::new();
        // A sunflower's pattern is even everywhere, and has no rings.
        let reach = ground
            .map_or(radius * 0.8, |ground| ground.size().to_vec2().hypot() / 2.0 + radius * 0.05);
        let step = (radius * 0.062).max(reach / 60.0);
        for n in (0_u32..).take_while(|&n| step * f64::from(n).sqrt() < reach) {
            let away = step * f64::from(n).sqrt();
            let at = (Vec2::from_angle(f64::from(n) * TAU * GOLDEN_TURN) * away).to_point();
            let out = (away - disc) / (radius * 0.8 - disc);
            if out < 0.16 {
                continue;
            }
            if out < 1.0 {
                let bright = Color::hex(BRIGHTS[(n % 21 * 8 % 21 / 3) as usize]);
                let fade =
                    if ground.is_some() { ((out - 0.55) * 1.7).max(0.0) as f32 } else { 0.0 };
                let size = if ground.is_some() { 0.046 - 0.026 * out } else { 0.046 - 0.04 * out };
                items.push(Item::fill(Circle::new(at, radius * size), bright.mix(shade, fade)));
            } else if ground.is_some_and(|ground| ground.inflate(step, step).contains(at)) {
                faint.extend(Circle::new(at, radius * 0.02).path_elements(0.01));
            }
        }
        items.push(Item::fill(faint, shade));
        items
    }

    fn title_within(&self, disc: f64) -> Vec<Item> {
        let ink = if self.color.is_dark() { self.color } else { self.color.mix(Color::BLACK, 0.7) };
        let pen = Pen { weight: Weight::Display, ..Pen::new(self.fonts, disc * 0.5).colored(ink) };
        let one_line =
            pen.narrowed(self.title, disc * 1.7).size > disc * 0.3 || !self.title.contains(' ');
        let area = if one_line { (disc * 1.7, disc * 0.66) } else { (disc * 1.5, disc * 1.25) };
        pen.fitted(self.title, Rect::from_center_size(Point::ZERO, area))
    }
}
