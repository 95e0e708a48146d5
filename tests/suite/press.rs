//! PDF/X-4, line by line.

use image::{ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use lopdf::Object;
use roundel::{Deck, Memory};

use crate::support::pdf::{Pdf, name, numbers};
use crate::support::raster::Raster;
use crate::support::*;

/// Every kind of artwork: flat, gradients, opacity, a filter, a photo, a picture with transparency,
/// and a word.
fn artwork() -> Memory {
    let gradient = r##"<linearGradient id="g"><stop stop-color="#100020"/><stop offset="1" stop-color="#0f0"/></linearGradient>"##;
    let photo = RgbImage::from_fn(500, 400, |x, y| {
        Rgb([(x / 2) as u8, (y / 2) as u8, ((x * y) % 97) as u8])
    });
    let sticker = RgbaImage::from_fn(300, 300, |x, y| {
        Rgba([5, 0, (y / 3) as u8, if x < y { 255 } else { 0 }])
    });
    memory([
        ("in/black.svg", svg(r#"<rect width="100" height="40"/>"#).into_bytes()),
        ("in/gradient.svg", svg(&format!(r#"{gradient}<circle cx="50" cy="50" r="50" fill="url(#g)"/>"#)).into()),
        ("in/veiled.svg", svg(r#"<path d="M0 0H99V99Z" fill="navy"/><g opacity=".6"><path d="M0 0H99L0 99Z" fill="maroon"/></g>"#).into()),
        ("in/blurred.svg", svg(r#"<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><path d="M9 9H90V60H9Z" fill="teal" filter="url(#f)"/>"#).into()),
        ("in/photo.jpg", encoded(photo, ImageFormat::Jpeg)),
        ("in/sticker.png", encoded(sticker, ImageFormat::Png)),
    ])
}

fn press_files() -> Files {
    let (source, settings) = (
        artwork(),
        r#"input=in; template=print-shop; symbols.extra=["word"]; title=Tom & <Jerry>; rules.cards=true"#,
    );
    files(&Deck::load(&source, &request(settings).time(1_700_000_000)).unwrap(), &source)
}

fn walk<'a>(object: &'a Object, all: &mut Vec<&'a Object>) {
    all.push(object);
    match object {
        Object::Array(items) => items.iter().for_each(|item| walk(item, all)),
        Object::Dictionary(dict) | Object::Stream(lopdf::Stream { dict, .. }) => {
            dict.iter().for_each(|(_, item)| walk(item, all))
        }
        _ => {}
    }
}

fn objects(pdf: &Pdf) -> Vec<&Object> {
    let mut all = Vec::new();
    pdf.0.objects.values().for_each(|object| walk(object, &mut all));
    all
}

fn assert_is_plain_pdf_1_6(pdf: &Pdf) {
    assert_eq!(pdf.0.version, "1.6");
    assert_eq!(pdf.0.trailer.get(b"ID").unwrap().as_array().unwrap().len(), 2);
    assert!(!pdf.0.trailer.has(b"Encrypt"));
    let dictionaries: Vec<_> =
        objects(pdf).into_iter().filter_map(|object| object.as_dict().ok()).collect();
    assert!(!dictionaries.iter().any(|dict| {
        ["OpenAction", "AA", "A", "JS", "Annots"].iter().any(|key| dict.has(key.as_bytes()))
    }));
    assert!(
        !dictionaries.iter().any(|dict| dict.has_type(b"Font")),
        "text is outlines, so no font can be missing"
    );
}

fn assert_has_an_output_intent(pdf: &Pdf) {
    let [intent] = &pdf.root("OutputIntents").unwrap().as_array().unwrap()[..] else {
        panic!("not one intent")
    };
    let intent = pdf.0.dereference(intent).unwrap().1.as_dict().unwrap();
    assert_eq!(name(pdf.find(intent, "S")), "GTS_PDFX");
    assert!(!name(pdf.find(intent, "OutputConditionIdentifier")).is_empty());
    let profile = pdf
        .find(intent, "DestOutputProfile")
        .unwrap()
        .as_stream()
        .unwrap()
        .get_plain_content()
        .unwrap();
    assert_eq!((&profile[12..20], &profile[36..40]), (&b"prtrCMYK"[..], &b"acsp"[..]));
}

fn assert_boxes_nest(pdf: &Pdf) {
    for (number, page) in pdf.pages().into_iter().enumerate() {
        let [trim, bleed, media] =
            ["TrimBox", "BleedBox", "MediaBox"].map(|name| pdf.page_box(number, name));
        assert!(
            !page.has(b"ArtBox")
                && trim.area() > 0.0
                && bleed.contains_rect(trim)
                && media.contains_rect(bleed)
        );
    }
}

fn assert_is_cmyk_within_the_ink_limit(pdf: &Pdf) {
    assert!(!objects(pdf).into_iter().any(|object| name(Some(object)).contains("RGB")));
    assert!(pdf.pages().iter().all(|page| name(pdf.find(page, "Group/CS")) == "DeviceCMYK"));
    let operations = pdf.all_operations();
    assert!(!operations.iter().any(|operation| operation.operator.eq_ignore_ascii_case("rg")));
    let inks: Vec<Vec<f64>> = operations
        .iter()
        .filter(|op| op.operator.eq_ignore_ascii_case("k"))
        .map(|op| numbers(&op.operands))
        .collect();
    assert!(
        inks.contains(&vec![0.0, 0.0, 0.0, 1.0])
            && inks.iter().all(|ink| ink.iter().sum::<f64>() <= 3.001)
    );
    let dictionaries: Vec<_> =
        objects(pdf).into_iter().filter_map(|object| object.as_dict().ok()).collect();
    assert!(
        dictionaries.iter().any(|dict| dict.has(b"ShadingType")),
        "the gradient is still a vector"
    );
    for stop in dictionaries.iter().flat_map(|dict| [dict.get(b"C0"), dict.get(b"C1")]).flatten() {
        assert!(numbers(stop.as_array().unwrap()).iter().sum::<f64>() <= 3.001);
    }
    let images: Vec<_> = pdf
        .streams("Image")
        .into_iter()
        .filter(|image| name(image.dict.get(b"ColorSpace").ok()) == "DeviceCMYK")
        .collect();
    assert_eq!(images.len(), 3, "the photo, the sticker and the blur, once each");
    for image in
        images.into_iter().filter(|image| name(image.dict.get(b"Filter").ok()) == "FlateDecode")
    {
        assert!(
            image.get_plain_content().unwrap().chunks(4).all(|ink| ink
                .iter()
                .map(|&v| u32::from(v))
                .sum::<u32>()
                <= 765)
        );
    }
}

fn assert_metadata_agrees(pdf: &Pdf) {
    let xmp = String::from_utf8(
        pdf.root("Metadata").unwrap().as_stream().unwrap().get_plain_content().unwrap(),
    )
    .unwrap();
    let xmp = roxmltree::Document::parse(&xmp).unwrap();
    let value = |namespace: &str, tag: &str| -> String {
        let node = xmp.descendants().find(|node| {
            node.tag_name().name() == tag
                && node.tag_name().namespace().unwrap().contains(namespace)
        });
        node.unwrap_or_else(|| panic!("no {tag}"))
            .descendants()
            .filter(|node| node.is_text())
            .filter_map(|node| node.text())
            .collect()
    };
    let info = |key: &str| name(pdf.find(&pdf.0.trailer, &format!("Info/{key}")));
    assert_eq!(
        [value("npes.org/pdfx/ns/id", "GTS_PDFXVersion"), info("GTS_PDFXVersion")],
        ["PDF/X-4"; 2]
    );
    assert_eq!([value("purl.org/dc", "title"), info("Title")], ["Tom & <Jerry>"; 2]);
    assert_eq!([value("adobe.com/pdf", "Trapped"), info("Trapped")], ["False"; 2]);
    assert_eq!(value("adobe.com/pdf", "Producer"), info("Producer"));
    assert_eq!(
        ["CreateDate", "ModifyDate", "MetadataDate"].map(|tag| value("xap", tag)),
        ["2023-11-14T22:13:20Z"; 3]
    );
    assert_eq!([info("CreationDate"), info("ModDate")], ["D:20231114221320Z"; 2]);
    assert!(
        ["DocumentID", "VersionID", "RenditionClass"]
            .iter()
            .all(|tag| !value("xap/1.0/mm", tag).is_empty())
    );
}

fn assert_has_a_die_line(pdf: &Pdf) {
    let (page, operations) = (pdf.pages()[0], pdf.operations(0));
    let start = operations
        .iter()
        .position(|op| op.operator == "BDC" && name(op.operands.first()) == "OC")
        .unwrap();
    let layer: Vec<_> = operations[start..].iter().take_while(|op| op.operator != "EMC").collect();
    let resource = |operator: &str, kind: &str| {
        let operation = layer.iter().find(|op| op.operator == operator).unwrap();
        pdf.find(page, &format!("Resources/{kind}/{}", name(operation.operands.last()))).unwrap()
    };
    assert_eq!(
        name(pdf.find(resource("BDC", "Properties").as_dict().unwrap(), "Name")),
        "CutContour"
    );
    let space = resource("CS", "ColorSpace").as_array().unwrap();
    assert_eq!([name(space.first()), name(space.get(1))], ["Separation", "CutContour"]);
    assert!(resource("gs", "ExtGState").as_dict().unwrap().get(b"OP").unwrap().as_bool().unwrap());
    assert!(
        layer.iter().any(|op| op.operator == "S")
            && !layer.iter().any(|op| op.operator == "f" || op.operator == "Do")
    );
    assert_eq!(pdf.root("OCProperties/OCGs").unwrap().as_array().unwrap().len(), 1);
}

#[test]
fn both_files_are_pdf_x_4_with_a_die_line_and_a_job_sheet() {
    let files = press_files();
    for pdf in ["sheets.pdf", "cards.pdf"].map(|name| Pdf::new(&files[name])) {
        assert_is_plain_pdf_1_6(&pdf);
        assert_has_an_output_intent(&pdf);
        assert_boxes_nest(&pdf);
        assert_is_cmyk_within_the_ink_limit(&pdf);
        assert_metadata_agrees(&pdf);
        assert_has_a_die_line(&pdf);
    }
    let job = Pdf::new(&files["job.pdf"]);
    assert_eq!(job.pages().len(), 1);
    assert_says(
        &job.text(0),
        &["75 mm", "10 mm", "long edge", "12", "FOGRA39", "dpi", "300 g/m²", "CutContour"],
    );
}

#[test]
fn the_slug_gives_each_sheets_number_and_side() {
    let sheets =
        Pdf::new(&file(&bundled("k=5; template=print-shop; print.press=false"), "sheets.pdf"));
    assert_says(&sheets.text(0).to_lowercase(), &["sheet 1 of 2", "front"]);
    assert_says(&sheets.text(3).to_lowercase(), &["sheet 2 of 2", "back"]);
}

#[test]
fn a_press_card_looks_like_the_plain_one() {
    let [plain, press] = [false, true].map(|press| {
        let cards =
            file(&load(&artwork(), &format!("input=in; k=3; print.press={press}")), "cards.pdf");
        (0..4)
            .flat_map(|page| Raster::of_pdf(&cards, page, 2.0).pixels.into_raw())
            .collect::<Vec<u8>>()
    });
    let difference = plain.iter().zip(&press).map(|(a, b)| f64::from(a.abs_diff(*b))).sum::<f64>()
        / plain.len() as f64;
    assert!(difference > 0.0 && difference < 10.0, "{difference}");
}

#[test]
fn a_profile_must_be_for_a_cmyk_press() {
    let rgb = moxcms::ColorProfile::new_srgb().encode().unwrap();
    let source = memory([
        ("rgb.icc", rgb),
        ("own.icc", include_bytes!("../../assets/coated.icc").to_vec()),
        ("text.icc", b"no".to_vec()),
    ]);
    assert_says(&refusal(&source, "print.press=true; print.profile=rgb.icc"), &["rgb.icc", "CMYK"]);
    assert_says(&refusal(&source, "print.press=true; print.profile=text.icc"), &["text.icc"]);
    assert_has_an_output_intent(&Pdf::new(&file(
        &load(&source, "k=2; print.press=true; print.profile=own.icc"),
        "cards.pdf",
    )));
}

/// The colours that the operators named `operator` set, anywhere in the file.
fn inks(pdf: &Pdf, operator: &str) -> Vec<Vec<f64>> {
    pdf.all_operations()
        .iter()
        .filter(|op| op.operator == operator)
        .map(|op| numbers(&op.operands))
        .collect()
}

fn is_black_alone(ink: &[f64]) -> bool {
    ink[..3] == [0.0; 3] && ink[3] > 0.0
}

#[test]
fn a_grey_in_artwork_prints_like_the_colour_next_to_it() {
    let fills = |body: String| {
        let source = memory([("back.svg", svg(&body))]);
        let deck = load(&source, "k=2; print.press=true; back.image=back.svg");
        let mut fills = inks(
            &Pdf::new(&deck.render(roundel::Page::Back(0), roundel::Format::Pdf).unwrap()),
            "k",
        );
        fills.pop().unwrap()
    };
    let [grey, nearly] =
        ["#333333", "#333334"].map(|color| fills(format!(r#"<circle r="90" fill="{color}"/>"#)));
    assert!(grey.iter().zip(&nearly).all(|(a, b)| (a - b).abs() < 0.03), "{grey:?} {nearly:?}");
    assert!(is_black_alone(&fills(r##"<text y="50" fill="#333">Hi</text>"##.to_owned())));
}

#[test]
fn marks_are_black_ink_and_registration_marks_are_on_all_plates() {
    let marks = r#"sheet.marks=["outline", "crop", "registration", "slug"]"#;
    let deck = load(&memory(stars(3)), &format!("input=in; template=print-shop; {marks}"));
    let pdf = Pdf::new(&file(&deck, "sheets.pdf"));
    let strokes = inks(&pdf, "K");
    assert!(strokes.len() >= 5 && strokes.iter().all(|ink| is_black_alone(ink)), "{strokes:?}");
    assert!(inks(&pdf, "k").contains(&vec![0.0, 0.0, 0.0, 1.0]), "the slug");
    for (number, page) in pdf.pages().into_iter().enumerate() {
        let colorant = |op: &lopdf::content::Operation| {
            let space =
                pdf.find(page, &format!("Resources/ColorSpace/{}", name(op.operands.first())));
            name(space.unwrap().as_array().unwrap().get(1))
        };
        let operations = pdf.operations(number);
        assert_eq!(
            operations.iter().filter(|op| op.operator == "CS" && colorant(op) == "All").count(),
            4
        );
    }
}
