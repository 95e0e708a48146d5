//! The box and the leaflet, cut out and folded as their files say, and the labels.

use std::collections::BTreeSet;

use kurbo::{Affine, BezPath, Line, PathSeg, Point, Rect, Shape, Vec2};
use roundel::{Deck, Memory};

use crate::support::pdf::{Pdf, Writing, name, numbers};
use crate::support::raster::{GREEN, Raster};
use crate::support::*;

/// With a die line, a plain PDF has its cuts and its creases, and text that can be read back.
const GAME: &str =
    "title=Zoo; rules.cards=true; rules.leaflet=true; box.net=true; print.cut_color=Cut";

/// The paths that a page strokes in this spot colour, in mm from its top left.
fn spot_lines(pdf: &Pdf, page: usize, color: &str) -> Vec<Line> {
    let (mut matrices, mut path) = (vec![pdf.to_millimetres(page)], BezPath::new());
    let (mut lines, mut spot) = (Vec::new(), String::new());
    for operation in pdf.operations(page) {
        let matrix = *matrices.last().unwrap();
        let point = |at: usize| {
            let all = numbers(&operation.operands);
            matrix * Point::new(all[at], all[at + 1])
        };
        match operation.operator.as_str() {
            "q" => matrices.push(matrix),
            "Q" => drop(matrices.pop()),
            "cm" => {
                let own = Affine::new(numbers(&operation.operands).try_into().unwrap());
                *matrices.last_mut().unwrap() = matrix * own;
            }
            "CS" => {
                let key = format!("Resources/ColorSpace/{}", name(operation.operands.first()));
                spot = name(pdf.find(pdf.pages()[page], &key).unwrap().as_array().unwrap().get(1));
            }
            "EMC" => spot.clear(),
            _ if spot != color => {}
            "m" => path.move_to(point(0)),
            "l" => path.line_to(point(0)),
            "c" => path.curve_to(point(0), point(2), point(4)),
            "h" => path.close_path(),
            "S" => {
                let mut flat = BezPath::new();
                kurbo::flatten(std::mem::take(&mut path), 0.05, |element| flat.push(element));
                lines.extend(flat.segments().filter_map(|it: PathSeg| it.as_line()));
            }
            _ => {}
        }
    }
    lines
}

/// A page as it lies when `upright` text is read, with its cuts and creases.
struct Flat {
    cuts: Vec<Line>,
    creases: Vec<Line>,
    writings: Vec<Writing>,
    turn: Affine,
}

impl Flat {
    fn new(pdf: &Pdf, upright: &str) -> Self {
        let writings = pdf.writings(0);
        let along = writings.iter().find(|it| it.text.contains(upright)).unwrap().along;
        let turn = Affine::rotate(-along.atan2());
        let [cuts, creases] = ["Cut", "Crease"]
            .map(|color| spot_lines(pdf, 0, color).into_iter().map(|line| turn * line).collect());
        Self { cuts, creases, writings: writings.iter().map(|it| it.moved(turn)).collect(), turn }
    }

    /// Where the upright creases lie, and the level ones.
    fn folds(&self) -> [Vec<f64>; 2] {
        let places = |place: fn(Point) -> f64| {
            let along = self.creases.iter().filter(|it| (place(it.p0) - place(it.p1)).abs() < 0.01);
            let rounded: BTreeSet<i64> =
                along.map(|it| (place(it.p0) * 50.0).round() as i64).collect();
            rounded.into_iter().map(|it| it as f64 / 50.0).collect()
        };
        [places(|at| at.x), places(|at| at.y)]
    }

    fn bounds(&self) -> Rect {
        self.cuts.iter().map(Line::bounding_box).reduce(|a, b| a.union(b)).unwrap()
    }
}

/// Right, down and away from whoever looks at the back of the box.
type Space = [f64; 3];

/// A panel once it is folded: where the page's right and down now point.
#[derive(Clone, Copy)]
struct Panel {
    area: Rect,
    right: Space,
    down: Space,
}

