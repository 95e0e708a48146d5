//! The cascade: which of its attributes, the rules and its own `style` decide an element's looks.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use cssparser::Parser;
use roxmltree::Node;

use super::super::omissions::Omission;
use super::context::Context;
use super::property::{self, Property};
use super::sheet::{self, Declaration, StyleSheet};
use super::value;
use super::variables::{self, CustomProperties};

/// The elements whose size and place CSS may set.
const SHAPES: [&str; 4] = ["rect", "circle", "ellipse", "image"];

pub struct Style<'a> {
    /// The element's attributes, with what its declarations come to in `style`.
    pub attributes: BTreeMap<&'a str, String>,
    pub variables: Rc<CustomProperties>,
}

/// What one declaration or attribute comes to.
enum Resolved {
    Value(String),
    /// The property is as if nothing set it.
    Unset,
    /// The next weaker declaration counts, or else the attribute.
    Ignored,
}

impl<'a> Style<'a> {
    pub fn of(
        node: Node<'a, 'a>,
        attributes: BTreeMap<&'a str, String>,
        sheet: &StyleSheet<'_>,
        inherited: &Rc<CustomProperties>,
        context: &mut Context<'_>,
    ) -> Self {
        let own = node.attribute("style").unwrap_or_default();
        let own = sheet::declarations(&mut Parser::new(own), context.omissions);
        let mut declarations = sheet.declarations(node);
        declarations.extend(&own);
        declarations.sort_by_key(|declaration| declaration.important);
        context.expanded_bytes +=
            declarations.iter().map(|declaration| declaration.value.len()).sum::<usize>();

        let variables = CustomProperties::new(&declarations, inherited);
        if !Rc::ptr_eq(&variables, inherited) {
            context.expanded_bytes += variables.own_bytes();
        }
        let mut style = Self { attributes: BTreeMap::new(), variables };
        for (name, value) in attributes {
            style.add_attribute(name, value, context);
        }
        style.add_declarations(&declarations, SHAPES.contains(&node.tag_name().name()), context);
        style
    }

    fn add_attribute(&mut self, name: &'a str, value: String, context: &mut Context<'_>) {
        let is_resolved = |property: &Property| {
            property.is_checked_as_attribute(name) || variables::names_a_variable(&value)
        };
        let resolved = match Property::named(name).filter(is_resolved) {
            Some(property) => self.resolve(property, name, &value, context),
            None => Resolved::Value(value),
        };
        if let Resolved::Value(value) = resolved {
            self.attributes.insert(name, value);
        }
    }

    /// `declarations` are in order, the weakest first.
    fn add_declarations(
        &mut self,
        declarations: &[&Declaration],
        is_shape: bool,
        context: &mut Context<'_>,
    ) {
        let mut decided = BTreeSet::new();
        let mut winners = Vec::new();
        for Declaration { name, value, .. } in declarations.iter().rev() {
            let Some(property) = Property::named(name) else { continue };
            if decided.contains(name) || (property.is_geometry() && !is_shape) {
                continue;
            }
            match self.resolve(property, name, value, context) {
                Resolved::Ignored => continue,
                Resolved::Unset if property.is_unsupported() => {}
                Resolved::Unset => drop(self.attributes.remove(name.as_str())),
                Resolved::Value(value) => match property::geometry(name) {
                    Some(attribute) => drop(self.attributes.insert(attribute, value)),
                    None => winners.push(format!("{name}:{value}")),
                },
            }
            decided.insert(name);
        }
        // usvg stops reading a `style` at the first declaration that it cannot take apart.
        for illegible in winners.extract_if(.., |winner| !is_legible(winner)) {
            context.omit(Omission::Style, &illegible);
        }
        // A shorthand and its parts stay in their order.
        winners.reverse();
        if !winners.is_empty() {
            self.attributes.insert("style", winners.join(";"));
        }
    }

    fn resolve(
        &self,
        property: Property,
        name: &str,
        written: &str,
        context: &mut Context<'_>,
    ) -> Resolved {
        let has_variable = variables::names_a_variable(written);
        let filled =
            if has_variable { self.variables.fill_in(written) } else { Some(written.to_owned()) };
        let value =
            filled.and_then(|value| value::plain(&value, self.variables.is_dark(), context));
        let accepted = match value.as_deref() {
            Some("") if !has_variable => return Resolved::Ignored,
            Some("initial") if !property.initial.is_empty() => {
                return Resolved::Value(property.initial.to_owned());
            }
            Some("initial" | "unset" | "revert" | "revert-layer") => return Resolved::Unset,
            Some("auto") if property.is_geometry() => return Resolved::Unset,
            // Figma writes this for a stop that is fully transparent.
            Some("none") if name == "stop-color" => return Resolved::Ignored,
            // usvg takes this for black.
            Some("currentColor") if name == "color" => return Resolved::Unset,
            value => value.and_then(|value| property.accept(value)),
        };
        if let Some(value) = accepted {
            return Resolved::Value(value);
        }
        if !(has_variable && context.in_template) {
            context.omit(Omission::Style, &format!("{name}: {written}"));
        }
        // A browser finds a variable wanting only after the declaration has won.
        if has_variable { Resolved::Unset } else { Resolved::Ignored }
    }
}

fn is_legible(declaration: &str) -> bool {
    simplecss::DeclarationTokenizer::from(declaration)
        .next()
        .is_some_and(|read| declaration.ends_with(read.value))
}
