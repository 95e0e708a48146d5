//! A format-1 `deck.json`.

use std::collections::HashSet;
use std::path::Path;

use serde::Deserialize;
use serde_json::Value;

use super::disc::most_interesting_square;
use super::{block, former_defaults, plain_recipe};
use crate::base::progress::{Progress, ready};
use crate::base::source::{self, Source};
use crate::deal;
use crate::input::{LONGEST_ENTRY, MOST_SYMBOLS};
use crate::layout::MOST_ON_A_CARD;
use crate::picture::{Aim, Matte, Resolution, in_shares, middle_square};
use crate::settings::{self, Overrides};
use crate::stored::format::{
    Provenance, StoredCard, StoredDeck, StoredForm, StoredSymbol, file_name,
};
use crate::symbol::resolve::numbered_names;
use crate::symbol::{ArtCache, Form, Loading, Pictures, fonts};

#[derive(Deserialize)]
pub struct OldDeck {
    settings: Value,
    symbols: Vec<OldSymbol>,
    cards: Vec<StoredCard>,
}

#[derive(Deserialize)]
struct OldSymbol {
    name: String,
    number: u32,
    forms: Vec<OldForm>,
    cutout: Option<String>,
    #[serde(default)]
    crop: Value,
    /// 2 for a picture whose matte is stored. One without it has a thin rim, and is not enhanced.
    method: Option<u32>,
}

#[derive(Deserialize)]
struct OldForm {
    #[serde(flatten)]
    form: StoredForm,
    #[serde(default)]
    unicode_breaks: bool,
    #[serde(default)]
    close_lines: bool,
}

pub fn migrate(
    mut old: OldDeck,
    file: &Path,
    home: &Path,
    source: &dyn Source,
    cache: &ArtCache,
) -> Loading<StoredDeck> {
    old.symbols.truncate(MOST_SYMBOLS);
    let is_word = |old: &OldForm| matches!(&old.form, StoredForm::Text { text, .. } if Form::Text(text.clone()).is_word());
    let has_words = old.symbols.iter().flat_map(|symbol| &symbol.forms).any(is_word);
    let defaults = former_defaults(has_words || old.settings["symbols"]["captions"] == true);
    write_out_defaults(&mut old, &defaults);
    let settings = settings::from_stored(source, &old.settings, file, home, &Overrides::default())?;
    let pictures = Pictures::new(source, &settings, cache);
    let per_card = old.cards.first().map_or(0, |card| card.placements.len());
    let resolution = deal::resolution(&settings, per_card.clamp(2, MOST_ON_A_CARD));

    let mut symbols: Vec<StoredSymbol> = old.symbols.iter().map(symbol).collect();
    tell_apart(&mut symbols);
    let unmatted = symbols.iter_mut().zip(&old.symbols).filter(|(_, old)| old.method.is_none());
    ready!(Progress::all(
        unmatted.map(|(symbol, _)| add_mattes(symbol, home, resolution, &pictures))
    )?);

    let forms = symbols.iter_mut().flat_map(|symbol| &mut symbol.forms);
    let mut words = Vec::new();
    for (form, old) in forms.zip(old.symbols.iter().flat_map(|symbol| &symbol.forms)) {
        if let StoredForm::Text { text, block, .. } = form
            && text.chars().count() <= LONGEST_ENTRY
            && Form::Text(text.clone()).is_word()
        {
            words.push((text.as_str(), block, old));
        }
    }
    let texts: Vec<&str> = words.iter().map(|(text, ..)| *text).collect();
    // Loading the deck will say what is wrong with the fonts.
    if let Ok(fonts) = fonts::for_words(source, &settings, &texts) {
        for (text, lines, old) in words {
            *lines = Some(block(text, &fonts, !old.unicode_breaks, !old.close_lines));
        }
    }
    let deck = StoredDeck {
        settings: old.settings,
        provenance: Provenance { defaults, ..Provenance::default() },
        symbols,
        cards: old.cards,
        ..StoredDeck::default()
    };
    Ok(Progress::Done(deck))
}

