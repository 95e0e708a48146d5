//! A symbol as the user listed it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::retouch::Retouch;
use super::word::Block;
use crate::base::diagnostic::{Argument, Diagnostic, message};
use crate::base::source::{self, same_name};
use crate::draw::emoji;
use crate::input::{Figure, Value, cleaned, folder, values};
use crate::picture::{Chosen, Cutting};

/// One way to show a symbol.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Form {
    Picture(PathBuf),
    /// A word, a phrase, an emoji, or a figure such as `clock:3:15`.
    Text(String),
    /// So many matchsticks.
    Heap(u8),
}

impl Form {
    /// What an entry of a list stands for. A picture's path starts from `folder`.
    pub fn of_entry(entry: &str, folder: &Path) -> Self {
        if folder::has_picture_extension(entry.as_ref()) {
            Self::Picture(source::joined(folder, entry))
        } else {
            Self::Text(entry.to_owned())
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::Picture(path) = self { Some(path) } else { None }
    }

    /// What it means as a number or a time, if anything.
    pub fn values(&self) -> Vec<Value> {
        self.text().map(values).unwrap_or_default()
    }

    /// Whether it is drawn in letters, or as a figure.
    pub fn is_word(&self) -> bool {
        self.text().is_some_and(|text| emoji::asset(text).is_none())
    }
}

/// What a search or a detector has decided about one form. Where a stored deck has it, it is not
/// decided again.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Decided {
    /// Of the picture's file. With `None`, the rest holds for any file.
    pub hash: Option<u64>,
    pub chosen: Option<Chosen>,
    /// Whether an SVG loses only its lowest backdrop.
    pub one_backdrop: bool,
    /// Whether it stays without a border, however faint it is.
    pub stays_bare: bool,
    pub block: Option<Block>,
}

impl Decided {
    pub fn holds_for(&self, hash: u64) -> bool {
        self.hash.is_none_or(|own| own == hash)
    }
}

/// The faces that were found within `crop` of the file that has this `hash`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct GroupPhoto {
    pub hash: String,
    pub crop: Option<Rect>,
    pub faces: Vec<Rect>,
}

/// A symbol as the user listed it.
#[derive(Debug, Clone)]
pub struct Symbol {
    /// What the settings call it: its file's name, or its entry in the list. No other symbol of the
    /// deck has it.
    pub(crate) id: String,
    /// The user may give two symbols one name.
    pub(crate) name: String,
    /// Its place in the listing.
    pub(crate) number: usize,
    /// Chooses the colour of its rim or its letters. It is `number`, unless a stored deck has one.
    pub(crate) color: usize,
    /// At least one. Only [`Self::set_forms`] may add any.
    pub(crate) forms: Vec<Form>,
    /// So many of its forms are from the first column of their rows. They come first.
    pub(crate) firsts: usize,
    /// The ids of the later rows that have become part of it.
    pub(crate) merged: Vec<String>,
    /// Whether its last form is from `symbols.illustrate`.
    pub(crate) is_illustrated: bool,
    pub(crate) cutting: Cutting,
    pub(crate) retouch: Retouch,
    /// What a stored deck has for each form.
    pub(crate) decided: Vec<Decided>,
    /// Whether each form reads as another word of the deck when it is turned over.
    pub(crate) underlined: Vec<bool>,
    /// The photo that it is one face of.
    pub(crate) group_photo: Option<Arc<GroupPhoto>>,
    /// Whether a `deck.json` listed it, and so gave it its name and its cut-out.
    pub(crate) is_from_build: bool,
    /// Whether a stored deck has it on its cards, in the same ink.
    pub(crate) was_dealt: bool,
    /// The list that it is in, and its line there.
    pub(crate) listed_at: Option<(PathBuf, usize)>,
    pub(crate) is_filler: bool,
    pub(crate) required: bool,
    pub(crate) excluded: bool,
}

