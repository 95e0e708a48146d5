//! Times each stage of the bundled deck's build, and the whole. One thread does it all, so times
//! are CPU times.

mod circles;

use divan::{Bencher, black_box};
use roundel::{Deck, Export, Memory, Request, Table};

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().expect("no pool exists yet");
    let baseline = circles::coverage(&circles::cards(&laid_out("draft")));
    println!("Mean coverage with enclosing circles: {:.1}%", 100.0 * baseline);
    for effort in ["draft", "normal"] {
        println!("Mean coverage at {effort} effort: {:.1}%", 100.0 * laid_out(effort).coverage().0);
    }
    divan::Divan::default().sample_count(7).config_with_args().main();
}

fn loaded(effort: &str) -> Deck {
    Deck::load(&Memory::new(), &Request::new().set("layout.effort", effort))
        .expect("the bundled deck loads")
}

fn laid_out(effort: &str) -> Deck {
    let deck = loaded(effort);
    deck.lay_out(|| ());
    deck
}

fn export(deck: &Deck, files: &Export) {
    let discard = |_: &str, bytes: Vec<u8>| {
        black_box(bytes);
        Ok(())
    };
    deck.export(&Memory::new(), files, discard).expect("the bundled deck exports");
}

#[divan::bench(args = [8, 12, 24])]
fn a_table(k: usize) -> Table {
    Table::generate(Some(k), None, None).expect("these decks exist")
}

/// Parsing and tracing the pictures, dealing them out by colour, and preparing the search.
#[divan::bench]
fn b_symbols() -> Deck {
    loaded("normal")
}

#[divan::bench(args = ["draft", "normal"])]
fn c_layout(bencher: Bencher, effort: &str) {
    bencher.with_inputs(|| loaded(effort)).bench_local_refs(|deck| deck.lay_out(|| ()));
}

#[divan::bench]
fn c_layout_by_enclosing_circles(bencher: Bencher) {
    let cards = circles::cards(&laid_out("draft"));
    bencher.bench_local(|| circles::coverage(&cards));
}

#[divan::bench(args = ["sheets.pdf", "cards.pdf", "card SVGs", "preview.png", "legend.pdf", "deck.json"])]
fn d_export(bencher: Bencher, file: &str) {
    let svgs = || (1..=57).map(|n| format!("cards/card-{n:02}.svg")).collect();
    let files =
        Export::to("out").only(if file == "card SVGs" { svgs() } else { vec![file.to_owned()] });
    let deck = laid_out("draft");
    bencher.bench_local(|| export(&deck, &files));
}

#[divan::bench]
fn e_whole_build() {
    export(&loaded("normal"), &Export::to("out"));
}
