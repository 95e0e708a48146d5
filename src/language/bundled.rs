//! The languages that Roundel brings.

macro_rules! languages {
    ($($code:literal),*) => {
        pub const CODES: &[&str] = &[$($code),*];
        const FILES: &[&str] =
            &[$(include_str!(concat!(env!("OUT_DIR"), "/printed-", $code, ".ftl"))),*];
    };
}

languages!("en", "fr", "de", "es", "ru");

/// The part of a language's file that is printed for players, which `build.rs` cuts off the rest.
/// It is English, unless the code is one of [`CODES`].
pub fn file(code: &str) -> &'static str {
    FILES[CODES.iter().position(|known| *known == code).unwrap_or(0)]
}
