//! From a request to settings and a list of symbols. Only group photos are decoded.

use std::path::{Path, PathBuf};

use super::request::Request;
use super::zipped;
use crate::base::diagnostic::{Diagnostic, Error, Kind, Result, Warned};
use crate::base::source::{self, Entry, Overlay, Source};
use crate::design::Game;
use crate::input;
use crate::language::Language;
use crate::settings::{self, Bundled, Settings, key};
use crate::stored::{Built, EDITS_FILE, Edits, built};
use crate::symbol::{
    Form, Halt, Looks, Pace, Pictures, Symbol, bundled, listing, settle, translate,
};

/// All that is known of a deck before a picture is decoded.
#[derive(Debug, Clone)]
pub struct Opened {
    pub settings: Settings,
    pub language: Language,
    pub game: Game,
    pub symbols: Vec<Symbol>,
    /// The emoji that `symbols.fill` may add.
    pub spare: Vec<Symbol>,
    pub is_bundled: bool,
    /// The folder, the list or the `deck.json` that the symbols are from.
    pub origin: Option<PathBuf>,
    /// How the deck sees its source.
    pub overlay: Overlay,
    /// The cards of an earlier build, if they still apply.
    pub built: Option<Built>,
    pub edits: Edits,
    pub warnings: Vec<Diagnostic>,
    pub time: i64,
}

pub fn open(
    source: &dyn Source,
    request: &Request,
    kept: &Looks,
    pace: Pace,
) -> Result<Opened, Halt> {
    let (input, overlay) = zipped::entered(source, request)?;
    let seen = overlay.clone();
    let source = &seen.over(source);
    let input = input.as_deref();
    let file = settings::settings_file(source, input)?;
    let folder = input.filter(|input| matches!(source.entry(input), Ok(Entry::Folder)));
    if let Some(input) =
        input.filter(|input| folder.is_none() && source::extension(input) == "json")
    {
        return Ok(replay(source, input, request, overlay)?);
    }

    let mut warnings = Vec::new();
    let mut settings =
        settings::from_file(source, file.as_deref(), &request.overrides)?.warn_into(&mut warnings);
    zipped::check_inside(source, &overlay, settings.files())?;
    let language = language(source, &mut settings)?.warn_into(&mut warnings);
    let bare_input = input.filter(|_| file.is_none());
    warnings.extend(bare_input.and_then(|input| settings::passed_over(source, input)));
    let (origin, mut symbols) =
        listed(source, &settings, input, file.as_deref())?.warn_into(&mut warnings);
    if let Some(folder) = folder.filter(|_| origin.as_deref() == bare_input && file.is_none()) {
        let nested = input::folder::nested_pictures(source, folder, overlay.sandbox.is_some())?;
        if !nested.value.is_empty() {
            warnings.retain(|warning| warning.file() != Some(folder));
            warnings.extend(nested.warnings);
        }
        let symbol = |id: &String| Symbol::new(id, vec![Form::Picture(folder.join(id))]);
        symbols.extend(nested.value.iter().map(symbol));
    }
    if symbols.is_empty() {
        warnings.extend(bare_input.and_then(|input| built_deck_in(source, input)));
    }
    symbols.extend(listing::extra(&settings));
    listing::add_pairs(&mut symbols, &settings);
    symbols.extend(given_symbols(request)?);
    listing::correct(&mut symbols, &settings);
    let is_bundled = symbols.is_empty() && origin.is_none();
    if is_bundled {
        symbols = bundled::symbols(settings.symbols.bundled);
        translate(&mut symbols, &language);
    }
    let forms = symbols.iter().flat_map(|symbol| &symbol.forms);
    zipped::check_inside(source, &overlay, forms.filter_map(Form::file))?;
    let pictures = Pictures::new(source, &settings, kept, pace);
    let mut symbols = settle::settle(symbols, &pictures)?.warn_into(&mut warnings);
    if is_bundled {
        bundled::leave_out_unneeded(&mut symbols, &settings);
    }
    let spare = if is_bundled { Vec::new() } else { settle::spare(&symbols, &settings, &language) };
    let edits = match file.as_deref().map(source::folder_of).or(folder) {
        Some(home) => Edits::read(source, &home.join(EDITS_FILE))?,
        None => Edits::default(),
    };
    edits.keep_former_shapes(&mut symbols);
    let game = bundled::game_of(&symbols, &settings);
    Ok(Opened {
        settings,
        language,
        game,
        symbols,
        spare,
        is_bundled,
        origin,
        overlay,
        built: None,
        edits,
        warnings,
        time: request.time,
    })
}

