//! An animation, of which only the first frame is read.

use oxideav_heif::file::HeifFileRef;
use oxideav_heif::sequence::{Movie, SampleEntry, Track, sample_bytes};

use super::coded::{Coded, FRAME_WEIGHT};
use super::planes::Planes;
use super::problem::{refusal, unknown_codec};
use super::{av1, hevc};
use crate::base::diagnostic::{Diagnostic, message};
use crate::picture::decode::budget::Permit;
use crate::picture::decode::limit::admit;
use crate::picture::decode::refusal::{damaged, not_supported};

pub struct Animation<'a> {
    color: &'a Track,
    alpha: Option<&'a Track>,
}

impl<'a> Animation<'a> {
    pub fn of(movie: &'a Movie) -> Option<Self> {
        let color = movie.visual_tracks().find(|track| track.references_of(b"auxl").is_empty())?;
        Some(Self { color, alpha: movie.alpha_track_of(color.track_id) })
    }

    pub fn has_alpha(&self) -> bool {
        self.alpha.is_some()
    }

    pub fn first_frame(&self, file: &HeifFileRef) -> Result<(Planes, Permit), Diagnostic> {
        if self.color.orientation().is_some_and(|turn| turn.rotation != 0 || turn.mirror) {
            return Err(not_supported(message!("picture-animation-turned")));
        }
        let entry = entry_of(self.color)?;
        let permit = admit(entry.width.into(), entry.height.into(), FRAME_WEIGHT)?;
        let data = first_sample(file, self.color)?;
        let coded =
            Coded { data, width: entry.width.into(), height: entry.height.into(), is_alpha: false };
        let mut planes = decode(entry, coded)?;
        for description in &entry.colr {
            planes.describe(description);
        }
        if let Some(alpha) = self.alpha {
            let coded = Coded { data: first_sample(file, alpha)?, is_alpha: true, ..coded };
            planes.attach(&decode(entry_of(alpha)?, coded)?)?;
            planes.premultiplied = self.color.references_of(b"prem").contains(&alpha.track_id);
        }
        if let Some(clap) = &entry.clap {
            planes.crop(clap)?;
        }
        Ok((planes, permit))
    }
}

fn entry_of(track: &Track) -> Result<&SampleEntry, Diagnostic> {
    track.primary_entry().ok_or_else(|| damaged(message!("picture-animation-undescribed")))
}

fn first_sample<'a>(file: &'a HeifFileRef, track: &Track) -> Result<&'a [u8], Diagnostic> {
    let sample =
        track.samples.first().ok_or_else(|| damaged(message!("picture-animation-empty")))?;
    sample_bytes(file, sample).map_err(refusal)
}

fn decode(entry: &SampleEntry, coded: Coded) -> Result<Planes, Diagnostic> {
    match (&entry.hvcc, &entry.av1c) {
        (Some(config), _) => hevc::decode(config, coded),
        (_, Some(config)) => av1::decode(config, coded),
        _ => Err(unknown_codec(entry.entry_type)),
    }
}
