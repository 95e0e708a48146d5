//! The words that teach one deck's game, in its language.

use super::example::Example;
use crate::deal::{Deal, Slot};
use crate::design::{Diagram, Game, Rule, RuleCard};
use crate::input::Figure;
use crate::language::Language;
use crate::settings::Settings;

/// With 55 playing cards they fill a tin of 60.
const MOST_CARDS: usize = 5;
/// In characters. A longer word would crowd the first card, which shows it anyway.
const LONGEST_QUOTED: usize = 24;

pub struct RuleBook<'a> {
    pub settings: &'a Settings,
    pub language: &'a Language,
    pub game: Game,
    pub deal: &'a Deal,
    pub example: Option<&'a Example>,
    /// Whether the deck is two halves, each with its own back.
    pub is_split: bool,
    /// Those of `rules.text`.
    pub own: &'a [RuleCard],
}

/// What the back of a box says.
pub struct Blurb {
    pub sentence: String,
    pub players: String,
    pub age: String,
}

impl RuleBook<'_> {
    /// The rule cards that the settings ask for: the user's own, the game's, or none.
    pub fn cards(&self) -> Vec<RuleCard> {
        if !self.own.is_empty() || !self.settings.rules.cards {
            return self.own.to_vec();
        }
        self.chapters().into_iter().take(MOST_CARDS).collect()
    }

    /// All the rules, for the leaflet.
    pub fn chapters(&self) -> Vec<RuleCard> {
        let has_intro = self.settings.rules.intro && self.game.is_a_race();
        let mut chapters = Vec::from_iter(has_intro.then(|| self.idea()));
        if !self.own.is_empty() {
            chapters.extend_from_slice(self.own);
            return chapters;
        }
        chapters.extend(has_intro.then(|| self.fair_play()));
        let keeps_halves_apart = has_intro && self.is_split && self.game == Game::Classic;
        for &(name, diagram) in self.game.rule_cards() {
            let mut text = self.language.text(&format!("rule-{name}-text"));
            if keeps_halves_apart {
                if name != Game::FOR_HALF_DECKS {
                    continue;
                }
                text = format!("{} {text}", self.language.text("rule-halves-apart"));
            }
            chapters.push(self.card(name, text, diagram));
        }
        chapters
    }

    pub fn blurb(&self) -> Blurb {
        let name = if self.game.is_a_race() { self.game.rule().name() } else { "nim" };
        let most = if self.game.is_a_race() { (self.deal.cards.len() / 3).clamp(2, 8) } else { 2 };
        Blurb {
            sentence: self.language.text(&format!("box-blurb-{name}")),
            players: self.language.with("players", [("most", most.into())]),
            age: self.language.with("age", [("age", self.age().into())]),
        }
    }

    /// More symbols on a card take an older eye, and words take a reader.
    fn age(&self) -> usize {
        let by_size = match self.deal.symbols_per_card() {
            ..=4 => 3,
            5..=6 => 4,
            7..=8 => 6,
            _ => 8,
        };
        let takes_more = self.game != Game::Classic || self.deal.arts().any(|art| art.is_word);
        by_size.max(if takes_more { 6 } else { 0 })
    }

    fn card(&self, name: &str, text: String, diagram: Option<Diagram>) -> RuleCard {
        RuleCard {
            title: self.language.text(&format!("rule-{name}-title")),
            text,
            diagram,
            line: 0,
        }
    }

    /// What the cards share, and a game that needs nothing more.
    fn idea(&self) -> RuleCard {
        let rule = self.game.rule();
        let text = |name: &str| self.language.text(&format!("rule-idea-{name}"));
        let idea = [Some(text(rule.name())), self.two_forms()];
        let start = match rule {
            Rule::Trio => "three",
            _ if self.is_split => "halves",
            _ => "two",
        };
        let race = text(&format!("race-{}", rule.name()));
        let idea = idea.into_iter().flatten().collect::<Vec<_>>().join(" ");
        let all = format!("{idea}\n{} {race} {}", text(start), text("end"));
        self.card("idea", all, self.example.map(|_| Diagram::Example))
    }

    /// That a match may look different on each card, with the pair that the example shows.
    fn two_forms(&self) -> Option<String> {
        let written = |slot: Slot| {
            let text = self.deal.symbol(slot).forms[slot.form].text();
            text.filter(|it| self.deal.art(slot).is_word && !Figure::is_one(it))
        };
        let word = |slot: Slot| written(slot).filter(|it| it.chars().count() <= LONGEST_QUOTED);
        let slots = self.example?.two_forms(self.deal)?;
        let has_picture = slots.iter().any(|&slot| written(slot).is_none());
        Some(match slots.map(word) {
            [Some(first), Some(second)] => self
                .language
                .with("rule-idea-words", [("first", first.into()), ("second", second.into())]),
            [Some(word), None] | [None, Some(word)] if has_picture => {
                self.language.with("rule-idea-picture", [("word", word.into())])
            }
            _ => self.language.text("rule-idea-forms"),
        })
    }

    fn fair_play(&self) -> RuleCard {
        let Blurb { players, age, .. } = self.blurb();
        let text = format!("{players} · {age}\n{}", self.language.text("rule-fair-text"));
        self.card("fair", text.replace('\n', "\n\n"), None)
    }
}
