//! `symbols.path` through undo and redo. The step that sets it does so in passing, and the pictures
//! that others have added since rely on it too.

use std::path::{Path, PathBuf};

use super::history::{Direction, Step};
use crate::base::diagnostic::Result;
use crate::base::source;
use crate::session::document::Document;
use crate::session::symbols::{PICTURES, is_picture_name};
use crate::session::workspace::Texts;
use crate::settings::{self, key};

/// The pictures in the studio's own folder for them, but for staged ones.
pub fn pictures(document: &Document) -> Vec<PathBuf> {
    let (workspace, hidden) = (&document.workspace, document.staging.hidden());
    let listed = workspace.store.list(&workspace.resolve(Path::new(PICTURES))).unwrap_or_default();
    let paths = listed.iter().filter(|path| is_picture_name(&path.to_string_lossy()));
    paths.map(|path| workspace.store.resolve(path)).filter(|path| !hidden.contains(path)).collect()
}

/// Makes `texts`, which undo or redo `step`, name the folder of pictures for as long as it is needed.
pub fn keep_named(
    document: &Document,
    step: &Step,
    direction: Direction,
    leaving: &[PathBuf],
    texts: &mut Texts,
) -> Result<()> {
    let workspace = &document.workspace;
    let Ok(mut file) = workspace.parse_settings(texts) else { return Ok(()) };
    let path_in =
        |texts: &Texts| workspace.parse_settings(texts).ok()?.names(key::symbols::path).pop();
    let (from, to) = step.ends(direction);
    let (now, next) = (path_in(document.saved()), path_in(texts));
    let folder = workspace.resolve(Path::new(PICTURES));
    let is_inside = |path: &PathBuf| source::folder_of(path) == folder;
    let mut staying = pictures(document);
    staying.retain(|path| !leaving.contains(path));

    let has_newcomers = staying.iter().any(|path| !step.pictures_beside.contains(path));
    let comes_back = step.taken_out.iter().any(|(file, _)| is_inside(&file.path));
    let is_last = direction == Direction::Backward
        && !comes_back
        && staying.is_empty()
        && !step.pictures_beside.is_empty();
    let wanted = match (now.as_deref(), next.as_deref()) {
        _ if step.sets_picture_folder() => return Ok(()),
        (Some(PICTURES), None) if has_newcomers => Some(PICTURES),
        (Some("."), None) if document.saved().settings != from.settings => Some("."),
        (_, None) if comes_back && path_in(to).as_deref() == Some(PICTURES) => Some(PICTURES),
        (_, Some(PICTURES)) if is_last && leaving.iter().any(is_inside) => None,
        _ => return Ok(()),
    };
    match wanted {
        Some(path) => file.set(key::symbols::path.name, &settings::quoted(path))?,
        None => file.remove(key::symbols::path.name),
    }
    texts.settings = Some(file.to_string().into_bytes());
    Ok(())
}
