//! The fields of a stored deck, which `docs/files.md` describes. None may be renamed.

use std::collections::HashMap;
use std::ops::Not;
use std::path::Path;

use kurbo::Rect;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json::FORMAT;
use super::moves::Moves;
use crate::base::source::{self, same_name};
use crate::deal::{Deal, LaidOut, PlannedFor, Slot};
use crate::layout::Placement;
use crate::picture::{Aim, Chosen, Cutout, Cutting, Doubt, Matte, Turn};
use crate::settings::{self, Choice, Concern, Settings};
use crate::symbol::word::Block;
use crate::symbol::{Decided, Form, Groups, Loaded, Retouch, Symbol};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredDeck {
    pub format: u64,
    /// All of them in `deck.json`. Beside a `deck.toml`, those that concern the cards.
    pub settings: Value,
    #[serde(flatten)]
    pub provenance: Provenance,
    pub symbols: Vec<StoredSymbol>,
    #[serde(default, skip_serializing_if = "Groups::is_empty")]
    pub groups: Groups,
    pub cards: Vec<StoredCard>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<EditedCard>,
    /// The symbols of the decks that there were before, while edits wait for one to come back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Vec<StoredSymbol>>,
}

/// What a later build needs to keep the deal. A reprint passes it on as it is.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Provenance {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub planned_for: Option<PlannedFor>,
    /// For each number of the design, its place among `symbols`, unless that is their order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dealt: Vec<usize>,
    /// A hash of each id that was listed but not dealt, which tells it from a newcomer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unused: Vec<String>,
    /// A hash of the folder's own stored decks, if it had any when this one was made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<String>,
    /// Settings that take the place of Roundel's defaults, for as long as the deal is kept.
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub defaults: Value,
}

/// What [`Provenance::unused`] has of an id. People pass the file on, so it is not the id itself.
pub fn id_hash(id: &str) -> String {
    format!("{:08x}", xxhash_rust::xxh3::xxh3_64(id.as_bytes()) as u32)
}

