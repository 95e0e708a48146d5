//! `deck.toml`, and the layers above and below it.

use roundel::{Project, Request, SettingsFile};

use crate::support::*;

fn value(file: &[u8], request: Request, key: &str) -> String {
    let project = Project::open(&memory([("deck.toml", file)]), &request).unwrap();
    project.settings().into_iter().find(|setting| setting.key == key).unwrap().value.unwrap()
}

#[test]
fn flags_win_over_the_file_and_the_file_over_the_template() {
    let (junior, key) = (|| Request::new().template("junior"), "deck.symbols_per_card");
    assert_eq!(value(b"", junior(), key), "4");
    assert_eq!(value(b"deck.symbols_per_card = 5", junior(), key), "5");
    assert_eq!(value(b"deck.symbols_per_card = 5", junior().set(key, 6), key), "6");
}

#[test]
fn the_file_is_read_as_notepad_saves_it() {
    let text =
        "title = \"Café\"\r\n[front]\r\ncolour = \"#ffeecc\"\r\n[card]\r\ndiameter = \"3in\"\r\n";
    let cards = |bytes: Vec<u8>| file(&load(&memory([("deck.toml", bytes)]), "k=2"), "cards.pdf");
    let clean = cards("title = 'Café'\nfront.color = '#ffeecc'\ncard.diameter = 76.2".into());
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [format!("\u{feff}{text}").into(), utf16, text.chars().map(|c| c as u8).collect()]
    {
        assert!(cards(saved) == clean);
    }
}

#[test]
fn each_fault_is_shown_on_its_line_with_a_way_out() {
    let cases: [(&str, &[&str]); 7] = [
        (
            "[card]\ndiamter = 80\nshape = \"cirlce\"",
            &["deck.toml:2", "card.diameter", "deck.toml:3", "circle"],
        ),
        ("\n[card]\ndiameter = -4", &["deck.toml:3", "20"]),
        ("[card]\ngap = \"2 feet\"", &["deck.toml:2", "mm"]),
        ("diameter = 80", &["deck.toml:1", "card"]),
        ("[symbols]\npath = \"C:\\Users\\me\\Pictures\"", &["deck.toml:2", "Windows path"]),
        ("[symbols]\npath = \"photos\\new\"", &["deck.toml:2", "Windows path"]),
        ("format = 2", &["deck.toml:1", "newer"]),
    ];
    for (text, parts) in cases {
        assert_says(&refusal(&memory([("deck.toml", text)]), ""), parts);
    }
}

#[test]
fn a_path_starts_from_the_file_that_gives_it() {
    let mut source = memory(stars(7));
    source.insert("game/deck.toml", "symbols.path = '../in'");
    assert_eq!(load(&source, "input=game/deck.toml").card_count(), 7);
    source.insert("words.txt", "a\nb\nc");
    assert_eq!(load(&source, "input=game; symbols.path=words.txt").card_count(), 3);
}

#[test]
fn a_change_keeps_comments_order_and_line_ends() {
    let before = "# Ours\r\ntitle = 'Zoo' # short\r\n\r\n[front]\r\n# cream\r\ncolour = '#ffeecc' \
        # soft\r\nbleed = 2\r\n";
    let mut file = SettingsFile::parse(before.as_bytes()).unwrap();
    file.set("front.color", "#ffffff").unwrap();
    file.set("card.gap", "3").unwrap();
    assert!(file.set("card.gap", "wide").is_err() && file.set("card.gpa", "3").is_err());
    let changed = before.replace("'#ffeecc'", "\"#ffffff\"");
    assert_eq!(file.to_string(), format!("{changed}\r\n[card]\r\ngap = 3\r\n"));
}

#[test]
fn settings_that_are_passed_over_get_a_warning() {
    let said = |settings: &str, input: &str| {
        let mut source = memory(stars(3));
        source.insert("a.txt", "fox\nowl\nhen");
        source.insert("deck.toml", settings);
        warnings(&load(&source, &format!("input={input}")))
    };
    assert_says(&said("seed = 2", "in"), &["deck.toml", "not used for in", "move the file"]);
    assert_says(&said("seed = 2", "a.txt"), &["deck.toml", "path = 'a.txt'"]);
    for input in ["a.txt", "in"] {
        assert!(!said("symbols.path = 'a.txt'", input).contains("deck.toml"), "{input}");
    }
}

#[test]
fn a_key_in_the_wrong_section_is_shown_its_own() {
    let source = memory([("deck.toml", "[sheet]\noutput.separate = true")]);
    assert_says(&refusal(&source, "input=deck.toml"), &["deck.toml:2", "separate under [output]"]);
}
