//! A format-1 `deck.edits.json`. It has the order of the symbols and the edited cards, and the rest
//! follows from the folder.

use serde::Deserialize;

use super::{block, plain_recipe};
use crate::base::progress::{Progress, ready};
use crate::base::source::same_name;
use crate::deal::{self, PlannedFor};
use crate::design::plan::{self, Wish};
use crate::design::{Design, Rule};
use crate::picture::{Chosen, Cutout, Cutting, Matte, matte_key};
use crate::settings::{self, Difficulty, Settings};
use crate::stored::follow::Listing;
use crate::stored::format::{
    EditedCard, Provenance, StoredCard, StoredDeck, StoredPlacement, StoredSymbol, file_name,
};
use crate::symbol::{Decided, Form, Loading, Pictures, Symbol, bundled, fonts};

/// So many listed symbols may have been left out as repeats.
const MOST_REPEATS: usize = 6;

#[derive(Deserialize)]
pub struct OldEdits {
    /// The ids of the symbols by their numbers in the design.
    pub symbols: Vec<String>,
    #[serde(default)]
    earlier_symbols: Vec<Vec<String>>,
    /// Here a placement's `symbol` is an id.
    cards: Vec<EditedCard>,
    /// The symbols that keep the shapes that they had before cut-outs knew faces and drawings.
    /// Without it, all on edited cards do.
    former_shapes: Option<Vec<String>>,
    /// Without it, the design is a plane's, and the bundled emoji were the usual ones alone.
    #[serde(default)]
    newer_designs: bool,
}

pub fn migrate(
    mut old: OldEdits,
    listing: &Listing<'_>,
    pictures: &Pictures<'_>,
) -> Loading<StoredDeck> {
    for placed in old.cards.iter_mut().flat_map(|card| &mut card.placements) {
        placed.id = std::mem::take(&mut placed.symbol);
    }
    let stored =
        |ids: &Vec<String>| Progress::all(ids.iter().map(|id| symbol(id, &old, listing, pictures)));
    let (symbols, earlier) = ready!(Progress::both(
        stored(&old.symbols),
        Progress::all(old.earlier_symbols.iter().map(stored))
    )?);
    let (design, planned_for) = design(&old, listing, pictures.settings).unzip();
    let card = |card: &Vec<usize>| {
        let placed =
            |&at: &usize| StoredPlacement { id: symbols[at].id.clone(), ..Default::default() };
        StoredCard { placements: card.iter().map(placed).collect(), edited: false }
    };
    Ok(Progress::Done(StoredDeck {
        settings: settings::about_cards(pictures.settings),
        provenance: Provenance { planned_for, ..Provenance::default() },
        cards: design.iter().flat_map(|design| design.cards()).map(card).collect(),
        symbols,
        edits: old.cards,
        earlier,
        ..StoredDeck::default()
    }))
}

fn symbol(
    id: &str,
    old: &OldEdits,
    listing: &Listing<'_>,
    pictures: &Pictures<'_>,
) -> Loading<StoredSymbol> {
    let all = || listing.symbols.iter().chain(&*listing.spare);
    let found = all().find(|it| it.id == id).or_else(|| all().find(|it| same_name(&it.id, id)));
    let Some(symbol) = found else {
        return Ok(Progress::Done(StoredSymbol { id: id.to_owned(), ..StoredSymbol::default() }));
    };
    let mut placed = old.cards.iter().flat_map(|card| &card.placements);
    let has_former_shape = placed.any(|placed| same_name(&placed.id, id))
        && old.former_shapes.as_ref().is_none_or(|ids| ids.iter().any(|it| same_name(it, id)));
    let mut decided = Vec::new();
    for form in &symbol.forms {
        let shape = if has_former_shape {
            ready!(former_shape(symbol, form, pictures)?)
        } else {
            Decided { chosen: ready!(without_heads(symbol, form, pictures)?), ..Decided::default() }
        };
        decided.push(Decided { one_backdrop: true, stays_bare: true, ..shape });
    }
    Ok(Progress::Done(StoredSymbol::new(symbol, decided.iter(), file_name)))
}

