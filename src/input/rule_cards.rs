//! The user's own rule cards: blank lines part them, and each one's first line is its title.

use std::path::Path;

use super::delimited::cleaned;
use crate::base::diagnostic::{Result, Warned, problem};
use crate::base::source::encoding::Expected;
use crate::base::source::{self, MB, Source};
use crate::design::RuleCard;

const MOST_CARDS: usize = 50;

pub fn read(source: &dyn Source, file: &Path, expected: Expected) -> Result<Warned<Vec<RuleCard>>> {
    let text = source::read_text(source, file, MB, "a-file-of-rules", expected)?;
    let lines = (1..).zip(text.value.lines().map(cleaned));
    let lines: Vec<(usize, String)> = lines.filter(|(_, line)| !line.is_empty()).collect();
    let paragraphs = lines.chunk_by(|above, below| below.0 == above.0 + 1);
    let count = paragraphs.clone().count();
    if !(1..=MOST_CARDS).contains(&count) {
        let problem = problem!(InvalidList, "rule-file-count", count = count, most = MOST_CARDS);
        return Err(problem.in_file(file).into());
    }
    Ok(Warned::new(paragraphs.filter_map(card).collect(), text.warnings))
}

fn card(lines: &[(usize, String)]) -> Option<RuleCard> {
    let ((line, title), body) = lines.split_first()?;
    let body: Vec<&str> = body.iter().map(|(_, text)| text.as_str()).collect();
    Some(RuleCard { title: title.clone(), text: body.join("\n"), diagram: None, line: *line })
}
