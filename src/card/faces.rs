//! The faces of one deck.

use std::sync::Arc;

use super::back::Back;
use super::face::Face;
use super::rules;
use crate::base::diagnostic::{Diagnostic, Result, Warned};
use crate::base::source::Source;
use crate::deal::Deal;
use crate::design::{Game, RuleCard};
use crate::draw::Artwork;
use crate::draw::frame::{Group, Item};
use crate::draw::text::Fonts;
use crate::input;
use crate::language::Language;
use crate::layout::Placement;
use crate::settings::{Forms, Settings, key};

/// The faces that need no layout.
pub struct Faces {
    /// One, or one for each half-deck.
    pub backs: Vec<Face>,
    pub rule_cards: Vec<Face>,
    /// The user's picture for the back.
    pub back_picture: Option<Artwork>,
}

impl Faces {
    pub fn new(
        settings: &Settings,
        deal: &Deal,
        rule_cards: &[RuleCard],
        back_picture: Option<Artwork>,
        fonts: &Fonts,
    ) -> Result<Self> {
        let back = Back::new(settings, back_picture.as_ref(), fonts);
        let mut backs = vec![back.face(settings.outline(), settings.back.bleed)];
        let has_second_forms = (0..deal.cards.len()).any(|number| deal.has_second_form(number));
        if settings.symbols.forms == Forms::Split && has_second_forms {
            backs.push(back.other().face(settings.outline(), settings.back.bleed));
        }
        let rule_cards = rule_cards
            .iter()
            .map(|card| rule_face(card, settings, fonts))
            .collect::<Result<_, _>>()?;
        Ok(Self { backs, rule_cards, back_picture })
    }
}

/// The words of the rule cards that the settings ask for: the user's own, the game's, or none.
pub fn rule_cards(
    source: &dyn Source,
    settings: &Settings,
    game: Game,
    language: &Language,
) -> Result<Warned<Vec<RuleCard>>> {
    let translated = |&(name, diagram)| RuleCard {
        title: language.text(&format!("rule-{name}-title")),
        text: language.text(&format!("rule-{name}-text")),
        diagram,
        line: 0,
    };
    match &settings.rules.text {
        Some(file) => input::rule_cards::read(source, file),
        None if settings.rules.cards => {
            Ok(Warned::clean(game.rule_cards().iter().map(translated).collect()))
        }
        None => Ok(Warned::clean(Vec::new())),
    }
}

/// The front of a playing card, with its symbols at these placements.
pub fn front(settings: &Settings, deal: &Deal, number: usize, placements: &[Placement]) -> Face {
    let mut face = blank_front(settings);
    for (&slot, placement) in deal.cards[number].iter().zip(placements) {
        let drawing = Item::Shared(Arc::clone(&deal.look(slot).drawing));
        let name = Some(deal.symbol(slot).name.clone());
        face.art.push(Group { name, ..Group::new(placement.transform(), vec![drawing]) }.into());
    }
    face
}

fn blank_front(settings: &Settings) -> Face {
    Face {
        outline: settings.outline(),
        color: settings.front.color,
        bleed: settings.front.bleed,
        art: Vec::new(),
        overflows: false,
    }
}

fn rule_face(card: &RuleCard, settings: &Settings, fonts: &Fonts) -> Result<Face, Diagnostic> {
    rules::face(card, &blank_front(settings), settings.back.color, fonts).map_err(|problem| {
        match &settings.rules.text {
            Some(file) => problem.in_file(file).on_line(card.line),
            None => settings.blame(&[key::rules::cards], problem),
        }
    })
}
