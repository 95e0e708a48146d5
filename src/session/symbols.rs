//! Adding symbols to `deck.toml`, and leaving them in or out.

use std::path::Path;

use super::import::copies;
use super::import::staging::ImportedFile;
use super::word_list::{Words, change_names};
use super::workspace::Workspace;
use crate::base::diagnostic::{Result, problem};
use crate::deck::Project;
use crate::input::cleaned;
use crate::input::folder::has_picture_extension;
use crate::settings::{self, SettingsFile, key};
use crate::symbol::{Form, Symbol, thumbnail};

/// Where pictures go if the deck has no folder of them yet.
pub const PICTURES: &str = "pictures";

/// Whether an entry with this name stands for a file, and not for a word.
pub fn is_picture_name(name: &str) -> bool {
    has_picture_extension(cleaned(name).as_ref())
}

pub fn exclude(
    file: &mut SettingsFile,
    project: &Project,
    ids: &[String],
    excluded: bool,
) -> Result<()> {
    let before = &project.0.settings.symbols.exclude;
    change_names(file, key::symbols::exclude, before, &enlisted(before, project, ids, excluded))
}

pub fn require(
    file: &mut SettingsFile,
    project: &Project,
    ids: &[String],
    required: bool,
) -> Result<()> {
    let before = &project.0.settings.symbols.require;
    change_names(file, key::symbols::require, before, &enlisted(before, project, ids, required))
}

/// The list of `names` with these symbols on it, or off it.
fn enlisted(names: &[String], project: &Project, ids: &[String], is_listed: bool) -> Vec<String> {
    let symbols = project.symbols().iter().filter(|symbol| ids.iter().any(|id| id == symbol.id()));
    let their_names: Vec<&str> = symbols.clone().map(|symbol| symbol.name()).collect();
    let mut names = names.to_vec();
    // A group photo on the list stands for all of its faces, which now go their own ways.
    for group in symbols.filter_map(Symbol::group) {
        if names.extract_if(.., |name| name == group).count() > 0 {
            let faces = project.symbols().iter().filter(|face| face.group() == Some(group));
            names.extend(faces.map(|face| face.id().to_owned()));
        }
    }
    names.retain(|name| !ids.contains(name) && !their_names.contains(&name.as_str()));
    if is_listed {
        names.extend_from_slice(ids);
    }
    names
}

/// Gives the ids of the new symbols.
pub fn add(
    workspace: &Workspace,
    file: &mut SettingsFile,
    project: &Project,
    entries: &[String],
    pairs: &[Vec<String>],
) -> Result<Vec<String>> {
    let mut folder = workspace.picture_folder(project);
    let mut words = Words::of(project);
    let mut ids = Vec::new();
    for entry in entries.iter().map(|entry| cleaned(entry)).filter(|entry| !entry.is_empty()) {
        let path =
            is_picture_name(&entry).then(|| workspace.inside(Path::new(&entry))).transpose()?;
        let parent = path.as_deref().and_then(Path::parent);
        if folder.is_none()
            && project.0.settings.symbols.path.is_none()
            && parent == Some(&workspace.folder.join(PICTURES))
        {
            file.set(key::symbols::path.name, &settings::quoted(PICTURES))?;
            folder = parent.map(Path::to_owned);
        }
        // A picture in the folder is the deck's just by lying there.
        match path.as_deref().and_then(Path::file_name).filter(|_| parent == folder.as_deref()) {
            Some(name) => ids.push(name.to_string_lossy().into_owned()),
            None => {
                words.add(project, std::slice::from_ref(&entry));
                ids.push(entry);
            }
        }
    }
    for pair in pairs {
        words.add(project, pair);
        ids.extend(pair.first().map(|first| cleaned(first)));
    }
    words.save(file, project)?;
    if project.is_bundled() && !ids.is_empty() {
        // These were about the bundled symbols, which now go.
        file.remove(key::symbols::exclude.name);
        file.remove(key::symbols::require.name);
    } else {
        exclude(file, project, &ids, false)?;
    }
    Ok(ids)
}

