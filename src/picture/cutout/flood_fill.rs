//! Removing a plain background, from the edge inward.

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::grid::PixelGrid;

/// The colour around a picture's edge, and how far from it a pixel may be and still be background.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Background {
    color: [u8; 3],
    tolerance: u8,
    /// Whether nearly the whole edge is that colour.
    pub plain: bool,
}

fn difference(pixel: &[u8], color: [u8; 3]) -> u8 {
    pixel[0].abs_diff(color[0]).max(pixel[1].abs_diff(color[1])).max(pixel[2].abs_diff(color[2]))
}

fn is_white(pixel: &[u8]) -> bool {
    difference(pixel, [255; 3]) < 12
}

/// The pixels around the picture, a little way in, past the dark line that a scanner leaves.
fn edge(pixels: &RgbaImage) -> Vec<[u8; 4]> {
    let (width, height) = pixels.dimensions();
    let left = width / 100;
    let top = height / 100;
    let across = (left..width - left).flat_map(|x| [(x, top), (x, height - 1 - top)]);
    let down = (top..height - top).flat_map(|y| [(left, y), (width - 1 - left, y)]);
    across.chain(down).map(|(x, y)| pixels.get_pixel(x, y).0).collect()
}

fn white_corners(pixels: &RgbaImage) -> usize {
    let (width, height) = pixels.dimensions();
    let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
    corners.iter().filter(|&&(x, y)| is_white(&pixels.get_pixel(x, y).0)).count()
}

fn median(pixels: &[[u8; 4]], channel: usize) -> u8 {
    let mut samples: Vec<u8> = pixels.iter().map(|pixel| pixel[channel]).collect();
    samples.sort_unstable();
    percentile(&samples, 50)
}

fn percentile(sorted: &[u8], percent: usize) -> u8 {
    sorted[(sorted.len() - 1) * percent / 100]
}

impl Background {
    pub fn of(pixels: &RgbaImage) -> Self {
        let edge = edge(pixels);
        let color = [0, 1, 2].map(|channel| median(&edge, channel));
        let mut spread: Vec<u8> = edge.iter().map(|pixel| difference(pixel, color)).collect();
        spread.sort_unstable();
        // Clip art that is cropped tight touches much of the edge, but leaves the corners pure
        // white.
        let is_clip_art =
            is_white(&color) && white_corners(pixels) >= 3 && percentile(&spread, 55) < 8;
        let noise = percentile(&spread, if is_clip_art { 55 } else { 90 });
        Self { color, tolerance: (noise.min(24) * 3 / 2 + 14), plain: noise <= 20 }
    }

    /// Whether it is one flat colour, as behind clip art, and not a wall or a night sky.
    pub fn is_flat(&self) -> bool {
        self.tolerance <= 17 && self.color.iter().any(|&sample| sample > 40)
    }

    pub fn is_light(&self) -> bool {
        self.color.iter().all(|&sample| sample > 225)
    }

    /// Whether `remove` has left only faint crumbs within `area` pixels, as it does of a photo of
    /// sand or sky.
    pub fn left_crumbs(&self, pixels: &RgbaImage, area: f64) -> bool {
        let mut count = 0.0;
        let mut sum = 0.0;
        for pixel in pixels.pixels().filter(|pixel| pixel[3] > 0) {
            count += 1.0;
            sum += f64::from(difference(&pixel.0, self.color)) * f64::from(pixel[3]) / 255.0;
        }
        count < 0.1 * area && sum < 1.6 * f64::from(self.tolerance) * count
    }

    /// Makes the background transparent. The same colour inside the object stays.
    pub fn remove(&self, pixels: &mut RgbaImage) {
        let grid = PixelGrid { width: pixels.width() as usize, height: pixels.height() as usize };
        let pixels = pixels.as_chunks_mut::<4>().0;
        let contrast: Vec<u8> = pixels
            .iter()
            .map(|pixel| if pixel[3] < 128 { 0 } else { difference(pixel, self.color) })
            .collect();
        let mut outside = self.outside(grid, &contrast);
        self.drop_specks(grid, &contrast, &mut outside);
        for i in 0..pixels.len() {
            if outside[i] {
                pixels[i][3] = 0;
            } else if grid.within(i, 2).any(|j| outside[j]) {
                // An edge pixel is a mixture of the background and of the strongest colour near it.
                let strongest = grid.within(i, 2).map(|j| contrast[j]).max().unwrap_or(0).max(1);
                let share = (f32::from(contrast[i]) / f32::from(strongest) * 1.1).clamp(0.05, 1.0);
                pixels[i] = self.unmixed(pixels[i], share);
            }
        }
    }

    /// For each pixel, whether the background reaches it from the edge.
    fn outside(&self, grid: PixelGrid, contrast: &[u8]) -> Vec<bool> {
        let mut outside = vec![false; contrast.len()];
        let is_background = |i: usize| contrast[i] <= self.tolerance;
        grid.flood(grid.frame(0, 0), &mut outside, is_background);
        // Starting a little way in as well gets past a scanner's line around the page.
        if outside.iter().filter(|&&out| out).count() < grid.width + grid.height {
            let starts = grid.frame(grid.width / 100, grid.height / 100);
            grid.flood(starts, &mut outside, is_background);
        }
        outside
    }

    /// The object's own colour and opacity, in a pixel of which it has this `share`.
    fn unmixed(&self, mut pixel: [u8; 4], share: f32) -> [u8; 4] {
        for (sample, background) in pixel.iter_mut().zip(self.color.map(f32::from)) {
            *sample = (background + (f32::from(*sample) - background) / share) as u8;
        }
        pixel[3] = (share * f32::from(pixel[3])) as u8;
        pixel
    }

    /// Dust and JPEG's ripples leave islands that are tiny, or small and faint. A scanner's line is
    /// thin and at the edge.
    fn drop_specks(&self, grid: PixelGrid, contrast: &[u8], outside: &mut [bool]) {
        let islands = grid.islands(outside);
        let largest = islands.iter().map(Vec::len).max().unwrap_or(0);
        for island in &islands {
            let is_faint = island.iter().all(|&i| contrast[i] < self.tolerance.saturating_mul(2));
            let times_smaller = if is_faint { 30 } else { 1500 };
            let is_speck = island.len() * times_smaller < largest;
            if is_speck || (islands.len() > 1 && island.iter().all(|&i| grid.is_at_edge(i))) {
                island.iter().for_each(|&i| outside[i] = true);
            }
        }
    }
}
