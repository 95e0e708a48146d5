//! The part of a photo around its subject, as the model has seen it.
//!
//! The model's outline has 128 steps each way. Spent on this part alone, they give a finer edge.

use image::RgbaImage;
use kurbo::{Affine, Point, Rect, Size};

use crate::draw::frame::{resized, stretched};
use crate::draw::pixels::whole;
use crate::picture::cutout::area::Area;
use crate::picture::cutout::plane;
use crate::picture::lift;
use crate::picture::model::{Features, Prompt, Sam, Segment};
use crate::picture::recipe::{ALL, cropped, from_shares};

/// The longer side, in pixels, of the copy on which outlines are worked out.
const SIDE: f64 = 640.0;
/// The model needs to see this share of the subject's length around it.
const CONTEXT: f64 = 0.18;

pub struct Closeup<'a> {
    sam: &'a Sam,
    features: Features,
    /// In shares of the photo.
    pub region: Rect,
    pub pixels: RgbaImage,
}

pub struct Outlined {
    pub area: Area,
    /// From 0 to 1, as the model judges it.
    pub quality: f32,
}

impl<'a> Closeup<'a> {
    /// `subject` is in shares of `photo`.
    pub fn new(sam: &'a Sam, photo: &RgbaImage, subject: Rect) -> Self {
        let frame = whole(photo);
        let subject = cropped(frame, subject);
        let margin = (CONTEXT * subject.size().max_side()).max(8.0);
        let rect = subject.inflate(margin, margin).intersect(frame);
        let side = f64::from(Sam::SIDE);
        let mut square = stretched(photo, rect, Size::new(side, side));
        lift::lift(&mut square, 0.0);
        Self {
            sam,
            features: sam.look(&square),
            region: from_shares(frame).inverse().transform_rect_bbox(rect),
            pixels: resized(photo, rect, SIDE / rect.size().max_side()),
        }
    }

    /// From shares of the photo to this part's pixels.
    pub fn to_pixels(&self) -> Affine {
        from_shares(whole(&self.pixels)) * from_shares(self.region).inverse()
    }

    /// The whole thing that a prompt stands for. Its places are in shares of the photo.
    pub fn outline(&self, prompt: &Prompt) -> Outlined {
        let segments = self.segments(prompt);
        let is_clear = prompt.rect.is_some() && is_stable(&segments[0]);
        let best = segments[1..].iter().max_by(|a, b| a.quality.total_cmp(&b.quality));
        self.enlarged(best.filter(|_| !is_clear).unwrap_or(&segments[0]))
    }

    /// The smallest part that the model sees at this point, and is fairly sure of.
    pub fn part_at(&self, point: Point) -> Area {
        let segments = self.segments(&Prompt { keep: vec![point], ..Prompt::default() });
        let best = segments[1..].iter().map(|segment| segment.quality).fold(0.0, f32::max);
        let sure = segments[1..].iter().filter(|segment| segment.quality >= 0.7 * best);
        self.enlarged(sure.min_by_key(|segment| count_over(segment, 0.0)).unwrap_or(&segments[0]))
            .area
    }

    fn segments(&self, prompt: &Prompt) -> Vec<Segment> {
        let to_part = from_shares(self.region).inverse();
        let within = |points: &[Point]| {
            points
                .iter()
                .map(|&point| to_part * point)
                .filter(|&point| ALL.contains(point))
                .collect()
        };
        let prompt = Prompt {
            rect: prompt.rect.map(|rect| to_part.transform_rect_bbox(rect).intersect(ALL)),
            keep: within(&prompt.keep),
            drop: within(&prompt.drop),
        };
        self.sam.segment(&self.features, &prompt)
    }

    fn enlarged(&self, segment: &Segment) -> Outlined {
        let shape = (self.pixels.height() as usize, self.pixels.width() as usize);
        let area = plane::resampled(&segment.logits, ALL, shape).mapv(|logit| logit > 0.0);
        Outlined { area, quality: segment.quality }
    }
}

fn count_over(segment: &Segment, level: f32) -> usize {
    segment.logits.iter().filter(|&&logit| logit > level).count()
}

/// Whether the outline hardly moves with the threshold. The figures are those of the model's makers.
fn is_stable(segment: &Segment) -> bool {
    count_over(segment, 0.05) as f64 >= 0.98 * count_over(segment, -0.05) as f64
}
