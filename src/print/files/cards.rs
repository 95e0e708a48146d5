//! The files that hold single cards.

use super::output::{Output, numbered};
use crate::card::CardFace;
use crate::draw::formats::{pdf, png, svg};
use crate::print::build::Build;

/// One card a page: the fronts, then each back once.
pub fn pdf(build: Build<'_>, fronts: &[CardFace]) -> Vec<u8> {
    let backs = build.all_backs().into_iter().map(|(_, back)| back.page());
    pdf::write(fronts.iter().map(CardFace::page).chain(backs), build.pdf_options(None))
}

/// An SVG of each face, and a PNG if that is asked for.
pub fn one_file_each<'a>(build: Build<'a>, fronts: &'a [CardFace]) -> Vec<Output<'a>> {
    let settings = build.settings;
    let fronts =
        fronts.iter().enumerate().map(|(number, face)| (front_stem(build, number), face.clone()));
    let backs = build.all_backs().into_iter().map(|(end, back)| (format!("back{end}"), back));
    let mut outputs = Vec::new();
    for (stem, face) in fronts.chain(backs) {
        if let Some(dpi) = settings.output.png_dpi {
            // A print-on-demand shop wants both sides at one size.
            let mut face = face.clone();
            face.bleed = settings.front.bleed;
            outputs.push(Output::new(format!("png/{stem}.png"), move || {
                png::write(&face.page(), dpi, 1)
            }));
        }
        outputs.push(Output::new(format!("cards/{stem}.svg"), move || {
            svg::write(&face.finished(), &settings.title, build.credit(), svg::Purpose::Print)
        }));
    }
    outputs
}

pub fn front_stem(build: Build<'_>, number: usize) -> String {
    match number.checked_sub(build.cards.count()) {
        Some(rule_card) => format!("rules-{}", rule_card + 1),
        None => numbered("card", number, build.cards.count()),
    }
}
