//! Which symbols make the deck, which cards they are on, and in which form.

use std::collections::HashSet;

use super::Project;
use crate::art::photo::Resolution;
use crate::config::Forms;
use crate::design::parse::NamedCards;
use crate::design::plan::{self, Wish};
use crate::design::{Design, assign, balance};
use crate::diagnostic::{Diagnostic, Error, Result, closest, counted};
use crate::geometry::Length;
use crate::random;
use crate::source::delimited::cleaned;
use crate::source::{Source, same_name};
use crate::symbol::{Form, Loaded, Loader, Symbol, review};
use crate::table::Table;

pub const DPI: f64 = 600.0;
const MOST_ON_A_CARD: usize = 32;
const USUAL_ON_A_CARD: usize = 8;

/// One place on a card: a symbol of the deck, and its form there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub symbol: usize,
    pub form: usize,
}

pub struct Choice {
    /// The symbols in use, by their numbers in the design.
    pub symbols: Vec<Loaded>,
    pub cards: Vec<Vec<Place>>,
    pub explanation: Vec<String>,
}

/// A design, and for each of its symbols an index into the symbols at hand.
struct Dealt {
    design: Design,
    picks: Vec<usize>,
    explanation: Vec<String>,
}

impl Project {
    /// The table that fixes the cards, if one does.
    fn table(&self, source: &dyn Source, warnings: &mut Vec<Diagnostic>) -> Result<Option<NamedCards>> {
        let (table, key) = if let Some(stored) = &self.stored {
            return Ok(Some(stored.table()));
        } else if let Some(file) = self.settings.path("deck.table") {
            let table = Table::read(source, &file)?;
            warnings.extend_from_slice(table.warnings());
            if !table.is_valid() {
                let report: Vec<String> = table.report().into_iter().take(12).collect();
                return Err(Diagnostic::new(report.join("\n"))
                    .in_file(&file)
                    .hint("mend the table; `roundel check` gives the whole report")
                    .into());
            }
            (table.into_named(), "deck.table")
        } else if self.symbols.len() == 7
            && self.symbols.iter().all(|symbol| matches!(symbol.forms[..], [Form::Heap(_)]))
        {
            let triples = (1..8_usize).flat_map(|a| (a + 1..8).filter(move |b| a ^ b > *b).map(move |b| [a, b, a ^ b]));
            (NamedCards::new(triples.map(|heaps| heaps.map(|heap| &self.symbols[heap - 1].name))), "symbols.bundled")
        } else {
            return Ok(None);
        };
        let (k, count) = (table.cards[0].len(), table.cards.len());
        let problem = if k > MOST_ON_A_CARD {
            Diagnostic::new(format!("the table has {k} symbols a card, and at most {MOST_ON_A_CARD} can be drawn"))
                .hint("use a smaller table")
        } else if self.spec.symbols_per_card.is_some_and(|wanted| wanted != k) {
            Diagnostic::new(format!("{key} fixes the cards at {k} symbols each"))
                .hint("leave deck.symbols_per_card and -k out")
        } else if self.spec.cards.is_some_and(|wanted| wanted > count) {
            Diagnostic::new(format!("{key} gives only {count} cards")).hint(format!("ask for --cards {count} or fewer"))
        } else {
            return Ok(Some(table));
        };
        Err(self.settings.blame(&[key], problem).into())
    }

    fn resolution(&self, k: usize) -> Resolution {
        let (size, length) = self.spec.rules.largest_symbol(k);
        Resolution { size: Length::from_mm(size).pixels(DPI), length: Length::from_mm(length).pixels(DPI) }
    }

