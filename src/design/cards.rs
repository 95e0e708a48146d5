//! Tables of cards, of which nothing is known yet.

use std::collections::HashMap;

/// For each card, the numbers of its symbols.
pub type Cards = Vec<Vec<usize>>;

/// With two cards, their one match would be on every card.
pub const FEWEST_CARDS: usize = 3;

/// For each symbol, the cards that it is on, each once and in ascending order.
pub fn cards_of_symbols(cards: &Cards) -> Cards {
    let mut through = vec![Vec::new(); cards.iter().flatten().max().map_or(0, |last| last + 1)];
    for (number, card) in cards.iter().enumerate() {
        for &symbol in card {
            if through[symbol].last() != Some(&number) {
                through[symbol].push(number);
            }
        }
    }
    through
}

/// Cards whose symbols have names.
#[derive(Debug, Clone, Default)]
pub struct NamedCards {
    pub names: Vec<String>,
    pub cards: Cards,
}

impl NamedCards {
    /// Each row is a card. Symbols are numbered in the order that they first appear.
    pub fn new<R: IntoIterator<Item: AsRef<str>>>(rows: impl IntoIterator<Item = R>) -> Self {
        let mut table = Self::default();
        let mut numbers: HashMap<String, usize> = HashMap::new();
        for row in rows {
            let mut card = Vec::new();
            for name in row {
                let name = name.as_ref();
                if !numbers.contains_key(name) {
                    numbers.insert(name.to_owned(), table.names.len());
                    table.names.push(name.to_owned());
                }
                card.push(numbers[name]);
            }
            table.cards.push(card);
        }
        table
    }

    /// The symbols' numbers, if that is what all the names are.
    pub fn numbers(&self) -> Option<Vec<usize>> {
        self.names.iter().map(|name| name.parse::<u32>().ok().map(|n| n as usize)).collect()
    }

    /// Other `cards` on the same symbols. A symbol that has no name here gets a new number or name.
    pub fn naming(&self, mut cards: Cards) -> Self {
        let count = cards.iter().flatten().max().map_or(0, |last| last + 1);
        let numbers = self.numbers();
        let first = numbers.as_ref().map_or(1, |numbers| usize::from(!numbers.contains(&0)));
        let candidates = (first..usize::MAX)
            .map(|n| if numbers.is_some() { n.to_string() } else { format!("new-{n}") });
        let mut names = self.names.clone();
        let unused = candidates.filter(|name| !self.names.contains(name));
        names.extend(unused.take(count.saturating_sub(self.names.len())));
        if numbers.is_some() {
            for card in &mut cards {
                card.sort_by_key(|&symbol| names[symbol].parse::<u64>().ok());
            }
        }
        Self { names, cards }
    }
}
