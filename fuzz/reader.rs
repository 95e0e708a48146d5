//! Fuzzes the reader that the variable `READER` names, starting from its good files. `fuzz/run`
//! calls this.

#![no_main]

#[path = "../tests/suite/support/readers.rs"]
mod readers;

use std::sync::LazyLock;

use readers::{READERS, Reader};

static READER: LazyLock<&Reader> = LazyLock::new(|| {
    let name = std::env::var("READER").unwrap_or_default();
    READERS.iter().find(|reader| reader.name == name).expect("READER must name one of the readers")
});

fn write_seeds() {
    for (number, seed) in READER.seeds.iter().enumerate() {
        let file = format!("{}/corpus/{}/seed-{number}", env!("CARGO_MANIFEST_DIR"), READER.name);
        std::fs::write(file, seed).expect("fuzz/run makes the folder");
    }
}

fn prepare() {
    write_seeds();
    // libFuzzer's hook stops at any panic, even a decoder's that the library turns into an error.
    // Without the hook, it stops only at one that gets out of the library.
    drop(std::panic::take_hook());
}

libfuzzer_sys::fuzz_target!(init: prepare(), |bytes: &[u8]| {
    (READER.read)(bytes);
});
