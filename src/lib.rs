//! Turns pictures or words into a print-ready matching game, in which any two cards share exactly one symbol.
//!
//! A [`Request`] says what to make, a [`Source`] supplies the files, and a [`Deck`] is the result.
//! The library writes nothing: it hands back bytes.
//!
//! ```
//! use roundel::{Deck, Format, Memory, Page, Request};
//!
//! let mut files = Memory::new();
//! files.insert("words.txt", "sun\nmoon\nstar\nrain\nsnow\nwind\nfog\n");
//! let request = Request::new().input("words.txt").set("title", "Weather");
//! let deck = Deck::load(&files, &request)?;
//! assert_eq!((deck.card_count(), deck.symbols_per_card()), (7, 3));
//!
//! let svg = deck.render(Page::Card(0), Format::Svg)?;
//! assert!(svg.starts_with(b"<?xml"));
//! # Ok::<(), roundel::Error>(())
//! ```
//!
//! [`Deck::export`] makes every file of `roundel build`. [`Table`] makes and checks decks of bare numbers.

#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod art;
mod card;
mod color;
mod config;
mod deck;
mod design;
mod diagnostic;
mod export;
mod frame;
mod geometry;
mod impose;
mod input;
mod layout;
mod random;
mod source;
mod symbol;
mod table;
mod text;

pub use config::SettingsFile;
pub use deck::{Cache, Deck, Edit, Export, Format, Page, Project, Request, Setting};
pub use diagnostic::{Diagnostic, Error, Result};
pub use layout::Placement;
pub use source::{Disk, Entry, Memory, Source};
pub use symbol::Symbol;
pub use table::{Table, TableFormat};
