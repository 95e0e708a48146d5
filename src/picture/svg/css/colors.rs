//! CSS's colour functions as the hexadecimal colours that usvg reads.

use ::color::{ColorSpaceTag, DynamicColor, HueDirection, Srgb, parse_color};

use super::syntax::{Piece, comma_separated, pieces};

pub fn is_function(name: &str) -> bool {
    ["rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color", "color-mix"]
        .contains(&name)
}

/// `#rrggbbaa`. A colour outside sRGB is clipped, as browsers do.
pub fn hexadecimal(name: &str, arguments: &str) -> Option<String> {
    let bytes = match with_commas(name, arguments) {
        Some(color) => [color.red, color.green, color.blue, color.alpha],
        None => function(name, arguments)?.to_alpha_color::<Srgb>().to_rgba8().to_u8_array(),
    };
    Some(format!("#{:08x}", u32::from_be_bytes(bytes)))
}

/// The old forms are read as they are in the settings, so that both round alike.
fn with_commas(name: &str, arguments: &str) -> Option<svgtypes::Color> {
    format!("{name}({arguments})").parse().ok().filter(|_| arguments.contains(','))
}

fn function(name: &str, arguments: &str) -> Option<DynamicColor> {
    if name == "color-mix" {
        mix(arguments)
    } else {
        parse_color(&format!("{name}({arguments})")).ok()
    }
}

/// `color-mix(in oklch longer hue, red 30%, blue)`.
fn mix(arguments: &str) -> Option<DynamicColor> {
    let (method, first, second) = match comma_separated(arguments)[..] {
        [method, first, second] => (method, first, second),
        [first, second] => ("in oklab", first, second),
        _ => return None,
    };
    let (space, direction) = method_of(method)?;
    let first = Ingredient::parse(first)?;
    let second = Ingredient::parse(second)?;
    let first_share = first.share.or(second.share.map(|share| 1.0 - share)).unwrap_or(0.5);
    let second_share = second.share.unwrap_or(1.0 - first_share);
    let total = first_share + second_share;
    if total <= 0.0 {
        return None;
    }
    let mixed = first.color.interpolate(second.color, space, direction).eval(second_share / total);
    // Shares that fall short of the whole leave the rest transparent.
    Some(mixed.multiply_alpha(total.min(1.0)))
}

fn method_of(text: &str) -> Option<(ColorSpaceTag, HueDirection)> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let ["in", space, hue @ ..] = &words[..] else { return None };
    let space = match *space {
        "hsl" => ColorSpaceTag::Hsl,
        "hwb" => ColorSpaceTag::Hwb,
        "rec2020" => ColorSpaceTag::Rec2020,
        other => other.parse().ok()?,
    };
    let direction = match hue {
        [] | ["shorter", "hue"] => HueDirection::Shorter,
        ["longer", "hue"] => HueDirection::Longer,
        ["increasing", "hue"] => HueDirection::Increasing,
        ["decreasing", "hue"] => HueDirection::Decreasing,
        _ => return None,
    };
    Some((space, direction))
}

/// One colour of a mix.
struct Ingredient {
    color: DynamicColor,
    /// From 0 to 1.
    share: Option<f32>,
}

impl Ingredient {
    fn parse(text: &str) -> Option<Self> {
        let mut color = None;
        let mut share = None;
        for piece in pieces(text) {
            match piece {
                Piece::Function { name, arguments } => color = Some(function(&name, arguments)?),
                Piece::Other(word) if word.trim().is_empty() => {}
                Piece::Other(word) => match word.strip_suffix('%') {
                    Some(percent) => {
                        share = Some(percent.parse::<f32>().ok()?.clamp(0.0, 100.0) / 100.0)
                    }
                    None => color = Some(parse_color(word).ok()?),
                },
                Piece::Url(_) => return None,
            }
        }
        Some(Self { color: color?, share })
    }
}
