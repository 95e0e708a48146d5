//! The templates, lessons and themes that Roundel brings: their names, and the text of their files.

macro_rules! bundled {
    ($names:ident, $texts:ident, $folder:literal: $($name:literal),*) => {
        bundled!($names, $texts, $folder, ".toml": $($name),*);
    };
    ($names:ident, $texts:ident, $folder:literal, $extension:literal: $($name:literal),*) => {
        pub const $names: &[&str] = &[$($name),*];
        pub const $texts: &[&str] = &[$(include_str!(concat!($folder, $name, $extension))),*];
    };
}

bundled!(TEMPLATE_NAMES, TEMPLATE_TEXTS, "../../templates/":
    "classic", "junior", "words", "home", "print-shop", "nim",
    "sight-words", "letters", "counting", "times-tables", "fractions", "clocks");
bundled!(LESSON_NAMES, LESSON_LISTS, "../../templates/", ".tsv":
    "sight-words", "letters", "counting", "times-tables", "fractions", "clocks");
bundled!(THEME_NAMES, THEME_TEXTS, "../../assets/themes/":
    "classic", "modern", "birthday", "wedding", "winter", "classroom");
