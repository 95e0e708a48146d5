//! Themes, logos, rings, fonts and colours.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use roundel::{Deck, Format, Memory, MemoryStore, Page, Request};

use crate::support::pdf::{Pdf, numbers};
use crate::support::raster::{BLUE, GREEN, PAPER, RED, Raster, is_near};
use crate::support::*;

const THEMES: [&str; 6] = ["classic", "modern", "birthday", "wedding", "winter", "classroom"];

fn shown(deck: &Deck, page: Page) -> Raster {
    Raster::of_pdf(&deck.render(page, Format::Pdf).unwrap(), 0, 4.0)
}

#[test]
fn every_theme_has_a_back_of_its_own_in_the_users_colour_and_passes_the_preflight() {
    let mut backs = BTreeSet::new();
    for theme in THEMES {
        let settings = format!("k=2; theme={theme}; title=Зоопарк; back.color=#0000ff");
        let deck = bundled(&settings);
        let back = shown(&deck, Page::Back(0));
        let blue = back.pixels.pixels().filter(|p| is_near([p[0], p[1], p[2]], BLUE, 70)).count();
        assert!(blue * 5 > back.pixels.pixels().count(), "{theme}");
        assert!(backs.insert(back.pixels.into_raw()), "{theme}");

        assert_says(&Pdf::new(&file(&deck, "cards.pdf")).text(3), &["Зоопарк"]);

        // A press file that fails its preflight is an error, and is not made.
        let press = bundled(&format!("{settings}; print.press=true; rules.cards=true"));
        let cards = Pdf::new(&file(&press, "cards.pdf"));
        assert!(cards.all_operations().iter().all(|it| it.operator != "rg"), "{theme}");
    }
}

#[test]
fn a_wordmark_is_whole_on_the_back_as_a_logo_or_contained() {
    let wordmark = r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 100">
        <rect width="100" height="100" fill="#f00"/><rect x="100" width="300" height="100"/>
        <rect x="400" width="100" height="100" fill="#00a000"/></svg>"##;
    let source = memory([("mark.svg", wordmark)]);
    for settings in ["back.logo=mark.svg", "back.image=mark.svg; back.fit=contain"] {
        let back =
            shown(&load(&source, &format!("k=2; back.design=plain; {settings}")), Page::Back(0));
        let centre = back.size().to_rect().center();
        let [first, last] = [RED, GREEN].map(|color| back.patches(color, 20.0)[0]);
        for end in [first, last] {
            assert!((end.aspect_ratio_width() - 1.0).abs() < 0.1, "{settings}: {end:?}");
        }
        let whole = first.union(last);
        assert!(whole.width() > 45.0 && whole.origin().distance(centre) < 35.0, "{whole:?}");
    }
    assert_says(&warnings(&load(&source, "k=2; back.image=mark.svg")), &["mark.svg", "contain"]);
}

#[test]
fn every_theme_has_a_typeface_of_its_own_with_latin_and_cyrillic() {
    for title in ["Zoé & Größe", "Наш зоопарк"] {
        let mut titles = BTreeSet::new();
        for theme in THEMES {
            let font = setting(&bundled(&format!("k=2; theme={theme}")), "back.font");
            let deck = bundled(&format!("k=2; title={title}; back.font={font}"));
            assert_eq!(warnings(&deck), "", "{theme}");
            titles.insert(shown(&deck, Page::Back(0)).pixels.into_raw());
        }
        let usual = bundled(&format!("k=2; title={title}; back.font=DejaVu Sans"));
        assert!(!titles.contains(shown(&usual, Page::Back(0)).pixels.as_raw()));
        // The birthday's Cyrillic is the classic theme's.
        assert_eq!(titles.len(), if title.contains('Z') { 6 } else { 5 });
    }
}

