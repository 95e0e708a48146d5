//! The properties that bear on the picture, and the values of each that usvg can use.

use svgtypes::{Color, FilterValueListParser, FuncIRI, Length, LengthListParser, Paint, Transform};

#[derive(Clone, Copy, PartialEq)]
enum Grammar {
    Paint,
    Color,
    /// A length, a number or a percentage.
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
    value_type: Grammar,
    /// Empty where that is the same as having none.
    pub initial: &'static str,
}

impl Property {
    /// `None` for one that makes no difference to a still picture, such as `cursor`.
    pub fn named(name: &str) -> Option<Self> {
        let (value_type, initial) = match name {
            "fill" => (Grammar::Paint, "black"),
            "stroke" => (Grammar::Paint, "none"),
            "color" | "stop-color" | "flood-color" => (Grammar::Color, "black"),
            "lighting-color" => (Grammar::Color, "white"),
            "background-color" => (Grammar::Color, ""),
            "opacity" | "fill-opacity" | "stroke-opacity" | "stop-opacity" | "flood-opacity" => {
                (Grammar::Length, "1")
            }
            "stroke-width" => (Grammar::Length, "1"),
            "stroke-miterlimit" => (Grammar::Length, "4"),
            "stroke-dashoffset" => (Grammar::Length, "0"),
            "stroke-dasharray" => (Grammar::Dashes, "none"),
            "clip-path" | "mask" | "marker" | "marker-start" | "marker-mid" | "marker-end" => {
                (Grammar::Link, "none")
            }
            "filter" => (Grammar::Filters, "none"),
            "transform" => (Grammar::Transform, ""),
            "fill-rule" | "clip-rule" => (Grammar::Words(&["nonzero", "evenodd"]), "nonzero"),
            "stroke-linecap" => (Grammar::Words(&["butt", "round", "square"]), "butt"),
            "stroke-linejoin" => {
                (Grammar::Words(&["miter", "miter-clip", "round", "bevel"]), "miter")
            }
            "visibility" => (Grammar::Words(&["visible", "hidden", "collapse"]), "visible"),
            "text-anchor" => (Grammar::Words(&["start", "middle", "end"]), "start"),
            "transform-box" => (Grammar::Unsupported, "view-box"),
            _ if geometry(name).is_some() => (Grammar::Geometry, ""),
            _ if UNSUPPORTED.contains(&name) => (Grammar::Unsupported, "none"),
            _ if UNCHECKED.contains(&name) || name.starts_with("font") => (Grammar::Unchecked, ""),
            _ => return None,
        };
        Some(Self { value_type, initial })
    }

    pub fn is_geometry(self) -> bool {
        self.value_type == Grammar::Geometry
    }

    pub fn is_unsupported(self) -> bool {
        self.value_type == Grammar::Unsupported
    }

    /// Whether an attribute of this name is the property, and so is checked like a declaration.
    pub fn is_checked_as_attribute(self, name: &str) -> bool {
        match self.value_type {
            Grammar::Geometry | Grammar::Transform | Grammar::Unchecked => false,
            Grammar::Unsupported => name == "vector-effect",
            _ => true,
        }
    }

    /// `value` as usvg should be given it, or `None` if it cannot use it.
    pub fn accept(self, value: &str) -> Option<String> {
        if self.value_type == Grammar::Unchecked {
            return Some(value.to_owned());
        }
        if self.value_type == Grammar::Transform {
            return transform(value);
        }
        // Keywords and units may be in either case. Ids are in lower case by now.
        let value = value.to_ascii_lowercase().replace("currentcolor", "currentColor");
        (value == "inherit" || self.takes(&value)).then_some(value)
    }

    fn takes(self, value: &str) -> bool {
        match self.value_type {
            Grammar::Paint => Paint::from_str(value).is_ok(),
            Grammar::Color => value == "currentColor" || value.parse::<Color>().is_ok(),
            Grammar::Length | Grammar::Geometry => value.parse::<Length>().is_ok(),
            Grammar::Dashes => {
                value == "none" || LengthListParser::from(value).all(|length| length.is_ok())
            }
            Grammar::Link => value == "none" || FuncIRI::from_str(value).is_ok(),
            Grammar::Filters => {
                value == "none" || FilterValueListParser::from(value).all(|filter| filter.is_ok())
            }
            Grammar::Words(words) => words.contains(&value),
            Grammar::Unsupported => value == self.initial,
            Grammar::Transform | Grammar::Unchecked => true,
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