    /// Every picture is decoded, so that each bad one is named, but only those in use keep their pixels.
    pub(super) fn choose(&self, loader: &Loader<'_>, warnings: &mut Vec<Diagnostic>) -> Result<Choice> {
        let table = self.table(loader.source, warnings)?;
        let pinned: HashSet<String> = self.edits.symbols.iter().map(|id| cleaned(id)).collect();
        let mut listed: Vec<&Symbol> = self.symbols.iter().filter(|symbol| !symbol.excluded).collect();
        listed.sort_by_cached_key(|symbol| (!symbol.required, !pinned.contains(&cleaned(&symbol.id))));
        let k = table.as_ref().map(|table| table.cards[0].len()).or(self.spec.symbols_per_card);
        let k = k.unwrap_or_else(|| plan::default_symbols_per_card(listed.len(), USUAL_ON_A_CARD));
        let (needed, resolution) =
            (table.as_ref().map_or(plan::largest(k).1, |table| table.names.len()), self.resolution(k));
        let wanted: Vec<_> =
            listed.into_iter().enumerate().map(|(i, symbol)| (symbol, (i < needed).then_some(resolution))).collect();
        let mut pool = loader.all(&wanted)?;
        loop {
            let mut repeats = Vec::new();
            review::drop_identical(&mut pool, &mut repeats);
            let dealt = table.as_ref().map_or_else(|| self.deal_planned(&pool), |table| self.deal_table(table, &pool));
            // Repeats and skipped files may be the reason that there are too few.
            let Dealt { design, picks, explanation } =
                dealt.map_err(|error| error.after(&repeats).after(&self.warnings))?;
            warnings.extend(repeats);
            let resolution = self.resolution(design.symbols_per_card());
            let symbols =
                loader.all(&picks.iter().map(|&i| (&pool[i].symbol, Some(resolution))).collect::<Vec<_>>())?;
            let is_known = |(&i, loaded): (&usize, &Loaded)| {
                pool[i].looks.iter().zip(&loaded.looks).all(|(a, b)| std::sync::Arc::ptr_eq(a, b))
            };
            if picks.iter().zip(&symbols).all(is_known) || loader.rough {
                return Ok(Choice { cards: self.places(&design, &symbols), symbols, explanation });
            }
            // Some were decoded again, larger, and may turn out to be repeats after all.
            picks.into_iter().zip(symbols).for_each(|(i, loaded)| pool[i] = loaded);
        }
    }

