//! Giving words a picture as another form.

use std::collections::HashSet;

use super::symbol::{Form, Symbol};
use crate::base::diagnostic::{Argument, Diagnostic, message, problem};
use crate::base::source::{self, same_name};
use crate::draw::emoji;
use crate::input::cleaned;
use crate::language::Vocabulary;
use crate::settings::{Entries, Forms, Settings, key};

/// A warning names no more words than this.
const MOST_NAMED: usize = 200;

/// Whether it is only words, which a picture could show.
pub fn can_have_picture(symbol: &Symbol) -> bool {
    let own = &symbol.forms[..symbol.forms.len().saturating_sub(symbol.is_illustrated.into())];
    let is_word = |form: &Form| {
        form.is_word()
            && form.values().is_empty()
            && form.text().is_some_and(|text| text.contains(char::is_alphabetic))
    };
    !symbol.is_from_build && own.iter().all(is_word)
}

/// Does what `symbols.illustrate` asks, and gives a warning that names the words that stay as they
/// are.
pub fn illustrate(symbols: &mut Vec<Symbol>, settings: &Settings) -> Option<Diagnostic> {
    if !settings.symbols.illustrate || settings.symbols.forms == Forms::First {
        return None;
    }
    let vocabulary = Vocabulary::of(&settings.language.name);
    let sure = |symbol: &Symbol, column: usize| {
        let found = vocabulary?.picture_of(symbol.forms.get(column)?.text()?)?;
        Some(Form::Text(emoji::asset(found)?.emoji.to_owned()))
    };
    // Only one column is in the deck's language. French "coin" is no coin.
    let hits = |&column: &usize| symbols.iter().filter_map(|symbol| sure(symbol, column)).count();
    let column = (0..4).rev().max_by_key(hits).unwrap_or(0);

    let chosen: Vec<Option<Option<Form>>> =
        symbols.iter().map(|it| own_choice(it, settings)).collect();
    let listed = symbols.iter().flat_map(|symbol| &symbol.forms);
    let mut taken: HashSet<Form> =
        listed.chain(chosen.iter().flatten().flatten()).map(bare).collect();
    let mut lacking = Vec::new();
    for (symbol, chosen) in symbols.iter_mut().zip(&chosen).filter(|(it, _)| can_have_picture(it)) {
        let picture = chosen.clone().unwrap_or_else(|| {
            sure(symbol, column.min(symbol.forms.len() - 1)).filter(|it| taken.insert(bare(it)))
        });
        if let Some(picture) = picture {
            let (firsts, mut others) = symbol.columns();
            others.push(picture);
            symbol.set_forms(&firsts, &others);
            symbol.is_illustrated = true;
        } else if chosen.is_none()
            && !settings.symbols.exclude.iter().any(|it| symbol.answers_to(it))
        {
            lacking.push(message!("quoted", text = &symbol.name));
        }
    }
    // A picture that shows a word is no longer a symbol by itself.
    let shown = symbols.iter().filter(|it| it.is_illustrated).filter_map(|it| it.forms.last());
    let shown: HashSet<Form> = shown.map(bare).collect();
    symbols.retain(|symbol| !matches!(&symbol.forms[..], [form] if shown.contains(&bare(form))));

    let count = lacking.len();
    if count > MOST_NAMED {
        lacking.splice(MOST_NAMED.., [message!("list-more", count = count - MOST_NAMED)]);
    }
    let warning =
        problem!(Skipped, "symbol-no-sure-picture", count = count, words = Argument::list(lacking));
    (count > 0).then(|| settings.blame(&[key::symbols::illustrate], warning))
}

/// `None` if the user has not chosen. They may have chosen to have no picture.
fn own_choice(symbol: &Symbol, settings: &Settings) -> Option<Option<Form>> {
    let (_, own) = settings.pictures.iter().find(|(id, _)| same_name(id, &symbol.id))?;
    let Entries { entries, folder } = own.picture.as_ref()?;
    let entry = entries.first().map(|entry| cleaned(entry)).filter(|entry| !entry.is_empty());
    Some(entry.map(|entry| Form::of_entry(&entry, folder)).filter(|it| !symbol.forms.contains(it)))
}

/// One spelling of an emoji, or of a path.
fn bare(form: &Form) -> Form {
    match form {
        Form::Text(text) => Form::Text(text.replace('\u{fe0f}', "")),
        Form::Picture(path) => Form::Picture(source::tidy(path)),
        other => other.clone(),
    }
}
