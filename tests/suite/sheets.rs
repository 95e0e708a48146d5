//! Cards on paper.

use kurbo::{Point, Rect, Vec2};
use roundel::{Cache, Format, Memory, Page, Project};

use crate::support::pdf::{Pdf, name};
use crate::support::raster::*;
use crate::support::*;

/// Red fronts, and green backs with a blue dot above the centre and a black one to its right.
const MARKED: &str =
    "input=in; front.color=#ff0000; back.image=back.svg; sheet.marks=[]; sheet.ruler=false";

fn marked(count: usize) -> Memory {
    let back = r##"<rect width="100" height="100" fill="#00a000"/><circle cx="50" cy="30" r="4" fill="#00f"/><circle cx="70" cy="50" r="4"/>"##;
    memory(stars(count).into_iter().chain([("back.svg".to_owned(), svg(back).into())]))
}

fn nearest(among: &[Rect], to: Point) -> Vec2 {
    among
        .iter()
        .map(|patch| patch.center() - to)
        .min_by(|a, b| a.hypot().total_cmp(&b.hypot()))
        .unwrap()
}

#[test]
fn each_back_lies_behind_its_front_and_is_not_mirrored() {
    for paper in ["a4", "a3", "sra3", "letter", "legal", "tabloid", "\"300x200\""] {
        for flip in ["long-edge", "short-edge"] {
            let sheets = file(
                &load(&marked(7), &format!("{MARKED}; sheet.paper={paper}; sheet.duplex={flip}")),
                "sheets.pdf",
            );
            let mut count = 0;
            for sheet in 0..Pdf::new(&sheets).pages().len() / 2 {
                let [front, back] =
                    [0, 1].map(|side| Raster::of_pdf(&sheets, 2 * sheet + side, 3.0));
                let (page, fronts) = (front.size(), front.patches(RED, 1500.0));
                let (blues, blacks) = (back.patches(BLUE, 10.0), back.patches(BLACK, 10.0));
                assert_eq!((blues.len(), blacks.len()), (fronts.len(), fronts.len()));
                for card in &fronts {
                    assert!(
                        (card.width() - 81.0).abs() < 0.8 && (card.height() - 81.0).abs() < 0.8,
                        "{card:?}"
                    );
                    let Point { x, y } = card.center();
                    let sideways = (flip == "long-edge") == (page.height > page.width);
                    let behind = if sideways {
                        Point::new(page.width - x, y)
                    } else {
                        Point::new(x, page.height - y)
                    };
                    let (up, right) = (nearest(&blues, behind), nearest(&blacks, behind));
                    // The picture covers 95 mm, so its dots are 19 mm from its centre.
                    assert!(
                        (up.hypot() - 19.0).abs() < 0.6 && (right - up.turn_90()).hypot() < 1.0,
                        "{paper}, {flip}: {up:?}"
                    );
                    assert!((0..24).all(|i| is_near(
                        back.at(behind + Vec2::from_angle(f64::from(i)) * 46.5),
                        GREEN,
                        20
                    )));
                }
                count += fronts.len();
            }
            assert_eq!(count, 7, "{paper}, {flip}");
        }
    }
}

#[test]
fn sheets_hold_the_most_cards_that_are_known_to_fit() {
    let (source, cache) = (memory(stars(31)), Cache::new());
    for (apart, counts) in
        [(95.0, [6, 5, 12, 13, 12]), (81.0, [6, 6, 16, 20, 15]), (75.0, [9, 9, 20, 21, 20])]
    {
        for (paper, count) in ["a4", "letter", "a3", "sra3", "tabloid"].into_iter().zip(counts) {
            let bleed = (apart - 75.0) / 2.0;
            let settings = format!(
                "input=in; output.cut_files=true; sheet.paper={paper}; front.bleed={bleed}; \
                 back.bleed={bleed}"
            );
            let deck =
                Project::open(&source, &request(&settings)).unwrap().deck(&source, &cache).unwrap();
            let tree = vector::tree(&file(&deck, "cut/sheet-01.svg"));
            let page = Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into())
                .scale_from_origin(25.4 / 96.0);
            let centres: Vec<Point> = vector::polygons(tree.root())
                .iter()
                .map(|cut| vector::bounds(cut).center())
                .collect();
            assert!(centres.len() >= count, "{paper} holds {} at {apart} mm", centres.len());
            for (i, &centre) in centres.iter().enumerate() {
                assert!(
                    page.inset(0.02 - 5.0 - apart / 2.0).contains(centre),
                    "{paper} at {apart} mm: {centre:?}"
                );
                assert!(centres[..i].iter().all(|other| other.distance(centre) > apart - 0.02));
            }
            if (paper, apart) == ("a3", 95.0) {
                let columns =
                    centres.iter().filter(|centre| (centre.x - centres[0].x).abs() < 0.02).count();
                let rows =
                    centres.iter().filter(|centre| (centre.y - centres[0].y).abs() < 0.02).count();
                assert_eq!(rows * columns, 12, "a grid holds as many, and is easier to cut");
            }
        }
    }
}

