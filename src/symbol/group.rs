//! A group photo as one symbol for each face.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::job::Loading;
use super::pictures::Pictures;
use super::symbol::{GroupPhoto, Symbol};
use crate::base::diagnostic::{Warned, problem};
use crate::base::progress::{Progress, ready};
use crate::picture::{Aim, Cutout};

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
    let Some(group) = group.filter(|group| !group.faces.is_empty()).map(Arc::new) else {
        let warnings = vec![photo.blame(0, problem!(Guessed, "symbol-no-faces"))];
        return Ok(Progress::Done(Warned::new(vec![photo], warnings)));
    };
    let mut symbols = Vec::new();
    for (&face, number) in group.faces.iter().zip(1..) {
        let mut symbol = photo.clone();
        symbol.id = format!("{}#{number}", photo.id);
        symbol.name = format!("{} {number}", photo.name);
        symbol.group_photo = Some(Arc::clone(&group));
        symbol.forms.retain(|form| form.file() == photo.file());
        symbol.cutting.aim = Aim { face: Some(face), ..Aim::default() };
        // The other cut-outs would show the whole group each time.
        if !symbol.cutting.cutout.needs_models() {
            symbol.cutting.cutout = Cutout::Face;
        }
        symbols.push(symbol);
    }
    Ok(Progress::Done(Warned::clean(symbols)))
}
