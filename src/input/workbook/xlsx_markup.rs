//! What calamine does not give of an `.xlsx`: hidden rows and columns, superscripts and subscripts,
//! and which cells hold pictures.

use std::collections::HashMap;
use std::rc::Rc;

use super::archive::{self, Archive};
use super::pictures::Picture;
use super::relationships::Relationships;
use super::worksheet::Worksheet;
use super::xlsx_pictures::{self, CellPictures};
use super::xml::{Element, each_element, map_elements};
use crate::base::diagnostic::Diagnostic;
use crate::input::script::{RichText, Script};

const TRUE: &[&str] = &["1", "true"];
/// A column's width is in digits of the default font.
const POINTS_PER_DIGIT: f64 = 5.25;

/// A run with no script of its own has that of its cell.
type Runs = Rc<[(Option<Script>, String)]>;

/// What the sheets of a workbook share.
pub struct Markup<'a> {
    archive: Archive<'a>,
    /// The part of each sheet, by its name.
    sheets: HashMap<String, String>,
    /// Whether each cell style's font is raised or lowered.
    scripts: Vec<Script>,
    shared_strings: Vec<Option<Runs>>,
    cell_pictures: CellPictures,
}

/// The cells whose values are not what they show, by row and column.
pub type Overrides = HashMap<(usize, usize), Override>;

pub enum Override {
    Runs(Runs),
    Picture,
}

impl<'a> Markup<'a> {
    pub fn read(mut archive: Archive<'a>) -> Result<Self, Diagnostic> {
        let package = Relationships::of(&mut archive, "")?;
        let workbook = package.of_type("officeDocument");
        let links = Relationships::of(&mut archive, workbook)?;
        let sheets = map_elements(&archive::text(&mut archive, workbook)?, "sheet", |sheet| {
            Some((sheet.attribute("name")?.to_owned(), links.with_id(sheet.attribute("id"))?))
        })?;
        let strings = archive::text(&mut archive, links.of_type("sharedStrings"))?;
        Ok(Self {
            sheets: sheets.into_iter().flatten().collect(),
            scripts: style_scripts(&archive::text(&mut archive, links.of_type("styles"))?)?,
            shared_strings: map_elements(&strings, "si", |string| runs(&string))?,
            cell_pictures: CellPictures::read(&mut archive, &links)?,
            archive,
        })
    }

    /// What a cell of this style shows, when calamine gives `plain` for it.
    pub fn shown(&self, plain: &str, style: usize, runs: Option<&Runs>) -> RichText {
        let script = self.scripts.get(style).copied().unwrap_or_default();
        let Some(runs) = runs else { return RichText::new(script, plain) };
        let mut text = RichText::default();
        runs.iter().for_each(|(own, run)| text.push(own.unwrap_or(script), run));
        text
    }

    /// Gives `sheet` the sizes of its rows and columns, and its pictures.
    pub fn lay_out(&mut self, sheet: &mut Worksheet) -> Result<Overrides, Diagnostic> {
        let part = self.sheets.get(&sheet.name).cloned().unwrap_or_default();
        let mut overrides = Overrides::new();
        let mut next_row = 0;
        each_element(&archive::text(&mut self.archive, &part)?, &["row"], |element| {
            let number = |name| element.parsed::<u32>(name).map(|number| number as usize);
            let width = |name| element.parsed(name).map(|digits: f64| digits * POINTS_PER_DIGIT);
            let is_hidden = element.has("hidden", TRUE);
            match element.name.as_str() {
                "sheetFormatPr" => {
                    let height = element.parsed("defaultRowHeight");
                    for (axis, size) in [
                        (&mut sheet.heights, height),
                        (&mut sheet.widths, width("defaultColWidth")),
                    ] {
                        axis.usual = size.filter(|&size| size > 0.0).unwrap_or(axis.usual);
                    }
                }
                "col" => {
                    if let (Some(first), Some(last)) = (number("min"), number("max")) {
                        sheet.widths.set(first.saturating_sub(1)..last, width("width"), is_hidden);
                    }
                }
                "row" => {
                    let row = number("r").map_or(next_row, |number| number.saturating_sub(1));
                    next_row = row.saturating_add(1);
                    sheet.heights.set(row..next_row, element.parsed("ht"), is_hidden);
                    self.read_cells(&element, row, sheet, &mut overrides);
                }
                _ => {}
            }
            Ok(())
        })?;
        let links = Relationships::of(&mut self.archive, &part)?;
        xlsx_pictures::add_floating(&mut self.archive, links.of_type("drawing"), sheet)?;
        Ok(overrides)
    }

    fn read_cells(&self, cells: &Element, row: usize, sheet: &mut Worksheet, all: &mut Overrides) {
        let mut next_column = 0;
        for cell in cells.all("c") {
            let column = cell.attribute("r").and_then(column_of).unwrap_or(next_column);
            next_column = column + 1;
            if let Some(part) = self.cell_pictures.of_cell(cell) {
                sheet.add_picture(Picture::in_cell(Some(part.clone()), row, column));
                all.insert((row, column), Override::Picture);
            } else if let Some(runs) = self.runs_in(cell) {
                all.insert((row, column), Override::Runs(runs));
            }
        }
    }

    fn runs_in(&self, cell: &Element) -> Option<Runs> {
        if !cell.has("t", &["s"]) {
            return runs(cell.child("is")?);
        }
        self.shared_strings.get(cell.child("v")?.text().trim().parse::<usize>().ok()?)?.clone()
    }
}

/// 1 for "B7".
fn column_of(cell: &str) -> Option<usize> {
    let letters = cell.bytes().take_while(u8::is_ascii_alphabetic).take(4);
    let values = letters.map(|letter| usize::from(letter.to_ascii_uppercase() - b'A') + 1);
    values.fold(0, |number, value| number * 26 + value).checked_sub(1)
}

fn script_of(font: &Element) -> Script {
    match font.child("vertAlign").and_then(|align| align.attribute("val")) {
        Some("superscript") => Script::Superscript,
        Some("subscript") => Script::Subscript,
        _ => Script::Baseline,
    }
}

fn style_scripts(styles: &str) -> Result<Vec<Script>, Diagnostic> {
    let mut fonts = Vec::new();
    let mut scripts = Vec::new();
    let mut is_cell_style = false;
    each_element(styles, &["font"], |element| {
        match element.name.as_str() {
            "font" => fonts.push(script_of(&element)),
            "cellXfs" | "cellStyleXfs" => is_cell_style = element.name == "cellXfs",
            "xf" if is_cell_style => {
                let font = element.parsed("fontId").and_then(|id: usize| fonts.get(id));
                scripts.push(font.copied().unwrap_or_default());
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(scripts)
}

/// `None` for a string that is all in its cell's font.
fn runs(string: &Element) -> Option<Runs> {
    string.child("r")?;
    let run = |child: &Element| {
        let text = match child.name.as_str() {
            "r" => child.child("t")?.text(),
            "t" => child.text(),
            _ => return None,
        };
        // Excel's way to write a carriage return.
        Some((child.child("rPr").map(script_of), text.replace("_x000D_", " ")))
    };
    Some(string.children.iter().filter_map(run).collect())
}
