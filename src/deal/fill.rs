//! Topping up with emoji to the next complete deck, so that no symbol is left out.

use super::request::DealRequest;
use crate::base::diagnostic::{Warned, problem};
use crate::base::progress::{Progress, ready};
use crate::design::{FEWEST_CARDS, Size};
use crate::layout::MOST_ON_A_CARD;
use crate::settings::{Difficulty, Settings, key};
use crate::symbol::duplicates::Detector;
use crate::symbol::fillers::{self, Welcome};
use crate::symbol::{Appearance, Loaded, Loader, Loading, Symbol, bundled};

/// The complete deck that `count` symbols are topped up to, if they are.
pub fn filled(request: &DealRequest<'_>, count: usize) -> Option<Size> {
    filled_deck(request.settings, count, request.spare.len()).filter(|_| request.table.is_none())
}

/// The same, with so many `spare` emoji at hand. Unless the user has asked for fillers, they make
/// no larger deck than is needed or than the difficulty's, and no deck of next to nothing.
pub fn filled_deck(settings: &Settings, count: usize, spare: usize) -> Option<Size> {
    if !settings.fills() {
        return None;
    }
    if settings.symbols.fill.is_some() {
        return next_complete(settings, count, spare);
    }
    let sizes = settings.deck.game.complete_sizes(settings.difficulty.on_a_card());
    sizes.into_iter().find(|size| count >= FEWEST_CARDS && size.symbols >= count)
}

/// The smallest complete deck for `count` symbols, with so many `spare` emoji at hand.
pub fn next_complete(settings: &Settings, count: usize, spare: usize) -> Option<Size> {
    if count == 0 {
        return None;
    }
    if settings.deck.symbols_per_card.is_some() || settings.difficulty != Difficulty::Normal {
        let wanted = settings.wanted_size().filter(|size| size.symbols >= count)?;
        let is_in_reach = wanted.symbols <= count + spare;
        if is_in_reach || settings.deck.symbols_per_card.is_some() {
            return Some(wanted);
        }
    }
    let sizes = settings.deck.game.complete_sizes(MOST_ON_A_CARD);
    sizes.into_iter().find(|size| size.symbols >= count)
}

/// The sentence that offers `--fill` to one who has `count` symbols, not all of them used.
pub fn offer(request: &DealRequest<'_>, count: usize) -> Option<String> {
    let Size { per_card, cards, symbols } =
        next_complete(request.settings, count, request.spare.len())?;
    let lacking = symbols - count;
    let join = if lacking == 1 { "joins" } else { "join" };
    (request.settings.symbols.fill != Some(true) && (1..=request.spare.len()).contains(&lacking)).then(|| {
        format!(
            "With --fill, {lacking} emoji {join} them for {cards} cards of {per_card}, and none is \
             left out."
        )
    })
}

/// The emoji to add to `pool`, if the settings ask for any.
pub fn fillers(
    request: &DealRequest<'_>,
    pool: &[Loaded],
    loader: &Loader<'_>,
) -> Loading<Warned<Vec<Loaded>>> {
    let wanted = filled(request, pool.len());
    let lacking = wanted.map_or(0, |size| size.symbols - pool.len());
    if lacking == 0 || request.spare.is_empty() {
        return Ok(Progress::Done(Warned::clean(Vec::new())));
    }
    let welcome = most_welcome_first(request);
    // Each candidate has to be drawn, so at first only enough for a good choice are.
    let enough = (3 * lacking + 12).min(bundled::USUAL_COUNT).max(lacking + lacking / 2);
    for breadth in [enough, welcome.len()].into_iter().filter(|_| lacking <= welcome.len()) {
        let candidates: Vec<_> = welcome.iter().take(breadth).map(|&it| (it, None)).collect();
        let chosen = least_alike(request, ready!(loader.all(&candidates)?), pool, lacking);
        if chosen.len() == lacking {
            return Ok(Progress::Done(Warned::clean(chosen)));
        }
    }
    let warning = problem!(NoDeck, "deal-too-few-fillers", count = lacking, spare = welcome.len());
    let warning = request.settings.blame(&[key::symbols::fill], warning);
    Ok(Progress::Done(Warned::new(Vec::new(), vec![warning])))
}

/// Those of a stored deck are welcome, whatever they are.
fn most_welcome_first<'a>(request: &DealRequest<'a>) -> Vec<&'a Symbol> {
    let is_among_words = fillers::are_mostly_words(request.symbols);
    let rank = |filler: &Symbol| {
        (
            request.pinned.contains(&filler.id),
            fillers::welcome(filler, request.settings, is_among_words),
        )
    };
    let mut ranked: Vec<_> = request.spare.iter().map(|filler| (rank(filler), filler)).collect();
    ranked.retain(|(rank, _)| *rank != (false, Welcome::Never));
    ranked.sort_by_key(|(rank, _)| std::cmp::Reverse(*rank));
    ranked.into_iter().map(|(_, filler)| filler).collect()
}

/// A symbol that may be taken.
struct Candidate {
    loaded: Loaded,
    is_pinned: bool,
    welcome: Welcome,
    /// To the symbol of the deck that is most like it.
    unlikeness: f32,
}

impl Candidate {
    fn compare_with(&mut self, other: &Loaded) {
        let unlikeness = appearance(&self.loaded).unlikeness(appearance(other));
        self.unlikeness = self.unlikeness.min(unlikeness);
    }
}

/// Takes, one by one, the candidate that is least like any symbol so far, and never a copy of one.
/// Those of a stored deck come first, and then those that suit the deck best.
fn least_alike(
    request: &DealRequest<'_>,
    spare: Vec<Loaded>,
    pool: &[Loaded],
    count: usize,
) -> Vec<Loaded> {
    let detector = Detector::new(request.settings);
    let is_among_words = fillers::are_mostly_words(request.symbols);
    let mut candidates = Vec::new();
    for loaded in spare {
        let is_pinned = request.pinned.contains(&loaded.symbol.id);
        let welcome = fillers::welcome(&loaded.symbol, request.settings, is_among_words);
        let mut candidate = Candidate { loaded, is_pinned, welcome, unlikeness: f32::MAX };
        pool.iter().for_each(|own| candidate.compare_with(own));
        candidates.push(candidate);
    }
    let mut chosen = Vec::new();
    while chosen.len() < count {
        let best = candidates.iter().enumerate().max_by(|(_, a), (_, b)| {
            (a.is_pinned, a.welcome)
                .cmp(&(b.is_pinned, b.welcome))
                .then(a.unlikeness.total_cmp(&b.unlikeness))
        });
        let Some((best, _)) = best else { break };
        let Candidate { loaded: taken, .. } = candidates.remove(best);
        if !taken.is_as_dealt()
            && pool.iter().chain(&chosen).any(|other| detector.are_same(&taken, other))
        {
            continue;
        }
        candidates.iter_mut().for_each(|candidate| candidate.compare_with(&taken));
        chosen.push(taken);
    }
    chosen
}

fn appearance(loaded: &Loaded) -> &Appearance {
    &loaded.arts[0].appearance
}
