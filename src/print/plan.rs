//! What can be settled about printing before any symbol is loaded.

use std::path::Path;

use super::sheet::SheetSpec;
use super::sheet::arrange::{self, Arrangement};
use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::geometry::Length;
use crate::base::source::{self, MB, Source};
use crate::draw::formats::pdf::Press;
use crate::draw::ink::Ink;
use crate::settings::{Key, Settings, key};

/// A PNG has at most 100 megapixels, which is this many each way.
pub const LONGEST_PNG_SIDE: f64 = 10_000.0;

/// The settings that decide whether a card fits its paper.
const SIZE_KEYS: [Key; 6] = [
    key::card::diameter,
    key::card::width,
    key::card::height,
    key::sheet::paper,
    key::sheet::spacing,
    key::sheet::margin,
];

pub struct Plan {
    pub(super) spec: SheetSpec,
    pub(super) arrangement: Arrangement,
    /// On Print Then Cut sheets, if they are asked for.
    pub(super) cricut: Option<Arrangement>,
}

impl Plan {
    pub fn new(settings: &Settings) -> Result<Self> {
        let spec = SheetSpec::new(settings);
        let outline = settings.outline();
        let arrangement = arrange::arrange(&outline, &spec)
            .map_err(|problem| settings.blame(&SIZE_KEYS, problem))?;
        let cricut = settings.output.cricut.then(|| arrange::cricut(&outline, &spec)).transpose();
        let cricut = cricut.map_err(|problem| settings.blame(&[key::output::cricut], problem))?;
        check_png_size(settings)?;
        Ok(Self { spec, arrangement, cricut })
    }

    /// The sheets that this many cards take.
    pub fn sheet_count(&self, cards: usize) -> usize {
        cards.div_ceil(self.arrangement.centres.len())
    }
}

fn check_png_size(settings: &Settings) -> Result<(), Diagnostic> {
    let side =
        settings.outline().size().max_side() + 2.0 * settings.front.bleed.max(settings.back.bleed);
    let most = Length::from_mm(side).dpi(LONGEST_PNG_SIDE).floor();
    let Some(dpi) = settings.output.png_dpi.filter(|&dpi| dpi > most) else { return Ok(()) };
    let problem = problem!(TooLarge, "print-png-too-large", dpi = dpi, most = most);
    Err(settings.blame(&[key::output::png_dpi], problem))
}

/// It fails unless `file` is the profile of a CMYK press.
pub fn press_with_profile(source: &dyn Source, file: &Path, time: i64) -> Result<Press> {
    let profile = source::read(source, file, 50 * MB, "a-profile")?;
    Ok(Press::new(Some(profile), time).map_err(|problem| problem.in_file(file))?)
}

/// The press, if the files are for one. `time` is their date, in seconds since 1970.
pub fn press(source: &dyn Source, settings: &Settings, time: i64) -> Result<Option<Press>> {
    if !settings.print.press {
        return Ok(None);
    }
    let mut press = match &settings.print.profile {
        Some(file) => press_with_profile(source, file, time)?,
        None => Press::new(None, time)?,
    };
    press.is_black_only = settings.print.ink != Ink::Color;
    Ok(Some(press))
}
