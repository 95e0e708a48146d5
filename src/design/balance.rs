//! Fair shares of the roles on a card: size ranks, the middle, and which form a symbol takes.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Cards, cards_of_symbols};
use crate::base::random::Random;

/// Numbers the places of each card from 0 to k − 1, so that no symbol gets a number twice.
///
/// This is an edge colouring of the bipartite graph of cards and symbols, by König's alternating
/// paths. A symbol that is on more than k cards starts afresh after every k.
pub fn ranks(cards: &Cards, random: &mut Random) -> Cards {
    let cards = &with_frequent_symbols_split(cards);
    let k = cards[0].len();
    let symbols = cards_of_symbols(cards).len();
    // Cards and symbols are both vertices. `across[v][rank]` is the other end of v's edge of that
    // rank.
    let mut across: Vec<Vec<Option<usize>>> = vec![vec![None; k]; cards.len() + symbols];
    let mut edges: Vec<(usize, usize)> = Vec::new();
    for (number, card) in cards.iter().enumerate() {
        edges.extend(card.iter().map(|symbol| (number, cards.len() + symbol)));
    }
    edges.shuffle(random);
    let mut order: Vec<usize> = (0..k).collect();
    for (card, symbol) in edges {
        order.shuffle(random);
        let wanted = free_rank(&across[card], &order);
        let spare = free_rank(&across[symbol], &order);
        // Exchange the two ranks along the path that starts at the symbol, which frees `wanted`
        // there.
        let mut vertex = Some(symbol);
        let mut rank = wanted;
        while let Some(at) = vertex {
            vertex = across[at][rank];
            across[at].swap(wanted, spare);
            rank = wanted + spare - rank;
        }
        across[card][wanted] = Some(symbol);
        across[symbol][wanted] = Some(card);
    }
    let mut ranks = Vec::new();
    for (card, ends) in cards.iter().zip(&across) {
        ranks.push(card.iter().map(|symbol| rank_towards(ends, cards.len() + symbol)).collect());
    }
    ranks
}

/// The same cards, in which a symbol takes a new number each time that it has been on k cards. Only
/// a user's own table of twins or trio can have such a symbol.
fn with_frequent_symbols_split(cards: &Cards) -> Cards {
    let k = cards[0].len();
    let symbols = cards_of_symbols(cards).len();
    let mut seen = vec![0; symbols];
    let mut split = cards.clone();
    for symbol in split.iter_mut().flatten() {
        let round = seen[*symbol] / k;
        seen[*symbol] += 1;
        *symbol += round * symbols;
    }
    split
}

/// The first rank in `order` that has no edge yet, at the vertex whose edges lead to `ends`.
fn free_rank(ends: &[Option<usize>], order: &[usize]) -> usize {
    order.iter().copied().find(|&rank| ends[rank].is_none()).unwrap_or(0)
}

/// The rank of the edge that leads to `vertex`.
fn rank_towards(ends: &[Option<usize>], vertex: usize) -> usize {
    ends.iter().position(|&end| end == Some(vertex)).unwrap_or(0)
}

/// Marks half of each card's places, and half of each symbol's, to within one.
///
/// Walks trails through the graph of cards and symbols, and marks the steps from a card to a
/// symbol. A trail leaves every vertex that it enters, so only its two ends are out of balance.
pub fn halves(cards: &Cards, random: &mut Random) -> Vec<Vec<bool>> {
    let mut edges: Vec<Vec<(usize, usize)>> =
        vec![Vec::new(); cards.len() + cards_of_symbols(cards).len()];
    for (c, card) in cards.iter().enumerate() {
        for (place, symbol) in card.iter().enumerate() {
            edges[c].push((c, place));
            edges[cards.len() + symbol].push((c, place));
        }
    }
    edges.iter_mut().for_each(|list| list.shuffle(random));
    let mut marks: Vec<Vec<bool>> = cards.iter().map(|card| vec![false; card.len()]).collect();
    for odd_only in [true, false] {
        for start in 0..edges.len() {
            if odd_only && edges[start].len().is_multiple_of(2) {
                continue;
            }
            let mut at = start;
            while let Some((card, place)) = edges[at].pop() {
                marks[card][place] = at == card;
                at = if at == card { cards.len() + cards[card][place] } else { card };
                edges[at].retain(|&edge| edge != (card, place));
            }
        }
    }
    marks
}

/// Marks half of the cards, so that each symbol is on marked and unmarked cards about equally.
pub fn half_decks(cards: &Cards, random: &mut Random) -> Vec<bool> {
    let mut marks: Vec<bool> = (0..cards.len()).map(|card| card % 2 == 1).collect();
    let mut lean = vec![0_i64; cards_of_symbols(cards).len()];
    let mut shift = |card: usize, by: i64| shift_lean(&mut lean, &cards[card], by);
    for (card, &marked) in marks.iter().enumerate() {
        shift(card, if marked { 1 } else { -1 });
    }
    for _ in 0..200 * cards.len() {
        let a = random.random_range(0..cards.len());
        let b = random.random_range(0..cards.len());
        if marks[a] && !marks[b] {
            if shift(a, -2) + shift(b, 2) <= 0 {
                marks.swap(a, b);
            } else {
                shift(a, 2);
                shift(b, -2);
            }
        }
    }
    marks
}

/// Counts a card in or out, and returns the change in cost. The sum of squares is the same for
/// every split of a plane, so fourth powers are compared.
fn shift_lean(lean: &mut [i64], card: &[usize], by: i64) -> i64 {
    let mut change = 0;
    for &symbol in card {
        lean[symbol] += by;
        change += lean[symbol].pow(4) - (lean[symbol] - by).pow(4);
    }
    change
}