#[test]
fn a_logo_keeps_the_artwork_a_picture_the_title_and_a_copier_its_toner() {
    let square = |color: &str| svg(&format!(r#"<rect width="100" height="100" fill="{color}"/>"#));
    let source = memory([("logo.svg", square("#f00")), ("back.svg", square("#00a000"))]);
    let back = |settings: &str| load(&source, &format!("k=2; {settings}"));
    let [plain, with_logo] = ["", "back.logo=logo.svg"]
        .map(|logo| shown(&back(&format!("theme=wedding; {logo}")), Page::Back(0)));
    assert_eq!(with_logo.patches(RED, 80.0).len(), 1);
    let mut wreath = (0..360).map(|step| kurbo::Vec2::from_angle(f64::from(step)) * 27.0);
    assert!(wreath.all(|at| plain.about_centre(at.x, at.y) == with_logo.about_centre(at.x, at.y)));

    let text = |settings: &str| {
        let deck = back(&format!("back.image=back.svg; {settings}"));
        Pdf::new(&deck.render(Page::Back(0), Format::Pdf).unwrap()).text(0)
    };
    let settings = ["title=Zoo", "title=Zoo; back.fit=contain", "back.show_title=true"];
    assert_eq!(settings.map(text), ["Zoo", "Zoo", "Roundel"]);
    assert_eq!(["", "title=Zoo; back.show_title=false"].map(text), ["", ""]);

    let lightness = |deck: &Deck, number: usize| {
        let pixels = shown(deck, Page::Back(number)).pixels;
        pixels.pixels().map(|it| f64::from(it[1])).sum::<f64>() / pixels.pixels().len() as f64
    };
    for theme in THEMES {
        assert!(lightness(&back(&format!("theme={theme}; print.ink=gray")), 0) > 215.0, "{theme}");
    }
    let split = back("template=words; k=3; symbols.forms=split; print.ink=gray");
    assert!((170.0..lightness(&split, 0) - 30.0).contains(&lightness(&split, 1)));
}

/// The backs and rule cards of format 1, as today's settings give them.
const FORMER_LOOK: &str = "back.font=DejaVu Sans; back.large_logo=true; rules.intro=false";

#[test]
fn a_deck_of_format_1_keeps_its_back_and_its_rule_cards() {
    let folder = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1"));
    let picture = svg(r#"<rect width="100" height="100" fill="red"/>"#).into_bytes();
    for (key, today) in [("logo", ""), ("image", "back.show_title=false")] {
        let mut source =
            memory(folder.iter().map(|(name, file)| (format!("in/{name}"), file.clone())));
        source.insert("in/own.svg", picture.clone());
        let mut built: serde_json::Value = serde_json::from_slice(&folder["deck.json"]).unwrap();
        built["settings"]["back"][key] = "own.svg".into();
        built["settings"]["rules"]["cards"] = true.into();
        source.insert("in/deck.json", built.to_string());
        let more = format!("\n[back]\n{key} = 'own.svg'\n[rules]\ncards = true\n");
        source.insert("in/deck.toml", [&folder["deck.toml"], more.as_bytes()].concat());

        let looks = |deck: &Deck| {
            [Page::Back(0), Page::Card(deck.card_count())].map(|page| shown(deck, page).pixels)
        };
        let same =
            format!("k=2; title=Shapes; card.diameter=70; rules.cards=true; back.{key}=in/own.svg");
        let wanted = looks(&load(&source, &format!("{same}; {FORMER_LOOK}; {today}")));
        assert!(looks(&load(&source, &same))[0] != wanted[0]);
        for input in ["in/deck.json", "in/deck.toml"] {
            assert!(looks(&load(&source, &format!("input={input}"))) == wanted, "{key}, {input}");
        }
        let store = MemoryStore::from(source);
        session::act(&mut session::open(&store), session::set("sheet.ruler", false));
        assert!(session::text(&store, "in/deck.edits.json").contains(r#""format": 2"#));
        assert!(looks(&Deck::load(&store, &request("input=in")).unwrap()) == wanted, "{key}");
    }
}

#[test]
fn a_ring_bleeds_outward_and_symbols_keep_their_margin_from_it_and_from_the_number() {
    let deck = bundled("k=3; front.ring=3; front.ring_color=#0000ff; front.numbers=true");
    for number in 0..deck.card_count() {
        let card = shown(&deck, Page::Card(number));
        for step in 0..180 {
            let (sin, cos) = (f64::from(step) * 2.0).to_radians().sin_cos();
            let at = |radius: f64| card.about_centre(radius * cos, radius * sin);
            assert!(is_near(at(39.5), BLUE, 5) && is_near(at(37.6), BLUE, 5));
            assert!([31.9, 33.0, 34.0].iter().all(|&radius| is_near(at(radius), PAPER, 12)));
        }
    }
    assert_eq!(Pdf::new(&file(&deck, "cards.pdf")).text(4), "5");
}

#[test]
fn inks_reach_a_press_file_unchanged() {
    let deck = bundled("k=2; print.press=true; back.design=plain; back.color=cmyk(100, 60, 0, 10)");
    let operations = Pdf::new(&file(&deck, "cards.pdf")).all_operations();
    let mut fills =
        operations.iter().filter(|it| it.operator == "k").map(|it| numbers(&it.operands));
    let wanted = [1.0, 0.6, 0.0, 0.1];
    assert!(fills.any(|inks| inks.iter().zip(wanted).all(|(a, b)| (a - b).abs() < 1e-4)));
}

#[test]
fn a_theme_of_your_own_is_drawn_and_a_fault_in_it_is_named_with_its_line() {
    let good =
        "[back]\ncolor = 'white'\n[layer.spot]\nsvg = '<circle cy=\"60\" r=\"20\" fill=\"red\"/>'";
    let back = shown(&load(&memory([("my.toml", good)]), "k=2; theme=my.toml"), Page::Back(0));
    assert!(is_near(back.about_centre(0.0, 22.5), RED, 5));
    for (theme, says) in [
        ("[layer.spot]\nsvg = '<circle'", "my.toml:2"),
        ("[layer.spot]\nsvg = '<g/>'\ncuont = 3", "did you mean count?"),
        ("[sheet]\npaper = 'a3'", "a theme cannot set sheet.paper"),
        ("[back\n", "my.toml:1"),
    ] {
        assert_says(&refusal(&memory([("my.toml", theme)]), "theme=my.toml"), &["my.toml", says]);
    }
    let broken = memory([("bad.ttf", "text"), ("bad.png", "text")]);
    assert_says(&refusal(&broken, "back.font=bad.ttf"), &["bad.ttf", "not a font"]);
    assert_says(&refusal(&broken, "back.logo=bad.png"), &["bad.png", "back.logo"]);
    assert_says(&refusal(&broken, "symbols.font=DejaVu Snas"), &["did you mean \"DejaVu Sans\"?"]);
}

#[test]
fn the_title_has_a_font_apart_from_the_words() {
    let source = memory([("mono.ttf", dejavu::sans_mono::regular())]);
    let usual = load(&source, "k=2; template=words");
    let own = load(&source, "k=2; template=words; back.font=mono.ttf");
    let is_same = |page| shown(&usual, page).pixels == shown(&own, page).pixels;
    assert!(!is_same(Page::Back(0)) && is_same(Page::Card(0)));
}

/// For each card, its words with their colours.
fn word_colors(deck: &Deck) -> Vec<BTreeMap<String, [u8; 3]>> {
    let of_card = |number| {
        let svg = deck.render(Page::Card(number), Format::Svg).unwrap();
        let card = Raster::of_svg(&svg, 4.0);
        let centre = card.size().to_rect().center().to_vec2();
        // Each word is a solid block, so its middle has its colour.
        let placed = deck.card(number).unwrap().into_iter();
        placed
            .map(|(name, at)| {
                (name.to_owned(), card.at((centre + kurbo::Vec2::new(at.x, at.y)).to_point()))
            })
            .collect()
    };
    (0..deck.card_count()).map(of_card).collect()
}

#[test]
fn a_word_changes_colour_from_card_to_card_unless_told_not_to() {
    let list: String = (1..=7).map(|count| "█".repeat(2 * count - 1) + "\n").collect();
    let source = memory([("list.txt", list)]);
    let colors_of_each = |cards: &[BTreeMap<String, [u8; 3]>]| -> Vec<usize> {
        let mut seen: BTreeMap<&str, BTreeSet<[u8; 3]>> = BTreeMap::new();
        for (word, color) in cards.iter().flatten() {
            seen.entry(word).or_default().insert(*color);
        }
        seen.values().map(BTreeSet::len).collect()
    };
    let varied = word_colors(&load(&source, "input=list.txt"));
    assert!(colors_of_each(&varied).iter().all(|&count| count > 1));
    assert!(varied.iter().all(|card| card.values().collect::<BTreeSet<_>>().len() == 3));
    let fixed = word_colors(&load(&source, "input=list.txt; words.colors=fixed"));
    assert_eq!(colors_of_each(&fixed), [1; 7]);
    let own = word_colors(&load(&source, "input=list.txt; words.palette=['red', 'blue']"));
    assert!(own.iter().flatten().all(|(_, color)| [RED, BLUE].contains(color)));
}

#[test]
fn a_french_deck_prints_no_english() {
    let printed = |language: &str| -> BTreeSet<String> {
        let request = Request::new().template("words").set("layout.effort", "draft");
        let request =
            request.set("language", language).set("rules.cards", true).set("box.net", true);
        let request =
            request.set("box.label", 85).set("rules.leaflet", true).set("theme", "wedding");
        let deck = Deck::load(&Memory::new(), &request).unwrap();
        let mut pdfs = ["sheets.pdf", "legend.pdf", "box.pdf", "label.pdf", "leaflet.pdf"]
            .map(|name| file(&deck, name))
            .to_vec();
        // The other press files have these words too, but as outlines.
        let order = request.template("print-shop").set("deck.symbols_per_card", 2);
        let order = Deck::load(&Memory::new(), &order).unwrap();
        pdfs.push(file(&order, "job.pdf"));
        pdfs.push(deck.project().calibration_page().unwrap());
        let pdfs = pdfs.iter().map(|file| Pdf::new(file));
        let mut texts: Vec<String> =
            pdfs.flat_map(|pdf| (0..pdf.pages().len()).map(move |page| pdf.text(page))).collect();
        texts.push(String::from_utf8(file(&order, "cards.csv")).unwrap());
        // The names of files are the same in every language.
        for text in &mut texts {
            *text = text
                .split(' ')
                .filter(|word| !word.ends_with(".pdf"))
                .collect::<Vec<_>>()
                .join(" ");
        }
        let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
        words.filter(|word| word.len() > 2).map(str::to_lowercase).collect()
    };
    let (english, french) = (printed("en"), printed("fr"));
    let credits = "by commons creativecommons inc licenses org roundel twemoji twitter";
    let settings = "back deck duplex edge offset sheet short toml crease cutcontour fogra pdf";
    let also_french = "bus face long page pages pile piles studio test validation version";
    let same_in_both: Vec<&str> =
        [credits, settings, also_french].into_iter().flat_map(str::split_whitespace).collect();
    let shared: Vec<&String> = english
        .intersection(&french)
        .filter(|word| !same_in_both.contains(&word.as_str()))
        .collect();
    assert!(english.len() > 150 && shared.is_empty(), "{shared:?}");
}
