//! From a request to settings and a list of symbols. Every kind of input is collected into one
//! list, which then passes through the same steps. Only group photos are decoded.

use std::path::{Path, PathBuf};

use super::request::Request;
use super::zipped;
use crate::base::diagnostic::{Diagnostic, Error, Result, Warned, problem};
use crate::base::progress::{Progress, ready};
use crate::base::source::{self, Entry, Overlay, Source};
use crate::design::Game;
use crate::input;
use crate::language::Language;
use crate::settings::{self, Bundled, Settings, key};
use crate::stored::{Built, Edits, Listing, StoredFiles};
use crate::symbol::illustrate::illustrate;
use crate::symbol::merge::merge;
use crate::symbol::{
    ArtCache, Form, Loading, Pictures, Symbol, bundled, collect, fillers, resolve, retranslate,
    translate,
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
    /// Keys and values that the stored deck has added to the settings, and that their file lacks.
    pub unwritten: Vec<(String, String)>,
    pub warnings: Vec<Diagnostic>,
    pub time: i64,
}

/// What an input brings.
struct Collected {
    settings: Settings,
    language: Language,
    origin: Option<PathBuf>,
    symbols: Vec<Symbol>,
    built: Option<Built>,
    /// The folder that may hold stored decks.
    home: Option<PathBuf>,
}

pub fn open(source: &dyn Source, request: &Request, cache: &ArtCache) -> Loading<Opened> {
    let (input, overlay) = zipped::entered(source, request)?;
    let seen = overlay.clone();
    let source = &seen.over(source);
    let is_build = |input: &&Path| {
        source::extension(input) == "json" && !matches!(source.entry(input), Ok(Entry::Folder))
    };
    let collected = match input.as_deref().filter(is_build) {
        Some(file) => ready!(of_build(source, file, request, cache)?),
        None => of_sources(source, input.as_deref(), request, &overlay)?,
    };
    let Warned { value: collected, mut warnings } = collected;
    let Collected { mut settings, language, origin, mut symbols, mut built, home } = collected;
    let earlier_build = request.earlier_build.as_deref();
    let mut stored = ready!(StoredFiles::read(source, home.as_deref(), earlier_build, cache)?);
    let unwritten = stored.missing_settings(&settings);
    if !unwritten.is_empty() {
        let mut request = request.clone();
        request.overrides.flags.extend_from_slice(&unwritten);
        settings = of_sources(source, input.as_deref(), &request, &overlay)?.value.settings;
    }

    symbols.extend(collect::extra(&settings));
    collect::add_pairs(&mut symbols, &settings);
    symbols.extend(given_symbols(request)?);
    collect::check_figures(&symbols, &settings)?;
    let has_no_own = symbols.is_empty() && origin.is_none();
    if has_no_own {
        symbols = bundled::symbols(settings.symbols.bundled);
        translate(&mut symbols, &language);
    }
    match &built {
        _ if request.redeal => {}
        Some(built) => stored.pass_on_defaults(&built.provenance().defaults),
        None => settings = stored.with_defaults(settings, &symbols)?,
    }
    if !has_no_own {
        symbols = with_all_forms(symbols, &settings)?.warn_into(&mut warnings);
    }
    let forms = symbols.iter().flat_map(|symbol| &symbol.forms);
    if 2 * forms.clone().filter(|form| form.is_word()).count() >= forms.clone().count().max(1) {
        settings = settings::for_reading(settings)?;
    }
    zipped::check_inside(source, &overlay, forms.filter_map(Form::file))?;

    let pictures = Pictures::new(source, &settings, cache);
    let groups = ready!(stored.groups(&symbols, &pictures)?);
    let resolved = ready!(resolve::resolve(symbols, &groups, &pictures)?);
    let mut symbols = resolved.warn_into(&mut warnings);
    if has_no_own {
        bundled::leave_out_unneeded(&mut symbols, &settings);
    }
    let game = bundled::game_of(&symbols, &settings);
    let is_bundled = has_no_own || (built.is_some() && game.has_own_symbols());
    let mut spare =
        if is_bundled { Vec::new() } else { resolve::spare(&symbols, &settings, &language) };

    let mut listing = Listing { symbols: &mut symbols, spare: &mut spare, game, is_bundled };
    let edits = ready!(stored.open(&mut listing, &pictures, request.redeal || built.is_some())?);
    built.take_if(|_| request.redeal);
    if let Some(Err(dealt_anew)) = built.as_ref().map(|it| it.decide(&mut symbols, &settings)) {
        warnings.push(dealt_anew);
        built = None;
    }
    Ok(Progress::Done(Opened {
        settings,
        language,
        game,
        symbols,
        spare,
        is_bundled,
        origin,
        overlay,
        built,
        edits,
        unwritten,
        warnings,
        time: request.time,
    }))
}

