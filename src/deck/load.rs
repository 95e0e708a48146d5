//! From a project to a deck: every file is read here, and every problem with one is found.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::choose::{Choice, DPI, Place};
use super::edits::Fixed;
use super::{Cache, Deck, Project};
use crate::art::Artwork;
use crate::card::Face;
use crate::card::back::Back;
use crate::card::rules::{self, Rule};
use crate::config::Forms;
use crate::diagnostic::{Diagnostic, Error, Result, listed};
use crate::export::pdf::Press;
use crate::geometry::Length;
use crate::impose::arrange::{arrange, cricut};
use crate::source::encoding::Expected;
use crate::source::{self, MB, Source};
use crate::symbol::{Form, Loader, review};
use crate::text::Fonts;

const MOST_PNG_PIXELS: f64 = 100e6;

impl Project {
    /// Decodes the pictures, and deals them to the cards.
    ///
    /// # Errors
    /// Every file that cannot be used, or the reason why these symbols and settings make no deck.
    pub fn deck(&self, source: &dyn Source, cache: &Cache) -> Result<Deck> {
        self.load(source, cache, false)
    }

    /// The same at once, for a first look: it takes the pictures in `cache` even if they were made for another card size.
    /// Its cards may differ from those of [`Project::deck`].
    ///
    /// # Errors
    /// As for [`Project::deck`].
    pub fn rough_deck(&self, source: &dyn Source, cache: &Cache) -> Result<Deck> {
        self.load(source, cache, true)
    }

    fn load(&self, source: &dyn Source, cache: &Cache, rough: bool) -> Result<Deck> {
        let (spec, mut warnings) = (&self.spec, self.warnings.clone());
        let size_keys = ["card.diameter", "card.width", "card.height", "sheet.paper", "sheet.spacing", "sheet.margin"];
        let arrangement =
            arrange(&spec.rules.outline, &spec.sheet).map_err(|problem| self.settings.blame(&size_keys, problem))?;
        let cricut = self.settings.is_on("output.cricut").then(|| cricut(&spec.rules.outline, &spec.sheet)).transpose();
        let cricut = cricut.map_err(|problem| self.settings.blame(&["output.cricut"], problem))?;
        self.check_png_size()?;
        let (rules, press) = Error::both(self.rules(source, &mut warnings), self.press(source))?;
        let texts: Vec<&str> = rules
            .iter()
            .flat_map(|rule| [rule.title.as_str(), rule.text.as_str()])
            .chain([spec.title.as_str()])
            .collect();
        let fonts = self.fonts(source, &self.symbols, &texts)?.warn_into(&mut warnings);
        let loader = self.loader(source, &fonts, cache, rough);
        let back_side = Length::from_mm(spec.rules.outline.size().max_side() + 2.0 * spec.back_bleed).pixels(DPI);
        let picture =
            self.settings.path("back.image").map(|path| loader.back(&path, back_side, &mut warnings)).transpose();
        let (Choice { symbols, cards, explanation }, picture) =
            Error::both(self.choose(&loader, &mut warnings), picture.map_err(Error::from))?;
        self.check_room(cards[0].len())?;
        warnings.extend(review::warnings(&symbols, spec.front_color));
        warnings.extend(self.stored.iter().flat_map(|stored| stored.changed(&symbols)));

        let shown: Vec<Place> = cards.iter().flatten().copied().collect::<BTreeSet<_>>().into_iter().collect();
        let silhouettes =
            shown.iter().map(|place| Arc::clone(&symbols[place.symbol].looks[place.form].silhouette)).collect();
        let bodies = cards
            .iter()
            .map(|card| card.iter().map(|place| shown.partition_point(|other| other < place)).collect())
            .collect();
        let layout = cache.layout(spec.rules, spec.effort, spec.seed, silhouettes, bodies);

        let back = self.back(picture.as_ref(), &fonts);
        let split = spec.forms == Forms::Split && shown.iter().any(|place| place.form == 1);
        let backs = [Some(back), split.then(|| back.other())]
            .into_iter()
            .flatten()
            .map(|back| back.face(spec.rules.outline, spec.back_bleed))
            .collect();
        let blank = Face::front(spec.rules.outline, spec.front_color, spec.front_bleed, std::iter::empty());
        let face = |rule: &Rule| {
            rule.face(&blank, spec.back_color, &fonts).map_err(|problem| match self.settings.path("rules.text") {
                Some(file) => problem.in_file(file).on_line(rule.line),
                None => self.settings.blame(&["rules.cards"], problem),
            })
        };
        let extras = rules.iter().map(face).collect::<std::result::Result<_, _>>()?;
        let fixed = vec![None; cards.len()];
        let mut deck = Deck {
            project: self.clone(),
            symbols,
            cards,
            layout,
            fixed,
            backs,
            extras,
            picture,
            arrangement,
            cricut,
            press,
            fonts,
            explanation,
            warnings,
        };
        deck.apply_stored();
        deck.apply_edits();
        Ok(deck)
    }