#[test]
fn no_bleed_and_no_mark_enters_another_card() {
    // The rim of this back is blue, and lies wholly in its bleed.
    let back = r##"<rect width="100" height="100" fill="#00f"/><circle cx="50" cy="50" r="40" fill="#00a000"/>"##;
    let source = memory(stars(13).into_iter().chain([("back.svg".to_owned(), svg(back).into())]));
    let deck = load(
        &source,
        r#"input=in; back.image=back.svg; sheet.spacing=2; sheet.marks=["outline", "crop"]; output.cut_files=true"#,
    );
    let sheets = file(&deck, "sheets.pdf");
    let (front, back) = (Raster::of_pdf(&sheets, 0, 12.0), Raster::of_pdf(&sheets, 1, 4.0));
    let cuts = vector::polygons(vector::tree(&file(&deck, "cut/sheet-01.svg")).root());
    let mut outline = 0;
    for centre in cuts.iter().map(|cut| vector::bounds(cut).center()) {
        let behind = if back.size().height > back.size().width {
            Point::new(back.size().width - centre.x, centre.y)
        } else {
            Point::new(centre.x, back.size().height - centre.y)
        };
        for way in (0..720).map(|i| Vec2::from_angle(f64::from(i) * 0.5_f64.to_radians())) {
            assert!(
                is_near(back.at(behind + way * 37.2), GREEN, 20)
                    && is_near(back.at(behind + way * 33.0), GREEN, 20)
            );
            assert!(is_near(front.at(centre + way * 37.42), PAPER, 8));
            outline += usize::from(!is_near(front.at(centre + way * 37.675), PAPER, 30));
        }
    }
    assert!(cuts.len() >= 6 && outline > 700 * cuts.len(), "{outline}");
}

#[test]
fn the_back_offset_moves_only_the_backs() {
    let pages = |offset: &str| {
        let sheets =
            file(&load(&marked(3), &format!("{MARKED}; sheet.back_offset={offset}")), "sheets.pdf");
        [(0, RED), (1, BLUE)].map(|(page, color)| {
            Raster::of_pdf(&sheets, page, 4.0).patches(color, 30.0)[0].center()
        })
    };
    let (plain, moved) = (pages("[0, 0]"), pages("[2, -3]"));
    assert_eq!(plain[0], moved[0]);
    assert!((moved[1] - plain[1] - Vec2::new(2.0, -3.0)).hypot() < 0.2);
}

#[test]
fn viewers_are_asked_not_to_scale_and_sides_can_be_had_apart() {
    let source = memory(stars(7));
    let made = files(&load(&source, "input=in; output.separate=true"), &source);
    let pages = |name: &str| Pdf::new(&made[name]).pages().len();
    assert_eq!(
        [pages("sheets.pdf"), pages("fronts.pdf"), pages("backs.pdf"), pages("cards.pdf")],
        [4, 2, 2, 8]
    );
    let sheets = Pdf::new(&made["sheets.pdf"]);
    assert_eq!(name(sheets.root("ViewerPreferences/PrintScaling")), "None");
    assert_says(&sheets.text(0), &[" mm"]);
    assert_eq!(
        Raster::of_pdf(&made["backs.pdf"], 1, 1.0).pixels,
        Raster::of_pdf(&made["sheets.pdf"], 3, 1.0).pixels
    );
    assert_eq!(
        Pdf::new(&file(&load(&source, "input=in; sheet.duplex=none"), "sheets.pdf")).pages().len(),
        2
    );
}

#[test]
fn a_card_that_is_too_large_is_told_what_would_fit() {
    let said = refusal(&Memory::new(), "card.diameter=200");
    assert_says(&said, &["does not fit A4", "180", "a3"]);
    assert_eq!(bundled("card.diameter=180; k=2").sheet_page_count(), 6);
}

