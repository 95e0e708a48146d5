//! What to tell the user about a deck, and the print shop about its files.

use super::Deck;
use crate::card::Face;
use crate::config::Duplex;
use crate::diagnostic::{Diagnostic, counted, listed, quoted_few};
use crate::frame::{Item, for_each_image};
use crate::geometry::{Length, Shape};
use crate::symbol::Symbol;

const SMALLEST_SYMBOL: f64 = 5.0;
const LOWEST_DPI: f64 = 150.0;
/// In points.
const SMALLEST_TYPE: f64 = 6.0;
/// The share of a card under which it looks empty. Thin line art covers about a fifth.
const LEAST_COVERAGE: f64 = 0.15;

/// A length without needless decimals.
fn mm(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

fn lowest_dpi(items: &[Item]) -> Option<f64> {
    let mut lowest: Option<f64> = None;
    for_each_image(items, 1.0, &mut |raster, rect, scale| {
        let dpi = Length::from_mm(rect.width() * scale).dpi(raster.detail);
        lowest = Some(lowest.map_or(dpi, |lowest| lowest.min(dpi)));
    });
    lowest
}

/// The size in points of the smallest text among `items`, which are drawn at `scale`.
fn smallest_type(items: &[Item], scale: f64) -> Option<f64> {
    let size = |item: &Item| match item {
        Item::Text(text) => Some(Length::from_mm(text.size * scale).points()),
        Item::Group(group) => smallest_type(&group.items, scale * group.transform.determinant().abs().sqrt()),
        Item::Shared(drawing) => smallest_type(&drawing.items, scale),
        _ => None,
    };
    items.iter().filter_map(size).reduce(f64::min)
}

impl Deck {
    /// Whole sentences on why the symbols make this deck, and what else they could make.
    pub fn explanation(&self) -> &[String] {
        &self.explanation
    }

    /// The symbols that were listed and not excluded, but are on no card.
    pub fn unused(&self) -> Vec<&Symbol> {
        let used: std::collections::HashSet<&str> =
            self.symbols.iter().map(|loaded| loaded.symbol.name.as_str()).collect();
        self.project.symbols.iter().filter(|symbol| !symbol.excluded && !used.contains(symbol.name.as_str())).collect()
    }

    /// The share of a card that its symbols' silhouettes cover: the mean, and the least. It lays out every card.
    pub fn coverage(&self) -> (f64, f64) {
        let area = self.project.spec.rules.outline.area();
        let shares: Vec<f64> = (0..self.cards.len())
            .map(|card| self.placements(card).iter().map(|at| at.size * at.size).sum::<f64>() / area)
            .collect();
        (shares.iter().sum::<f64>() / shares.len() as f64, shares.iter().copied().fold(1.0, f64::min))
    }

    /// What may spoil the game. Warnings about sizes cover the cards that are laid out so far.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let mut warnings = self.warnings.clone();
        let (mut largest, mut shortest) = (vec![[0.0_f64; 2]; self.symbols.len()], f64::MAX);
        for (places, placements) in
            self.cards.iter().enumerate().filter_map(|(number, places)| Some((places, self.known(number)?)))
        {
            for (&place, at) in places.iter().zip(placements) {
                largest[place.symbol][place.form] = largest[place.symbol][place.form].max(at.size);
                shortest = shortest.min(at.size * self.look(place).silhouette.length);
            }
        }
        let blurred = |dpi: f64| {
            Diagnostic::new(format!("this picture would print at {} dpi, and look blurred", dpi.floor()))
                .hint("use a larger copy of it; 150 dpi is the least that prints well")
        };
        for (loaded, sizes) in self.symbols.iter().zip(largest) {
            for (form, (look, size)) in loaded.looks.iter().zip(sizes).enumerate() {
                let dpi = look.pixels.map(|pixels| Length::from_mm(size).dpi(pixels));
                warnings.extend(dpi.filter(|&dpi| dpi < LOWEST_DPI).map(|dpi| loaded.symbol.blame(form, blurred(dpi))));
            }
        }
        let back = self
            .project
            .settings
            .path("back.image")
            .zip(lowest_dpi(&self.backs[0].art).filter(|&dpi| dpi < LOWEST_DPI));
        warnings.extend(back.map(|(file, dpi)| blurred(dpi).in_file(file)));
        if shortest < SMALLEST_SYMBOL {
            warnings.push(self.too_small(shortest));
        }
        warnings.extend(self.small_words());
        warnings.extend(self.small_title());
        warnings.extend(self.nearly_empty_cards());
        warnings
    }

    fn small_words(&self) -> Option<Diagnostic> {
        let mut small = std::collections::BTreeSet::new();
        let mut least = SMALLEST_TYPE;
        for (number, places) in self.cards.iter().enumerate() {
            for (&place, at) in places.iter().zip(self.known(number).unwrap_or_default()) {
                let points = smallest_type(&self.look(place).drawing.items, at.size);
                if let Some(points) = points.filter(|&points| points < SMALLEST_TYPE) {
                    least = least.min(points);
                    small.insert(place);
                }
            }
        }
        let symbol = |place: &super::Place| &self.symbols[place.symbol].symbol;
        let words = small.iter().map(|place| symbol(place).forms[place.form].text().unwrap_or(symbol(place).name()));
        let least = (least * 10.0).floor() / 10.0;
        let message =
            format!("type under 6 pt is hard to read, and it goes down to {least} pt in {}", quoted_few(words));
        let mut warning =
            Diagnostic::new(message).hint("shorten the entry, or use a larger card or fewer symbols on each");
        for place in &small {
            warning = warning.about(symbol(place).name());
        }
        (!small.is_empty()).then_some(warning)
    }

    fn small_title(&self) -> Option<Diagnostic> {
        let points = smallest_type(&self.backs[0].art, 1.0).filter(|&points| points < SMALLEST_TYPE)?;
        let points = (points * 10.0).floor() / 10.0;
        let warning =
            Diagnostic::new(format!("type under 6 pt is hard to read, and the title on the back is {points} pt"));
        Some(self.project.settings.blame(&["title"], warning.hint("shorten it, or use a larger card")))
    }

    fn nearly_empty_cards(&self) -> Option<Diagnostic> {
        let area = self.project.spec.rules.outline.area();
        let coverage = |number: usize| Some(self.known(number)?.iter().map(|at| at.size * at.size).sum::<f64>() / area);
        let empty: Vec<usize> = (0..self.cards.len())
            .filter(|&number| coverage(number).is_some_and(|share| share < LEAST_COVERAGE))
            .collect();
        let least = empty.iter().filter_map(|&number| coverage(number)).reduce(f64::min)?;
        let which = match empty.len() {
            1 => format!("card {} is", empty[0] + 1),
            2..=6 => format!("cards {} are", listed(empty.iter().map(|number| number + 1))),
            count => format!("{count} cards are"),
        };
        let warning =
            Diagnostic::new(format!("{which} nearly empty: symbols cover as little as {:.0}%", least * 100.0));
        Some(warning.hint("long words and thin pictures cause that, as do a wide card.gap or card.margin"))
    }

    fn too_small(&self, shortest: f64) -> Diagnostic {
        let outline = self.project.spec.rules.outline;
        // A tenth more, since the larger deck is a new layout with a smallest symbol of its own.
        let [width, height] = [outline.size().width, outline.size().height]
            .map(|side| (side * 1.1 * SMALLEST_SYMBOL / shortest / 5.0).ceil() * 5.0);
        let cure = match outline.shape() {
            Shape::Rectangle => format!("card.width = {width} and card.height = {height}"),
            _ => format!("card.diameter = {height}"),
        };
        let shortest = (shortest * 10.0).floor() / 10.0;
        Diagnostic::new(format!("the smallest symbol is {shortest} mm long, and under 5 mm symbols are hard to see"))
            .hint(format!("{cure} would mend that, as would fewer symbols on a card"))
    }

    /// Such as "round, 75 mm across".
    fn size_in_words(&self) -> String {
        let outline = self.project.spec.rules.outline;
        let (width, height) = (mm(outline.size().width), mm(outline.size().height));
        let corners = match mm(outline.corner_radius()) {
            0.0 => "sharp corners".to_owned(),
            radius => format!("corners of {radius} mm radius"),
        };
        match outline.shape() {
            Shape::Circle => format!("round, {height} mm across"),
            Shape::Rectangle => format!("{width} × {height} mm, with {corners}"),
            Shape::Hexagon => format!("hexagonal, {height} mm from side to side, with {corners}"),
        }
    }

    fn sides_in_words(&self) -> &'static str {
        match self.project.spec.sheet.duplex {
            Duplex::LongEdge => "on both sides, flipped on the long edge",
            Duplex::ShortEdge => "on both sides, flipped on the short edge",
            Duplex::None => "on one side",
        }
    }

    /// One sentence on what the deck is. It lays out every card.
    pub fn summary(&self) -> String {
        let (mean, least) = self.coverage();
        let extras = if self.extras.is_empty() {
            String::new()
        } else {
            format!(" and {}", counted(self.extras.len(), "rule card"))
        };
        let (cards, k, size) = (self.cards.len(), self.symbols_per_card(), self.size_in_words());
        format!(
            "{cards} cards of {k} symbols{extras}: {size}. Symbols cover {:.1}% of a card, and {:.1}% of the emptiest.",
            mean * 100.0,
            least * 100.0
        )
    }

    /// How to print the sheets that hold this many cards, such as "10 sheets of A4, at actual size, on one side".
    pub fn printing(&self, cards: usize) -> String {
        let sheets = counted(self.sheet_count(cards), "sheet");
        format!("{sheets} of {}, at actual size, {}", self.project.spec.sheet.paper_name, self.sides_in_words())
    }

    /// The rows of `job.pdf`. `most_ink` was measured in the finished files, in percent.
    pub(super) fn job_facts(&self, fronts: &[Face], most_ink: f32) -> Vec<(&'static str, String)> {
        let (spec, page) = (&self.project.spec, crate::impose::upright::paper(self.arrangement.page));
        let count = fronts.len();
        let lowest = fronts.iter().chain(&self.backs).filter_map(|face| lowest_dpi(&face.art)).reduce(f64::min);
        let room = mm(spec.sheet.spacing / 2.0);
        let shared = if room < spec.front_bleed.max(self.sheets().bleeds.1) {
            format!(" Between cards on a sheet, {room} mm each.")
        } else {
            String::new()
        };
        let mut facts = vec![
            ("Count", format!("{count} different cards, one of each")),
            ("Finished size", self.size_in_words()),
            ("Bleed", format!("Fronts {} mm, backs {} mm.{shared}", mm(spec.front_bleed), mm(spec.back_bleed))),
            ("Sides", format!("{}, in four colours", self.sides_in_words())),
            ("Suggested stock", "300 g/m² silk".to_owned()),
            ("sheets.pdf", format!("Imposed: {}. {} × {} mm, {} up.", self.printing(count), page.width, page.height, self.arrangement.centres.len())),
            ("cards.pdf", format!("To impose yourself: {count} fronts, one a page, then {}.", counted(self.backs.len(), "back"))),
            ("Die line", spec.cut_color.as_ref().map_or("None".to_owned(), |name| format!("Spot colour \"{name}\", overprinting, on its own layer. Cut it; do not print it."))),
            ("Profile", self.press.as_ref().map(|press| format!("{}, embedded as the output intent", press.name)).unwrap_or_default()),
            ("Most ink", format!("{}% in any one colour or pixel, but for registration marks", most_ink.ceil().min(300.0))),
            ("Lowest resolution", lowest.map_or("All artwork is vector".to_owned(), |dpi| format!("{} dpi", dpi.floor()))),
            (
                "Checked",
                "Both files are written as PDF/X-4, and were read back. Found in order: version and ID, output intent, metadata, page boxes, \
                 no RGB, no actions, no missing fonts, ink within 300%, and any die line. This is not a certified PDF/X validation."
                    .to_owned(),
            ),
        ];
        facts
            .iter_mut()
            .filter(|(name, _)| matches!(*name, "Finished size" | "Sides"))
            .for_each(|(_, fact)| fact[..1].make_ascii_uppercase());
        facts.extend(self.credit().map(|credit| ("Credit", credit.to_owned())));
        facts
    }
}
