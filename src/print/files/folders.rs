//! One folder a card, for those who finish cards by hand.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, OnceLock};

use super::output::{Output, numbered};
use crate::base::geometry::Length;
use crate::deal::Slot;
use crate::draw::emoji;
use crate::draw::formats::{png, svg};
use crate::draw::frame::Frame;
use crate::print::build::Build;
use crate::symbol::Look;
use crate::symbol::resolve::numbered_names;

/// Each picture as it is on the cards: cut out, and without the original's metadata.
pub fn one_folder_each(build: Build<'_>) -> Vec<Output<'_>> {
    if !build.settings.output.folders {
        return Vec::new();
    }
    let deal = &build.cards.deal;
    // A symbol is in several folders, and is drawn once.
    let mut drawn: BTreeMap<Slot, Arc<OnceLock<Vec<u8>>>> = BTreeMap::new();
    let mut outputs = Vec::new();
    for (number, card) in deal.cards.iter().enumerate() {
        let folder = numbered("folders/card", number, deal.cards.len());
        let mut taken = HashSet::new();
        for &slot in card {
            let name = &deal.symbol(slot).name;
            let look = deal.look(slot);
            let stem = numbered_names(&file_stem(name))
                .find(|stem| taken.insert(stem.to_lowercase()))
                .unwrap_or_default();
            let extension = if look.pixels.is_some() { "png" } else { "svg" };
            let file = Arc::clone(drawn.entry(slot).or_default());
            outputs.push(Output::new(format!("{folder}/{stem}.{extension}"), move || {
                file.get_or_init(|| picture(look, name)).clone()
            }));
        }
    }
    outputs
}

fn picture(look: &Look, name: &str) -> Vec<u8> {
    let size = look.bounds.size() * (40.0 / look.bounds.size().max_side());
    let frame = Frame::new(size, vec![look.fitted(size.to_rect())]);
    match look.pixels {
        Some(pixels) => {
            let own_dpi = Length::from_mm(size.width).dpi(pixels * look.bounds.width());
            png::reusable(&frame, own_dpi.clamp(150.0, 600.0))
        }
        None => {
            svg::write(&frame, name, look.has_emoji.then_some(emoji::CREDIT), svg::Purpose::Reuse)
        }
    }
}

/// A name that every file system takes, and that leads nowhere else.
pub fn file_stem(name: &str) -> String {
    let safe = name.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), "_");
    let safe = safe[..safe.floor_char_boundary(100)].trim_matches(['.', ' ']);
    // Windows keeps some names for devices.
    let first = safe.split('.').next().unwrap_or("").to_lowercase();
    let is_reserved = matches!(
        first.as_bytes(),
        b"" | b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    if is_reserved { format!("_{safe}") } else { safe.to_owned() }
}
