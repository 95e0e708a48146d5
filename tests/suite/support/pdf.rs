//! The structure of a PDF file, as lopdf reads it.

use std::collections::HashMap;

use kurbo::{Affine, Point, Rect, Vec2};
use lopdf::content::{Content, Operation};
use lopdf::{Dictionary, Document, Object, Stream};

pub struct Pdf(pub Document);

/// A line of text, where it starts, and the direction in which it runs.
pub struct Writing {
    pub text: String,
    pub at: Point,
    pub along: Vec2,
    /// An em.
    pub size: f64,
}

impl Writing {
    pub fn moved(&self, by: Affine) -> Self {
        let (at, next) = (by * self.at, by * (self.at + self.along));
        Self {
            text: self.text.clone(),
            at,
            along: (next - at).normalize(),
            size: self.size * by.determinant().abs().sqrt(),
        }
    }
}

impl Pdf {
    pub fn new(file: &[u8]) -> Self {
        Self(Document::load_mem(file).unwrap())
    }

    /// Follows keys such as `Resources/Font`, through references.
    pub fn find<'a>(&'a self, from: &'a Dictionary, path: &str) -> Option<&'a Object> {
        let (key, rest) = path.split_once('/').unwrap_or((path, ""));
        let found = from.get_deref(key.as_bytes(), &self.0).ok()?;
        if rest.is_empty() { Some(found) } else { self.find(found.as_dict().ok()?, rest) }
    }

    pub fn root(&self, path: &str) -> Option<&Object> {
        self.find(self.0.catalog().unwrap(), path)
    }

    pub fn pages(&self) -> Vec<&Dictionary> {
        self.0.page_iter().map(|id| self.0.get_dictionary(id).unwrap()).collect()
    }

    /// A page's box, in millimetres.
    pub fn page_box(&self, page: usize, name: &str) -> Rect {
        let n = numbers(self.find(self.pages()[page], name).unwrap().as_array().unwrap());
        Rect::new(n[0], n[1], n[2], n[3]).scale_from_origin(25.4 / 72.0)
    }

    pub fn streams(&self, subtype: &str) -> Vec<&Stream> {
        let streams = self.0.objects.values().filter_map(|object| object.as_stream().ok());
        streams.filter(|stream| name(stream.dict.get(b"Subtype").ok()) == subtype).collect()
    }

    pub fn operations(&self, page: usize) -> Vec<Operation> {
        operations(self.find(self.pages()[page], "Contents").unwrap().as_stream().unwrap())
    }

    /// Those of every page and every form.
    pub fn all_operations(&self) -> Vec<Operation> {
        let pages = (0..self.pages().len()).flat_map(|page| self.operations(page));
        pages.chain(self.streams("Form").into_iter().flat_map(operations)).collect()
    }

    /// From a page's points to millimetres from its top left.
    pub fn to_millimetres(&self, page: usize) -> Affine {
        Affine::translate((0.0, self.page_box(page, "MediaBox").height()))
            * Affine::FLIP_Y
            * Affine::scale(25.4 / 72.0)
    }

    pub fn writings(&self, page: usize) -> Vec<Writing> {
        self.lines_of(self.pages()[page], self.operations(page), self.to_millimetres(page))
    }

    /// Each line of a page's text, and where it starts.
    pub fn lines(&self, page: usize) -> Vec<(String, Point)> {
        self.writings(page).into_iter().map(|it| (it.text, it.at)).collect()
    }

    fn lines_of(&self, owner: &Dictionary, content: Vec<Operation>, base: Affine) -> Vec<Writing> {
        let (mut matrices, mut characters) = (vec![base], HashMap::new());
        let (mut lines, mut start) = (Vec::<Writing>::new(), false);
        let mut size = 1.0;
        for Operation { operator, operands } in content {
            let (current, matrix) =
                (*matrices.last().unwrap(), || Affine::new(numbers(&operands).try_into().unwrap()));
            let stream = |path: String| {
                self.find(owner, &format!("Resources/{path}")).unwrap().as_stream().unwrap()
            };
            match operator.as_str() {
                "q" => matrices.push(current),
                "Q" => drop(matrices.pop()),
                "cm" => *matrices.last_mut().unwrap() = current * matrix(),
                "BT" => start = true,
                "Tf" => {
                    size = numbers(&operands[1..])[0];
                    characters = self::characters(stream(format!(
                        "Font/{}/ToUnicode",
                        name(operands.first())
                    )))
                }
                "Tm" if std::mem::take(&mut start) => {
                    let level = Writing {
                        text: String::new(),
                        at: Point::ZERO,
                        along: (1.0, 0.0).into(),
                        size,
                    };
                    lines.push(level.moved(current * matrix()))
                }
                "Tj" => lines
                    .last_mut()
                    .unwrap()
                    .text
                    .extend(operands[0].as_str().unwrap().iter().map(|c| &*characters[c])),
                "Do" => {
                    let form = stream(format!("XObject/{}", name(operands.first())));
                    if form.dict.has(b"BBox") {
                        lines.extend(self.lines_of(&form.dict, operations(form), current));
                    }
                }
                _ => {}
            }
        }
        lines
    }

    pub fn text(&self, page: usize) -> String {
        self.lines(page).into_iter().map(|(line, _)| line).collect::<Vec<_>>().join(" ")
    }
}

fn characters(to_unicode: &Stream) -> HashMap<u8, String> {
    let map = String::from_utf8(to_unicode.get_plain_content().unwrap()).unwrap();
    let pair = |line: &str| {
        let (code, text) = line.strip_prefix('<')?.strip_suffix('>')?.split_once("> <")?;
        let units =
            (0..text.len() / 4).map(|i| u16::from_str_radix(&text[4 * i..4 * i + 4], 16).unwrap());
        Some((
            u8::from_str_radix(code, 16).ok()?,
            String::from_utf16(&units.collect::<Vec<_>>()).ok()?,
        ))
    };
    map.split("beginbfchar").skip(1).flat_map(str::lines).filter_map(pair).collect()
}

pub fn operations(stream: &Stream) -> Vec<Operation> {
    Content::decode(&stream.get_plain_content().unwrap()).unwrap().operations
}

pub fn numbers(objects: &[Object]) -> Vec<f64> {
    objects.iter().map(|number| number.as_float().unwrap().into()).collect()
}

/// A name or a text string. Anything else is empty.
pub fn name(object: Option<&Object>) -> String {
    match object {
        Some(Object::Name(name)) => String::from_utf8_lossy(name).into_owned(),
        other => other.and_then(|text| lopdf::decode_text_string(text).ok()).unwrap_or_default(),
    }
}
