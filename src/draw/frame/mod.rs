//! The one tree that every exporter draws. It knows nothing of cards.

pub mod paint;
mod png_file;
mod raster;
mod rewrite;
mod tree;

pub use png_file::{encode_png, encode_png_bands};
pub use raster::{Colors, Raster, at_most, resized, stretched};
pub use rewrite::{recolored, rewritten};
pub use tree::{
    Area, ColorStop, Drawing, Frame, Glyph, Gradient, Group, Item, Paint, Plates, Text, bounds,
    for_each_image,
};
