//! From a folder, a list or a bundled deck to named symbols. No picture is decoded here.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use kurbo::Rect;
use serde_json::Value;

use super::{Form, Lettering, Symbol, underline};
use crate::art::{Cutout, decode, emoji};
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result, closest};
use crate::input::{MOST_SYMBOLS, folder, list, too_many_symbols};
use crate::source::delimited::cleaned;
use crate::source::{self, Entry, Source, same_name};

pub const CUTOUTS: [(&str, Cutout); 5] = [
    ("auto", Cutout::Auto),
    ("background", Cutout::Background),
    ("circle", Cutout::Circle),
    ("rounded", Cutout::Rounded),
    ("none", Cutout::None),
];

pub fn cutout(name: &str) -> Cutout {
    CUTOUTS.iter().find(|(known, _)| *known == name).map_or(Cutout::Auto, |(_, cutout)| *cutout)
}

pub fn crop(edges: &Value) -> Option<Rect> {
    Some(Rect::new(edges[0].as_f64()?, edges[1].as_f64()?, edges[2].as_f64()?, edges[3].as_f64()?))
}

impl Symbol {
    pub(crate) fn new(id: &str, forms: Vec<Form>) -> Self {
        let name = match &forms[..] {
            [Form::Text(first), Form::Text(word)] if emoji::asset(first).is_some() => word.clone(),
            [Form::Picture(path), ..] => {
                cleaned(&path.file_stem().unwrap_or_default().to_string_lossy().replace(char::is_control, " "))
            }
            _ => id.to_owned(),
        };
        Self {
            id: id.to_owned(),
            name,
            number: 0,
            forms,
            cutout: Cutout::Auto,
            crop: None,
            lettering: [Lettering::default(); 2],
            place: None,
            required: false,
            excluded: false,
        }
    }

    /// Whether the user could mean it by `word`.
    pub(crate) fn answers_to(&self, word: &str) -> bool {
        same_name(&self.id, word) || same_name(&self.name, word)
    }
}

fn form(entry: &str, base: &Path) -> Form {
    if folder::has_picture_extension(entry.as_ref()) {
        Form::Picture(source::joined(base, entry))
    } else {
        Form::Text(entry.to_owned())
    }
}

pub fn bundled(deck: &str) -> Vec<Symbol> {
    let text = |text: &str| Form::Text(text.to_owned());
    let pairs = |list: &'static str| list.lines().filter_map(|line| line.split_once(' '));
    match deck {
        "nim" => (1..=7).map(|count: u8| Symbol::new(&count.to_string(), vec![Form::Heap(count)])).collect(),
        "words" => pairs(include_str!("../../assets/words.txt"))
            .map(|(emoji, word)| Symbol::new(word, vec![text(emoji), text(word)]))
            .collect(),
        _ => pairs(include_str!("../../assets/emoji.txt"))
            .map(|(emoji, name)| Symbol::new(name, vec![text(emoji)]))
            .collect(),
    }
}

