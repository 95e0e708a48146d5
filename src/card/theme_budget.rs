//! The limits on the work that a theme may cause, counted before any of it is drawn.

use kurbo::{Affine, BezPath};

use crate::base::diagnostic::{Diagnostic, problem};
use crate::draw::frame::{Item, Paint, dash_count};

/// A back with its usual bleed is about this wide, in the theme's units.
pub const BACK_SIDE: f64 = 250.0;
const MOST_ELEMENTS: u64 = 50_000;
const MOST_SEGMENTS: f64 = 300_000.0;
const MOST_COATS: f64 = 500.0;
/// A dash is drawn as an outline with four sides.
const SEGMENTS_OF_A_DASH: f64 = 4.0;
/// Shading an area, or drawing it aside to clip, mask or fade it, is as slow as this many flat coats.
const SLOW_COAT: f64 = 10.0;

/// What drawing some items takes.
#[derive(Clone, Copy, Default)]
pub struct Work {
    segments: f64,
    /// How many times they would paint a whole back.
    coats: f64,
}

impl Work {
    pub fn of(items: &[Item], scale: f64) -> Self {
        let mut work = Self::default();
        work.add(items, Affine::scale(scale));
        work
    }

    fn add(&mut self, items: &[Item], transform: Affine) {
        let segments_of = |path: &BezPath| path.elements().len() as f64;
        for item in items {
            let (segments, coats) = match item {
                Item::Fill { area, paint: Paint::Solid(_), .. } => (segments_of(&area.path), 1.0),
                Item::Fill { area, paint: Paint::Gradient(gradient), .. } => {
                    (segments_of(&area.path) + gradient.stops.len() as f64, SLOW_COAT)
                }
                Item::Stroke { path, style, .. } => {
                    let dashes = dash_count(path, &style.dash_pattern);
                    (segments_of(path) + SEGMENTS_OF_A_DASH * dashes, 1.0)
                }
                Item::Group(group) => {
                    self.add(&group.items, transform * group.transform);
                    self.add(
                        group.mask.as_deref().unwrap_or_default(),
                        transform * group.transform,
                    );
                    let clip = group.clip.as_ref().map_or(0.0, |clip| segments_of(&clip.path));
                    (1.0 + clip, if group.is_layer() { SLOW_COAT } else { 0.0 })
                }
                // An SVG is read into no other items, but for pictures, which a theme may not have.
                _ => (1.0, 0.0),
            };
            self.segments += segments;
            if coats > 0.0 {
                let size = transform.transform_rect_bbox(item.bounds()).size() / BACK_SIDE;
                self.coats += coats * size.width.min(1.0) * size.height.min(1.0);
            }
        }
    }
}

/// What the layers so far have used.
#[derive(Default)]
pub struct ThemeBudget {
    elements: u64,
    work: Work,
}

impl ThemeBudget {
    pub fn read(&mut self, elements: u64) -> Result<(), Diagnostic> {
        self.elements += elements;
        if self.elements > MOST_ELEMENTS {
            return Err(problem!(TooLarge, "theme-too-many-elements"));
        }
        Ok(())
    }

    pub fn draw(&mut self, motif: Work, copies: f64) -> Result<(), Diagnostic> {
        self.work.segments += motif.segments * copies;
        self.work.coats += motif.coats * copies;
        if self.work.segments > MOST_SEGMENTS {
            return Err(problem!(TooLarge, "theme-too-many-segments"));
        }
        if self.work.coats > MOST_COATS {
            return Err(problem!(TooLarge, "theme-too-many-coats"));
        }
        Ok(())
    }
}
