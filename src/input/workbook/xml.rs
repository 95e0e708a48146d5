//! The XML of a workbook, one small element at a time. A whole sheet as a tree would take
//! gigabytes.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::problem::damaged;
use crate::base::diagnostic::{Diagnostic, message, problem};

/// Enough for a row with a formula and a value in each of Excel's 16,384 columns.
const MOST_NODES: usize = 200_000;
const DEEPEST: usize = 64;

/// Names are without their prefixes. A run of text is an element with no name.
#[derive(Default)]
pub struct Element {
    pub name: String,
    attributes: Vec<(String, String)>,
    pub children: Vec<Element>,
    pub run: String,
}

impl Element {
    fn of(tag: &BytesStart<'_>) -> Self {
        let mut attributes = Vec::new();
        for attribute in tag.attributes().with_checks(false).map_while(Result::ok).take(DEEPEST) {
            let value = attribute.normalized_value(XmlVersion::Implicit1_0).unwrap_or_default();
            attributes.push((attribute.key.local_name().as_ref().to_owned(), value.into_owned()));
        }
        Self { name: tag.local_name().as_ref().to_owned(), attributes, ..Self::default() }
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn parsed<T: std::str::FromStr>(&self, attribute: &str) -> Option<T> {
        self.attribute(attribute)?.parse().ok()
    }

    /// Whether an attribute of this name, under any prefix, has one of these values.
    pub fn has(&self, name: &str, values: &[&str]) -> bool {
        self.attributes.iter().any(|(key, value)| key == name && values.contains(&value.as_str()))
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    /// The outermost elements of this name within it.
    pub fn all(&self, name: &str) -> Vec<&Self> {
        let within = self.children.iter();
        within.flat_map(|it| if it.name == name { vec![it] } else { it.all(name) }).collect()
    }

    pub fn find(&self, name: &str) -> Option<&Self> {
        self.children.iter().find_map(|it| if it.name == name { Some(it) } else { it.find(name) })
    }

    /// The text that lies directly in it.
    pub fn text(&self) -> String {
        self.children.iter().map(|child| child.run.as_str()).collect()
    }
}

/// Visits the elements in order. Those named in `whole` come with all that is in them, and the
/// others with their attributes alone.
pub fn each_element(
    xml: &str,
    whole: &[&str],
    mut visit: impl FnMut(Element) -> Result<(), Diagnostic>,
) -> Result<(), Diagnostic> {
    let mut reader = Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => {
                let mut element = Element::of(&tag);
                if whole.contains(&element.name.as_str()) {
                    element.children = children(&mut reader, 0, &mut 0)?;
                }
                visit(element)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// What `take` makes of each element of this name.
pub fn map_elements<T>(
    xml: &str,
    name: &str,
    mut take: impl FnMut(Element) -> T,
) -> Result<Vec<T>, Diagnostic> {
    let mut taken = Vec::new();
    each_element(xml, &[name], |element| {
        if element.name == name {
            taken.push(take(element));
        }
        Ok(())
    })?;
    Ok(taken)
}

fn children(
    reader: &mut Reader<&[u8]>,
    depth: usize,
    count: &mut usize,
) -> Result<Vec<Element>, Diagnostic> {
    let run = |text: &str| Element { run: text.to_owned(), ..Element::default() };
    let mut all = Vec::new();
    loop {
        if depth > DEEPEST || *count > MOST_NODES {
            return Err(problem!(TooLarge, "workbook-too-intricate"));
        }
        all.push(match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => {
                Element { children: children(reader, depth + 1, count)?, ..Element::of(&tag) }
            }
            Event::Text(text) => run(&text.xml10_content()),
            Event::CData(text) => run(&text.xml10_content()),
            Event::GeneralRef(name) => {
                run(&unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?)
            }
            Event::End(_) => return Ok(all),
            Event::Eof => {
                return Err(problem!(
                    Damaged,
                    "workbook-damaged",
                    cause = message!("workbook-ends-in-element")
                ));
            }
            _ => continue,
        });
        *count += 1;
    }
}
