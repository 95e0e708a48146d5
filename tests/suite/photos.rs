//! Photos and drawings, with no download: what is kept of each, and how it is dressed.

use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage, RgbaImage};
use roundel::{Deck, Disk, Edit, Format, Page, Request};
use serde_json::Value;

use crate::support::photos::*;
use crate::support::raster::{GREEN, RED, Raster, is_near};
use crate::support::*;

#[test]
fn a_disc_holds_the_whole_head_and_little_else() {
    let bait = r#"<circle cx="200" cy="400" r="150" fill="red"/>"#;
    let photo = scene(&(head(700.0, 130.0, 1.0, "#321") + bait));
    let kept = kept(jpeg(photo), "");
    assert_eq!(shows(&kept, &[(700, 50), (700, 190), (648, 110), (752, 110)]), [true; 4]);
    assert!(share_shown(&kept) < 0.12, "{}", share_shown(&kept));
}

#[test]
fn a_disc_holds_two_main_faces_but_not_one_in_the_background() {
    let heads = [(300.0, 300.0, 1.3), (480.0, 290.0, 1.2), (830.0, 80.0, 0.55)];
    let photo = scene(&heads.map(|(x, y, scale)| head(x, y, scale, "#321")).concat());
    let shown = shows(&kept(jpeg(photo), ""), &[(235, 270), (540, 260), (830, 80)]);
    assert_eq!(shown, [true, true, false]);
}

#[test]
fn without_a_face_the_top_of_what_stands_out_stays() {
    let post = r#"<rect x="600" y="40" width="130" height="560" rx="60" fill="red"/>"#;
    assert_eq!(shows(&kept(jpeg(scene(post)), ""), &[(665, 45), (665, 200)]), [true; 2]);
    let source = memory([("in/a.jpg", jpeg(scene(post)))]);
    assert_says(&cutouts(&source, "symbols.cutout=face", false).1, &["a.jpg", "no face"]);
    let boxed = kept(jpeg(scene(post)), "pictures.'a.jpg'.box=[0.1, 0.5, 0.3, 0.8]");
    assert_eq!(shows(&boxed, &[(180, 390), (665, 200)]), [true, false]);
}

#[test]
fn a_group_is_split_in_reading_order_and_each_face_can_be_named_or_left_out() {
    let places = [(200.0, 130.0), (450.0, 110.0), (700.0, 135.0), (300.0, 420.0), (580.0, 410.0)];
    let group = scene(&places.map(|(x, y)| head(x, y, 0.8, "#321")).concat());
    let settings = "symbols.exclude = ['class.jpg#4']\n[pictures.'class.jpg']\nsplit = true\n\
        [pictures.'class.jpg#2']\nname = 'Second'";
    let mut source = memory([("in/class.jpg", jpeg(group)), ("in/deck.toml", settings.into())]);
    let (files_of_faces, _) = cutouts(&source, "", true);
    assert_eq!(files_of_faces.len(), 5, "{:?}", files_of_faces.keys());
    let centres = places.map(|(x, y)| (x as u32, y as u32));
    for (name, own) in [("class 1", 0), ("Second", 1), ("class 3", 2), ("class 5", 4)] {
        let shown = shows(&pixels(&files_of_faces[&format!("{name}.png")]), &centres);
        assert_eq!(shown, [0, 1, 2, 3, 4].map(|face| face == own), "{name}");
    }
    let first = files(&load(&source, "input=in"), &source);
    source.insert("out/deck.json", first["deck.json"].clone());
    let again = Deck::load(&source, &Request::new().input("out/deck.json")).unwrap();
    assert!(files(&again, &source) == first);
}

fn drawing_on_a_table() -> Vec<u8> {
    let sheet = r##"<rect width="900" height="600" fill="#543"/>
        <path d="M90 30L820 45 800 600H70Z" fill="#cfc6b8"/>
        <g fill="none" stroke="#8f98b4" stroke-width="3"><circle cx="450" cy="250" r="110"/>
        <path d="M400 350V500M500 350V500"/></g><circle cx="450" cy="250" r="40" fill="#c33"/>"##;
    jpeg(grainy(&drawn(sheet), |x, y| if x + y / 3 > 560 { 0.72 } else { 1.0 }))
}

