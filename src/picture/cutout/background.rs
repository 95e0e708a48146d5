//! Removing a plain background, from the edge inward.

use image::RgbaImage;
use serde::{Deserialize, Serialize};

/// The colour around a picture's edge, and how far from it a pixel may be and still be background.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Background {
    color: [u8; 3],
    tolerance: u8,
    /// Whether nearly the whole edge is that colour.
    pub plain: bool,
}

fn difference(pixel: &[u8], color: [u8; 3]) -> u8 {
    pixel[0].abs_diff(color[0]).max(pixel[1].abs_diff(color[1])).max(pixel[2].abs_diff(color[2]))
}

impl Background {
    pub fn of(pixels: &RgbaImage) -> Self {
        let (width, height) = pixels.dimensions();
        // A little way in, past the dark line that a scanner leaves.
        let (left, top) = (width / 100, height / 100);
        let across = (left..width - left).flat_map(|x| [(x, top), (x, height - 1 - top)]);
        let down = (top..height - top).flat_map(|y| [(left, y), (width - 1 - left, y)]);
        let edge: Vec<[u8; 4]> =
            across.chain(down).map(|(x, y)| pixels.get_pixel(x, y).0).collect();
        let sorted = |mut values: Vec<u8>| {
            values.sort_unstable();
            move |percent: usize| values[(values.len() - 1) * percent / 100]
        };
        let color = [0, 1, 2].map(|c| sorted(edge.iter().map(|pixel| pixel[c]).collect())(50));
        let spread = sorted(edge.iter().map(|pixel| difference(pixel, color)).collect());
        // Clip art that is cropped tight touches much of the edge, but leaves the corners pure white.
        let corners = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
        let white_corners = corners
            .iter()
            .filter(|&&(x, y)| difference(&pixels.get_pixel(x, y).0, [255; 3]) < 12)
            .count();
        let clip_art = difference(&color, [255; 3]) < 12 && white_corners >= 3 && spread(55) < 8;
        let noise = spread(if clip_art { 55 } else { 90 });
        Self { color, tolerance: (noise.min(24) * 3 / 2 + 14), plain: noise <= 20 }
    }

    pub fn is_light(&self) -> bool {
        self.color.iter().all(|&sample| sample > 225)
    }

    /// Whether `remove` has left only faint crumbs within `area` pixels, as it does of a photo of sand or sky.
    pub fn left_crumbs(&self, pixels: &RgbaImage, area: f64) -> bool {
        let strength = |pixel: &image::Rgba<u8>| {
            f64::from(difference(&pixel.0, self.color)) * f64::from(pixel[3]) / 255.0
        };
        let (count, sum) = pixels
            .pixels()
            .filter(|pixel| pixel[3] > 0)
            .fold((0.0, 0.0), |(n, sum), pixel| (n + 1.0, sum + strength(pixel)));
        count < 0.1 * area && sum < 1.6 * f64::from(self.tolerance) * count
    }

    /// Makes the background transparent. The same colour inside the object stays.
    pub fn remove(&self, pixels: &mut RgbaImage) {
        let (width, height) = (pixels.width() as usize, pixels.height() as usize);
        let pixels = pixels.as_chunks_mut::<4>().0;
        let contrast: Vec<u8> = pixels
            .iter()
            .map(|pixel| if pixel[3] < 128 { 0 } else { difference(pixel, self.color) })
            .collect();
        let grid = Grid { width, height };
        let mut outside = vec![false; pixels.len()];
        // Starting a little way in as well gets past a scanner's line around the page.
        let frame = |inset_x: usize, inset_y: usize| {
            let across = (0..width)
                .flat_map(move |x| [inset_y * width + x, (height - 1 - inset_y) * width + x]);
            across.chain(
                (0..height)
                    .flat_map(move |y| [y * width + inset_x, y * width + width - 1 - inset_x]),
            )
        };
        grid.flood(frame(0, 0).collect(), &mut outside, |i| contrast[i] <= self.tolerance);
        if outside.iter().filter(|&&out| out).count() < width + height {
            grid.flood(frame(width / 100, height / 100).collect(), &mut outside, |i| {
                contrast[i] <= self.tolerance
            });
        }
        self.drop_specks(grid, &contrast, &mut outside);
        for i in 0..pixels.len() {
            if outside[i] {
                pixels[i][3] = 0;
            } else if grid.within(i, 2).any(|j| outside[j]) {
                // An edge pixel is a mixture of the background and of the strongest colour near it.
                let strongest = grid.within(i, 2).map(|j| contrast[j]).max().unwrap_or(0).max(1);
                let share = (f32::from(contrast[i]) / f32::from(strongest) * 1.1).clamp(0.05, 1.0);
                let unmixed = |c: usize| {
                    (f32::from(self.color[c])
                        + (f32::from(pixels[i][c]) - f32::from(self.color[c])) / share)
                        as u8
                };
                pixels[i] =
                    [unmixed(0), unmixed(1), unmixed(2), (share * f32::from(pixels[i][3])) as u8];
            }
        }
    }

    /// Dust and JPEG's ripples leave islands that are tiny, or small and faint. A scanner's line is thin and at the edge.
    fn drop_specks(&self, grid: Grid, contrast: &[u8], outside: &mut [bool]) {
        let mut seen = outside.to_vec();
        let islands: Vec<Vec<usize>> = (0..contrast.len())
            .filter_map(
                |i| if seen[i] { None } else { Some(grid.flood(vec![i], &mut seen, |_| true)) },
            )
            .collect();
        let largest = islands.iter().map(Vec::len).max().unwrap_or(0);
        let at_edge = |i: &usize| {
            let (x, y) = (i % grid.width, i / grid.width);
            x.min(grid.width - 1 - x) <= grid.width / 100
                || y.min(grid.height - 1 - y) <= grid.height / 100
        };
        for island in &islands {
            let faint = island.iter().all(|&i| contrast[i] < self.tolerance.saturating_mul(2));
            if island.len() * if faint { 30 } else { 1500 } < largest
                || (islands.len() > 1 && island.iter().all(at_edge))
            {
                island.iter().for_each(|&i| outside[i] = true);
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Grid {
    width: usize,
    height: usize,
}

impl Grid {
    /// The pixels up to `reach` away along the axes and the diagonals.
    fn within(self, i: usize, reach: usize) -> impl Iterator<Item = usize> {
        let (x, y) = (i % self.width, i / self.width);
        let columns = x.saturating_sub(reach)..(x + reach + 1).min(self.width);
        (y.saturating_sub(reach)..(y + reach + 1).min(self.height))
            .flat_map(move |y| columns.clone().map(move |x| y * self.width + x))
    }

    /// Marks and returns every unmarked pixel that `passes` and can be reached from `starts`.
    fn flood(
        self,
        starts: Vec<usize>,
        marked: &mut [bool],
        passes: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let mut reached: Vec<usize> = starts
            .into_iter()
            .filter(|&i| passes(i) && !std::mem::replace(&mut marked[i], true))
            .collect();
        let mut next = 0;
        while let Some(&i) = reached.get(next) {
            next += 1;
            let x = i % self.width;
            let around = [
                (x > 0, i.wrapping_sub(1)),
                (x + 1 < self.width, i + 1),
                (i >= self.width, i.wrapping_sub(self.width)),
                (i + self.width < marked.len(), i + self.width),
            ];
            for (exists, j) in around {
                if exists && !marked[j] && passes(j) {
                    marked[j] = true;
                    reached.push(j);
                }
            }
        }
        reached
    }
}
