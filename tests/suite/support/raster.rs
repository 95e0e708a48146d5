//! Pages as pixels, measured in millimetres.

use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use image::RgbaImage;
use kurbo::{Point, Rect, Size};
use resvg::tiny_skia;

pub type Rgb = [u8; 3];

pub const RED: Rgb = [255, 0, 0];
pub const GREEN: Rgb = [0, 160, 0];
pub const BLUE: Rgb = [0, 0, 255];
pub const BLACK: Rgb = [0, 0, 0];
pub const PAPER: Rgb = [255, 255, 255];

pub fn is_near(a: Rgb, b: Rgb, tolerance: u8) -> bool {
    a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= tolerance)
}

pub struct Raster {
    pub pixels: RgbaImage,
    pub per_mm: f64,
}

/// Pixels that touch.
#[derive(Debug, Clone, Copy)]
pub struct Blob {
    pub bounds: Rect,
    pub area: f64,
}

impl Raster {
    pub fn of_pdf(file: &[u8], page: usize, per_mm: f64) -> Self {
        let (pdf, scale) = (Pdf::new(file.to_vec()).unwrap(), (per_mm * 25.4 / 72.0) as f32);
        let pixmap = hayro::render(
            &pdf.pages()[page],
            &hayro::RenderCache::new(),
            &InterpreterSettings::default(),
            &hayro::RenderSettings::default(),
            &hayro::PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE },
        );
        let (width, height) = (pixmap.width().into(), pixmap.height().into());
        Self {
            pixels: RgbaImage::from_raw(width, height, pixmap.data_as_u8_slice().to_vec()).unwrap(),
            per_mm,
        }
    }

    /// On white paper.
    pub fn of_svg(file: &[u8], per_mm: f64) -> Self {
        let tree = super::vector::tree(file);
        let scale = (per_mm * 25.4 / 96.0) as f32;
        let [width, height] =
            [tree.size().width(), tree.size().height()].map(|side| (side * scale).round() as u32);
        let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
        pixmap.fill(tiny_skia::Color::WHITE);
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        Self { pixels: RgbaImage::from_raw(width, height, pixmap.take()).unwrap(), per_mm }
    }

    pub fn size(&self) -> Size {
        Size::new(self.pixels.width().into(), self.pixels.height().into()) / self.per_mm
    }

    pub fn at(&self, point: Point) -> Rgb {
        let [r, g, b, _] =
            self.pixels.get_pixel((point.x * self.per_mm) as u32, (point.y * self.per_mm) as u32).0;
        [r, g, b]
    }

    /// The pixel at this point from the page's centre.
    pub fn about_centre(&self, x: f64, y: f64) -> Rgb {
        self.at(self.size().to_rect().center() + (x, y))
    }

    pub fn blobs(&self, belongs: impl Fn(Rgb) -> bool) -> Vec<Blob> {
        let width = self.pixels.width() as usize;
        let mut open: Vec<bool> =
            self.pixels.pixels().map(|p| p[3] > 127 && belongs([p[0], p[1], p[2]])).collect();
        let square = |at: usize| {
            Rect::from_origin_size(((at % width) as f64, (at / width) as f64), (1.0, 1.0))
        };
        let mut blobs = Vec::new();
        for start in 0..open.len() {
            let (mut stack, mut bounds, mut count) = (vec![start], square(start), 0.0);
            while let Some(at) = stack.pop() {
                if open.get_mut(at).is_some_and(std::mem::take) {
                    (bounds, count) = (bounds.union(square(at)), count + 1.0);
                    stack.extend([at + width, at.wrapping_sub(width)]);
                    stack.extend(
                        (at % width > 0)
                            .then(|| at - 1)
                            .into_iter()
                            .chain((at % width < width - 1).then_some(at + 1)),
                    );
                }
            }
            if count > 0.0 {
                blobs.push(Blob {
                    bounds: bounds.scale_from_origin(self.per_mm.recip()),
                    area: count / self.per_mm.powi(2),
                });
            }
        }
        blobs
    }

    /// The patches of one colour that are at least `area` mm².
    pub fn patches(&self, color: Rgb, area: f64) -> Vec<Rect> {
        let blobs = self.blobs(|pixel| is_near(pixel, color, 70));
        blobs.into_iter().filter(|blob| blob.area >= area).map(|blob| blob.bounds).collect()
    }
}