    fn noun(&self) -> &'static str {
        let is_picture = |form: &Form| !matches!(form, Form::Text(text) if crate::art::emoji::asset(text).is_none());
        match self.symbols.iter().filter(|symbol| symbol.forms.iter().all(is_picture)).count() {
            pictures if pictures == self.symbols.len() => "picture",
            0 => "word",
            _ => "symbol",
        }
    }

    /// The first `count` of the pool, in the order of the listing.
    fn first(&self, pool: &[Loaded], count: usize) -> Result<Vec<usize>> {
        let required = pool.iter().filter(|loaded| loaded.symbol.required).count();
        if required > count {
            let problem = Diagnostic::new(format!("{required} symbols are required, but this deck uses only {count}"));
            return Err(self
                .settings
                .blame(&["symbols.require"], problem.hint("require fewer, or put more on a card with -k"))
                .into());
        }
        let mut picks: Vec<usize> = (0..count).collect();
        picks.sort_by_key(|&i| pool[i].symbol.number);
        Ok(picks)
    }

    fn deal_planned(&self, pool: &[Loaded]) -> Result<Dealt> {
        let wish = Wish {
            symbols: Some(pool.len()),
            symbols_per_card: self.spec.symbols_per_card,
            cards: self.spec.cards,
            default_ceiling: USUAL_ON_A_CARD,
            ceiling: MOST_ON_A_CARD,
            noun: self.noun(),
        };
        let plan = plan::plan(wish).map_err(|error| match &self.origin {
            Some(origin) if pool.len() < 3 => error.in_file(origin),
            _ => error.map(|problem| self.settings.blame(&["deck.cards", "deck.symbols_per_card"], problem)),
        })?;
        let chosen = self.first(pool, plan.design.symbols().len())?;
        let picks = self.pinned_order(pool, &chosen).unwrap_or_else(|| {
            let colors: Vec<_> = chosen.iter().map(|&i| pool[i].looks[0].appearance.main_color).collect();
            assign::spread_colors(&plan.design, &colors, self.spec.seed).into_iter().map(|i| chosen[i]).collect()
        });
        Ok(Dealt { design: plan.design, picks, explanation: plan.explanation })
    }

    /// Once a card is edited, symbols stay on their cards, and a newcomer takes the place of one that has gone.
    fn pinned_order(&self, pool: &[Loaded], chosen: &[usize]) -> Option<Vec<usize>> {
        let mut newcomers = chosen.to_vec();
        let mut take = |id: &String| {
            newcomers.iter().position(|&i| same_name(&pool[i].symbol.id, id)).map(|at| newcomers.remove(at))
        };
        let kept: Vec<Option<usize>> = self.edits.symbols.iter().map(&mut take).collect();
        (kept.len() == chosen.len() && newcomers.len() * 2 <= chosen.len())
            .then(|| kept.into_iter().filter_map(|i| i.or_else(|| newcomers.pop())).collect())
    }

    fn deal_table(&self, table: &NamedCards, pool: &[Loaded]) -> Result<Dealt> {
        let file = self.settings.path("deck.table").filter(|_| self.stored.is_none()).or_else(|| self.origin.clone());
        let placed = |error: Error| file.as_ref().map_or(error.clone(), |file| error.in_file(file));
        let find = |name: &String| {
            let exact = pool.iter().position(|loaded| loaded.symbol.name == *name);
            exact.or_else(|| {
                pool.iter().position(|loaded| {
                    [&loaded.symbol.name, &loaded.symbol.id]
                        .iter()
                        .any(|own| same_name(&own.to_lowercase(), &name.to_lowercase()))
                })
            })
        };
        let named: Vec<Option<usize>> = table.names.iter().map(find).collect();
        let picks = match table.numbers() {
            _ if named.iter().all(Option::is_some) => named.into_iter().flatten().collect(),
            Some(numbers) if self.stored.is_none() && numbers.len() <= pool.len() => {
                let chosen = self.first(pool, numbers.len())?;
                numbers.iter().map(|number| chosen[numbers.iter().filter(|other| *other < number).count()]).collect()
            }
            Some(numbers) if self.stored.is_none() => {
                let problem = Diagnostic::new(format!(
                    "this table needs {}, but there are {}",
                    counted(numbers.len(), self.noun()),
                    pool.len()
                ));
                return Err(placed(problem.hint(format!("add {}", numbers.len() - pool.len())).into()));
            }
            _ => {
                let missing = |(name, _): (&String, _)| {
                    let meant = closest(name, pool.iter().map(|loaded| loaded.symbol.name.as_str()));
                    let hint = meant.map_or("add a picture or a word of that name".to_owned(), |meant| {
                        format!("did you mean \"{meant}\"?")
                    });
                    Diagnostic::new(format!("the table names \"{name}\", but no symbol is called that")).hint(hint)
                };
                Error::unless_empty(
                    table.names.iter().zip(&named).filter(|(_, found)| found.is_none()).map(missing).collect(),
                )
                .map_err(placed)?;
                Vec::new()
            }
        };
        let mut design = Design::new(table.cards.clone()).and_then(|design| design.renamed(&picks)).map_err(placed)?;
        if let Some(count) = self.spec.cards {
            design = design.thinned(count)?;
        }
        let picks = design.symbols();
        let mut numbers = vec![0; pool.len()];
        picks.iter().enumerate().for_each(|(number, &pick)| numbers[pick] = number);
        Ok(Dealt { design: design.renamed(&numbers)?, picks, explanation: Vec::new() })
    }

    /// The forms do not depend on the seed, so that a locked card keeps its own when the deck is shuffled.
    fn places(&self, design: &Design, symbols: &[Loaded]) -> Vec<Vec<Place>> {
        let (cards, random) = (design.cards(), &mut random::stream(0, "forms", 0));
        let second: Vec<Vec<bool>> = match &self.stored {
            Some(stored) => {
                stored.cards.iter().map(|card| card.iter().map(|placed| placed.form == Some(2)).collect()).collect()
            }
            None if self.spec.forms == Forms::Split => {
                balance::half_decks(cards, random).into_iter().map(|half| vec![half; cards[0].len()]).collect()
            }
            None => balance::halves(cards, random),
        };
        let place = |(&symbol, &second): (&usize, &bool)| Place {
            symbol,
            form: usize::from(second && symbols[symbol].looks.len() > 1),
        };
        cards.iter().zip(&second).map(|(card, second)| card.iter().zip(second).map(place).collect()).collect()
    }
}
