//! Pieces of messages.

use std::fmt;

use super::{Argument, Message, message};

/// Such as `--cards 7`. The page names the control of the setting `key` instead.
pub fn flag(flag: &str, key: &str, value: impl Into<Argument>) -> Message {
    message!(
        "setting-flag",
        flag = flag,
        key = Argument::Setting(key.to_owned()),
        value = value.into()
    )
}

/// The candidate that `word` is most likely a misspelling of.
pub fn closest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.to_lowercase().chars().take(200).collect();
    candidates
        .into_iter()
        .map(|c| (strsim::damerau_levenshtein(&word, &c.to_lowercase()), c))
        .filter(|&(distance, c)| distance <= (c.chars().count() / 3).max(1))
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, c)| c)
}

/// "1 card", "2 cards".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn listed<T: fmt::Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// The first few of `texts` in quotes, each cut short, and how many more there are.
pub fn quoted_few(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.chars().take(40).collect::<String>());
    let mut texts: Vec<String> = texts.into_iter().map(|text| quoted(text.as_ref())).collect();
    if texts.len() > 6 {
        let more = texts.len() - 5;
        texts.splice(5.., [format!("{more} more")]);
    }
    listed(texts)
}
