//! A deck's settings and its list of symbols: all that is known before a picture is decoded.

use std::path::{Path, PathBuf};

use super::edits::{self, Edits};
use super::stored::Stored;
use super::{Cache, Request};
use crate::config::keys::KEYS;
use crate::config::kind::Kind;
use crate::config::{Settings, Spec, template};
use crate::diagnostic::{Diagnostic, Error, Result, Warned};
use crate::export::{pdf, svg};
use crate::frame::{Frame, Item};
use crate::impose::calibration;
use crate::input::list;
use crate::source::encoding::Expected;
use crate::source::{self, Entry, MB, Source};
use crate::symbol::{Symbol, listing};
use crate::text::Fonts;

const SETTINGS_FILE: &str = "deck.toml";

/// A deck's settings and its list of symbols. It opens even when they make no deck yet.
#[derive(Debug, Clone)]
pub struct Project {
    pub(super) settings: Settings,
    pub(super) spec: Spec,
    pub(super) symbols: Vec<Symbol>,
    pub(super) bundled: bool,
    /// The folder or the list that the symbols are from.
    pub(super) origin: Option<PathBuf>,
    /// The cards of an earlier build, if they still apply.
    pub(super) stored: Option<Stored>,
    pub(super) edits: Edits,
    pub(super) warnings: Vec<Diagnostic>,
    pub(super) time: i64,
}

/// One key of `deck.toml`, as a form would show it.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Setting {
    /// Such as `card.diameter`.
    pub key: String,
    /// The picture that it belongs to, for the keys of a `[pictures."cat.jpg"]` table.
    pub picture: Option<String>,
    /// The value in force, as JSON, which for these values is TOML too. Lengths are in mm.
    pub value: Option<String>,
    /// `boolean`, `number`, `color`, `choice`, `list`, `path` or `text`.
    pub kind: &'static str,
    /// The words that it takes, if it takes set words.
    pub choices: Vec<&'static str>,
    /// One line on what it does.
    pub help: &'static str,
}

fn read_settings(source: &dyn Source, file: &Path) -> Result<Warned<Settings>> {
    let text = source::read_text(source, file, MB, "a settings file", Expected::Western)?;
    Ok(Warned::new(Settings::from_toml(&text.value, file)?, text.warnings))
}

/// Whether the `symbols.path` in `file` is `input`. `None` if the file has none, or cannot be read.
fn is_for(source: &dyn Source, file: &Path, input: &Path) -> Option<bool> {
    let named = read_settings(source, file).ok()?.value.path("symbols.path")?;
    Some(source.resolve(&named) == source.resolve(input))
}

/// The settings file that goes with `input`.
fn settings_file(source: &dyn Source, input: Option<&Path>) -> Result<Option<PathBuf>> {
    let existing = |folder: &Path| Some(folder.join(SETTINGS_FILE)).filter(|file| source.entry(file).is_ok());
    let Some(input) = input else { return Ok(existing(Path::new(""))) };
    Ok(match source.entry(input).map_err(|error| source::unreadable(input, &error))? {
        Entry::Folder => existing(input),
        _ if source::extension(input) == "toml" => Some(input.to_owned()),
        // A list has the deck.toml beside it, if that names the list.
        _ => existing(source::folder_of(input)).filter(|file| is_for(source, file, input) == Some(true)),
    })
}

/// A warning if a `deck.toml` lies beside `input` or in the current folder, and is not for other symbols.
fn passed_over(source: &dyn Source, input: &Path, is_folder: bool) -> Option<Diagnostic> {
    let near = [source::folder_of(input), Path::new("")].map(|folder| folder.join(SETTINGS_FILE));
    let file =
        near.into_iter().find(|file| source.entry(file).is_ok() && is_for(source, file, input) != Some(false))?;
    let from_file = source::relative(&source.resolve(input), &source.resolve(source::folder_of(&file)));
    let warning = Diagnostic::new(format!("these settings are not used for {}", input.display())).in_file(&file);
    let way = format!("give it path = '{from_file}' under [symbols], and run: roundel build {}", file.display());
    Some(warning.hint(if is_folder { format!("move the file into that folder; or {way}") } else { way }))
}

