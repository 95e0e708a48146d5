//! All that a deck's pages and files are made from.

use kurbo::Rect;

use super::plan::Plan;
use super::sheet::{Sheets, Side, page};
use crate::base::diagnostic::{Diagnostic, problem};
use crate::card::{self, Back, CardFace, CardFaces, example};
use crate::deal::LaidOut;
use crate::draw::formats::pdf::{self, Press};
use crate::draw::frame::{Frame, Item};
use crate::draw::text::Fonts;
use crate::language::Language;
use crate::layout::Placement;
use crate::settings::{Duplex, Settings};
use crate::stored::Provenance;

/// Fronts are numbered from 0: the playing cards, and then the rule cards.
#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub settings: &'a Settings,
    pub cards: &'a LaidOut,
    pub faces: &'a CardFaces,
    pub fonts: &'a Fonts,
    pub language: &'a Language,
    pub plan: &'a Plan,
    pub press: Option<&'a Press>,
    pub provenance: &'a Provenance,
}

impl<'a> Build<'a> {
    pub fn front_count(&self) -> usize {
        self.cards.count() + self.faces.rule_cards.len()
    }

    pub fn all_fronts(&self) -> Vec<usize> {
        (0..self.front_count()).collect()
    }

    pub fn no_such_card(&self, number: usize) -> Diagnostic {
        problem!(
            NotFound,
            "print-no-such-card",
            number = number.saturating_add(1).to_string(),
            count = self.front_count()
        )
    }

    pub(super) fn front(&self, number: usize) -> CardFace {
        match number.checked_sub(self.cards.count()) {
            Some(rule_card) => {
                let (mut face, example) = self.faces.rule_cards[rule_card].clone();
                face.art.extend(example.into_iter().flat_map(|area| self.example(area)));
                face
            }
            None => self.front_with(number, self.cards.placements(number)),
        }
    }

    pub(super) fn front_with(&self, number: usize, placements: &[Placement]) -> CardFace {
        self.faces.front(self.settings, self.fonts, &self.cards.deal, number, placements)
    }

    /// The playing cards that must be laid out before this front can be drawn.
    pub(super) fn shown_on(&self, front: usize) -> Vec<usize> {
        let Some(rule_card) = front.checked_sub(self.cards.count()) else { return vec![front] };
        match (self.faces.rule_cards.get(rule_card), &self.faces.example) {
            (Some((_, Some(_))), Some(example)) => example.choices.concat(),
            _ => Vec::new(),
        }
    }

    /// The cards that show the idea of the game, side by side in `area`.
    pub(super) fn example(&self, area: Rect) -> Vec<Item> {
        let numbers = self.faces.example.as_ref().map(|example| example.clearest(self.cards));
        self.side_by_side(&numbers.unwrap_or_default(), self.faces.game.is_a_race(), area)
    }

    pub(super) fn side_by_side(&self, numbers: &[usize], is_ringed: bool, area: Rect) -> Vec<Item> {
        let card = |&number: &usize| {
            let rings = if is_ringed {
                example::rings(self.cards, number, numbers, self.settings.outline().size())
            } else {
                Vec::new()
            };
            (self.front(number), rings)
        };
        let cards: Vec<_> = numbers.iter().map(card).collect();
        example::side_by_side(&cards, area, self.settings.print.ink)
    }

    /// What backs, covers and banners are drawn by.
    pub(super) fn back_design(&self) -> Back<'a> {
        Back::new(self.settings, &self.faces.style, self.fonts)
    }

    /// Which of the deck's backs this front has.
    pub(super) fn back_number(&self, front: usize) -> usize {
        usize::from(self.cards.deal.has_second_form(front)).min(self.faces.backs.len() - 1)
    }

    /// One of the backs, with the mark of its set if there are several sets.
    pub(super) fn back(&self, number: usize, set: usize) -> CardFace {
        let mut face = self.faces.backs[number].clone();
        if self.settings.sheet.copies > 1 {
            face.art.extend(card::set_mark(set, face.outline, self.settings.print.ink, self.fonts));
        }
        face
    }

    /// Each back of each set, with the end of its file's name, such as `-2` or `-set-3`.
    pub(super) fn all_backs(&self) -> Vec<(String, CardFace)> {
        let copies = self.settings.sheet.copies;
        let mut backs = Vec::new();
        for set in 0..copies {
            let of_set = if copies > 1 { format!("-set-{}", set + 1) } else { String::new() };
            for (number, half) in (0..self.faces.backs.len()).zip(["", "-2"]) {
                backs.push((format!("{half}{of_set}"), self.back(number, set)));
            }
        }
        backs
    }

    /// The sides of each sheet that are printed.
    pub(super) fn sides(&self) -> &'static [Side] {
        if self.settings.sheet.duplex == Duplex::None {
            &[Side::Front]
        } else {
            &[Side::Front, Side::Back]
        }
    }

    /// The sheets that this many cards of each set take.
    pub(super) fn sheet_count(&self, cards: usize) -> usize {
        self.plan.sheet_count(cards * self.settings.sheet.copies)
    }

    /// The number of pages in `sheets.pdf`.
    pub fn sheet_page_count(&self) -> usize {
        self.sheet_count(self.front_count()) * self.sides().len()
    }

    pub(super) fn sheets(&self) -> Sheets<'a> {
        Sheets {
            spec: &self.plan.spec,
            arrangement: &self.plan.arrangement,
            outline: self.settings.outline(),
            fonts: self.fonts,
        }
    }

    /// Those of `fronts` that lie on this sheet, each with its set. One set follows another with no
    /// place left empty.
    pub(super) fn on_sheet(&self, fronts: &[usize], sheet: usize) -> Vec<(usize, usize)> {
        let places = self.plan.arrangement.centres.len();
        let all = fronts.len() * self.settings.sheet.copies;
        let on_sheet =
            sheet.saturating_mul(places)..sheet.saturating_add(1).saturating_mul(places).min(all);
        on_sheet.map(|place| (fronts[place % fronts.len()], place / fronts.len())).collect()
    }

    /// One side of one of the sheets that hold `fronts`.
    pub(super) fn sheet(&self, fronts: &[usize], sheet: usize, side: Side) -> Frame {
        let face = |(number, set)| match side {
            Side::Front => self.front(number),
            Side::Back => self.back(self.back_number(number), set),
        };
        let faces: Vec<CardFace> = self.on_sheet(fronts, sheet).into_iter().map(face).collect();
        let side_name = if side == Side::Front { "sheet-front" } else { "sheet-back" };
        let title: String = self.settings.title.chars().take(20).collect();
        let count = self.sheet_count(fronts.len());
        let place = [("number", (sheet + 1).into()), ("count", count.into())];
        let slug = format!("{title} · {}", self.language.with(side_name, place));
        page::page(&self.sheets(), &faces, side, &slug)
    }

    /// The credit that the deck's artwork asks for, if any.
    pub(super) fn credit(&self) -> Option<&'a str> {
        self.faces.credit.as_deref()
    }

    pub(super) fn pdf_options(&self, sides: Option<pdf::Sides>) -> pdf::Options<'a> {
        pdf::Options {
            title: &self.settings.title,
            credit: self.credit(),
            press: self.press,
            cut_color: self.settings.print.cut_color.as_deref(),
            sides,
        }
    }
}
