//! The one place where millimetres meet other units.

use unicode_normalization::UnicodeNormalization;

const MM_PER_INCH: f64 = 25.4;

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Length(f64);

impl Length {
    pub const fn from_mm(mm: f64) -> Self {
        Self(mm)
    }

    pub const fn from_inches(inches: f64) -> Self {
        Self(inches * MM_PER_INCH)
    }

    /// Reads `75`, `7.5cm`, `3 in`, `1/8in`, `3½ in`, `3 1/2"` or `9pt`. Any dash is a minus.
    pub fn parse(text: &str) -> Option<Self> {
        let text =
            text.trim().to_lowercase().replace(['−', '–', '—'], "-").replace(['″', '”'], "\"");
        let (number, unit) =
            text.split_at(text.find(|c: char| c.is_alphabetic() || c == '"').unwrap_or(text.len()));
        let unit = match unit {
            "" | "mm" => 1.0,
            "cm" => 10.0,
            "in" | "inch" | "inches" | "\"" => MM_PER_INCH,
            "pt" => MM_PER_INCH / 72.0,
            _ => return None,
        };
        let mm = mixed_number(number)? * unit;
        mm.is_finite().then_some(Self(mm))
    }

    pub const fn mm(self) -> f64 {
        self.0
    }

    pub fn points(self) -> f64 {
        self.pixels(72.0)
    }

    pub fn pixels(self, dpi: f64) -> f64 {
        self.0 / MM_PER_INCH * dpi
    }

    /// The resolution at which `pixels` fill this length.
    pub fn dpi(self, pixels: f64) -> f64 {
        pixels * MM_PER_INCH / self.0
    }
}

/// A number, a fraction, or a whole number and a fraction.
fn mixed_number(text: &str) -> Option<f64> {
    let spelt = |c: char| match c.to_string().nfkc().collect::<String>() {
        fraction if fraction.contains('⁄') && c != '⁄' => format!(" {fraction}"),
        _ => c.to_string(),
    };
    let text = text.chars().map(spelt).collect::<String>().replace('⁄', "/");
    let Some((above, below)) = text.split_once('/') else { return text.trim().parse().ok() };
    let (sign, above) = above.trim().strip_prefix('-').map_or((1.0, above), |rest| (-1.0, rest));
    let (whole, above) = above.trim().split_once([' ', '-']).unwrap_or(("0", above));
    let [above, below] =
        [above, below].map(|part| part.trim().parse::<f64>().ok().filter(|n| *n >= 0.0));
    Some(sign * (f64::from(whole.parse::<u16>().ok()?) + above? / below?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_and_fractions() {
        for (text, mm) in [
            ("75", 75.0),
            ("7.5cm", 75.0),
            ("3 in", 76.2),
            ("1/8in", 3.175),
            ("72PT", 25.4),
            ("3½ in", 88.9),
            ("3 ½″", 88.9),
            ("3-1/2in", 88.9),
            ("–2", -2.0),
            ("-⅛in", -3.175),
        ] {
            assert!((Length::parse(text).unwrap().mm() - mm).abs() < 1e-9, "{text}");
        }
        for text in ["", "cm", "3 furlongs", "1/0", "nan", "7,5cm", "3½½", "1.5 1/2"] {
            assert_eq!(Length::parse(text), None, "{text}");
        }
    }
}
