//! The files that hold whole sheets: for printers and for cutters.

use super::output::{Output, numbered};
use crate::card::CardFace;
use crate::draw::formats::pdf::{self, Sides};
use crate::draw::formats::{cut, png};
use crate::print::build::Build;
use crate::print::sheet::arrange::Arrangement;
use crate::print::sheet::{Sheets, Side, page};
use crate::settings::Duplex;

/// These sides of the sheets that hold the fronts with these `numbers`.
pub fn pdf(build: Build<'_>, numbers: &[usize], sides: &[Side]) -> Vec<u8> {
    let sheets = 0..build.sheet_count(numbers.len());
    let pages =
        sheets.flat_map(|sheet| sides.iter().map(move |&side| build.sheet(numbers, sheet, side)));
    let suggested = match (sides.len(), build.settings.sheet.duplex) {
        (2, Duplex::LongEdge) => Sides::LongEdge,
        (2, _) => Sides::ShortEdge,
        _ => Sides::One,
    };
    pdf::write(pages, build.pdf_options(Some(suggested)))
}

/// For turning the paper by hand: a file of fronts and one of backs, with these `paths`.
pub fn one_side_each<'a>(
    build: Build<'a>,
    numbers: &'a [usize],
    paths: [&'a str; 2],
) -> Vec<Output<'a>> {
    if !build.settings.output.separate {
        return Vec::new();
    }
    let sides = build.sides().iter().zip(paths);
    sides
        .map(|(&side, path)| Output::checked(build, path, move || pdf(build, numbers, &[side])))
        .collect()
}

pub fn cut_files<'a>(build: Build<'a>, numbers: &'a [usize]) -> Vec<Output<'a>> {
    if !build.settings.output.cut_files {
        return Vec::new();
    }
    let count = build.sheet_count(numbers.len());
    let mut outputs = Vec::new();
    for sheet in 0..count {
        let stem = numbered("cut/sheet", sheet, count);
        outputs.push(Output::new(format!("{stem}.svg"), move || {
            cut::svg(&build.sheet(numbers, sheet, Side::Front))
        }));
        outputs.push(Output::new(format!("{stem}.dxf"), move || {
            cut::dxf(&build.sheet(numbers, sheet, Side::Front))
        }));
    }
    outputs
}

pub fn for_cricut<'a>(build: Build<'a>, fronts: &'a [CardFace]) -> Vec<Output<'a>> {
    let Some(arrangement) = &build.plan.cricut else { return Vec::new() };
    let places = arrangement.centres.len();
    let mut outputs = Vec::new();
    for (sheet, faces) in fronts.chunks(places).enumerate() {
        let stem = numbered("cricut/sheet", sheet, fronts.len().div_ceil(places));
        outputs.push(Output::new(format!("{stem}.png"), move || {
            transparent_sheet(build, arrangement, faces)
        }));
    }
    for (end, back) in build.all_backs() {
        outputs.push(Output::new(format!("cricut/backs{end}.png"), move || {
            transparent_sheet(build, arrangement, &vec![back.clone(); places])
        }));
    }
    outputs
}

fn transparent_sheet(build: Build<'_>, arrangement: &Arrangement, faces: &[CardFace]) -> Vec<u8> {
    png::write(&page::cut_out(&Sheets { arrangement, ..build.sheets() }, faces), 300.0, 1)
}
