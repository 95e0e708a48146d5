//! One card, back or sheet as a picture.

use std::collections::BTreeSet;

use kurbo::Stroke;

use super::build::Build;
use super::plan::LONGEST_PNG_SIDE;
use super::sheet::{Side, page};
use crate::base::color::Color;
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::geometry::Length;
use crate::card::CardFace;
use crate::deal::Search;
use crate::draw::formats::{pdf, png, svg};
use crate::draw::frame::{Frame, Item};
use crate::layout::Effort;

/// Something to look at. Numbers count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Page {
    /// A card's front. Rule cards follow the playing cards.
    Card(usize),
    /// A card's front if it is laid out already, or else a quick stand-in at draft effort.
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
    /// An SVG with smaller pictures, and on a sheet with its cut lines.
    ScreenSvg,
    /// At `output.png_dpi`, or else 300 dpi. A card is shown as it is once cut.
    Png,
    /// A page as it is in `cards.pdf` or `sheets.pdf`, bleed included.
    Pdf,
}

/// Draws one page, and lays out only the cards on it.
pub fn render(build: Build<'_>, page: Page, format: Format) -> Result<Vec<u8>> {
    let frame = match page {
        Page::Sheet(number) if number < build.sheet_page_count() => sheet(build, number, format),
        _ if format == Format::Pdf => face(build, page)?.page(),
        _ => face(build, page)?.finished(),
    };
    let title = &build.settings.title;
    Ok(match format {
        Format::Svg => svg::write(&frame, title, build.credit(), svg::Purpose::Print),
        Format::ScreenSvg => svg::write(&frame, title, build.credit(), svg::Purpose::Screen),
        Format::Png => {
            let most = Length::from_mm(frame.size.max_side()).dpi(LONGEST_PNG_SIDE);
            png::write(&frame, build.settings.output.png_dpi.unwrap_or(300.0).min(most), 1)
        }
        Format::Pdf => pdf::write([frame], build.pdf_options(None)),
    })
}

/// The searches that drawing this page would have to make.
pub fn searches_for(build: Build<'_>, page: Page) -> Vec<Search> {
    let fronts = match page {
        Page::Draft(number) if number < build.cards.count() => {
            return Vec::from_iter(draft_search(build, number));
        }
        Page::Card(number) | Page::Draft(number) => vec![number],
        Page::Sheet(number) if let (sheet, Side::Front) = sheet_and_side(build, number) => {
            build.on_sheet(&build.all_fronts(), sheet).into_iter().map(|(card, _)| card).collect()
        }
        Page::Back(_) | Page::Sheet(_) => Vec::new(),
    };
    let cards: BTreeSet<usize> = fronts.into_iter().flat_map(|it| build.shown_on(it)).collect();
    cards.into_iter().filter_map(|card| build.cards.search_for(card)).collect()
}

/// `None` for a card that needs no stand-in.
fn draft_search(build: Build<'_>, number: usize) -> Option<Search> {
    build.cards.search_for(number).map(|search| Search { effort: Effort::Draft, ..search })
}

fn face(build: Build<'_>, page: Page) -> Result<CardFace, Diagnostic> {
    match page {
        Page::Card(number) | Page::Draft(number) if number >= build.front_count() => {
            Err(build.no_such_card(number))
        }
        Page::Draft(number) if let Some(draft) = draft_search(build, number) => {
            Ok(build.front_with(number, &build.cards.arrangement(draft)))
        }
        Page::Card(number) | Page::Draft(number) => Ok(build.front(number)),
        Page::Back(number) if number < build.faces.backs.len() => Ok(build.back(number, 0)),
        _ => Err(problem!(NotFound, "print-no-such-page")),
    }
}

fn sheet_and_side(build: Build<'_>, page: usize) -> (usize, Side) {
    let sides = build.sides();
    (page / sides.len(), sides[page % sides.len()])
}

fn sheet(build: Build<'_>, page: usize, format: Format) -> Frame {
    let (sheet, side) = sheet_and_side(build, page);
    let fronts = build.all_fronts();
    let mut frame = build.sheet(&fronts, sheet, side);
    // A screen shows the paper, and a dashed line where each card is cut.
    if format == Format::ScreenSvg {
        frame.items.insert(0, Item::fill(frame.size.to_rect(), Color::WHITE));
        for cut in page::cuts(&build.sheets(), build.on_sheet(&fronts, sheet).len(), side) {
            let dashes = Stroke::new(0.45).with_dashes(0.0, [2.0, 1.6]);
            frame.items.push(Item::styled(cut, dashes, Color::hex(0xff2fa0)));
        }
    }
    frame
}
