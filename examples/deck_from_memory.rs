//! Makes a deck of words and one picture, and lists its files. Nothing touches the disk.
//!
//!     cargo run --example deck_from_memory

use roundel::{Deck, Export, Memory, Request};

/// The bytes of any picture file will do, such as a JPEG from an upload.
const SUN: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
    <circle cx="5" cy="5" r="5" fill="orange"/>
</svg>"#;

fn main() -> roundel::Result<()> {
    let request = Request::new()
        .words(["moon", "star", "rain", "snow", "wind", "🌈"])
        .picture("sun.svg", SUN)
        .set("title", "Weather");
    let no_files = Memory::new();
    let deck = Deck::load(&no_files, &request)?;

    println!("Made {}", deck.summary());
    for (path, bytes) in deck.files(&no_files, &Export::to("out"))? {
        println!("{path}: {} bytes", bytes.len());
    }
    for warning in deck.warnings() {
        eprintln!("warning: {warning}");
    }
    Ok(())
}
