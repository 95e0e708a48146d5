//! What calamine does not give of an `.xls`: number formats, without which 50% is 0.5, hidden rows
//! and columns, superscripts and subscripts, and whether a sheet has pictures.
//!
//! The workbook is a stream of records, each a type, a length and its data ([MS-XLS] 2.1.4).

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::ops::Range;

use super::worksheet::Worksheet;
use super::xls_strings::{self, FontRuns};
use crate::base::diagnostic::problem;
use crate::input::script::{RichText, Script};

const BEGIN: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041e;
const STYLE: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027e;
const SHORT_NUMBERS: u16 = 0x00bd;
const FORMULA: u16 = 0x0006;
const FONT: u16 = 0x0031;
const STRINGS: u16 = 0x00fc;
const CONTINUE: u16 = 0x003c;
const SHARED_STRING: u16 = 0x00fd;
const LABEL: u16 = 0x0204;
const ROW: u16 = 0x0208;
const COLUMNS: u16 = 0x007d;
const OBJECT: u16 = 0x005d;
/// The type of an object that is a picture.
const PICTURE: u16 = 8;

#[derive(Default)]
pub struct Records {
    /// The code of each format that is not built in.
    codes: HashMap<u16, String>,
    fonts: Vec<Script>,
    /// The font and the format of each style.
    styles: Vec<(u16, u16)>,
    strings: Vec<FontRuns>,
    /// Where in the stream each sheet begins.
    starts: Vec<usize>,
    /// The sheets, by where in the stream they begin.
    sheets: HashMap<usize, SheetRecords>,
}

#[derive(Default)]
struct SheetRecords {
    /// The style of each cell, and its shared string if it has one, by row and column.
    cells: HashMap<(usize, usize), (u16, Option<usize>)>,
    hidden_rows: Vec<usize>,
    hidden_columns: Vec<Range<usize>>,
    has_pictures: bool,
}

/// `None` for a file from before Excel 97, whose numbers are then shown plain.
pub fn read(file: &[u8]) -> Option<Records> {
    let mut compound = cfb::CompoundFile::open(Cursor::new(file)).ok()?;
    let mut stream = Vec::new();
    compound.open_stream("Workbook").ok()?.take(file.len() as u64).read_to_end(&mut stream).ok()?;

    let mut records = Records::default();
    let mut sheet = 0;
    let mut at = 0;
    let mut strings = Vec::new();
    let mut continued = 0;
    while let Some((kind, data)) = record(&stream, at) {
        if kind == BEGIN && records.starts.contains(&at) {
            sheet = at;
        }
        if kind != CONTINUE {
            continued = kind;
        }
        if continued == STRINGS {
            strings.push(data);
        }
        records.take(kind, data, sheet);
        at += 4 + data.len();
    }
    records.strings = xls_strings::font_runs(&strings);
    Some(records)
}

fn record(stream: &[u8], at: usize) -> Option<(u16, &[u8])> {
    let length = usize::from(word(stream, at + 2)?);
    Some((word(stream, at)?, stream.get(at + 4..at + 4 + length)?))
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*data.get(at..)?.first_chunk()?))
}

/// Sheets count from 0, and a cell is a row and a column.
impl Records {
    /// The sheet with its rows and columns hidden, and so far no cells.
    pub fn worksheet(&self, number: usize, name: String) -> Worksheet {
        let mut sheet = Worksheet::named(name);
        let Some(own) = self.sheet(number) else { return sheet };
        own.hidden_rows.iter().for_each(|&row| sheet.heights.set(row..row + 1, None, true));
        own.hidden_columns.iter().for_each(|run| sheet.widths.set(run.clone(), None, true));
        if own.has_pictures {
            sheet.warn("pictures", problem!(Skipped, "workbook-xls-pictures"));
        }
        sheet
    }

    /// The id of a cell's format, and its code unless it is built in.
    pub fn format(&self, sheet: usize, cell: (usize, usize)) -> (u32, Option<&str>) {
        let id = self.style(sheet, cell).map_or(0, |(_, format)| format);
        (id.into(), self.codes.get(&id).map(String::as_str))
    }

    /// What a cell shows, when calamine gives `plain` for it.
    pub fn shown(&self, sheet: usize, cell: (usize, usize), plain: &str) -> RichText {
        let mut font = self.style(sheet, cell).map_or(0, |(font, _)| font);
        let string = self.sheet(sheet).and_then(|own| self.strings.get(own.cells.get(&cell)?.1?));
        let mut runs = string.into_iter().flatten().peekable();
        let mut text = RichText::default();
        let mut place = 0;
        for letter in plain.chars() {
            while let Some(run) = runs.next_if(|run| usize::from(run.0) <= place) {
                font = run.1;
            }
            // No font has the number 4.
            let script = self.fonts.get(usize::from(font - u16::from(font > 4)));
            text.push(script.copied().unwrap_or_default(), letter.encode_utf8(&mut [0; 4]));
            place += letter.len_utf16();
        }
        text
    }

    fn sheet(&self, number: usize) -> Option<&SheetRecords> {
        self.sheets.get(self.starts.get(number)?)
    }

    fn style(&self, sheet: usize, cell: (usize, usize)) -> Option<(u16, u16)> {
        self.styles.get(usize::from(self.sheet(sheet)?.cells.get(&cell)?.0)).copied()
    }

    /// Notes what one record says. `None` if it is too short.
    fn take(&mut self, kind: u16, data: &[u8], start: usize) -> Option<()> {
        let sheet = self.sheets.entry(start).or_default();
        let index = |at| word(data, at).map(usize::from);
        let long = |at| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
        match kind {
            SHEET => self.starts.push(long(0)?),
            STYLE => self.styles.push((word(data, 0)?, word(data, 2)?)),
            FONT => self.fonts.push(match word(data, 8)? {
                1 => Script::Superscript,
                2 => Script::Subscript,
                _ => Script::Baseline,
            }),
            FORMAT => {
                self.codes.insert(word(data, 0)?, text(data.get(4..)?)?);
            }
            ROW if word(data, 12)? & 0x20 != 0 => sheet.hidden_rows.push(index(0)?),
            COLUMNS if word(data, 8)? & 1 != 0 || word(data, 4)? == 0 => {
                sheet.hidden_columns.push(index(0)?..index(2)? + 1);
            }
            OBJECT => sheet.has_pictures |= word(data, 4)? == PICTURE,
            NUMBER | SHORT_NUMBER | FORMULA | SHORT_NUMBERS | LABEL | SHARED_STRING => {
                let string = long(6).filter(|_| kind == SHARED_STRING);
                // In a run of numbers, each has a style and four bytes of value.
                let count =
                    if kind == SHORT_NUMBERS { data.len().saturating_sub(6) / 6 } else { 1 };
                for offset in 0..count {
                    let style = word(data, 4 + 6 * offset)?;
                    sheet.cells.insert((index(0)?, index(2)? + offset), (style, string));
                }
            }
            _ => {}
        }
        Some(())
    }
}

/// A flag, and then UTF-16 or only the low byte of each of its units.
fn text(data: &[u8]) -> Option<String> {
    let (flags, letters) = data.split_first()?;
    Some(if flags & 1 == 1 {
        encoding_rs::UTF_16LE.decode_without_bom_handling(letters).0.into_owned()
    } else {
        encoding_rs::mem::decode_latin1(letters).into_owned()
    })
}
