//! Making a listing final: no repeats, no two of one name, and the settings about single symbols.

use std::collections::{HashMap, HashSet};

use super::duplicates::{things, without_repeats};
use super::job::Halt;
use super::listed::{Form, Symbol};
use super::pictures::Pictures;
use super::translate::translate;
use super::underline::Shapes;
use super::word::Lettering;
use super::{bundled, group};
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned, closest};
use crate::input::{MOST_SYMBOLS, cleaned, too_many_symbols};
use crate::language::Language;
use crate::settings::{Forms, PictureSettings, Settings, key};

/// Only group photos that are to be split are decoded.
pub fn settle(
    mut symbols: Vec<Symbol>,
    pictures: &Pictures<'_>,
) -> Result<Warned<Vec<Symbol>>, Halt> {
    let settings = pictures.settings;
    if symbols.len() > MOST_SYMBOLS {
        return Err(settings.blame(&[key::symbols::extra], too_many_symbols()).into());
    }
    for (number, symbol) in symbols.iter_mut().enumerate() {
        symbol.number = number;
        symbol.cutting.cutout = settings.symbols.cutout;
        match settings.symbols.forms {
            Forms::First => symbol.forms.truncate(1),
            Forms::Second => symbol.forms = symbol.forms.split_off(symbol.forms.len() - 1),
            Forms::Mixed | Forms::Split => symbol.forms.dedup(),
        }
    }
    let Warned { value: mut symbols, mut warnings } = without_repeats(symbols);
    name_apart(&mut symbols);
    let mut symbols = with_groups_split(symbols, pictures)?.warn_into(&mut warnings);
    warnings.extend(apply_own_settings(&mut symbols, settings));
    name_apart(&mut symbols);
    for word in &settings.symbols.require {
        let all = find_all(&symbols, word);
        for at in all.map_err(|problem| settings.blame(&[key::symbols::require], problem))? {
            symbols[at].required = true;
        }
    }
    for word in &settings.symbols.exclude {
        match find_all(&symbols, word) {
            Ok(all) => all.into_iter().for_each(|at| symbols[at].excluded = true),
            Err(_) if bundled::fillers(settings).iter().any(|filler| filler.answers_to(word)) => {}
            Err(problem) => warnings.push(settings.blame(&[key::symbols::exclude], problem)),
        }
    }
    letter(&mut symbols);
    Ok(Warned::new(symbols, warnings))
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
    let mut spare = bundled::fillers(settings);
    translate(&mut spare, language);
    spare.retain(|filler| {
        !called(filler).iter().any(|name| names.contains(name)) && !forms.contains(&filler.forms[0])
    });
    spare.retain(|filler| !settings.symbols.exclude.iter().any(|word| filler.answers_to(word)));
    let first_number = symbols.last().map_or(0, |symbol| symbol.number + 1);
    for (filler, number) in spare.iter_mut().zip(first_number..) {
        filler.number = number;
    }
    spare
}

fn with_groups_split(
    mut symbols: Vec<Symbol>,
    pictures: &Pictures<'_>,
) -> Result<Warned<Vec<Symbol>>, Halt> {
    let mut warnings = Vec::new();
    for (name, own) in pictures.settings.pictures.iter().filter(|(_, own)| own.split == Some(true))
    {
        let Ok(at) = find(&symbols, name) else { continue };
        let mut photo = symbols[at].clone();
        apply(&mut photo, own);
        symbols.splice(at..=at, group::split(photo, pictures)?.warn_into(&mut warnings));
        for (number, symbol) in symbols.iter_mut().enumerate() {
            symbol.number = number;
        }
    }
    Ok(Warned::new(symbols, warnings))
}

/// Decides how each word is set, which depends on the other words of the deck.
pub fn letter(symbols: &mut [Symbol]) {
    let listed = symbols.iter().filter(|symbol| !symbol.excluded);
    let shapes = Shapes::of(listed.flat_map(|symbol| &symbol.forms).filter_map(Form::text));
    for symbol in symbols {
        for (form, lettering) in symbol.forms.iter().zip(&mut symbol.lettering) {
            let underlined = form.text().is_some_and(|text| shapes.has_turned(text));
            *lettering = Lettering { underlined, ..Lettering::default() };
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
    cutting.aim.rect = own.r#box;
    cutting.aim.keep = own.keep.clone().unwrap_or_default();
    cutting.aim.drop = own.drop.clone().unwrap_or_default();
    if let Some(name) = own.name.as_deref().map(cleaned).filter(|name| !name.is_empty()) {
        symbol.name = name;
    }
}

/// The symbol that `word` names, or every face of the group photo that it names.
fn find_all(symbols: &[Symbol], word: &str) -> Result<Vec<usize>, Diagnostic> {
    let faces: Vec<usize> =
        (0..symbols.len()).filter(|&at| symbols[at].group() == Some(word)).collect();
    if faces.is_empty() { Ok(vec![find(symbols, word)?]) } else { Ok(faces) }
}

fn find(symbols: &[Symbol], word: &str) -> Result<usize, Diagnostic> {
    let clean = cleaned(word);
    let by_id = symbols.iter().position(|symbol| symbol.id == word);
    by_id
        .or_else(|| symbols.iter().position(|symbol| symbol.answers_to(&clean)))
        .ok_or_else(|| unknown(symbols, word))
}

fn unknown(symbols: &[Symbol], word: &str) -> Diagnostic {
    let problem = Diagnostic::of(Kind::NotFound, format!("there is no symbol called \"{word}\""));
    match closest(
        word,
        symbols.iter().flat_map(|symbol| [symbol.name.as_str(), symbol.id.as_str()]),
    ) {
        Some(meant) => problem.hint(format!("did you mean \"{meant}\"?")),
        None if word.contains(',') => problem.hint("write several names as a list: ['cat', 'dog']"),
        None => problem.hint("use the name of its file, or its entry in the list"),
    }
}

/// `cat.png` beside `cat.jpg` keep their extensions. What still clashes is numbered.
fn name_apart(symbols: &mut [Symbol]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for symbol in symbols.iter() {
        *counts.entry(symbol.name.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    for symbol in symbols {
        let wanted = if counts[&symbol.name] > 1 || symbol.name.is_empty() {
            &symbol.id
        } else {
            &symbol.name
        };
        symbol.name =
            numbered_names(wanted).find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}

/// "cat", "cat (2)", "cat (3)" and so on.
pub fn numbered_names(name: &str) -> impl Iterator<Item = String> + use<> {
    let name = name.to_owned();
    (1..usize::MAX).map(move |n| if n == 1 { name.clone() } else { format!("{name} ({n})") })
}