#[test]
fn a_drawing_comes_out_on_white_without_its_table_or_its_shadow() {
    for settings in ["", "symbols.cutout=drawing"] {
        let kept = kept(drawing_on_a_table(), settings);
        let points = [(450, 141), (400, 495), (500, 495), (30, 300), (860, 300), (200, 300)];
        assert_eq!(shows(&kept, &points), [true, true, true, false, false, false]);
        let color = |x, y| -> [u8; 3] { kept.get_pixel(x, y).0[..3].try_into().unwrap() };
        assert!(
            [color(380, 250), color(525, 250)].iter().all(|&paper| is_near(paper, [255; 3], 12))
        );
        assert!(color(400, 450)[0] < 150 && color(500, 450)[0] < 150, "{:?}", color(500, 450));
        assert!(color(450, 250)[0] > 180 && color(450, 250)[1] < 90, "{:?}", color(450, 250));
    }
}

#[test]
fn a_pet_before_a_pale_wall_is_not_taken_for_a_drawing() {
    let pet = r##"<rect width="900" height="600" fill="#cfc6b8"/>
        <ellipse cx="430" cy="350" rx="130" ry="70" fill="#6a6058"/>
        <circle cx="570" cy="260" r="55" fill="#222"/>"##;
    let photo = jpeg(grainy(&drawn(pet), |x, _| 1.0 - x as f32 / 3000.0));
    let [own, as_drawing] = ["symbols.enhance=false", "symbols.cutout=drawing"]
        .map(|settings| kept(photo.clone(), settings).get_pixel(450, 340).0);
    let is_fur = |[red, green, blue, _]: [u8; 4]| is_near([red, green, blue], [90, 82, 75], 8);
    assert!(is_fur(own) && !is_fur(as_drawing), "{own:?} {as_drawing:?}");
}

