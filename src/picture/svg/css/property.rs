//! The properties that bear on the picture, and the values of each that usvg can use.

use svgtypes::{Color, FilterValueListParser, FuncIRI, Length, LengthListParser, Paint, Transform};

#[derive(Clone, Copy, PartialEq)]
enum ValueType {
    Paint,
    Color,
    /// Or a number, or a percentage.
    Length,
    /// A length that usvg takes only from an attribute.
    Geometry,
    Dashes,
    Link,
    Filters,
    Transform,
    Words(&'static [&'static str]),
    /// usvg judges the value itself.
    Unchecked,
    /// usvg draws only the initial value.
    Unsupported,
}

#[derive(Clone, Copy)]
pub struct Property {
    value_type: ValueType,
    /// Empty where that is the same as having none.
    pub initial: &'static str,
}

impl Property {
    /// `None` for one that makes no difference to a still picture, such as `cursor`.
    pub fn named(name: &str) -> Option<Self> {
        let (value_type, initial) = match name {
            "fill" => (ValueType::Paint, "black"),
            "stroke" => (ValueType::Paint, "none"),
            "color" | "stop-color" | "flood-color" => (ValueType::Color, "black"),
            "lighting-color" => (ValueType::Color, "white"),
            "background-color" => (ValueType::Color, ""),
            "opacity" | "fill-opacity" | "stroke-opacity" | "stop-opacity" | "flood-opacity" => {
                (ValueType::Length, "1")
            }
            "stroke-width" => (ValueType::Length, "1"),
            "stroke-miterlimit" => (ValueType::Length, "4"),
            "stroke-dashoffset" => (ValueType::Length, "0"),
            "stroke-dasharray" => (ValueType::Dashes, "none"),
            "clip-path" | "mask" | "marker" | "marker-start" | "marker-mid" | "marker-end" => {
                (ValueType::Link, "none")
            }
            "filter" => (ValueType::Filters, "none"),
            "transform" => (ValueType::Transform, ""),
            "fill-rule" | "clip-rule" => (ValueType::Words(&["nonzero", "evenodd"]), "nonzero"),
            "stroke-linecap" => (ValueType::Words(&["butt", "round", "square"]), "butt"),
            "stroke-linejoin" => {
                (ValueType::Words(&["miter", "miter-clip", "round", "bevel"]), "miter")
            }
            "visibility" => (ValueType::Words(&["visible", "hidden", "collapse"]), "visible"),
            "text-anchor" => (ValueType::Words(&["start", "middle", "end"]), "start"),
            "transform-box" => (ValueType::Unsupported, "view-box"),
            _ if geometry(name).is_some() => (ValueType::Geometry, ""),
            _ if UNSUPPORTED.contains(&name) => (ValueType::Unsupported, "none"),
            _ if UNCHECKED.contains(&name) || name.starts_with("font") => {
                (ValueType::Unchecked, "")
            }
            _ => return None,
        };
        Some(Self { value_type, initial })
    }

    pub fn is_geometry(self) -> bool {
        self.value_type == ValueType::Geometry
    }

    pub fn is_unsupported(self) -> bool {
        self.value_type == ValueType::Unsupported
    }

    /// Whether an attribute of this name is the property, and so is checked like a declaration.
    pub fn is_checked_as_attribute(self, name: &str) -> bool {
        match self.value_type {
            ValueType::Geometry | ValueType::Transform | ValueType::Unchecked => false,
            ValueType::Unsupported => name == "vector-effect",
            _ => true,
        }
    }

    /// `value` as usvg should be given it, or `None` if it cannot use it.
    pub fn accept(self, value: &str) -> Option<String> {
        if self.value_type == ValueType::Unchecked {
            return Some(value.to_owned());
        }
        if self.value_type == ValueType::Transform {
            return transform(value);
        }
        // Keywords and units may be in either case. Ids are in lower case by now.
        let value = value.to_ascii_lowercase().replace("currentcolor", "currentColor");
        (value == "inherit" || self.takes(&value)).then_some(value)
    }

    fn takes(self, value: &str) -> bool {
        match self.value_type {
            ValueType::Paint => Paint::from_str(value).is_ok(),
            ValueType::Color => value == "currentColor" || value.parse::<Color>().is_ok(),
            ValueType::Length | ValueType::Geometry => value.parse::<Length>().is_ok(),
            ValueType::Dashes => {
                value == "none" || LengthListParser::from(value).all(|length| length.is_ok())
            }
            ValueType::Link => value == "none" || FuncIRI::from_str(value).is_ok(),
            ValueType::Filters => {
                value == "none" || FilterValueListParser::from(value).all(|filter| filter.is_ok())
            }
            ValueType::Words(words) => words.contains(&value),
            ValueType::Unsupported => value == self.initial,
            ValueType::Transform | ValueType::Unchecked => true,
        }
    }
}

/// The attribute that a property of size or place stands for.
pub fn geometry(name: &str) -> Option<&'static str> {
    ["x", "y", "cx", "cy", "r", "rx", "ry", "width", "height"]
        .into_iter()
        .find(|known| *known == name)
}

/// CSS writes the units that an attribute leaves out.
fn transform(value: &str) -> Option<String> {
    let value = if value == "none" {
        "scale(1)".to_owned()
    } else {
        value.replace("px", "").replace("deg", "")
    };
    value.parse::<Transform>().is_ok().then_some(value)
}

const UNSUPPORTED: [&str; 8] = [
    "backdrop-filter",
    "d",
    "mask-image",
    "rotate",
    "scale",
    "text-transform",
    "translate",
    "vector-effect",
];

/// Besides these, every property of fonts.
const UNCHECKED: [&str; 26] = [
    "alignment-baseline",
    "baseline-shift",
    "color-interpolation",
    "color-interpolation-filters",
    "color-rendering",
    "direction",
    "display",
    "dominant-baseline",
    "glyph-orientation-horizontal",
    "glyph-orientation-vertical",
    "image-rendering",
    "isolation",
    "letter-spacing",
    "mask-type",
    "mix-blend-mode",
    "overflow",
    "paint-order",
    "shape-rendering",
    "text-decoration",
    "text-overflow",
    "text-rendering",
    "transform-origin",
    "unicode-bidi",
    "white-space",
    "word-spacing",
    "writing-mode",
];
