//! The output folder. A build's files are written aside, and moved in only once all of them exist.
//!
//! `.roundel/files` lists what Roundel wrote there, with hashes. Nothing else is ever replaced or
//! removed.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use roundel::{Diagnostic, Kind, Result};

use super::earlier;
use super::save;

/// Paths, each with the hashes that its file may have.
type Manifest = BTreeMap<String, BTreeSet<String>>;

/// The list for a build, and that for cut-outs. A build reads no file of the first as a symbol.
pub const BUILT: &str = ".roundel/files";
pub const CUTOUTS: &str = ".roundel/cutouts";

pub struct OutputFolder {
    folder: PathBuf,
    manifest_file: PathBuf,
    staging: PathBuf,
    /// The path and the hash of each staged file, which is named after its place here.
    staged: Mutex<Vec<(String, String)>>,
    /// Two builds into one folder take turns.
    _lock: fs::File,
}

/// What a build left in the folder.
pub struct Committed {
    pub files: Vec<String>,
    /// Where the `deck.json` that it replaced is now.
    pub earlier_deck: Option<PathBuf>,
    pub warnings: Vec<Diagnostic>,
}

fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(bytes))
}

impl OutputFolder {
    pub fn open(folder: &Path, manifest: &str) -> Result<Self> {
        let staging = folder.join(".roundel/new");
        let lock =
            prepare(folder, &staging).map_err(|error| Diagnostic::unwritable(folder, &error))?;
        Ok(Self {
            folder: folder.to_owned(),
            manifest_file: folder.join(manifest),
            staging,
            staged: Mutex::default(),
            _lock: lock,
        })
    }

    pub fn stage(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let entry = (name.to_owned(), hash(bytes));
        let number = {
            let mut staged = self.staged.lock().unwrap_or_else(PoisonError::into_inner);
            staged.push(entry);
            staged.len() - 1
        };
        Ok(fs::write(self.staged_path(number), bytes)
            .map_err(|error| Diagnostic::unwritable(&self.folder.join(name), &error))?)
    }

    /// Moves the staged files in. With `whole`, earlier files that were not made again go.
    pub fn commit(self, whole: bool, inputs: &HashSet<PathBuf>) -> Result<Committed> {
        let mut warnings = Vec::new();
        let staged =
            std::mem::take(&mut *self.staged.lock().unwrap_or_else(PoisonError::into_inner));
        let mut manifest = self.manifest();
        for (name, hash) in &staged {
            let path = self.folder.join(name);
            save::refuse_input(&path, inputs)?;
            if path.is_dir() {
                return Err(Diagnostic::of(Kind::Conflict, "a folder is in the way of this file")
                    .in_file(path)
                    .hint("move it, or write somewhere else with -o")
                    .into());
            }
            create_parent(&path)?;
            manifest.entry(name.clone()).or_default().insert(hash.clone());
        }
        // With old and new hashes both listed, a build that is killed from here on leaves only
        // files that are known.
        self.write_manifest(&manifest)?;
        let earlier_deck = self.keep_earlier_deck(&staged)?;
        // Stale files go first. On a disk that ignores case, the stale Cat.png is the fresh
        // cat.png.
        let names: BTreeSet<String> = staged.iter().map(|(name, _)| name.clone()).collect();
        let stale: Vec<String> =
            manifest.keys().filter(|name| whole && !names.contains(*name)).cloned().collect();
        for name in stale {
            let path = self.folder.join(&name);
            if !is_ours(&path, &manifest[&name]) || save::refuse_input(&path, inputs).is_err() {
                warnings.extend(path.exists().then(|| stays(&path)));
                manifest.remove(&name);
            } else if self.remove(&name) {
                manifest.remove(&name);
            }
        }
        for (number, (name, hash)) in staged.iter().enumerate() {
            let path = self.folder.join(name);
            create_parent(&path)?;
            if path.symlink_metadata().is_ok() && !is_ours(&path, &manifest[name]) {
                warnings.push(set_aside(&path)?);
            }
            fs::rename(self.staged_path(number), &path)
                .map_err(|error| Diagnostic::unwritable(&path, &error))?;
            manifest.insert(name.clone(), BTreeSet::from([hash.clone()]));
        }
        self.write_manifest(&manifest)?;
        Ok(Committed { files: names.into_iter().collect(), earlier_deck, warnings })
    }

