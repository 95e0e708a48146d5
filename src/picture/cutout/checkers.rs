//! A painted checkerboard, which stands for transparency in a picture that has none.

use image::RgbaImage;
use ndarray::Zip;

use super::area::{self, Area};
use super::plane;
use crate::draw::frame::at_most;
use crate::draw::pixels::{luma, quantile};
use crate::picture::matte::{Contours, Matte};

/// The most that a square's channels differ from each other, of 255.
const MOST_TINT: u8 = 16;

#[derive(Clone, Copy)]
struct Board {
    dark: f32,
    light: f32,
    /// The side of a square, in pixels.
    square: f64,
}

/// What lies on the board, if there is one.
pub fn figure(pixels: &RgbaImage) -> Option<Matte> {
    let board = board(pixels)?;
    let small = at_most(pixels, 1400);
    let reach =
        (board.square * f64::from(small.width()) / f64::from(pixels.width())).ceil() as usize;
    let slack = ((board.light - board.dark) / 3.0).min(0.05);
    let greys = plane::of_pixels(&small, grey);
    let share_near = |tone: f32| {
        plane::blurred(
            &greys.mapv(|grey| f32::from(grey.is_some_and(|grey| (grey - tone).abs() < slack))),
            reach,
        )
    };
    // White in the figure has no dark squares around it, and grey has no light ones.
    let rarer = Zip::from(&share_near(board.dark))
        .and(&share_near(board.light))
        .map_collect(|a, b| a.min(*b));
    let tones = board.dark - 0.06..board.light + 0.06;
    let could_be: Area = Zip::from(&greys)
        .and(&rarer)
        .map_collect(|grey, &rarer| grey.is_some_and(|grey| tones.contains(&grey)) && rarer > 0.03);
    let islands = area::islands(&could_be);
    let is_board = |island: &&area::Island| {
        area::on_edge(island, could_be.dim()) > 0 || island.iter().any(|&at| rarer[at] > 0.3)
    };
    let ground = area::of_islands(could_be.dim(), islands.iter().filter(is_board));
    // The pixels at the figure's edge are mixed with the board.
    let figure = area::without_specks(&!area::grown(&ground, 1.0), 0.002);
    let matte = Matte::Figure(Contours::new(&area::contours(&figure, 1), plane::frame(&figure)));
    matte.is_sound().then_some(matte)
}

fn grey(pixel: &image::Rgba<u8>) -> Option<f32> {
    let [red, green, blue, _] = pixel.0;
    (red.max(green).max(blue) - red.min(green).min(blue) <= MOST_TINT).then(|| luma(pixel))
}

/// A board shows as two greys in turn, in equal steps, both across and down the picture's edge.
fn board(pixels: &RgbaImage) -> Option<Board> {
    let (width, height) = pixels.dimensions();
    if width.min(height) < 32 {
        return None;
    }
    let row = |y: u32| along((0..width).map(|x| pixels.get_pixel(x, y)));
    let column = |x: u32| along((0..height).map(|y| pixels.get_pixel(x, y)));
    let across = [1, 3, height - 2, height - 4].into_iter().find_map(row)?;
    let down = [1, 3, width - 2, width - 4].into_iter().find_map(column)?;
    ((across.square / down.square - 1.0).abs() < 0.2).then_some(across)
}

fn along<'a>(line: impl Iterator<Item = &'a image::Rgba<u8>>) -> Option<Board> {
    let greys: Vec<Option<f32>> = line.map(grey).collect();
    let [dark, light] = [0.2, 0.8].map(|share| quantile(greys.iter().flatten().copied(), share));
    if !(0.03..0.4).contains(&(light - dark)) {
        return None;
    }
    let is_light = |grey: &Option<f32>| grey.map(|grey| grey > (dark + light) / 2.0);
    let runs: Vec<f32> =
        greys.chunk_by(|a, b| is_light(a) == is_light(b)).map(|run| run.len() as f32).collect();
    let square = quantile(runs.iter().copied(), 0.5);
    let regular: f32 =
        runs.iter().filter(|&&run| (run - square).abs() <= 1.0 + square / 12.0).sum();
    let is_board = square >= 4.0 && runs.len() >= 6 && regular > 0.6 * greys.len() as f32;
    is_board.then_some(Board { dark, light, square: f64::from(square) })
}
