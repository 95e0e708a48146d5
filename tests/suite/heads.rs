//! People in photos, with the two bundled models: who is kept, and how that is mended by hand.

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage, imageops};
use roundel::{Deck, MemoryStore, Request};
use serde_json::json;

use crate::support::photos::*;
use crate::support::session::{act, open, state};
use crate::support::*;

/// How many separate parts show.
fn pieces(kept: &RgbaImage) -> usize {
    let mut left: std::collections::HashSet<(u32, u32)> =
        kept.enumerate_pixels().filter(|(.., it)| it[3] > 127).map(|(x, y, _)| (x, y)).collect();
    let mut count = 0;
    while let Some(&start) = left.iter().next() {
        count += 1;
        let mut next = vec![start];
        while let Some((x, y)) = next.pop() {
            if left.remove(&(x, y)) {
                next.extend([
                    (x + 1, y),
                    (x.wrapping_sub(1), y),
                    (x, y + 1),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
    }
    count
}

fn symbol(photo: RgbImage, settings: &str) -> RgbaImage {
    pixels(&cutouts(&memory([("in/a.jpg", jpeg(photo))]), settings, false).0["a.png"])
}

/// The mean difference between two symbols, at one small size.
fn apart(a: &RgbaImage, b: &RgbaImage) -> f64 {
    let [a, b] = [a, b].map(|it| imageops::thumbnail(it, 24, 24));
    let shown = |pixel: &Rgba<u8>| pixel.0.map(|it| f64::from(it) * f64::from(pixel[3]) / 255.0);
    let pairs = a.pixels().flat_map(shown).zip(b.pixels().flat_map(shown));
    pairs.map(|(a, b)| (a - b).abs()).sum::<f64>() / a.len() as f64
}

#[test]
fn a_head_is_cut_out_with_its_hair_and_without_the_wall() {
    for settings in ["", "symbols.cutout=head"] {
        let kept = kept(jpeg(people(&[(450, 250, 1.5)])), settings);
        let points = [(450, 250), (450, 150), (450, 340), (345, 170), (555, 170), (450, 470)];
        assert_eq!(shows(&kept, &points), [true, true, true, false, false, false], "{settings}");
    }
}

#[test]
fn two_people_are_one_piece_and_a_tap_adds_a_bystander_or_takes_one_out() {
    let photo = jpeg(people(&[(250, 250, 1.3), (520, 260, 1.2), (760, 200, 0.6)]));
    let faces = [(250, 250), (520, 260), (760, 200)];
    for (taps, expected) in [
        ("", [true, true, false]),
        ("pictures.'a.jpg'.keep=[0.84, 0.42]", [true, true, true]),
        ("pictures.'a.jpg'.drop=[0.28, 0.6]", [false, true, false]),
        (
            "pictures.'a.jpg'.drop=[0.28, 0.6]; pictures.'a.jpg'.keep=[0.27, 0.4]",
            [true, true, false],
        ),
    ] {
        let kept = kept(photo.clone(), taps);
        assert_eq!((shows(&kept, &faces), pieces(&kept)), (expected.to_vec(), 1), "{taps}");
    }
}

#[test]
fn a_crowd_is_a_rounded_photo_with_every_face() {
    let faces = [130, 290, 450, 610, 770].map(|x| (x, 250));
    let kept = kept(jpeg(people(&faces.map(|(x, y)| (x, y, 0.9)))), "");
    assert_eq!(shows(&kept, &faces), [true; 5]);
    assert_eq!(shows(&kept, &[(210, 170), (690, 170)]), [true; 2]);
}

#[test]
fn a_disc_that_was_moved_loses_no_face_as_a_head() {
    let photo = jpeg(people(&[(450, 250, 1.5)]));
    for frame in ["[0.45, 0.35, 0.55, 0.5]", "[0.52, 0.2, 0.8, 0.6]"] {
        let kept =
            kept(photo.clone(), &format!("symbols.cutout=head; pictures.'a.jpg'.box={frame}"));
        assert_eq!(shows(&kept, &[(410, 230), (490, 230), (450, 300)]), [true; 3], "{frame}");
    }
}

#[test]
fn a_face_on_its_side_is_set_upright_and_any_picture_can_be_turned() {
    let photo = people(&[(450, 250, 1.5)]);
    let upright = symbol(photo.clone(), "");
    let turned = imageops::rotate90(&upright);
    assert!(apart(&upright, &turned) > 25.0);
    let sideways =
        [imageops::rotate90(&photo), imageops::rotate180(&photo), imageops::rotate270(&photo)];
    for (n, sideways) in sideways.into_iter().enumerate() {
        let apart = apart(&symbol(sideways, ""), &upright);
        assert!(apart < 12.0, "{n}: {apart}");
    }
    assert!(apart(&symbol(photo, "pictures.'a.jpg'.turn=right"), &turned) < 5.0);

    let flag = svg(r#"<rect width="90" height="30" fill="red"/><rect width="20" height="30"/>"#);
    let source = memory([("in/a.svg", flag)]);
    let left = pixels(&cutouts(&source, "pictures.'a.svg'.turn=left", false).0["a.png"]);
    assert!(left.height() > 2 * left.width());
    assert_eq!(left.get_pixel(left.width() / 2, left.height() * 9 / 10).0, [0, 0, 0, 255]);
}

#[test]
fn bars_and_borders_change_nothing() {
    let cat = image::load_from_memory(include_bytes!("../data/format-1-party/pictures/cat.jpg"));
    for photo in [portrait(), cat.unwrap().into_rgb8()] {
        let plain = symbol(photo.clone(), "");
        for (across, down, level) in [(90, 0, 255), (14, 14, 255), (0, 260, 0)] {
            let (width, height) = (photo.width() + 2 * across, photo.height() + 2 * down);
            let mut barred = RgbImage::from_pixel(width, height, Rgb([level; 3]));
            imageops::replace(&mut barred, &photo, across.into(), down.into());
            let apart = apart(&symbol(barred, ""), &plain);
            assert!(apart < 12.0, "{across} {down}: {apart}");
        }
    }
}

#[test]
fn a_brush_adds_and_erases_and_its_deck_reprints() {
    let photo = jpeg(people(&[(450, 250, 1.5)]));
    let brush =
        "pictures.'a.jpg'.paint=[[0.6, 0.25], [0.61, 0.25]]; pictures.'a.jpg'.erase=[0.5, 0.6]";
    let points = [(545, 150), (450, 360), (450, 250)];
    assert_eq!(shows(&kept(photo.clone(), ""), &points), [false, true, true]);
    assert_eq!(shows(&kept(photo.clone(), brush), &points), [true, false, true]);

    let mut source = memory([stars(2), vec![("in/a.jpg".into(), photo)]].concat());
    let settings =
        format!("input=in; {brush}; pictures.'a.jpg'.turn=left; pictures.'star-1.svg'.outline=1");
    let first = files(&load(&source, &settings), &source);
    source.insert("out/deck.json", first["deck.json"].clone());
    let again = Deck::load(&source, &Request::new().input("out/deck.json")).unwrap();
    assert!(files(&again, &source) == first);
}

#[test]
fn a_missed_face_is_added_last_and_one_of_a_left_out_photo_comes_back_alone() {
    let group = jpeg(people(&[(250, 250, 1.0), (450, 250, 1.0)]));
    let settings = "symbols.exclude = ['a.jpg']\n[pictures.'a.jpg']\nsplit = true\nkeep = [[0.1, 0.2], [0.5, 0.42]]";
    let own = vec![("in/a.jpg".into(), group), ("in/deck.toml".into(), settings.into())];
    let store: MemoryStore = memory([stars(3), own].concat()).into();
    let mut session = open(&store);
    act(&mut session, json!({ "do": "exclude", "id": "a.jpg#2", "excluded": false }));
    let state = state(&mut session);
    let faces = state["symbols"].as_array().unwrap().iter().filter(|it| it["group"] == "a.jpg");
    let seen =
        faces.map(|it| ((it["face"][2].as_f64().unwrap() * 10.0) as u8, it["excluded"] == true));
    assert_eq!(seen.collect::<Vec<_>>(), [(3, true), (5, false), (1, true)]);
}

#[test]
fn a_busy_photo_is_not_torn_to_scraps_as_a_drawing_or_for_its_background() {
    let source = memory([("in/a.jpg", jpeg(portrait()))]);
    for cutout in ["background", "drawing"] {
        let (files, said) = cutouts(&source, &format!("symbols.cutout={cutout}"), true);
        let kept = pixels(&files["a.png"]);
        assert_eq!((pieces(&kept), shows(&kept, &[(128, 97)])), (1, vec![true]), "{cutout}");
        assert_says(&said, &["a.jpg", "treated as a photo"]);
    }
}

#[test]
fn a_long_thing_is_kept_whole() {
    let plane = r#"<ellipse cx="450" cy="300" rx="400" ry="50" fill="red"/>"#;
    assert_eq!(shows(&kept(jpeg(scene(plane)), ""), &[(55, 300), (845, 300)]), [true; 2]);
}

#[test]
fn pixel_art_stays_crisp() {
    let colors = [[200, 0, 0, 255], [0, 0, 200, 255]];
    let sprite = RgbaImage::from_fn(16, 16, |x, y| match (x, y) {
        (2..14, 2..14) => Rgba(colors[(x + y) as usize % 2]),
        _ => Rgba([0; 4]),
    });
    let source = memory([("in/a.png", encoded(sprite, ImageFormat::Png))]);
    let symbol = pixels(&cutouts(&source, "", false).0["a.png"]);
    let pure = symbol.pixels().filter(|pixel| colors.contains(&pixel.0)).count();
    assert!(pure * 10 > symbol.pixels().count() * 8, "{pure}");
}

#[test]
fn hairlines_and_pale_art_get_a_border_and_one_picture_can_have_its_own() {
    let source = memory([
        (
            "in/fine.svg",
            svg(r#"<circle cx="50" cy="50" r="40" fill="none" stroke="black" stroke-width=".3"/>"#),
        ),
        ("in/pale.svg", svg(r##"<circle cx="50" cy="50" r="40" fill="#f4f4ee"/>"##)),
        ("in/bold.svg", svg(r#"<circle cx="50" cy="50" r="40"/>"#)),
    ]);
    let bordered = |settings: &str| {
        let files = cutouts(&source, &format!("symbols.outline_color=red; {settings}"), false).0;
        let has_red = |name| pixels(&files[name]).pixels().any(|it| it.0 == [255, 0, 0, 255]);
        ["fine.png", "pale.png", "bold.png"].map(has_red)
    };
    assert_eq!(bordered(""), [true, true, false]);
    let own = "pictures.'bold.svg'.outline=true; pictures.'fine.svg'.outline=false";
    assert_eq!(bordered(own), [false, true, true]);
}
