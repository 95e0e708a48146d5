//! Reading a press file back with another library, and checking what `docs/print-shop.md` lists.
//!
//! This is no PDF/X validator. It checks the points on which shops most often refuse a file.

use lopdf::content::Content;
use lopdf::{Dictionary, Document, Object, Stream};

use super::metadata::STANDARD;
use super::press::{INK_LIMIT, most_ink_in_jpeg, total};

/// The most ink in any colour, gradient or pixel, in percent.
/// `Err` lists the faults. `die_line` is the name of the spot colour that should be there.
pub fn check(file: &[u8], die_line: Option<&str>) -> Result<f32, Vec<String>> {
    let document =
        Document::load_mem(file).map_err(|error| vec![format!("it cannot be read: {error}")])?;
    let mut check = Check { document: &document, faults: Vec::new(), most_ink: 0.0 };
    check.identity();
    check.intent();
    check.pages();
    check.objects();
    if let Some(name) = die_line {
        check.die_line(name);
    }
    check.require(
        check.most_ink <= INK_LIMIT as f32 / 2.55 + 0.01,
        "some colour has more than 300% ink",
    );
    if check.faults.is_empty() { Ok(check.most_ink) } else { Err(check.faults) }
}

struct Check<'a> {
    document: &'a Document,
    faults: Vec<String>,
    most_ink: f32,
}

fn is_name(object: Option<&Object>, name: &str) -> bool {
    object.and_then(|object| object.as_name().ok()) == Some(name.as_bytes())
}

fn data(stream: &Stream) -> Vec<u8> {
    stream.decompressed_content().unwrap_or_else(|_| stream.content.clone())
}

/// Empty unless `object` is a stream.
fn stream_data(object: Option<&Object>) -> Vec<u8> {
    object.and_then(|object| object.as_stream().ok()).map(data).unwrap_or_default()
}

fn xmp_property(xmp: &roxmltree::Document<'_>, name: &str) -> String {
    let node = xmp.descendants().find(|node| node.tag_name().name() == name);
    let inside = node.iter().flat_map(roxmltree::Node::descendants);
    inside.filter(roxmltree::Node::is_text).filter_map(|text| text.text()).collect()
}

/// From the year to the second, which PDF and XMP punctuate differently.
fn date_digits(date: String) -> String {
    date.chars().filter(char::is_ascii_digit).take(14).collect()
}

impl<'a> Check<'a> {
    fn require(&mut self, condition: bool, fault: &str) {
        if !condition && !self.faults.iter().any(|known| known == fault) {
            self.faults.push(fault.to_owned());
        }
    }

