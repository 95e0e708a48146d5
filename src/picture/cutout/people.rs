//! Whom a photo is of, and who is only in it. Places are in its pixels.

use image::RgbaImage;
use kurbo::{Point, Rect};

use super::face::{self, Face};
use crate::draw::frame::at_most;
use crate::draw::pixels::{quantile, whole};
use crate::picture::recipe::{Aim, from_shares};
use crate::picture::turn::Turn;

/// The longer side of the copy that is searched.
const SIDE: u32 = 900;
/// As a share of the photo: anyone with a smaller face is a passer-by.
const SMALLEST: f64 = 0.04;

#[derive(Default)]
pub struct People {
    pub main: Vec<Face>,
    pub bystanders: Vec<Face>,
}

impl People {
    /// `aim` is in shares of `pixels`. Its box or its face chooses among those who are found.
    pub fn find(pixels: &RgbaImage, aim: &Aim) -> Self {
        let frame = whole(pixels);
        let aim = aim.transformed(from_shares(frame));
        if let Some(rect) = aim.face {
            return Self::at(pixels, Face::assumed(rect.center(), rect.width()));
        }
        let small = at_most(pixels, SIDE);
        let scale = frame.width() / f64::from(small.width());
        let all: Vec<Face> = face::in_photo(&small).iter().map(|it| it.scaled(scale)).collect();
        let is_boxed = |face: &&Face| aim.rect.is_some_and(|rect| rect.contains(face.centre));
        let mut eligible: Vec<Face> = all.iter().filter(is_boxed).copied().collect();
        let least = SMALLEST * frame.size().max_side();
        if eligible.is_empty() && all.iter().any(|face| face.width > least) {
            eligible.clone_from(&all);
        }
        let main = prominent(&eligible, frame);
        let is_other = |face: &Face| !main.iter().any(|it| it.is_same_as(face));
        Self { bystanders: all.into_iter().filter(is_other).collect(), main }
    }

    /// One person, whose face is about at `assumed`.
    fn at(pixels: &RgbaImage, assumed: Face) -> Self {
        let is_own = |face: &Face| face.centre.distance(assumed.centre) < 0.7 * assumed.width;
        let mut near = face::around(pixels, &assumed);
        if let Some(faint) = near.iter().find(|face| is_own(face)).filter(|face| !face.is_sure())
            && let Some(turn) = face::better_turn(pixels, *faint)
        {
            near = face::around(pixels, &Face { turn, ..assumed });
        }
        let own = near.iter().position(is_own).map(|at| near.remove(at));
        near.retain(|face| face.score > 0.5);
        let own = own.map_or(assumed, |own| Face { score: own.score.max(assumed.score), ..own });
        Self { main: vec![own], bystanders: near }
    }

    /// Each point to keep adds the person there, and each to drop takes them out, so that taps take
    /// turns. A point is a person's within `reach` widths of their face, or thrice that below it.
    pub fn follow_taps(&mut self, pixels: &RgbaImage, aim: &Aim, reach: f64) {
        let frame = whole(pixels);
        let aim = aim.transformed(from_shares(frame));
        let usual = self.main.first().map_or(0.12 * frame.size().max_side(), |face| face.width);
        let mut votes: Vec<(Face, i32)> = self.main.iter().map(|&face| (face, 1)).collect();
        votes.extend(self.bystanders.iter().map(|&face| (face, 0)));
        for (points, vote) in [(&aim.keep, 1), (&aim.drop, -1)] {
            for &point in points {
                let near = votes.iter_mut().filter(|(face, _)| away(face, point) < reach);
                match near.min_by(|a, b| away(&a.0, point).total_cmp(&away(&b.0, point))) {
                    Some((_, votes)) => *votes += vote,
                    None if vote > 0 && reach > 1.0 => {
                        votes.push((tapped(pixels, Face::assumed(point, usual)), 1));
                    }
                    None => {}
                }
            }
        }
        let side = |is_in: bool| {
            votes.iter().filter(|(_, votes)| (*votes > 0) == is_in).map(|(face, _)| *face).collect()
        };
        if votes.iter().any(|(_, votes)| *votes > 0) {
            *self = Self { main: side(true), bystanders: side(false) };
        }
    }

    /// What sets them upright.
    pub fn turn(&self) -> Turn {
        self.main.first().map_or(Turn::None, |face| face.turn)
    }
}

/// The face of the person who was tapped, or else `assumed`.
fn tapped(pixels: &RgbaImage, assumed: Face) -> Face {
    let near = face::around(pixels, &assumed).into_iter();
    near.filter(|face| face.score > 0.45)
        .find(|face| away(face, assumed.centre) < 1.4)
        .unwrap_or(assumed)
}

/// In widths of the face. Its body is below it.
fn away(face: &Face, point: Point) -> f64 {
    let off = (point - face.centre) / face.width;
    let (above, aside) = (off.dot(face.up), off.cross(face.up));
    libm::hypot(aside, if above > 0.0 { above } else { above / 3.0 })
}

/// The largest and clearest face near the middle, and those nearly as weighty and not far from it.
fn prominent(faces: &[Face], frame: Rect) -> Vec<Face> {
    let weight = |face: &Face| {
        let (x, y) = (face.centre.x / frame.width() - 0.5, face.centre.y / frame.height() - 0.4);
        face.width * f64::from(face.score) * (1.0 - 0.9 * x * x - 0.45 * y * y)
    };
    let mut faces = faces.to_vec();
    faces.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let Some(&first) = faces.first() else { return faces };
    faces.retain(|face| {
        let apart = (face.centre.distance(first.centre) / first.width).min(6.0);
        weight(face) > (0.54 + 0.025 * apart) * weight(&first)
    });
    faces
}

/// Every face of a group, row by row from the top, and from left to right.
pub fn of_group(pixels: &RgbaImage) -> Vec<Face> {
    let mut faces = face::in_group_photo(pixels);
    let usual = f64::from(quantile(faces.iter().map(|face| face.width as f32), 0.6));
    faces.retain(|face| face.width > 0.45 * usual);
    in_reading_order(faces, |face| face.turn.about(Point::ZERO).transform_rect_bbox(face.rect()))
}

/// One is in a later row than those that are about above it.
pub fn in_reading_order<T>(mut faces: Vec<T>, rect: impl Fn(&T) -> Rect) -> Vec<T> {
    faces.sort_by(|a, b| rect(a).x0.total_cmp(&rect(b).x0));
    let is_above = |upper: Rect, lower: Rect| {
        let apart = lower.center() - upper.center();
        apart.y > 0.8 * upper.height() && apart.x.abs() < 2.0 * upper.width()
    };
    let mut ordered = Vec::new();
    while !faces.is_empty() {
        let left: Vec<Rect> = faces.iter().map(&rect).collect();
        let is_first = |face: &mut T| !left.iter().any(|&other| is_above(other, rect(face)));
        ordered.extend(faces.extract_if(.., is_first));
    }
    ordered
}
