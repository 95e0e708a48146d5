//! Finding the fonts that a deck's words need.

use super::typefaces;
use crate::base::diagnostic::{Diagnostic, Error, Kind, Result, Warned, quoted_few};
use crate::base::source::Source;
use crate::draw::text::{Fonts, MissingScript, Weight};
use crate::settings::{Key, Settings, key};
use crate::symbol::{Form, Symbol};

/// Text that must be drawn, and the symbol and form that it is, if any.
#[derive(Clone, Copy)]
struct Needed<'a> {
    text: &'a str,
    owner: Option<(&'a Symbol, usize)>,
}

/// A script that no font has, where it is first needed, and every text that needs it.
struct Gap<'a> {
    script: MissingScript,
    character: &'a str,
    first: Needed<'a>,
    texts: Vec<Needed<'a>>,
}

/// Fonts that draw these symbols and `texts`. The error names each script that none draws.
pub fn find(
    source: &dyn Source,
    settings: &Settings,
    symbols: &[Symbol],
    texts: &[&str],
) -> Result<Warned<Fonts>> {
    let Warned { value: mut fonts, mut warnings } = typefaces::chosen(source, settings)?;
    let mut gaps: Vec<Gap<'_>> = Vec::new();
    let mut fallbacks: Vec<(String, Vec<&str>)> = Vec::new();
    for needed in needed(symbols, texts, settings.symbols.captions) {
        let is_title = needed.owner.is_none() && title_key(needed.text, settings).is_some();
        let weight = if is_title { Weight::Title } else { Weight::Display };
        let cover = fonts.cover(needed.text, weight, source);
        for name in cover.fallbacks {
            match fallbacks.iter_mut().find(|(known, _)| *known == name) {
                Some((_, texts)) => texts.push(needed.text),
                None => fallbacks.push((name, vec![needed.text])),
            }
        }
        for (script, character) in cover.missing {
            match gaps.iter_mut().find(|gap| gap.script == script) {
                Some(gap) => gap.texts.push(needed),
                None => gaps.push(Gap { script, character, first: needed, texts: vec![needed] }),
            }
        }
    }
    Error::unless_empty(gaps.iter().map(|gap| gap_problem(gap, settings)).collect())?;
    // Pictures' names are only in the legend, which has a question mark for what no font draws.
    for symbol in symbols.iter().filter(|symbol| symbol.file().is_some()) {
        fonts.cover(&symbol.name, Weight::Display, source);
    }
    warnings.extend(fallbacks.iter().map(|(font, texts)| fallback_warning(font, texts)));
    Ok(Warned::new(fonts, warnings))
}

/// `None` unless `text` is the title or the subtitle.
fn title_key(text: &str, settings: &Settings) -> Option<Key> {
    let is_subtitle = settings.back.subtitle.as_deref() == Some(text);
    (text == settings.title).then_some(key::title).or(is_subtitle.then_some(key::back::subtitle))
}

fn gap_problem(gap: &Gap<'_>, settings: &Settings) -> Diagnostic {
    let texts: Vec<&str> = gap.texts.iter().map(|needed| needed.text).collect();
    let mut problem = gap.script.problem(gap.character, &texts);
    problem = match gap.first.owner {
        Some((symbol, form)) => symbol.blame(form, problem),
        None if let Some(key) = title_key(gap.first.text, settings) => {
            settings.blame(&[key], problem)
        }
        None => settings.blame(&[key::rules::text], problem),
    };
    for (symbol, _) in gap.texts[1..].iter().filter_map(|needed| needed.owner) {
        problem = problem.about(&symbol.id, &symbol.name);
    }
    problem
}

fn needed<'a>(symbols: &'a [Symbol], texts: &[&'a str], captions: bool) -> Vec<Needed<'a>> {
    let mut needed = Vec::new();
    for symbol in symbols.iter().filter(|symbol| !symbol.excluded) {
        if captions && symbol.file().is_some() {
            needed.push(Needed { text: &symbol.name, owner: Some((symbol, 0)) });
        }
        for (number, form) in symbol.forms.iter().enumerate() {
            if let Form::Text(text) = form {
                needed.push(Needed { text, owner: Some((symbol, number)) });
            }
        }
    }
    needed.extend(texts.iter().map(|&text| Needed { text, owner: None }));
    needed
}

fn fallback_warning(font: &str, texts: &[&str]) -> Diagnostic {
    Diagnostic::of(
        Kind::FontSubstituted,
        format!(
            "the deck's font lacks characters of {}, so they are drawn in {font}",
            quoted_few(texts)
        ),
    )
    .hint("to get the same cards on every computer, name a font that has them in symbols.font")
}
