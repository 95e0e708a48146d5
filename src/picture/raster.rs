//! A raster picture's three steps, as one task that can be sent anywhere.

use image::RgbaImage;
use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::apply::{self, Cut};
use super::cutout::choose;
use super::decode::{self, Decoded};
use super::matte::{KnownMatte, MatteKey};
use super::recipe::{Recipe, SymbolRecipe, blank, cropped};
use crate::base::diagnostic::Diagnostic;
use crate::draw::pixels::whole;

/// A cut-out is chosen on at least this many pixels each way, if the picture has them.
const LEAST_DECODED: f64 = 1400.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct RasterTask {
    pub file: Vec<u8>,
    pub recipe: Recipe,
    /// Those that were chosen for this content before.
    pub mattes: Vec<KnownMatte>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct RasterResult {
    pub cut: Cut,
    /// The matte, if it had to be chosen.
    pub new_matte: Option<KnownMatte>,
}

impl RasterTask {
    pub fn run(&self) -> Result<RasterResult, Diagnostic> {
        match self.recipe {
            Recipe::Symbol(recipe) => self.symbol(recipe),
            Recipe::Whole(side) => {
                let cut = uncut(&self.file, side)?;
                cut.artwork().trimmed().ok_or_else(blank)?;
                Ok(RasterResult { cut, new_matte: None })
            }
        }
    }

    fn symbol(
        &self,
        SymbolRecipe { cutout, crop, resolution }: SymbolRecipe,
    ) -> Result<RasterResult, Diagnostic> {
        let share = crop.map_or(1.0, |crop| crop.size().min_side());
        let mut decoded =
            decoded(&self.file, (resolution.length * 1.25).max(LEAST_DECODED) / share)?;
        if let Some(crop) = crop {
            decoded.pixels = part(&decoded.pixels, crop);
        }
        let key = MatteKey { cutout, crop, reduction: decoded.reduction };
        let known = self.mattes.iter().find(|known| known.key == key);
        let matte = match known {
            Some(known) => known.matte,
            None => choose::matte(&decoded.pixels, cutout, crop.is_some())?,
        };
        let cut = apply::apply(&decoded, matte, resolution)?;
        Ok(RasterResult { cut, new_matte: known.is_none().then_some(KnownMatte { key, matte }) })
    }
}

/// The whole picture as it is, with at most `side` pixels along its shorter side.
pub fn uncut(file: &[u8], side: f64) -> Result<Cut, Diagnostic> {
    Ok(apply::uncut(&decoded(file, side)?, side))
}

fn decoded(file: &[u8], side: f64) -> Result<Decoded, Diagnostic> {
    let file_type = decode::file_type(file).ok_or_else(|| decode::not_a_picture(file))?;
    decode::decode(file, file_type, side)
}

fn part(pixels: &RgbaImage, crop: Rect) -> RgbaImage {
    let rect = cropped(whole(pixels), crop).expand().intersect(whole(pixels));
    let [left, top, width, height] =
        [rect.x0, rect.y0, rect.width(), rect.height()].map(|length| length as u32);
    image::imageops::crop_imm(pixels, left, top, width, height).to_image()
}

#[cfg(test)]
mod tests {
    use super::super::matte::Matte;
    use super::super::recipe::{Cutout, Resolution};
    use super::*;
    use crate::draw::frame::encode_png;

    fn task(length: f64, mattes: Vec<KnownMatte>) -> RasterTask {
        let pixels = RgbaImage::from_fn(300, 200, |x, y| {
            image::Rgba([(x * y) as u8, x as u8, y as u8, 255])
        });
        let resolution = Resolution { size: length / 2.0, length };
        RasterTask {
            file: encode_png(&pixels, (300, 200), png::ColorType::Rgba, None),
            recipe: Recipe::Symbol(SymbolRecipe { cutout: Cutout::Auto, crop: None, resolution }),
            mattes,
        }
    }

    #[test]
    fn a_matte_serves_every_size_of_card() {
        let first = task(500.0, Vec::new()).run().unwrap();
        assert_eq!(first.cut.raster.width, first.cut.raster.height, "a disc");
        // Another matte under the same key shows that the known one is used.
        let known = KnownMatte { matte: Matte::Rounded, ..first.new_matte.unwrap() };
        let again = task(3000.0, vec![known]).run().unwrap();
        assert!(again.new_matte.is_none() && again.cut.raster.width > again.cut.raster.height);
    }
}
