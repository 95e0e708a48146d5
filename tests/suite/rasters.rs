//! The colours of raster pictures, and what is said of those that cannot be read.
//!
//! `tests/data/pictures.py` makes the files in `tests/data/pictures`. Each shows four quarters.

use std::io::Cursor;

use image::{ImageFormat, RgbImage};
use roundel::{Cache, Project, Request};
use tiff::encoder::{TiffEncoder, colortype};
use tiff::tags::Tag;

use crate::support::raster::{PAPER, Raster, Rgb, is_near};
use crate::support::*;

/// In reading order.
type Quarters = [Rgb; 4];

const COLORS: Quarters = [[200, 60, 40], [40, 160, 70], [50, 70, 190], [30, 30, 30]];
/// The second is half transparent and the last wholly, on white paper.
const WITH_ALPHA: Quarters = [COLORS[0], [147, 207, 162], COLORS[2], PAPER];
/// Full cyan, magenta, yellow and black under the bundled profile, by LittleCMS.
const PRINTED: Quarters = [[0, 159, 227], [230, 0, 126], [255, 237, 0], [30, 30, 32]];

const WIDTH: u32 = 192;
const HEIGHT: u32 = 128;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/data/pictures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The samples of a picture with these quarters.
fn samples<T: Copy, const CHANNELS: usize>(quarters: [[T; CHANNELS]; 4]) -> Vec<T> {
    let quarter = |index: u32| {
        usize::from(index % WIDTH >= WIDTH / 2) + 2 * usize::from(index / WIDTH >= HEIGHT / 2)
    };
    (0..WIDTH * HEIGHT).flat_map(|index| quarters[quarter(index)]).collect()
}

/// The quarters of the whole picture, on white paper.
fn shown(file: &[u8]) -> Quarters {
    let source = memory([("a.png", file)]);
    let project =
        Project::open(&source, &Request::new().set("symbols.extra", "['a.png']")).unwrap();
    let thumbnail = project.thumbnail(&source, &Cache::new(), "a.png", true).unwrap();
    let pixels = Raster::of_svg(&thumbnail, 3.0).pixels;
    assert!(
        (pixels.width() * HEIGHT / pixels.height()).abs_diff(WIDTH) <= 2,
        "{:?}",
        pixels.dimensions()
    );
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(|(x, y)| {
        let [red, green, blue, _] = pixels[(x * pixels.width() / 4, y * pixels.height() / 4)].0;
        [red, green, blue]
    })
}

#[track_caller]
fn assert_shows(name: &str, file: &[u8], expected: Quarters) {
    let found = shown(file);
    assert!(found.into_iter().zip(expected).all(|(a, b)| is_near(a, b, 4)), "{name}: {found:?}");
}

#[track_caller]
fn assert_all_show(names: &[&str], expected: Quarters) {
    for name in names {
        assert_shows(name, &fixture(name), expected);
    }
}

#[test]
fn range_and_matrix_come_from_the_bitstream_if_the_container_is_silent() {
    assert_all_show(&["silent-601-full.heic", "silent-709-limited.avif"], COLORS);
}

#[test]
fn heic_and_avif_are_mirrored_and_cropped_as_they_say() {
    assert_all_show(&["mirrored-across.heic", "mirrored-down.heic", "cropped.avif"], COLORS);
}

#[test]
fn every_layout_of_chroma_is_read() {
    assert_all_show(&["chroma-422.heic", "chroma-444.heic", "ycgco.avif"], COLORS);
}

#[test]
fn alpha_stays_with_its_picture() {
    assert_all_show(
        &["alpha-turned.heic", "alpha-turned.avif", "alpha-turned-too.avif"],
        WITH_ALPHA,
    );
    assert_all_show(&["alpha-grid.avif", "alpha-premultiplied.avif"], WITH_ALPHA);
    assert_all_show(&["alpha-animated.avif", "alpha-track-only.avif"], WITH_ALPHA);
}

#[test]
fn in_hdr_203_nits_is_white() {
    assert_all_show(
        &["pq-2020.heic", "pq-709.heic", "hlg-2020.heic"],
        [COLORS[0], COLORS[1], COLORS[2], PAPER],
    );
}

