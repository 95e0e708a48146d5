//! A picture as its format's reader leaves it.

use image::DynamicImage;
use image::metadata::Orientation;

use super::budget::Permit;
use super::profile::Profile;

/// What each format's reader gives: the whole picture.
pub struct Original {
    pub picture: DynamicImage,
    /// What is still to be done to make it upright.
    pub orientation: Orientation,
    pub profile: Profile,
    /// Held for as long as the picture is.
    #[allow(dead_code)]
    pub permit: Permit,
}
