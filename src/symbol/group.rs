//! A group photo as one symbol for each face.

use super::job::Halt;
use super::listed::Symbol;
use super::pictures::Pictures;
use crate::base::diagnostic::{Diagnostic, Kind, Warned};
use crate::picture::{Aim, Cutout};

/// The symbols that take the place of `photo`, in reading order.
pub fn split(photo: Symbol, pictures: &Pictures<'_>) -> Result<Warned<Vec<Symbol>>, Halt> {
    let found = match photo.file() {
        Some(file) => pictures.faces(file, photo.cutting.crop).map_err(Halt::Waiting)?,
        None => Some(Vec::new()),
    };
    let Some(faces) = found else { return Ok(Warned::clean(vec![photo])) };
    if faces.is_empty() {
        let warning = Diagnostic::of(Kind::Guessed, "no face was found here, so it is not split")
            .hint("use a sharper photo in which people look at the camera");
        let warnings = vec![photo.blame(0, warning)];
        return Ok(Warned::new(vec![photo], warnings));
    }
    let mut symbols = Vec::new();
    for (face, number) in faces.into_iter().zip(1..) {
        let mut symbol = photo.clone();
        symbol.id = format!("{}#{number}", photo.id);
        symbol.name = format!("{} {number}", photo.name);
        symbol.forms.retain(|form| form.file() == photo.file());
        symbol.cutting.aim = Aim { face: Some(face), ..Aim::default() };
        // The other cut-outs would show the whole group each time.
        if !symbol.cutting.cutout.needs_models() {
            symbol.cutting.cutout = Cutout::Face;
        }
        symbols.push(symbol);
    }
    Ok(Warned::clean(symbols))
}
