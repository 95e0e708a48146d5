//! What all the sheets of one deck have in common.

use kurbo::{Affine, Size, Vec2};

use super::arrange::Arrangement;
use super::spec::SheetSpec;
use super::upright;
use crate::draw::text::Fonts;
use crate::settings::Duplex;
use crate::shape::Outline;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Front,
    Back,
}

pub struct Sheets<'a> {
    pub spec: &'a SheetSpec,
    pub arrangement: &'a Arrangement,
    pub outline: Outline,
    pub fonts: &'a Fonts,
}

impl Sheets<'_> {
    /// From the front's layout to this side's.
    pub(super) fn flip(&self, side: Side) -> Affine {
        if side == Side::Back {
            behind(self.arrangement.page, self.spec.duplex)
        } else {
            Affine::IDENTITY
        }
    }

    /// From this side's layout to its upright page. The backs' offset is measured on that page.
    pub(super) fn onto_paper(&self, side: Side) -> Affine {
        let offset = if side == Side::Back { self.spec.back_offset } else { Vec2::ZERO };
        Affine::translate(offset) * upright::turn(self.arrangement.page)
    }
}

/// From a place on the front to the place behind it, on the back as it is printed.
pub fn behind(page: Size, duplex: Duplex) -> Affine {
    if (duplex == Duplex::LongEdge) == (page.height >= page.width) {
        Affine::new([-1.0, 0.0, 0.0, 1.0, page.width, 0.0])
    } else {
        Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, page.height])
    }
}