/// A 16-bit PNG with these code points: primaries, transfer, matrix and whether the range is full.
fn png_with_cicp(cicp: [u8; 4], quarters: [[u16; 3]; 4]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, WIDTH, HEIGHT);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_depth(png::BitDepth::Sixteen);
    // `cICP` must overrule this.
    encoder.set_source_gamma(png::ScaledFloat::new(1.0));
    let mut writer = encoder.write_header().unwrap();
    writer.write_chunk(png::chunk::ChunkType(*b"cICP"), &cicp).unwrap();
    let bytes: Vec<u8> = samples(quarters).into_iter().flat_map(u16::to_be_bytes).collect();
    writer.write_image_data(&bytes).unwrap();
    writer.finish().unwrap();
    file
}

#[test]
fn a_pngs_code_points_are_honoured() {
    // By the matrix from linear Display P3 to linear sRGB.
    let p3 = png_with_cicp([12, 13, 0, 1], [[200 * 257, 100 * 257, 50 * 257]; 4]);
    assert_shows("P3", &p3, [[215, 93, 31]; 4]);
    let narrow = png_with_cicp([1, 13, 0, 0], [16, 71, 180, 235].map(|level| [level << 8; 3]));
    assert_shows("narrow", &narrow, [0, 64, 191, 255].map(|level| [level; 3]));
    assert_shows("linear", &png_with_cicp([1, 8, 0, 1], [[14_146; 3]; 4]), [[128; 3]; 4]);
}

#[test]
fn hdr_highlights_are_rolled_off_and_keep_their_hue() {
    // In PQ, 50%, 58% and 75% are 92, 203 and 983 nits. 66% is 427 nits.
    let percents = [[50; 3], [58; 3], [75; 3], [66, 66, 75]];
    let file =
        png_with_cicp([1, 16, 0, 1], percents.map(|color| color.map(|percent| percent * 655 + 24)));
    let [grey, white, brightest, sky] = shown(&file);
    assert!(is_near(grey, [180; 3], 2), "{grey:?}");
    assert!((247..=252).contains(&white[0]), "{white:?}");
    assert!(is_near(brightest, PAPER, 1), "{brightest:?}");
    assert!(is_near(sky, [176, 176, 255], 4), "{sky:?}");
}

#[test]
fn a_tiff_is_read_whatever_its_colours_and_layout() {
    assert_all_show(
        &["palette-8.tif", "palette-2.tif", "tiled-planar.tif", "big-turned.tif"],
        COLORS,
    );
    assert_all_show(&["ycbcr.tif", "ycbcr-jpeg.tif", "ycbcr-subsampled.tif"], COLORS);
    assert_all_show(&["white-is-zero-2.tif"], [255, 170, 85, 0].map(|level| [level; 3]));
}

#[test]
fn a_tiff_keeps_its_alpha() {
    assert_all_show(&["alpha-associated.tif"], WITH_ALPHA);
    assert_all_show(&["alpha-grey.tif"], [0, 157, 120, 255].map(|level| [level; 3]));
}

fn cmyk_tiff(inks: &[u8], profile: Option<&[u8]>) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    let mut encoder = TiffEncoder::new(&mut file).unwrap();
    let mut picture = encoder.new_image::<colortype::CMYK8>(WIDTH, HEIGHT).unwrap();
    if let Some(profile) = profile {
        picture.encoder().write_tag(Tag::IccProfile, profile).unwrap();
    }
    picture.write_data(inks).unwrap();
    file.into_inner()
}

fn cmyk_jpeg(inks: &[u8], profile: Option<&[u8]>, stored: jpeg_encoder::ColorType) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = jpeg_encoder::Encoder::new(&mut file, 100);
    if let Some(profile) = profile {
        encoder.add_icc_profile(profile).unwrap();
    }
    encoder.encode(inks, WIDTH as u16, HEIGHT as u16, stored).unwrap();
    file
}

#[track_caller]
fn assert_inks_print(inks: [[u8; 4]; 4], profile: Option<&[u8]>, expected: Quarters) {
    let inks = samples(inks);
    assert_shows("TIFF", &cmyk_tiff(&inks, profile), expected);
    assert_shows("CMYK", &cmyk_jpeg(&inks, profile, jpeg_encoder::ColorType::Cmyk), expected);
    assert_shows("YCCK", &cmyk_jpeg(&inks, profile, jpeg_encoder::ColorType::CmykAsYcck), expected);
}