    /// Follows `keys` through dictionaries and references, taking the first item of any array on
    /// the way.
    fn find(&self, from: &'a Dictionary, keys: &[&str]) -> Option<&'a Object> {
        let (key, rest) = keys.split_first()?;
        let found = from.get_deref(key.as_bytes(), self.document).ok()?;
        if rest.is_empty() {
            return Some(found);
        }
        let inner = found.as_array().map_or(Some(found), |items| items.first())?;
        self.find(self.document.dereference(inner).ok()?.1.as_dict().ok()?, rest)
    }

    fn info(&self, key: &str) -> String {
        let text = self.find(&self.document.trailer, &["Info", key]);
        text.and_then(|text| lopdf::decode_text_string(text).ok()).unwrap_or_default()
    }

    fn corners(&self, page: &'a Dictionary, key: &str) -> Option<[f32; 4]> {
        let items = self.find(page, &[key])?.as_array().ok()?;
        let numbers: Vec<f32> = items.iter().filter_map(|v| v.as_float().ok()).collect();
        numbers.try_into().ok()
    }

    /// Whether `page` has both boxes, and one lies in the other.
    fn is_within(&self, page: &'a Dictionary, inner: &str, outer: &str) -> bool {
        let boxes = self.corners(page, inner).zip(self.corners(page, outer));
        boxes.is_some_and(|(a, b)| a[0] >= b[0] && a[1] >= b[1] && a[2] <= b[2] && a[3] <= b[3])
    }

    fn identity(&mut self) {
        let trailer = &self.document.trailer;
        self.require(self.document.version == "1.6", "it is not PDF 1.6");
        self.require(trailer.has(b"ID"), "it has no file ID");
        self.require(
            !self.document.is_encrypted() && !self.document.was_encrypted(),
            "it is encrypted",
        );
        let packet = stream_data(self.find(trailer, &["Root", "Metadata"]));
        let packet = String::from_utf8_lossy(&packet);
        let Ok(xmp) = roxmltree::Document::parse(&packet) else {
            return self.require(false, "it has no XMP metadata");
        };
        let property = |name: &str| xmp_property(&xmp, name);
        let info = |key: &str| self.info(key);
        let agrees = info("Title") == property("title")
            && date_digits(info("CreationDate")) == date_digits(property("CreateDate"))
            && date_digits(info("ModDate")) == date_digits(property("ModifyDate"))
            && is_name(self.find(trailer, &["Info", "Trapped"]), &property("Trapped"));
        self.require(agrees, "its XMP metadata and its Info dictionary disagree");
        self.require(
            property("GTS_PDFXVersion") == STANDARD,
            "its XMP metadata does not name PDF/X-4",
        );
        for name in [
            "title",
            "CreateDate",
            "ModifyDate",
            "MetadataDate",
            "Trapped",
            "DocumentID",
            "VersionID",
            "RenditionClass",
        ] {
            self.require(!property(name).is_empty(), &format!("its XMP metadata has no {name}"));
        }
    }

    fn intent(&mut self) {
        let part = |key: &str| self.find(&self.document.trailer, &["Root", "OutputIntents", key]);
        let profile = stream_data(part("DestOutputProfile"));
        let whole = is_name(part("S"), "GTS_PDFX")
            && part("OutputConditionIdentifier").is_some()
            && profile.get(16..20) == Some(b"CMYK");
        self.require(whole, "it has no PDF/X output intent with a CMYK profile");
    }

    fn pages(&mut self) {
        for id in self.document.page_iter() {
            let Ok(page) = self.document.get_dictionary(id) else { continue };
            let nested = self.is_within(page, "TrimBox", "BleedBox")
                && self.is_within(page, "BleedBox", "MediaBox")
                && !page.has(b"ArtBox");
            self.require(
                nested,
                "a page's TrimBox, BleedBox and MediaBox are missing or not nested",
            );
            for contents in self.document.get_page_contents(id) {
                if let Ok(stream) = self.document.get_object(contents).and_then(Object::as_stream) {
                    self.operators(stream);
                }
            }
        }
    }

    fn operators(&mut self, stream: &Stream) {
        let Ok(content) = Content::decode_strict(&data(stream)) else {
            return self.require(false, "a content stream cannot be read");
        };
        for operation in content.operations {
            self.require(!matches!(operation.operator.as_str(), "rg" | "RG"), "it paints in RGB");
            if matches!(operation.operator.as_str(), "k" | "K") {
                let inks = operation.operands.iter().filter_map(|v| v.as_float().ok());
                self.most_ink = self.most_ink.max(100.0 * inks.sum::<f32>());
            }
        }
    }

    fn objects(&mut self) {
        for object in self.document.objects.values() {
            self.nested(object);
            let Ok(stream) = object.as_stream() else { continue };
            let key = |key: &str| stream.dict.get(key.as_bytes()).ok();
            let four_outputs = key("Range")
                .and_then(|range| range.as_array().ok())
                .is_some_and(|range| range.len() == 8);
            if is_name(key("Subtype"), "Form") {
                self.operators(stream);
            } else if is_name(key("ColorSpace"), "DeviceCMYK") || four_outputs {
                let most = if is_name(key("Filter"), "DCTDecode") {
                    most_ink_in_jpeg(&stream.content)
                } else {
                    data(stream).chunks(4).map(total).max()
                };
                self.require(most.is_some(), "an image cannot be read");
                self.most_ink = self.most_ink.max(most.unwrap_or(0) as f32 / 2.55);
            }
        }
    }

    fn nested(&mut self, object: &Object) {
        match object {
            Object::Name(name) => self.require(name != b"DeviceRGB", "it uses DeviceRGB"),
            Object::Array(items) => items.iter().for_each(|item| self.nested(item)),
            Object::Dictionary(dict) | Object::Stream(Stream { dict, .. }) => {
                let actions = ["OpenAction", "AA", "A", "JS", "JavaScript"];
                let has_action = actions.iter().any(|key| dict.has(key.as_bytes()));
                self.require(!has_action, "it has an action");
                let is_font = is_name(dict.get(b"Type").ok(), "Font");
                self.require(!is_font || dict.has(b"CharProcs"), "a font is not embedded");
                dict.iter().for_each(|(_, value)| self.nested(value));
            }
            _ => {}
        }
    }

    fn die_line(&mut self, name: &str) {
        let objects = || self.document.objects.values();
        let spot = objects()
            .filter_map(|o| o.as_array().ok())
            .any(|space| is_name(space.first(), "Separation") && is_name(space.get(1), name));
        let overprints = objects()
            .filter_map(|o| o.as_dict().ok())
            .any(|state| state.get(b"OP").and_then(Object::as_bool).unwrap_or(false));
        let layer =
            self.find(&self.document.trailer, &["Root", "OCProperties", "OCGs", "Name"]).is_some();
        self.require(
            spot && overprints && layer,
            "the die line is not an overprinting spot colour on a layer",
        );
    }
}
