//! The deck for a printer at home, or for a print shop.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::stop::{Stop, wait_for_all};
use super::upload::safe_name;
use super::view::View;
use super::workspace::Workspace;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::base::source::write_zip;
use crate::deck::Deck;
use crate::print::{Destination, Export};
use crate::settings::{Choice, Duplex};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Home,
    Shop,
}

impl Target {
    pub fn named(name: &str) -> Result<Self, Stop> {
        match name {
            "home" => Ok(Self::Home),
            "shop" => Ok(Self::Shop),
            _ => Err(Stop::NotFound),
        }
    }
}

/// The deck for one target, and what it needs to make its files.
pub struct Order<'a> {
    pub deck: &'a Deck,
    target: Target,
    view: &'a View,
    workspace: &'a Workspace,
}

impl<'a> Order<'a> {
    pub fn new(view: &'a mut View, workspace: &'a Workspace, target: Target) -> Result<Self, Stop> {
        let is_for_press = view.exact(workspace)?.build().press.is_some();
        if target == Target::Home || is_for_press {
            return Ok(Self { deck: view.at_hand()?, target, view, workspace });
        }
        view.load_for_shop(workspace)?;
        Ok(Self { deck: view.for_shop()?, target, view, workspace })
    }

    /// One sentence on how to print the whole deck.
    pub fn how_to_print(&self) -> String {
        self.deck.printing(self.deck.card_count() + self.deck.extra_count())
    }

    /// The card, the paper, and the path of every file. `stem` starts the names of downloads.
    pub fn summary(&self) -> Result<Value, Stop> {
        let paths: Vec<String> = self.files(&self.export().dry())?.into_keys().collect();
        let settings = self.deck.build().settings;
        let card = settings.outline().size();
        let paper = &settings.sheet.paper;
        Ok(json!({
            "card": { "shape": settings.card.shape.word(), "size": [card.width, card.height] },
            "paper": { "name": paper.name, "size": [paper.size.width, paper.size.height] },
            "duplex": settings.sheet.duplex.word(),
            "pages": self.deck.sheet_page_count(),
            "sheets": self.deck.sheet_page_count() / if settings.sheet.duplex == Duplex::None { 1 } else { 2 },
            "stem": self.stem(),
            "files": paths,
            "folder": self.folder_on_disk().map(|folder| folder.display().to_string()),
            "isHosted": settings.output.tabletop_url.is_some(),
        }))
    }

    pub fn file(&self, name: &str) -> Result<Vec<u8>, Stop> {
        let mut files = self.files(&self.export().only([name]))?;
        Ok(files.remove(name).ok_or_else(|| no_such_file(name))?)
    }

    /// The files whose paths have this start, such as `cut/`.
    pub fn zip(&self, start: &str) -> Result<Vec<u8>, Stop> {
        let paths = self.files(&self.export().dry())?.into_keys();
        let files = self.files(&self.export().only(paths.filter(|it| it.starts_with(start))))?;
        if files.is_empty() {
            return Err(no_such_file(start).into());
        }
        Ok(write_zip(&self.stem(), files)?)
    }

    /// Such as "Our Zoo-home".
    fn stem(&self) -> String {
        let title = &self.deck.build().settings.title;
        let title = if title.is_empty() { "Roundel" } else { title };
        let target = if self.target == Target::Home { "home" } else { "shop" };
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

    fn files(&self, export: &Export) -> Result<BTreeMap<String, Vec<u8>>, Stop> {
        wait_for_all(self.deck)?;
        Ok(self.workspace.as_if(&self.view.draft, |source| self.deck.files(source, export))?)
    }
}

fn no_such_file(name: &str) -> Diagnostic {
    Diagnostic::of(Kind::NotFound, "this deck has no such file").in_file(name)
}
