//! An SVG written anew for usvg: with no style sheet, no variable and no new form of colour, and
//! with ids that any link can spell.

use std::collections::BTreeMap;
use std::rc::Rc;

use roxmltree::{Document, Node};

use super::css::{self, Context, CustomProperties, NOWHERE, Style, StyleSheet, id_of};
use super::guard::{self, DEEPEST, MOST_ELEMENTS, MOST_EXPANDED_BYTES};
use super::link::Targets;
use super::omissions::{Omission, Omissions};
use crate::base::diagnostic::{Diagnostic, message};

pub const NAMESPACE: &str = "http://www.w3.org/2000/svg";
const XLINK: &str = "http://www.w3.org/1999/xlink";
const XML: &str = "http://www.w3.org/XML/1998/namespace";
const XHTML: &str = "http://www.w3.org/1999/xhtml";

/// Elements that a browser or a drawing program shows, and usvg does not.
const UNDRAWN: [&str; 5] = ["foreignObject", "flowRoot", "meshgradient", "hatch", "solidColor"];
/// Elements that add nothing to a still picture, once the styles are resolved.
const UNNEEDED: [&str; 6] =
    ["style", "script", "set", "animate", "animateMotion", "animateTransform"];
const DRAWABLE: [&str; 10] =
    ["g", "use", "path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "text"];
/// Matching is every rule against every element.
const MOST_MATCHES: usize = 500_000_000;

pub fn write(document: &Document<'_>, omissions: &mut Omissions) -> Result<String, Diagnostic> {
    let root = document.root_element();
    let rules = css::rules(document, omissions);
    let mut writer = PlainSvgWriter {
        sheet: StyleSheet::new(&rules),
        context: Context::new(Targets::of(document), omissions),
        has_variables: css::names_a_variable(document.input_text())
            || document.input_text().contains("light-dark"),
        copies: Vec::new(),
        copied_for: Vec::new(),
        matches: 0,
        text: String::new(),
    };
    writer.element(root, Some(&id_of(root)), &Rc::default())?;
    Ok(writer.text)
}

/// What a `use` shows inherits the variables of the `use`, which usvg knows nothing of. So the
/// `use` is led to a copy of its target that has them filled in.
#[derive(Clone)]
struct Instance<'a> {
    target: Node<'a, 'a>,
    variables: Rc<CustomProperties>,
    /// The `use` elements that led here.
    through: Vec<Node<'a, 'a>>,
}

struct PlainSvgWriter<'a> {
    sheet: StyleSheet<'a>,
    context: Context<'a>,
    has_variables: bool,
    copies: Vec<Instance<'a>>,
    /// While a copy is written, the `use` elements that led to it.
    copied_for: Vec<Node<'a, 'a>>,
    matches: usize,
    text: String,
}

impl<'a> PlainSvgWriter<'a> {
    fn element(
        &mut self,
        node: Node<'a, 'a>,
        id: Option<&str>,
        inherited: &Rc<CustomProperties>,
    ) -> Result<(), Diagnostic> {
        self.check_limits()?;
        let name = node.tag_name().name();
        let Style { mut attributes, variables } =
            Style::of(node, attributes(node), &self.sheet, inherited, &mut self.context);
        if let Some(href) = attributes.get_mut("href") {
            *href = self.href(node, href, &variables);
        }
        attributes.extend(id.map(|id| ("id", id.to_owned())));
        let is_root = node.parent_element().is_none() && self.copied_for.is_empty();
        if is_root {
            attributes.insert("xmlns", node.tag_name().namespace().unwrap_or(NAMESPACE).to_owned());
        }
        self.text.extend(["<", name]);
        for (name, value) in &attributes {
            self.text.extend([" ", name, "=\""]);
            self.escaped(value);
            self.text.push('"');
        }
        self.text.push('>');
        self.children(node, &variables)?;
        if is_root {
            self.write_copies()?;
        }
        self.text.extend(["</", name, ">"]);
        Ok(())
    }

    fn check_limits(&mut self) -> Result<(), Diagnostic> {
        self.matches += self.sheet.rule_count();
        if self.matches > MOST_MATCHES {
            return Err(guard::too_complex(message!("svg-too-many-matches")));
        }
        let bytes = self.text.len() + self.context.expanded_bytes();
        if bytes as u64 > MOST_EXPANDED_BYTES || self.copies.len() as u64 > MOST_ELEMENTS {
            return Err(guard::too_large_expanded());
        }
        Ok(())
    }

