//! Making a listing final, whatever it came from: no repeats, an id for each symbol, and the
//! settings about single symbols.

use std::collections::{HashMap, HashSet};

use super::duplicates::{things, without_repeats};
use super::group::Groups;
use super::job::Loading;
use super::pictures::Pictures;
use super::symbol::{Form, Symbol};
use super::translate::translate;
use super::underline::Shapes;
use super::{fillers, group};
use crate::base::diagnostic::{Diagnostic, Warned, closest, message, problem};
use crate::base::progress::{Progress, ready};
use crate::base::source::same_name;
use crate::input::{Figure, MOST_SYMBOLS, cleaned, too_many_symbols};
use crate::language::Language;
use crate::settings::{Forms, PictureSettings, Settings, key};

/// Only group photos that are to be split, and are not among the stored `groups`, are decoded.
pub fn resolve(
    mut symbols: Vec<Symbol>,
    groups: &Groups,
    pictures: &Pictures<'_>,
) -> Loading<Warned<Vec<Symbol>>> {
    let settings = pictures.settings;
    if symbols.len() > MOST_SYMBOLS {
        return Err(settings.blame(&[key::symbols::extra], too_many_symbols()).into());
    }
    let mut next_number = 0;
    for symbol in &mut symbols {
        if !symbol.is_from_build {
            symbol.number = next_number;
            symbol.cutting.cutout = settings.symbols.cutout;
        }
        next_number = next_number.max(symbol.number + 1);
        let (firsts, others) = symbol.columns();
        match settings.symbols.forms {
            Forms::Second if !others.is_empty() => symbol.set_forms(&others, &[]),
            Forms::First | Forms::Second => symbol.set_forms(&firsts, &[]),
            Forms::Mixed | Forms::Split => symbol.set_forms(&firsts, &others),
        }
    }
    let Warned { value: mut symbols, mut warnings } = without_repeats(symbols);
    name_apart(&mut symbols);
    make_ids_unique(&mut symbols);
    let mut symbols =
        ready!(with_groups_split(symbols, groups, pictures)?).warn_into(&mut warnings);
    make_ids_unique(&mut symbols);
    warnings.extend(apply_own_settings(&mut symbols, settings));
    for word in &settings.symbols.require {
        let all = find_all(&symbols, word);
        for at in all.map_err(|problem| settings.blame(&[key::symbols::require], problem))? {
            symbols[at].required = true;
        }
    }
    for word in &settings.symbols.exclude {
        match find_all(&symbols, word) {
            Ok(all) => all.into_iter().for_each(|at| symbols[at].excluded = true),
            Err(_) if fillers::all(settings).iter().any(|filler| filler.answers_to(word)) => {}
            Err(problem) => warnings.push(settings.blame(&[key::symbols::exclude], problem)),
        }
    }
    underline(&mut symbols, settings);
    for symbol in &mut symbols {
        symbol.color = symbol.number;
    }
    Ok(Progress::Done(Warned::new(symbols, warnings)))
}

/// The emoji that could fill up a deck of these symbols. None has the form of one, or its
/// name, in English or in the deck's language.
pub fn spare(symbols: &[Symbol], settings: &Settings, language: &Language) -> Vec<Symbol> {
    let called = |symbol: &Symbol| {
        let names = [&symbol.id, &symbol.name].map(|name| name.to_lowercase());
        things(symbol).map(|(thing, _)| thing).chain(names).collect::<Vec<_>>()
    };
    let names: HashSet<String> = symbols.iter().flat_map(called).collect();
    let forms: HashSet<&Form> = symbols.iter().flat_map(|symbol| &symbol.forms).collect();
    let mut spare = fillers::all(settings);
    translate(&mut spare, language);
    spare.retain(|filler| {
        !called(filler).iter().any(|name| names.contains(name)) && !forms.contains(&filler.forms[0])
    });
    // A child would match "red" with a red circle.
    let is_named = |name: &String| name.split(' ').any(|word| names.contains(word));
    spare.retain(|filler| !fillers::is_shape(filler) || !called(filler).iter().any(is_named));
    spare.retain(|filler| !settings.symbols.exclude.iter().any(|word| filler.answers_to(word)));
    let first_number = symbols.last().map_or(0, |symbol| symbol.number + 1);
    for (filler, number) in spare.iter_mut().zip(first_number..) {
        (filler.number, filler.color) = (number, number);
    }
    spare
}