/// The language that the settings name. The `words` template's title is put into it.
fn language(source: &dyn Source, settings: &mut Settings) -> Result<Warned<Language>> {
    let language = match settings.language.file() {
        Some(file) => Language::read(source, file)?,
        None => Warned::clean(Language::bundled(&settings.language.name)),
    };
    if settings.symbols.bundled == Bundled::Words
        && settings.title == Language::english().text("words-title")
    {
        settings.title = language.value.text("words-title");
    }
    Ok(language)
}

/// Where the user's symbols are, if anywhere, and those that are there. `file` holds the settings.
fn listed(
    source: &dyn Source,
    settings: &Settings,
    input: Option<&Path>,
    file: Option<&Path>,
) -> Result<Warned<(Option<PathBuf>, Vec<Symbol>)>> {
    let named = settings.symbols.path.as_deref();
    if let Some(path) = named.filter(|path| source.entry(path).is_err()) {
        let problem = Diagnostic::of(
            Kind::NotFound,
            format!("there is no folder or list at {}", path.display()),
        )
        .hint("check its spelling; a path in a file starts from that file's folder");
        return Err(settings.blame(&[key::symbols::path], problem).into());
    }
    let Some(origin) = named.or(input.filter(|&input| Some(input) != file)) else {
        return Ok(Warned::clean((None, Vec::new())));
    };
    let Warned { value: symbols, warnings } = listing::read(source, origin, settings)?;
    // A folder that holds no pictures is only the home of its deck.toml.
    let is_only_home = symbols.is_empty() && named.is_none() && file.is_some();
    Ok(Warned::new(((!is_only_home).then(|| origin.to_owned()), symbols), warnings))
}

fn built_deck_in(source: &dyn Source, folder: &Path) -> Option<Diagnostic> {
    let built = folder.join("deck.json");
    source.entry(&built).ok()?;
    let warning =
        Diagnostic::of(Kind::Skipped, "this is a built deck, but only its folder was named")
            .in_file(built);
    Some(warning.hint("to get its cards again, name this file"))
}

fn given_symbols(request: &Request) -> Result<Vec<Symbol>> {
    let texts = request.symbols.iter().flat_map(|symbol| &symbol.forms).filter_map(Form::text);
    Error::unless_empty(texts.filter_map(input::too_long).collect())?;
    Ok(request.symbols.clone())
}

fn replay(source: &dyn Source, file: &Path, request: &Request, overlay: Overlay) -> Result<Opened> {
    if !request.symbols.is_empty() {
        let problem = Diagnostic::of(
            Kind::Conflict,
            "a deck.json is a finished build, so no symbols can be added to it",
        );
        return Err(problem
            .in_file(file)
            .hint("give its pictures through the source instead")
            .into());
    }
    let Warned { value: built::Replay { mut settings, symbols, built }, mut warnings } =
        built::open(source, file, &request.overrides)?;
    let language = language(source, &mut settings)?.warn_into(&mut warnings);
    let game = bundled::game_of(&symbols, &settings);
    Ok(Opened {
        settings,
        language,
        game,
        symbols,
        spare: Vec::new(),
        is_bundled: game.has_own_symbols(),
        origin: Some(file.to_owned()),
        overlay,
        built,
        edits: Edits::default(),
        warnings,
        time: request.time,
    })
}
