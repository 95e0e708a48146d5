//! The sheet that Apple's Numbers puts in front of an export, to list the tables.
//!
//! It is in the user's language, so it is known by its form: a paragraph that mentions Numbers, and
//! rows that end with a table's name and the name of the sheet that it became.

use super::worksheet::Worksheet;

/// Whether the sheet starts as a summary does.
pub fn has_paragraph(sheet: &Worksheet) -> bool {
    let first = sheet.rows.values().next().map(|cells| filled(cells));
    matches!(first.as_deref(), Some([cell]) if cell.contains("Numbers") && cell.chars().count() > 30)
}

/// Takes the summary out, and with it the table's name that Numbers writes above the next sheet.
pub fn remove(sheets: &mut Vec<Worksheet>) {
    let [summary, next, ..] = &mut sheets[..] else { return };
    let mut rows = summary.rows.values().map(|cells| filled(cells));
    let row = rows.rfind(|cells| cells.len() > 1 && cells.last() == Some(&next.name.as_str()));
    let Some([.., table, _]) = row.as_deref().filter(|_| has_paragraph(summary)) else { return };
    if let Some(first) = next.rows.first_entry()
        && filled(first.get()) == [*table]
    {
        first.remove();
    }
    sheets.remove(0);
}

fn filled(cells: &[String]) -> Vec<&str> {
    cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}