#[test]
fn a_soft_grey_blur_is_no_drawing_and_what_hangs_from_the_sheets_edge_is_drawn() {
    let on_paper = |body: &str| {
        let sheet = format!(r##"<rect width="900" height="600" fill="#a0a0a0"/>{body}"##);
        grainy(&drawn(&sheet), |x, _| 1.0 - x as f32 / 5000.0)
    };
    let blur = r##"<filter id="b"><feGaussianBlur stdDeviation="5"/></filter>
        <circle cx="450" cy="300" r="90" fill="none" stroke="#848484" stroke-width="70" filter="url(#b)"/>"##;
    assert!(kept(jpeg(on_paper(blur)), "").get_pixel(450, 300)[1] < 200);
    let on_a_table = r##"<rect width="900" height="30" fill="#432"/>
        <circle cx="380" cy="230" r="50" fill="#a33"/><g fill="none" stroke="#333" stroke-width="5">
        <path d="M380 30V200"/><circle cx="480" cy="400" r="110"/></g>"##;
    let kept = kept(jpeg(on_paper(on_a_table)), "");
    assert_eq!(shows(&kept, &[(380, 230), (480, 400), (700, 15)]), [true, true, false]);
    assert!(kept.get_pixel(480, 400)[1] > 235);
}

#[test]
fn a_checkerboard_goes_even_from_a_hole_and_white_in_the_figure_stays() {
    for (square, dark) in [(16.0, 204), (9.5, 230)] {
        let picture = RgbImage::from_fn(600, 500, |x, y| {
            let is_dark =
                ((f64::from(x) / square) as u32 + (f64::from(y) / square) as u32) % 2 == 1;
            Rgb(match (f64::from(x) - 300.0).hypot(f64::from(y) - 250.0) {
                110.0..160.0 => [255; 3],
                70.0..200.0 => RED,
                _ => [if is_dark { dark } else { 255 }; 3],
            })
        });
        let kept = kept(encoded(picture, ImageFormat::Png), "");
        let points = [(300, 250), (390, 250), (435, 250), (495, 250), (505, 250), (20, 20)];
        assert_eq!(shows(&kept, &points), [false, true, true, true, false, false], "{square}");
    }
}

#[test]
fn a_dark_photo_is_lifted_unless_that_is_turned_off_and_a_light_one_never_is() {
    let green = |light: f32, settings: &str| {
        let photo = grainy(&scene(&head(450.0, 300.0, 2.0, "#321")), |_, _| light);
        kept(jpeg(photo), &format!("symbols.cutout=rounded; {settings}")).get_pixel(450, 220)[1]
    };
    let [lifted, plain] = [green(0.3, ""), green(0.3, "symbols.enhance=false")];
    assert!((45..58).contains(&plain) && (80..150).contains(&lifted), "{plain} {lifted}");
    assert_eq!(green(1.0, ""), green(1.0, "symbols.enhance=false"));
}

fn small_photos(count: u32) -> Vec<(String, Vec<u8>)> {
    let photo = |n: u32| {
        RgbImage::from_fn(96, 64, |x, y| {
            Rgb([2 * x + n, 3 * y, (x * n + y * y) % 200].map(|v| v as u8))
        })
    };
    (1..=count).map(|n| (format!("in/photo-{n}.jpg"), jpeg(photo(n)))).collect()
}

/// These photos are near copies of each other, so only this setting keeps them all.
fn requiring(count: u32) -> String {
    format!("symbols.require={:?}", (1..=count).map(|n| format!("photo-{n}")).collect::<Vec<_>>())
}

#[test]
fn discs_have_rims_of_different_colours_and_are_never_as_small_as_clip_art() {
    let rims = cutouts(&memory(small_photos(7)), "", false).0;
    let rim = |n| pixels(&rims[&format!("photo-{n}.png")]).get_pixel(300, 15).0;
    for (a, b) in (1..=7).flat_map(|a| (1..a).map(move |b| (rim(a), rim(b)))) {
        assert!(a[3] == 255 && (0..3).any(|c| a[c].abs_diff(b[c]) > 60), "{a:?} {b:?}");
    }
    let smallest = |files: Vec<(String, Vec<u8>)>| {
        let deck = load(&memory(files), &format!("input=in; {}", requiring(31)));
        (0..31).flat_map(|n| deck.card(n).unwrap()).map(|(_, at)| at.size).fold(99.0, f64::min)
    };
    let disc =
        |n| svg(&format!(r#"<circle cx="50" cy="50" r="49" fill="hsl({},80%,40%)"/>"#, 11 * n));
    let clip_art =
        smallest((0..31).map(|n| (format!("in/photo-{}.svg", n + 1), disc(n).into())).collect());
    let photos = smallest(small_photos(31));
    assert!(photos > 1.15 * clip_art, "{photos} {clip_art}");
}

#[test]
fn a_border_surrounds_any_symbol_and_keeps_the_gap() {
    let settings = "input=in; symbols.outline=1; symbols.outline_color=red; front.color=#00a000";
    let source = memory(
        stars(2).into_iter().chain([("in/deck.toml".into(), b"symbols.extra = ['cat']".into())]),
    );
    let card = load(&source, settings).render(Page::Card(0), Format::Pdf).unwrap();
    let card = Raster::of_pdf(&card, 0, 8.0);
    assert_eq!(card.blobs(|pixel| !is_near(pixel, GREEN, 60)).len(), 2);
    assert_eq!(card.patches(RED, 30.0).len(), 2);
}

#[test]
fn without_ribbons_a_caption_lies_under_its_picture_as_text() {
    let source = memory(stars(3));
    let [plain, captioned] = ["", "symbols.captions=true; symbols.ribbons=false"]
        .map(|settings| pixels(&cutouts(&source, settings, false).0["star-1.png"]));
    let shape = |picture: &RgbaImage| f64::from(picture.height()) / f64::from(picture.width());
    let foot = captioned
        .enumerate_pixels()
        .filter(|(_, y, pixel)| *y > captioned.height() * 9 / 10 && pixel[3] == 255);
    assert!(shape(&captioned) > 1.1 * shape(&plain));
    assert!(
        foot.clone().count() > 500 && foot.clone().all(|(.., pixel)| pixel[0].max(pixel[1]) < 60)
    );
    let deck = load(&source, "input=in; symbols.captions=true");
    let text = lopdf::Document::load_mem(&file(&deck, "cards.pdf")).unwrap();
    assert!(
        text.objects.values().any(|object| object.type_name().is_ok_and(|name| name == b"Font"))
    );
}

#[test]
fn fill_leaves_nobody_out_and_is_offered_first() {
    let source = memory(stars(28));
    let short = load(&source, "input=in; symbols.fill=false");
    assert_eq!(short.unused().len(), 7);
    assert_says(&short.explanation()[1], &["--fill", "3 emoji", "31 cards"]);
    let filled = load(&source, "input=in; symbols.fill=true");
    assert_is_a_game(&names(&filled), 6);
    assert_eq!(
        (filled.card_count(), filled.unused().len(), warnings(&filled)),
        (31, 0, String::new())
    );

    let filler = filled.symbols()[30].name().to_owned();
    let other = load(&source, &format!("input=in; symbols.fill=true; symbols.exclude={filler}"));
    assert!(other.card_count() == 31 && !names(&other).concat().contains(&&*filler));
    assert_eq!(warnings(&other), "");
    assert_eq!(load(&memory(stars(58)), "input=in; symbols.fill=true").card_count(), 73);
}

#[test]
fn a_large_jpeg_keeps_its_colours_and_a_small_part_of_it_keeps_every_pixel() {
    let photo = jpeg(RgbImage::from_fn(2900, 2900, |x, y| match (x < 290 && y < 290, x < 1450) {
        (true, _) => Rgb([(x % 2 * 255) as u8; 3]),
        (false, true) => Rgb(RED),
        (false, false) => Rgb(GREEN),
    }));
    let cut = |settings: &str| {
        let settings = format!("[pictures.\"a.jpg\"]\ncutout = \"none\"\n{settings}");
        let source = memory([("in/a.jpg", photo.clone()), ("in/deck.toml", settings.into())]);
        image::DynamicImage::from(pixels(&cutouts(&source, "", false).0["a.png"])).into_rgb8()
    };
    let whole = cut("");
    let at = |quarter: u32| whole.get_pixel(whole.width() * quarter / 4, whole.height() / 2).0;
    assert!(is_near(at(1), RED, 6) && is_near(at(3), GREEN, 6));
    // At half the size, these stripes are an even grey.
    let stripes = cut("crop = [0, 0, 0.1, 0.1]");
    let middle = (100..120).map(|x| stripes.get_pixel(x, 100)[0]);
    assert!(middle.clone().min() < Some(60) && middle.max() > Some(195));
}

#[test]
fn pictures_that_the_deck_has_no_use_for_are_not_read() {
    let with_broken = |name: &str| memory([stars(70), vec![(name.into(), b"no".into())]].concat());
    assert_eq!(load(&with_broken("in/z.png"), "input=in").card_count(), 57);
    assert_says(&refusal(&with_broken("in/a.png"), "input=in"), &["a.png"]);
}

/// `tests/data/format-1-photos` was written by the first release, and never changes.
#[test]
fn photos_from_the_first_release_reprint_as_they_were_and_keep_their_locked_card() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/format-1-photos");
    let open = |name: &str| Deck::load(&Disk, &Request::new().input(folder.join(name))).unwrap();
    let built = open("deck.json");
    assert!(!warnings(&built).contains("had to move"));
    let printed = std::fs::read(folder.join("card-1.pdf")).unwrap();
    let [then, now] = [printed, built.render(Page::Card(0), Format::Pdf).unwrap()]
        .map(|file| Raster::of_pdf(&file, 0, 4.0).pixels);
    assert!(then.iter().zip(now.iter()).all(|(a, b)| a.abs_diff(*b) < 24));

    let stored: Value =
        serde_json::from_slice(&std::fs::read(folder.join("deck.edits.json")).unwrap()).unwrap();
    let mut source = memory(read_all(&folder));
    for _ in 0..2 {
        let deck = Deck::load(&source, &Request::new()).unwrap();
        let locked =
            (0..3).find(|&n| deck.is_locked(n) && names(&deck)[n].contains(&"drawing")).unwrap();
        let mut ours: Vec<f64> =
            deck.card(locked).unwrap().iter().map(|(_, at)| at.x + at.size).collect();
        let placed = stored["cards"][0]["placements"].as_array().unwrap();
        ours.retain(|&sum| {
            placed.iter().all(|at| at["x"].as_f64().unwrap() + at["size"].as_f64().unwrap() != sum)
        });
        assert_eq!(ours, [0.0; 0]);
        // It stays so once this release has written the file.
        source.insert("deck.edits.json", deck.edited(Edit::Shuffle((locked + 1) % 3)).unwrap());
    }
}

#[test]
fn the_command_cuts_out_single_pictures_into_a_folder_that_can_be_built() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), small_photos(3));
    assert_says(&succeed(dir.path(), "cutout in/photo-1.jpg --out cut").out, &["1 cut-out in"]);
    std::fs::write(dir.path().join("cut/photo-2.png"), "mine").unwrap();
    succeed(
        dir.path(),
        "cutout in/photo-2.jpg in/photo-3.jpg --out cut --set symbols.outline=true",
    );
    assert_eq!(read_all(&dir.path().join("cut"))["photo-2.kept-1.png"], b"mine");
    std::fs::remove_file(dir.path().join("cut/photo-2.kept-1.png")).unwrap();
    assert_says(&succeed(dir.path(), "build cut").out, &["3 pictures make 3 cards"]);
}
