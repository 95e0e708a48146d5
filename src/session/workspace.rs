//! The folder that a session works on, and the two files that it writes there.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::job::Job;
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::progress::{Progress, ready};
use crate::base::source::{self, Entry, MB, Overlay, Sandbox, Source, Store};
use crate::deck::{Cache, Project, Request, zipped};
use crate::settings::SettingsFile;
use crate::stored::PRINTED_FILE;
use crate::symbol::PictureJob;

/// One more than either file may have, so that a larger one is still refused as too large.
const MOST_READ: u64 = 20 * MB + 1;

/// The contents of the two files. `None` is a file that does not exist.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Texts {
    pub settings: Option<Vec<u8>>,
    pub edits: Option<Vec<u8>>,
}

/// One state of the folder, saved or not.
#[derive(Debug, Clone)]
pub struct Draft {
    pub texts: Texts,
    /// Files that are there, but are not the deck's in this state.
    pub hidden: Vec<PathBuf>,
}

pub struct Workspace {
    pub store: Box<dyn Store + Send>,
    /// All of these paths are resolved.
    pub folder: PathBuf,
    pub settings_file: PathBuf,
    pub edits_file: PathBuf,
    /// Whether the pictures in the folder are the deck's, unless the settings name others.
    pub is_whole_folder: bool,
    pub sandbox: Sandbox,
    pub cache: Cache,
    /// The date for press files.
    pub time: i64,
    /// The `deck.json` that counts as printed until the deck is downloaded.
    pub earlier_build: Option<PathBuf>,
}

impl Workspace {
    pub fn request(&self) -> Request {
        let input = if self.is_whole_folder && self.is_folder(&self.folder) {
            &self.folder
        } else {
            &self.settings_file
        };
        let mut request = Request::new().time(self.time).input(input);
        let is_downloaded = self.store.entry(&self.folder.join(PRINTED_FILE)).is_ok();
        request.earlier_build = self.earlier_build.clone().filter(|_| !is_downloaded);
        request
    }

    /// Runs `work` on the store as it would be once `draft` were saved, and writes nothing.
    pub fn as_if<T>(&self, draft: &Draft, work: impl FnOnce(&dyn Source) -> T) -> T {
        self.within(Some(self.sandbox.clone()), draft, work)
    }

    fn within<T>(
        &self,
        sandbox: Option<Sandbox>,
        Draft { texts, hidden }: &Draft,
        work: impl FnOnce(&dyn Source) -> T,
    ) -> T {
        let mut overlay = Overlay { sandbox, hidden: hidden.clone(), ..Overlay::default() };
        for (file, text) in
            [(&self.settings_file, &texts.settings), (&self.edits_file, &texts.edits)]
        {
            match text {
                Some(text) => overlay.files.insert(file, text.clone()),
                None => overlay.hidden.push(file.clone()),
            }
        }
        work(&overlay.over(&*self.store))
    }

    pub fn open(&self, draft: &Draft) -> Result<Progress<Project, PictureJob>> {
        self.as_if(draft, |source| self.open_in(source, &self.request()))
    }

    pub fn open_in(
        &self,
        source: &dyn Source,
        request: &Request,
    ) -> Result<Progress<Project, PictureJob>> {
        Project::open_with(source, request, &self.cache)
    }

    /// Lets the deck read the files that `draft` names outside the folder, unless it came in a zip.
    pub fn trust(&mut self, draft: &Draft) -> Result<Progress<(), Job>> {
        if zipped::was_unzipped(&*self.store, &self.folder) {
            return Ok(Progress::Done(()));
        }
        let project = self.within(None, draft, |source| self.open_in(source, &self.request()));
        let mut files: Vec<PathBuf> =
            ready!(Progress::outcome(project)).iter().flat_map(Project::files).collect();
        // These are known even if another setting is faulty.
        let named = self.parse_settings(&draft.texts).map(|file| file.paths()).unwrap_or_default();
        files.extend(named.iter().map(|(_, path)| self.resolve(path)));
        for file in files {
            self.sandbox.trust(&self.store.resolve(&file));
        }
        Ok(Progress::Done(()))
    }

    pub fn parse_settings(&self, texts: &Texts) -> Result<SettingsFile> {
        SettingsFile::parse(texts.settings.as_deref().unwrap_or_default())
            .map_err(|error| error.in_file(&self.settings_file))
    }

    /// Resolves a path from the deck's folder.
    pub fn resolve(&self, path: &Path) -> PathBuf {
        self.store.resolve(&self.folder.join(path.to_string_lossy().replace('\\', "/")))
    }

    /// Resolves a path from the deck's folder, and refuses one that leads out, by `..` or by a link.
    pub fn inside(&self, path: &Path) -> Result<PathBuf> {
        let resolved = self.resolve(path);
        if self.sandbox.encloses(&resolved) { Ok(resolved) } else { Err(outside(path).into()) }
    }

    /// Refuses a file that the sandbox would not let the deck read.
    pub fn check_allowed(&self, file: &Path) -> Result<()> {
        if self.sandbox.allows(&self.store.resolve(file)) {
            Ok(())
        } else {
            Err(outside(file).into())
        }
    }

    /// How `deck.toml` would name a file in the folder.
    pub fn entry_for(&self, path: &Path) -> String {
        self.relative(path).to_string_lossy().replace('\\', "/")
    }

    /// `path` from the deck's folder, if it lies in it.
    fn relative<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.folder).unwrap_or(path)
    }

    /// The folder whose pictures are the deck's, if it has one within its own.
    pub fn picture_folder(&self, project: &Project) -> Option<PathBuf> {
        let origin = self.store.resolve(project.origin()?);
        (self.sandbox.encloses(&origin) && self.is_folder(&origin)).then_some(origin)
    }

    fn is_folder(&self, path: &Path) -> bool {
        matches!(self.store.entry(path), Ok(Entry::Folder))
    }

    pub fn read(&self) -> Result<Texts> {
        Ok(Texts {
            settings: self.read_file(&self.settings_file)?,
            edits: self.read_file(&self.edits_file)?,
        })
    }

    fn read_file(&self, file: &Path) -> Result<Option<Vec<u8>>, Diagnostic> {
        match self.store.read(file, MOST_READ) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(source::unreadable(file, &error)),
        }
    }

    /// Makes `file` hold `text`, or removes it, unless that is what is `saved` there already.
    pub fn write(
        &self,
        file: &Path,
        text: &Option<Vec<u8>>,
        saved: &mut Option<Vec<u8>>,
    ) -> Result<()> {
        if text == saved {
            return Ok(());
        }
        self.inside(self.relative(file))?;
        let written = match text {
            Some(text) => self.store.replace(file, text),
            None => self.store.remove(file),
        };
        written.map_err(|error| Diagnostic::unwritable(file, &error))?;
        saved.clone_from(text);
        Ok(())
    }
}

fn outside(path: &Path) -> Diagnostic {
    problem!(OutsideFolder, "session-outside-folder").in_file(path)
}
