//! What would print badly. These warnings cover the cards that are laid out so far.

use std::collections::BTreeMap;

use kurbo::{Size, Vec2};

use super::build::Build;
use super::parts;
use crate::base::diagnostic::{Argument, Diagnostic, message, problem};
use crate::base::geometry::Length;
use crate::deal::{LaidOut, Slot};
use crate::draw::frame::{Item, for_each_image};
use crate::settings::{Duplex, Fit, Paper, Settings, key};
use crate::shape::Shape;
use crate::symbol::SMALLEST_NAME;

/// In mm.
const SMALLEST_SYMBOL: f64 = 5.0;
const LOWEST_DPI: f64 = 150.0;
/// In points.
const SMALLEST_TYPE: f64 = 6.0;
/// The share of a card under which it looks empty. Thin line art covers about a fifth.
const LEAST_COVERAGE: f64 = 0.15;
/// The share of a back's picture that the box around the card should hold.
const LEAST_KEPT: f64 = 0.5;

/// The least and the greatest size at which each form is shown.
type Sizes = BTreeMap<Slot, (f64, f64)>;

pub fn about_sizes(build: Build<'_>) -> Vec<Diagnostic> {
    let sizes = sizes(build.cards);
    let mut warnings = blurred_symbols(build.cards, &sizes);
    warnings.extend(blurred_back(build));
    warnings.extend(cropped_back(build));
    warnings.extend(blurred_box(build));
    warnings.extend(larger_paper(build));
    warnings.extend(home_offset(build.settings));
    warnings.extend(thin_ring(build.settings));
    warnings.extend(unmarked_sets(build.settings));
    warnings.extend(small_symbols(build, &sizes));
    warnings.extend(small_words(build.cards, &sizes));
    warnings.extend(small_title(build));
    warnings.extend(nearly_empty_cards(build.cards));
    warnings
}

/// The resolution of the coarsest picture among `items`.
pub(super) fn lowest_dpi(items: &[Item]) -> Option<f64> {
    let mut all = Vec::new();
    for_each_image(items, 1.0, &mut |raster, rect, scale| {
        all.push(Length::from_mm(rect.width() * scale).dpi(raster.detail));
    });
    all.into_iter().reduce(f64::min)
}

fn sizes(cards: &LaidOut) -> Sizes {
    let mut sizes = Sizes::new();
    for (number, slots) in cards.deal.cards.iter().enumerate() {
        for (&slot, at) in slots.iter().zip(cards.known(number).unwrap_or_default()) {
            let (least, greatest) = sizes.entry(slot).or_insert((at.size, at.size));
            *least = least.min(at.size);
            *greatest = greatest.max(at.size);
        }
    }
    sizes
}

fn blurred(dpi: f64) -> Option<Diagnostic> {
    (dpi < LOWEST_DPI).then(|| problem!(HardToSee, "print-blurred", dpi = dpi.floor()))
}

fn blurred_symbols(cards: &LaidOut, sizes: &Sizes) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    for (&slot, &(_, greatest)) in sizes {
        let dpi = cards.deal.art(slot).pixels.map(|pixels| Length::from_mm(greatest).dpi(pixels));
        if let Some(warning) = dpi.and_then(blurred) {
            warnings.push(cards.deal.symbol(slot).blame(slot.form, warning));
        }
    }
    warnings
}

/// The pictures on a back are told apart by their order: the logo is the last.
fn blurred_back(build: Build<'_>) -> Vec<Diagnostic> {
    let back = &build.settings.back;
    let parts = match build.faces.backs[0].backdrop.first() {
        Some(Item::Shared(drawing)) => drawing.items.as_slice(),
        _ => &[],
    };
    let (picture, rest) = parts.split_at(usize::from(back.image.is_some()).min(parts.len()));
    let files = [(&back.image, picture), (&back.logo, rest)].into_iter();
    files
        .filter_map(|(file, items)| Some(blurred(lowest_dpi(items)?)?.in_file(file.as_ref()?)))
        .collect()
}

fn cropped_back(build: Build<'_>) -> Option<Diagnostic> {
    let back = &build.settings.back;
    let picture = build.faces.style.back_picture.as_ref().filter(|_| back.fit == Fit::Cover)?;
    let card = build.settings.outline().bounds();
    let whole = card.inflate(back.bleed, back.bleed);
    let scale = (whole.width() / picture.rect.width()).max(whole.height() / picture.rect.height());
    let kept = card.area() / (picture.rect.area() * scale * scale);
    let percent = format!("{:.0}", 100.0 * (1.0 - kept));
    let warning =
        problem!(Skipped, "print-back-cropped", percent = percent).in_file(back.image.as_ref()?);
    (kept < LEAST_KEPT).then_some(warning)
}

fn blurred_box(build: Build<'_>) -> Option<Diagnostic> {
    let packaging = &build.settings.packaging;
    let side = build.settings.outline().size().max_side().max(packaging.label.unwrap_or(0.0));
    let picture = build.faces.style.box_picture.as_ref()?.covering(Size::new(side, side).to_rect());
    Some(blurred(lowest_dpi(&[picture])?)?.in_file(packaging.image.as_ref()?))
}

fn larger_paper(build: Build<'_>) -> Vec<Diagnostic> {
    let own = &build.settings.sheet.paper;
    let others = parts::papers(build).into_iter().filter(|(_, paper)| paper != own);
    let warning = |(file, paper): (&str, Paper)| {
        problem!(DoesNotFit, "print-larger-paper", file = file, own = &own.name, paper = paper.name)
    };
    others.map(warning).collect()
}

