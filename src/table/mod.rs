//! Decks of bare numbers or names: making, checking and completing them.

mod plot;

use std::path::Path;

use crate::design::audit::Audit;
use crate::design::parse::{self, NamedCards};
use crate::design::plan::{self, Wish};
use crate::design::{Design, missing_cards};
use crate::diagnostic::{Diagnostic, Result};
use crate::export::{png, svg};
use crate::source::encoding::Expected;
use crate::source::{self, MB, Source};

const MOST_ON_A_CARD: usize = 128;

/// Which symbols are on which card. One that was read need not be a valid deck.
#[derive(Debug, Clone)]
pub struct Table {
    named: NamedCards,
    explanation: Vec<String>,
}

/// A way to write a [`Table`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableFormat {
    /// One card a line, with spaces between its symbols.
    List,
    /// One card a line, with a 0 or a 1 for each symbol.
    Matrix,
    /// An object whose `cards` are lists of symbols.
    Json,
    /// A plot of the matrix.
    Svg,
    /// A plot of the matrix.
    Png,
}

impl Table {
    /// The largest deck within these limits, on symbols numbered from 1. Without any it is the deck of 8 symbols a card.
    ///
    /// # Errors
    /// If no deck meets them. The hints give the nearest ones that exist.
    pub fn generate(symbols_per_card: Option<usize>, symbols: Option<usize>, cards: Option<usize>) -> Result<Self> {
        if let Some(k) = symbols_per_card.filter(|k| !(2..=MOST_ON_A_CARD).contains(k)) {
            return Err(Diagnostic::new(format!("a card cannot have {k} symbols"))
                .hint(format!("choose from 2 to {MOST_ON_A_CARD}"))
                .into());
        }
        let plan = plan::plan(Wish {
            symbols,
            symbols_per_card,
            cards,
            default_ceiling: 8,
            ceiling: MOST_ON_A_CARD,
            noun: "symbol",
        })?;
        let names = (1..=plan.design.symbols().len()).map(|number| number.to_string()).collect();
        Ok(Self {
            named: NamedCards { names, cards: plan.design.cards().clone(), notes: Vec::new() },
            explanation: plan.explanation,
        })
    }

    /// Reads a list of numbers or names, a 0/1 matrix, a spreadsheet's CSV, or a `deck.json`.
    ///
    /// # Errors
    /// If the file cannot be read, or holds no cards. A faulty deck is no error here.
    pub fn read(source: &dyn Source, file: &Path) -> Result<Self> {
        let limit = if source::extension(file) == "json" { 20 * MB } else { 10 * MB };
        let text = source::read_text(source, file, limit, "a table", Expected::AnyLanguage)?;
        let mut named = parse::parse(&text.value).map_err(|error| error.in_file(file))?;
        named.notes = text.warnings.into_iter().chain(named.notes).map(|note| note.in_file(file)).collect();
        Ok(Self { named, explanation: Vec::new() })
    }

    pub(crate) fn into_named(self) -> NamedCards {
        self.named
    }

    /// The names of each card's symbols.
    pub fn cards(&self) -> Vec<Vec<&str>> {
        self.named
            .cards
            .iter()
            .map(|card| card.iter().map(|&symbol| self.named.names[symbol].as_str()).collect())
            .collect()
    }

    /// Whole sentences on why [`Table::generate`] chose this deck.
    pub fn explanation(&self) -> &[String] {
        &self.explanation
    }

    /// What [`Table::read`] took to be something other than a card.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.named.notes
    }

    /// Whether the cards are of one size, and any two share exactly one symbol.
    pub fn is_valid(&self) -> bool {
        Audit::of(&self.named.cards).is_valid()
    }

    /// A sentence a line: every fault and the likeliest culprit, or else how complete the deck is.
    pub fn report(&self) -> Vec<String> {
        Audit::of(&self.named.cards).report(&self.named.cards, &self.named.names)
    }

    /// The cards that would make the deck complete. A symbol that is on no card yet gets a new number or name.
    ///
    /// # Errors
    /// If the deck is not valid, or is part of no complete deck.
    pub fn missing(&self) -> Result<Self> {
        let mut cards = missing_cards(&Design::new(self.named.cards.clone())?)?;
        let (mut names, numbers) = (self.named.names.clone(), self.named.numbers());
        let count = cards.iter().flatten().max().map_or(0, |last| last + 1);
        let first = numbers.as_ref().map_or(1, |numbers| usize::from(!numbers.contains(&0)));
        let fresh = (first..usize::MAX).map(|n| if numbers.is_some() { n.to_string() } else { format!("new-{n}") });
        names.extend(fresh.filter(|name| !self.named.names.contains(name)).take(count.saturating_sub(names.len())));
        if numbers.is_some() {
            cards.iter_mut().for_each(|card| card.sort_by_key(|&symbol| names[symbol].parse::<u64>().ok()));
        }
        Ok(Self { named: NamedCards { names, cards, notes: Vec::new() }, explanation: Vec::new() })
    }

    /// The table as a file.
    ///
    /// # Errors
    /// If it is too large to plot, or to write as a matrix.
    pub fn write(&self, format: TableFormat) -> Result<Vec<u8>> {
        let NamedCards { names, cards, .. } = &self.named;
        let most_cells = if format == TableFormat::Matrix { 300_000_000 } else { 4_000_000 };
        if !matches!(format, TableFormat::List | TableFormat::Json) && names.len() * cards.len() > most_cells {
            let problem = Diagnostic::new(format!(
                "a matrix of {} cards by {} symbols is too large to show",
                cards.len(),
                names.len()
            ));
            return Err(problem.hint("write it as a list").into());
        }
        let lines = |line: &dyn Fn(&[usize]) -> String| {
            cards.iter().map(|card| line(card) + "\n").collect::<String>().into_bytes()
        };
        Ok(match format {
            TableFormat::List => {
                let quoted = |name: &String| {
                    if name.contains([' ', '"', ',', ';']) {
                        format!("\"{}\"", name.replace('"', "\"\""))
                    } else {
                        name.clone()
                    }
                };
                lines(&|card| card.iter().map(|&symbol| quoted(&names[symbol])).collect::<Vec<_>>().join(" "))
            }
            TableFormat::Matrix => lines(&|card| {
                let mut cells = vec!["0"; names.len()];
                card.iter().for_each(|&symbol| cells[symbol] = "1");
                cells.join(" ")
            }),
            TableFormat::Json => {
                let value = |name: &String| {
                    name.parse::<u32>().map_or_else(|_| serde_json::Value::from(name.as_str()), Into::into)
                };
                let row = |card: &Vec<usize>| {
                    format!("    {}", card.iter().map(|&symbol| value(&names[symbol])).collect::<serde_json::Value>())
                };
                let (k, rows) =
                    (cards.first().map_or(0, Vec::len), cards.iter().map(row).collect::<Vec<_>>().join(",\n"));
                format!(
                    "{{\n  \"symbols_per_card\": {k},\n  \"symbols\": {},\n  \"cards\": [\n{rows}\n  ]\n}}\n",
                    names.len()
                )
                .into_bytes()
            }
            TableFormat::Svg => {
                svg::write(&plot::matrix(&self.named).0, "Cards and their symbols", None, svg::Purpose::Print)
            }
            TableFormat::Png => {
                let (frame, dpi) = plot::matrix(&self.named);
                png::write(&frame, dpi, 1)
            }
        })
    }
}
