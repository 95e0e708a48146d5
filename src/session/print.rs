//! The deck for a printer at home, or for a print shop.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Serialize;

use super::call::PrintTarget;
use super::document::Document;
use super::import::store::safe_name;
use super::job::{Job, wait_for_all_layouts};
use super::problem::Problem;
use super::reprint_kit::{self, RECORD};
use super::state;
use super::view::View;
use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::progress::{Progress, ready};
use crate::base::source::write_zip;
use crate::deck::Deck;
use crate::print::{Destination, Export, Plan};
use crate::settings::{Choice, Duplex, key};
use crate::stored::PRINTED_FILE;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PrintSummary {
    shape: &'static str,
    /// Width and height in mm.
    card_size: [f64; 2],
    paper: String,
    paper_size: [f64; 2],
    duplex: &'static str,
    pages: usize,
    sheets: usize,
    /// The sheets that it would take with `print.economy`, if that would save paper or ink.
    economy_sheets: Option<usize>,
    /// Of the very deck that is printed, with all its cards laid out.
    warnings: Vec<Problem>,
    /// How the names of its downloads start.
    stem: String,
    files: Vec<String>,
    /// Where to unzip the files, if the deck has a folder on this computer.
    folder: Option<String>,
    /// Whether the pictures for playing online have an address.
    is_hosted: bool,
}

/// The deck for one target, and what it needs to make its files.
pub struct PrintJob<'a> {
    pub deck: &'a Deck,
    target: PrintTarget,
    view: &'a View,
    workspace: &'a Workspace,
    document: &'a Document,
}

impl<'a> PrintJob<'a> {
    pub fn new(
        document: &'a mut Document,
        revision: u64,
        target: PrintTarget,
    ) -> Result<Progress<Self, Job>> {
        let (view, workspace) = document.view_at(revision)?;
        ready!(view.exact(workspace)?);
        if target == PrintTarget::Shop {
            ready!(view.load_for_shop(workspace)?);
        }
        let (view, workspace) = (document.view()?, &document.workspace);
        let deck = if target == PrintTarget::Shop { view.for_shop() } else { view.best_deck() }?;
        Ok(Progress::Done(Self { deck, target, view, workspace, document }))
    }

    pub fn summary(&self) -> Result<Progress<PrintSummary, Job>> {
        let files = ready!(self.files(&self.export().dry())?).into_keys().collect();
        let settings = self.deck.build().settings;
        let card = settings.outline().size();
        let paper = &settings.sheet.paper;
        let pages = self.deck.sheet_page_count();
        Ok(Progress::Done(PrintSummary {
            shape: settings.card.shape.word(),
            card_size: [card.width, card.height],
            paper: paper.name.clone(),
            paper_size: [paper.size.width, paper.size.height],
            duplex: settings.sheet.duplex.word(),
            pages,
            sheets: if settings.sheet.duplex == Duplex::None { pages } else { pages / 2 },
            economy_sheets: ready!(self.economy_sheets()?),
            warnings: state::warnings(self.document, self.view, self.deck),
            stem: self.stem(),
            files,
            folder: self.folder_on_disk().map(|folder| folder.display().to_string()),
            is_hosted: settings.output.tabletop_url.is_some(),
        }))
    }

    fn economy_sheets(&self) -> Result<Progress<Option<usize>, Job>> {
        let build = self.deck.build();
        if build.press.is_some() {
            return Ok(Progress::Done(None));
        }
        let request = self.workspace.request().set(key::print::economy.name, true);
        let opened =
            self.workspace.as_if(&self.view.draft, |it| self.workspace.open_in(it, &request));
        let (now, thrifty) = (build.settings, ready!(opened?).0.settings);
        let cards = build.front_count() * now.sheet.copies;
        let before = build.plan.sheet_count(cards);
        let has_backs = now.sheet.duplex != Duplex::None && now.back.image.is_none();
        let saves_ink = has_backs && thrifty.back.design != now.back.design;
        let after = Plan::new(&thrifty).ok().map(|plan| plan.sheet_count(cards));
        Ok(Progress::Done(after.filter(|&after| after < before || (after == before && saves_ink))))
    }

