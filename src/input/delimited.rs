//! Rows and cells of a CSV file, whatever its separator.

use unicode_normalization::UnicodeNormalization;

/// How much of a file its separator is judged by.
const SAMPLE_BYTES: usize = 100_000;

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// From 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Row {
    /// A row of these cells, cleaned.
    pub fn new<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        Self { line, cells: cells.into_iter().map(cleaned).collect() }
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
    text.replace(invisible, "").split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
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
    let rows = rows(text, separator);
    rows.iter().filter(|row| row.cells.len() > 1).count() * 2 > rows.len()
}

/// The rows that hold anything, with their cells cleaned.
pub fn rows(text: &str, separator: u8) -> Vec<Row> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut line = 1;
    let mut counted_to = 0;
    let mut rows = Vec::new();
    for record in reader.records().flatten().skip(usize::from(declared(text).is_some())) {
        // A record's position lies before the blank lines that precede it.
        let from = record.position().map_or(0, |position| position.byte() as usize).min(text.len());
        let start =
            from + text.as_bytes()[from..].iter().take_while(|&&byte| byte == b'\n').count();
        line += text.as_bytes()[counted_to..start].iter().filter(|&&byte| byte == b'\n').count();
        counted_to = start;
        let row = Row::new(line, &record);
        if row.filled().next().is_some() {
            rows.push(row);
        }
    }
    rows
}
