//! A group photo as one symbol for each face.

use std::collections::BTreeMap;
use std::sync::Arc;

use kurbo::{Rect, Size};

use super::job::Loading;
use super::pictures::Pictures;
use super::symbol::{GroupPhoto, Symbol};
use crate::base::diagnostic::{Warned, problem};
use crate::base::progress::{Progress, ready};
use crate::picture::{Aim, Brush};

/// By the id of the photo.
pub type Groups = BTreeMap<String, GroupPhoto>;

/// The symbols that take the place of `photo`, in reading order.
pub fn split(
    photo: Symbol,
    stored: &Groups,
    pictures: &Pictures<'_>,
) -> Loading<Warned<Vec<Symbol>>> {
    let mut group = None;
    if let Some(file) = photo.file() {
        group = ready!(pictures.faces(file, photo.cutting.crop, stored.get(&photo.id))?);
        if group.is_none() {
            return Ok(Progress::Done(Warned::clean(vec![photo])));
        }
    }
    let faces =
        group.as_ref().map_or_else(Vec::new, |it| with_tapped(&it.faces, &photo.cutting.aim));
    let Some(group) = group.filter(|_| !faces.is_empty()).map(Arc::new) else {
        let warnings = vec![photo.blame(0, problem!(Guessed, "symbol-no-faces"))];
        return Ok(Progress::Done(Warned::new(vec![photo], warnings)));
    };
    let mut symbols = Vec::new();
    for (&face, number) in faces.iter().zip(1..) {
        let mut symbol = photo.clone();
        symbol.id = format!("{}#{number}", photo.id);
        symbol.name = format!("{} {number}", photo.name);
        symbol.group_photo = Some(Arc::clone(&group));
        symbol.forms.retain(|form| form.file() == photo.file());
        symbol.cutting.aim = Aim { face: Some(face), ..Aim::default() };
        symbol.cutting.cutout = symbol.cutting.cutout.for_one_face();
        symbol.retouch.brush = Brush::default();
        symbols.push(symbol);
    }
    Ok(Progress::Done(Warned::clean(symbols)))
}

/// Each point to keep that is on none of the `found` faces is one more. They come last, so that the
/// others keep their numbers.
fn with_tapped(found: &[Rect], aim: &Aim) -> Vec<Rect> {
    let usual = found.get(found.len() / 2).map_or(Size::new(0.1, 0.1), Rect::size);
    let missed = aim.keep.iter().filter(|&&at| !found.iter().any(|face| face.contains(at)));
    found.iter().copied().chain(missed.map(|&at| Rect::from_center_size(at, usual))).collect()
}
