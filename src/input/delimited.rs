//! Rows and cells of a CSV file, whatever its separator.

use std::io::Cursor;

use unicode_normalization::UnicodeNormalization;

/// How much of a file its separator is judged by.
const SAMPLE_BYTES: usize = 100_000;
/// More than Excel has, and than the matrix of the largest deck.
const MOST_COLUMNS: usize = 20_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// From 1.
    pub line: usize,
    /// How many of the lines above it a workbook hides.
    pub hidden_above: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// A row of these cells, cleaned. Of the empty ones at its end only the first is kept, and a row
    /// that is too wide for [`gather`] is cut short just past the limit.
    pub fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut kept = Vec::new();
        let mut has_empty_end = false;
        for (column, cell) in cells.into_iter().map(cleaned).enumerate() {
            has_empty_end = cell.is_empty();
            if !has_empty_end && kept.len() <= MOST_COLUMNS {
                kept.resize(column.min(MOST_COLUMNS), String::new());
                kept.push(cell);
            }
        }
        kept.extend(has_empty_end.then(String::new));
        Self { line, hidden_above: 0, cells: kept }
    }

    /// Whether the user sees an empty line between `above` and this row.
    pub fn is_apart_from(&self, above: &Self) -> bool {
        (self.line - above.line).saturating_sub(self.hidden_above - above.hidden_above) > 1
    }

    /// Empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// Text with single spaces, none at its ends, no invisible marks, and accents composed.
pub fn cleaned(text: &str) -> String {
    let invisible = ['\u{feff}', '\u{200b}', '\u{ad}', '\u{200e}', '\u{200f}'];
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    let visible = text.replace(invisible, "");
    visible
        .split_whitespace()
        .flat_map(|word| [" ", word])
        .skip(1)
        .flat_map(str::chars)
        .nfc()
        .collect()
}

/// The limit that some rows are past.
pub enum Excess {
    Rows,
    /// In all, or on one line, by the time that this line is read.
    Cells {
        line: usize,
    },
}

/// The rows that hold anything. It stops at a limit, so no file takes much memory.
pub fn gather(
    rows: impl Iterator<Item = Row>,
    most_rows: usize,
    most_cells: usize,
) -> Result<Vec<Row>, Excess> {
    let mut gathered = Vec::new();
    let mut cells = 0;
    for mut row in rows.filter(|row| row.filled().next().is_some()) {
        cells += row.cells.len();
        if row.cells.len() > MOST_COLUMNS || cells > most_cells {
            return Err(Excess::Cells { line: row.line });
        }
        if gathered.len() == most_rows {
            return Err(Excess::Rows);
        }
        row.cells.shrink_to_fit();
        gathered.push(row);
    }
    Ok(gathered)
}

/// Excel's own first line, such as `sep=;`.
pub fn declared(text: &str) -> Option<u8> {
    match text.lines().next()?.as_bytes() {
        [b's', b'e', b'p', b'=', separator] => Some(*separator),
        _ => None,
    }
}

/// The first of `candidates` that splits most lines, if any does.
pub fn separator(text: &str, candidates: &[u8]) -> Option<u8> {
    let sample = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    declared(text).or_else(|| candidates.iter().copied().find(|&one| splits_most(sample, one)))
}

fn splits_most(text: &str, separator: u8) -> bool {
    let rows: Vec<Row> = rows(text, separator).collect();
    rows.iter().filter(|row| row.cells.len() > 1).count() * 2 > rows.len()
}

/// The rows that hold anything, with their cells cleaned.
pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = Row> + use<> {
    // The reader keeps the place of every cell in a line, and past the limit more tell nothing new.
    let bytes = with_runs_cut(text.as_bytes(), separator, MOST_COLUMNS);
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(Cursor::new(bytes));
    let mut record = csv::StringRecord::new();
    let mut line = 1;
    let mut counted_to = 0;
    let rows = std::iter::from_fn(move || {
        // A separator that is no ASCII may split a letter, and such a record is passed over.
        if !reader.read_record(&mut record).unwrap_or(true) {
            return None;
        }
        let bytes = reader.get_ref().get_ref();
        // A record's position lies before the blank lines that precede it.
        let from = record.position().map_or(0, |position| position.byte() as usize);
        let from = from.clamp(counted_to, bytes.len());
        let start = from + bytes[from..].iter().take_while(|&&byte| byte == b'\n').count();
        line += bytes[counted_to..start].iter().filter(|&&byte| byte == b'\n').count();
        counted_to = start;
        Some(Row::new(line, &record))
    });
    rows.skip(usize::from(declared(text).is_some())).filter(|row| row.filled().next().is_some())
}

/// The bytes, with no run of `repeated` that is longer than `longest`.
pub fn with_runs_cut(bytes: &[u8], repeated: u8, longest: usize) -> Vec<u8> {
    let mut run = 0;
    let mut kept = bytes.to_vec();
    kept.retain(|&byte| {
        run = if byte == repeated { run + 1 } else { 0 };
        run <= longest
    });
    kept
}