    fn children(
        &mut self,
        parent: Node<'a, 'a>,
        variables: &Rc<CustomProperties>,
    ) -> Result<(), Diagnostic> {
        for node in parent.children() {
            let name = node.tag_name().name();
            if node.is_text() {
                self.escaped(node.text().unwrap_or_default());
            } else if UNDRAWN.contains(&name) {
                self.leave_out(node);
            } else if is_svg(node) && !UNNEEDED.contains(&name) {
                // Links lead to the original, and never into a copy.
                let id =
                    (node.has_attribute("id") && self.copied_for.is_empty()).then(|| id_of(node));
                let outer = self.context.in_template;
                self.context.in_template |= is_template(node);
                self.element(node, id.as_deref(), variables)?;
                self.context.in_template = outer;
            }
        }
        Ok(())
    }

    fn leave_out(&mut self, node: Node<'_, '_>) {
        // Illustrator keeps its own data in a `foreignObject` that no other program shows.
        if node.attribute("requiredExtensions").is_some_and(|extension| extension != XHTML) {
            return;
        }
        let in_switch = node.parent_element().is_some_and(|parent| parent.has_tag_name("switch"));
        let has_stand_in = in_switch && node.next_sibling_element().is_some();
        let kind = if has_stand_in { Omission::ReplacedElement } else { Omission::Element };
        self.context.omit(kind, node.tag_name().name());
    }

    /// The link as usvg should see it.
    fn href(&mut self, node: Node<'a, 'a>, href: &str, variables: &Rc<CustomProperties>) -> String {
        let name = node.tag_name().name();
        let is_file = matches!(name, "image" | "feImage") && !href.trim_start().starts_with('#');
        if is_file || name == "a" {
            return href.to_owned();
        }
        let Some(target) = self.context.target(href) else { return NOWHERE.to_owned() };
        if name != "use" || !self.has_variables || self.context.in_template || !is_svg(target) {
            return format!("#{}", id_of(target));
        }
        // A `use` that comes to show itself shows nothing.
        if self.copied_for.contains(&node) || self.copied_for.len() > DEEPEST {
            return NOWHERE.to_owned();
        }
        let through = [&self.copied_for[..], &[node]].concat();
        self.copies.push(Instance { target, variables: Rc::clone(variables), through });
        format!("#copy{}", self.copies.len())
    }

    /// Writing one may ask for more.
    fn write_copies(&mut self) -> Result<(), Diagnostic> {
        self.text.push_str("<defs>");
        let mut written = 0;
        while let Some(Instance { target, variables, through }) = self.copies.get(written).cloned()
        {
            written += 1;
            self.copied_for = through;
            self.element(target, Some(&format!("copy{written}")), &variables)?;
        }
        self.text.push_str("</defs>");
        Ok(())
    }

    fn escaped(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '&' => self.text.push_str("&amp;"),
                '<' => self.text.push_str("&lt;"),
                '>' => self.text.push_str("&gt;"),
                '"' => self.text.push_str("&quot;"),
                _ => self.text.push(c),
            }
        }
    }
}

fn is_svg(node: Node<'_, '_>) -> bool {
    node.is_element() && matches!(node.tag_name().namespace(), None | Some(NAMESPACE))
}

/// Whether nothing but a `use` can show it.
fn is_template(node: Node<'_, '_>) -> bool {
    let in_defs = node.parent_element().is_some_and(|parent| parent.has_tag_name("defs"));
    node.has_tag_name("symbol") || (in_defs && DRAWABLE.contains(&node.tag_name().name()))
}

/// Those that usvg reads, without their prefixes. `href` wins over `xlink:href`.
fn attributes<'a>(node: Node<'a, 'a>) -> BTreeMap<&'a str, String> {
    let mut found = BTreeMap::new();
    for attribute in node.attributes() {
        let value = attribute.value().to_owned();
        match attribute.namespace() {
            None => drop(found.insert(attribute.name(), value)),
            Some(NAMESPACE | XLINK | XML) => drop(found.entry(attribute.name()).or_insert(value)),
            Some(_) => {}
        }
    }
    // Browsers ignore `requiredFeatures`. Were it honoured, draw.io's files would show a notice.
    for name in ["id", "class", "style", "requiredFeatures"] {
        found.remove(name);
    }
    found
}
