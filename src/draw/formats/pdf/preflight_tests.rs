//! Each rule of the preflight fails on a file that breaks it.

use lopdf::{
    Dictionary, Document, EncryptionState, EncryptionVersion, Object, Permissions, Stream,
    dictionary,
};

use super::preflight::check;
use super::{Options, Press, write};
use crate::base::color::Color;
use crate::draw::frame::{Frame, Item};

const DIE_LINE: &str = "CutContour";

fn sound_file() -> Vec<u8> {
    let press = Press::new(None, 1_700_000_000).unwrap();
    let square = kurbo::Rect::new(5.0, 5.0, 45.0, 45.0);
    let cut = Item::DieLine(kurbo::Shape::to_path(&square, 0.1));
    let page = Frame::new((50.0, 50.0).into(), vec![Item::fill(square, Color::hex(0x203050)), cut]);
    let options = Options {
        title: "Sound",
        press: Some(&press),
        cut_color: Some(DIE_LINE),
        ..Options::default()
    };
    write([page], options)
}

/// The faults that are found once `change` has been made to a sound file.
fn faults(change: impl FnOnce(&mut Document)) -> Vec<String> {
    let mut document = Document::load_mem(&sound_file()).unwrap();
    change(&mut document);
    let mut file = Vec::new();
    document.save_to(&mut file).unwrap();
    check(&file, Some(DIE_LINE)).err().unwrap_or_default()
}

#[track_caller]
fn fails(fault: &str, change: impl FnOnce(&mut Document)) {
    let found = faults(change);
    assert!(found.iter().any(|text| text.contains(fault)), "no {fault:?} in {found:?}");
}

/// Calls `change` on every dictionary that has `key`.
fn where_key(document: &mut Document, key: &str, change: &dyn Fn(&mut Dictionary)) {
    fn visit(object: &mut Object, key: &str, change: &dyn Fn(&mut Dictionary)) {
        match object {
            Object::Array(items) => items.iter_mut().for_each(|item| visit(item, key, change)),
            Object::Dictionary(dict) | Object::Stream(Stream { dict, .. }) => {
                if dict.has(key.as_bytes()) {
                    change(dict);
                }
                dict.iter_mut().for_each(|(_, value)| visit(value, key, change));
            }
            _ => {}
        }
    }
    document.objects.values_mut().for_each(|object| visit(object, key, change));
}

fn without(key: &str) -> impl FnOnce(&mut Document) {
    move |document| where_key(document, key, &|dict| drop(dict.remove(key.as_bytes())))
}

fn set(key: &str, value: impl Into<Object>) -> impl FnOnce(&mut Document) {
    let value = value.into();
    move |document| where_key(document, key, &|dict| dict.set(key, value.clone()))
}

fn with_object(object: impl Into<Object>) -> impl FnOnce(&mut Document) {
    move |document| {
        document.add_object(object);
    }
}

fn painting(operators: &str) -> impl FnOnce(&mut Document) {
    move |document| {
        let page = document.page_iter().next().unwrap();
        document.add_page_contents(page, operators.into()).unwrap();
    }
}

/// Replaces text in every stream.
fn replacing(old: &str, new: &str) -> impl FnOnce(&mut Document) {
    move |document| {
        for object in document.objects.values_mut() {
            let Ok(stream) = object.as_stream_mut() else { continue };
            let mut data = stream.decompressed_content().unwrap_or(stream.content.clone());
            while let Some(at) = data.windows(old.len()).position(|part| part == old.as_bytes()) {
                data.splice(at..at + old.len(), new.bytes());
            }
            stream.set_plain_content(data);
        }
    }
}

fn numbers(values: &[i32]) -> Vec<Object> {
    values.iter().map(|&value| value.into()).collect()
}

#[test]
fn a_sound_file_passes_even_when_saved_again() {
    assert!(check(&sound_file(), Some(DIE_LINE)).unwrap() > 100.0);
    assert_eq!(faults(replacing("no such text", "")), [""; 0]);
}