fn write_out_defaults(old: &mut OldDeck, former: &Value) {
    let has_thin_rims = old.symbols.iter().any(|it| it.cutout.is_some() && it.method.is_none());
    let mut defaults = vec![
        ("words", "colors", Value::from("fixed"), false),
        ("rules", "deck_fonts", false.into(), false),
        ("rules", "intro", false.into(), false),
        ("back", "large_logo", true.into(), false),
    ];
    for (section, keys) in former.as_object().into_iter().flatten() {
        let keys = keys.as_object().into_iter().flatten();
        defaults.extend(
            keys.map(|(key, value)| (section.as_str(), key.as_str(), value.clone(), false)),
        );
    }
    let names = |key: &str| old.settings["back"][key].as_str().is_some_and(|it| !it.is_empty());
    let is_picture_alone = names("image") && !names("logo");
    let without_words =
        [("back", "show_title", false.into(), true), ("back", "subtitle", "".into(), true)];
    let defaults =
        defaults.into_iter().chain(without_words.into_iter().filter(|_| is_picture_alone));
    let for_thin_rims = ["bold_rims", "enhance"].map(|key| ("symbols", key, false.into(), true));
    let Some(settings) = old.settings.as_object_mut() else { return };
    for (section, key, value, replaces) in
        defaults.chain(for_thin_rims.into_iter().filter(|_| has_thin_rims))
    {
        let section =
            settings.entry(section).or_insert_with(|| Value::Object(serde_json::Map::new()));
        if let Some(section) =
            section.as_object_mut().filter(|it| replaces || !it.contains_key(key))
        {
            section.insert(key.to_owned(), value);
        }
    }
}

fn symbol(old: &OldSymbol) -> StoredSymbol {
    let mut forms: Vec<StoredForm> = old.forms.iter().map(|old| old.form.clone()).collect();
    for form in &mut forms {
        if let StoredForm::Picture { matte, one_backdrop, bare, .. } = form {
            *bare = true;
            *one_backdrop = matte.is_none();
        }
    }
    StoredSymbol {
        id: first_file(&forms).map_or_else(|| old.name.clone(), |file| file_name(file.as_ref())),
        name: old.name.clone(),
        number: old.number,
        color: old.number,
        required: false,
        forms,
        firsts: None,
        cutout: old.cutout.clone(),
        crop: old.crop.clone(),
        aim: None,
        retouch: None,
        filler: false,
    }
}

fn first_file(forms: &[StoredForm]) -> Option<&String> {
    if let Some(StoredForm::Picture { file, .. }) = forms.first() { Some(file) } else { None }
}

/// Gives each symbol an id of its own. Each face of a group is aimed at, in case it is cut again.
fn tell_apart(symbols: &mut [StoredSymbol]) {
    let files: Vec<Option<String>> =
        symbols.iter().map(|it| first_file(&it.forms).cloned()).collect();
    let mut taken = HashSet::new();
    for (at, symbol) in symbols.iter_mut().enumerate() {
        let sharing = |files: &[Option<String>], own| {
            files.iter().filter(|it| it.is_some() && *it == own).count()
        };
        if sharing(&files, &files[at]) > 1 {
            symbol.id += &format!("#{}", sharing(&files[..=at], &files[at]));
            let rect = symbol.forms[0].decided().chosen.map(|chosen| chosen.matte.region());
            symbol.aim = Some(Aim { rect, ..Aim::default() });
        }
        symbol.id =
            numbered_names(&symbol.id).find(|id| taken.insert(id.clone())).unwrap_or_default();
    }
}

/// The cut-outs that know only transparency, plain backgrounds and discs.
fn add_mattes(
    symbol: &mut StoredSymbol,
    home: &Path,
    resolution: Resolution,
    pictures: &Pictures<'_>,
) -> Loading<()> {
    let cutting = symbol.cutting();
    for form in &mut symbol.forms {
        let StoredForm::Picture { file, matte, .. } = form else { continue };
        let recipe = plain_recipe(cutting.clone(), resolution);
        let path = source::tidy(&home.join(file));
        let Some(survey) = ready!(pictures.survey(&path, recipe, true)?) else { continue };
        // The user's crop is the interesting part.
        let square = if cutting.crop.is_some() || survey.is_transparent {
            middle_square(survey.frame)
        } else {
            most_interesting_square(&survey.small.0, survey.frame)
        };
        *matte = Some(survey.plain.clone().unwrap_or(Matte::Disc(in_shares(survey.frame, square))));
    }
    Ok(Progress::Done(()))
}
