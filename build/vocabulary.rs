//! Packs what each language calls the emoji, for `src/language/vocabulary.rs`.

use std::collections::BTreeMap;
use std::io::{self, Write as _};

use emojis::Group;

/// By the emoji and the language.
type Table = BTreeMap<(String, String), String>;

/// A pack for each language, with a line for each emoji: itself, "thing" or "sign", its name, its
/// keywords, and the everyday nouns that it shows. `read` gives a file of `assets`.
pub fn packs(read: impl Fn(&str) -> io::Result<Vec<u8>>) -> io::Result<BTreeMap<String, Vec<u8>>> {
    let names = table(&read("emoji-names.tsv")?);
    let others = [table(&read("emoji-keywords.tsv")?), table(&read("emoji-nouns.tsv")?)];
    let mut packs = BTreeMap::<String, Vec<u8>>::new();
    for (key @ (emoji, language), name) in &names {
        let group = emojis::get(emoji).map_or(Group::Symbols, emojis::Emoji::group);
        let kind = if matches!(group, Group::Symbols | Group::Flags) { "sign" } else { "thing" };
        let [keywords, nouns] = others.each_ref().map(|it| it.get(key).map_or("", String::as_str));
        let pack = packs.entry(format!("vocabulary-{language}")).or_default();
        writeln!(pack, "{emoji}\t{kind}\t{name}\t{keywords}\t{nouns}")?;
    }
    Ok(packs)
}

fn table(file: &[u8]) -> Table {
    let text = String::from_utf8_lossy(file);
    let mut rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let languages = rows.next().unwrap_or_default();
    let mut table = Table::new();
    for row in rows {
        for (&language, &cell) in languages.iter().zip(&row).skip(1) {
            table.insert((row[0].to_owned(), language.to_owned()), cell.to_owned());
        }
    }
    table
}
