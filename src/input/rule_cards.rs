//! The user's own rule cards: blank lines part them, and each one's first line is its title.

use std::path::Path;

use super::delimited::cleaned;
use crate::base::diagnostic::{Diagnostic, Kind, Result, Warned};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};
use crate::design::RuleCard;

const MOST_CARDS: usize = 50;

pub fn read(source: &dyn Source, file: &Path) -> Result<Warned<Vec<RuleCard>>> {
    let text = source::read_text(source, file, MB, "a file of rules", Expected::AnyLanguage)?;
    let lines: Vec<(usize, String)> = (1..).zip(text.value.lines().map(cleaned)).collect();
    let cards: Vec<RuleCard> = lines.split(|(_, line)| line.is_empty()).filter_map(card).collect();
    if cards.is_empty() || cards.len() > MOST_CARDS {
        let cause =
            format!("this file has {} rule cards, and may have 1 to {MOST_CARDS}", cards.len());
        let problem = Diagnostic::of(Kind::InvalidList, cause).in_file(file);
        return Err(problem
            .hint("write a title, then its text, then a blank line before the next card")
            .into());
    }
    Ok(Warned::new(cards, text.warnings))
}

fn card(lines: &[(usize, String)]) -> Option<RuleCard> {
    let ((line, title), body) = lines.split_first()?;
    let body: Vec<&str> = body.iter().map(|(_, text)| text.as_str()).collect();
    Some(RuleCard { title: title.clone(), text: body.join("\n"), diagram: None, line: *line })
}
