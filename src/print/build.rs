//! All that a deck's pages and files are made from.

use super::plan::Plan;
use super::sheet::{Sheets, Side, page};
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::card::{self, Face, Faces};
use crate::deal::LaidOut;
use crate::draw::emoji;
use crate::draw::formats::pdf::{self, Press};
use crate::draw::frame::Frame;
use crate::draw::text::Fonts;
use crate::language::Language;
use crate::settings::{Duplex, Settings};

/// Fronts are numbered from 0: the playing cards, and then the rule cards.
#[derive(Clone, Copy)]
pub struct Build<'a> {
    pub settings: &'a Settings,
    pub cards: &'a LaidOut,
    pub faces: &'a Faces,
    pub fonts: &'a Fonts,
    pub language: &'a Language,
    pub plan: &'a Plan,
    pub press: Option<&'a Press>,
}

impl<'a> Build<'a> {
    pub fn front_count(&self) -> usize {
        self.cards.count() + self.faces.rule_cards.len()
    }

    pub fn all_fronts(&self) -> Vec<usize> {
        (0..self.front_count()).collect()
    }

    pub fn no_such_card(&self, number: usize) -> Diagnostic {
        Diagnostic::of(Kind::NotFound, format!("there is no card {}", number.saturating_add(1)))
            .hint(format!("this deck has cards 1 to {}", self.front_count()))
    }

    pub(super) fn front(&self, number: usize) -> Face {
        match number.checked_sub(self.cards.count()) {
            Some(rule_card) => self.faces.rule_cards[rule_card].clone(),
            None => {
                card::front(self.settings, &self.cards.deal, number, self.cards.placements(number))
            }
        }
    }

    fn back_of(&self, number: usize) -> Face {
        let half = usize::from(self.cards.deal.has_second_form(number));
        self.faces.backs[half.min(self.faces.backs.len() - 1)].clone()
    }

    /// The sides of each sheet that are printed.
    pub(super) fn sides(&self) -> &'static [Side] {
        if self.settings.sheet.duplex == Duplex::None {
            &[Side::Front]
        } else {
            &[Side::Front, Side::Back]
        }
    }

    /// The sheets that this many cards take.
    pub(super) fn sheet_count(&self, cards: usize) -> usize {
        cards.div_ceil(self.plan.arrangement.centres.len())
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

    /// Those of `fronts` that lie on this sheet.
    pub(super) fn on_sheet<'f>(&self, fronts: &'f [usize], sheet: usize) -> &'f [usize] {
        fronts.chunks(self.plan.arrangement.centres.len()).nth(sheet).unwrap_or_default()
    }

    /// One side of one of the sheets that hold `fronts`.
    pub(super) fn sheet(&self, fronts: &[usize], sheet: usize, side: Side) -> Frame {
        let numbers = self.on_sheet(fronts, sheet).iter();
        let (faces, side_name): (Vec<Face>, _) = match side {
            Side::Front => (numbers.map(|&number| self.front(number)).collect(), "sheet-front"),
            Side::Back => (numbers.map(|&number| self.back_of(number)).collect(), "sheet-back"),
        };
        let title: String = self.settings.title.chars().take(20).collect();
        let count = self.sheet_count(fronts.len());
        let place = [("number", (sheet + 1).into()), ("count", count.into())];
        let slug = format!("{title} · {}", self.language.with(side_name, place));
        page::page(&self.sheets(), &faces, side, &slug)
    }

    /// The credit that the deck's artwork asks for, if any.
    pub(super) fn credit(&self) -> Option<&'static str> {
        let in_symbols = self.cards.deal.looks().any(|look| look.has_emoji);
        (in_symbols || self.fonts.uses_emoji(&self.settings.title)).then_some(emoji::CREDIT)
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
