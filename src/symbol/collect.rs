//! From a folder, a list or the settings to symbols.

use std::path::{Path, PathBuf};

use super::symbol::{Form, Symbol};
use crate::base::diagnostic::{Diagnostic, Error, Result, Warned, message, problem};
use crate::base::source::{self, Entry, Source};
use crate::input::{Figure, cleaned, encoding_hint, folder, lesson, list};
use crate::settings::{Entries, Pairs, Settings, key};

/// The symbols of a folder or of a list.
pub fn read(source: &dyn Source, path: &Path, settings: &Settings) -> Result<Warned<Vec<Symbol>>> {
    if source.entry(path).map_err(|error| source::unreadable(path, &error))? == Entry::Folder {
        of_folder(source, path, settings)
    } else if list::is_list(path) {
        of_list(source, path, settings)
    } else {
        Err(neither(path).into())
    }
}

/// The symbols that `symbols.extra` names.
pub fn extra(settings: &Settings) -> Vec<Symbol> {
    let Entries { entries, folder } = &settings.symbols.extra;
    let entries = entries.iter().map(|entry| cleaned(entry)).filter(|entry| !entry.is_empty());
    entries.map(|entry| Symbol::new(&entry, vec![Form::of_entry(&entry, folder)])).collect()
}

/// Adds the symbols of `symbols.pairs`. A picture in a pair is no longer a symbol by itself.
pub fn add_pairs(symbols: &mut Vec<Symbol>, settings: &Settings) {
    let Pairs { pairs, folder } = &settings.symbols.pairs;
    for pair in pairs {
        let entries: Vec<String> =
            pair.iter().map(|entry| cleaned(entry)).filter(|entry| !entry.is_empty()).collect();
        let Some(id) = entries.first() else { continue };
        let forms: Vec<Form> = entries.iter().map(|entry| Form::of_entry(entry, folder)).collect();
        let pictures: Vec<PathBuf> =
            forms.iter().filter_map(Form::file).map(source::tidy).collect();
        symbols.retain(|symbol| {
            !matches!(&symbol.forms[..], [Form::Picture(file)] if pictures.contains(&source::tidy(file)))
        });
        symbols.push(Symbol::new(id, forms));
    }
}

/// The symbols of `symbols.lesson`.
pub fn lesson(settings: &Settings) -> Result<Vec<Symbol>> {
    let Some(name) = &settings.symbols.lesson else { return Ok(Vec::new()) };
    let rows = lesson::rows(name, &settings.symbols.parts, &settings.language.name)
        .map_err(|problem| settings.blame(&[key::symbols::parts], problem))?;
    let symbol = |row: &Vec<&str>| {
        Symbol::new(row[0], row.iter().map(|&text| Form::Text(text.to_owned())).collect())
    };
    Ok(rows.iter().map(symbol).collect())
}

/// Refuses each entry that starts as a figure does, and is none.
pub fn check_figures(symbols: &[Symbol], settings: &Settings) -> Result<()> {
    let mut problems = Vec::new();
    for symbol in symbols.iter().filter(|symbol| !symbol.is_from_build) {
        for (number, form) in symbol.forms.iter().enumerate() {
            let Some(Err(problem)) = form.text().map(Figure::of) else { continue };
            let key =
                if symbol.forms.len() > 1 { key::symbols::pairs } else { key::symbols::extra };
            problems.push(match symbol.listed_at {
                Some(_) => symbol.blame(number, problem),
                None => settings.blame(&[key], problem),
            });
        }
    }
    Error::unless_empty(problems)
}

/// Gives words the `text` that their own settings have. Pictures beside them stay.
pub fn correct(symbols: &mut [Symbol], settings: &Settings) -> Result<()> {
    for (id, own) in &settings.pictures {
        let texts = own.text.iter().flatten().map(|text| cleaned(text));
        let texts: Vec<String> = texts.filter(|text| !text.is_empty()).collect();
        for text in &texts {
            Figure::of(text).map_err(|problem| settings.blame_picture(id, problem))?;
        }
        let symbol = symbols.iter_mut().find(|symbol| source::same_name(&symbol.id, id));
        let (Some(symbol), Some(first)) = (symbol, texts.first()) else { continue };
        let has_words = !symbol.typed().is_empty();
        let mut texts = texts.iter().cloned().map(Form::Text);
        let corrected = |form: &Form| match form {
            Form::Picture(_) if has_words => Some(form.clone()),
            _ => texts.next(),
        };
        let mut forms: Vec<Form> = symbol.forms.iter().filter_map(corrected).collect();
        forms.extend(texts);
        if forms[0].file().is_none() {
            symbol.name = Symbol::new(first, forms.clone()).name;
        }
        let (firsts, others) = forms.split_at(symbol.firsts.min(forms.len()));
        symbol.set_forms(firsts, others);
    }
    Ok(())
}

