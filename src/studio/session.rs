//! The folder as the document: reading it, saving into it, and the steps to undo.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use roundel::{Cache, Deck, Diagnostic, Disk, Entry, Memory, Project, Request, Result, SettingsFile, Source};

use super::draft::{Draft, Texts};
use crate::cli::args::{self, DeckArgs};
use crate::cli::save;

const MOST_STEPS: usize = 200;

/// The deck as one state of the folder makes it.
pub struct View {
    pub revision: u64,
    /// The files, with the settings of the command line worked in.
    pub texts: Texts,
    pub project: Result<Project>,
    pub rough: Result<Deck>,
    pub exact: OnceLock<Result<Deck>>,
    loading: Mutex<()>,
    /// What the inputs were like, to notice when another program changes one.
    stamps: Vec<(PathBuf, Option<Entry>)>,
}

#[derive(Default)]
pub struct History {
    pub undo: Vec<Texts>,
    pub redo: Vec<Texts>,
    /// The files as they were last seen or written.
    on_disk: Texts,
    /// Settings from the command line. They become part of the file with the first change.
    pending: Vec<(String, String)>,
}

pub struct Session {
    pub folder: PathBuf,
    /// The settings, and the edits.
    files: [PathBuf; 2],
    /// Whether the pictures in the folder are the deck's, unless the settings name others.
    whole_folder: bool,
    pub cache: Cache,
    /// Counts every deck that was tried. Work for an earlier one gives way.
    attempts: AtomicU64,
    view: Mutex<Option<Arc<View>>>,
    history: Mutex<History>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn changed_meanwhile() -> Diagnostic {
    Diagnostic::new("the deck has changed meanwhile, so this was not done")
        .hint("look at it as it is now, and try again")
}

/// A TOML string.
pub fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

fn stamps(project: &Result<Project>) -> Vec<(PathBuf, Option<Entry>)> {
    project.iter().flat_map(Project::files).map(|file| (file.clone(), Disk.entry(&file).ok())).collect()
}

impl Session {
    pub fn new(args: &DeckArgs) -> Result<Self> {
        let input = args.input.as_deref().map(|input| Disk.resolve(input));
        let (here, mut pending) = (Disk.resolve(Path::new(".")), Vec::new());
        let parent = |file: &Path| file.parent().unwrap_or(&here).to_owned();
        let extension = input
            .as_ref()
            .and_then(|input| input.extension())
            .map(|extension| extension.to_string_lossy().to_lowercase());
        let whole_folder =
            input.as_ref().is_some_and(|input| input.is_dir() || (!input.exists() && extension.is_none()));
        let settings = match (&input, extension.as_deref()) {
            (None, _) => here.join("deck.toml"),
            (Some(folder), _) if whole_folder => folder.join("deck.toml"),
            (Some(file), Some("toml")) => file.clone(),
            (Some(file), Some("json")) => {
                let problem =
                    Diagnostic::new("a deck.json is a finished build, which the studio does not change").in_file(file);
                return Err(problem.hint("give the folder, the list or the deck.toml that it was built from").into());
            }
            (Some(list), _) => {
                Project::open(&Disk, &Request::new().input(list))?;
                let settings = parent(list).join("deck.toml");
                let own = Project::open(&Disk, &Request::new().input(&settings));
                if own.is_ok_and(|own| !own.is_bundled() && !own.files().iter().any(|file| Disk.resolve(file) == *list))
                {
                    let problem = Diagnostic::new("the deck.toml beside this list is for other symbols").in_file(list);
                    return Err(problem.hint("move the list into a folder of its own").into());
                }
                pending
                    .push(("symbols.path".to_owned(), quoted(&list.file_name().unwrap_or_default().to_string_lossy())));
                settings
            }
        };
        let folder = parent(&settings);
        pending.extend(args.template.clone().map(|name| ("template".to_owned(), name)));
        for (key, value) in args.settings() {
            // A path in a flag starts from the current folder, and in the file from the file's.
            let path = Disk.resolve(Path::new(value.trim_matches(['"', '\''])));
            let value = if is_path(&key) {
                quoted(&path.strip_prefix(&folder).unwrap_or(&path).to_string_lossy())
            } else {
                value
            };
            pending.push((key, value));
        }
        pending.iter().try_for_each(|(key, value)| SettingsFile::default().set(key, value))?;
        let history = Mutex::new(History { pending, ..History::default() });
        let files = [settings, folder.join("deck.edits.json")];
        Ok(Self {
            folder,
            files,
            whole_folder,
            cache: Cache::new(),
            attempts: AtomicU64::new(0),
            view: Mutex::default(),
            history,
        })
    }

    pub fn history(&self) -> MutexGuard<'_, History> {
        locked(&self.history)
    }

    pub fn request(&self) -> Request {
        Request::new().time(args::now()).input(if self.whole_folder && self.folder.is_dir() {
            &self.folder
        } else {
            &self.files[0]
        })
    }

    pub fn source<'a>(&'a self, texts: &'a Texts) -> Draft<'a> {
        Draft { files: &self.files, texts, until: None }
    }

    pub fn settings(&self, texts: &Texts) -> Result<SettingsFile> {
        let file = SettingsFile::parse(texts.settings.as_deref().unwrap_or_default());
        file.map_err(|error| error.diagnostics()[0].clone().in_file(&self.files[0]).into())
    }

