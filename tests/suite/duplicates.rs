//! Two symbols that a player takes for one are never both dealt, and different ones always are.

use image::{DynamicImage, ImageFormat, RgbImage};
use roundel::{Deck, Memory};

use crate::support::photos::{head, jpeg, scene};
use crate::support::raster::Raster;
use crate::support::*;

fn portrait() -> DynamicImage {
    image::load_from_memory(include_bytes!("../data/format-1-photos/photo.jpg")).unwrap()
}

fn cup() -> DynamicImage {
    image::load_from_memory(include_bytes!("../data/format-1-party/pictures/cup.jpg")).unwrap()
}

fn is_dealt(deck: &Deck, id: &str) -> bool {
    deck.symbols().iter().any(|symbol| symbol.id() == id)
}

/// A full deck of these files, if none of them is dropped.
fn with_fill(files: Vec<(&str, Vec<u8>)>, settings: &str) -> Deck {
    let source = memory(files.into_iter().map(|(name, bytes)| (format!("in/{name}"), bytes)));
    load(&source, &format!("input=in; symbols.fill=true; {settings}"))
}

#[test]
fn a_photo_that_is_resized_brightened_cropped_or_turned_is_dealt_once() {
    for photo in [portrait(), cup()] {
        let (width, height) = (photo.width(), photo.height());
        let mut brighter = photo.to_rgb8();
        brighter.iter_mut().for_each(|level| *level = (f32::from(*level) * 1.25) as u8);
        let copies = [
            photo.thumbnail(width / 2, height / 2),
            brighter.into(),
            photo.crop_imm(width / 12, 0, width * 5 / 6, height * 9 / 10),
            photo.rotate90(),
            photo.fliph(),
            photo.grayscale(),
        ];
        for (n, copy) in copies.into_iter().enumerate() {
            let files = vec![("a.jpg", jpeg(photo.to_rgb8())), ("b.jpg", jpeg(copy.to_rgb8()))];
            let deck = with_fill(files.clone(), "");
            assert!(is_dealt(&deck, "a.jpg") && !is_dealt(&deck, "b.jpg"), "copy {n}");
            assert_says(&warnings(&deck), &["b.jpg is a copy of a.jpg", "symbols.require"]);
            if n == 0 {
                let both = with_fill(files, "symbols.require=['b.jpg']");
                assert!(is_dealt(&both, "a.jpg") && is_dealt(&both, "b.jpg"));
            }
        }
    }
}

#[test]
fn people_before_the_same_backdrop_are_not_copies() {
    let sitting = |hair: &str| -> RgbImage { scene(&head(450.0, 280.0, 1.4, hair)) };
    let files = [("a.jpg", "#3a2416"), ("b.jpg", "#d8b050"), ("c.jpg", "#a03818")];
    let deck = with_fill(files.map(|(name, hair)| (name, jpeg(sitting(hair)))).to_vec(), "");
    assert!(files.iter().all(|(name, _)| is_dealt(&deck, name)), "{}", warnings(&deck));
}

#[test]
fn of_an_exported_photo_and_its_edited_copy_the_edited_one_is_dealt() {
    let names = [
        ("IMG_1.jpg", "IMG_1-edited.jpg"),
        ("IMG_1.JPG", "IMG_E1.JPG"),
        ("a.jpg", "a-modifié.jpg"),
    ];
    for (original, edited) in names {
        let much_cropped = cup().crop_imm(0, 0, 150, 120);
        let files = vec![(original, jpeg(cup().to_rgb8())), (edited, jpeg(much_cropped.to_rgb8()))];
        let deck = with_fill(files, "");
        assert!(is_dealt(&deck, edited) && !is_dealt(&deck, original), "{edited}");
    }
}

