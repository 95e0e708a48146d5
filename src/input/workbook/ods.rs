//! `.ods`. Each cell stores the text that it shows beside its value. calamine keeps only the value,
//! which would make 0.5 of 50%, so the text is read from the XML here.

use std::collections::BTreeMap;
use std::ops::Range;

use super::archive::{self, Archive};
use super::axis::Span;
use super::ods_styles::{Styles, points};
use super::pictures::Picture;
use super::problem::{failed_formula, has_password};
use super::worksheet::Worksheet;
use super::xml::{Element, each_element, map_elements};
use crate::base::diagnostic::{Diagnostic, problem};
use crate::input::folder::has_picture_extension;
use crate::input::script::{RichText, Script};

pub const CONTENT: &str = "content.xml";
const MANIFEST: &str = "META-INF/manifest.xml";
/// What all the repeats of a workbook may add up to.
const MOST_CELLS: usize = 2_000_000;
const HIDDEN: &[&str] = &["collapse", "filter"];

pub fn sheets(mut archive: Archive<'_>) -> Result<Vec<Worksheet>, Diagnostic> {
    if archive::text(&mut archive, MANIFEST)?.contains("encryption-data") {
        return Err(has_password());
    }
    let mut book = Book::default();
    map_elements(&archive::text(&mut archive, "styles.xml")?, "style", |it| book.styles.add(&it))?;
    let content = archive::text(&mut archive, CONTENT)?;
    each_element(&content, &["style", "table-row", "frame"], |it| book.take(&it, &archive))?;
    book.end_sheet();
    Ok(book.sheets)
}

#[derive(Default)]
struct Book {
    sheets: Vec<Worksheet>,
    styles: Styles,
    /// `None` within a hidden sheet.
    table: Option<Table>,
    cell_count: usize,
}

/// The sheet that is being read.
struct Table {
    sheet: Worksheet,
    next_row: usize,
    next_column: usize,
    /// That of each run of columns, by its start.
    scripts: BTreeMap<usize, Option<Script>>,
    /// They are placed at the end, when the heights of all rows are known.
    frames: Vec<Frame>,
}

/// A picture. Its corner and its size are in points, across and down.
struct Frame {
    part: Option<String>,
    /// The row and the column that its corner is measured from, unless that is the sheet's own.
    cell: Option<(usize, usize)>,
    corner: [f64; 2],
    size: [f64; 2],
    is_cropped: bool,
}