#[test]
fn cmyk_without_a_profile_is_taken_for_coated_paper() {
    assert_inks_print(
        [[255, 0, 0, 0], [0, 255, 0, 0], [0, 0, 255, 0], [0, 0, 0, 255]],
        None,
        PRINTED,
    );
}

#[test]
fn cmyk_goes_through_its_own_profile() {
    // A press with no cyan: the bundled profile, with zeros as the first curve of each A2B table.
    let mut profile = include_bytes!("../../assets/coated.icc").to_vec();
    let tables: Vec<usize> =
        (0..profile.len()).filter(|&at| profile[at..].starts_with(b"mft2\0\0\0\0\x04")).collect();
    for table in tables {
        let entries = usize::from(u16::from_be_bytes([profile[table + 48], profile[table + 49]]));
        profile[table + 52..][..2 * entries].fill(0);
    }
    let inks = [[255, 0, 0, 0], [0, 255, 0, 0], [0, 0, 255, 0], [255, 255, 0, 0]];
    assert_inks_print(inks, Some(&profile), [PAPER, PRINTED[1], PRINTED[2], PRINTED[1]]);
}

fn why_not(file: Vec<u8>) -> String {
    refusal(&memory(stars(3).into_iter().chain([("in/a.png".to_owned(), file)])), "input=in")
}

/// A JPEG whose frame has this marker, and so many bits a sample.
fn jpeg_of_kind(marker: u8, bits: u8) -> Vec<u8> {
    let mut file = encoded(RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = file.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    file[frame + 1] = marker;
    file[frame + 4] = bits;
    file
}

fn replaced(mut file: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = file.windows(old.len()).position(|part| part == old).unwrap();
    file[at..][..new.len()].copy_from_slice(new);
    file
}

#[test]
fn a_kind_that_is_not_read_is_not_called_damaged() {
    let files = [
        (b"\xff\x0a\xfa\x7f".to_vec(), "JPEG XL"),
        (b"8BPS\0\x01\0\0".to_vec(), "Photoshop"),
        (b"\0\0\0\x10ftypcrx \0\0\0\x01".to_vec(), "raw"),
        (fixture("raw.dng"), "raw"),
        (fixture("lab.tif"), "Lab"),
        (jpeg_of_kind(0xc1, 12), "12-bit"),
        (jpeg_of_kind(0xc9, 8), "arithmetic"),
        (jpeg_of_kind(0xc3, 8), "lossless"),
        (replaced(fixture("chroma-444.heic"), b"hvc1", b"vvc1"), "vvc1"),
    ];
    for (file, kind) in files {
        let message = why_not(file);
        assert_says(&message, &["a.png", "not supported", kind, "save it as PNG"]);
        assert!(!message.contains("damaged"), "{message}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_called_damaged() {
    for name in [
        "chroma-444.heic",
        "cropped.avif",
        "alpha-track-only.avif",
        "palette-8.tif",
        "tiled-planar.tif",
    ] {
        let file = fixture(name);
        for length in [40, file.len() * 3 / 4] {
            assert_says(&why_not(file[..length].to_vec()), &["a.png", "damaged"]);
        }
    }
}

#[test]
fn a_heic_of_too_many_pixels_is_refused_by_its_header() {
    let side = 20_000_u32.to_be_bytes();
    let size = [*b"ispe", [0; 4], side, side];
    assert_says(
        &why_not(replaced(fixture("chroma-444.heic"), b"ispe", size.as_flattened())),
        &["250 megapixels"],
    );
}

#[test]
fn a_planar_tiff_in_tiles_builds_without_a_word_of_panic() {
    let dir = tempfile::tempdir().unwrap();
    write_all(dir.path(), stars(2));
    write_all(dir.path(), [("in/a.tif", fixture("tiled-planar.tif"))]);
    let ran = succeed(dir.path(), "build in");
    assert!(!ran.err.contains("panic"), "{}", ran.err);
}
