//! The number format of each cell of an `.xls`, which calamine does not give. Without it, 50% is
//! 0.5.
//!
//! The workbook is a stream of records, each a type, a length and its data ([MS-XLS] 2.1.4).

use std::collections::HashMap;
use std::io::{Cursor, Read};

const BEGIN: u16 = 0x0809;
const SHEET: u16 = 0x0085;
const FORMAT: u16 = 0x041e;
const STYLE: u16 = 0x00e0;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027e;
const SHORT_NUMBERS: u16 = 0x00bd;
const FORMULA: u16 = 0x0006;

#[derive(Default)]
pub struct Formats {
    /// The code of each format that is not built in.
    codes: HashMap<u16, String>,
    /// The format of each style.
    styles: Vec<u16>,
    /// Where in the stream each sheet begins.
    sheets: Vec<usize>,
    /// The style of each number, by the beginning of its sheet, its row and its column.
    cells: HashMap<(usize, usize, usize), u16>,
}

/// `None` for a file from before Excel 97, whose numbers are then shown plain.
pub fn read(file: &[u8]) -> Option<Formats> {
    let mut compound = cfb::CompoundFile::open(Cursor::new(file)).ok()?;
    let mut stream = Vec::new();
    compound.open_stream("Workbook").ok()?.take(file.len() as u64).read_to_end(&mut stream).ok()?;

    let mut formats = Formats::default();
    let mut sheet = 0;
    let mut at = 0;
    while let Some((kind, data)) = record(&stream, at) {
        if kind == BEGIN && formats.sheets.contains(&at) {
            sheet = at;
        }
        formats.take(kind, data, sheet);
        at += 4 + data.len();
    }
    Some(formats)
}

fn record(stream: &[u8], at: usize) -> Option<(u16, &[u8])> {
    let length = usize::from(word(stream, at + 2)?);
    Some((word(stream, at)?, stream.get(at + 4..at + 4 + length)?))
}

fn word(data: &[u8], at: usize) -> Option<u16> {
    Some(u16::from_le_bytes(*data.get(at..)?.first_chunk()?))
}

impl Formats {
    /// The id of a cell's format, and its code unless it is built in. Sheets count from 0.
    pub fn of_cell(&self, sheet: usize, row: usize, column: usize) -> (u32, Option<&str>) {
        let style = self.sheets.get(sheet).and_then(|&start| self.cells.get(&(start, row, column)));
        let id = style.and_then(|&style| self.styles.get(usize::from(style))).copied().unwrap_or(0);
        (id.into(), self.codes.get(&id).map(String::as_str))
    }

    /// `None` if the record is too short.
    fn take(&mut self, kind: u16, data: &[u8], sheet: usize) -> Option<()> {
        match kind {
            SHEET => self.sheets.push(u32::from_le_bytes(*data.first_chunk()?) as usize),
            STYLE => self.styles.push(word(data, 2)?),
            FORMAT => {
                self.codes.insert(word(data, 0)?, text(data.get(4..)?)?);
            }
            NUMBER | SHORT_NUMBER | FORMULA | SHORT_NUMBERS => {
                let row = usize::from(word(data, 0)?);
                let first = usize::from(word(data, 2)?);
                // In a run of numbers, each has a style and four bytes of value.
                let count =
                    if kind == SHORT_NUMBERS { data.len().saturating_sub(6) / 6 } else { 1 };
                for offset in 0..count {
                    self.cells.insert((sheet, row, first + offset), word(data, 4 + 6 * offset)?);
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