impl Panel {
    /// Away from its printed side.
    fn inward(self) -> Space {
        let (a, b) = (self.right, self.down);
        [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
    }

    /// Its neighbour in `area`, folded square with the print outside.
    fn folded(self, area: Rect) -> Self {
        match area.center() - self.area.center() {
            Vec2 { x, .. } if x > 1.0 => Self { area, right: self.inward(), ..self },
            Vec2 { y, .. } if y > 1.0 => Self { area, down: self.inward(), ..self },
            _ => Self { area, down: self.inward().map(|it| -it), ..self },
        }
    }

    /// The way that each of its lines of text runs.
    fn reading(self, flat: &Flat) -> BTreeSet<[i8; 3]> {
        let own = flat.writings.iter().filter(|it| self.area.contains(it.at));
        let way = |along: Vec2| {
            [0, 1, 2].map(|i| (along.x * self.right[i] + along.y * self.down[i]).round() as i8)
        };
        own.map(|it| way(it.along)).collect()
    }

    fn text(self, flat: &Flat) -> String {
        let own = flat.writings.iter().filter(|it| self.area.contains(it.at));
        own.map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ")
    }
}

/// Folds the box, checks every panel, and gives its width, height and depth.
fn folded_box(deck: &Deck) -> [f64; 3] {
    let flat = Flat::new(&Pdf::new(&file(deck, "box.pdf")), "players");
    let [xs, ys] = flat.folds();
    let ([x0, x1, x2, x3], [y0, y1, y2, y3]) = (xs.try_into().unwrap(), ys.try_into().unwrap());
    let row = |left: f64, right: f64| Rect::new(left, y1, right, y2);
    let back = Panel { area: row(x0, x1), right: [1.0, 0.0, 0.0], down: [0.0, 1.0, 0.0] };
    let side = back.folded(row(x1, x2));
    let front = side.folded(row(x2, x3));
    let other_side = front.folded(row(x3, flat.bounds().x1));
    let [top, bottom] = [(y0, y1), (y2, y3)].map(|(a, b)| back.folded(Rect::new(x0, a, x1, b)));

    // It closes: opposite panels are alike, the lids span it, and the glue flap lies within a side.
    let depth = side.area.width();
    assert!((front.area.width() - back.area.width()).abs() < 0.05);
    let depths = [other_side.area.width(), top.area.height(), bottom.area.height()];
    assert!(depths.iter().all(|it| (it - depth).abs() < 0.05), "{depths:?}");
    assert!((3.0..depth).contains(&(x0 - flat.bounds().x0)));
    assert_eq!(front.inward(), back.inward().map(|it| -it));

    // Whoever faces the front has the back's left on their right, and reads both lids so too.
    let (rightward, leftward, downward) = ([1, 0, 0], [-1, 0, 0], [0, 1, 0]);
    assert_eq!(back.reading(&flat), [rightward].into());
    for panel in [front, top, bottom] {
        assert_eq!(panel.reading(&flat), [leftward].into());
    }
    for panel in [side, other_side] {
        assert_eq!((panel.reading(&flat), panel.text(&flat)), ([downward].into(), "Zoo".into()));
    }
    assert_eq!([front, top].map(|panel| panel.text(&flat)), ["Zoo"; 2]);
    assert_says(&back.text(&flat), &["exactly one symbol", "players", "Ages"]);

    let notch = Rect::new(x2 + 5.0, y1 + 3.0, x3 - 5.0, y1 + 10.0);
    assert!(flat.cuts.iter().any(|cut| notch.contains(cut.p0)), "no thumb notch");
    let is_cut =
        |at: Point| flat.cuts.iter().any(|cut| cut.bounding_box().inflate(0.1, 0.1).contains(at));
    assert!(!flat.creases.iter().any(|crease| is_cut(crease.p0.lerp(crease.p1, 0.5))));
    [back.area.width(), back.area.height(), depth]
}

/// Folds the leaflet, checks both sides, and gives its width, its height and its layers.
fn folded_leaflet(deck: &Deck, flip: &str) -> (f64, f64, usize) {
    let pdf = Pdf::new(&file(deck, "leaflet.pdf"));
    let flat = Flat::new(&pdf, "Zoo");
    let open = flat.bounds();
    let [xs, ys] = flat.folds();
    let widest = |from: f64, folds: &[f64], to: f64| {
        let edges: Vec<f64> = [&[from], folds, &[to]].concat();
        edges.windows(2).map(|pair| pair[1] - pair[0]).fold(0.0, f64::max)
    };
    // In a zigzag the first panel stays on top, and does not turn.
    let cover = Rect::new(open.x0, open.y0, xs[0], ys[0]);
    assert!(flat.writings.iter().any(|it| it.text == "Zoo" && cover.contains(it.at)));
    let on_leaflet = flat.writings.iter().filter(|it| open.contains(it.at));
    assert!(on_leaflet.clone().count() > 20 && on_leaflet.clone().all(|it| it.along.x > 0.99));

    // The second page as it shows through the first, and then with the leaflet turned like a page.
    let page = pdf.page_box(0, "MediaBox");
    let through = match flip {
        "long-edge" => Affine::new([-1.0, 0.0, 0.0, 1.0, page.width(), 0.0]),
        _ => Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.height()]),
    };
    let turned_over = Affine::new([-1.0, 0.0, 0.0, 1.0, open.x0 + open.x1, 0.0]);
    let behind = pdf.writings(1).into_iter().map(|it| it.moved(turned_over * flat.turn * through));
    let behind: Vec<Writing> = behind.collect();
    assert!(behind.iter().all(|it| open.inset(-2.5).contains(it.at) && it.along.x > 0.99));

    let all: Vec<String> = (0..pdf.pages().len()).map(|page| pdf.text(page)).collect();
    let all = all.join(" ");
    assert_says(&all, &["Find the match", "Fair play", "Magpie", "Daisy", "After You"]);
    deck.symbols().iter().for_each(|symbol| assert_says(&all, &[symbol.name()]));
    let layers = (xs.len() + 1) * (ys.len() + 1) * pdf.pages().len() / 2;
    (widest(open.x0, &xs, open.x1), widest(open.y0, &ys, open.y1), layers)
}

