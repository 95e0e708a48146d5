//! Names on ribbons.

use image::RgbaImage;

use crate::support::pdf::{Pdf, Writing};
use crate::support::photos::*;
use crate::support::*;

#[test]
fn a_ribbon_touches_its_picture_and_hides_none_of_a_face_that_fills_it() {
    let close_up = image::imageops::crop_imm(&portrait(), 60, 0, 136, 150).to_image();
    let source = memory([("in/Eileen.jpg", jpeg(close_up))]);
    let [plain, named] = ["", "symbols.captions=true"]
        .map(|settings| pixels(&cutouts(&source, settings, false).0["Eileen.png"]));
    let column = |picture: &RgbaImage| -> Vec<[u8; 4]> {
        (0..picture.height()).map(|y| picture.get_pixel(picture.width() / 2, y).0).collect()
    };
    let shown = column(&named);
    let margin = shown.len() / 20;
    assert!(shown[margin..shown.len() - margin].iter().all(|pixel| pixel[3] == 255));
    let skin = |picture: &RgbaImage| {
        let is_skin = |[r, g, b, a]: [u8; 4]| a == 255 && r > 150 && r - 15 > g && g > b && b > 90;
        let count = picture.pixels().filter(|pixel| is_skin(pixel.0)).count();
        count as f64 / f64::from(picture.width()).powi(2)
    };
    assert!(skin(&named) > 0.96 * skin(&plain), "{} {}", skin(&named), skin(&plain));
}

#[test]
fn names_are_never_under_seven_points_and_fillers_have_none() {
    for count in [12, 50] {
        let name =
            |n: usize| format!("{} {n}", ["Al", "Grandmother", "Great aunt Wilhelmina"][n % 3]);
        let source = memory((0..count).map(|n| (format!("in/{}.svg", name(n)), star(n + 1))));
        let deck = load(&source, "input=in; symbols.captions=true; layout.effort=normal");
        assert!(deck.symbols().len() > count);
        let cards = Pdf::new(&file(&deck, "cards.pdf"));
        let fronts = (0..cards.pages().len()).flat_map(|page| cards.writings(page));
        let lines: Vec<_> = fronts.filter(|line| line.text != "Roundel").collect();
        assert!(lines.len() > 3 * count);
        for Writing { text: line, size, .. } in lines {
            let points = size * 72.0 / 25.4;
            assert!(points >= 7.0, "{line}: {points}");
            assert!((0..count).any(|n| name(n).contains(&line)), "{line}");
        }
    }
}

#[test]
fn the_legend_has_each_name_once() {
    for settings in ["input=in", "input=in; symbols.captions=true"] {
        let legend = Pdf::new(&file(&load(&memory(stars(3)), settings), "legend.pdf"));
        assert_eq!(legend.text(0).matches("star-2").count(), 1, "{settings}");
    }
}
