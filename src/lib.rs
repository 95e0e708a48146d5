//! Turns pictures or words into a print-ready matching game, in which any two cards share exactly
//! one symbol.
//!
//! A [`Request`] says what to make, a [`Source`] supplies any files, and a [`Deck`] is the result.
//! It hands back bytes, and writes nothing.
//!
//! ```
//! use roundel::{Deck, Export, Memory, Request};
//!
//! let words = ["sun", "moon", "star", "rain", "snow", "wind", "fog"];
//! let request = Request::new().words(words).set("title", "Weather");
//! let no_files = Memory::new();
//! let deck = Deck::load(&no_files, &request)?;
//! assert_eq!((deck.card_count(), deck.symbols_per_card()), (7, 3));
//!
//! let files = deck.files(&no_files, &Export::to("out"))?;
//! assert!(files["sheets.pdf"].starts_with(b"%PDF"));
//! # Ok::<(), roundel::Error>(())
//! ```
//!
//! [`Table`] makes and checks decks of bare numbers, [`Packer`] lays out shapes of your own, and
//! [`Session`] is the studio without its page. `examples/` has whole programs.
//!
//! Words and ordinary pictures need none of the default features. `heif` reads HEIC and AVIF,
//! `workbooks` reads spreadsheets, `models` cuts out subjects, and `press` makes files for a print
//! shop. `cli`, `studio` and `download` are the command's.

#![warn(missing_docs)]
// It cannot be forbidden, since the slicing macro of `ndarray` allows it for itself.
#![deny(unsafe_code)]
// A feature that is left out leaves its helpers unused. The full build finds what is really dead.
#![cfg_attr(
    not(all(feature = "heif", feature = "models", feature = "press", feature = "workbooks")),
    allow(dead_code, unused_imports)
)]

// The rooms. Each imports only from those before it, as `docs/architecture.md` shows.

mod base;

mod language;

mod shape;

mod design;

mod layout;

mod draw;

mod picture;

mod settings;

mod input;

mod symbol;

mod deal;

mod stored;

mod card;

mod print;

mod deck;

mod session;

#[cfg(roundel_web)]
pub mod web;

pub use base::diagnostic::{Diagnostic, Error, Kind, Result};
pub use base::source::{
    Disk, DownloadFailure, Entry, Interruption, Memory, MemoryStore, ModelFile, Source, Store,
};
pub use deck::{Cache, Deck, Project, Request, Table, TableFormat};
pub use design::Rule;
pub use layout::{Contour, Effort, Packer, Placement};
pub use picture::Models;
pub use print::{Export, Format, Page};
pub use session::{Bundle, Call, Change, Job, JobResult, PrintTarget, Reply, Session};
pub use settings::{Setting, SettingsFile};
pub use stored::{Changes, Edit};
pub use symbol::Symbol;
