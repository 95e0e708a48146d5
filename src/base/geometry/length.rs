//! The one place where millimetres meet other units.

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

    /// Reads `75`, `7.5cm`, `3 in`, `1/8in` or `9pt`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (number, unit) =
            text.split_at(text.find(|c: char| c.is_alphabetic() || c == '"').unwrap_or(text.len()));
        let unit = match unit {
            "" | "mm" => 1.0,
            "cm" => 10.0,
            "in" | "inch" | "inches" | "\"" => MM_PER_INCH,
            "pt" => MM_PER_INCH / 72.0,
            _ => return None,
        };
        let (above, below) = number.split_once('/').unwrap_or((number, "1"));
        let mm = above.trim().parse::<f64>().ok()? / below.trim().parse::<f64>().ok()? * unit;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_and_fractions() {
        for (text, mm) in
            [("75", 75.0), ("7.5cm", 75.0), ("3 in", 76.2), ("1/8in", 3.175), ("72PT", 25.4)]
        {
            assert!((Length::parse(text).unwrap().mm() - mm).abs() < 1e-9, "{text}");
        }
        for text in ["", "cm", "3 furlongs", "1/0", "nan", "7,5cm"] {
            assert_eq!(Length::parse(text), None, "{text}");
        }
    }
}