    pub(super) fn back<'a>(&'a self, picture: Option<&'a Artwork>, fonts: &'a Fonts) -> Back<'a> {
        // Behind a picture there is white, unless the user asks for a colour.
        let bare = picture.is_some()
            && self.settings.get("back.color") == crate::config::Settings::defaults().get("back.color");
        let color = if bare { crate::color::Color::WHITE } else { self.spec.back_color };
        Back { color, design: self.spec.back_design, picture, title: &self.spec.title, fonts }
    }

    pub(super) fn loader<'a>(
        &self,
        source: &'a dyn Source,
        fonts: &'a Fonts,
        cache: &'a Cache,
        rough: bool,
    ) -> Loader<'a> {
        let font_file = self.settings.path("symbols.font").and_then(|path| source.entry(&path).ok());
        Loader { source, fonts, font_file, card_color: self.spec.front_color, kept: &cache.looks, rough }
    }

    fn rules(&self, source: &dyn Source, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Rule>> {
        Ok(match self.settings.path("rules.text") {
            Some(file) => rules::parse(
                &source::read_text(source, &file, MB, "a file of rules", Expected::AnyLanguage)?.warn_into(warnings),
            )
            .map_err(|problem| problem.in_file(file))?,
            None if !self.settings.is_on("rules.cards") => Vec::new(),
            None if self.symbols.iter().any(|symbol| matches!(symbol.forms[0], Form::Heap(_))) => rules::nim(),
            None => rules::games(),
        })
    }

    fn press(&self, source: &dyn Source) -> Result<Option<Press>> {
        let press = || match self.settings.path("print.profile") {
            Some(file) => Press::new(Some(source::read(source, &file, 50 * MB, "a profile")?), self.time)
                .map_err(|problem| problem.in_file(file)),
            None => Press::new(None, self.time),
        };
        Ok(self.spec.press.then(press).transpose()?)
    }

    fn check_room(&self, k: usize) -> Result<()> {
        let rules = &self.spec.rules;
        if rules.has_room_for(k) {
            return Ok(());
        }
        let problem = Diagnostic::new(format!(
            "a margin of {} mm and gaps of {} mm leave no room for {k} symbols on this card",
            rules.margin, rules.gap
        ));
        let problem = problem.hint("make card.margin or card.gap smaller, or the card larger");
        Err(self.settings.blame(&["card.margin", "card.gap", "card.diameter"], problem).into())
    }

    fn check_png_size(&self) -> Result<()> {
        let side = self.spec.rules.outline.size().max_side() + 2.0 * self.spec.front_bleed.max(self.spec.back_bleed);
        let most = Length::from_mm(side).dpi(MOST_PNG_PIXELS.sqrt()).floor();
        match self.settings.number("output.png_dpi") {
            Some(dpi) if dpi > most => {
                let problem = Diagnostic::new(format!("at {dpi} dpi a card would be more than 100 megapixels"))
                    .hint(format!("set output.png_dpi to {most} or less"));
                Err(self.settings.blame(&["output.png_dpi"], problem).into())
            }
            _ => Ok(()),
        }
    }
}

impl Deck {
    /// Fixes the cards of an earlier build. One that no longer keeps the gap is mended, or else searched for again.
    fn apply_stored(&mut self) {
        let Some(stored) = self.project.stored.take() else { return };
        let mut moved = Vec::new();
        for (number, card) in stored.cards.iter().enumerate().take(self.cards.len()) {
            let wanted: Vec<_> = card.iter().map(super::stored::Placed::placement).collect();
            let placements = self.mended(number, &wanted);
            moved.extend((placements.as_ref() != Some(&wanted)).then_some(number + 1));
            self.fixed[number] = placements.map(|placements| Fixed { placements, locked: false, edit: None });
        }
        if !moved.is_empty() {
            let warning = Diagnostic::new(format!(
                "symbols had to move to keep the gap and the margin, on card {}",
                listed(moved)
            ));
            self.warnings.push(warning.hint("a picture or a placement has changed since the deck was built"));
        }
    }
}