impl Default for StoredDeck {
    fn default() -> Self {
        Self {
            format: FORMAT,
            settings: Value::Null,
            provenance: Provenance::default(),
            symbols: Vec::new(),
            groups: Groups::new(),
            cards: Vec::new(),
            edits: Vec::new(),
            earlier: Vec::new(),
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct StoredSymbol {
    pub id: String,
    pub name: String,
    pub number: u32,
    pub color: u32,
    /// It may have been dealt though it is a copy of another.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub required: bool,
    pub forms: Vec<StoredForm>,
    /// How many of them are from the first column, if more than one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firsts: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cutout: Option<String>,
    #[serde(default, skip_serializing_if = "Value::is_null")]
    pub crop: Value,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub aim: Option<Aim>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retouch: Option<Retouch>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub filler: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredForm {
    Picture {
        /// Beside a `deck.toml`, which says where the pictures are, it is only the file's name.
        file: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hash: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        matte: Option<Matte>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        doubt: Option<Doubt>,
        #[serde(default, skip_serializing_if = "Not::not")]
        one_backdrop: bool,
        #[serde(default, skip_serializing_if = "Not::not")]
        bare: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        faces: Vec<Rect>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        turn: Option<Turn>,
        #[serde(default, skip_serializing_if = "Not::not")]
        pixel_art: bool,
    },
    Text {
        text: String,
        /// Whether it is underlined because it turns into another word of the deck.
        #[serde(default, skip_serializing_if = "Not::not")]
        underline: bool,
        #[serde(flatten)]
        block: Option<Block>,
    },
    Heap {
        matches: u8,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StoredCard {
    pub placements: Vec<StoredPlacement>,
    /// Whether an edit gave it these placements, which then hold only as long as the edit does.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub edited: bool,
}

/// A `deck.json` has the symbol's name, and its id only where another has that name. The files
/// beside a `deck.toml` have only ids.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct StoredPlacement {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub symbol: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
    /// From 1, for a symbol that has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub form: Option<usize>,
    /// `None` on a card that had not been laid out yet.
    #[serde(flatten)]
    pub at: Option<Placement>,
}

/// A card is known by its symbols, so it is found again when cards are renumbered.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct EditedCard {
    /// The card's width and height when it was edited.
    pub size: [f64; 2],
    /// With another seed, only a locked card stays as it was.
    pub seed: u64,
    #[serde(default)]
    pub locked: bool,
    #[serde(default)]
    pub shuffles: u32,
    /// Whether it was locked as it was dealt. Unlocking it then leaves no edit.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub only_locked: bool,
    pub placements: Vec<StoredPlacement>,
    /// Which of `placements` the user made, counted from 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub by_hand: Vec<usize>,
    /// The latest last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<Moves>,
}

impl StoredCard {
    /// Card `number` of `deal`, by the ids of its symbols.
    pub fn new(deal: &Deal, number: usize, placements: Option<&[Placement]>) -> Self {
        let placement = |(place, &slot): (usize, &Slot)| StoredPlacement {
            symbol: String::new(),
            id: deal.symbol(slot).id.clone(),
            form: (deal.symbol(slot).forms.len() > 1).then_some(slot.form + 1),
            at: placements.map(|all| all[place]),
        };
        let placements = deal.cards[number].iter().enumerate().map(placement).collect();
        Self { placements, edited: false }
    }

    /// With its placements, if no search is needed to tell them.
    pub fn of_card(cards: &LaidOut, number: usize) -> Self {
        let edited = cards.fixed[number].as_ref().is_some_and(|fixed| fixed.edit.is_some());
        Self { edited, ..Self::new(&cards.deal, number, cards.known(number)) }
    }

    pub fn arrangement(&self) -> Option<Vec<Placement>> {
        self.placements.iter().map(|placed| placed.at).collect()
    }
}

impl StoredSymbol {
    /// `file` gives what is stored of a picture's path.
    pub fn new<'a>(
        symbol: &Symbol,
        decided: impl Iterator<Item = &'a Decided>,
        file: impl Fn(&Path) -> String,
    ) -> Self {
        let form = |((form, decided), &underline): ((&Form, &Decided), &bool)| match form {
            Form::Picture(path) => StoredForm::Picture {
                file: file(path),
                hash: decided.hash.map(|hash| format!("{hash:016x}")),
                matte: decided.chosen.as_ref().map(|chosen| chosen.matte.clone()),
                doubt: decided.chosen.as_ref().and_then(|chosen| chosen.doubt),
                one_backdrop: decided.one_backdrop,
                bare: decided.stays_bare,
                faces: decided.chosen.iter().flat_map(|chosen| chosen.faces.clone()).collect(),
                turn: decided.chosen.as_ref().map(|it| it.turn).filter(|&it| it != Turn::None),
                pixel_art: decided.chosen.as_ref().is_some_and(|chosen| chosen.is_pixel_art),
            },
            Form::Text(text) => {
                StoredForm::Text { text: text.clone(), underline, block: decided.block.clone() }
            }
            Form::Heap(count) => StoredForm::Heap { matches: *count },
        };
        let cutting = symbol.file().map(|_| &symbol.cutting);
        let crop = cutting.and_then(|cutting| cutting.crop);
        Self {
            id: symbol.id.clone(),
            name: symbol.name.clone(),
            number: symbol.number as u32,
            color: symbol.color as u32,
            required: symbol.required,
            forms: symbol.forms.iter().zip(decided).zip(&symbol.underlined).map(form).collect(),
            firsts: Some(symbol.firsts).filter(|&count| count > 1),
            cutout: cutting.map(|cutting| cutting.cutout.word().to_owned()),
            crop: crop.map_or(Value::Null, |crop| [crop.x0, crop.y0, crop.x1, crop.y1].into()),
            aim: cutting.map(|cutting| cutting.aim.clone()).filter(|aim| *aim != Aim::default()),
            retouch: Some(symbol.retouch.clone()).filter(|it| *it != Retouch::default()),
            filler: symbol.is_filler,
        }
    }

    pub fn of_loaded(Loaded { symbol, arts }: &Loaded, file: impl Fn(&Path) -> String) -> Self {
        Self::new(symbol, arts.iter().map(|art| &art.decided), file)
    }

    pub fn cutting(&self) -> Cutting {
        Cutting {
            cutout: self.cutout.as_deref().and_then(Cutout::from_word).unwrap_or_default(),
            crop: settings::crop_from_json(&self.crop),
            aim: self.aim.clone().unwrap_or_default(),
        }
    }

    /// Whether the two have one outline. A caption is part of it.
    pub fn has_shape_of(&self, other: &Self, settings: &Settings) -> bool {
        let shape = |symbol: &Self| -> Vec<_> {
            let form = |form: &StoredForm| {
                let Decided { chosen, one_backdrop, block, .. } = form.decided();
                let matte = chosen.map(|chosen| (chosen.matte, chosen.turn));
                // An SVG has no matte, so its cut-out is what was asked for.
                let svg = matte.is_none().then(|| (symbol.cutout.clone(), one_backdrop));
                (form.content(), matte, svg, block, form.is_underlined())
            };
            symbol.forms.iter().map(form).collect()
        };
        let has_same_caption = !settings.symbols.captions || self.name == other.name;
        has_same_caption
            && (&self.crop, &self.retouch) == (&other.crop, &other.retouch)
            && shape(self) == shape(other)
    }

    /// Whether `symbol` has the same words, and asks for the same cut-out.
    pub fn describes(&self, symbol: &Symbol) -> bool {
        let is_same = |forms: (&StoredForm, &Form)| match forms {
            (StoredForm::Picture { .. }, Form::Picture(_)) => self.cutting() == symbol.cutting,
            (StoredForm::Text { text, .. }, Form::Text(own)) => text == own,
            (StoredForm::Heap { matches }, Form::Heap(own)) => matches == own,
            _ => false,
        };
        self.forms.len() == symbol.forms.len() && self.forms.iter().zip(&symbol.forms).all(is_same)
    }
}

impl StoredForm {
    pub fn decided(&self) -> Decided {
        match self {
            Self::Picture {
                hash,
                matte,
                doubt,
                one_backdrop,
                bare,
                faces,
                turn,
                pixel_art,
                ..
            } => Decided {
                // A hash that cannot be read is of no file.
                hash: hash.as_ref().map(|hash| u64::from_str_radix(hash, 16).unwrap_or(0)),
                chosen: matte.clone().filter(Matte::is_sound).map(|matte| Chosen {
                    matte,
                    doubt: *doubt,
                    faces: faces.clone(),
                    turn: turn.unwrap_or_default(),
                    is_pixel_art: *pixel_art,
                }),
                stays_bare: *bare,
                one_backdrop: *one_backdrop,
                block: None,
            },
            Self::Text { block, .. } => Decided { block: block.clone(), ..Decided::default() },
            Self::Heap { .. } => Decided::default(),
        }
    }

    /// The hash of its picture, or its text. `None` if a picture's hash is not known.
    pub fn content(&self) -> Option<String> {
        match self {
            Self::Picture { hash, .. } => hash.clone(),
            Self::Text { text, .. } => Some(text.clone()),
            Self::Heap { matches } => Some(matches.to_string()),
        }
    }

    pub fn is_underlined(&self) -> bool {
        matches!(self, Self::Text { underline: true, .. })
    }
}

impl StoredDeck {
    /// Gives an id to each placement that has only a name.
    pub fn fill_in_ids(&mut self) {
        let ids: HashMap<_, _> = self.symbols.iter().rev().map(|it| (&it.name, &it.id)).collect();
        for placed in self.cards.iter_mut().flat_map(|card| &mut card.placements) {
            if placed.id.is_empty() {
                placed.id.clone_from(ids.get(&placed.symbol).unwrap_or(&&placed.symbol));
            }
        }
    }

    /// Changes ids all at once, so that two can swap theirs.
    pub fn rename(&mut self, new_ids: &HashMap<String, String>) {
        for card in &mut self.edits {
            if card.placements.iter().any(|placed| new_ids.contains_key(&placed.id)) {
                card.moves.clear();
            }
        }
        let symbols = self.symbols.iter_mut().chain(self.earlier.iter_mut().flatten());
        let edited = self.edits.iter_mut().flat_map(|card| &mut card.placements);
        let placed = self.cards.iter_mut().flat_map(|card| &mut card.placements).chain(edited);
        for id in symbols.map(|symbol| &mut symbol.id).chain(placed.map(|placed| &mut placed.id)) {
            if let Some(new_id) = new_ids.get(id) {
                id.clone_from(new_id);
            }
        }
    }

    pub fn symbol(&self, id: &str) -> Option<&StoredSymbol> {
        let all = || self.symbols.iter().chain(self.earlier.iter().flatten());
        all().find(|stored| stored.id == id).or_else(|| all().find(|it| same_name(&it.id, id)))
    }

    /// Gives these symbols their stored colours, and those that are as they were stored their
    /// mattes and lines. `then` and `now` are as [`settings::about_cards`] gives them.
    pub fn decide(&self, symbols: &mut [Symbol], then: &Value, now: &Value) {
        let [has_same_font, has_same_ink] =
            [Concern::Font, Concern::Ink].map(|it| it.is_unchanged(then, now));
        for symbol in symbols {
            let Some(stored) = self.symbol(&symbol.id) else { continue };
            symbol.color = (stored.color as usize).min(1 << 24);
            if stored.describes(symbol) {
                symbol.was_dealt = has_same_ink && (symbol.required || !stored.required);
                for (decided, form) in symbol.decided.iter_mut().zip(&stored.forms) {
                    *decided = form.decided();
                    decided.block.take_if(|_| !has_same_font);
                }
            }
        }
    }
}

/// What the files beside a `deck.toml` have of a picture's path.
pub fn file_name(path: &Path) -> String {
    source::name_as_text(path.file_name().unwrap_or_default())
}

/// The faces of the split photos among the symbols of `deal`.
pub fn groups(deal: &Deal) -> Groups {
    let group = |Loaded { symbol, .. }: &Loaded| {
        Some((symbol.group()?.to_owned(), symbol.group_photo.as_deref()?.clone()))
    };
    deal.symbols.iter().filter_map(group).collect()
}
