//! From luma and chroma to red, green and blue.

use image::{DynamicImage, ImageBuffer};
use oxideav_heif::image::Chroma;
use oxideav_heif::rgb::for_each_pixel;

use super::planes::Planes;
use super::problem::refusal;
use super::signal::{IDENTITY, Signal, YCGCO};
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::profile::Profile;
use crate::picture::decode::refusal::damaged;
use crate::picture::decode::sample::to_byte;

impl Planes {
    /// An ICC profile overrules the code points, unless they say that the picture is HDR.
    pub fn profile(&self) -> Profile {
        let coded = Profile::from_code_points(self.signal.primaries, self.signal.transfer);
        match &self.icc {
            Some(icc) if !matches!(coded, Profile::Hdr(_)) => Profile::from_icc(icc),
            _ => coded,
        }
    }

    /// In 16 bits if it is HDR, and else in 8.
    pub fn to_rgb(&self, profile: &Profile) -> Result<DynamicImage, Diagnostic> {
        let width = self.frame.width;
        let height = self.frame.height;
        let picture = if matches!(profile, Profile::Hdr(_)) {
            let samples = self.samples::<u16, 4>(|sample| (sample * 65535.0 + 0.5) as u16)?;
            ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba16)
        } else if self.frame.format.has_alpha {
            ImageBuffer::from_raw(width, height, self.samples::<u8, 4>(to_byte)?)
                .map(DynamicImage::ImageRgba8)
        } else {
            ImageBuffer::from_raw(width, height, self.samples::<u8, 3>(to_byte)?)
                .map(DynamicImage::ImageRgb8)
        };
        picture.ok_or_else(|| damaged(message!("picture-wrong-size")))
    }

    /// The first `CHANNELS` of red, green, blue and alpha, for each pixel.
    fn samples<T, const CHANNELS: usize>(
        &self,
        quantize: impl Fn(f32) -> T,
    ) -> Result<Vec<T>, Diagnostic> {
        let frame = &self.frame;
        let is_grey = frame.format.chroma == Chroma::Mono;
        let matrix = if is_grey { IDENTITY } else { self.signal.plain_matrix()? };
        let nclx = Signal { matrix, ..self.signal }.to_nclx();
        let is_ycgco = !is_grey && self.signal.matrix == YCGCO;
        let most = f32::from(frame.format.max_value());
        let mut pixels: Vec<[T; CHANNELS]> =
            Vec::with_capacity(frame.width as usize * frame.height as usize);
        let push = |color: [f64; 3], alpha: u16| {
            let color = color.map(|sample| sample as f32);
            let pixel = self.straight(color, f32::from(alpha), most, is_ycgco);
            pixels.push(std::array::from_fn(|channel| quantize(pixel[channel])));
        };
        for_each_pixel(frame.width, frame.height, frame.format, &frame.planes, Some(&nclx), push)
            .map_err(refusal)?;
        Ok(pixels.into_flattened())
    }

    /// Red, green, blue and alpha from 0 to 1, not premultiplied. `most` is the largest sample.
    #[inline]
    fn straight(&self, mut color: [f32; 3], alpha: f32, most: f32, is_ycgco: bool) -> [f32; 4] {
        if is_ycgco {
            color = from_ycgco(color, (most + 1.0) / 2.0 / most);
        }
        let alpha = if self.frame.format.has_alpha { alpha / most } else { 1.0 };
        if self.premultiplied && alpha > 0.0 {
            color = color.map(|sample| sample / alpha);
        }
        [color[0], color[1], color[2], alpha]
    }
}

/// The planes come in the order of the identity matrix. `zero` is the middle of chroma.
fn from_ycgco([orange, luma, green]: [f32; 3], zero: f32) -> [f32; 3] {
    let green = green - zero;
    let orange = orange - zero;
    [luma - green + orange, luma + green, luma - green - orange]
}
