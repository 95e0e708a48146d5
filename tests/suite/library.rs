//! What the library offers beyond what the command does.

use geo::{Distance, Euclidean, Polygon};
use roundel::{Contour, Deck, Effort, Export, Kind, Memory, Packer, Placement};

use crate::support::*;

const WORDS: [&str; 7] = ["sun", "moon", "star", "rain", "snow", "wind", "fog"];

fn cards(request: &roundel::Request) -> Vec<u8> {
    file(&Deck::load(&Memory::new(), request).unwrap(), "cards.pdf")
}

#[test]
fn words_and_pictures_in_a_request_make_the_deck_that_files_do() {
    let sums: Vec<_> = (1..=7).map(|n| (format!("{n} + {n}"), format!("{}", 2 * n))).collect();
    let csv: String = sums.iter().map(|(sum, answer)| format!("{sum},{answer}\n")).collect();
    let lists = memory([("words.txt", WORDS.join("\n")), ("sums.csv", csv)]);
    assert!(
        cards(&request("").words(WORDS)) == file(&load(&lists, "input=words.txt"), "cards.pdf")
    );
    assert!(cards(&request("").pairs(sums)) == file(&load(&lists, "input=sums.csv"), "cards.pdf"));

    let given =
        (1..=7).fold(request(""), |given, n| given.picture(format!("star-{n}.svg"), star(n)));
    assert!(cards(&given) == file(&load(&memory(stars(7)), "input=in"), "cards.pdf"));
}

#[test]
fn a_word_in_a_request_is_never_a_file_or_a_heading() {
    let request = request("").words(["Word", "secret.png", "../deck.toml"]);
    let deck = Deck::load(&memory([("secret.png", star(1))]), &request).unwrap();
    assert_eq!(deck.symbols().iter().filter(|symbol| symbol.file().is_none()).count(), 3);
}

#[test]
fn files_are_those_that_export_hands_out() {
    let deck = bundled("k=2; box.net=true");
    let all = deck.files(&Memory::new(), &Export::to("out")).unwrap();
    assert!(all.contains_key("box.pdf") && all == files(&deck, &Memory::new()));
}

#[test]
fn each_problem_has_a_kind() {
    let good = || request("").words(WORDS);
    let png = encoded(image::RgbImage::new(40, 40), image::ImageFormat::Png);
    let errors = [
        (Kind::NotFound, request("input=nowhere.txt")),
        (Kind::InvalidSetting, request("card.diameter=wide")),
        (Kind::InvalidSetting, request("card.diamter=80")),
        (Kind::NoDeck, request("").words(["one", "two"])),
        (Kind::DoesNotFit, request("card.diameter=400")),
        (Kind::TooLarge, good().words(["long".repeat(60)])),
        (Kind::MissingFont, request("").words(["a", "b", "\u{12000}"])),
        (Kind::Damaged, good().picture("cut.png", &png[..50])),
        (Kind::Unsupported, good().picture("layers.png", "8BPS")),
        (Kind::Blank, good().picture("empty.svg", svg(""))),
        (Kind::NewerFormat, request("input=later/deck.toml")),
    ];
    let source = memory([("later/deck.toml", "format = 99")]);
    for (kind, request) in errors {
        let error = Deck::load(&source, &request).err().unwrap_or_else(|| panic!("{kind:?}"));
        assert_eq!(error.diagnostics()[0].kind(), kind, "{error}");
    }
    let twins = request("").picture("a.svg", star(1)).picture("b.svg", star(1)).words(["c", "d"]);
    assert_eq!(Deck::load(&source, &twins).unwrap().warnings()[0].kind(), Kind::Repeated);
}

/// A triangle, a bar, an L and a square, in units of their own and either way round.
fn shapes() -> Vec<Vec<[f64; 2]>> {
    vec![
        vec![[0.0, 0.0], [4.0, 0.0], [2.0, 3.0]],
        vec![[500.0, 500.0], [500.0, 600.0], [900.0, 600.0], [900.0, 500.0]],
        vec![[0.0, 0.0], [0.1, 0.0], [0.1, 0.2], [0.3, 0.2], [0.3, 0.3], [0.0, 0.3]],
        vec![[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]],
    ]
}

fn placed(corners: &[[f64; 2]], placement: &Placement) -> Polygon {
    let [a, b, c, d, e, f] = Contour::new(corners.to_vec()).unwrap().transform(placement);
    Polygon::new(
        corners.iter().map(|[x, y]| (a * x + c * y + e, b * x + d * y + f)).collect(),
        vec![],
    )
}

#[test]
fn the_packer_keeps_the_gap_and_the_margin_on_each_shape_of_card() {
    // Each card, and how far a point is from its edge.
    type Room = fn(f64, f64) -> f64;
    let cards: [(Packer, f64, Room); 3] = [
        (Packer::circle(80.0), 5027.0, |x, y| 40.0 - x.hypot(y)),
        (Packer::rectangle(60.0, 90.0, 0.0), 5400.0, |x, y| (30.0 - x.abs()).min(45.0 - y.abs())),
        (Packer::hexagon(80.0, 0.0), 5543.0, |x, y| {
            40.0 - y.abs().max(0.866 * x.abs() + 0.5 * y.abs())
        }),
    ];
    let shapes = [shapes(), shapes()].concat();
    let contours: Vec<Contour> =
        shapes.iter().map(|shape| Contour::new(shape.clone()).unwrap()).collect();
    for (packer, card_area, room) in cards {
        let packer = packer.gap(1.5).margin(4.0).effort(Effort::Draft);
        let placements = packer.pack(&contours).unwrap();
        let polygons: Vec<Polygon> =
            shapes.iter().zip(&placements).map(|(shape, at)| placed(shape, at)).collect();
        for (i, polygon) in polygons.iter().enumerate() {
            assert!(polygon.exterior().coords().all(|at| room(at.x, at.y) > 3.99));
            assert!(polygons[..i].iter().all(|other| Euclidean.distance(polygon, other) > 1.49));
        }
        let covered: f64 = polygons.iter().map(geo::Area::unsigned_area).sum();
        assert!(covered > 0.38 * card_area, "{covered} of {card_area}");
        assert!(packer.pack(&contours).unwrap() == placements);
        assert!(packer.seed(2).pack(&contours).unwrap() != placements);
    }
}

#[test]
fn the_packer_refuses_what_it_cannot_pack() {
    let bow_tie = vec![[0.0, 0.0], [2.0, 2.0], [2.0, 0.0], [0.0, 1.0]];
    let line = vec![[0.0, 0.0], [1.0, 1.0], [2.0, 2.0]];
    for corners in [bow_tie, line, vec![], vec![[0.0, 0.0], [1.0, f64::NAN], [2.0, 0.0]]] {
        assert!(Contour::new(corners).is_err());
    }
    let contours: Vec<Contour> =
        shapes().into_iter().map(|shape| Contour::new(shape).unwrap()).collect();
    let round = || Packer::circle(75.0);
    let packers =
        [Packer::circle(f64::NAN), Packer::circle(-5.0), Packer::rectangle(50.0, 0.0, 3.0)];
    for packer in
        packers.into_iter().chain([round().gap(-1.0), round().gap(90.0), round().margin(37.0)])
    {
        assert!(packer.pack(&contours).is_err(), "{packer:?}");
    }
    assert!(round().pack(&[]).is_err());
}