impl Book {
    fn take(&mut self, element: &Element, archive: &Archive<'_>) -> Result<(), Diagnostic> {
        let style = self.styles.of(element);
        let size = style.and_then(|style| style.size);
        let is_hidden = element.has("visibility", HIDDEN);
        let script = self.styles.script(element.attribute("default-cell-style-name"));
        match (element.name.as_str(), &mut self.table) {
            ("style", _) => self.styles.add(element),
            ("table", _) => {
                let has_tab = !style.is_some_and(|style| style.hides_sheet);
                self.end_sheet();
                self.table = has_tab.then(|| Table::named(element.attribute("name").unwrap_or("")));
            }
            ("frame", Some(table)) => table.frames.extend(frame(element, &self.styles, archive)),
            ("table-column", Some(table)) => {
                let columns = advance(&mut table.next_column, element, "number-columns-repeated");
                table.scripts.insert(columns.start, script);
                table.sheet.widths.set(columns, size, is_hidden);
            }
            ("table-row", Some(table)) => {
                let rows = advance(&mut table.next_row, element, "number-rows-repeated");
                table.sheet.heights.set(rows.clone(), size, is_hidden);
                let mut next = 0;
                for cell in element.children.iter().filter(|it| it.name.ends_with("table-cell")) {
                    let columns = advance(&mut next, cell, "number-columns-repeated");
                    let frames = cell.all("frame").into_iter();
                    let frames = frames.filter_map(|it| frame(it, &self.styles, archive));
                    let anchor = Some((rows.start, columns.start));
                    table.frames.extend(frames.map(|frame| Frame { cell: anchor, ..frame }));

                    let of_column = table.scripts.range(..=columns.start).next_back();
                    let own = match cell.attribute("style-name") {
                        None => script.or(of_column.and_then(|(_, script)| *script)),
                        name => self.styles.script(name),
                    };
                    let text = shown(cell, own.unwrap_or_default(), &self.styles);
                    table.put(cell, &text, [rows.clone(), columns], &mut self.cell_count)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn end_sheet(&mut self) {
        let Some(Table { mut sheet, frames, .. }) = self.table.take() else { return };
        for Frame { part, cell, corner: [x, y], size: [width, height], is_cropped } in frames {
            let (down, across) = match cell {
                _ if sheet.excess.is_some() => break,
                Some((row, column)) => (
                    Span { index: row, offset: y, length: height },
                    Span { index: column, offset: x, length: width },
                ),
                None => (sheet.heights.span_at(y, height), sheet.widths.span_at(x, width)),
            };
            let placed = Picture::over(&sheet, part, down, across);
            sheet.add_picture(Picture { is_cropped, ..placed });
        }
        self.sheets.push(sheet);
    }
}

impl Table {
    fn named(name: &str) -> Self {
        let sheet = Worksheet::named(name);
        Self { sheet, next_row: 0, next_column: 0, scripts: BTreeMap::new(), frames: Vec::new() }
    }

    fn put(
        &mut self,
        cell: &Element,
        text: &RichText,
        [rows, columns]: [Range<usize>; 2],
        count: &mut usize,
    ) -> Result<(), Diagnostic> {
        let plain = text.to_plain();
        if plain.trim().is_empty() {
            return Ok(());
        }
        *count = count.saturating_add(rows.len().saturating_mul(columns.len()));
        if *count > MOST_CELLS {
            return Err(problem!(TooLarge, "workbook-too-many-cells"));
        }
        let has_failed = cell.has("value-type", &["error"]);
        for row in rows {
            for column in columns.clone() {
                if self.sheet.put(row, column, text) && has_failed {
                    self.sheet.warn("formula", failed_formula(row, plain.trim()));
                }
            }
        }
        Ok(())
    }
}

/// The rows or columns from `next` on that an element stands for.
fn advance(next: &mut usize, element: &Element, repeats: &str) -> Range<usize> {
    let start = *next;
    *next = start.saturating_add(element.parsed::<u32>(repeats).unwrap_or(1) as usize);
    start..*next
}

/// A program that never showed the sheet may have stored values alone.
fn shown(cell: &Element, script: Script, styles: &Styles) -> RichText {
    let mut text = RichText::default();
    gather(cell, script, styles, &mut text);
    if !text.to_plain().trim().is_empty() {
        return text;
    }
    let number = cell.parsed::<f64>("value").map(|number| number.to_string());
    let other = cell.attribute("string-value").or(cell.attribute("date-value"));
    RichText::new(script, number.as_deref().or(other).unwrap_or(""))
}

fn gather(element: &Element, script: Script, styles: &Styles, text: &mut RichText) {
    for child in &element.children {
        match child.name.as_str() {
            // Comments and drawings lie in a cell, but are not its text.
            "annotation" | "frame" | "custom-shape" => continue,
            "p" | "s" | "tab" | "line-break" => text.push(Script::Baseline, " "),
            _ => text.push(script, &child.run),
        }
        gather(child, styles.script(child.attribute("style-name")).unwrap_or(script), styles, text);
    }
}

/// `None` for a chart or a text box. A frame may hold one picture in several formats.
fn frame(element: &Element, styles: &Styles, archive: &Archive<'_>) -> Option<Frame> {
    element.child("image").filter(|_| element.child("object").is_none())?;
    let links = element.all("image").into_iter().filter_map(|image| image.attribute("href"));
    let mut parts = links.filter_map(|link| archive::resolve(archive, "", link));
    let length = |name| element.attribute(name).and_then(points).unwrap_or(0.0);
    Some(Frame {
        part: parts.find(|part| has_picture_extension(part.as_ref())),
        cell: None,
        corner: ["x", "y"].map(length),
        size: ["width", "height"].map(length),
        is_cropped: styles.of(element).is_some_and(|style| style.crops),
    })
}