/// The symbols of a folder or of a list.
pub fn read(
    source: &dyn Source,
    path: &Path,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Symbol>> {
    if source.entry(path).map_err(|error| source::unreadable(path, &error))? == Entry::Folder {
        let others = ["back.image", "symbols.font", "deck.table", "print.profile", "rules.text"];
        let others: Vec<PathBuf> =
            others.into_iter().filter_map(|key| settings.path(key)).map(|path| source.resolve(&path)).collect();
        let files = folder::pictures(source, path, &others, |start| decode::format_of(start).is_some(), warnings)?;
        warnings.extend(back_among_symbols(source, path, settings));
        let symbol = |file: PathBuf| {
            Symbol::new(&file.file_name().unwrap_or_default().to_string_lossy(), vec![Form::Picture(file.clone())])
        };
        return Ok(files.into_iter().map(symbol).collect());
    }
    if !list::is_list(path) {
        let hint = match source::extension(path).as_str() {
            "numbers" | "xlsb" | "docx" | "rtf" => "save it as .xlsx or \"CSV UTF-8\", and give that file",
            _ if folder::has_picture_extension(path) => "give the folder that holds the pictures",
            _ => "give a folder of pictures, a list (.txt, .csv, .tsv, .xlsx, .xls, .ods), a deck.toml or a deck.json",
        };
        return Err(Diagnostic::new("this is neither a folder of pictures nor a list").in_file(path).hint(hint).into());
    }
    let options = list::Options {
        header: settings.get("symbols.header").and_then(Value::as_bool),
        columns: settings.names("symbols.columns").into_iter().map(str::to_owned).collect(),
        keep_numbers: settings.is_on("symbols.keep_numbers"),
    };
    let items = list::read(source, path, &options)?.warn_into(warnings);
    for item in &items {
        let slips = item.entries().filter_map(|entry| bare_path(source, path, entry));
        warnings.extend(slips.map(|warning| warning.in_file(path).on_line(item.line)));
    }
    let symbol = |item: list::Item| {
        let forms = item.entries().map(|entry| form(entry, source::folder_of(path)));
        Symbol { place: Some((path.to_owned(), item.line)), ..Symbol::new(&item.first, forms.collect()) }
    };
    Ok(items.into_iter().map(symbol).collect())
}

/// A warning if the picture for the back lies in the folder of symbols. One fewer may mean a much smaller deck.
fn back_among_symbols(source: &dyn Source, folder: &Path, settings: &Settings) -> Option<Diagnostic> {
    let back = settings.path("back.image").filter(|back| source.entry(back).is_ok())?;
    let is_back = |file: &Path| source.resolve(file) == source.resolve(&back);
    let is_listed_too = extra(settings).iter().filter_map(Symbol::file).any(is_back);
    if is_listed_too || source.resolve(source::folder_of(&back)) != source.resolve(folder) {
        return None;
    }
    let warning = Diagnostic::new("this picture is the back, so it is not among the symbols").in_file(back);
    Some(warning.hint("to use it for both, name it in symbols.extra too; otherwise, move it out of this folder"))
}

/// A warning for a word that looks like a picture's path. Windows hides extensions, so people leave them out.
fn bare_path(source: &dyn Source, list: &Path, entry: &str) -> Option<Diagnostic> {
    let start = &entry[..=entry.rfind(['/', '\\']).filter(|_| !folder::has_picture_extension(entry.as_ref()))?];
    let meant = folder::meant_picture(source, &source::joined(source::folder_of(list), entry))?;
    let warning = Diagnostic::new(format!("\"{entry}\" has no picture's extension, so it is drawn as a word"));
    Some(warning.hint(format!("did you mean {start}{meant}?")))
}

/// The symbols that `symbols.extra` names.
pub fn extra(settings: &Settings) -> Vec<Symbol> {
    let entries = settings.names("symbols.extra").into_iter().map(cleaned).filter(|entry| !entry.is_empty());
    entries.map(|entry| Symbol::new(&entry, vec![form(&entry, settings.base("symbols.extra"))])).collect()
}

/// Leaves out repeats, applies the settings about single symbols, and makes the names unique.
pub fn settle(mut symbols: Vec<Symbol>, settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Symbol>> {
    if symbols.len() > MOST_SYMBOLS {
        return Err(settings.blame(&["symbols.extra"], too_many_symbols()).into());
    }
    for (number, symbol) in symbols.iter_mut().enumerate() {
        symbol.number = number;
        symbol.cutout = cutout(settings.text("symbols.cutout"));
        match settings.text("symbols.forms") {
            "first" => symbol.forms.truncate(1),
            "second" => drop(symbol.forms.drain(..symbol.forms.len() - 1)),
            _ => symbol.forms.dedup(),
        }
    }
    drop_repeats(&mut symbols, warnings);
    name_apart(&mut symbols);
    let unknown = |word: &str, symbols: &[Symbol]| {
        let problem = Diagnostic::new(format!("there is no symbol called \"{word}\""));
        match closest(word, symbols.iter().flat_map(|symbol| [symbol.name.as_str(), symbol.id.as_str()])) {
            Some(meant) => problem.hint(format!("did you mean \"{meant}\"?")),
            None if word.contains(',') => problem.hint("write several names as a list: ['cat', 'dog']"),
            None => problem.hint("use the name of its file, or its entry in the list"),
        }
    };
    let mut renames = Vec::new();
    for (picture, key, value) in settings.pictures() {
        let Some(i) = find(&symbols, picture) else {
            warnings.push(settings.blame_picture(picture, key, unknown(picture, &symbols)));
            continue;
        };
        match key {
            "name" => renames.push((i, cleaned(value.as_str().unwrap_or("")))),
            "cutout" => symbols[i].cutout = cutout(value.as_str().unwrap_or("")),
            _ => symbols[i].crop = crop(value),
        }
    }
    renames.into_iter().filter(|(_, name)| !name.is_empty()).for_each(|(i, name)| symbols[i].name = name);
    name_apart(&mut symbols);
    for key in ["symbols.require", "symbols.exclude"] {
        for word in settings.names(key) {
            match (find(&symbols, word), key) {
                (Some(i), "symbols.require") => symbols[i].required = true,
                (Some(i), _) => symbols[i].excluded = true,
                (None, "symbols.require") => return Err(settings.blame(&[key], unknown(word, &symbols)).into()),
                (None, _) => warnings.push(settings.blame(&[key], unknown(word, &symbols))),
            }
        }
    }
    letter(&mut symbols);
    Ok(symbols)
}

/// Decides how each word is set, which depends on the other words of the deck.
pub fn letter(symbols: &mut [Symbol]) {
    let listed = symbols.iter().filter(|symbol| !symbol.excluded);
    let shapes = underline::Shapes::of(listed.flat_map(|symbol| &symbol.forms).filter_map(Form::text));
    for symbol in symbols {
        for (form, lettering) in symbol.forms.iter().zip(&mut symbol.lettering) {
            let underlined = form.text().is_some_and(|text| shapes.has_turned(text));
            *lettering = Lettering { underlined, ..Lettering::default() };
        }
    }
}

fn find(symbols: &[Symbol], word: &str) -> Option<usize> {
    symbols
        .iter()
        .position(|symbol| symbol.id == word)
        .or_else(|| symbols.iter().position(|symbol| symbol.answers_to(&cleaned(word))))
}

/// A form that two symbols share would match where it should not.
fn drop_repeats(symbols: &mut Vec<Symbol>, warnings: &mut Vec<Diagnostic>) {
    let mut seen: HashMap<Form, Option<usize>> = HashMap::new();
    symbols.retain(|symbol| {
        let line = symbol.place.as_ref().map(|(_, line)| *line);
        let Some((form, first)) = symbol.forms.iter().enumerate().find_map(|(i, form)| Some((i, *seen.get(form)?)))
        else {
            seen.extend(symbol.forms.iter().map(|form| (form.clone(), line)));
            return true;
        };
        let lines = first.zip(line).map_or("listed twice".to_owned(), |(a, b)| format!("on lines {a} and {b}"));
        let mut warning = Diagnostic::new(format!("{} is {lines}, so only the first is used", symbol.mention(form)));
        if let Some((list, line)) = &symbol.place {
            warning = warning.in_file(list).on_line(*line);
        }
        warnings.push(warning.about(&symbol.name).hint("replace the second, or remove it"));
        false
    });
}

/// `cat.png` beside `cat.jpg` keep their extensions. What still clashes is numbered.
fn name_apart(symbols: &mut [Symbol]) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    symbols.iter().for_each(|symbol| *counts.entry(symbol.name.clone()).or_default() += 1);
    let mut taken = HashSet::new();
    for symbol in symbols {
        let wanted = if counts[&symbol.name] > 1 || symbol.name.is_empty() { &symbol.id } else { &symbol.name };
        let mut names = std::iter::once(wanted.clone()).chain((2..usize::MAX).map(|n| format!("{wanted} ({n})")));
        symbol.name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
    }
}
