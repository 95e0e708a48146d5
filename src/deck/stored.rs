//! `deck.json`: the settings, the symbols and every placement of a build.

use std::ops::Not;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Deck;
use crate::config::{self, Settings};
use crate::design::parse::NamedCards;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::input::MOST_SYMBOLS;
use crate::layout::Placement;
use crate::source::encoding::Expected;
use crate::source::{self, MB, Source};
use crate::symbol::{Form, Lettering, Loaded, Symbol, listing};
use crate::text::Breaks;

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    settings: Value,
    symbols: Vec<StoredSymbol>,
    cards: Vec<StoredCard>,
}

#[derive(Serialize, Deserialize)]
struct StoredSymbol {
    name: String,
    number: usize,
    forms: Vec<StoredForm>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cutout: Option<String>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    crop: Value,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum StoredForm {
    Picture {
        file: String,
        hash: String,
    },
    Text {
        text: String,
        /// Whether it is underlined because it turns into another word of the deck.
        #[serde(default, skip_serializing_if = "Not::not")]
        underline: bool,
        /// Whether its lines break by Unicode's rules, where those differ from breaking at spaces.
        #[serde(default, skip_serializing_if = "Not::not")]
        unicode_breaks: bool,
    },
    Heap {
        matches: u8,
    },
}

impl StoredForm {
    fn text(text: &str, lettering: Lettering) -> Self {
        let unicode_breaks = lettering.breaks == Breaks::Unicode && Breaks::differ_for(text);
        Self::Text { text: text.to_owned(), underline: lettering.underlined, unicode_breaks }
    }

    fn lettering(&self) -> Lettering {
        let &Self::Text { underline, unicode_breaks, .. } = self else { return Lettering::default() };
        Lettering { underlined: underline, breaks: if unicode_breaks { Breaks::Unicode } else { Breaks::Spaces } }
    }
}

/// The folder that the file's paths start from. A build moves the one that it replaces into `.roundel/earlier`.
fn home_of(source: &dyn Source, file: &Path) -> PathBuf {
    let folder = source.resolve(source::folder_of(file));
    if folder.ends_with(".roundel/earlier") { source::tidy(&folder.join("../..")) } else { folder }
}

#[derive(Serialize, Deserialize)]
struct StoredCard {
    placements: Vec<Placed>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Placed {
    pub symbol: String,
    /// 1 or 2, for a symbol that has two.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<usize>,
    x: f64,
    y: f64,
    size: f64,
    angle: f64,
}

impl Placed {
    pub fn new(symbol: &str, form: Option<usize>, &Placement { x, y, size, angle }: &Placement) -> Self {
        Self { symbol: symbol.to_owned(), form, x, y, size, angle }
    }