impl Project {
    /// Reads the settings, and lists the symbols.
    ///
    /// # Errors
    /// If a setting is faulty, or the folder or the list cannot be read.
    pub fn open(source: &dyn Source, request: &Request) -> Result<Self> {
        let input = request.input.as_deref();
        let file = settings_file(source, input)?;
        let mut warnings = Vec::new();
        let own = file
            .as_ref()
            .map_or(Ok(Settings::default()), |file| Ok(read_settings(source, file)?.warn_into(&mut warnings)));
        let (own, flags) = Error::both(own, Settings::from_flags(&request.flags))?;
        let chosen = [request.template.as_deref(), Some(flags.text("template")), Some(own.text("template"))];
        let template =
            Settings::from_template(chosen.into_iter().flatten().find(|name| !name.is_empty()).unwrap_or("classic"))?;
        let is_folder = input.is_some_and(|input| source.entry(input).is_ok_and(|entry| entry == Entry::Folder));
        if let Some(input) = input.filter(|input| !is_folder && source::extension(input) == "json") {
            return Self::replay(source, input, template.under(flags), request.time);
        }

        let settings = Settings::defaults().under(template).under(own).under(flags);
        let spec = Spec::new(&settings)?;
        warnings.extend(input.filter(|_| file.is_none()).and_then(|input| passed_over(source, input, is_folder)));
        let named = settings.path("symbols.path");
        if let Some(path) = named.as_ref().filter(|path| source.entry(path).is_err()) {
            let problem = Diagnostic::new(format!("there is no folder or list at {}", path.display()));
            return Err(settings
                .blame(
                    &["symbols.path"],
                    problem.hint("check its spelling; a path in a file starts from that file's folder"),
                )
                .into());
        }
        let origin =
            named.clone().or_else(|| input.filter(|&input| Some(input) != file.as_deref()).map(Path::to_owned));
        let mut symbols =
            origin.as_ref().map_or(Ok(Vec::new()), |path| listing::read(source, path, &settings, &mut warnings))?;
        let built = input.filter(|_| symbols.is_empty() && file.is_none()).map(|folder| folder.join("deck.json"));
        if let Some(built) = built.filter(|built| source.entry(built).is_ok()) {
            let warning = Diagnostic::new("this is a built deck, but only its folder was named").in_file(built);
            warnings.push(warning.hint("to get its cards again, name this file"));
        }
        // A folder that holds no pictures is only the home of its deck.toml.
        let origin = origin.filter(|_| !symbols.is_empty() || named.is_some() || file.is_none());
        symbols.extend(listing::extra(&settings));
        let bundled = symbols.is_empty() && origin.is_none();
        if bundled {
            symbols = listing::bundled(settings.text("symbols.bundled"));
        }
        let symbols = listing::settle(symbols, &settings, &mut warnings)?;
        let home = file.as_deref().map(source::folder_of).or(input.filter(|_| is_folder));
        let edits = home.map_or(Ok(Edits::default()), |home| Edits::read(source, &home.join(edits::FILE)))?;
        Ok(Self { settings, spec, symbols, bundled, origin, stored: None, edits, warnings, time: request.time })
    }

    /// A `deck.json` holds every setting, so here the template goes on top of them.
    fn replay(source: &dyn Source, file: &Path, changes: Settings, time: i64) -> Result<Self> {
        let (stored, settings, mut symbols) = Stored::read(source, file)?;
        let before = Settings::defaults().under(settings);
        let settings = before.clone().under(changes);
        let (was, spec) = (Spec::new(&before)?, Spec::new(&settings)?);
        let shapes_cards =
            |spec: &Spec| (spec.rules, spec.seed, spec.effort, spec.symbols_per_card, spec.cards, spec.forms);
        let same =
            shapes_cards(&was) == shapes_cards(&spec) && before.path("deck.table") == settings.path("deck.table");
        let changed = Diagnostic::new("these settings change the cards, so they are laid out anew").in_file(file);
        let warnings = if same {
            Vec::new()
        } else {
            vec![changed.hint("to get the same cards, leave the seed and the deck, card and layout keys alone")]
        };
        if !same {
            listing::letter(&mut symbols);
        }
        let bundled = symbols.iter().all(|symbol| matches!(symbol.forms[..], [crate::symbol::Form::Heap(_)]));
        Ok(Self {
            settings,
            spec,
            symbols,
            bundled,
            origin: Some(file.to_owned()),
            stored: same.then_some(stored),
            edits: Edits::default(),
            warnings,
            time,
        })
    }