#[test]
fn symbols_that_differ_only_in_colour_are_one_without_it() {
    let blob = |color: &str| svg(&format!(r#"<path d="M9 9H90L60 90 40 50z" fill="{color}"/>"#));
    let mut source = memory([("a.svg", blob("red")), ("b.svg", blob("#fd0"))]);
    source.insert("list.txt", "🔴\n🔵\n🟢\n❤️\n💙\n🐈\n🚗\na.svg\nb.svg");
    let dealt = |ink: &str| {
        let deck = load(&source, &format!("input=list.txt; symbols.fill=true; print.ink={ink}"));
        ["🔴", "🔵", "🟢", "❤️", "💙", "🐈", "🚗", "a.svg", "b.svg"]
            .map(|id| u8::from(is_dealt(&deck, id)))
    };
    assert_eq!(dealt("color"), [1; 9]);
    assert_eq!([dealt("gray"), dealt("outline")], [[1, 0, 0, 1, 0, 1, 1, 1, 0]; 2]);
}

#[test]
fn a_turned_figure_is_a_copy_unless_symbols_stay_upright() {
    let arrow = |turn: u32| {
        let body = format!(
            r#"<path d="M20 40H55V25L85 50 55 75V60H20z" fill="teal" transform="rotate({turn} 50 50)"/>"#
        );
        svg(&body).into_bytes()
    };
    let files = vec![("a.svg", arrow(0)), ("b.svg", arrow(107))];
    assert!(!is_dealt(&with_fill(files.clone(), ""), "b.svg"));
    assert!(is_dealt(&with_fill(files, "layout.rotation=20"), "b.svg"));
}

#[test]
fn no_bundled_symbols_are_taken_for_copies() {
    for bundle in ["emoji", "animals", "food", "vehicles", "words"] {
        let count = bundled(&format!("symbols.bundled={bundle}")).card_count();
        for ink in ["color", "gray"] {
            let deck = bundled(&format!("symbols.bundled={bundle}; print.ink={ink}"));
            assert_eq!(deck.card_count(), count, "{bundle} in {ink}: {}", warnings(&deck));
        }
    }
}

#[test]
fn no_filler_repeats_a_picture_of_the_users() {
    // The user has 32 of the bundled emoji as PNGs under other names, and 25 must be added.
    let (deck, nothing) = (bundled(""), Memory::new());
    let own: Vec<&str> = deck.symbols().iter().take(32).map(|symbol| symbol.id()).collect();
    let mut source = Memory::new();
    for (n, id) in own.iter().enumerate() {
        let drawn = deck.project().thumbnail(&nothing, &roundel::Cache::new(), id, false).unwrap();
        let on_white = Raster::of_svg(&drawn, 8.0).pixels;
        let tree = vector::tree(&drawn);
        let mut pixmap =
            resvg::tiny_skia::Pixmap::new(on_white.width(), on_white.height()).unwrap();
        let scale = on_white.width() as f32 / tree.size().width();
        resvg::render(
            &tree,
            resvg::tiny_skia::Transform::from_scale(scale, scale),
            &mut pixmap.as_mut(),
        );
        let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let samples =
            straight.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
        let picture = image::RgbaImage::from_raw(pixmap.width(), pixmap.height(), samples).unwrap();
        source.insert(format!("in/IMG_{n}.png"), encoded(picture, ImageFormat::Png));
    }
    let filled = load(&source, "input=in; symbols.fill=true");
    assert_eq!((filled.card_count(), filled.unused().len()), (57, 0));
    assert_eq!(own.iter().filter(|id| is_dealt(&filled, id)).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn no_filler_shows_a_listed_word_in_any_language() {
    let deck = bundled("");
    let words: Vec<&str> = deck.symbols().iter().take(32).map(|symbol| symbol.id()).collect();
    let source = memory([("list.txt", words.join("\n"))]);
    let filled =
        load(&source, "input=list.txt; symbols.fill=true; language=fr; symbols.header=false");
    let ids: std::collections::HashSet<&str> = filled.symbols().iter().map(|it| it.id()).collect();
    assert_eq!(ids.len(), 57);
}

#[test]
fn a_word_in_other_capitals_is_the_same_word_unless_it_is_a_second_form() {
    let source = memory([("list.txt", "the\ncat\nThe\ndog\nA\ta")]);
    let deck = load(&source, "input=list.txt; symbols.fill=true; symbols.header=false");
    assert_eq!(["the", "The", "A"].map(|id| is_dealt(&deck, id)), [true, false, true]);
    let both = load(
        &source,
        "input=list.txt; symbols.fill=true; symbols.header=false; symbols.require=The",
    );
    assert!(is_dealt(&both, "the") && is_dealt(&both, "The"));
}
