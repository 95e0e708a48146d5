//! The fields of `deck.json`, and writing one. `docs/files.md` describes them.

use std::ops::Not;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json::{self, FORMAT, StoredPlacement};
use crate::base::source::{self, Source};
use crate::deal::LaidOut;
use crate::draw::text::Breaks;
use crate::picture::{Matte, Method};
use crate::settings::{self, Choice, Settings};
use crate::symbol::{Form, Lettering, Loaded};

#[derive(Serialize, Deserialize)]
pub struct StoredDeck {
    format: u32,
    pub settings: Value,
    pub symbols: Vec<StoredSymbol>,
    pub cards: Vec<StoredCard>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredSymbol {
    pub name: String,
    pub number: usize,
    pub forms: Vec<StoredForm>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cutout: Option<String>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub crop: Value,
    /// 2 for a picture that was cut out by the second method, and 3 for an SVG that lost more than
    /// one backdrop. The first method left no mark.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub method: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredForm {
    Picture {
        file: String,
        hash: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        matte: Option<Matte>,
    },
    Text {
        text: String,
        /// Whether it is underlined because it turns into another word of the deck.
        #[serde(default, skip_serializing_if = "Not::not")]
        underline: bool,
        /// Whether its lines break by Unicode's rules, where those differ from breaking at spaces.
        #[serde(default, skip_serializing_if = "Not::not")]
        unicode_breaks: bool,
        /// Whether its lines are close together, if it could have several.
        #[serde(default, skip_serializing_if = "Not::not")]
        close_lines: bool,
    },
    Heap {
        matches: u8,
    },
}

#[derive(Serialize, Deserialize)]
pub struct StoredCard {
    pub placements: Vec<StoredPlacement>,
}

impl StoredForm {
    pub fn lettering(&self) -> Lettering {
        let &Self::Text { underline, unicode_breaks, close_lines, .. } = self else {
            return Lettering::default();
        };
        Lettering {
            underlined: underline,
            breaks: if unicode_breaks { Breaks::Unicode } else { Breaks::Spaces },
            is_loose: !close_lines,
        }
    }
}

pub fn hex(hash: Option<u64>) -> String {
    format!("{:016x}", hash.unwrap_or(0))
}

/// The `deck.json` of these cards. Its paths start from `folder`.
pub fn write(cards: &LaidOut, settings: &Settings, source: &dyn Source, folder: &Path) -> Vec<u8> {
    let start = source.resolve(folder);
    let file = StoredDeck {
        format: FORMAT,
        settings: settings::to_stored(settings, source, folder),
        symbols: cards
            .deal
            .in_listed_order()
            .into_iter()
            .map(|loaded| symbol(loaded, source, &start))
            .collect(),
        cards: (0..cards.count()).map(|number| card(cards, number)).collect(),
    };
    json::pretty(&file).into_bytes()
}

fn symbol(Loaded { symbol, looks }: &Loaded, source: &dyn Source, start: &Path) -> StoredSymbol {
    let is_first_method = symbol.cutting.method == Method::First;
    let lost_more_backdrops = looks.iter().any(|look| look.picture.lost_more_backdrops);
    let mut forms = Vec::new();
    for ((form, look), lettering) in symbol.forms.iter().zip(looks).zip(symbol.lettering) {
        forms.push(match form {
            Form::Picture(path) => StoredForm::Picture {
                file: source::relative(&source.resolve(path), start),
                hash: hex(look.hash),
                matte: look.picture.matte().filter(|_| !is_first_method).cloned(),
            },
            Form::Text(text) => StoredForm::Text {
                text: text.clone(),
                underline: lettering.underlined,
                unicode_breaks: lettering.breaks == Breaks::Unicode && Breaks::differ_for(text),
                close_lines: !lettering.is_loose && lettering.breaks.pieces(text).len() > 1,
            },
            Form::Heap(count) => StoredForm::Heap { matches: *count },
        });
    }
    StoredSymbol {
        name: symbol.name.clone(),
        number: symbol.number,
        forms,
        cutout: symbol.file().map(|_| symbol.cutting.cutout.word().to_owned()),
        method: symbol
            .file()
            .filter(|_| !is_first_method)
            .map(|_| if lost_more_backdrops { 3 } else { 2 }),
        crop: symbol
            .cutting
            .crop
            .map_or(Value::Null, |crop| [crop.x0, crop.y0, crop.x1, crop.y1].into()),
    }
}

fn card(cards: &LaidOut, number: usize) -> StoredCard {
    let mut placements = Vec::new();
    for (&slot, placement) in cards.deal.cards[number].iter().zip(cards.placements(number)) {
        let symbol = cards.deal.symbol(slot);
        let form = (symbol.forms.len() > 1).then_some(slot.form + 1);
        placements.push(StoredPlacement::new(&symbol.name, form, placement));
    }
    StoredCard { placements }
}
