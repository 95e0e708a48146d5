//! The faces of one deck.

use kurbo::Rect;

use super::back::Back;
use super::example::Example;
use super::face::CardFace;
use super::leaflet::Leaflet;
use super::printed::Printed;
use super::rule_book::{Blurb, RuleBook};
use super::rules::Surface;
use super::style::Style;
use super::{front, rules};
use crate::base::diagnostic::Result;
use crate::deal::Deal;
use crate::design::{Game, RuleCard};
use crate::draw::frame::{Group, Item};
use crate::draw::text::Fonts;
use crate::language::Language;
use crate::layout::Placement;
use crate::settings::{Forms, Settings};

/// The faces that need no layout, and what the others are made of.
pub struct CardFaces {
    /// One, or one for each half-deck.
    pub backs: Vec<CardFace>,
    /// Each with what it leaves free for the example.
    pub rule_cards: Vec<(CardFace, Option<Rect>)>,
    pub example: Option<Example>,
    pub game: Game,
    pub blurb: Blurb,
    pub leaflet: Option<Leaflet>,
    /// What the deck's artwork asks for, if anything.
    pub credit: Option<String>,
    pub style: Style,
    pub symbols: Printed,
    blank: CardFace,
}

/// What the players are told, and in which language.
pub struct Teaching<'a> {
    pub game: Game,
    pub language: &'a Language,
    /// The rule cards of `rules.text`.
    pub own: &'a [RuleCard],
}

impl CardFaces {
    pub fn new(
        settings: &Settings,
        deal: &Deal,
        Teaching { game, language, own }: Teaching<'_>,
        style: Style,
        fonts: &Fonts,
    ) -> Result<Self> {
        let back = Back::new(settings, &style, fonts);
        let mut backs = vec![back.face(settings.outline(), settings.back.bleed)];
        let has_second_forms = (0..deal.cards.len()).any(|number| deal.has_second_form(number));
        let is_split = settings.symbols.forms == Forms::Split && has_second_forms;
        backs.extend(is_split.then(|| back.other().face(settings.outline(), settings.back.bleed)));
        let blank = front::blank(settings, style.front_picture.as_ref());
        let example = Example::for_rules(deal, game.rule().cards_compared());
        let book =
            RuleBook { settings, language, game, deal, example: example.as_ref(), is_split, own };
        let mut rule_cards = Vec::new();
        for (card, number) in book.cards().iter().zip(deal.cards.len()..) {
            let art = rules::art(card, Surface::card(settings), settings, fonts)?;
            let mut face = blank.clone();
            face.art.extend(art.items);
            face.art.extend(front::number(settings, number, fonts));
            rule_cards.push((face, art.example));
        }
        let leaflet = settings.rules.leaflet.then(|| Leaflet::new(&book, fonts)).transpose()?;
        let texts = [&settings.back.subtitle, &settings.packaging.small_print];
        let has_emoji = deal.arts().any(|art| art.has_emoji)
            || texts.into_iter().flatten().chain([&settings.title]).any(|it| fonts.uses_emoji(it));
        Ok(Self {
            blurb: book.blurb(),
            backs,
            rule_cards,
            example,
            game,
            leaflet,
            credit: has_emoji.then(|| language.text("credit")),
            style,
            symbols: Printed::new(settings),
            blank,
        })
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
