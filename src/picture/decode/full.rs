//! A whole decoded picture, from which smaller, upright parts are taken.

use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, RgbaImage};
use kurbo::{Affine, Rect, Size};

use super::limit::MOST_KEPT_PIXELS;
use super::original::Original;
use super::reduce;
use crate::draw::pixels::{luma, part_of, quantile, whole};
use crate::picture::recipe::{ALL, cropped, in_shares};

pub struct FullPicture {
    pub(super) original: Original,
    /// The width and height in the file. They are more than the original's if that was decoded small.
    pub(super) file_size: [u32; 2],
    /// Whether the format is one for photos, so that nothing is lost by storing it as JPEG.
    pub lossy: bool,
}

/// A part of a picture: upright, but still in its own colour space.
pub struct Decoded {
    pub pixels: RgbaImage,
    /// Pixels of the original for each of these.
    pub reduction: f64,
    /// Where it lies, in shares of the whole picture.
    pub region: Rect,
}

impl FullPicture {
    /// In pixels, once it is upright.
    pub fn size(&self) -> Size {
        self.turned(self.stored_rect().size())
    }

    /// The upright size of the file itself, which is larger if it was decoded at a fraction.
    pub fn size_in_file(&self) -> Size {
        let [width, height] = self.file_size.map(f64::from);
        self.turned(Size::new(width, height))
    }

    fn turned(&self, stored: Size) -> Size {
        let is_turned = upright(self.original.orientation).as_coeffs()[0] == 0.0;
        if is_turned { Size::new(stored.height, stored.width) } else { stored }
    }

    /// The median luma of the whole picture, from 0 to 1.
    pub fn lightness(&self) -> f32 {
        const SAMPLES: u32 = 40;
        let picture = &self.original.picture;
        let place = |step: u32, length: u32| {
            (u64::from(2 * step + 1) * u64::from(length) / u64::from(2 * SAMPLES)) as u32
        };
        let lumas = (0..SAMPLES * SAMPLES).map(|i| {
            luma(&picture.get_pixel(
                place(i % SAMPLES, picture.width()),
                place(i / SAMPLES, picture.height()),
            ))
        });
        quantile(lumas, 0.5)
    }

    /// Makes a square of so many pixels each way of each one.
    pub fn repeat_pixels(&mut self, times: u32) {
        let small = self.original.picture.to_rgba8();
        let (width, height) = (small.width() * times, small.height() * times);
        let large =
            RgbaImage::from_fn(width, height, |x, y| *small.get_pixel(x / times, y / times));
        self.original.picture = large.into();
        self.file_size = [width, height];
    }

    pub fn to_srgb(&self, pixels: &mut RgbaImage) {
        self.original.profile.to_srgb(pixels);
    }

    /// The whole factor that leaves `side` pixels each way of what `crop` leaves of the picture.
    pub fn reduction_for(&self, crop: Option<Rect>, side: f64) -> f64 {
        let share = crop.map_or(1.0, |crop| crop.size().min_side());
        reduction(self.size(), side / share)
    }

    /// What `crop` leaves of the picture, once all of that is reduced by a whole factor.
    pub fn cropped(&self, crop: Option<Rect>, reduction: f64) -> Decoded {
        let pixels = self.reduced_upright(&self.original.picture, reduction);
        let Some(crop) = crop else { return Decoded { pixels, reduction, region: ALL } };
        let rect = cropped(whole(&pixels), crop).expand().intersect(whole(&pixels));
        Decoded {
            pixels: part_of(&pixels, rect),
            reduction,
            region: in_shares(whole(&pixels), rect),
        }
    }

    /// At least `region`, as far as it is in the picture, with `side` pixels each way if it has them.
    pub fn part(&self, region: Rect, side: f64) -> Decoded {
        let to_upright = upright(self.original.orientation);
        let all = self.stored_rect();
        let wanted = cropped(all, to_upright.inverse().transform_rect_bbox(region));
        let reduction = reduction(wanted.size(), side);
        // A filter looks a little past what it is asked for.
        let rect = wanted.inflate(8.0 * reduction, 8.0 * reduction).expand().intersect(all);
        let [left, top, width, height] =
            [rect.x0, rect.y0, rect.width(), rect.height()].map(|length| length as u32);
        let part = reduce::part(&self.original.picture, [left, top, width.max(1), height.max(1)]);
        Decoded {
            pixels: self.reduced_upright(&part, reduction),
            reduction,
            region: to_upright.transform_rect_bbox(in_shares(all, rect)),
        }
    }

    fn stored_rect(&self) -> Rect {
        let picture = &self.original.picture;
        Rect::new(0.0, 0.0, f64::from(picture.width()), f64::from(picture.height()))
    }

    fn reduced_upright(&self, picture: &DynamicImage, reduction: f64) -> RgbaImage {
        let mut picture = DynamicImage::from(reduce::reduced(picture, reduction as usize));
        picture.apply_orientation(self.original.orientation);
        picture.into_rgba8()
    }
}

fn reduction(size: Size, side: f64) -> f64 {
    let least = (size.area() / MOST_KEPT_PIXELS).sqrt().ceil();
    (size.min_side() / side).floor().max(least).max(1.0)
}

/// From shares of the picture as it is stored, to shares of it once it is upright.
fn upright(orientation: Orientation) -> Affine {
    Affine::new(match orientation {
        Orientation::NoTransforms => [1.0, 0.0, 0.0, 1.0, 0.0, 0.0],
        Orientation::Rotate90 => [0.0, 1.0, -1.0, 0.0, 1.0, 0.0],
        Orientation::Rotate180 => [-1.0, 0.0, 0.0, -1.0, 1.0, 1.0],
        Orientation::Rotate270 => [0.0, -1.0, 1.0, 0.0, 0.0, 1.0],
        Orientation::FlipHorizontal => [-1.0, 0.0, 0.0, 1.0, 1.0, 0.0],
        Orientation::FlipVertical => [1.0, 0.0, 0.0, -1.0, 0.0, 1.0],
        Orientation::Rotate90FlipH => [0.0, 1.0, 1.0, 0.0, 0.0, 0.0],
        Orientation::Rotate270FlipH => [0.0, -1.0, -1.0, 0.0, 1.0, 1.0],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_orientation_moves_a_place_as_it_moves_the_pixel_there() {
        for orientation in (1..=8).filter_map(Orientation::from_exif) {
            let mut pixels = RgbaImage::new(5, 3);
            pixels.put_pixel(1, 0, image::Rgba([9; 4]));
            let mut picture = DynamicImage::from(pixels);
            picture.apply_orientation(orientation);
            let pixels = picture.into_rgba8();
            let at = upright(orientation) * kurbo::Point::new(1.5 / 5.0, 0.5 / 3.0);
            let [x, y] = [at.x * f64::from(pixels.width()), at.y * f64::from(pixels.height())];
            assert_eq!(pixels.get_pixel(x as u32, y as u32)[0], 9, "{orientation:?}");
        }
    }
}