/// The symbols that these rows make, as the user has corrected and illustrated them.
fn with_all_forms(rows: Vec<Symbol>, settings: &Settings) -> Result<Warned<Vec<Symbol>>> {
    if rows.len() > input::MOST_SYMBOLS {
        return Err(settings.blame(&[key::symbols::extra], input::too_many_symbols()).into());
    }
    let mut symbols = merge(rows, settings.symbols.merge).value;
    collect::correct(&mut symbols, settings)?;
    // A corrected word may be another symbol's.
    let Warned { value: mut symbols, mut warnings } = merge(symbols, settings.symbols.merge);
    warnings.extend(illustrate(&mut symbols, settings));
    Ok(Warned::new(symbols, warnings))
}

/// A `deck.json`.
fn of_build(
    source: &dyn Source,
    file: &Path,
    request: &Request,
    cache: &ArtCache,
) -> Loading<Warned<Collected>> {
    let (mut built, mut settings) = ready!(Built::open(source, file, &request.overrides, cache)?);
    let Warned { value: language, warnings } = language(source, &mut settings)?;
    let mut symbols = built.symbols(&settings);
    if settings.language != built.as_built.language
        && let Ok(former) = self::language(source, &mut built.as_built)
    {
        let bundled = [bundled::symbols(settings.symbols.bundled), fillers::all(&settings)];
        retranslate(&mut symbols, &bundled.concat(), &former.value, &language);
    }
    let (origin, built) = (Some(file.to_owned()), Some(built));
    let collected = Collected { settings, language, origin, symbols, built, home: None };
    Ok(Progress::Done(Warned::new(collected, warnings)))
}

/// A `deck.toml`, a folder, a list, or no input at all.
fn of_sources(
    source: &dyn Source,
    input: Option<&Path>,
    request: &Request,
    overlay: &Overlay,
) -> Result<Warned<Collected>> {
    let file = settings::settings_file(source, input)?;
    let folder = input.filter(|input| matches!(source.entry(input), Ok(Entry::Folder)));
    let Warned { value: mut settings, mut warnings } =
        settings::from_file(source, file.as_deref(), &request.overrides)?;
    zipped::check_inside(source, overlay, settings.files())?;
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
    if !origin.as_deref().is_some_and(input::list::is_list) {
        symbols.splice(..0, collect::lesson(&settings)?);
    }
    let home = file.as_deref().map(source::folder_of).or(folder).map(Path::to_owned);
    Ok(Warned::new(Collected { settings, language, origin, symbols, built: None, home }, warnings))
}

/// The language that the settings name. A lesson's title is put into it.
fn language(source: &dyn Source, settings: &mut Settings) -> Result<Warned<Language>> {
    let language = match settings.language.file() {
        Some(file) => Language::read(source, file)?,
        None => Warned::clean(Language::bundled(&settings.language.name)),
    };
    let words = (settings.symbols.bundled == Bundled::Words).then_some("words");
    if let Some(id) = settings.symbols.lesson.as_deref().or(words).map(|it| format!("{it}-title"))
        && settings.title == Language::english().text(&id)
    {
        settings.title = language.value.text(&id);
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
        let problem = problem!(NotFound, "deck-no-symbols-path", path = path);
        return Err(settings.blame(&[key::symbols::path], problem).into());
    }
    let Some(origin) = named.or(input.filter(|&input| Some(input) != file)) else {
        return Ok(Warned::clean((None, Vec::new())));
    };
    let Warned { value: symbols, warnings } = collect::read(source, origin, settings)?;
    // A folder that holds no pictures is only the home of its deck.toml.
    let is_only_home = symbols.is_empty() && named.is_none() && file.is_some();
    Ok(Warned::new(((!is_only_home).then(|| origin.to_owned()), symbols), warnings))
}

fn built_deck_in(source: &dyn Source, folder: &Path) -> Option<Diagnostic> {
    let built = folder.join("deck.json");
    source.entry(&built).ok()?;
    Some(problem!(Skipped, "deck-only-its-folder").in_file(built))
}

fn given_symbols(request: &Request) -> Result<Vec<Symbol>> {
    let texts = request.symbols.iter().flat_map(|symbol| &symbol.forms).filter_map(Form::text);
    Error::unless_empty(texts.filter_map(input::too_long).collect())?;
    Ok(request.symbols.clone())
}