/// A press needs no offset, so one from `[sheet]` is most likely that of a printer at home.
fn home_offset(settings: &Settings) -> Option<Diagnostic> {
    let offset = settings.sheet.back_offset;
    let is_from_home =
        settings.print.press && offset != Vec2::ZERO && offset != settings.shop.back_offset;
    let warning = problem!(Conflict, "print-home-offset");
    is_from_home.then(|| settings.blame(&[key::sheet::back_offset], warning))
}

fn thin_ring(settings: &Settings) -> Option<Diagnostic> {
    let ring = settings.front.ring;
    let warning = problem!(HardToSee, "print-thin-ring", width = ring);
    (ring > 0.0 && ring < 1.5).then(|| settings.blame(&[key::front::ring], warning))
}

fn unmarked_sets(settings: &Settings) -> Option<Diagnostic> {
    let warning = problem!(Skipped, "print-unmarked-sets");
    let is_unmarked = settings.sheet.copies > 1 && settings.sheet.duplex == Duplex::None;
    is_unmarked.then(|| settings.blame(&[key::sheet::copies], warning))
}

fn small_symbols(build: Build<'_>, sizes: &Sizes) -> Option<Diagnostic> {
    let lengths = sizes
        .iter()
        .map(|(&slot, (least, _))| least * build.cards.deal.art(slot).silhouette.length);
    let shortest = lengths.reduce(f64::min).filter(|&shortest| shortest < SMALLEST_SYMBOL)?;
    let outline = build.settings.outline();
    // A tenth more, since the larger deck is a new layout with a smallest symbol of its own.
    let [width, height] = [outline.size().width, outline.size().height]
        .map(|side| (side * 1.1 * SMALLEST_SYMBOL / shortest / 5.0).ceil() * 5.0);
    let cure = match outline.shape() {
        Shape::Rectangle => message!("print-larger-rectangle", width = width, height = height),
        Shape::Circle | Shape::Hexagon => message!("print-larger-diameter", diameter = height),
    };
    Some(problem!(HardToSee, "print-small-symbols", length = tenths(shortest), size = cure))
}

fn small_words(cards: &LaidOut, sizes: &Sizes) -> Option<Diagnostic> {
    let mut small = Vec::new();
    let (mut smallest, mut limit) = (f64::MAX, SMALLEST_TYPE);
    for (&slot, &(least, _)) in sizes {
        let points = smallest_type(&cards.deal.art(slot).drawing.items, least);
        let is_on_a_ribbon = cards.deal.art(slot).silhouette.least_size > 0.0;
        let least = if is_on_a_ribbon { SMALLEST_NAME } else { SMALLEST_TYPE };
        if let Some(points) = points.filter(|&points| points < least) {
            smallest = smallest.min(points);
            limit = least.max(limit);
            small.push((cards.deal.symbol(slot), slot.form));
        }
    }
    let words = Argument::quoted_few(
        small.iter().map(|&(symbol, form)| symbol.forms[form].text().unwrap_or(symbol.name())),
    );
    let mut warning = problem!(
        HardToSee,
        "print-small-words",
        least = limit,
        points = tenths(smallest),
        words = words
    );
    for (symbol, _) in &small {
        warning = warning.about(symbol.id(), symbol.name());
    }
    (!small.is_empty()).then_some(warning)
}

fn small_title(build: Build<'_>) -> Option<Diagnostic> {
    let points = smallest_type(&build.faces.backs[0].backdrop, 1.0)
        .filter(|&points| points < SMALLEST_TYPE)?;
    let warning = problem!(HardToSee, "print-small-title", points = tenths(points));
    Some(build.settings.blame(&[key::title], warning))
}

fn nearly_empty_cards(cards: &LaidOut) -> Option<Diagnostic> {
    let mut numbers = Vec::new();
    let mut shares = Vec::new();
    for number in 0..cards.count() {
        let Some(placements) = cards.known(number) else { continue };
        let share = cards.coverage(placements);
        if share < LEAST_COVERAGE {
            numbers.push(number + 1);
            shares.push(share);
        }
    }
    let least = shares.into_iter().reduce(f64::min)?;
    let percent = format!("{:.0}", least * 100.0);
    let count = numbers.len();
    Some(if count <= 6 {
        problem!(
            HardToSee,
            "print-empty-cards",
            count = count,
            numbers = Argument::list(numbers),
            percent = percent
        )
    } else {
        problem!(HardToSee, "print-many-empty-cards", count = count, percent = percent)
    })
}

/// The size in points of the smallest text among `items`, which are drawn at `scale`.
fn smallest_type(items: &[Item], scale: f64) -> Option<f64> {
    items.iter().filter_map(|item| smallest_type_in(item, scale)).reduce(f64::min)
}

fn smallest_type_in(item: &Item, scale: f64) -> Option<f64> {
    match item {
        Item::Text(text) => Some(Length::from_mm(text.size * scale).points()),
        Item::Group(group) => {
            smallest_type(&group.items, scale * group.transform.determinant().abs().sqrt())
        }
        Item::Shared(drawing) => smallest_type(&drawing.items, scale),
        _ => None,
    }
}

/// Rounded down, so that what is under a limit never reads as the limit.
fn tenths(number: f64) -> f64 {
    (number * 10.0).floor() / 10.0
}