    pub fn placement(&self) -> Placement {
        Placement { x: self.x, y: self.y, size: self.size, angle: self.angle }
    }
}

/// What is needed to make the same cards again.
#[derive(Debug, Clone)]
pub struct Stored {
    pub cards: Vec<Vec<Placed>>,
    hashes: Vec<(PathBuf, String)>,
}

/// Reads a JSON file that starts with a format number. `way_out` is the hint for a damaged one.
pub fn read_versioned<T: DeserializeOwned>(source: &dyn Source, file: &Path, way_out: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    let text = source::read_text(source, file, 20 * MB, "a stored deck", Expected::Western)?.value;
    let damaged = |error: serde_json::Error| {
        Diagnostic::new(format!("this file is damaged, or is not Roundel's: {error}"))
            .in_file(file)
            .on_line(error.line())
            .hint(way_out)
    };
    match serde_json::from_str::<Version>(&text).map_err(damaged)?.format {
        0 | 1 => Ok(serde_json::from_str(&text).map_err(damaged)?),
        newer => Err(config::too_new(&newer.into()).in_file(file).into()),
    }
}

pub fn pretty(value: &impl Serialize) -> String {
    // These types hold only text and finite numbers, so this cannot fail.
    serde_json::to_string_pretty(value).unwrap_or_default() + "\n"
}

fn hex(hash: Option<u64>) -> String {
    format!("{:016x}", hash.unwrap_or(0))
}

/// Where a whole folder has gone, each of its pictures gives the same problem.
fn gone(source: &dyn Source, picture: &Path, name: &str, deck: &Path) -> Diagnostic {
    let folder = source::folder_of(picture);
    let problem = match source.entry(folder) {
        Ok(_) => Diagnostic::new(format!("the picture of \"{name}\" has gone")).in_file(picture),
        Err(_) => Diagnostic::new("this folder of the deck's pictures has gone").in_file(folder),
    };
    problem.hint(format!("put it back, or move {} to where it was built", deck.display()))
}

impl Stored {
    pub fn read(source: &dyn Source, path: &Path) -> Result<(Self, Settings, Vec<Symbol>)> {
        const WAY_OUT: &str = "give the deck.json of an earlier build, or build from the pictures again";
        let file: File = read_versioned(source, path, WAY_OUT)?;
        let (mut hashes, mut problems, mut symbols) = (Vec::new(), Vec::new(), Vec::new());
        let home = home_of(source, path);
        let faulty = |why: String| Diagnostic::new(why).in_file(path).hint(WAY_OUT);
        for stored in file.symbols.iter().take(MOST_SYMBOLS) {
            let mut form = |form: &StoredForm| match form {
                StoredForm::Picture { file, hash } => {
                    let file = source::tidy(&home.join(file));
                    if source.entry(&file).is_err() {
                        let problem = gone(source, &file, &stored.name, path);
                        if !problems.contains(&problem) {
                            problems.push(problem);
                        }
                    }
                    hashes.push((file.clone(), hash.clone()));
                    Some(Form::Picture(file))
                }
                StoredForm::Text { text, .. } => (text.chars().count() <= 200).then(|| Form::Text(text.clone())),
                StoredForm::Heap { matches } => (1..=7).contains(matches).then_some(Form::Heap(*matches)),
            };
            match stored
                .forms
                .iter()
                .map(&mut form)
                .collect::<Option<Vec<Form>>>()
                .filter(|forms| matches!(forms.len(), 1 | 2))
            {
                Some(forms) => symbols.push(Symbol {
                    name: stored.name.clone(),
                    number: stored.number,
                    cutout: listing::cutout(stored.cutout.as_deref().unwrap_or("")),
                    crop: config::kind::Kind::Crop.accept(&stored.crop).as_ref().and_then(listing::crop),
                    lettering: [0, 1].map(|form| stored.forms.get(form).map(StoredForm::lettering).unwrap_or_default()),
                    ..Symbol::new(&stored.name, forms)
                }),
                None => problems.push(faulty(format!("the forms of \"{}\" are not valid", stored.name))),
            }
        }
        let stored = Self { cards: file.cards.into_iter().map(|card| card.placements).collect(), hashes };
        let fits =
            (3..=993).contains(&stored.cards.len()) && stored.cards.iter().all(|card| (2..=32).contains(&card.len()));
        problems.extend((!fits).then(|| faulty("a deck has 3 to 993 cards, of 2 to 32 symbols each".to_owned())));
        Error::unless_empty(problems)?;
        Ok((stored, Settings::from_json(&file.settings, path, &home)?, symbols))
    }

    pub fn table(&self) -> NamedCards {
        NamedCards::new(self.cards.iter().map(|card| card.iter().map(|placed| &placed.symbol)))
    }

    /// A warning for each picture that is not the one that the deck was built from.
    pub fn changed(&self, symbols: &[Loaded]) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for Loaded { symbol, looks } in symbols {
            for (i, (form, look)) in symbol.forms.iter().zip(looks).enumerate() {
                if self
                    .hashes
                    .iter()
                    .any(|(file, hash)| matches!(form, Form::Picture(own) if own == file) && *hash != hex(look.hash))
                {
                    let warning = Diagnostic::new("this picture has changed since the deck was built");
                    warnings.push(
                        symbol
                            .blame(i, warning)
                            .hint("its cards will not match those printed before; put the old one back to get them"),
                    );
                }
            }
        }
        warnings
    }
}

impl Deck {
    /// Its paths start from `folder`.
    pub(super) fn json(&self, source: &dyn Source, folder: &Path) -> Vec<u8> {
        let start = source.resolve(folder);
        let symbol = |Loaded { symbol, looks }: &Loaded| StoredSymbol {
            name: symbol.name.clone(),
            number: symbol.number,
            forms: std::iter::zip(&symbol.forms, looks)
                .zip(symbol.lettering)
                .map(|((form, look), lettering)| match form {
                    Form::Picture(path) => StoredForm::Picture {
                        file: source::relative(&source.resolve(path), &start),
                        hash: hex(look.hash),
                    },
                    Form::Text(text) => StoredForm::text(text, lettering),
                    Form::Heap(count) => StoredForm::Heap { matches: *count },
                })
                .collect(),
            cutout: listing::CUTOUTS
                .iter()
                .find(|(_, cutout)| *cutout == symbol.cutout && symbol.file().is_some())
                .map(|(name, _)| (*name).to_owned()),
            crop: symbol.crop.map_or(Value::Null, |crop| [crop.x0, crop.y0, crop.x1, crop.y1].into()),
        };
        let card = |number: usize| {
            let placed = |(place, placement): (&super::choose::Place, &Placement)| {
                let Loaded { symbol, looks } = &self.symbols[place.symbol];
                Placed::new(&symbol.name, (looks.len() > 1).then_some(place.form + 1), placement)
            };
            StoredCard { placements: self.cards[number].iter().zip(self.placements(number)).map(placed).collect() }
        };
        let file = File {
            format: 1,
            settings: self.project.settings.to_json(source, folder),
            symbols: self.in_listed_order().into_iter().map(symbol).collect(),
            cards: (0..self.cards.len()).map(card).collect(),
        };
        pretty(&file).into_bytes()
    }
}