impl Symbol {
    pub(crate) fn new(id: &str, forms: Vec<Form>) -> Self {
        let name = match &forms[..] {
            [Form::Text(first), Form::Text(word), ..]
                if emoji::asset(first).is_some() || Figure::is_one(first) =>
            {
                word.clone()
            }
            [Form::Picture(path), ..] => cleaned(
                &path
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .replace(char::is_control, " "),
            ),
            _ => id.to_owned(),
        };
        Self {
            id: id.to_owned(),
            name,
            number: 0,
            color: 0,
            decided: vec![Decided::default(); forms.len()],
            underlined: vec![false; forms.len()],
            forms,
            firsts: 1,
            merged: Vec::new(),
            is_illustrated: false,
            cutting: Cutting::default(),
            retouch: Retouch::default(),
            group_photo: None,
            is_from_build: false,
            was_dealt: false,
            listed_at: None,
            is_filler: false,
            required: false,
            excluded: false,
        }
    }

    /// Gives it the forms of the first column and those of the others, each once. One of the two has
    /// some.
    pub(crate) fn set_forms(&mut self, firsts: &[Form], others: &[Form]) {
        let mut seen = HashSet::new();
        let mut unseen = |forms: &[Form]| -> Vec<Form> {
            forms.iter().filter(|&form| seen.insert(form.clone())).cloned().collect()
        };
        self.forms = unseen(firsts);
        self.firsts = self.forms.len().max(1);
        self.forms.extend(unseen(others));
        self.decided = vec![Decided::default(); self.forms.len()];
        self.underlined = vec![false; self.forms.len()];
    }

    /// The forms from the first column, and the others.
    pub(crate) fn columns(&self) -> (Vec<Form>, Vec<Form>) {
        let (firsts, others) = self.forms.split_at(self.firsts.min(self.forms.len()));
        (firsts.to_vec(), others.to_vec())
    }

    /// The text of each form that the user typed.
    pub(crate) fn typed(&self) -> Vec<&str> {
        let own = self.forms.len().saturating_sub(self.is_illustrated.into());
        self.forms[..own].iter().filter_map(Form::text).collect()
    }

    /// The ids of all its rows.
    pub(crate) fn row_ids(&self) -> impl Iterator<Item = &String> {
        [&self.id].into_iter().chain(&self.merged)
    }

    /// What the settings call it, whatever it is renamed to: its file's name, or its entry in the
    /// list. No other symbol of the deck has it.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Its name in `deck.json` and in the legend. Two symbols may have one name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The picture file that it is made from, unless it is a word or an emoji.
    pub fn file(&self) -> Option<&Path> {
        self.forms.iter().find_map(Form::file)
    }

    /// Whether `symbols.exclude` leaves it out.
    pub fn is_excluded(&self) -> bool {
        self.excluded
    }

    /// Whether the user could mean it by `word`.
    pub(crate) fn answers_to(&self, word: &str) -> bool {
        self.row_ids().chain([&self.name]).any(|own| same_name(own, word))
    }

    /// The id of the group photo that it is one face of.
    pub(crate) fn group(&self) -> Option<&str> {
        self.cutting.aim.face.and(self.id.rsplit_once('#')).map(|(group, _)| group)
    }

    /// Places `problem` at the symbol's file, or else on its line of the list.
    pub(crate) fn blame(&self, form: usize, problem: Diagnostic) -> Diagnostic {
        let placed = match (&self.forms[form], &self.listed_at) {
            (Form::Picture(path), _) => problem.in_file(path),
            (_, Some((list, line))) => problem.in_file(list).on_line(*line),
            _ => problem,
        };
        placed.about(&self.id, &self.name)
    }

    /// How a message refers to one of its forms.
    pub(crate) fn mention(&self, form: usize) -> Argument {
        match &self.forms[form] {
            Form::Picture(_) if self.group().is_some() => (&self.id).into(),
            Form::Picture(path) => Path::new(path.file_name().unwrap_or_default()).into(),
            Form::Text(text) => message!("quoted", text = text).into(),
            Form::Heap(count) => u32::from(*count).into(),
        }
    }
}
