//! Which cards differ from those that were printed.

use std::collections::HashMap;

use super::format::{StoredCard, StoredDeck, StoredForm, StoredPlacement, StoredSymbol, file_name};
use crate::deal::LaidOut;
use crate::settings::{self, Concern, Settings};

/// How a deck differs from the one that was built or downloaded before it.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Changes {
    /// The earlier deck becomes this one if just these cards, counted from 0, are swapped in.
    Cards(Vec<usize>),
    /// The new cards do not mix with the earlier ones.
    DealtAnew,
}

/// Of a symbol that was printed: whether it is the same thing, and whether it looks the same.
type Sameness = (bool, bool);

/// A card that is not laid out yet counts as changed.
pub fn since(printed: &StoredDeck, cards: &LaidOut, settings: &Settings) -> Changes {
    let deal = &cards.deal;
    let size = printed.cards.first().map(|card| (printed.cards.len(), card.placements.len()));
    if size != Some((cards.count(), deal.symbols_per_card())) {
        return Changes::DealtAnew;
    }
    let mut sameness: HashMap<&str, Sameness> = HashMap::new();
    let about_cards = settings::about_cards(settings);
    let has_same_lettering = Concern::Lettering.is_unchanged(&printed.settings, &about_cards);
    for loaded in &deal.symbols {
        let now = StoredSymbol::of_loaded(loaded, file_name);
        if let Some(then) = printed.symbol(&now.id) {
            let [old, new] = [then, &now].map(|it| it.forms.iter().map(StoredForm::content));
            let looks_the_same = then.color == now.color
                && (has_same_lettering || !loaded.arts.iter().any(|art| art.is_word))
                && then.has_shape_of(&now, settings);
            sameness.insert(loaded.symbol.id(), (old.eq(new), looks_the_same));
        }
    }
    let has_same_look = Concern::Look.is_unchanged(&printed.settings, &about_cards);
    let (mut changed, mut with_same_symbols) = (Vec::new(), 0);
    for (number, then) in printed.cards.iter().enumerate() {
        let now = StoredCard::of_card(cards, number);
        let all = |test: &dyn Fn(&StoredPlacement, &StoredPlacement, Sameness) -> bool| {
            then.placements.iter().zip(&now.placements).all(|(then, now)| {
                then.id == now.id
                    && sameness.get(now.id.as_str()).is_some_and(|&it| test(then, now, it))
            })
        };
        with_same_symbols += usize::from(all(&|_, _, (is_same, _)| is_same));
        if !has_same_look
            || !all(&|then, now, (_, looks)| looks && (then.form, then.at) == (now.form, now.at))
        {
            changed.push(number);
        }
    }
    let is_planned_anew = deal.planned_for.is_some() && !deal.is_kept;
    if with_same_symbols == 0 || (is_planned_anew && with_same_symbols < cards.count()) {
        return Changes::DealtAnew;
    }
    Changes::Cards(changed)
}
