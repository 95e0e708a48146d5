//! The macros that make typed settings, and a table of their keys, from the list in `keys.rs`.

/// Declares the struct for one section of `deck.toml`, with a field and a [`Key`] for each setting.
macro_rules! section {
    ($name:ident, $prefix:expr, $(#[doc = $help:literal] $field:ident: $type:ty = $key:expr;)*) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct $name {
            $(#[doc = $help] pub $field: $type,)*
        }

        // Each key is named as its field is, and not all are ever blamed.
        #[allow(non_upper_case_globals, dead_code)]
        impl $name {
            $(pub const $field: super::definition::Key =
                $key.named(concat!($prefix, stringify!($field)), $help);)*

            pub(super) const KEYS: &[super::definition::Key] = &[$(Self::$field),*];

            /// `picture` names the table that the keys are in, if they are a picture's.
            fn read(
                values: &super::values::Values,
                picture: Option<&str>,
            ) -> crate::base::diagnostic::Result<Self> {
                Ok(Self { $($field: values.typed(picture, Self::$field)?,)* })
            }
        }
    };
}

/// Declares `Settings`, its sections, and the module `key`, in which `key::card::diameter` is the
/// key of `settings.card.diameter`.
macro_rules! settings {
    (
        $(#[doc = $help:literal] $field:ident: $type:ty = $key:expr;)*
        $([$heading:literal] $section:ident: $name:ident { $($body:tt)* })*
    ) => {
        $(section!($name, concat!($heading, "."), $($body)*);)*

        /// Every setting, checked and typed. Lengths are in mm, and paths start from the current
        /// folder.
        #[derive(Debug, Clone)]
        // The format and the template have done their work by the time that this is read.
        #[allow(dead_code)]
        pub struct Settings {
            $(#[doc = $help] pub $field: $type,)*
            $(pub $section: $name,)*
            /// The pictures that have settings of their own.
            pub pictures: Vec<(String, PictureSettings)>,
/// The settings as they were written, and where.
            pub(super) values: super::values::Values,
        }

        #[allow(non_upper_case_globals, non_camel_case_types, dead_code)]
        pub mod key {
            use super::*;

            $(pub const $field: crate::settings::definition::Key =
                $key.named(stringify!($field), $help);)*
            $(pub type $section = $name;)*
        }

        impl Settings {
            /// Every key but a picture's, in the order of the starter file.
            pub(super) fn keys() -> impl Iterator<Item = super::definition::Key> {
                [$(key::$field),*].into_iter()$(.chain($name::KEYS.iter().copied()))*
            }

            pub(super) fn read(
                values: super::values::Values,
            ) -> crate::base::diagnostic::Result<Self> {
                let mut pictures = Vec::new();
                for picture in values.pictures() {
                    let own = PictureSettings::read(&values, Some(picture))?;
                    pictures.push((picture.to_owned(), own));
                }
                Ok(Self {
                    $($field: values.typed(None, key::$field)?,)*
                    $($section: $name::read(&values, None)?,)*
                    pictures,
                    values,
                })
            }
        }
    };
}

pub(super) use {section, settings};
