//! One card, back or sheet as a picture.

use kurbo::Stroke;

use super::Deck;
use crate::art::emoji;
use crate::card::Face;
use crate::color::Color;
use crate::config::Duplex;
use crate::diagnostic::{Diagnostic, Result};
use crate::export::{pdf, png, svg};
use crate::frame::{Frame, Item};
use crate::geometry::Length;
use crate::impose::{Sheets, Side};
use crate::layout::{Effort, Placement};

/// Something to look at. Numbers count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Page {
    /// A card's front. Rule cards follow the playing cards.
    Card(usize),
    /// The same if it is laid out already, or else a quick stand-in at draft effort.
    Draft(usize),
    /// One of the deck's different backs.
    Back(usize),
    /// A page of `sheets.pdf`.
    Sheet(usize),
}

/// A kind of picture file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// At true size. A card is shown as it is once cut.
    Svg,
    /// The same with smaller pictures, and on a sheet with its cut lines.
    ScreenSvg,
    /// At `output.png_dpi`, or else 300 dpi. A card is shown as it is once cut.
    Png,
    /// As in `cards.pdf` or `sheets.pdf`, bleed included.
    Pdf,
}

impl Deck {
    /// Draws one page, and lays out only the cards on it.
    ///
    /// # Errors
    /// If the deck has no such page.
    pub fn render(&self, page: Page, format: Format) -> Result<Vec<u8>> {
        let face = |face: &Face| if format == Format::Pdf { face.page() } else { face.finished() };
        let frame = match page {
            Page::Card(number) | Page::Draft(number) if number >= self.front_count() => {
                return Err(self.no_such_card(number).into());
            }
            Page::Draft(number) if number < self.cards.len() && self.known(number).is_none() => {
                face(&self.face_with(number, &self.layout.engine.lay_out(number, Effort::Draft, 0)))
            }
            Page::Card(number) | Page::Draft(number) => face(&self.front(number)),
            Page::Back(number) if number < self.backs.len() => face(&self.backs[number]),
            Page::Sheet(number) if number < self.sheet_page_count() => {
                let (all, sides) = (self.all_fronts(), self.sides());
                let (sheet, side) = (number / sides.len(), sides[number % sides.len()]);
                let mut frame = self.sheet(&all, sheet, side);
                if format == Format::ScreenSvg {
                    self.show_cuts(&mut frame, self.on_sheet(&all, sheet).len(), side);
                }
                frame
            }
            _ => return Err(Diagnostic::new("this deck has no such back or sheet").hint("they count from 0").into()),
        };
        let title = &self.project.spec.title;
        Ok(match format {
            Format::Svg => svg::write(&frame, title, self.credit(), svg::Purpose::Print),
            Format::ScreenSvg => svg::write(&frame, title, self.credit(), svg::Purpose::Screen),
            Format::Png => {
                let most = Length::from_mm(frame.size.max_side()).dpi(10_000.0);
                png::write(&frame, self.project.settings.number("output.png_dpi").unwrap_or(300.0).min(most), 1)
            }
            Format::Pdf => pdf::write([frame], self.pdf_options(None)),
        })
    }

    /// The number of pages in `sheets.pdf`.
    pub fn sheet_page_count(&self) -> usize {
        self.sheet_count(self.front_count()) * self.sides().len()
    }

    pub(super) fn front_count(&self) -> usize {
        self.cards.len() + self.extras.len()
    }

    pub(super) fn all_fronts(&self) -> Vec<usize> {
        (0..self.front_count()).collect()
    }

    pub(super) fn sheet_count(&self, cards: usize) -> usize {
        cards.div_ceil(self.arrangement.centres.len())
    }

    pub(super) fn sides(&self) -> &'static [Side] {
        if self.project.spec.sheet.duplex == Duplex::None { &[Side::Front] } else { &[Side::Front, Side::Back] }
    }

    pub(super) fn credit(&self) -> Option<&'static str> {
        let in_symbols = self.symbols.iter().flat_map(|loaded| &loaded.looks).any(|look| look.has_emoji);
        (in_symbols || self.fonts.uses_emoji(&self.project.spec.title)).then_some(emoji::CREDIT)
    }

    pub(super) fn pdf_options(&self, sides: Option<pdf::Sides>) -> pdf::Options<'_> {
        let spec = &self.project.spec;
        pdf::Options {
            title: &spec.title,
            credit: self.credit(),
            press: self.press.as_ref(),
            cut_color: spec.cut_color.as_deref(),
            sides,
        }
    }

    fn face_with(&self, number: usize, placements: &[Placement]) -> Face {
        let spec = &self.project.spec;
        let symbols = self.cards[number]
            .iter()
            .zip(placements)
            .map(|(&place, at)| (self.symbols[place.symbol].symbol.name.as_str(), self.look(place), at));
        Face::front(spec.rules.outline, spec.front_color, spec.front_bleed, symbols)
    }

    pub(super) fn front(&self, number: usize) -> Face {
        number
            .checked_sub(self.cards.len())
            .map_or_else(|| self.face_with(number, self.placements(number)), |extra| self.extras[extra].clone())
    }

    fn back_of(&self, number: usize) -> Face {
        let second = self.cards.get(number).is_some_and(|card| card.iter().any(|place| place.form == 1));
        self.backs[usize::from(second).min(self.backs.len() - 1)].clone()
    }

    pub(super) fn sheets(&self) -> Sheets<'_> {
        let spec = &self.project.spec;
        let bleeds = (spec.front_bleed, if self.sides().len() > 1 { spec.back_bleed } else { 0.0 });
        Sheets {
            spec: &spec.sheet,
            arrangement: &self.arrangement,
            outline: spec.rules.outline,
            bleeds,
            fonts: &self.fonts,
            press: spec.press,
        }
    }

    fn on_sheet<'a>(&self, cards: &'a [usize], sheet: usize) -> &'a [usize] {
        cards.chunks(self.arrangement.centres.len()).nth(sheet).unwrap_or_default()
    }

    /// One side of one of the sheets that hold `cards`.
    pub(super) fn sheet(&self, cards: &[usize], sheet: usize, side: Side) -> Frame {
        let face = |&number: &usize| if side == Side::Front { self.front(number) } else { self.back_of(number) };
        let faces: Vec<Face> = self.on_sheet(cards, sheet).iter().map(face).collect();
        let title: String = self.project.spec.title.chars().take(20).collect();
        let slug = format!(
            "{title} · sheet {} of {} · {}",
            sheet + 1,
            self.sheet_count(cards.len()),
            if side == Side::Front { "front" } else { "back" }
        );
        self.sheets().page(&faces, side, &slug)
    }

    /// Adds the paper, and a dashed line where each card is cut.
    fn show_cuts(&self, frame: &mut Frame, count: usize, side: Side) {
        frame.items.insert(0, Item::fill(frame.size.to_rect(), Color::WHITE));
        for cut in self.sheets().cuts(count, side) {
            let dashes = Stroke::new(0.45).with_dashes(0.0, [2.0, 1.6]);
            frame.items.push(Item::styled(cut, dashes, Color::hex(0xff2fa0)));
        }
    }
}