    /// Refuses a path that leads out of the deck's folder, by `..` or by a link.
    pub fn inside(&self, path: &Path) -> Result<PathBuf> {
        let resolved = Disk.resolve(&self.folder.join(path.to_string_lossy().replace('\\', "/")));
        if resolved.starts_with(&self.folder) {
            return Ok(resolved);
        }
        Err(Diagnostic::new("this is outside the deck's folder, and the studio keeps to that")
            .in_file(path)
            .hint("copy it into the folder")
            .into())
    }

    fn read(&self) -> Result<Texts> {
        let [settings, edits] = self.files.each_ref().map(|file| match Disk.read(file, 20_000_001) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
            result => result.map(Some).map_err(|error| {
                Diagnostic::new(format!("this cannot be read: {error}"))
                    .in_file(file)
                    .hint("check that you may open it")
            }),
        });
        Ok(Texts { settings: settings?, edits: edits? })
    }

    /// Loads the deck that `texts` would make, and writes nothing.
    pub fn try_out(&self, texts: Texts) -> View {
        let revision = self.attempts.fetch_add(1, Ordering::Relaxed) + 1;
        let project = Project::open(&self.source(&texts), &self.request());
        let stamps = stamps(&project);
        let rough = project.clone().and_then(|project| project.rough_deck(&self.source(&texts), &self.cache));
        View { revision, texts, project, rough, exact: OnceLock::new(), loading: Mutex::default(), stamps }
    }

    /// The view of the folder as it is now. An edit from elsewhere is taken up, and ends what can be undone.
    pub fn refresh(&self, history: &mut History) -> Result<Arc<View>> {
        let (on_disk, known) = (self.read()?, locked(&self.view).clone());
        let texts = match known {
            Some(view) if on_disk == history.on_disk => {
                let project = Project::open(&self.source(&view.texts), &self.request());
                if stamps(&project) == view.stamps && project.is_ok() == view.project.is_ok() {
                    return Ok(view);
                }
                view.texts.clone()
            }
            _ => {
                (history.undo, history.redo, history.on_disk) = (Vec::new(), Vec::new(), on_disk.clone());
                let mut texts =
                    Texts { settings: on_disk.settings.or_else(|| Some(b"format = 1\n".to_vec())), ..on_disk };
                if let Some(mut file) = self.settings(&texts).ok().filter(|_| !history.pending.is_empty()) {
                    history.pending.iter().try_for_each(|(key, value)| file.set(key, value))?;
                    texts.settings = Some(file.to_string().into_bytes());
                }
                texts
            }
        };
        Ok(self.show(self.try_out(texts)))
    }

    fn show(&self, view: View) -> Arc<View> {
        Arc::clone(locked(&self.view).insert(Arc::new(view)))
    }

    /// The current view, if it is the one that the page asks about.
    pub fn view(&self, revision: u64) -> Result<Arc<View>> {
        Ok(locked(&self.view).clone().filter(|view| view.revision == revision).ok_or_else(changed_meanwhile)?)
    }

    /// The deck just as `roundel build` makes it. Decoding for it stops if the deck changes.
    pub fn exact<'a>(&self, view: &'a View) -> Result<&'a Deck> {
        let _only_one = locked(&view.loading);
        loop {
            if let Some(deck) = view.exact.get() {
                return deck.as_ref().map_err(Clone::clone);
            }
            let began = self.attempts.load(Ordering::Relaxed);
            self.view(view.revision)?;
            let source = Draft { until: Some((&self.attempts, began)), ..self.source(&view.texts) };
            let deck = view.project.clone().and_then(|project| project.deck(&source, &self.cache));
            if deck.is_ok() || self.attempts.load(Ordering::Relaxed) == began {
                view.exact.get_or_init(|| deck);
            } else {
                // Wait for the change that cut this short. If it was refused, this view still stands.
                drop(self.history());
            }
        }
    }

    /// Writes the view's files, each at one stroke, and shows it.
    ///
    /// Where both change, one of the two changes no card: it only stores the command line's settings, or forgets
    /// edits that no longer apply. So a save that is cut short leaves the old cards or the new.
    pub fn save(&self, history: &mut History, view: View, backward: bool) -> Result<Arc<View>> {
        if self.read()? != history.on_disk {
            return Err(changed_meanwhile().into());
        }
        for i in if backward { [1, 0] } else { [0, 1] } {
            let (text, on_disk) = if i == 0 {
                (&view.texts.settings, &mut history.on_disk.settings)
            } else {
                (&view.texts.edits, &mut history.on_disk.edits)
            };
            if text != on_disk {
                self.inside(&self.files[i])?;
                match text {
                    Some(text) => save::replace(&self.files[i], text)?,
                    None => std::fs::remove_file(&self.files[i])
                        .map_err(|error| save::unwritable(&self.files[i], &error))?,
                }
                on_disk.clone_from(text);
            }
        }
        history.pending.clear();
        history.undo.drain(..history.undo.len().saturating_sub(MOST_STEPS));
        Ok(self.show(view))
    }
}

/// Whether a setting names a file or a folder.
pub fn is_path(key: &str) -> bool {
    let key: String = toml_edit::Key::parse(key.trim())
        .map_or(key.to_owned(), |parts| parts.iter().map(toml_edit::Key::get).collect::<Vec<_>>().join("."));
    Project::open(&Memory::new(), &Request::new())
        .is_ok_and(|project| project.settings().iter().any(|setting| setting.key == key && setting.kind == "path"))
}
