//! The files that show a whole deck at a glance.

use crate::base::geometry::Length;
use crate::card::Face;
use crate::deal::Deal;
use crate::draw::emoji;
use crate::draw::formats::{csv, pdf, png};
use crate::draw::frame::Frame;
use crate::print::build::Build;
use crate::print::pages::{contact_sheet, legend};

pub fn preview(build: Build<'_>, fronts: &[Face]) -> Vec<u8> {
    let sheet = contact_sheet::page(&[fronts, &build.faces.backs].concat());
    let pixels_a_card = if fronts.len() > 21 { 240.0 } else { 400.0 };
    let wanted = Length::from_mm(build.settings.outline().size().max_side()).dpi(pixels_a_card);
    let most = Length::from_mm(sheet.size.max_side()).dpi(4000.0);
    png::write(&sheet, wanted.min(most), 8)
}

pub fn legend(build: Build<'_>) -> Vec<u8> {
    let mut symbols = Vec::new();
    for loaded in build.cards.deal.in_listed_order() {
        let name = &loaded.symbol.name;
        let emoji_name = emoji::asset(name)
            .and_then(|asset| build.language.emoji_name(name).or(asset.label.map(str::to_owned)));
        let caption = build.fonts.legible(emoji_name.as_ref().unwrap_or(name));
        symbols.push((caption, loaded.looks.iter().map(|look| &**look).collect()));
    }
    let settings = build.settings;
    let paper = settings.sheet.paper.office_size();
    office_pdf(
        build,
        legend::pages(
            paper,
            &settings.title,
            &symbols,
            settings.front.color,
            build.credit().map(|_| build.language.text("credit")).as_deref(),
            build.fonts,
        ),
    )
}

pub fn spreadsheet(deal: &Deal) -> Vec<u8> {
    let mut header = vec!["Card".to_owned()];
    header.extend((1..=deal.symbols_per_card()).map(|place| format!("Symbol {place}")));
    let mut rows = vec![header];
    for (number, card) in deal.cards.iter().enumerate() {
        let mut row = vec![(number + 1).to_string()];
        row.extend(card.iter().map(|&slot| deal.symbol(slot).name.clone()));
        rows.push(row);
    }
    csv::write(rows)
}

/// For pages that are read, and never go to a press.
pub fn office_pdf(build: Build<'_>, pages: Vec<Frame>) -> Vec<u8> {
    pdf::write(pages, pdf::Options { press: None, cut_color: None, ..build.pdf_options(None) })
}
