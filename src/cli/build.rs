//! `roundel build`.

use std::path::Path;

use indicatif::ProgressStyle;
use roundel::{Changes, Deck, Diagnostic, Export, Kind, Request, Result};

use super::args::DeckArgs;
use super::output::{BUILT, Committed, OutputFolder};
use super::{earlier, report, save, zipped};
use crate::host::{Host, progress};

/// `only` lists the cards to reprint, from 0. If it is empty, the whole deck is made.
pub fn run(
    args: &DeckArgs,
    out: &Path,
    only: Vec<usize>,
    folders: bool,
    redeal: bool,
) -> Result<()> {
    let bar = progress::spinner("Reading the symbols");
    let args = &zipped::with_changes(args);
    let request = if folders { args.request().set("output.folders", true) } else { args.request() };
    let request = if redeal { request.redeal() } else { request };
    let deck = load(request, &out.join("deck.json"), &only)?;
    let output = OutputFolder::open(out, BUILT)?;
    let whole = only.is_empty();
    let reprints = only.len();
    if whole {
        bar.set_style(progress::bar_style("{pos}/{len}"));
        bar.set_length(deck.card_count() as u64);
        bar.set_message("Laying out the cards");
        deck.lay_out(|| bar.inc(1));
    }
    bar.set_style(ProgressStyle::default_spinner());
    bar.set_message("Writing the files");
    let export = if whole { Export::to(out) } else { Export::to(out).reprint(only) };
    deck.export(&Host, &export, |name, bytes| output.stage(name, &bytes))?;
    let mut warnings = deck.warnings();
    let Committed { files, earlier_deck, warnings: about_files } =
        output.commit(whole, &save::inputs(deck.project()))?;
    warnings.extend(about_files);
    bar.finish_and_clear();
    report::warnings(&warnings);
    let mut text = if whole {
        summary(&deck, out, &files)
    } else {
        report::aside(args.unnamed_deck(&deck));
        format!("Print {}: {}.", out.join("reprint.pdf").display(), deck.printing(reprints))
    };
    let stems = files.iter().filter_map(|file| file.strip_suffix("backs.pdf"));
    if let Some(stem) = stems.min_by_key(|stem| stem.len()) {
        text += &format!(
            "\nTo turn the paper by hand, print {stem}fronts.pdf, put the sheets back in, \
             and print {stem}backs.pdf."
        );
    }
    if let Some(changes) = deck.changes().filter(|_| whole) {
        text += &format!("\n{}", what_changed(&changes, deck.card_count(), out));
    }
    if let Some(copy) = earlier_deck {
        text += &format!(
            "\nThe earlier deck.json is kept as {}. \
             The last {} stay there; build one to get its cards again.",
            copy.display(),
            earlier::MOST_KEPT
        );
    }
    report::result(&text)
}

/// The deck that follows the build `earlier`. Cards to reprint are that build's own, even where the
/// input has changed since.
fn load(request: Request, earlier: &Path, only: &[usize]) -> Result<Deck> {
    let request = request.earlier_build(earlier);
    let deck = Deck::load(&Host, &request)?;
    let has_those_cards = |deck: &Deck| match deck.changes() {
        Some(Changes::Cards(changed)) => !only.iter().any(|number| changed.contains(number)),
        Some(_) => false,
        None => true,
    };
    let is_a_build = deck.project().origin().is_some_and(|it| super::extension(it) == "json");
    if only.is_empty() || is_a_build || !earlier.exists() || has_those_cards(&deck) {
        return Ok(deck);
    }
    let stored = Deck::load(&Host, &request.input(earlier))?;
    if stored.changes() == Some(Changes::DealtAnew) {
        let cause = "these flags deal anew, so the cards would not mix with those of this build";
        let problem = Diagnostic::of(Kind::Conflict, cause).in_file(earlier);
        return Err(problem.hint("leave them out, or build the whole deck without --only").into());
    }
    report::aside(&format!(
        "The input has changed, so these cards are those of {}. Build without --only to get the \
         changed ones.",
        earlier.display()
    ));
    Ok(stored)
}

fn what_changed(changes: &Changes, count: usize, out: &Path) -> String {
    let Changes::Cards(changed) = changes else {
        return "The deck was dealt anew: its cards do not mix with the earlier ones.".to_owned();
    };
    let numbers: Vec<String> = changed.iter().map(|number| (number + 1).to_string()).collect();
    let (numbers, file) = (numbers.join(", "), out.join("changed.pdf"));
    match changed.len() {
        0 => "No card has changed.".to_owned(),
        all if all == count => "Every card has changed.".to_owned(),
        1 => format!(
            "1 card has changed: {numbers}. To mend a printed deck, print {}.",
            file.display()
        ),
        some => format!(
            "{some} cards have changed: {numbers}. To mend a printed deck, print {}.",
            file.display()
        ),
    }
}

fn summary(deck: &Deck, out: &Path, files: &[String]) -> String {
    let mut lines = Vec::new();
    let unused: Vec<&str> = deck.unused().into_iter().map(roundel::Symbol::name).collect();
    if deck.project().is_bundled() {
        // Its first sentence only counts the bundled symbols, and one cannot add to those.
        lines.extend(deck.why_incomplete().map(str::to_owned));
        lines.extend(deck.why_easier().map(str::to_owned));
    } else {
        lines.extend(Some(deck.explanation().join(" ")).filter(|text| !text.is_empty()));
        if !unused.is_empty() {
            let advice = "To choose, list names in symbols.require or symbols.exclude.";
            lines.push(format!("Not used: {}. {advice}", unused.join(", ")));
        }
    }
    lines.push(format!("Made {}", deck.summary()));
    let mut names: Vec<&str> =
        files.iter().map(|file| file.split_inclusive('/').next().unwrap_or(file)).collect();
    names.dedup();
    lines.push(format!("In {}: {}", out.display(), names.join(", ")));
    let path = |name: &str| out.join(name).display().to_string();
    let how = deck.printing(deck.card_count() + deck.extra_count());
    lines.push(if names.contains(&"job.pdf") {
        format!("Give the shop {} and {}: {how}.", path("sheets.pdf"), path("job.pdf"))
    } else {
        format!("Look at {}, then print {}: {how}.", path("preview.png"), path("sheets.pdf"))
    });
    if names.contains(&"cricut/") {
        let size = "Make each 1 inch wide for every 300 of its pixels.";
        lines.push(format!(
            "For a Cricut, upload the sheets in {} instead. {size}",
            path("cricut/")
        ));
    }
    lines.join("\n")
}