fn with_groups_split(
    mut symbols: Vec<Symbol>,
    groups: &Groups,
    pictures: &Pictures<'_>,
) -> Loading<Warned<Vec<Symbol>>> {
    let mut warnings = Vec::new();
    for (name, own) in pictures.settings.pictures.iter().filter(|(_, own)| own.split == Some(true))
    {
        let Ok(at) = find(&symbols, name) else { continue };
        let mut photo = symbols[at].clone();
        apply(&mut photo, own);
        let faces = ready!(group::split(photo, groups, pictures)?).warn_into(&mut warnings);
        symbols.splice(at..=at, faces);
        for (number, symbol) in symbols.iter_mut().enumerate() {
            symbol.number = number;
        }
    }
    Ok(Progress::Done(Warned::new(symbols, warnings)))
}

/// Marks each word that reads as another of the deck when it is turned over. Where words stay
/// upright and are most of the deck, each card shows which way up it is.
fn underline(symbols: &mut [Symbol], settings: &Settings) {
    let listed = symbols.iter().filter(|symbol| !symbol.excluded);
    let forms: Vec<&Form> = listed.flat_map(|symbol| &symbol.forms).collect();
    let is_written = |form: &&&Form| form.is_word() && !form.text().is_some_and(Figure::is_one);
    if !settings.words_turn_over() && 2 * forms.iter().filter(is_written).count() > forms.len() {
        return;
    }
    let shapes = Shapes::of(forms.into_iter().filter_map(Form::text));
    for symbol in symbols {
        for (form, underlined) in symbol.forms.iter().zip(&mut symbol.underlined) {
            *underlined = form.text().is_some_and(|text| shapes.has_turned(text));
        }
    }
}

/// Applies each `[pictures."cat.jpg"]` table, and returns a warning for those that name no symbol.
fn apply_own_settings(symbols: &mut [Symbol], settings: &Settings) -> Vec<Diagnostic> {
    // All are found before any is renamed, so that two can swap names.
    let found: Vec<_> =
        settings.pictures.iter().map(|(picture, _)| find(symbols, picture)).collect();
    let mut warnings = Vec::new();
    for (found, (picture, own)) in found.into_iter().zip(&settings.pictures) {
        match found {
            Ok(at) => apply(&mut symbols[at], own),
            Err(_)
                if own.split == Some(true)
                    && symbols.iter().any(|symbol| symbol.group().is_some()) => {}
            Err(problem) => warnings.push(settings.blame_picture(picture, problem)),
        }
    }
    warnings
}

fn apply(symbol: &mut Symbol, own: &PictureSettings) {
    let cutting = &mut symbol.cutting;
    cutting.cutout = own.cutout.unwrap_or(cutting.cutout);
    cutting.crop = own.crop.or(cutting.crop);
    cutting.aim.rect = own.r#box.or(cutting.aim.rect);
    cutting.aim.keep = own.keep.as_ref().unwrap_or(&cutting.aim.keep).clone();
    cutting.aim.drop = own.drop.as_ref().unwrap_or(&cutting.aim.drop).clone();
    let retouch = &mut symbol.retouch;
    retouch.turn = own.turn.or(retouch.turn);
    retouch.border = own.outline.or(retouch.border);
    retouch.brush.paint = own.paint.as_ref().unwrap_or(&retouch.brush.paint).clone();
    retouch.brush.erase = own.erase.as_ref().unwrap_or(&retouch.brush.erase).clone();
    if let Some(name) = own.name.as_deref().map(cleaned).filter(|name| !name.is_empty()) {
        symbol.name = name;
    }
}

