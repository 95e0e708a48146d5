//! Which stored deck a deck starts from, as a build starts from a lock file.
//!
//! There may be three: `deck.edits.json`, which the studio writes as the deck changes,
//! `deck.printed.json`, which it writes at a download, and the `deck.json` of an earlier build. Each
//! of the last two names those that it followed, and the latest one counts.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::edits::Edits;
use super::follow::{Listing, follow};
use super::format::StoredDeck;
use super::json::{FORMAT, JsonFile};
use super::{built, migrate};
use crate::base::diagnostic::{Result, problem};
use crate::base::progress::{Progress, ready};
use crate::base::source::{self, Source};
use crate::input::cleaned;
use crate::picture::Doubt;
use crate::settings::{self, Settings};
use crate::symbol::{ArtCache, Groups, Loading, Pictures, Symbol};

pub const EDITS_FILE: &str = "deck.edits.json";
pub const PRINTED_FILE: &str = "deck.printed.json";

/// The files, before the symbols that they are about are listed.
#[derive(Default)]
pub struct StoredFiles {
    edits: Option<JsonFile>,
    printed: Option<JsonFile>,
    build: Option<StoredDeck>,
    /// Those that [`Self::with_defaults`] has put in force.
    defaults: Value,
}

impl StoredFiles {
    /// Those in the deck's folder `home`, and the `deck.json` at `build`.
    pub fn read(
        source: &dyn Source,
        home: Option<&Path>,
        build: Option<&Path>,
        cache: &ArtCache,
    ) -> Loading<Self> {
        let read = |name: &str, way_out| -> Result<Option<JsonFile>> {
            let Some(file) = home.map(|home| home.join(name)) else { return Ok(None) };
            source::exists(source, &file)?
                .then(|| JsonFile::read(source, &file, way_out))
                .transpose()
        };
        Ok(Progress::Done(Self {
            edits: read(EDITS_FILE, "stored-edits-way-out")?,
            printed: read(PRINTED_FILE, "stored-printed-way-out")?,
            build: match build {
                Some(file) => ready!(built::to_start_from(source, file, cache)?),
                None => None,
            },
            defaults: Value::Null,
        }))
    }

    /// The keys and values that the stored deck was made with, and that `settings` lack.
    pub fn missing_settings(&self, settings: &Settings) -> Vec<(String, String)> {
        self.edits.iter().flat_map(|file| migrate::missing_settings(file, settings)).collect()
    }

    /// The faces of those `listed` photos that a stored deck has split.
    pub fn groups(&self, listed: &[Symbol], pictures: &Pictures<'_>) -> Loading<Groups> {
        #[derive(Deserialize)]
        struct Part {
            #[serde(default)]
            groups: Groups,
        }
        let (edits, build) = (self.edits.as_ref(), self.build.as_ref());
        let mut groups = ready!(migrate::groups(edits, build, listed, pictures)?);
        groups.extend(build.iter().flat_map(|deck| deck.groups.clone()));
        for file in self.printed.iter().chain(&self.edits) {
            groups.extend(file.parse::<Part>()?.groups);
        }
        Ok(Progress::Done(groups))
    }

    /// `settings` with the defaults that the stored deck was made under, if it is a deck of these
    /// `listed` symbols.
    pub fn with_defaults(&mut self, settings: Settings, listed: &[Symbol]) -> Result<Settings> {
        let mut decks = Vec::new();
        if let Some(file) = &self.edits {
            decks.push((migrate::defaults_of_edits(file, listed, &settings)?, file.path.as_path()));
        }
        let of_deck = |deck: &StoredDeck| {
            let ids = deck.symbols.iter().map(|symbol| symbol.id.clone()).collect();
            (ids, deck.provenance.defaults.clone())
        };
        if let Some(file) = &self.printed {
            decks.push((of_deck(&file.parse()?), file.path.as_path()));
        }
        decks.extend(self.build.iter().map(|deck| (of_deck(deck), Path::new("deck.json"))));

        let own: HashSet<String> = listed.iter().map(|symbol| cleaned(symbol.id())).collect();
        let is_listed = |id: &&String| own.contains(&cleaned(id));
        let Some(((_, defaults), file)) = decks.into_iter().find(|((ids, defaults), _)| {
            !defaults.is_null()
                && 2 * ids.iter().filter(is_listed).count() >= ids.len().min(own.len())
        }) else {
            return Ok(settings);
        };
        let settings = settings::with_defaults(settings, &defaults, file)?;
        self.defaults = defaults;
        Ok(settings)
    }

    /// A reprint has every setting, and only passes these on.
    pub fn pass_on_defaults(&mut self, defaults: &Value) {
        self.defaults.clone_from(defaults);
    }

    /// Gives the listed symbols what was decided for them. With `redeal`, nothing was.
    pub fn open(
        self,
        listing: &mut Listing<'_>,
        pictures: &Pictures<'_>,
        redeal: bool,
    ) -> Loading<Edits> {
        let mut own = StoredDeck::default();
        if let Some(file) = &self.edits {
            own = ready!(migrate::edits(file, listing, pictures)?);
            if own.edits.iter().flat_map(|card| &card.placements).any(|placed| placed.at.is_none())
            {
                return Err(file.blame(problem!(Damaged, "stored-bad-edit")).into());
            }
            follow(&mut own, listing, pictures);
        }
        let printed = self.printed.as_ref().map(JsonFile::parse::<StoredDeck>).transpose()?;
        let [printed, build] = [printed, self.build].map(|deck| {
            deck.and_then(|mut deck| follow(&mut deck, listing, pictures).then_some(deck))
        });

        let edits_hash = self.edits.as_ref().map(JsonFile::hash);
        let hashes = self.edits.iter().chain(&self.printed).map(JsonFile::hash);
        let files_hash = hashes.reduce(|first, second| first + &second);
        let follows = |deck: &&StoredDeck, hash: &Option<String>| {
            hash.is_none() || deck.provenance.follows == *hash
        };
        let latest = (build.as_ref().filter(|deck| follows(deck, &files_hash)))
            .or(printed.as_ref().filter(|deck| follows(deck, &edits_hash)));
        let mut stored =
            if redeal { StoredDeck::default() } else { latest.unwrap_or(&own).clone() };
        stored.edits = own.edits;
        stored.earlier = own.earlier;
        stored.provenance.defaults = self.defaults;

        let now = settings::about_cards(pictures.settings);
        for symbols in [&mut *listing.symbols, &mut *listing.spare] {
            stored.decide(symbols, &stored.settings, &now);
            // With no record of how it was planned, it may have copies, which only edits excuse.
            if stored.provenance.planned_for.is_none() && stored.edits.is_empty() {
                symbols.iter_mut().for_each(|symbol| symbol.was_dealt = false);
            }
            // This device may have the memory that the one before it lacked.
            for decided in symbols.iter_mut().flat_map(|symbol| &mut symbol.decided) {
                decided.chosen.take_if(|chosen| chosen.doubt == Some(Doubt::NoMemory));
            }
        }
        Ok(Progress::Done(Edits {
            stored,
            printed: build.or(printed),
            is_migrated: self.edits.as_ref().is_some_and(|file| file.format < FORMAT),
            file: self.edits.map_or_else(PathBuf::new, |file| file.path),
            edits_hash,
            files_hash,
        }))
    }
}
