//! How a frame's colours are coded.

use oxideav_heif::props::Colr;
use oxideav_heif::rgb::matrix_kr_kb;

use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::refusal::not_supported;

/// The matrix under which the planes are green, blue and red.
pub const IDENTITY: u16 = 0;
pub const YCGCO: u16 = 8;
/// The matrix that follows from the primaries.
const DERIVED: u16 = 12;

/// What the samples mean, in the code points of ITU-T H.273.
#[derive(Debug, Clone, Copy)]
pub struct Signal {
    pub primaries: u16,
    pub transfer: u16,
    pub matrix: u16,
    pub full_range: bool,
}

impl Signal {
    /// What H.265 infers when a bitstream says nothing.
    pub const UNSPECIFIED: Self = Self { primaries: 2, transfer: 2, matrix: 2, full_range: false };

    pub fn to_nclx(self) -> Colr {
        let Self { primaries, transfer, matrix, full_range } = self;
        Colr::Nclx { primaries, transfer, matrix, full_range }
    }

    /// The matrix by which the container's crate is to convert.
    pub fn plain_matrix(self) -> Result<u16, Diagnostic> {
        match (self.matrix, self.primaries) {
            // BT.709 and BT.2020 have the same number as primaries and as a matrix.
            (DERIVED, 1 | 9) => Ok(self.primaries),
            (YCGCO, _) if self.full_range => Ok(IDENTITY),
            (matrix, _) if matrix == IDENTITY || matrix_kr_kb(matrix).is_some() => Ok(matrix),
            (matrix, _) => {
                Err(not_supported(message!("picture-rare-matrix", matrix = matrix.to_string())))
            }
        }
    }
}
