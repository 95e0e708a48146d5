//! Which cut-out suits a picture.

use std::sync::Arc;

use image::RgbaImage;
use kurbo::Rect;

use super::background::{self, is_transparent};
use super::photo::Photo;
use super::{bars, checkers, drawing};
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::draw::frame::at_most;
use crate::draw::pixels::{part_of, whole};
use crate::picture::matte::{Chosen, Doubt, Matte};
use crate::picture::model::Networks;
use crate::picture::recipe::{ALL, Aim, Cutout, Cutting, from_shares, in_shares};

/// Reads the models, if they have not been read.
pub type GetNetworks<'a> = &'a dyn Fn() -> Result<Arc<Networks>, Diagnostic>;

/// `pixels` are what any crop has left, and `aim` is in shares of them.
pub fn matte(
    pixels: &RgbaImage,
    cutting: &Cutting,
    aim: &Aim,
    networks: GetNetworks<'_>,
) -> Result<Chosen, Diagnostic> {
    let is_framed =
        cutting.crop.is_some() || (aim.rect.is_some() && cutting.cutout != Cutout::Head);
    let keeps_bars = is_framed || matches!(cutting.cutout, Cutout::None | Cutout::Background);
    let Some(inside) = (!keeps_bars).then(|| bars::inside(pixels)).flatten() else {
        return of_all(pixels, cutting, aim, networks);
    };
    let region = in_shares(whole(pixels), inside);
    let aim = aim.transformed(from_shares(region).inverse());
    let mut chosen = of_all(&part_of(pixels, inside), cutting, &aim, networks)?;
    if let Matte::Disc(square) = &mut chosen.matte {
        *square = within_picture(*square);
    }
    Ok(chosen.placed_in(region))
}

/// Shrinks and moves a disc, so that it shows no bar.
fn within_picture(square: Rect) -> Rect {
    let size = square.size() / square.size().max_side().max(1.0);
    let room = (ALL.size() - size).to_rect().abs();
    let corner = square.center() - size.to_vec2() / 2.0;
    Rect::from_origin_size((corner.x.clamp(0.0, room.x1), corner.y.clamp(0.0, room.y1)), size)
}

fn of_all(
    pixels: &RgbaImage,
    cutting: &Cutting,
    aim: &Aim,
    networks: GetNetworks<'_>,
) -> Result<Chosen, Diagnostic> {
    let plain = background::unless_a_disc(pixels, cutting.cutout);
    let photo = || Photo::new(pixels, cutting, aim);
    let or_disc = |matte: Option<Matte>| matte.map_or_else(|| photo().disc(), Chosen::from);
    Ok(match cutting.cutout {
        Cutout::Circle | Cutout::Face | Cutout::Rounded | Cutout::None => or_disc(plain?),
        Cutout::Background => match checkers::figure(pixels) {
            Some(figure) => figure.into(),
            None if background::would_leave_scraps(pixels) => {
                photo().heads(Some(Doubt::NoBackground))
            }
            None => or_disc(plain?),
        },
        _ if is_transparent(pixels) => plain.map(|_| Matte::Opaque)?.into(),
        Cutout::Auto if aim.rect.is_some() => photo().disc(),
        Cutout::Auto if *aim == Aim::default() => automatic(pixels, cutting, aim, plain)?,
        Cutout::Auto | Cutout::Head => plain.map(|_| photo().heads(None))?,
        Cutout::Drawing => match drawing::if_possible(pixels) {
            Some(figure) => figure.into(),
            None => plain.map(|_| photo().heads(Some(Doubt::NoDrawing)))?,
        },
        Cutout::Subject => match plain.and_then(|_| networks()) {
            Err(problem) if problem.kind() == Kind::TooLarge => {
                photo().heads(Some(Doubt::NoMemory))
            }
            networks => photo().subject(&*networks?),
        },
    })
}

/// For an opaque picture. `plain` is what its background alone would suggest.
fn automatic(
    pixels: &RgbaImage,
    cutting: &Cutting,
    aim: &Aim,
    plain: Result<Option<Matte>, Diagnostic>,
) -> Result<Chosen, Diagnostic> {
    let figure = checkers::figure(pixels);
    if let Some(figure) = figure.or_else(|| drawing::if_likely(&at_most(pixels, drawing::SIDE))) {
        return Ok(figure.into());
    }
    let Some(plain) = plain? else { return Ok(Photo::new(pixels, cutting, aim).heads(None)) };
    // Before a wall or in the dark, a portrait loses its shirt or its hair with the background.
    let is_flat = matches!(plain, Matte::Object(_, background) if background.is_flat());
    let photo =
        (!is_flat || bars::is_photographic(pixels)).then(|| Photo::new(pixels, cutting, aim));
    Ok(photo.filter(Photo::has_sure_face).map_or_else(|| plain.into(), |photo| photo.heads(None)))
}
