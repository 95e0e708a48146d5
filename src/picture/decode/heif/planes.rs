//! A frame after it is decoded, and what the container does to it.

use oxideav_heif::compose;
use oxideav_heif::image::HeifFrame;
use oxideav_heif::props::{Clap, Colr};

use super::problem::refusal;
use super::signal::Signal;
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::damaged;

/// A decoded frame, or several put together, still as luma and chroma.
pub struct Planes {
    pub frame: HeifFrame,
    pub signal: Signal,
    pub icc: Option<Vec<u8>>,
    /// Whether the colours were multiplied by the frame's alpha.
    pub premultiplied: bool,
}

impl Planes {
    pub fn new(frame: HeifFrame, signal: Signal) -> Self {
        Self { frame, signal, icc: None, premultiplied: false }
    }

    /// What the container says of colour overrules the bitstream.
    pub fn describe(&mut self, description: &Colr) {
        match *description {
            Colr::Nclx { primaries, transfer, matrix, full_range } => {
                self.signal = Signal { primaries, transfer, matrix, full_range };
            }
            Colr::Icc { ref profile, .. } => self.icc = Some(profile.clone()),
            _ => {}
        }
    }

    pub fn attach(&mut self, alpha: &Self) -> Result<(), Diagnostic> {
        self.frame = compose::attach_alpha(&self.frame, &alpha.frame).map_err(refusal)?;
        Ok(())
    }

    /// Keeps the clean aperture. Writers put its edges between pixels and outside the frame, which
    /// the container's crate refuses, so they are rounded and clipped here.
    pub fn crop(&mut self, clap: &Clap) -> Result<(), Diagnostic> {
        let width = ratio(clap.width_n, clap.width_d);
        let height = ratio(clap.height_n, clap.height_d);
        let across = span(self.frame.width, width, ratio(clap.horiz_off_n, clap.horiz_off_d));
        let down = span(self.frame.height, height, ratio(clap.vert_off_n, clap.vert_off_d));
        if across.is_empty() || down.is_empty() {
            return Err(damaged(message!("picture-empty-crop")));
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
