//! Takes the place of this folder without the feature `models`, when no `Networks` can exist.

use image::RgbaImage;
use kurbo::Rect;

use crate::picture::matte::{Doubt, Matte};
use crate::picture::model::Networks;
use crate::picture::recipe::Aim;

pub fn lift(networks: &Networks, _: &RgbaImage, _: &Aim, _: &[Rect]) -> Result<Matte, Doubt> {
    match *networks {}
}