    fn staged_path(&self, number: usize) -> PathBuf {
        self.staging.join(number.to_string())
    }

    /// Copies the folder's `deck.json` aside, if a staged one with other cards will replace it.
    fn keep_earlier_deck(&self, staged: &[(String, String)]) -> Result<Option<PathBuf>> {
        let Some(number) = staged.iter().position(|(name, _)| name == "deck.json") else {
            return Ok(None);
        };
        let new = fs::read(self.staged_path(number)).unwrap_or_default();
        earlier::keep(&self.folder, &new)
    }

    /// Removes a file, and the folders that this leaves empty. False if it is still there.
    fn remove(&self, name: &str) -> bool {
        let is_removed = fs::remove_file(self.folder.join(name)).is_ok();
        for folder in
            Path::new(name).ancestors().skip(1).filter(|folder| !folder.as_os_str().is_empty())
        {
            // Only an empty folder can be removed.
            let _ = fs::remove_dir(self.folder.join(folder));
        }
        is_removed
    }

    fn manifest(&self) -> Manifest {
        let text = fs::read_to_string(&self.manifest_file).unwrap_or_default();
        let mut manifest = Manifest::new();
        for (hash, name) in text.lines().filter_map(|line| line.split_once(' ')) {
            if is_inside(name) {
                manifest.entry(name.to_owned()).or_default().insert(hash.to_owned());
            }
        }
        manifest
    }

    fn write_manifest(&self, manifest: &Manifest) -> Result<()> {
        let mut lines = String::new();
        for (name, hashes) in manifest {
            lines.extend(hashes.iter().map(|hash| format!("{hash} {name}\n")));
        }
        let new = self.staging.join("files");
        let file = &self.manifest_file;
        Ok(fs::write(&new, lines)
            .and_then(|()| fs::rename(&new, file))
            .map_err(|error| Diagnostic::unwritable(file, &error))?)
    }
}

impl Drop for OutputFolder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.staging);
    }
}

/// Waits for the folder's lock, which it returns, and makes `staging` an empty folder.
fn prepare(folder: &Path, staging: &Path) -> std::io::Result<fs::File> {
    fs::create_dir_all(folder.join(".roundel"))?;
    let lock = fs::File::create(folder.join(".roundel/lock"))?;
    // Some network drives have no locks, which is no reason to refuse.
    let _ = lock.lock();
    // It is left over only from a build that was killed.
    let _ = fs::remove_dir_all(staging);
    fs::create_dir(staging)?;
    Ok(lock)
}

/// Whether a path from the manifest stays inside the folder.
fn is_inside(name: &str) -> bool {
    Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
}

fn create_parent(path: &Path) -> Result<()> {
    let parent = path.parent().unwrap_or(path);
    Ok(fs::create_dir_all(parent).map_err(|error| Diagnostic::unwritable(parent, &error))?)
}

fn is_ours(path: &Path, hashes: &BTreeSet<String>) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|bytes| hashes.contains(&hash(&bytes)))
}

fn stays(path: &Path) -> Diagnostic {
    Diagnostic::of(
        Kind::Skipped,
        "this file is no part of the new deck, but you have changed or used it, so it stays",
    )
    .in_file(path)
    .hint("delete it when you no longer need it")
}

/// Renames a file that the user made or changed, so that the new one does not replace it.
fn set_aside(path: &Path) -> Result<Diagnostic> {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let mut names =
        (1..u32::MAX).map(|n| path.with_file_name(format!("{stem}.kept-{n}.{extension}")));
    let kept = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &kept).map_err(|error| Diagnostic::unwritable(path, &error))?;
    let warning = Diagnostic::of(
        Kind::Conflict,
        format!("this file was not as Roundel wrote it, so it is kept as {}", kept.display()),
    );
    Ok(warning.in_file(path).hint("delete that when you no longer need it"))
}
