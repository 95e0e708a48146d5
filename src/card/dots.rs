//! The classic theme's spirals of dots.

use std::f64::consts::TAU;

use kurbo::{BezPath, Circle, Rect, Shape, Vec2};

use crate::base::color::Color;
use crate::draw::frame::Item;

const BRIGHTS: [u32; 7] = [0xff5d5d, 0xff9f43, 0xffd84d, 0x5fd068, 0x35c9d0, 0x5aa2ff, 0xf279d2];
/// The golden angle, as a share of a turn.
const GOLDEN_TURN: f64 = 0.381_966_011;

/// Bright dots around a clear `disc`, on a card of this `radius`. They fade into the `ground`, if
/// there is one. With no disc, all are faint.
pub fn dots(color: Color, radius: f64, disc: Option<f64>, ground: Option<Rect>) -> Vec<Item> {
    let contrast = if color.is_dark() { Color::WHITE } else { Color::BLACK };
    let shade = color.mix(contrast, 0.1);
    let mut items = Vec::new();
    let mut faint = BezPath::new();
    // A sunflower's pattern is even everywhere, and has no rings.
    let reach =
        ground.map_or(radius * 0.8, |ground| ground.size().to_vec2().hypot() / 2.0 + radius * 0.05);
    let step = (radius * 0.062).max(reach / 60.0);
    for n in (0_u32..).take_while(|&n| step * f64::from(n).sqrt() < reach) {
        let away = step * f64::from(n).sqrt();
        let at = (Vec2::from_angle(f64::from(n) * TAU * GOLDEN_TURN) * away).to_point();
        let out = disc.map_or(1.0, |disc| (away - disc) / (radius * 0.8 - disc));
        if out < 0.16 {
            continue;
        }
        if out < 1.0 {
            let bright = Color::hex(BRIGHTS[(n % 21 * 8 % 21 / 3) as usize]);
            let fade = if ground.is_some() { ((out - 0.55) * 1.7).max(0.0) as f32 } else { 0.0 };
            let size = if ground.is_some() { 0.046 - 0.026 * out } else { 0.046 - 0.04 * out };
            items.push(Item::fill(Circle::new(at, radius * size), bright.mix(shade, fade)));
        } else if ground.is_some_and(|ground| ground.inflate(step, step).contains(at)) {
            faint.extend(Circle::new(at, radius * 0.02).path_elements(0.01));
        }
    }
    items.push(Item::fill(faint, shade));
    items
}
