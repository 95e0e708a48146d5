//! What each command does.

mod args;
mod build;
mod cutout;
mod earlier;
mod output;
mod panics;
mod report;
mod save;
#[cfg(feature = "studio")]
mod studio;
mod zipped;

use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Command, DeckArgs, Game, TableForm};
use clap::{CommandFactory, Parser};
use roundel::{
    Deck, Diagnostic, Disk, Format, Kind, Page, Project, Request, Result, Symbol, Table,
    TableFormat,
};

use crate::host::Host;

pub fn run() -> ExitCode {
    panics::guarded(command)
}

fn command() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Build { deck, out, only, folders, redeal } => {
            build::run(&deck, &out, only.into_iter().flatten().collect(), folders, redeal)
        }
        Command::Card { which, deck, out } => card(which, &deck, &out),
        Command::Cutout { inputs, out, uncropped, set } => {
            cutout::run(&inputs, &out, uncropped, &set)
        }
        Command::Init { dir, template } => init(&dir, &template),
        Command::Table { game, symbols_per_card, symbols, cards, format, out } => {
            Table::generate_for(game.rule(), symbols_per_card, symbols, cards)
                .and_then(|generated| table(&generated, format, out.as_deref()))
        }
        Command::Check { file, game, complete } => match check(&file, game, complete) {
            Ok(false) => return ExitCode::FAILURE,
            result => result.map(drop),
        },
        Command::Calibrate { out, paper, language } => calibrate(&out, &paper, &language),
        #[cfg(feature = "studio")]
        Command::Studio { deck, port, no_open } => studio::run(&deck, port, !no_open),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "roundel", &mut script);
            report::bytes(&script)
        }
    };
    result.inspect_err(report::error).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn card(which: Page, args: &DeckArgs, out: &Path) -> Result<()> {
    let format = match extension(out).as_str() {
        "svg" => Format::Svg,
        "png" => Format::Png,
        "pdf" => Format::Pdf,
        _ => {
            let message = "a card cannot be saved under this name";
            return Err(Diagnostic::of(Kind::InvalidSetting, message)
                .in_file(out)
                .hint("end it with .svg, .png or .pdf")
                .into());
        }
    };
    let deck = Deck::load(&Host, &zipped::with_changes(args).request())?;
    save::refuse_input(out, &save::inputs(deck.project()))?;
    let file = deck.render(which, format)?;
    report::warnings(&deck.warnings());
    save::replace(out, &file)?;
    report::aside(args.unnamed_deck(&deck));
    report::result(&format!("Wrote {}.", out.display()))
}

fn has_pictures(folder: &Path) -> bool {
    let project = Project::open(&Disk, &Request::new().input(folder));
    let is_its_own = |symbol: &Symbol| symbol.file().and_then(Path::parent) == Some(folder);
    project.is_ok_and(|project| project.symbols().iter().any(is_its_own))
}

fn init(folder: &Path, template: &str) -> Result<()> {
    let symbols = [".", "pictures"].into_iter().find(|name| has_pictures(&folder.join(name)));
    let file = folder.join("deck.toml");
    if !save::create(&file, Project::starter(template, symbols)?.as_bytes())? {
        let message = "this file exists already, and is left as it is";
        return Err(Diagnostic::of(Kind::Conflict, message)
            .in_file(file)
            .hint("edit it, or name another folder")
            .into());
    }
    report::result(&format!(
        "Wrote {}. Edit it, then run: roundel build {}",
        file.display(),
        folder.display()
    ))
}

fn table(table: &Table, form: Option<TableForm>, out: Option<&Path>) -> Result<()> {
    let format = match (out.map(extension).as_deref(), form) {
        (Some("png"), _) => TableFormat::Png,
        (Some("svg"), _) => TableFormat::Svg,
        (_, Some(TableForm::Matrix)) => TableFormat::Matrix,
        (_, Some(TableForm::Json)) | (Some("json"), None) => TableFormat::Json,
        _ => TableFormat::List,
    };
    let file = table.write(format)?;
    report::aside(&table.explanation().join(" "));
    out.map_or_else(|| report::bytes(&file), |out| save::replace(out, &file))
}

/// Whether the deck is valid.
fn check(file: &Path, game: Option<Game>, complete: bool) -> Result<bool> {
    let table = match game {
        Some(game) => Table::read_for(game.rule(), &Disk, file)?,
        None => Table::read(&Disk, file)?,
    };
    report::warnings(table.warnings());
    let valid = table.is_valid();
    let findings = table.report().join("\n");
    if !complete {
        return report::result(&findings).map(|()| valid);
    }
    report::aside(&findings);
    if valid {
        report::bytes(&table.missing()?.write(TableFormat::List)?)?;
    }
    Ok(valid)
}

fn calibrate(out: &Path, paper: &str, language: &str) -> Result<()> {
    if extension(out) != "pdf" {
        return Err(Diagnostic::of(Kind::InvalidSetting, "the calibration page is a PDF")
            .in_file(out)
            .hint("end its name with .pdf")
            .into());
    }
    let request = Request::new().set("sheet.paper", paper).set("language", language);
    let page = Project::open(&Disk, &request)?.calibration_page()?;
    save::replace(out, &page)?;
    report::result(&format!(
        "Wrote {}. Print it on both sides of one sheet, at actual size, and follow its steps.",
        out.display()
    ))
}
