//! Which symbols of the pool make the deck, and which lie together, by `deck.likeness`.

use super::request::DealRequest;
use crate::base::color::Oklab;
use crate::base::diagnostic::Result;
use crate::design::likeness::Likenesses;
use crate::design::{Design, assign};
use crate::settings::Likeness;
use crate::symbol::{Footprint, Loaded};

/// Choosing takes time with the cube of the candidates.
const MOST_CANDIDATES: usize = 300;
/// Two symbols that lie so far apart in Oklab are half alike.
const HALF_ALIKE: f32 = 0.15;
/// Shapes that have nothing in common count as colours that lie so far apart.
const SHAPE_WEIGHT: f32 = 0.2;
/// Colours with different names count as so much farther apart.
const FAMILY_WEIGHT: f32 = 0.15;

/// For each symbol number of `design`, an index into the pool.
pub fn picks(request: &DealRequest<'_>, design: &Design, pool: &[Loaded]) -> Result<Vec<usize>> {
    let settings = request.settings;
    let likeness = settings.deck.likeness;
    let chosen = chosen(request, pool, design.symbols().len())?;
    let symbols: Vec<&Loaded> = chosen.iter().map(|&pick| &pool[pick]).collect();
    let places = if likeness.is_high() {
        likenesses(&symbols, likeness).paired_up(design, settings.seed)
    } else {
        let colors: Vec<Oklab> = symbols.iter().copied().map(color).collect();
        let thinness: Vec<f32> =
            symbols.iter().map(|loaded| loaded.looks[0].silhouette.thinness()).collect();
        assign::spread(design, &colors, &thinness, settings.seed)
    };
    Ok(places.into_iter().map(|at| chosen[at]).collect())
}

/// `count` of the pool, in the order of the listing. Words are never left out for their looks.
fn chosen(request: &DealRequest<'_>, pool: &[Loaded], count: usize) -> Result<Vec<usize>> {
    let first = request.first(pool, count)?;
    let likeness = request.settings.deck.likeness;
    let candidates: Vec<&Loaded> = pool.iter().take(breadth(request, count)).collect();
    let has_words = candidates.iter().any(|loaded| loaded.looks[0].is_word);
    if candidates.len() <= count || has_words {
        return Ok(first);
    }
    let required = candidates.iter().filter(|loaded| loaded.symbol.required).count();
    let likenesses = likenesses(&candidates, likeness);
    let mut chosen = if likeness.is_high() {
        likenesses.most_alike(count, required)
    } else {
        likenesses.least_alike(count, required)
    };
    chosen.sort_by_key(|&pick| pool[pick].symbol.number);
    Ok(chosen)
}

/// How many from the start of the pool `count` symbols are chosen from. The wider the choice, the
/// stronger its effect.
pub fn breadth(request: &DealRequest<'_>, count: usize) -> usize {
    let wanted = match request.settings.deck.likeness {
        Likeness::Mixed => count,
        Likeness::Color => count + count / 4,
        Likeness::Low => 2 * count,
        // The emoji that the youngest can name come first.
        Likeness::Least if request.is_bundled => 3 * count,
        Likeness::Least | Likeness::ColorAndShape => usize::MAX,
    };
    wanted.min(MOST_CANDIDATES).max(count)
}

fn likenesses(symbols: &[&Loaded], likeness: Likeness) -> Likenesses {
    let shape_weight = if likeness == Likeness::Color { 0.0 } else { SHAPE_WEIGHT };
    let shapes: Vec<Footprint> =
        symbols.iter().map(|loaded| loaded.looks[0].appearance.footprint()).collect();
    let colors: Vec<Oklab> = symbols.iter().copied().map(color).collect();
    Likenesses::new(symbols.len(), |a, b| {
        let by_shape = shape_weight * shapes[a].unlikeness(&shapes[b]);
        let by_family = if colors[a].family() == colors[b].family() { 0.0 } else { FAMILY_WEIGHT };
        let apart = (colors[a].distance(colors[b]) + by_family + by_shape) / HALF_ALIKE;
        1.0 / (1.0 + apart * apart)
    })
}

fn color(loaded: &Loaded) -> Oklab {
    loaded.looks[0].main_color()
}
