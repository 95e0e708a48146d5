//! Every page that goes to a printer is upright, and a wide layout is turned to lie on it.
//!
//! A print dialog turns a wide page either way round, which would leave "right" and "down" on the
//! sheet unknown. On upright pages they are what the calibration page measured.

use kurbo::{Affine, Size};

use crate::draw::frame::{Frame, Item};

/// The same paper, with its short side level.
pub fn paper(size: Size) -> Size {
    Size::new(size.min_side(), size.max_side())
}

/// From a layout of this size onto its upright paper. The top of a wide layout goes to the left.
pub fn turn(layout: Size) -> Affine {
    if layout.width > layout.height {
        Affine::new([0.0, -1.0, 1.0, 0.0, 0.0, layout.width])
    } else {
        Affine::IDENTITY
    }
}

/// An upright page with `items`, which were laid out on a page of the size `layout`.
pub fn page(layout: Size, items: Vec<Item>) -> Frame {
    Frame::new(paper(layout), vec![Item::moved(turn(layout), items)])
}