/// A photo is a disc, unless the large models have cut it out.
fn without_heads(symbol: &Symbol, form: &Form, pictures: &Pictures<'_>) -> Loading<Option<Chosen>> {
    let (Some(path), cutting) = (form.file(), &symbol.cutting) else {
        return Ok(Progress::Done(None));
    };
    if cutting.cutout == Cutout::Head {
        let key = pictures.hash_of(path).map(|hash| matte_key(hash, cutting));
        return Ok(Progress::Done(key.and_then(|key| pictures.recalled_matte(key))));
    }
    if cutting.cutout != Cutout::Auto {
        return Ok(Progress::Done(None));
    }
    let recipe = plain_recipe(Cutting::clone(cutting), deal::resolution(pictures.settings, 8));
    let Some(survey) = ready!(pictures.survey(path, recipe, false)?) else {
        return Ok(Progress::Done(None));
    };
    let matte = match &survey.plain {
        _ if !survey.automatic.matte.is_photo() => &survey.automatic.matte,
        Some(plain @ Matte::Object(_, background)) if background.is_flat() => plain,
        _ => &survey.disc.matte,
    };
    Ok(Progress::Done(Some(matte.clone().into())))
}

/// A picture has the outline of its background, or else is a disc. A phrase is loose.
fn former_shape(symbol: &Symbol, form: &Form, pictures: &Pictures<'_>) -> Loading<Decided> {
    let Pictures { source, settings, .. } = *pictures;
    let mut decided = Decided::default();
    match form {
        Form::Picture(path)
            if matches!(symbol.cutting.cutout, Cutout::Auto | Cutout::Background) =>
        {
            let resolution = deal::resolution(settings, 8);
            let recipe = plain_recipe(symbol.cutting.clone(), resolution);
            let survey = ready!(pictures.survey(path, recipe, false)?);
            decided.chosen =
                survey.map(|it| it.plain.as_ref().unwrap_or(&it.disc.matte).clone().into());
        }
        Form::Text(text) if form.is_word() => {
            let fonts = fonts::for_words(source, settings, &[text]).ok();
            decided.block = fonts.map(|fonts| block(text, &fonts, false, true));
        }
        _ => {}
    }
    Ok(Progress::Done(decided))
}

/// The design that the symbols were dealt into. `None` if the settings no longer give it.
fn design(
    old: &OldEdits,
    listing: &Listing<'_>,
    settings: &Settings,
) -> Option<(Design, PlannedFor)> {
    if settings.deck.table.is_some() || listing.game.fixed_cards().is_some() {
        return None;
    }
    let (rule, spare) = (listing.game.rule(), listing.spare.len());
    let listed = || listing.symbols.iter().filter(|symbol| !symbol.excluded);
    let count = listed().count();
    let usual_emoji = listed().filter(|symbol| symbol.number < bundled::USUAL_COUNT).count();
    let knew_only_planes =
        !old.newer_designs && rule == Rule::Classic && settings.difficulty == Difficulty::Normal;
    let fits = |design: &Design| design.symbols().len() == old.symbols.len();

    let filled = deal::filled_deck(settings, count, spare);
    let without_repeats = (count.saturating_sub(MOST_REPEATS)..=count).rev();
    let mut counts = filled.map(|size| size.symbols).into_iter().chain(without_repeats);
    counts.find_map(|count| {
        let planned_for = PlannedFor::new(settings, rule, count, spare);
        let wish = planned_for.wish("");
        let symbols = if listing.is_bundled { Some(usual_emoji) } else { wish.symbols };
        let of_a_plane =
            knew_only_planes.then(|| plan::of_a_plane(Wish { symbols, ..wish })).flatten();
        let of_a_plane =
            of_a_plane.filter(|design| fits(design) && has_an_edited_card(old, design));
        let design = of_a_plane.or_else(|| Some(rule.plan(wish).ok()?.design).filter(fits))?;
        Some((design, planned_for))
    })
}

fn has_an_edited_card(old: &OldEdits, design: &Design) -> bool {
    let is_edited = |card: &Vec<usize>, edited: &EditedCard| {
        let has =
            |&at: &usize| edited.placements.iter().any(|it| same_name(&it.id, &old.symbols[at]));
        card.len() == edited.placements.len() && card.iter().all(has)
    };
    design.cards().iter().any(|card| old.cards.iter().any(|edited| is_edited(card, edited)))
}
