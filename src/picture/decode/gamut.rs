//! The range of colours that a set of primaries spans.

use moxcms::{
    CicpColorPrimaries as Primaries, CicpProfile, ColorProfile, MatrixCoefficients,
    TransferCharacteristics as Transfer,
};

/// A profile with these primaries. `None` for sRGB's, and for television's, which are close.
pub fn gamut(primaries: Primaries) -> Option<ColorProfile> {
    match primaries {
        Primaries::Bt2020 => Some(ColorProfile::new_bt2020()),
        Primaries::Smpte431 | Primaries::Smpte432 => Some(ColorProfile::new_display_p3()),
        Primaries::Bt470M | Primaries::GenericFilm => {
            Some(ColorProfile::new_from_cicp(CicpProfile {
                color_primaries: primaries,
                transfer_characteristics: Transfer::Srgb,
                matrix_coefficients: MatrixCoefficients::Identity,
                full_range: true,
            }))
        }
        _ => None,
    }
}
