//! What lies in the middle of a back, and must not be cut: a logo, the title and a set's mark.

use kurbo::{Affine, Circle, Point, Rect, Size};

use crate::base::color::Color;
use crate::draw::Artwork;
use crate::draw::frame::{self, Item};
use crate::draw::ink::Ink;
use crate::draw::text::{Fonts, Pen};
use crate::shape::Outline;

/// As shares of the way from the centre to the nearest edge.
const SAFE_MARGIN: f64 = 0.14;
const MARK_RADIUS: f64 = 0.1;
const MARK_COLORS: [u32; 8] =
    [0xd1242f, 0x1459c7, 0x1a7f37, 0xf5c400, 0x8233c5, 0xf57c00, 0x22262b, 0xff8fc7];

/// The part of a back that stays whole when the printer misses.
#[derive(Clone, Copy)]
pub struct SafeArea {
    outline: Outline,
    /// The lowest place that is free.
    bottom: f64,
}

impl SafeArea {
    pub fn new(card: Outline, has_set_mark: bool) -> Self {
        let outline = card.grown(-SAFE_MARGIN * card.inradius());
        let mark = if has_set_mark { 2.3 * MARK_RADIUS * card.inradius() } else { 0.0 };
        Self { outline, bottom: outline.bounds().y1 - mark }
    }

    /// All of a box around the origin.
    pub fn of_size(size: Size) -> Self {
        Self {
            outline: Outline::rectangle(size.width, size.height, 0.0),
            bottom: size.height / 2.0,
        }
    }

    fn holds(&self, part: Rect) -> bool {
        let corners =
            [(part.x0, part.y0), (part.x1, part.y0), (part.x1, part.y1), (part.x0, part.y1)];
        part.y1 <= self.bottom && corners.iter().all(|&at| self.outline.distance(at.into()) <= 0.0)
    }

    /// Boxes of this shape around the origin, from one that is too large, ever smaller.
    fn boxes(&self, shape: Size) -> impl Iterator<Item = Rect> + use<> {
        let largest = shape * (self.outline.size().max_side() / shape.max_side());
        let sizes = std::iter::successors(Some(largest), |&size| Some(size * 0.99));
        sizes.take(400).map(|size| Rect::from_center_size(Point::ZERO, size))
    }
}

/// The whole picture, as large as fits.
pub fn contained(picture: &Artwork, safe: SafeArea) -> Item {
    let area = safe.boxes(picture.rect.size()).find(|&area| safe.holds(area));
    picture.covering(area.unwrap_or_default())
}

/// A colour to put behind a logo, if much of it would be lost on `ground`.
pub fn plate_for(logo: &Artwork, ground: Color) -> Option<Color> {
    let pixels = logo.render(96.0);
    let ink: Vec<f32> = pixels
        .pixels()
        .filter(|pixel| pixel[3] > 128)
        .map(|pixel| Color::rgb([pixel[0], pixel[1], pixel[2]]).oklab().lightness)
        .collect();
    let lost_on = |color: Color| {
        let lightness = color.oklab().lightness;
        ink.iter().filter(|&&own| (own - lightness).abs() < 0.25).count()
    };
    let brings_its_own = ink.len() * 10 > pixels.pixels().len() * 7;
    let plate = if ground.is_dark() { Color::WHITE } else { Color::grey(40) };
    let helps = lost_on(ground) * 6 > ink.len() && lost_on(plate) < lost_on(ground);
    (helps && !brings_its_own).then_some(plate)
}

/// The logo above the `words`, as large as the two fit.
pub fn with_logo(
    logo: &Artwork,
    plate: Option<Color>,
    words: Vec<Item>,
    safe: SafeArea,
) -> Vec<Item> {
    let radius = safe.outline.inradius();
    let padding = if plate.is_some() { radius * 0.07 } else { 0.0 };
    let text = frame::bounds(&words);
    let below = if words.is_empty() { 0.0 } else { text.height() + radius * 0.12 };
    // The logo's box and that of the words, once the two are centred together.
    let stacked = |area: Rect| {
        let upper = (area - kurbo::Vec2::new(0.0, below / 2.0)).inflate(padding, padding);
        (upper, text.with_origin((text.x0, upper.y1 + below - text.height())))
    };
    let mut tries = safe.boxes(logo.rect.size()).map(stacked);
    let fitting = tries.find(|&(upper, lower)| safe.holds(upper) && safe.holds(lower));
    let (upper, lower) = fitting.unwrap_or_default();
    let mut items =
        Vec::from_iter(plate.map(|color| Item::fill(upper.to_rounded_rect(padding), color)));
    items.push(logo.covering(upper.inflate(-padding, -padding)));
    if !words.is_empty() {
        items.push(Item::moved(Affine::translate(lower.origin() - text.origin()), words));
    }
    items
}

/// A title with a smaller line under it, in an `area` around the origin. Either may be empty.
pub fn title(pen: Pen<'_>, title: &str, subtitle: &str, area: Size) -> Vec<Item> {
    let part = |share: f64| Rect::from_center_size(Point::ZERO, (area.width, area.height * share));
    if subtitle.is_empty() {
        return pen.fitted(title, part(1.0));
    }
    let upper = pen.fitted(title, part(0.68));
    let title_size = upper.iter().find_map(|item| match item {
        Item::Text(text) => Some(text.size),
        _ => None,
    });
    let size = (pen.size * 0.45).min(title_size.unwrap_or(pen.size) * 0.75);
    let lower = pen.sized(size).fitted(subtitle, part(0.36));
    if upper.is_empty() {
        return lower;
    }
    let [above, below] = [&upper, &lower].map(|items| frame::bounds(items));
    let half = (above.height() + size * 0.6 + below.height()) / 2.0;
    vec![
        Item::moved(Affine::translate((0.0, -half - above.y0)), upper),
        Item::moved(Affine::translate((0.0, half - below.y1)), lower),
    ]
}

/// The number of a set, counted from 0, on a disc of its own colour at the foot of the back.
pub fn set_mark(set: usize, card: Outline, ink: Ink, fonts: &Fonts) -> Vec<Item> {
    let radius = MARK_RADIUS * card.inradius();
    let centre = Point::new(0.0, card.bounds().y1 - SAFE_MARGIN * card.inradius() - radius);
    let own = Color::hex(MARK_COLORS[set % MARK_COLORS.len()]);
    let color = if ink == Ink::Color { own } else { Color::BLACK };
    let text = if color.is_dark() { Color::WHITE } else { Color::BLACK };
    let number = (set + 1).to_string();
    let pen = Pen::new(fonts, radius * 1.2)
        .bold()
        .centred()
        .colored(text)
        .narrowed(&number, radius * 1.3);
    let mut items = vec![
        Item::fill(Circle::new(centre, radius), Color::WHITE),
        Item::fill(Circle::new(centre, radius * 0.86), color),
    ];
    items.extend(pen.write(&number, (0.0, centre.y + pen.size * 0.36)));
    items
}