#[test]
fn the_box_and_the_leaflet_fold_the_right_way_up_and_hold_the_game() {
    for (settings, card, flip) in [
        ("theme=classic", [75.0, 75.0], "long-edge"),
        ("theme=modern; sheet.paper=letter", [75.0, 75.0], "short-edge"),
        ("theme=birthday; card.shape=rectangle", [63.0, 88.0], "long-edge"),
        ("theme=wedding; card.shape=hexagon; card.corner_radius=0", [86.6, 75.0], "short-edge"),
        ("theme=winter; card.diameter=120; sheet.paper=a3", [120.0, 120.0], "long-edge"),
        ("theme=classroom; card.diameter=50; rules.cards=false", [50.0, 50.0], "long-edge"),
    ] {
        let deck = bundled(&format!("k=4; {GAME}; {settings}; sheet.duplex={flip}"));
        let [width, height, depth] = folded_box(&deck);
        let (across, down, layers) = folded_leaflet(&deck, flip);
        let stack = (deck.card_count() + deck.extra_count()) as f64 * 0.32 + layers as f64 * 0.12;
        for (inside, needed) in [(width, card[0]), (height, card[1]), (depth, stack)] {
            assert!((1.0..3.5).contains(&(inside - needed)), "{settings}: {inside} for {needed}");
        }
        assert!(across < width - 1.0 && down < height - 1.0, "{settings}");
    }
}

#[test]
fn the_box_and_a_sheet_of_labels_have_the_users_picture_and_the_decks_symbols() {
    let list = "ant\nbee\ncow\ndog\nelk\nfox\ngnu";
    let picture = svg(r##"<rect width="100" height="100" fill="#00a000"/>"##);
    let source = memory([("list.txt", list), ("front.svg", &picture)]);
    let settings = "input=list.txt; title=Zoo; box.net=true; box.label=85; box.image=front.svg; \
        box.small_print=<Made> by us";
    let files = files(&load(&source, settings), &source);
    assert_says(&Pdf::new(&files["box.pdf"]).text(0), &["<Made> by us"]);
    assert_eq!(Raster::of_pdf(&files["box.pdf"], 0, 2.0).patches(GREEN, 3000.0).len(), 1);
    let labels = Pdf::new(&files["label.pdf"]).text(0);
    assert_eq!(labels.matches("Zoo ant bee cow").count(), 6, "{labels}");
}

#[test]
fn a_file_that_needs_larger_paper_is_named() {
    let deck = bundled("k=2; box.net=true; box.label=85; sheet.paper=a5; card.diameter=100");
    let said = warnings(&deck);
    assert!(
        said.contains("box.pdf does not fit A5 paper, and needs A4") && !said.contains("label.pdf")
    );
    assert!(
        (Pdf::new(&file(&deck, "box.pdf")).page_box(0, "MediaBox").width() - 210.0).abs() < 0.1
    );
    assert_eq!(warnings(&bundled(&format!("k=2; {GAME}; box.label=85; sheet.paper=letter"))), "");
}

#[test]
fn a_press_gets_creases_apart_from_cuts_and_a_job_sheet_with_every_part() {
    let deck =
        bundled(&format!("k=2; {GAME}; template=print-shop; box.label=85; print.quantity=50"));
    // A press file that fails its preflight is an error, and is not made.
    let files = files(&deck, &Memory::new());
    for name in ["box.pdf", "leaflet.pdf"] {
        let pdf = Pdf::new(&files[name]);
        assert!(["Cut", "Crease"].iter().all(|color| spot_lines(&pdf, 0, color).len() >= 3));
        assert_eq!(pdf.root("OCProperties/OCGs").unwrap().as_array().unwrap().len(), 2);
        assert!(pdf.operations(0).iter().all(|it| it.operator != "d"), "{name} has printed dashes");
    }
    let job = Pdf::new(&files["job.pdf"]);
    let text = job.text(0);
    assert_says(
        &text,
        &["games: 50", "1 × 50 = 50", "box.pdf", "label.pdf", "leaflet.pdf", "Crease"],
    );
    assert_eq!(["Stock ", "Finish "].map(|word| text.matches(word).count()), [4, 4]);
    assert!(job.lines(0).iter().all(|(_, at)| at.y < 288.0));
    assert_eq!(Pdf::new(&files["cards.pdf"]).pages().len(), 3 + 5 + 1, "there is one back");
    assert_says(&refusal(&Memory::new(), "box.net=true; print.cut_color=Crease"), &["folds"]);
}
