//! One folder a card, for those who finish cards by hand.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Deck, Job, job, numbered};
use crate::art::emoji;
use crate::export::{png, svg};
use crate::frame::Frame;
use crate::geometry::Length;

/// A name that every file system takes, and that leads nowhere else.
fn file_stem(name: &str) -> String {
    let safe: String =
        name.chars().map(|c| if c.is_control() || "/\\:*?\"<>|".contains(c) { '_' } else { c }).collect();
    let safe = safe[..safe.floor_char_boundary(100)].trim_matches(['.', ' ']);
    // Windows keeps some names for devices.
    let first = safe.split('.').next().unwrap_or("").to_lowercase();
    let reserved = matches!(
        first.as_bytes(),
        b"" | b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    if reserved { format!("_{safe}") } else { safe.to_owned() }
}

impl Deck {
    /// Each picture as it is on the cards: cut out, and without the original's metadata.
    pub(super) fn folder_jobs(&self) -> Vec<Job<'_>> {
        let mut jobs = Vec::new();
        let made: Arc<Vec<[std::sync::OnceLock<Vec<u8>>; 2]>> =
            Arc::new(self.symbols.iter().map(|_| Default::default()).collect());
        for (number, card) in self.cards.iter().enumerate().filter(|_| self.project.settings.is_on("output.folders")) {
            let mut taken = HashSet::new();
            for &place in card {
                let (name, look) = (&self.symbols[place.symbol].symbol.name, self.look(place));
                let mut stems = std::iter::once(file_stem(name))
                    .chain((2..usize::MAX).map(|n| format!("{} ({n})", file_stem(name))));
                let stem = stems.find(|stem| taken.insert(stem.to_lowercase())).unwrap_or_default();
                let size = look.bounds.size() * (40.0 / look.bounds.size().max_side());
                let draw = move || {
                    let frame = Frame::new(size, vec![look.fitted(size.to_rect())]);
                    match look.pixels {
                        Some(pixels) => png::reusable(
                            &frame,
                            Length::from_mm(size.width).dpi(pixels * look.bounds.width()).clamp(150.0, 600.0),
                        ),
                        None => svg::write(&frame, name, look.has_emoji.then_some(emoji::CREDIT), svg::Purpose::Reuse),
                    }
                };
                let path = format!(
                    "{}/{stem}.{}",
                    numbered("folders/card", number, self.cards.len()),
                    if look.pixels.is_some() { "png" } else { "svg" }
                );
                let made = Arc::clone(&made);
                jobs.push(job(path, move || made[place.symbol][place.form].get_or_init(draw).clone()));
            }
        }
        jobs
    }
}
