//! The languages that Roundel brings.

macro_rules! languages {
    ($($code:literal),*) => {
        pub const CODES: &[&str] = &[$($code),*];
        const FILES: &[&str] =
            &[$(include_str!(concat!("../../assets/languages/", $code, ".ftl"))),*];
    };
}

languages!("en", "fr", "de", "es", "ru");

/// English, unless the code is one of [`CODES`].
pub fn file(code: &str) -> &'static str {
    FILES[CODES.iter().position(|known| *known == code).unwrap_or(0)]
}