fn of_folder(source: &dyn Source, path: &Path, settings: &Settings) -> Result<Warned<Vec<Symbol>>> {
    let named =
        settings.files().into_iter().filter(|file| Some(file) != settings.symbols.path.as_ref());
    let other_inputs: Vec<PathBuf> = named.map(|file| source.resolve(&file)).collect();
    let Warned { value: files, mut warnings } = folder::pictures(source, path, &other_inputs)?;
    warnings.extend(back_among_symbols(source, path, settings));
    let mut symbols = Vec::new();
    for file in files {
        let id = source::name_as_text(file.file_name().unwrap_or_default());
        symbols.push(Symbol::new(&id, vec![Form::Picture(file)]));
    }
    Ok(Warned::new(symbols, warnings))
}

fn of_list(source: &dyn Source, path: &Path, settings: &Settings) -> Result<Warned<Vec<Symbol>>> {
    let options = list::ListOptions {
        header: settings.symbols.header,
        columns: settings.symbols.columns.clone(),
        keep_numbers: settings.symbols.keep_numbers,
        expected: encoding_hint(settings),
    };
    let Warned { value: list, mut warnings } = list::read(source, path, &options)?;
    let mut symbols = Vec::new();
    for item in &list.items {
        let slips = item.entries().filter_map(|entry| bare_path(source, path, entry));
        warnings.extend(slips.map(|slip| list.locate(slip).in_file(path).on_line(item.line)));
        // A workbook is a zip, and the path of a picture in it runs through the workbook.
        let form = |entry: &String| match list.embedded_picture(item, entry) {
            Some(_) => Form::Picture(path.join(entry)),
            None => Form::of_entry(entry, source::folder_of(path)),
        };
        let mut symbol = Symbol::new(&item.first, item.entries().map(form).collect());
        symbol.listed_at = Some((path.to_owned(), item.line));
        if let Some(name) = list.embedded_picture(item, &item.first) {
            symbol.name.clone_from(name);
        }
        symbols.push(symbol);
    }
    Ok(Warned::new(symbols, warnings))
}

fn neither(path: &Path) -> Diagnostic {
    let hint = match source::extension(path).as_str() {
        "numbers" | "xlsb" | "docx" | "rtf" => message!("symbol-input-save-as"),
        _ if folder::has_picture_extension(path) => message!("symbol-input-give-folder"),
        _ => message!("symbol-input-kinds"),
    };
    problem!(Unsupported, "symbol-input-neither").in_file(path).advise(hint)
}

/// A warning if the picture for the back lies in the folder of symbols. One symbol fewer may mean a
/// much smaller deck.
fn back_among_symbols(
    source: &dyn Source,
    folder: &Path,
    settings: &Settings,
) -> Option<Diagnostic> {
    let back = settings.back.image.as_ref().filter(|back| source.entry(back).is_ok())?;
    let is_listed_too = extra(settings)
        .iter()
        .filter_map(Symbol::file)
        .any(|file| source.resolve(file) == source.resolve(back));
    if is_listed_too || source.resolve(source::folder_of(back)) != source.resolve(folder) {
        return None;
    }
    Some(problem!(Skipped, "symbol-is-the-back").in_file(back))
}

/// A warning for a word that looks like a picture's path. Windows hides extensions, so people leave
/// them out.
fn bare_path(source: &dyn Source, list: &Path, entry: &str) -> Option<Diagnostic> {
    if folder::has_picture_extension(entry.as_ref()) {
        return None;
    }
    let folders = &entry[..=entry.rfind(['/', '\\'])?];
    let meant = folder::meant_picture(source, &source::joined(source::folder_of(list), entry))?;
    Some(problem!(Guessed, "symbol-bare-path", entry = entry, meant = format!("{folders}{meant}")))
}
