//! Results go to standard output, and everything else to standard error.

use std::io::{ErrorKind, IsTerminal, Write};

use roundel::{Diagnostic, Error, Kind, Result};

/// Of more warnings than this with one cure, the rest are only named.
const MOST_ALIKE: usize = 4;

/// Keeps control characters in users' text from steering the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "\u{fffd}")
}

pub fn bytes(bytes: &[u8]) -> Result<()> {
    let mut out = std::io::stdout().lock();
    match out.write_all(bytes).and_then(|()| out.flush()) {
        // A reader such as `head` may stop early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Diagnostic::of(Kind::Unwritable, format!("the result cannot be written: {error}"))
                .into())
        }
        _ => Ok(()),
    }
}

pub fn result(text: &str) -> Result<()> {
    bytes((printable(text) + "\n").as_bytes())
}

pub fn aside(text: &str) {
    if !text.is_empty() {
        // There is nowhere left to report a failure to.
        let _ = writeln!(std::io::stderr(), "{}", printable(text));
    }
}

fn labelled(label: &str, color: u8, text: &str) {
    let colored =
        std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none() && cfg!(unix);
    let label = if colored { format!("\x1b[1;{color}m{label}\x1b[0m") } else { label.to_owned() };
    let _ = writeln!(std::io::stderr(), "{label}: {}", printable(text));
}

pub fn error(error: &Error) {
    error.diagnostics().iter().for_each(|problem| labelled("error", 31, &problem.to_string()));
}

pub fn warnings(warnings: &[Diagnostic]) {
    let mut groups: Vec<Vec<&Diagnostic>> = Vec::new();
    for warning in warnings {
        match groups.iter_mut().find(|group| are_alike(group[0], warning)) {
            Some(group) => group.push(warning),
            None => groups.push(vec![warning]),
        }
    }
    for group in groups {
        let (whole, named) = group.split_at(if group.len() > MOST_ALIKE { 1 } else { group.len() });
        whole.iter().for_each(|warning| labelled("warning", 33, &warning.to_string()));
        let names: Vec<_> = named
            .iter()
            .filter_map(|warning| Some(warning.file()?.file_name()?.to_string_lossy()))
            .collect();
        if !names.is_empty() {
            aside(&format!("  likewise: {}", names.join(", ")));
        }
    }
}

/// Whether two warnings have one cure, and each can be told by its file's name.
fn are_alike(a: &Diagnostic, b: &Diagnostic) -> bool {
    is_about_one_file(a) && is_about_one_file(b) && a.kind() == b.kind() && a.hints() == b.hints()
}

/// Only a warning about one whole file can be told by that file's name.
fn is_about_one_file(warning: &Diagnostic) -> bool {
    warning.symbols().len() == 1 && warning.line().is_none() && warning.file().is_some()
}
