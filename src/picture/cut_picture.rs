//! A picture once it is cut out, whatever kind of file it was.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::{Rect, Size};
use serde::{Deserialize, Serialize};

use super::apply::Cut;
use super::matte::{Chosen, Matte};
use super::recipe::{ALL, cropped, in_shares};
use super::rim::{Rim, dark_mean};
use crate::base::color::Color;
use crate::draw::Artwork;

#[derive(Debug, Clone)]
pub struct CutPicture {
    /// Without its rim.
    pub artwork: Artwork,
    /// The rim, if it has one, and a dark shade of the picture's own colour for it.
    pub rim: Option<(Rim, Color)>,
    /// The whole picture, in the artwork's units.
    pub frame: Rect,
    /// The size of `frame` in pixels. An SVG has none.
    pub frame_pixels: Option<Size>,
    pub chosen: Option<Chosen>,
    /// Of those whom it shows, in the artwork's units.
    pub faces: Vec<Rect>,
    pub overview: Option<Arc<Overview>>,
}

/// A small copy of a whole photo, by which a copy of that photo is known. It is never printed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Overview(#[serde(with = "crate::draw::pixels::serialised")] pub RgbaImage);

impl CutPicture {
    /// For artwork that is all of its picture.
    pub fn whole(artwork: Artwork) -> Self {
        Self {
            frame: artwork.rect,
            artwork,
            rim: None,
            frame_pixels: None,
            chosen: None,
            faces: Vec::new(),
            overview: None,
        }
    }

    pub fn of_raster(cut: &Cut, chosen: Option<Chosen>, crop: Option<Rect>) -> Self {
        let artwork = cut.artwork();
        let frame = cropped(artwork.rect, in_shares(cut.region, ALL));
        let faces = chosen.iter().flat_map(|chosen| &chosen.faces);
        let left = cropped(frame, crop.unwrap_or(ALL));
        Self {
            rim: cut.rim.map(|rim| (rim, dark_mean(cut.thumbnail()))),
            frame,
            faces: faces.map(|&face| cropped(left, face)).collect(),
            frame_pixels: Some(cut.whole_size),
            artwork,
            chosen,
            overview: None,
        }
    }

    pub fn matte(&self) -> Option<&Matte> {
        self.chosen.as_ref().map(|chosen| &chosen.matte)
    }
}