#[test]
fn square_cornered_cards_abut() {
    let deck = bundled("k=4; card.shape=rectangle; card.corner_radius=0; output.cut_files=true");
    let cuts: Vec<Rect> = vector::polygons(vector::tree(&file(&deck, "cut/sheet-01.svg")).root())
        .iter()
        .map(|cut| vector::bounds(cut))
        .collect();
    let whole = cuts.iter().fold(cuts[0], |whole, cut| whole.union(*cut));
    assert!(cuts.len() >= 6 && (whole.area() / (63.0 * 88.0) - cuts.len() as f64).abs() < 0.001);
}

/// These cards fit A4 best when it lies on its side.
const SIDEWAYS: &str =
    "card.shape=rectangle; sheet.spacing=4; front.bleed=0; output.cut_files=true";

#[test]
fn a_sideways_layout_is_on_upright_pages_and_its_offset_is_right_and_down() {
    for paper in ["a4", "\"297x210\""] {
        for flip in ["long-edge", "short-edge"] {
            let settings =
                format!("{MARKED}; {SIDEWAYS}; sheet.paper={paper}; sheet.duplex={flip}");
            let deck = load(&marked(7), &format!("{settings}; sheet.back_offset=[2, -3]"));
            let sheets = file(&deck, "sheets.pdf");
            let [front, back] = [0, 1].map(|side| Raster::of_pdf(&sheets, side, 4.0));
            assert!([&front, &back].iter().all(|page| (page.size().height - 297.0).abs() < 0.3));
            let cards = front.patches(RED, 1500.0);
            let cuts = vector::polygons(vector::tree(&file(&deck, "cut/sheet-01.svg")).root());
            let cuts: Vec<Rect> = cuts.iter().map(|cut| vector::bounds(cut)).collect();
            let blues = back.patches(BLUE, 10.0);
            let blacks = back.patches(BLACK, 10.0);
            assert_eq!([cards.len(), cuts.len(), blues.len()], [7; 3]);
            for card in cards {
                assert!(
                    (card.width() - 88.0).abs() < 0.6
                        && nearest(&cuts, card.center()).hypot() < 0.3
                );
                let Point { x, y } = card.center();
                // The front's head is to the left, and the back's must lie behind it.
                let (behind, head) = match flip {
                    "long-edge" => (Point::new(210.0 - x, y), Vec2::new(21.6, 0.0)),
                    _ => (Point::new(x, 297.0 - y), Vec2::new(-21.6, 0.0)),
                };
                let centre = behind + Vec2::new(2.0, -3.0);
                assert!((nearest(&blues, centre) - head).hypot() < 0.4, "{paper}, {flip}");
                assert!(
                    (nearest(&blacks, centre) - head.turn_90()).hypot() < 0.4,
                    "{paper}, {flip}"
                );
            }
        }
    }
}

#[test]
fn the_studios_cut_lines_follow_a_sideways_layout() {
    let deck = load(&marked(3), &format!("{MARKED}; {SIDEWAYS}; sheet.back_offset=[2, -3]"));
    let view = Raster::of_svg(&deck.render(Page::Sheet(1), Format::ScreenSvg).unwrap(), 6.0);
    let around = |patches: Vec<Rect>| patches.into_iter().reduce(|a, b| a.union(b)).unwrap();
    let dashes = around(view.patches([0xff, 0x2f, 0xa0], 0.1));
    let backs = around(view.patches(GREEN, 100.0));
    assert!(
        view.size().height > view.size().width && dashes.center().distance(backs.center()) < 0.4
    );
}

#[test]
fn the_box_the_job_sheet_and_the_calibration_page_are_upright_too() {
    let wide = bundled(
        "k=2; sheet.paper=297x210; box.net=true; card.shape=rectangle; card.width=110; \
         card.height=60",
    );
    for pdf in [file(&wide, "box.pdf"), wide.project().calibration_page().unwrap()] {
        let page = Pdf::new(&pdf).page_box(0, "MediaBox");
        assert_eq!([page.width().round(), page.height().round()], [210.0, 297.0]);
    }
    let job = file(&bundled(&format!("k=2; {SIDEWAYS}; print.press=true")), "job.pdf");
    assert_says(&Pdf::new(&job).text(0), &["210 × 297 mm"]);
}

#[test]
fn the_hint_for_two_sides_is_only_in_a_version_that_has_it() {
    for (press, version, hint) in [(false, "1.7", "DuplexFlipLongEdge"), (true, "1.6", "")] {
        let sheets = Pdf::new(&file(&bundled(&format!("k=2; print.press={press}")), "sheets.pdf"));
        assert_eq!(sheets.0.version, version);
        assert_eq!(name(sheets.root("ViewerPreferences/Duplex")), hint);
    }
}
