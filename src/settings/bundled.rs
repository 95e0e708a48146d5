//! The templates and the themes that Roundel brings: their names, and the text of each one's file.

macro_rules! bundled {
    ($names:ident, $texts:ident, $folder:literal: $($name:literal),*) => {
        pub const $names: &[&str] = &[$($name),*];
        pub const $texts: &[&str] = &[$(include_str!(concat!($folder, $name, ".toml"))),*];
    };
}

bundled!(TEMPLATE_NAMES, TEMPLATE_TEXTS, "../../templates/":
    "classic", "junior", "words", "home", "print-shop", "nim");
bundled!(THEME_NAMES, THEME_TEXTS, "../../assets/themes/":
    "classic", "modern", "birthday", "wedding", "winter", "classroom");
