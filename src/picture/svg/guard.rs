//! The limits on an SVG file, checked before it is given to the parser.

use std::collections::HashMap;

use roxmltree::{Attribute, Document, Node, NodeId};

use crate::base::diagnostic::{Diagnostic, Message, message, problem};
use crate::base::source::MB;

pub const MOST_BYTES: u64 = 20 * MB;
pub const DEEPEST: usize = 100;
/// With every `use`, clip, mask, pattern and marker counted each time that it is drawn.
pub const MOST_ELEMENTS: u64 = 200_000;
/// What an element's text and attributes may add up to, counted in the same way.
pub const MOST_EXPANDED_BYTES: u64 = 60 * MB;

pub fn too_complex(why: Message) -> Diagnostic {
    problem!(TooLarge, "svg-too-complex", why = why)
}

pub fn too_large_expanded() -> Diagnostic {
    too_complex(message!("svg-expands-too-far"))
}

/// Refuses text that would be too much for the XML parser.
pub fn check_text(text: &str) -> Result<(), Diagnostic> {
    check_nesting(text)?;
    check_entities(text)
}

/// Counts open tags without parsing, since the XML parser recurses.
fn check_nesting(text: &str) -> Result<(), Diagnostic> {
    let mut depth = 0_usize;
    let mut rest = text;
    while let Some((_, tag)) = rest.split_once('<') {
        let skip_to = |end: &str| tag.split_once(end).map_or("", |(_, after)| after);
        rest = if tag.starts_with("!--") {
            skip_to("-->")
        } else if tag.starts_with("![CDATA[") {
            skip_to("]]>")
        } else if tag.starts_with('?') {
            skip_to("?>")
        } else if tag.starts_with(['!', '/']) {
            depth = depth.saturating_sub(usize::from(tag.starts_with('/')));
            tag
        } else {
            let end = end_of_tag(tag);
            depth += usize::from(!tag[..end].ends_with('/'));
            &tag[end..]
        };
        if depth > DEEPEST {
            return Err(too_complex(message!("svg-elements-too-deep")));
        }
    }
    Ok(())
}

/// The place of the first `>` outside quotes, or else the end of the text.
fn end_of_tag(tag: &str) -> usize {
    let mut quote = None;
    for (at, byte) in tag.bytes().enumerate() {
        match (quote, byte) {
            (None, b'>') => return at,
            (None, b'"' | b'\'') => quote = Some(byte),
            (Some(open), _) if open == byte => quote = None,
            _ => {}
        }
    }
    tag.len()
}

/// What lies between the first quotation mark and its match.
fn first_quoted(text: &str) -> Option<&str> {
    let at = text.find(['"', '\''])?;
    text[at + 1..].split(&text[at..=at]).next()
}

/// Illustrator declares a few short entities. Ones that hold markup or each other could grow
/// without bound.
fn check_entities(text: &str) -> Result<(), Diagnostic> {
    let mut longest = 0;
    for declaration in text.split("<!ENTITY").skip(1) {
        let value = first_quoted(declaration).unwrap_or("");
        if value.contains(['<', '&']) {
            return Err(too_complex(message!("svg-nested-entities")));
        }
        longest = longest.max(value.len());
    }
    if (longest * text.matches('&').count()) as u64 > MOST_BYTES {
        Err(too_complex(message!("svg-entities-too-large")))
    } else {
        Ok(())
    }
}

/// What drawing an element takes.
#[derive(Clone, Copy, Default)]
struct Cost {
    elements: u64,
    bytes: u64,
    depth: usize,
}

/// Refuses a file whose references multiply it past the limits, or gives its elements so counted.
pub fn check_expansion(document: &Document<'_>) -> Result<u64, Diagnostic> {
    let mut ids = HashMap::new();
    for node in document.descendants() {
        if let Some(id) = node.attribute("id") {
            ids.entry(id).or_insert_with(Vec::new).push(node);
        }
    }
    cost(document.root_element(), &ids, &mut HashMap::new(), 0).map(|cost| cost.elements)
}

fn cost(
    node: Node<'_, '_>,
    ids: &HashMap<&str, Vec<Node<'_, '_>>>,
    known: &mut HashMap<NodeId, Cost>,
    depth: usize,
) -> Result<Cost, Diagnostic> {
    let too_deep = || too_complex(message!("svg-references-too-deep"));
    if let Some(&cost) = known.get(&node.id()) {
        return if depth + cost.depth > DEEPEST { Err(too_deep()) } else { Ok(cost) };
    }
    if depth > DEEPEST {
        return Err(too_deep());
    }
    // A reference back to an element that is still being counted draws nothing.
    known.insert(node.id(), Cost::default());
    let bytes = node.attributes().map(|attribute| attribute.value().len()).sum::<usize>()
        + node.text().map_or(0, str::len);
    let mut total = Cost { elements: 1, bytes: bytes as u64, depth: 0 };
    let referred = node.attributes().flat_map(ids_named_by);
    let referred = referred
        .filter_map(|id| ids.get(id))
        .flatten()
        .copied()
        .filter(|target| !target.tag_name().name().ends_with("Gradient"));
    for part in node.children().filter(Node::is_element).chain(referred) {
        let part = cost(part, ids, known, depth + 1)?;
        total = Cost {
            elements: total.elements + part.elements,
            bytes: total.bytes + part.bytes,
            depth: total.depth.max(part.depth + 1),
        };
        if total.elements > MOST_ELEMENTS || total.bytes > MOST_EXPANDED_BYTES {
            return Err(too_large_expanded());
        }
    }
    known.insert(node.id(), total);
    Ok(total)
}

/// The ids that an attribute refers to, as a link or with `url()`.
fn ids_named_by<'a>(attribute: Attribute<'a, '_>) -> impl Iterator<Item = &'a str> {
    let value = attribute.value();
    let linked = value.trim().strip_prefix('#').filter(|_| attribute.name() == "href");
    let painted = value.split("url(").skip(1).filter_map(|url| url.split(')').next());
    linked.into_iter().chain(painted.map(|url| url.trim_matches([' ', '"', '\'', '#'])))
}
