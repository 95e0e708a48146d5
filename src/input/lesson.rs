//! The bundled lists of the lessons, which are `templates/*.tsv`.
//!
//! A line has its part, its languages, and then the forms of one row. With no language it is for all.

use crate::base::diagnostic::{Argument, Diagnostic, problem};
use crate::language::CODES;
use crate::settings::{LESSON_LISTS, LESSON_NAMES};

/// The part, the languages and the forms of each line.
fn lines(lesson: &str) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let at = LESSON_NAMES.iter().position(|known| *known == lesson);
    at.map_or("", |at| LESSON_LISTS[at]).lines().filter_map(|line| {
        let mut cells = line.splitn(3, '\t');
        Some((cells.next()?, cells.next()?, cells.next()?))
    })
}

pub fn parts(lesson: &str) -> Vec<&'static str> {
    let mut parts: Vec<&str> = lines(lesson).map(|(part, ..)| part).collect();
    parts.dedup();
    parts
}

/// The rows of the `wanted` parts, or of all. A `language` that is not bundled gets the English ones.
pub fn rows(
    lesson: &str,
    wanted: &[String],
    language: &str,
) -> Result<Vec<Vec<&'static str>>, Diagnostic> {
    let known = parts(lesson);
    if let Some(part) = wanted.iter().find(|part| !known.contains(&part.as_str())) {
        let parts = Argument::list(known);
        return Err(problem!(
            InvalidSetting,
            "input-no-such-part",
            lesson = lesson,
            part = part,
            parts = parts
        ));
    }
    let language = if CODES.contains(&language) { language } else { "en" };
    let used = lines(lesson).filter(|(part, languages, _)| {
        (wanted.is_empty() || wanted.iter().any(|it| it == part))
            && (languages.is_empty() || languages.split(' ').any(|it| it == language))
    });
    Ok(used.map(|(.., forms)| forms.split('\t').collect()).collect())
}
