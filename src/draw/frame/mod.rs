//! The one tree that every exporter draws. It knows nothing of cards.

pub mod paint;
mod raster;
mod tree;

pub use raster::{Colors, Raster, at_most, encode_png, resized, stretched};

pub use tree::{
    Area, ColorStop, Drawing, Frame, Glyph, Gradient, Group, Item, Paint, Plates, Text, bounds,
    for_each_image,
};