    pub fn file(&self, name: &str) -> Result<Progress<Vec<u8>, Job>> {
        let mut files = ready!(self.files(&self.export().only([name]))?);
        Ok(Progress::Done(files.remove(name).ok_or_else(|| no_such_file(name))?))
    }

    /// The files whose paths have this start, such as `cut/`.
    pub fn zip(&self, start: &str) -> Result<Progress<Vec<u8>, Job>> {
        let paths = ready!(self.files(&self.export().dry())?).into_keys();
        let is_wanted =
            |path: &String| path.starts_with(start) && (path == RECORD) == (start == RECORD);
        let mut files = ready!(self.files(&self.export().only(paths.filter(is_wanted)))?);
        if let Some(record) = files.remove(RECORD) {
            files = self.workspace.as_if(&self.view.draft, |source| {
                reprint_kit::files(source, self.workspace, self.deck.project(), &record)
            })?;
        }
        if files.is_empty() {
            return Err(no_such_file(start).into());
        }
        Ok(Progress::Done(write_zip(&self.stem(), files)?))
    }

    pub fn reprint(&self, cards: &[usize]) -> Result<Progress<Vec<u8>, Job>> {
        const NAME: &str = "reprint.pdf";
        let mut cards = cards.to_vec();
        cards.sort_unstable();
        cards.dedup();
        if cards.is_empty() {
            return Err(no_such_file(NAME).into());
        }
        let mut files = ready!(self.files(&self.export().reprint(cards))?);
        Ok(Progress::Done(files.remove(NAME).ok_or_else(|| no_such_file(NAME))?))
    }

    /// Such as "Our Zoo-home".
    fn stem(&self) -> String {
        let title = &self.deck.build().settings.title;
        let title = if title.is_empty() { "Roundel" } else { title };
        let target = if self.target == PrintTarget::Home { "home" } else { "shop" };
        format!("{}-{target}", safe_name(&title.replace('.', " ")))
    }

    fn export(&self) -> Export {
        let destination = match self.folder_on_disk() {
            Some(folder) => Destination::Folder(folder.join(self.stem())),
            None => Destination::Unknown,
        };
        Export::to(&self.workspace.folder).unzipped_to(destination)
    }

    /// Where a download is to be unzipped. A deck in a browser or in memory has no such place.
    fn folder_on_disk(&self) -> Option<PathBuf> {
        let folder = self.workspace.store.resolve(&self.workspace.folder);
        (!cfg!(roundel_web) && folder.is_absolute()).then_some(folder)
    }

    fn files(&self, export: &Export) -> Result<Progress<BTreeMap<String, Vec<u8>>, Job>> {
        ready!(wait_for_all_layouts(self.deck));
        let files =
            self.workspace.as_if(&self.view.draft, |source| self.deck.files(source, export));
        files.map(Progress::Done)
    }
}

/// Records the deck as printed, if the download with this `name` shows its cards.
pub fn note_download(
    document: &mut Document,
    revision: u64,
    name: &str,
) -> Result<Progress<(), Job>> {
    const WITHOUT_CARDS: [&str; 11] = [
        "legend.pdf",
        "cards.csv",
        "preview.png",
        "box.pdf",
        "label.pdf",
        "leaflet.pdf",
        "slides.pdf",
        "backs.pdf",
        "changed-backs.pdf",
        "job.pdf",
        "cut/",
    ];
    let has_folder = document.saved().settings.is_some();
    let (view, workspace) = document.view_at(revision)?;
    let deck = ready!(view.exact(workspace)?);
    // Trying the samples leaves nothing behind.
    if WITHOUT_CARDS.contains(&name) || (deck.project().is_bundled() && !has_folder) {
        return Ok(Progress::Done(()));
    }
    ready!(wait_for_all_layouts(deck));
    let text = Some(deck.printed_text().into_bytes());
    // A folder that cannot be written to still gives its downloads.
    view.is_downloaded =
        workspace.write(&workspace.folder.join(PRINTED_FILE), &text, &mut None).is_ok();
    Ok(Progress::Done(()))
}

fn no_such_file(name: &str) -> Diagnostic {
    problem!(NotFound, "session-no-such-file").in_file(name)
}
