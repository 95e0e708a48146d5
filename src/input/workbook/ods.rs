//! `.ods`. Each cell stores the text that it shows beside its value. calamine keeps only the value,
//! which would make 0.5 of 50%, so the text is read from the XML here.

use std::collections::HashSet;
use std::io::Read;

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::archive::Archive;
use super::problem::{damaged, failed_formula, has_password, too_large};
use super::worksheet::Worksheet;
use crate::base::diagnostic::Diagnostic;

pub const CONTENT: &str = "content.xml";
const MANIFEST: &str = "META-INF/manifest.xml";
/// A cell may be repeated thousands of times, so one past any entry's length is cut short.
const LONGEST_CELL: usize = 1000;
/// What all the repeats of a workbook may add up to.
const MOST_CELLS: usize = 2_000_000;

type Xml<'a> = Reader<&'a [u8]>;

pub fn sheets(archive: &mut Archive<'_>) -> Result<Vec<Worksheet>, Diagnostic> {
    if part(archive, MANIFEST).is_ok_and(|manifest| manifest.contains("encryption-data")) {
        return Err(has_password());
    }
    let content = part(archive, CONTENT)?;
    let mut xml = Reader::from_str(&content);
    xml.config_mut().expand_empty_elements = true;
    let mut book = Book::default();
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Start(tag) => book.open(&tag, &mut xml)?,
            Event::Eof => return Ok(book.sheets),
            _ => {}
        }
    }
}

fn part(archive: &mut Archive<'_>, name: &str) -> Result<String, Diagnostic> {
    let mut text = String::new();
    archive.by_name(name).map_err(damaged)?.read_to_string(&mut text).map_err(damaged)?;
    Ok(text)
}

/// The sheets so far, and the place that the next cell will have.
#[derive(Default)]
struct Book {
    sheets: Vec<Worksheet>,
    /// The styles of hidden sheets.
    hiding_styles: HashSet<String>,
    last_style: String,
    rows: std::ops::Range<usize>,
    column: usize,
    cell_count: usize,
}

impl Book {
    fn open(&mut self, tag: &BytesStart<'_>, xml: &mut Xml<'_>) -> Result<(), Diagnostic> {
        match tag.local_name().as_ref() {
            "style" => self.last_style = attribute(tag, "style:name").unwrap_or_default(),
            "table-properties" if attribute(tag, "table:display").as_deref() == Some("false") => {
                self.hiding_styles.insert(self.last_style.clone());
            }
            "table" if self.is_hidden(tag) => {
                xml.read_to_end(tag.name()).map_err(damaged)?;
            }
            "table" => {
                self.sheets
                    .push(Worksheet::named(attribute(tag, "table:name").unwrap_or_default()));
                self.rows = 0..0;
            }
            "table-row" => {
                let count = repeats(tag, "table:number-rows-repeated");
                self.rows = self.rows.end..self.rows.end.saturating_add(count);
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => self.cell(tag, xml)?,
            _ => {}
        }
        Ok(())
    }

    fn is_hidden(&self, table: &BytesStart<'_>) -> bool {
        attribute(table, "table:style-name")
            .is_some_and(|style| self.hiding_styles.contains(&style))
    }

    fn cell(&mut self, tag: &BytesStart<'_>, xml: &mut Xml<'_>) -> Result<(), Diagnostic> {
        let mut text = shown(tag, xml)?;
        text.truncate(text.floor_char_boundary(LONGEST_CELL));
        let columns =
            self.column..self.column.saturating_add(repeats(tag, "table:number-columns-repeated"));
        self.column = columns.end;
        let Some(sheet) = self.sheets.last_mut().filter(|_| !text.trim().is_empty()) else {
            return Ok(());
        };
        if attribute(tag, "calcext:value-type").as_deref() == Some("error") {
            sheet.warn(failed_formula(self.rows.start, text.trim()));
        }
        self.cell_count =
            self.cell_count.saturating_add(self.rows.len().saturating_mul(columns.len()));
        if self.cell_count > MOST_CELLS {
            return Err(too_large("this workbook has more than the limit of 2 million cells"));
        }
        for row in self.rows.clone() {
            for column in columns.clone() {
                sheet.put(row, column, &text);
            }
        }
        Ok(())
    }
}

/// Reads to the end of a cell. A program that never showed the sheet may have stored values alone.
fn shown(cell: &BytesStart<'_>, xml: &mut Xml<'_>) -> Result<String, Diagnostic> {
    let mut text = String::new();
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Text(run) => text += &run.xml10_content(),
            Event::GeneralRef(name) => {
                text += &unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?
            }
            Event::Start(tag) => match tag.local_name().as_ref() {
                // Comments and drawings lie in a cell, but are not its text.
                "annotation" | "frame" | "custom-shape" => {
                    xml.read_to_end(tag.name()).map_err(damaged)?;
                }
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                _ => {}
            },
            Event::End(tag) if tag.name() == cell.name() => break,
            Event::Eof => return Err(damaged("it ends inside a cell")),
            _ => {}
        }
    }
    if !text.trim().is_empty() {
        return Ok(text);
    }
    let number = attribute(cell, "office:value").and_then(|value| value.parse::<f64>().ok());
    let other = ["office:string-value", "office:date-value"]
        .into_iter()
        .find_map(|name| attribute(cell, name));
    Ok(number.map(|number| number.to_string()).or(other).unwrap_or_default())
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name)
        .and_then(|count| count.parse::<u32>().ok())
        .map_or(1, |count| count as usize)
}