/// The symbol whose id is `word`, or else every face of that group photo, or all of that name.
fn find_all(symbols: &[Symbol], word: &str) -> Result<Vec<usize>, Diagnostic> {
    let all = |test: &dyn Fn(&Symbol) -> bool| -> Vec<usize> {
        (0..symbols.len()).filter(|&at| test(&symbols[at])).collect()
    };
    let faces = all(&|symbol| symbol.group() == Some(word));
    if !faces.is_empty() {
        return Ok(faces);
    }
    let at = find(symbols, word)?;
    let Symbol { id, name, .. } = &symbols[at];
    Ok(if same_name(id, &cleaned(word)) { vec![at] } else { all(&|symbol| symbol.name == *name) })
}

fn find(symbols: &[Symbol], word: &str) -> Result<usize, Diagnostic> {
    let clean = cleaned(word);
    let by_id = symbols.iter().position(|symbol| symbol.id == word);
    by_id
        .or_else(|| symbols.iter().position(|symbol| symbol.answers_to(&clean)))
        .ok_or_else(|| unknown(symbols, word))
}

fn unknown(symbols: &[Symbol], word: &str) -> Diagnostic {
    let problem = problem!(NotFound, "symbol-unknown", name = word);
    match closest(
        word,
        symbols.iter().flat_map(|symbol| [symbol.name.as_str(), symbol.id.as_str()]),
    ) {
        Some(meant) => {
            problem.advise(message!("symbol-did-you-mean", name = message!("quoted", text = meant)))
        }
        None if word.contains(',') => problem.advise(message!("symbol-unknown-list")),
        None => problem.advise(message!("symbol-unknown-use")),
    }
}

/// `cat.png` beside `cat.jpg` keep their extensions. What still clashes is numbered. The
/// names that the user gives come later, and may repeat.
fn name_apart(symbols: &mut [Symbol]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for symbol in symbols.iter() {
        *counts.entry(symbol.name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for symbol in symbols.iter_mut().filter(|symbol| !symbol.is_from_build) {
        let wanted = if counts[&symbol.name] > 1 || symbol.name.is_empty() {
            &symbol.id
        } else {
            &symbol.name
        };
        symbol.name =
            numbered_names(wanted).find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}

/// Two pictures from different folders may have one file name. The later one is numbered.
fn make_ids_unique(symbols: &mut [Symbol]) {
    let all: HashSet<String> = symbols.iter().map(|symbol| cleaned(&symbol.id)).collect();
    let mut taken = HashSet::new();
    for symbol in symbols.iter_mut() {
        if !taken.insert(cleaned(&symbol.id)) {
            let is_free = |id: &String| !all.contains(&cleaned(id)) && taken.insert(cleaned(id));
            symbol.id = numbered_names(&symbol.id).find(is_free).unwrap_or_default();
        }
    }
}

/// By their ids, what a table of cards calls these symbols: the second "Tom" is "Tom (2)".
pub fn table_names<'a>(symbols: impl Iterator<Item = &'a Symbol>) -> HashMap<&'a str, String> {
    let mut symbols: Vec<&Symbol> = symbols.collect();
    symbols.sort_by_key(|symbol| symbol.number);
    let mut taken = HashSet::new();
    let name = |symbol: &'a Symbol| {
        let free = numbered_names(&symbol.name).find(|name| taken.insert(name.clone()));
        (symbol.id(), free.unwrap_or_default())
    };
    symbols.into_iter().map(name).collect()
}

/// "cat", "cat (2)", "cat (3)" and so on.
pub fn numbered_names(name: &str) -> impl Iterator<Item = String> + use<> {
    let name = name.to_owned();
    (1..usize::MAX).map(move |n| if n == 1 { name.clone() } else { format!("{name} ({n})") })
}
