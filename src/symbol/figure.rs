//! A clock, a shaded circle and a ten-frame, as vectors. Each is about 100 units wide.

use std::f64::consts::TAU;

use kurbo::{BezPath, Circle, Line, Point, Rect, Stroke, Vec2};

use super::lettering::Tones;
use crate::draw::Artwork;
use crate::draw::frame::{Drawing, Item};
use crate::draw::text::Pen;
use crate::input::Figure;

const RADIUS: f64 = 48.0;
const DISC: Rect = Rect::new(-51.0, -51.0, 51.0, 51.0);
/// The side of a ten-frame's square.
const CELL: f64 = 20.0;

pub fn artwork(figure: Figure, pen: Pen<'_>, tones: Tones) -> Artwork {
    let (items, rect) = match figure {
        Figure::Clock { hour, minute } => (clock(hour, minute, pen, tones), DISC),
        Figure::Pie { shaded, parts } => (pie(shaded, parts, tones), DISC),
        Figure::Dots(count) => ten_frames(count, tones),
    };
    Artwork::new(Drawing::new(items), rect)
}

/// So far from the centre, and this share of a turn from the top.
fn around(turn: f64, distance: f64) -> Point {
    let (sin, cos) = libm::sincos(turn * TAU);
    Point::new(distance * sin, -distance * cos)
}

fn clock(hour: u8, minute: u8, pen: Pen<'_>, Tones { ink, tint, .. }: Tones) -> Vec<Item> {
    let face = Circle::new(Point::ZERO, RADIUS);
    let mut items = vec![Item::fill(face, tint), Item::stroke(face, 3.0, ink)];
    let pen = pen.sized(15.5);
    for number in 1..=12 {
        let turn = f64::from(number) / 12.0;
        items.push(Item::stroke(Line::new(around(turn, 44.0), around(turn, RADIUS)), 1.8, ink));
        let at = around(turn, if number == 10 { 34.5 } else { 36.0 });
        // Two digits are set close, or 11 and 12 would run together.
        let digits = [(number / 10, -0.24), (number % 10, if number < 10 { 0.0 } else { 0.22 })];
        for (digit, shift) in digits.into_iter().skip(usize::from(number < 10)) {
            let foot = at + Vec2::new(shift, 0.36) * pen.size;
            items.extend(pen.write(&digit.to_string(), foot));
        }
    }
    let minutes = f64::from(minute) / 60.0;
    let hours = (f64::from(hour % 12) + minutes) / 12.0;
    for (turn, length, width) in [(hours, 17.0, 6.5), (minutes, 28.0, 3.2)] {
        let hand = Line::new(Point::ZERO, around(turn, length));
        items.push(Item::styled(hand, Stroke::new(width), ink));
    }
    items.push(Item::fill(Circle::new(Point::ZERO, 4.2), ink));
    items
}

fn pie(shaded: u8, parts: u8, Tones { ink, shade, tint }: Tones) -> Vec<Item> {
    let disc = Circle::new(Point::ZERO, RADIUS);
    let share = f64::from(shaded) / f64::from(parts);
    // The rim covers the corners of this fan.
    let mut slices = BezPath::new();
    slices.move_to(Point::ZERO);
    (0..=48).for_each(|step| slices.line_to(around(share * f64::from(step) / 48.0, RADIUS)));
    slices.close_path();
    let mut items = vec![Item::fill(disc, tint), Item::fill(slices, shade)];
    for cut in (0..parts).filter(|_| parts > 1) {
        let edge = Line::new(Point::ZERO, around(f64::from(cut) / f64::from(parts), RADIUS));
        items.push(Item::styled(edge, Stroke::new(2.6), ink));
    }
    items.push(Item::stroke(disc, 3.4, ink));
    items
}

/// One frame, or for more than ten, two.
fn ten_frames(count: u8, Tones { ink, tint, .. }: Tones) -> (Vec<Item>, Rect) {
    const PITCH: f64 = 2.0 * CELL + 6.0;
    let frames = count.div_ceil(10).max(1);
    let whole = Rect::new(0.0, 0.0, 5.0 * CELL, f64::from(frames - 1) * PITCH + 2.0 * CELL);
    let ground = whole.inflate(3.5, 3.5);
    let mut items = vec![Item::fill(ground.to_rounded_rect(4.0), tint)];
    for place in 0..10 * frames {
        let top = f64::from(place / 10) * PITCH + f64::from(place / 5 % 2) * CELL;
        let cell = Rect::from_origin_size((f64::from(place % 5) * CELL, top), (CELL, CELL));
        items.push(Item::stroke(cell, 1.6, ink));
        items.extend((place < count).then(|| Item::fill(Circle::new(cell.center(), 6.5), ink)));
    }
    (items, ground.inflate(1.0, 1.0))
}
