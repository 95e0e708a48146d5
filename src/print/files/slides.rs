//! `slides.pdf`, for a projector: cards to compare on one page, and their match ringed on the next.

use kurbo::{Rect, Size};
use rand::seq::SliceRandom;

use super::output::Output;
use super::overview::office_pdf;
use crate::base::color::Color;
use crate::base::random;
use crate::card::example::Example;
use crate::draw::frame::{Frame, Item};
use crate::draw::text::Pen;
use crate::print::build::Build;

/// 16 to 9, in mm.
const PAGE: Size = Size::new(320.0, 180.0);

pub fn output(build: Build<'_>) -> Option<Output<'_>> {
    build.settings.output.slides.then(|| Output::new("slides.pdf", move || file(build)))
}

fn file(build: Build<'_>) -> Vec<u8> {
    let rounds = rounds(build);
    let pen = Pen::new(build.fonts, 4.0).colored(Color::grey(80));
    let mut pages = Vec::new();
    for (number, cards) in rounds.iter().enumerate() {
        for is_ringed in [false, true] {
            let mut items = vec![Item::fill(PAGE.to_rect(), Color::grey(228))];
            let area = Rect::new(8.0, 8.0, PAGE.width - 8.0, PAGE.height - 12.0);
            items.extend(build.side_by_side(cards, is_ringed, area));
            let count = format!("{} / {}", number + 1, rounds.len());
            items.extend(pen.right().write(&count, (PAGE.width - 8.0, PAGE.height - 5.0)));
            if let Some(credit) = build.credit().filter(|_| number + 1 == rounds.len()) {
                items.extend(pen.sized(2.6).write(credit, (8.0, PAGE.height - 5.0)));
            }
            pages.push(Frame::new(PAGE, items));
        }
    }
    office_pdf(build, pages)
}

/// The cards of each round. Every symbol is the match once, in two of its forms if it has them, on
/// cards that have been shown least.
fn rounds(build: Build<'_>) -> Vec<Vec<usize>> {
    let deal = &build.cards.deal;
    let mut random = random::stream(build.settings.seed, "slides", 0);
    let mut symbols: Vec<usize> = (0..deal.symbols.len()).collect();
    symbols.shuffle(&mut random);
    let mut shown = vec![0_usize; deal.cards.len()];
    let compared = build.faces.game.rule().cards_compared();
    let mut rounds = Vec::new();
    for example in symbols.into_iter().filter_map(|it| Example::of_symbol(deal, it, compared)) {
        let freshest = |choices: &Vec<usize>| choices.iter().copied().min_by_key(|&it| shown[it]);
        let mut cards: Vec<usize> = example.choices.iter().filter_map(freshest).collect();
        cards.iter().for_each(|&card| shown[card] += 1);
        cards.shuffle(&mut random);
        rounds.push(cards);
    }
    rounds
}