#[test]
fn identity() {
    assert!(check(&sound_file()[..200], None).unwrap_err()[0].contains("cannot be read"));
    fails("not PDF 1.6", |document| document.version = "1.7".into());
    fails("no file ID", |document| drop(document.trailer.remove(b"ID")));
    for user_password in ["", "secret"] {
        fails("encrypted", |document| {
            let version = EncryptionVersion::V2 {
                document,
                owner_password: "owner",
                user_password,
                key_length: 128,
                permissions: Permissions::all(),
            };
            let state = EncryptionState::try_from(version).unwrap();
            document.encrypt(&state).unwrap();
        });
    }
}

#[test]
fn metadata() {
    fails("no XMP metadata", without("Metadata"));
    fails("does not name PDF/X-4", replacing("PDF/X-4", "PDF/X-3"));
    fails("disagree", set("Title", Object::string_literal("Other")));
    fails("disagree", set("Trapped", "True"));
    for date in ["CreationDate", "ModDate"] {
        fails("disagree", set(date, Object::string_literal("D:19990101000000Z")));
    }
    let dates = ["CreateDate", "ModifyDate", "MetadataDate"];
    let others = ["title", "Trapped", "DocumentID", "VersionID", "RenditionClass"];
    for property in dates.into_iter().chain(others) {
        fails(&format!("has no {property}"), replacing(&format!(":{property}"), ":Other"));
    }
}

#[test]
fn output_intent() {
    for key in ["OutputIntents", "OutputConditionIdentifier", "DestOutputProfile"] {
        fails("output intent", without(key));
    }
    fails("output intent", set("S", "GTS_PDFA1"));
    fails("output intent", replacing("CMYK", "RGB "));
}

#[test]
fn page_boxes() {
    for key in ["TrimBox", "BleedBox", "MediaBox"] {
        fails("not nested", without(key));
    }
    for too_large in [[-9, 0, 99, 99], [0, -9, 99, 99], [0, 0, 999, 99], [0, 0, 99, 999]] {
        fails("not nested", set("TrimBox", numbers(&too_large)));
    }
    fails("not nested", set("BleedBox", numbers(&[-9, -9, 999, 999])));
    fails("not nested", |document| {
        where_key(document, "TrimBox", &|page| page.set("ArtBox", numbers(&[0, 0, 9, 9])));
    });
}

#[test]
fn colour() {
    fails("paints in RGB", painting("1 0 0 rg"));
    fails("paints in RGB", painting("1 0 0 RG"));
    let form = Stream::new(dictionary! { "Subtype" => "Form" }, b"1 0 0 rg".to_vec());
    fails("paints in RGB", with_object(form));
    let image = Stream::new(dictionary! { "ColorSpace" => "DeviceRGB" }, vec![0; 3]);
    fails("uses DeviceRGB", with_object(image));
    fails("content stream cannot be read", painting("q (never closed 1 0 0 rg"));
}

#[test]
fn ink() {
    assert_eq!(faults(painting("1 1 1 0 k")), [""; 0]);
    fails("300% ink", painting("1 1 1 0.01 k"));
    fails("300% ink", painting("1 1 1 0.01 K"));
    let cmyk = dictionary! { "ColorSpace" => "DeviceCMYK" };
    let jpeg = dictionary! { "ColorSpace" => "DeviceCMYK", "Filter" => "DCTDecode" };
    let gradient = dictionary! { "Range" => numbers(&[0, 1, 0, 1, 0, 1, 0, 1]) };
    for dict in [cmyk, gradient] {
        fails("300% ink", with_object(Stream::new(dict, vec![0, 0, 0, 0, 255, 255, 255, 9])));
    }
    let mut heavy = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut heavy, 90);
    encoder.encode(&[250; 8 * 8 * 4], 8, 8, jpeg_encoder::ColorType::Cmyk).unwrap();
    fails("300% ink", with_object(Stream::new(jpeg.clone(), heavy)));
    fails("image cannot be read", with_object(Stream::new(jpeg, b"no JPEG".to_vec())));
}

#[test]
fn actions_and_fonts() {
    for key in ["OpenAction", "AA", "A", "JS", "JavaScript"] {
        fails("an action", |document| document.catalog_mut().unwrap().set(key, dictionary! {}));
    }
    fails("not embedded", with_object(dictionary! { "Type" => "Font", "BaseFont" => "Helvetica" }));
}

#[test]
fn die_line() {
    fails("die line", set("OP", false));
    fails("die line", without("OCProperties"));
    assert!(check(&sound_file(), Some("Other")).unwrap_err()[0].contains("die line"));
}
