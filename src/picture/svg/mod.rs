//! Reading an SVG file. It may link to pictures in its own folder, and to nothing else.
//!
//! `text` decodes it, `guard` checks its size, `plain` resolves its CSS, and `reader` has usvg
//! parse the result. `canvas` keeps that as vectors where it can, and `cut` takes the symbol from
//! it.

mod backdrop;
mod canvas;
mod cost;
mod css;
mod cut;
mod first_problem;
mod fonts;
mod guard;
mod link;
mod omissions;
mod plain;
mod raster;
mod reader;
mod text;

pub use canvas::canvas;
pub use cut::artwork;
pub use link::Location;
pub use reader::element_count;
