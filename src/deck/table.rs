//! Decks of bare numbers or names: making, checking and completing them.

use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Result, problem};
use crate::base::source::Source;
use crate::design::audit::Audit;
use crate::design::plan::Wish;
use crate::design::{Design, NamedCards, Rule, missing_cards};
use crate::draw::formats::{png, svg};
use crate::input;
use crate::print::pages::matrix;
use crate::print::tables;

/// More than a card can show, since a table need not be drawn.
const MOST_IN_A_ROW: usize = 128;
const MOST_WRITTEN_CELLS: usize = 300_000_000;
const MOST_PLOTTED_CELLS: usize = 4_000_000;

/// Which symbols are on which card. One that was read need not be a valid deck.
#[derive(Debug, Clone)]
pub struct Table {
    named: NamedCards,
    rule: Rule,
    explanation: Vec<String>,
    warnings: Vec<Diagnostic>,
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
    fn new(named: NamedCards, rule: Rule) -> Self {
        Self { named, rule, explanation: Vec::new(), warnings: Vec::new() }
    }

    /// The largest classic deck within these limits, on symbols numbered from 1. Without any it is
    /// the deck of 8 symbols a card.
    ///
    /// # Errors
    /// If no deck meets them. The hints give the nearest ones that exist.
    pub fn generate(
        symbols_per_card: Option<usize>,
        symbols: Option<usize>,
        cards: Option<usize>,
    ) -> Result<Self> {
        Self::generate_for(Rule::Classic, symbols_per_card, symbols, cards)
    }

    /// As [`Table::generate`], for any game.
    ///
    /// # Errors
    /// As for [`Table::generate`].
    pub fn generate_for(
        rule: Rule,
        symbols_per_card: Option<usize>,
        symbols: Option<usize>,
        cards: Option<usize>,
    ) -> Result<Self> {
        if let Some(k) = symbols_per_card.filter(|k| !(2..=MOST_IN_A_ROW).contains(k)) {
            return Err(problem!(
                InvalidSetting,
                "deck-table-bad-size",
                count = k,
                most = MOST_IN_A_ROW
            )
            .into());
        }
        let wish = Wish {
            symbols,
            symbols_per_card,
            cards,
            default_ceiling: 8,
            ceiling: MOST_IN_A_ROW,
            noun: "symbol",
        };
        let plan = rule.plan(wish)?;
        let names = (1..=plan.design.symbols().len()).map(|number| number.to_string()).collect();
        let named = NamedCards { names, cards: plan.design.cards().clone() };
        Ok(Self { explanation: plan.explanation.sentences, ..Self::new(named, rule) })
    }

    /// Reads a list of numbers or names, a 0/1 matrix, a spreadsheet's CSV, or a `deck.json`. It
    /// is for the classic game, unless it is the `deck.json` of another.
    ///
    /// # Errors
    /// If the file cannot be read, or holds no cards. A faulty deck is no error here.
    pub fn read(source: &dyn Source, file: &Path) -> Result<Self> {
        Self::read_with(None, source, file)
    }

    /// As [`Table::read`], for a table of this game.
    ///
    /// # Errors
    /// As for [`Table::read`].
    pub fn read_for(rule: Rule, source: &dyn Source, file: &Path) -> Result<Self> {
        Self::read_with(Some(rule), source, file)
    }

    fn read_with(rule: Option<Rule>, source: &dyn Source, file: &Path) -> Result<Self> {
        let read = input::table::read(source, file, rule, None)?;
        let (named, rule) = read.value;
        Ok(Self { warnings: read.warnings, ..Self::new(named, rule) })
    }

    /// The names of each card's symbols.
    pub fn cards(&self) -> Vec<Vec<&str>> {
        let NamedCards { names, cards } = &self.named;
        cards
            .iter()
            .map(|card| card.iter().map(|&symbol| names[symbol].as_str()).collect())
            .collect()
    }

    /// Whole sentences on why [`Table::generate`] chose this deck.
    pub fn explanation(&self) -> &[String] {
        &self.explanation
    }

    /// What [`Table::read`] took to be something other than a card.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// Whether the cards are of one size, and keep the rule of the table's game.
    pub fn is_valid(&self) -> bool {
        Audit::of(&self.named.cards, self.rule).is_valid()
    }

    /// A sentence a line: every fault and the likeliest culprit, or else how complete the deck is.
    pub fn report(&self) -> Vec<String> {
        Audit::of(&self.named.cards, self.rule).report(&self.named.cards, &self.named.names)
    }

    /// The cards that would make the deck complete. A symbol that is on no card yet gets a new
    /// number or name.
    ///
    /// # Errors
    /// If the deck is not a valid classic one, or is part of no complete deck.
    pub fn missing(&self) -> Result<Self> {
        let cards = missing_cards(&Design::new(self.named.cards.clone(), self.rule)?)?;
        Ok(Self::new(self.named.naming(cards), self.rule))
    }

    /// The table as a file.
    ///
    /// # Errors
    /// If it is too large to plot, or to write as a matrix.
    pub fn write(&self, format: TableFormat) -> Result<Vec<u8>> {
        match format {
            TableFormat::List | TableFormat::Json => {}
            TableFormat::Matrix => self.check_cells(MOST_WRITTEN_CELLS)?,
            TableFormat::Svg | TableFormat::Png => self.check_cells(MOST_PLOTTED_CELLS)?,
        }
        Ok(match format {
            TableFormat::List => tables::list(&self.named).into_bytes(),
            TableFormat::Matrix => tables::matrix(&self.named).into_bytes(),
            TableFormat::Json => tables::json(&self.named).into_bytes(),
            TableFormat::Svg => svg::write(
                &matrix::page(&self.named),
                "Cards and their symbols",
                None,
                svg::Purpose::Print,
            ),
            TableFormat::Png => png::write(&matrix::page(&self.named), matrix::DPI, 1),
        })
    }

    fn check_cells(&self, most: usize) -> Result<(), Diagnostic> {
        let cards = self.named.cards.len();
        let symbols = self.named.names.len();
        if cards * symbols <= most {
            return Ok(());
        }
        Err(problem!(TooLarge, "deck-matrix-too-large", cards = cards, symbols = symbols))
    }
}
