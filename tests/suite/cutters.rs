//! Cut files, and pictures for cutters and for print on demand.

use std::io::Cursor;

use dxf::entities::EntityType;
use kurbo::{Point, Vec2};

use crate::support::raster::*;
use crate::support::vector::Polygon;
use crate::support::*;

fn dxf_polygons(file: &[u8], page_height: f64) -> Vec<Polygon> {
    let drawing = dxf::Drawing::load(&mut Cursor::new(file)).unwrap();
    let polygon = |entity: &dxf::entities::Entity| {
        let EntityType::Polyline(line) = &entity.specific else { panic!("{entity:?}") };
        assert!(line.is_closed());
        line.vertices()
            .map(|vertex| Point::new(vertex.location.x, page_height - vertex.location.y))
            .collect()
    };
    drawing.entities().map(polygon).collect()
}

#[test]
fn cut_files_lie_on_the_printed_cards() {
    for shape in ["circle", "rectangle", "hexagon"] {
        let settings = "k=2; front.color=#ff0000; front.bleed=0; sheet.marks=[]; \
            sheet.ruler=false; output.cut_files=true";
        let deck = bundled(&format!("{settings}; card.shape={shape}"));
        let print = Raster::of_pdf(&file(&deck, "sheets.pdf"), 0, 20.0);
        let from_svg = vector::polygons(vector::tree(&file(&deck, "cut/sheet-01.svg")).root());
        for cuts in [from_svg, dxf_polygons(&file(&deck, "cut/sheet-01.dxf"), 297.0)] {
            assert_eq!(cuts.len(), 3);
            for cut in &cuts {
                let centre = vector::bounds(cut).center();
                for (&a, &b) in cut.iter().zip(&cut[1..]).filter(|(a, b)| a.distance(**b) > 0.01) {
                    let (at, across) = (a.midpoint(b), (b - a).turn_90().normalize());
                    let outward: Vec2 = across * across.dot(at - centre).signum() * 0.1;
                    assert!(
                        is_near(print.at(at - outward), RED, 40)
                            && is_near(print.at(at + outward), PAPER, 40),
                        "{shape}: {at:?}"
                    );
                }
            }
        }
    }
}

fn dpi(file: &[u8]) -> f64 {
    let dimensions =
        png::Decoder::new(Cursor::new(file)).read_info().unwrap().info().pixel_dims.unwrap();
    assert_eq!((dimensions.unit, dimensions.xppu), (png::Unit::Meter, dimensions.yppu));
    (f64::from(dimensions.xppu) * 0.0254).round()
}

#[test]
fn a_card_as_png_has_its_bleed_and_its_resolution() {
    let deck = bundled(
        "k=2; card.diameter=3.5in; front.bleed=0.125in; front.color=#ff0000; output.png_dpi=300",
    );
    for name in ["png/card-01.png", "png/back.png"] {
        let png = file(&deck, name);
        let picture = image::load_from_memory(&png).unwrap().into_rgba8();
        assert_eq!((picture.dimensions(), dpi(&png)), ((1125, 1125), 300.0));
        assert!(picture.get_pixel(562, 3)[3] == 255 && picture.get_pixel(562, 3).0 != [255; 4]);
    }
}

#[test]
fn cricut_sheets_are_transparent_and_fit_its_area() {
    for (paper, inches) in [("letter", [6.75, 9.25]), ("a4", [6.51, 9.93])] {
        let png = file(
            &bundled(&format!("k=3; output.cricut=true; sheet.paper={paper}")),
            "cricut/sheet-01.png",
        );
        let sheet = Raster {
            pixels: image::load_from_memory(&png).unwrap().into_rgba8(),
            per_mm: dpi(&png) / 25.4,
        };
        assert!(
            sheet.size().width < inches[0] * 25.4 + 0.1
                && sheet.size().height < inches[1] * 25.4 + 0.1
        );
        let cards = sheet.blobs(|_| true);
        assert!(
            cards.len() >= 6 && cards.iter().all(|card| (card.bounds.width() - 75.0).abs() < 0.2),
            "{cards:?}"
        );
        let all = cards.iter().map(|card| card.bounds).reduce(|a, b| a.union(b)).unwrap();
        assert!((all.width() - sheet.size().width).abs() < 0.2, "the picture has no border");
    }
}

#[test]
fn cricut_sheets_of_any_card_fit_the_upright_box() {
    let cards = [
        "card.diameter=3.5in",
        "card.diameter=6.75in",
        "card.shape=rectangle; card.width=200; card.height=70",
    ];
    for card in cards {
        let deck = bundled(&format!("k=3; output.cricut=true; sheet.paper=letter; {card}"));
        for name in ["cricut/sheet-01.png", "cricut/backs.png"] {
            let picture = image::load_from_memory(&file(&deck, name)).unwrap();
            assert!(picture.width() <= 2025 && picture.height() <= 2775, "{card}: {name}");
        }
    }
}

#[test]
fn a_dxf_has_only_the_header_variables_of_its_release() {
    let text = String::from_utf8(file(&bundled("k=2; output.cut_files=true"), "cut/sheet-01.dxf"))
        .unwrap();
    let variables: Vec<&str> = text.lines().filter(|line| line.starts_with('$')).collect();
    assert_eq!(variables, ["$ACADVER", "$LIMMIN", "$LIMMAX"]);
    assert_eq!(
        dxf::Drawing::load(&mut Cursor::new(text)).unwrap().header.version,
        dxf::enums::AcadVersion::R12
    );
}