    /// A `deck.toml` that shows every setting, with those of `template` in force. `symbols` is its `symbols.path`.
    ///
    /// # Errors
    /// If there is no such template.
    pub fn starter(template: &str, symbols: Option<&str>) -> Result<String> {
        Ok(template::commented(template, symbols)?)
    }

    /// Every symbol that was listed, whether the deck uses it or not.
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// Whether the symbols are bundled ones, because the user gave none.
    pub fn is_bundled(&self) -> bool {
        self.bundled
    }

    /// The folder, the list or the `deck.json` that the symbols are from.
    pub fn origin(&self) -> Option<&Path> {
        self.origin.as_deref()
    }

    /// The pictures, lists and other files that the settings name.
    pub fn files(&self) -> Vec<PathBuf> {
        let named = KEYS.iter().filter(|key| key.kind == Kind::Path).filter_map(|key| self.settings.path(key.name));
        let pictures =
            self.symbols.iter().flat_map(|symbol| &symbol.forms).filter_map(|form| form.file().map(Path::to_owned));
        named.chain(self.origin.clone().filter(|origin| list::is_list(origin))).chain(pictures).collect()
    }

    /// Every setting, with the value in force.
    pub fn settings(&self) -> Vec<Setting> {
        let general = KEYS.iter().map(|key| Setting {
            key: key.name.to_owned(),
            picture: None,
            value: self.settings.get(key.name).map(ToString::to_string),
            kind: match key.kind {
                Kind::Boolean => "boolean",
                Kind::Integer(..) | Kind::Number(..) | Kind::Length(..) => "number",
                Kind::Color => "color",
                Kind::Choice(_) | Kind::Paper => "choice",
                Kind::Choices(_) | Kind::Names | Kind::Offset | Kind::Crop => "list",
                Kind::Path => "path",
                Kind::Text(_) | Kind::Spacing => "text",
            },
            choices: key.kind.choices(),
            help: key.help,
        });
        let own = self.settings.pictures().map(|(picture, key, value)| Setting {
            key: key.to_owned(),
            picture: Some(picture.to_owned()),
            value: Some(value.to_string()),
            kind: if value.is_array() { "list" } else { "text" },
            choices: Vec::new(),
            help: "",
        });
        general.chain(own).collect()
    }

    /// A small SVG of the symbol with this id, cut out as it is on the cards. With `whole`, of its uncropped picture.
    ///
    /// # Errors
    /// If there is no such symbol, or it cannot be drawn.
    pub fn thumbnail(&self, source: &dyn Source, cache: &Cache, id: &str, whole: bool) -> Result<Vec<u8>> {
        let symbol = self
            .symbols
            .iter()
            .find(|symbol| symbol.id == id)
            .ok_or_else(|| Diagnostic::new(format!("there is no symbol called \"{id}\"")))?;
        let fonts = self.fonts(source, std::slice::from_ref(symbol), &[])?.value;
        let loader = self.loader(source, &fonts, cache, true);
        let frame = if let Some(file) = symbol.file().filter(|_| whole) {
            let art = loader.whole(file, 400.0, &mut Vec::new())?;
            let size = art.rect.size() * (100.0 / art.rect.size().max_side());
            Frame::new(size, vec![Item::moved(art.onto(size.width, size.height), art.drawing.items.clone())])
        } else {
            let area = kurbo::Rect::new(0.0, 0.0, 30.0, 30.0);
            Frame::new(area.size(), vec![loader.look(symbol, 0, None)?.fitted(area)])
        };
        Ok(svg::write(&frame, &symbol.name, None, if whole { svg::Purpose::Print } else { svg::Purpose::Screen }))
    }

    /// The two-sided PDF of `roundel calibrate`, on this project's paper.
    ///
    /// # Errors
    /// If the paper is too small for it.
    pub fn calibration_page(&self) -> Result<Vec<u8>> {
        let pages = calibration::pages(self.spec.sheet.paper, &Fonts::bundled())?;
        Ok(pdf::write(pages, pdf::Options { title: "Printer test", ..pdf::Options::default() }))
    }
}
