//! What to keep of a photo: its people's heads if that can be done well, and else a disc or a
//! rounded part.

use image::RgbaImage;
use kurbo::Rect;

use super::background::is_transparent;
use super::face::Face;
use super::people::People;
use super::{disc, head, rounded, subject};
use crate::draw::pixels::whole;
use crate::picture::matte::{Chosen, Doubt, Matte};
use crate::picture::model::Networks;
use crate::picture::recipe::{Aim, Cutout, Cutting, in_shares};
use crate::picture::rim::middle_square;

/// More heads than this, or heads more widths of a face apart, make a poor sticker.
const MOST_HEADS: usize = 4;
const FARTHEST: f64 = 4.5;

pub struct Photo<'a> {
    pixels: &'a RgbaImage,
    cutting: &'a Cutting,
    /// In shares of `pixels`.
    aim: &'a Aim,
    people: People,
}

impl<'a> Photo<'a> {
    pub fn new(pixels: &'a RgbaImage, cutting: &'a Cutting, aim: &'a Aim) -> Self {
        Self { pixels, cutting, aim, people: People::find(pixels, aim) }
    }

    pub fn has_sure_face(&self) -> bool {
        self.people.main.iter().any(Face::is_sure)
    }

    /// `doubt` says why nothing else was made of it.
    pub fn heads(mut self, doubt: Option<Doubt>) -> Chosen {
        if self.cutting.cutout != Cutout::Subject {
            self.people.follow_taps(self.pixels, self.aim, 1.4);
        }
        let (frame, faces) = (whole(self.pixels), &self.people.main);
        if faces.is_empty() {
            let no_face = (self.cutting.cutout == Cutout::Head).then_some(Doubt::NoFace);
            return self.chosen(self.without_a_face(), doubt.or(no_face));
        }
        let is_near =
            |(a, b): &(Face, Face)| a.centre.distance(b.centre) < FARTHEST * a.width.max(b.width);
        let is_crowd = faces.len() > MOST_HEADS || !head::links(faces).iter().all(is_near);
        let is_tapped = !self.aim.keep.is_empty();
        let is_clear = is_tapped || (!is_crowd && faces.iter().any(Face::is_confirmed));
        if let Some(heads) = is_clear.then(|| head::outline(self.pixels, &self.people)).flatten() {
            return self.chosen(heads, doubt);
        }
        let disc = disc::around_heads(frame, faces).filter(|_| faces.len() == 1);
        self.chosen(disc.unwrap_or_else(|| rounded::around_heads(frame, faces)), doubt)
    }

    /// Where the models fail, it is cut out as without them.
    pub fn subject(mut self, networks: &Networks) -> Chosen {
        self.people.follow_taps(self.pixels, self.aim, 0.7);
        let mut faces = self.faces();
        faces.retain(|face| self.aim.rect.is_none_or(|rect| rect.contains(face.center())));
        match subject::lift(networks, self.pixels, self.aim, &faces) {
            Ok(matte) => Chosen { faces, ..self.chosen(matte, None) },
            Err(doubt) => self.heads(Some(doubt)),
        }
    }

    pub fn disc(self) -> Chosen {
        let Self { pixels, cutting, aim, .. } = self;
        let frame = whole(pixels);
        let wants_a_face = cutting.cutout == Cutout::Face;
        let is_cropped = cutting.crop.is_some();
        let sure = match aim.rect {
            Some(rect) => Some(disc::around_box(frame, rect)),
            None if is_cropped && !wants_a_face && aim.face.is_none() => None,
            None => disc::around_heads(frame, &self.people.main),
        };
        let no_face = wants_a_face.then_some(Doubt::NoFace);
        match sure {
            Some(matte) => self.chosen(matte, None),
            None if is_cropped || is_transparent(pixels) => {
                self.chosen(Matte::Disc(in_shares(frame, middle_square(frame))), no_face)
            }
            None => {
                self.chosen(disc::around_what_stands_out(pixels), no_face.or(Some(Doubt::Guess)))
            }
        }
    }

    fn without_a_face(&self) -> Matte {
        match self.aim.rect {
            Some(rect) => disc::around_box(whole(self.pixels), rect),
            None if self.cutting.crop.is_some() => Matte::Rounded,
            None => rounded::around_what_stands_out(self.pixels),
        }
    }

    /// In shares of the photo.
    fn faces(&self) -> Vec<Rect> {
        self.people.main.iter().map(|face| in_shares(whole(self.pixels), face.rect())).collect()
    }

    fn chosen(&self, matte: Matte, doubt: Option<Doubt>) -> Chosen {
        Chosen { doubt, faces: self.faces(), turn: self.people.turn(), ..matte.into() }
    }
}
