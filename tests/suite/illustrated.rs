//! Pictures for typed words, and the search for emoji.

use roundel::{Call, MemoryStore, Session};
use serde_json::{Value, json};

use crate::support::session::*;
use crate::support::*;

/// A beginner's hundred nouns in each language, after the emoji that would be right. They are
/// model-labelled.
const NOUNS: &str = include_str!("../data/nouns.tsv");

fn illustrating(list: &str, language: &str) -> (MemoryStore, Session) {
    let settings = format!(
        "language = '{language}'\n[symbols]\npath = 'a.txt'\nillustrate = true\n[deck]\nsymbols_per_card = 2\n{SETTINGS}"
    );
    let store = memory([("in/a.txt", list), ("in/deck.toml", &settings)]).into();
    let session = open(&store);
    (store, session)
}

fn pictures(state: &Value) -> Vec<String> {
    let symbols = state["symbols"].as_array().unwrap().iter();
    symbols.filter_map(|it| Some(it["illustration"].as_str()?.replace('\u{fe0f}', ""))).collect()
}

#[test]
fn most_everyday_nouns_get_their_picture_and_next_to_none_a_wrong_one() {
    let rows: Vec<Vec<&str>> = NOUNS.lines().map(|line| line.split('\t').collect()).collect();
    let (languages, rows) = rows.split_first().unwrap();
    for (column, language) in languages.iter().enumerate().skip(1) {
        let list: Vec<&str> = rows.iter().map(|row| row[column]).collect();
        let found = pictures(&state(&mut illustrating(&list.join("\n"), language).1));
        assert_eq!(found.len(), 100);
        let given: Vec<_> = found.iter().zip(rows).filter(|(found, _)| !found.is_empty()).collect();
        let wrong: Vec<_> = given.iter().filter(|(found, row)| !row[0].contains(*found)).collect();
        println!("{language}: {} pictures, wrong: {wrong:?}", given.len());
        assert!(given.len() >= 60 && wrong.len() <= 2);
    }
}

#[test]
fn a_word_with_no_sure_picture_stays_a_word_until_one_is_chosen() {
    let list = "le coin\tcorner\nle chien\tdog\nles chiens\tdogs\nla table\ttable\nle pain\tbread";
    let (store, mut session) = illustrating(list, "fr");
    let first = state(&mut session);
    assert_eq!(pictures(&first), ["", "🐕", "", "", "🍞"]);
    assert_says(&first["warnings"].to_string(), &["le coin", "les chiens", "la table"]);

    let path =
        json_of(session.answer(&Call::Attach { name: "table.svg".into(), bytes: star(1).into() }));
    let mut last = Value::Null;
    for (id, value) in [("la table", path), ("les chiens", json!("🐩")), ("le pain", json!([]))] {
        last = act(
            &mut session,
            json!({ "do": "set", "key": "picture", "picture": id, "value": value.to_string() }),
        );
    }
    assert_eq!(pictures(&last["state"]), ["", "🐕", "🐩", "table.svg", ""]);
    assert_eq!(text(&store, "in/files/table.svg"), star(1));
    assert!(!last["state"]["warnings"].to_string().contains("le pain"));
}

#[test]
fn the_search_knows_keywords_plurals_and_other_languages() {
    let mut session = open(&store(0));
    let mut found = |name: &str| -> Vec<String> {
        let found = json_of(session.answer(&Call::Emoji { name: name.into() }));
        found
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["emoji"].as_str().unwrap().to_owned())
            .collect()
    };
    assert_eq!(
        ["chien", "dogs", "Hunde", "pengu"].map(|word| found(word)[0].clone()),
        ["🐕", "🐕", "🐕", "🐧"]
    );
    assert!(found("happy").len() > 2 && !found("table").contains(&"🚰".to_owned()));
}
