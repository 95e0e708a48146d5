//! A value that has no variables left, in the forms that usvg reads.

use super::colors;
use super::context::{Context, NOWHERE, id_of};
use super::syntax::{DEEPEST, Piece, comma_separated, pieces};

/// `None` if it has a colour that cannot be read. `dark` chooses the side of `light-dark()`.
pub fn plain(value: &str, dark: bool, context: &mut Context<'_>) -> Option<String> {
    Rewriter { dark, context }.value(value, 0, false)
}

struct Rewriter<'r, 'a> {
    dark: bool,
    context: &'r mut Context<'a>,
}

impl Rewriter<'_, '_> {
    /// Colours that are `mixed` keep their precision, and their place outside sRGB.
    fn value(&mut self, value: &str, depth: usize, mixed: bool) -> Option<String> {
        if depth > DEEPEST {
            return None;
        }
        let mut result = String::new();
        for piece in pieces(value) {
            match piece {
                Piece::Function { name, arguments } => {
                    result += &self.function(&name, arguments, depth + 1, mixed)?
                }
                Piece::Url(link) => result += &self.url(&link),
                Piece::Other(word) if word.eq_ignore_ascii_case("currentcolor") => {
                    result += "currentColor"
                }
                Piece::Other(text) => result += text,
            }
        }
        Some(result.trim().to_owned())
    }

    fn function(
        &mut self,
        name: &str,
        arguments: &str,
        depth: usize,
        mixed: bool,
    ) -> Option<String> {
        if name == "light-dark" {
            let [light, dark] = comma_separated(arguments)[..] else { return None };
            return self.value(if self.dark { dark } else { light }, depth, mixed);
        }
        // Inkscape writes this after the sRGB colour that stands for it.
        if name == "icc-color" {
            return Some(String::new());
        }
        let arguments = self.value(arguments, depth, colors::is_function(name))?;
        if colors::is_function(name) && !mixed {
            return colors::hexadecimal(name, &arguments);
        }
        // CSS has transforms that SVG's attribute lacks, or spells with a capital.
        Some(match name {
            "translatex" => format!("translate({arguments}, 0)"),
            "translatey" => format!("translate(0, {arguments})"),
            "scalex" => format!("scale({arguments}, 1)"),
            "scaley" => format!("scale(1, {arguments})"),
            "skewx" => format!("skewX({arguments})"),
            "skewy" => format!("skewY({arguments})"),
            _ => format!("{name}({arguments})"),
        })
    }

    fn url(&mut self, link: &str) -> String {
        match self.context.target(link) {
            Some(target) => format!("url(#{})", id_of(target)),
            None => format!("url({NOWHERE})"),
        }
    }
}
