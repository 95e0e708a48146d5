//! HEIC and AVIF. They share a container, HEIF, and differ in the codec of the frames inside it.

mod av1;
mod color;
mod hevc;
mod item;
mod track;

use std::collections::BTreeSet;

use image::metadata::Orientation;
use oxideav_heif::HeifError;
use oxideav_heif::compose;
use oxideav_heif::file::{HeifFile, HeifFileRef};
use oxideav_heif::image::HeifFrame;
use oxideav_heif::meta::Meta;
use oxideav_heif::props::{Clap, Colr};

use self::color::Signal;
use super::Original;
use super::refusal::{damaged, not_supported, too_large};
use crate::base::diagnostic::Diagnostic;
use crate::picture::decode::budget::Permit;

/// The bytes a pixel that decoding takes, if the picture is one frame.
const FRAME_WEIGHT: u64 = 24;

/// A decoded frame, or several put together, still as luma and chroma.
struct Planes {
    frame: HeifFrame,
    signal: Signal,
    icc: Option<Vec<u8>>,
    /// Whether the colours were multiplied by the frame's alpha.
    premultiplied: bool,
}

/// What a codec is asked for.
#[derive(Clone, Copy)]
struct Coded<'a> {
    data: &'a [u8],
    /// The size that the container gives.
    width: u32,
    height: u32,
    is_alpha: bool,
}

pub fn read(file: &[u8]) -> Result<Original, Diagnostic> {
    let mut file = HeifFile::parse_borrowed(file).map_err(refusal)?;
    if let Some(meta) = &mut file.meta {
        forget_extras(meta);
    }
    let (planes, permit) = first_picture(&file)?;
    let profile = planes.profile();
    let picture = planes.to_rgb(&profile)?;
    // It is turned as the container says. Its EXIF orientation only repeats that.
    Ok(Original { picture, orientation: Orientation::NoTransforms, profile, permit })
}

/// Unlinks thumbnails, and depth maps and the like that are of an unknown type. The container's
/// crate would refuse the picture for their sake.
fn forget_extras(meta: &mut Meta) {
    let known: BTreeSet<u32> =
        meta.items.iter().filter(|item| item.is_image()).map(|item| item.id).collect();
    meta.references.retain(|link| match &link.reference_type {
        b"thmb" => false,
        b"auxl" => known.contains(&link.from_item_id),
        _ => true,
    });
}

/// The still picture. An animation may lack one, or have alpha that its still picture lacks.
fn first_picture(file: &HeifFileRef) -> Result<(Planes, Permit), Diagnostic> {
    let still = oxideav_heif::derived::build_primary_graph(file).map_err(refusal);
    let movie = oxideav_heif::sequence::parse_movie(file).ok().flatten();
    let animation = movie.as_ref().and_then(track::Animation::of);
    match (still, animation) {
        (Ok(still), Some(animation))
            if animation.has_alpha() && item::alpha_of(&still).is_none() =>
        {
            animation.first_frame(file)
        }
        (Err(_), Some(animation)) => animation.first_frame(file),
        (still, _) => item::read(file, &still?),
    }
}

impl Planes {
    fn new(frame: HeifFrame, signal: Signal) -> Self {
        Self { frame, signal, icc: None, premultiplied: false }
    }

    /// What the container says of colour overrules the bitstream.
    fn describe(&mut self, description: &Colr) {
        match *description {
            Colr::Nclx { primaries, transfer, matrix, full_range } => {
                self.signal = Signal { primaries, transfer, matrix, full_range };
            }
            Colr::Icc { ref profile, .. } => self.icc = Some(profile.clone()),
            _ => {}
        }
    }

    fn attach(&mut self, alpha: &Self) -> Result<(), Diagnostic> {
        self.frame = compose::attach_alpha(&self.frame, &alpha.frame).map_err(refusal)?;
        Ok(())
    }

    /// Keeps the clean aperture. Writers put its edges between pixels and outside the frame, which
    /// the container's crate refuses, so they are rounded and clipped here.
    fn crop(&mut self, clap: &Clap) -> Result<(), Diagnostic> {
        let across = span(
            self.frame.width,
            ratio(clap.width_n, clap.width_d),
            ratio(clap.horiz_off_n, clap.horiz_off_d),
        );
        let down = span(
            self.frame.height,
            ratio(clap.height_n, clap.height_d),
            ratio(clap.vert_off_n, clap.vert_off_d),
        );
        if across.is_empty() || down.is_empty() {
            return Err(damaged("its crop holds no pixels"));
        }
        let cropped = compose::crop(
            &self.frame,
            across.start,
            down.start,
            across.len() as u32,
            down.len() as u32,
        );
        self.frame = cropped.map_err(refusal)?;
        Ok(())
    }
}

fn ratio(numerator: impl Into<f64>, denominator: u32) -> f64 {
    numerator.into() / f64::from(denominator)
}

/// `length` of `whole` pixels, whose middle lies `offset` from the middle of all.
fn span(whole: u32, length: f64, offset: f64) -> std::ops::Range<u32> {
    let start = ((f64::from(whole) - length) / 2.0 + offset).floor();
    start as u32..whole.min((start + length.round()) as u32)
}

impl Coded<'_> {
    /// A frame may be padded. One that is larger still has not been admitted, and is not decoded.
    fn most_pixels(self) -> u64 {
        (u64::from(self.width) + 256) * (u64::from(self.height) + 256)
    }
}

fn larger_than_declared() -> Diagnostic {
    damaged("it is larger than its header says")
}

fn unknown_codec(name: [u8; 4]) -> Diagnostic {
    not_supported(format!("it is a HEIF file of the type \"{}\"", name.escape_ascii()))
}

fn refusal(error: HeifError) -> Diagnostic {
    match error {
        HeifError::Unsupported(cause) => not_supported(cause),
        HeifError::LimitExceeded(cause) => too_large(cause),
        HeifError::InvalidData(cause) => damaged(cause),
        _ => damaged(error),
    }
}
