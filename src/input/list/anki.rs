//! Anki's text exports. Lines such as `#html:true` at the top say how to read the rest.

use std::collections::BTreeSet;

use html5gum::{Token, Tokenizer};

use super::grid::Grid;
use super::rows::gather;
use crate::base::diagnostic::Result;
use crate::input::delimited::{self, Row, cleaned};
use crate::input::script::{RichText, Script};

/// Tags that start a new line, and so part two words.
const BLOCK_TAGS: [&str; 7] = ["br", "div", "p", "li", "tr", "td", "hr"];
/// Tags whose text is no part of the word. `rt` and `rp` hold a reading aid.
const HIDDEN_TAGS: [&str; 4] = ["style", "script", "rt", "rp"];

#[derive(Default)]
struct Preamble<'a> {
    lines: usize,
    separator: Option<u8>,
    is_html: bool,
    headings: Option<&'a str>,
    /// The columns of identifiers, note types, decks and tags, from 1.
    bookkeeping: BTreeSet<usize>,
}

/// `None` if this is no export of Anki's.
pub fn grid(text: &str) -> Result<Option<Grid>> {
    let preamble = preamble(text);
    if preamble.lines == 0 {
        return Ok(None);
    }
    // Empty lines stand in for the preamble, so that rows keep their numbers.
    let notes: String = text.split_inclusive('\n').skip(preamble.lines).collect();
    let notes = "\n".repeat(preamble.lines) + &notes;
    let separator =
        preamble.separator.or_else(|| delimited::separator(&notes, b"\t;,")).unwrap_or(b'\t');
    let mut rows = gather(delimited::rows(&notes, separator))?;
    for row in &mut rows {
        for (cell, number) in row.cells.iter_mut().zip(1..) {
            *cell = if preamble.bookkeeping.contains(&number) {
                String::new()
            } else {
                shown(cell, preamble.is_html)
            };
        }
    }
    rows.retain(|row| row.filled().next().is_some());
    let header = preamble.headings.map(|names| Row::new(1, names.split(char::from(separator))));
    Ok(Some(Grid { header, rows }))
}

fn preamble(text: &str) -> Preamble<'_> {
    let mut preamble = Preamble::default();
    for line in text.lines() {
        let Some((key, value)) = line.strip_prefix('#').and_then(|line| line.split_once(':'))
        else {
            break;
        };
        // A spreadsheet that saved the file again has padded the line with separators.
        let word = value.trim().trim_end_matches([',', ';']).to_lowercase();
        match key.trim().to_lowercase().as_str() {
            "separator" => preamble.separator = separator(&word).or(value.bytes().next()),
            "html" => preamble.is_html = word == "true",
            "columns" => preamble.headings = Some(value),
            "guid column" | "notetype column" | "deck column" | "tags column" => {
                preamble.bookkeeping.extend(word.parse::<usize>());
            }
            "tags" | "notetype" | "deck" | "if matches" => {}
            _ => break,
        }
        preamble.lines += 1;
    }
    preamble
}

fn separator(name: &str) -> Option<u8> {
    match name {
        "tab" => Some(b'\t'),
        "comma" => Some(b','),
        "semicolon" => Some(b';'),
        "space" => Some(b' '),
        "pipe" => Some(b'|'),
        "colon" => Some(b':'),
        _ => None,
    }
}

/// What a field shows on a flash card.
fn shown(field: &str, is_html: bool) -> String {
    let text = if is_html { without_markup(field) } else { field.to_owned() };
    let text = replace_between(&text, "[sound:", "]", |_| " ");
    // A cloze is `{{c1::answer}}` or `{{c1::answer::hint}}`.
    let text =
        replace_between(&text, "{{c", "}}", |cloze| cloze.split("::").nth(1).unwrap_or(cloze));
    cleaned(&text)
}

/// The text of some HTML. A field that is only a picture gives that picture's path.
fn without_markup(html: &str) -> String {
    let mut text = RichText::default();
    let mut script = Script::Baseline;
    let mut picture = String::new();
    let mut is_hidden = false;
    for Ok(token) in Tokenizer::new(html) {
        match token {
            Token::String(run) if !is_hidden => text.push(script, &String::from_utf8_lossy(&run)),
            Token::StartTag(tag) if is_among(&["sup"], &tag.name) => script = Script::Superscript,
            Token::StartTag(tag) if is_among(&["sub"], &tag.name) => script = Script::Subscript,
            Token::EndTag(tag) if is_among(&["sup", "sub"], &tag.name) => script = Script::Baseline,
            Token::StartTag(tag) if is_among(&HIDDEN_TAGS, &tag.name) => is_hidden = true,
            Token::EndTag(tag) if is_among(&HIDDEN_TAGS, &tag.name) => is_hidden = false,
            Token::StartTag(tag) if is_among(&BLOCK_TAGS, &tag.name) => text.push(script, " "),
            Token::EndTag(tag) if is_among(&BLOCK_TAGS, &tag.name) => text.push(script, " "),
            Token::StartTag(tag) if is_among(&["img"], &tag.name) => {
                if let Some(path) = tag.attributes.get(&b"src"[..]) {
                    picture = String::from_utf8_lossy(path).into_owned();
                }
            }
            _ => {}
        }
    }
    let text = text.to_plain();
    if text.trim().is_empty() { picture } else { text }
}

fn is_among(names: &[&str], name: &[u8]) -> bool {
    names.iter().any(|known| known.as_bytes() == name)
}

fn replace_between(
    text: &str,
    open: &str,
    close: &str,
    replacement: impl Fn(&str) -> &str,
) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        result += before;
        result += replacement(inside);
        rest = after;
    }
    result + rest
}
