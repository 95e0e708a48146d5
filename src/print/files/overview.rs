//! The files that show a whole deck at a glance.

use crate::base::geometry::Length;
use crate::card::{Back, CardFace};
use crate::deal::{Deal, Slot};
use crate::draw::formats::{csv, pdf, png};
use crate::draw::frame::Frame;
use crate::language::Language;
use crate::print::build::Build;
use crate::print::pages::{contact_sheet, legend};
use crate::symbol::resolve::table_names;
use crate::symbol::{Form, emoji_name};

pub fn preview(build: Build<'_>, fronts: &[CardFace]) -> Vec<u8> {
    let mut faces = fronts.to_vec();
    faces.extend((0..build.faces.backs.len()).map(|number| build.back(number, 0)));
    let sheet = contact_sheet::page(&faces, build.settings.print.ink);
    let pixels_a_card = if fronts.len() > 21 { 240.0 } else { 400.0 };
    let wanted = Length::from_mm(build.settings.outline().size().max_side()).dpi(pixels_a_card);
    let most = Length::from_mm(sheet.size.max_side()).dpi(4000.0);
    png::write(&sheet, wanted.min(most), 8)
}

pub fn legend(build: Build<'_>) -> Vec<u8> {
    let Build { settings, fonts, language, faces, .. } = build;
    let deal = &build.cards.deal;
    let mut listed: Vec<_> = deal.symbols.iter().enumerate().collect();
    listed.sort_by_key(|(_, loaded)| loaded.symbol.number);
    let mut entries = Vec::new();
    for (symbol, loaded) in listed {
        let name = &loaded.symbol.name;
        let forms = loaded.arts.iter().enumerate();
        let says_it = |form: &Form| form.is_word() && form.text() == Some(name);
        let is_said = loaded.arts.len() > 1 && loaded.symbol.forms.iter().any(says_it);
        entries.push(legend::Entry {
            name: (!is_said && !loaded.arts[0].has_caption)
                .then(|| fonts.legible(emoji_name(name, language).as_ref().unwrap_or(name))),
            forms: forms
                .map(|(form, art)| (&**art, faces.symbols.alone(deal, Slot { symbol, form })))
                .collect(),
        });
    }
    let paper = settings.sheet.paper.office_size();
    let counts = [("cards", build.cards.count()), ("symbols", entries.len())]
        .map(|(noun, count)| language.with(noun, [("count", count.into())]));
    let back = Back::new(settings, &faces.style, fonts);
    let legend = legend::Legend {
        title: &settings.title,
        banner: back.banner(legend::banner_size(paper), &counts.join(" · ")),
        ground: settings.front.color,
        credit: build.credit().map(|_| language.text("credit")),
        fonts,
    };
    office_pdf(build, legend.pages(paper, &entries))
}

pub fn spreadsheet(deal: &Deal, language: &Language) -> Vec<u8> {
    let mut header = vec![language.text("column-card")];
    header.extend(
        (1..=deal.symbols_per_card())
            .map(|place| language.with("column-symbol", [("number", place.into())])),
    );
    let mut rows = vec![header];
    let names = table_names(deal.symbols.iter().map(|loaded| &loaded.symbol));
    for (number, card) in deal.cards.iter().enumerate() {
        let mut row = vec![(number + 1).to_string()];
        row.extend(card.iter().map(|&slot| names[deal.symbol(slot).id()].clone()));
        rows.push(row);
    }
    csv::write(rows)
}

/// A PDF of pages that are read, and never go to a press.
pub fn office_pdf(build: Build<'_>, pages: Vec<Frame>) -> Vec<u8> {
    pdf::write(pages, pdf::Options { press: None, cut_color: None, ..build.pdf_options(None) })
}
