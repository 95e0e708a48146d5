//! What a deck's theme and its own pictures bring to its faces.

use super::pattern::Pattern;
use super::theme_budget::ThemeBudget;
use crate::base::diagnostic::{Result, Warned};
use crate::base::geometry::Length;
use crate::base::progress::{Progress, ready};
use crate::base::source::Source;
use crate::draw::Artwork;
use crate::picture::Resolution;
use crate::settings::{self, Art, Key, Settings, key};
use crate::symbol::{Loader, Loading};

pub struct Style {
    pub art: Art,
    pub patterns: Vec<Pattern>,
    pub back_picture: Option<Artwork>,
    pub logo: Option<Artwork>,
    pub front_picture: Option<Artwork>,
    /// For the front of the box.
    pub box_picture: Option<Artwork>,
}

impl Style {
    pub fn load(
        source: &dyn Source,
        settings: &Settings,
        loader: &Loader<'_>,
    ) -> Loading<Warned<Self>> {
        let side = settings.outline().size().max_side();
        let picture = |key: Key, bleed: f64| {
            let Some(path) = settings.path(key) else { return Ok(Progress::Done(None)) };
            let pixels = Length::from_mm(side + 2.0 * bleed).pixels(Resolution::DPI);
            let loaded = loader.back(&path, pixels);
            Ok(loaded.map_err(|problem| settings.named_by(key, problem))?.map(Some))
        };
        let back = picture(key::back::image, settings.back.bleed);
        let logo = picture(key::back::logo, 0.0);
        let front = picture(key::front::image, settings.front.bleed);
        let label = settings.packaging.label.unwrap_or(side);
        let on_box = picture(key::packaging::image, (label - side).max(0.0) / 2.0 + 4.0);
        let ((back, logo), (front, on_box)) =
            ready!(Progress::both(Progress::both(back, logo), Progress::both(front, on_box))?);
        let mut warnings = Vec::new();
        let [back_picture, logo, front_picture, box_picture] =
            [back, logo, front, on_box].map(|picture| Some(picture?.warn_into(&mut warnings)));
        // A logo often comes with a wide empty margin.
        let logo = logo.map(|logo| logo.clone().trimmed().unwrap_or(logo));
        let (art, patterns) = theme(source, settings)?;
        let style = Self { art, patterns, back_picture, logo, front_picture, box_picture };
        Ok(Progress::Done(Warned::new(style, warnings)))
    }
}

fn theme(source: &dyn Source, settings: &Settings) -> Result<(Art, Vec<Pattern>)> {
    let mut art = settings::theme::read(source, &settings.theme)?.value.art;
    let mut budget = ThemeBudget::default();
    let patterns = art.layers.drain(..).map(|layer| Pattern::new(layer, source, &mut budget));
    let patterns = patterns.collect::<Result<_, _>>()?;
    Ok((art, patterns))
}
