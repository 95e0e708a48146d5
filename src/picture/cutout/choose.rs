//! Which cut-out suits a picture.

use std::sync::Arc;

use image::RgbaImage;

use super::first::{self, is_transparent};
use super::{checkers, disc, drawing, face, subject};
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::draw::frame::at_most;
use crate::draw::pixels::whole;
use crate::picture::matte::{Chosen, Doubt, Matte};
use crate::picture::model::Networks;
use crate::picture::recipe::{Aim, Cutout, Cutting, in_shares};
use crate::picture::rim::middle_square;

/// Reads the models, if they have not been read.
pub type GetNetworks<'a> = &'a dyn Fn() -> Result<Arc<Networks>, Diagnostic>;

/// `pixels` are what any crop has left, and `aim` is in shares of them.
pub fn matte(
    pixels: &RgbaImage,
    cutting: &Cutting,
    aim: &Aim,
    networks: GetNetworks<'_>,
) -> Result<Chosen, Diagnostic> {
    let cutout = cutting.cutout;
    let plain = first::unless_a_disc(pixels, cutout);
    let is_pointed_at = aim.face.is_some() || aim.rect.is_some();
    let outcome = match cutout {
        Cutout::Auto if is_transparent(pixels) => plain?.ok_or(Doubt::Guess),
        Cutout::Auto if is_pointed_at => Err(Doubt::Guess),
        Cutout::Auto => return automatic(pixels, cutting, aim, plain),
        Cutout::Background => checkers::figure(pixels).or(plain?).ok_or(Doubt::Guess),
        Cutout::Circle | Cutout::Rounded | Cutout::None => plain?.ok_or(Doubt::Guess),
        Cutout::Face => plain?.ok_or(Doubt::NoFace),
        Cutout::Drawing | Cutout::Subject | Cutout::Head if is_transparent(pixels) => {
            plain.map(|_| Ok(Matte::Opaque))?
        }
        Cutout::Drawing => match drawing::find(pixels) {
            Some(found) => Ok(found.matte),
            None => plain?.ok_or(Doubt::NoDrawing),
        },
        Cutout::Subject | Cutout::Head => {
            plain?;
            match networks() {
                Err(problem) if problem.kind() == Kind::TooLarge => Err(Doubt::NoMemory),
                networks => subject::lift(&*networks?, pixels, aim, cutout == Cutout::Head),
            }
        }
    };
    Ok(outcome.map_or_else(|doubt| in_a_disc(pixels, cutting, aim, doubt), Chosen::from))
}

/// For an opaque picture. `plain` is what its background alone would suggest.
fn automatic(
    pixels: &RgbaImage,
    cutting: &Cutting,
    aim: &Aim,
    plain: Result<Option<Matte>, Diagnostic>,
) -> Result<Chosen, Diagnostic> {
    if let Some(figure) = checkers::figure(pixels) {
        return Ok(figure.into());
    }
    // The rest gives shares of the picture, and each step would reduce it anew.
    let pixels = &at_most(pixels, drawing::SIDE);
    if let Some(drawing) = drawing::if_likely(pixels) {
        return Ok(drawing.into());
    }
    Ok(match plain? {
        // Before a wall or in the dark, a portrait loses its shirt or its hair with the background.
        Some(matte @ Matte::Object(_, background)) if !background.is_flat() => {
            around_faces(pixels).unwrap_or(matte).into()
        }
        Some(matte) => matte.into(),
        None => in_a_disc(pixels, cutting, aim, Doubt::Guess),
    })
}

fn around_faces(pixels: &RgbaImage) -> Option<Matte> {
    disc::around_heads(whole(pixels), &face::main_faces(pixels))
}

/// `doubt` says why nothing better was found.
fn in_a_disc(pixels: &RgbaImage, cutting: &Cutting, aim: &Aim, doubt: Doubt) -> Chosen {
    let frame = whole(pixels);
    let is_users_choice = cutting.crop.is_some() || is_transparent(pixels);
    let sure = match (aim.rect, aim.face) {
        (Some(rect), _) => Some(disc::around_box(frame, rect)),
        _ if cutting.crop.is_some() && cutting.cutout != Cutout::Face && aim.face.is_none() => None,
        (_, Some(face)) => disc::around_heads(frame, &[face]),
        _ => around_faces(pixels),
    };
    match sure {
        Some(matte) => Chosen {
            matte,
            doubt: Some(doubt).filter(|doubt| ![Doubt::Guess, Doubt::NoFace].contains(doubt)),
        },
        None if is_users_choice => Chosen {
            matte: Matte::Disc(in_shares(frame, middle_square(frame))),
            doubt: Some(doubt).filter(|&doubt| doubt != Doubt::Guess),
        },
        None => Chosen { matte: disc::around_what_stands_out(pixels), doubt: Some(doubt) },
    }
}