/// Puts the picture at `path` in the place of the symbol with this id. That one's file goes if this
/// `deletes` it, and is else left out.
pub fn replace(
    workspace: &Workspace,
    file: &mut SettingsFile,
    project: &Project,
    id: &str,
    path: &str,
    deletes: bool,
) -> Result<()> {
    let old = thumbnail::find(project.symbols(), id)?;
    let new = workspace.inside(Path::new(&cleaned(path)))?;
    let is_it =
        |symbol: &Symbol| symbol.file().is_some_and(|it| workspace.store.resolve(it) == new);
    if project.symbols().iter().any(|symbol| is_it(symbol) && !symbol.is_excluded()) {
        return Err(problem!(Conflict, "session-picture-in-deck").into());
    }
    let new_id = add(workspace, file, project, &[path.to_owned()], &[])?.concat();
    if deletes {
        forget(file, project, &removed_with(project, id))?;
    } else {
        let before = file.names(key::symbols::exclude);
        change_names(
            file,
            key::symbols::exclude,
            &before,
            &[&before[..], &[id.to_owned()]].concat(),
        )?;
    }
    if old.required {
        let before = file.names(key::symbols::require);
        let mut after = enlisted(&before, project, &[id.to_owned()], false);
        after.push(new_id.clone());
        change_names(file, key::symbols::require, &before, &after)?;
    }
    file.set(&settings::picture_key(&new_id, "name"), &settings::quoted(old.name()))
}

/// The symbols that go if the one with this id loses its file. The faces of a group share theirs,
/// so it goes only with the last of them that is in the deck.
pub fn removed_with<'a>(project: &'a Project, id: &str) -> Vec<&'a Symbol> {
    let Some(symbol) = project.symbols().iter().find(|symbol| symbol.id() == id) else {
        return Vec::new();
    };
    let shares_its_file = |other: &&Symbol| other.file().is_some() && other.file() == symbol.file();
    let all: Vec<&Symbol> = project.symbols().iter().filter(shares_its_file).collect();
    let is_last = all.iter().all(|other| other.id() == id || other.is_excluded());
    if is_last { all } else { Vec::new() }
}

/// The studio's own copies that nothing needs once the symbol with this id is removed.
pub fn copies_of(workspace: &Workspace, project: &Project, id: &str) -> Vec<ImportedFile> {
    let resolve = |file: &Path| workspace.store.resolve(file);
    let named: Vec<_> = project.0.settings.files().iter().map(|file| resolve(file)).collect();
    let symbol = removed_with(project, id).into_iter().take(1);
    let files = symbol.flat_map(|symbol| &symbol.forms).filter_map(Form::file).map(resolve);
    let files = files.filter(|file| !named.contains(file));
    files.filter_map(|file| copies::find(workspace, &file)).collect()
}

/// Drops what `file` says about symbols whose pictures have gone. One that the user's own list
/// names can only be left out.
pub fn forget(file: &mut SettingsFile, project: &Project, gone: &[&Symbol]) -> Result<()> {
    let mut words = Words::of(project);
    let mut required = file.names(key::symbols::require);
    let mut excluded = file.names(key::symbols::exclude);
    for symbol in gone {
        let own_id = symbol.group().unwrap_or(symbol.id());
        let is_about_it = |name: &str| symbol.answers_to(&cleaned(name)) || name == own_id;
        required.retain(|name| !is_about_it(name));
        excluded.retain(|name| !is_about_it(name));
        if symbol.listed_at.is_some() && !excluded.iter().any(|name| name == own_id) {
            excluded.push(own_id.to_owned());
        }
        words.remove(own_id);
        symbol.merged.iter().for_each(|id| words.remove(id));
        for picture in file.pictures().iter().filter(|picture| is_about_it(picture)) {
            file.remove_picture(picture);
        }
    }
    words.save(file, project)?;
    for (key, after) in [(key::symbols::require, required), (key::symbols::exclude, excluded)] {
        change_names(file, key, &file.names(key), &after)?;
    }
    Ok(())
}

/// Drops what `file` says about any other symbols than these.
pub fn tidy(file: &mut SettingsFile, symbols: &[Symbol]) -> Result<()> {
    let exists = |name: &str| {
        symbols.iter().any(|one| one.answers_to(&cleaned(name)) || one.group() == Some(name))
    };
    for key in [key::symbols::require, key::symbols::exclude] {
        let before = file.names(key);
        let after: Vec<String> = before.iter().filter(|name| exists(name)).cloned().collect();
        change_names(file, key, &before, &after)?;
    }
    for picture in file.pictures().iter().filter(|picture| !exists(picture)) {
        file.remove_picture(picture);
    }
    Ok(())
}
