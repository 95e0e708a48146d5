//! Judging each new picture, whether or not the deck has a place for it yet.

use std::path::{Path, PathBuf};

use super::staging::{ImportedFile, no_such_picture};
use crate::base::diagnostic::{Diagnostic, Error, Result};
use crate::base::progress::{Progress, ready};
use crate::deck::Deck;
use crate::picture::Cutout;
use crate::session::job::Job;
use crate::session::symbols::is_picture_name;
use crate::session::view::View;
use crate::session::workspace::Workspace;
use crate::symbol::{Loader, Symbol};

/// Refuses a drop that has lost a file on its way, since the rest would be only a part of it.
pub fn check_whole(workspace: &Workspace, view: &View, paths: &[PathBuf]) -> Result<()> {
    let mut pictures = paths.iter().filter(|path| {
        is_picture_name(&path.to_string_lossy()) && workspace.sandbox.encloses(path)
    });
    let lost =
        workspace.as_if(&view.draft, |source| pictures.find(|path| source.entry(path).is_err()));
    lost.map_or(Ok(()), |path| Err(no_such_picture(path).into()))
}

/// What keeps the deck from loading, and what would once it had a place for each of `files`.
pub fn faults(
    workspace: &Workspace,
    view: &View,
    files: &[ImportedFile],
) -> Result<Progress<Vec<Diagnostic>, Job>> {
    let mut faults = view.rough.as_ref().err().map(Error::diagnostics).unwrap_or_default().to_vec();
    let Ok(project) = &view.project else { return Ok(Progress::Done(faults)) };
    let dealt = view.rough.as_ref().map(Deck::symbols).unwrap_or_default();
    let is_new = |file: &Path| {
        let path = workspace.store.resolve(file);
        files.iter().any(|file| file.path == path)
    };
    let mut untried: Vec<(Symbol, usize)> = Vec::new();
    for symbol in project.symbols().iter().filter(|it| dealt.iter().all(|one| one.id != it.id)) {
        let forms = symbol.forms.iter().enumerate();
        for (form, _) in
            forms.filter(|(_, form)| !files.is_empty() && form.file().is_some_and(is_new))
        {
            let mut symbol = symbol.clone();
            // The models would take seconds, and tell no more about the file.
            if symbol.cutting.cutout.needs_models() {
                symbol.cutting.cutout = Cutout::None;
            }
            untried.push((symbol, form));
        }
    }
    let Some((first, _)) = untried.first() else { return Ok(Progress::Done(faults)) };
    // One loader for all, which hands out their jobs in batches.
    let load = |loader: &Loader<'_>, _: &Symbol| {
        Progress::all(untried.iter().map(|(symbol, form)| Ok(loader.art(symbol, *form, None)?)))
    };
    let loaded = workspace.as_if(&view.draft, |source| {
        project.with_symbol(source, &workspace.cache, &first.id, load)
    });
    if let Err(error) = ready!(Progress::outcome(loaded)) {
        faults.retain(|fault| !error.diagnostics().contains(fault));
        faults.extend_from_slice(error.diagnostics());
    }
    Ok(Progress::Done(faults))
}
