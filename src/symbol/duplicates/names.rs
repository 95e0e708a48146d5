//! Symbols that are the same by their entries or their names.

use std::collections::HashMap;
use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Warned, problem};
use crate::draw::emoji;
use crate::symbol::symbol::{Form, Symbol};

/// What Google Takeout adds to the name of an edited photo, in the account's language.
const EDITED: [&str; 10] = [
    "edited",
    "modifié",
    "bearbeitet",
    "editado",
    "ha editado",
    "измененный",
    "modificato",
    "bewerkt",
    "edytowane",
    "編集済み",
];

/// Keeps the first of the symbols that have the very same entry.
pub fn without_repeats(symbols: Vec<Symbol>) -> Warned<Vec<Symbol>> {
    let mut first_lines: HashMap<Form, Option<usize>> = HashMap::new();
    let mut kept = Warned::clean(Vec::new());
    for symbol in symbols {
        // The faces of a group that a build has split share their file.
        let repeat = symbol.forms.iter().position(|form| first_lines.contains_key(form));
        if let Some(form) = repeat.filter(|_| !symbol.is_from_build) {
            kept.warnings.push(repeated(&symbol, form, first_lines[&symbol.forms[form]]));
            continue;
        }
        let line = symbol.listed_at.as_ref().map(|(_, line)| *line);
        first_lines.extend(symbol.forms.iter().map(|form| (form.clone(), line)));
        kept.value.push(symbol);
    }
    kept
}

fn repeated(symbol: &Symbol, form: usize, first_line: Option<usize>) -> Diagnostic {
    let entry = symbol.mention(form);
    let mut warning = match (first_line, &symbol.listed_at) {
        (Some(first), &Some((_, second))) => {
            problem!(
                Repeated,
                "symbol-on-two-lines",
                symbol = entry,
                first = first,
                second = second
            )
        }
        _ => problem!(Repeated, "symbol-listed-twice", symbol = entry),
    };
    if let Some((list, line)) = &symbol.listed_at {
        warning = warning.in_file(list).on_line(*line);
    }
    warning.about(&symbol.id, &symbol.name)
}

/// The name of a photo's file without its extension, and whether that marks it as an edited copy.
/// For such a copy it is the original's: `IMG_1-edited.jpg` and Apple's `IMG_E1.jpg` give `img_1`.
pub(super) fn original_name(file: &Path) -> (String, bool) {
    let stem = crate::input::cleaned(&file.file_stem().unwrap_or_default().to_string_lossy());
    let stem = stem.to_lowercase();
    let apple = stem.strip_prefix("img_e").filter(|number| number.parse::<u32>().is_ok());
    let google = EDITED.iter().find_map(|word| stem.strip_suffix(word)?.strip_suffix('-'));
    match apple.map(|number| format!("img_{number}")).or(google.map(str::to_owned)) {
        Some(original) => (original, true),
        None => (stem, false),
    }
}

/// What a player would call each form that has a name, with the form's number.
pub fn things(symbol: &Symbol) -> impl Iterator<Item = (String, usize)> {
    symbol.forms.iter().enumerate().filter_map(|(at, form)| Some((thing(symbol, form)?, at)))
}

fn thing(symbol: &Symbol, form: &Form) -> Option<String> {
    let name = match form {
        Form::Text(text) => match emoji::asset(text) {
            Some(asset) => asset.label?.trim_end_matches(" face"),
            None => return Some(text.to_lowercase()),
        },
        Form::Picture(_) if symbol.forms.len() == 1 => symbol.name(),
        _ => return None,
    };
    Some(name.to_lowercase().replace(['-', '_'], " "))
}

/// A warning for each symbol that is another's thing in another form, as `cat.png` and its emoji.
pub fn same_thing_warnings<'a>(symbols: impl IntoIterator<Item = &'a Symbol>) -> Vec<Diagnostic> {
    let mut seen: HashMap<String, (&Symbol, usize)> = HashMap::new();
    let mut warnings = Vec::new();
    for symbol in symbols {
        let things: Vec<_> = things(symbol).collect();
        if let Some((thing, form)) = things.iter().find(|(thing, _)| seen.contains_key(thing)) {
            warnings.push(same_thing((symbol, *form), seen[thing]));
        }
        for (thing, form) in things {
            seen.entry(thing).or_insert((symbol, form));
        }
    }
    warnings
}

fn same_thing(
    (second, form): (&Symbol, usize),
    (first, first_form): (&Symbol, usize),
) -> Diagnostic {
    let [second_name, first_name] = [second.mention(form), first.mention(first_form)];
    problem!(Repeated, "symbol-same-thing", symbol = second_name, other = first_name)
        .about(second.id(), second.name())
        .about(first.id(), first.name())
}
