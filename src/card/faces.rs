//! The faces of one deck.

use super::back::Back;
use super::face::CardFace;
use super::printed::Printed;
use super::style::Style;
use super::{front, rules};
use crate::base::diagnostic::{Diagnostic, Result, Warned};
use crate::base::source::Source;
use crate::deal::Deal;
use crate::design::{Game, RuleCard};
use crate::draw::frame::{Group, Item};
use crate::draw::text::Fonts;
use crate::input;
use crate::language::Language;
use crate::layout::Placement;
use crate::settings::{Forms, Settings, key};

/// The faces that need no layout, and what the others are made of.
pub struct CardFaces {
    /// One, or one for each half-deck.
    pub backs: Vec<CardFace>,
    pub rule_cards: Vec<CardFace>,
    pub style: Style,
    pub symbols: Printed,
    blank: CardFace,
}

impl CardFaces {
    pub fn new(
        settings: &Settings,
        deal: &Deal,
        rule_cards: &[RuleCard],
        style: Style,
        fonts: &Fonts,
    ) -> Result<Self> {
        let back = Back::new(settings, &style, fonts);
        let mut backs = vec![back.face(settings.outline(), settings.back.bleed)];
        let has_second_forms = (0..deal.cards.len()).any(|number| deal.has_second_form(number));
        if settings.symbols.forms == Forms::Split && has_second_forms {
            backs.push(back.other().face(settings.outline(), settings.back.bleed));
        }
        let blank = front::blank(settings, style.front_picture.as_ref());
        let mut rule_faces = Vec::new();
        for (card, number) in rule_cards.iter().zip(deal.cards.len()..) {
            let mut face = blank.clone();
            face.art.extend(rule_art(card, settings, fonts)?);
            face.art.extend(front::number(settings, number, fonts));
            rule_faces.push(face);
        }
        Ok(Self { backs, rule_cards: rule_faces, style, symbols: Printed::new(settings), blank })
    }

    /// The front of a playing card, with its symbols at these placements.
    pub fn front(
        &self,
        settings: &Settings,
        fonts: &Fonts,
        deal: &Deal,
        number: usize,
        placements: &[Placement],
    ) -> CardFace {
        let mut face = self.blank.clone();
        let drawings = self.symbols.on_card(deal, number, placements);
        for ((&slot, placement), drawing) in deal.cards[number].iter().zip(placements).zip(drawings)
        {
            let name = Some(deal.symbol(slot).name.clone());
            let group = Group::new(placement.transform(), vec![Item::Shared(drawing)]);
            face.art.push(Group { name, ..group }.into());
        }
        face.art.extend(front::number(settings, number, fonts));
        face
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
        Some(file) => input::rule_cards::read(source, file, input::encoding_hint(settings)),
        None if settings.rules.cards => {
            Ok(Warned::clean(game.rule_cards().iter().map(translated).collect()))
        }
        None => Ok(Warned::clean(Vec::new())),
    }
}

fn rule_art(card: &RuleCard, settings: &Settings, fonts: &Fonts) -> Result<Vec<Item>, Diagnostic> {
    rules::art(card, settings, fonts).map_err(|problem| match &settings.rules.text {
        Some(file) => problem.in_file(file).on_line(card.line),
        None => settings.blame(&[key::rules::cards], problem),
    })
}
