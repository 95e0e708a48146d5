//! The command line.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use roundel::{Deck, Request, Rule};

const LEVELS: [&str; 5] = ["toddler", "easy", "normal", "hard", "expert"];
const TEMPLATES: &str = "Start from a template: classic, junior, words, home, print-shop or nim";
#[cfg(feature = "studio")]
const STUDIO_INPUT: &str = "A folder, which need not exist yet, a list (.txt, .csv, .tsv, .xlsx, .xls, \
    .ods), a deck.toml or a .zip [default: ./deck.toml, or the bundled deck]";

/// Turns pictures or words into a print-ready matching game: any two cards share exactly one
/// symbol.
#[derive(Parser)]
#[command(
    name = "roundel",
    version,
    after_help = "Examples:
  roundel build                  the bundled deck, into out/
  roundel build my-pictures/     a deck of your own pictures
  roundel build words.txt        a deck of words, one on each line
  roundel studio                 do it all in your browser"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Make the whole deck: sheets to print, single cards and a preview
    #[command(after_help = "Examples:
  roundel build photos/ --set title=\"Our Family\" --paper letter
  roundel build --difficulty toddler --set symbols.bundled=animals
  roundel build words.csv -k 6 --template home
  roundel build --template print-shop --cards 55 --set rules.cards=true
  roundel build out/deck.json --only 12,30-32")]
    Build {
        #[command(flatten)]
        deck: DeckArgs,
        /// The folder to write into
        #[arg(short, long, default_value = "out")]
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: PathBuf,
        /// Write only reprint.pdf, with these cards of the last build, such as 12,30-32
        #[arg(long, value_name = "CARDS", value_delimiter = ',', value_parser = card_range)]
        only: Vec<RangeInclusive<usize>>,
        /// Also write one folder a card, holding its pictures
        #[arg(long)]
        folders: bool,
        /// Deal anew, and do not keep the cards of the last build
        #[arg(long, conflicts_with = "only")]
        redeal: bool,
    },
    /// Draw one card, just as `build` would
    #[command(after_help = "Examples:
  roundel card 12 -o card.svg
  roundel card back photos/ -o back.png")]
    Card {
        /// The card's number, from 1, or "back"
        #[arg(value_name = "N|back", value_parser = which_card)]
        which: roundel::Page,
        #[command(flatten)]
        deck: DeckArgs,
        /// The file to write: .svg, .png or .pdf
        #[arg(short, long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Write each symbol as a transparent PNG, and a contact sheet to check them by
    #[command(after_help = "Examples:
  roundel cutout photos/ --out cut/
  roundel cutout tom.jpg rex.jpg --out cut/ --set symbols.cutout=subject")]
    Cutout {
        /// Pictures, or one folder, list, deck.toml or deck.json
        #[arg(required = true, value_name = "INPUT")]
        inputs: Vec<PathBuf>,
        /// The folder to write into
        #[arg(short, long, default_value = "cutouts")]
        #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: PathBuf,
        /// Keep each photo's frame, and draw no outline or rim
        #[arg(long)]
        uncropped: bool,
        /// Any key of deck.toml, such as symbols.cutout=head
        #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
        set: Vec<(String, String)>,
    },
    /// Write a deck.toml that shows every setting; it never overwrites one
    #[command(after_help = "Example:\n  roundel init my-game --template junior")]
    Init {
        /// The folder to write it into
        #[arg(default_value = ".", value_hint = ValueHint::DirPath)]
        dir: PathBuf,
        #[arg(long, value_name = "NAME", default_value = "classic", help = TEMPLATES)]
        template: String,
    },
    /// Print which symbols go on which card, as numbers
    #[command(after_help = "Examples:
  roundel table -k 6
  roundel table -k 8 --symbols 50
  roundel table --cards 55 -o matrix.png
  roundel table --game twins -k 9")]
    Table {
        /// What the cards have in common
        #[arg(long, value_enum, default_value = "classic")]
        game: Game,
        /// Symbols on each card, from 2 to 128 [default: up to 8]
        #[arg(short = 'k', long, value_name = "K")]
        symbols_per_card: Option<usize>,
        /// How many symbols you have [default: as many as it takes]
        #[arg(long, value_name = "S")]
        symbols: Option<usize>,
        /// How many cards you want [default: all]
        #[arg(long, value_name = "N")]
        cards: Option<usize>,
        /// [default: list, or json for a .json file]
        #[arg(long, value_enum)]
        format: Option<TableForm>,
        /// The file to write; a .png or .svg gets a plot of the matrix
        #[arg(short, long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Check that the cards of a table or a deck.json keep the rule of their game
    #[command(after_help = "Examples:
  roundel check table.csv
  roundel check my-55-cards.txt --complete")]
    Check {
        /// A list of numbers or names, a 0/1 matrix, a CSV file or a deck.json
        file: PathBuf,
        /// What the cards must have in common [default: classic, or a deck.json's own]
        #[arg(long, value_enum)]
        game: Option<Game>,
        /// Print the cards that the deck lacks
        #[arg(long)]
        complete: bool,
    },
    /// Make a two-sided page that measures how your printer places the backs
    #[command(after_help = "Example:\n  roundel calibrate --paper letter")]
    Calibrate {
        /// The PDF to write
        #[arg(short, long, value_name = "FILE", default_value = "calibrate.pdf")]
        out: PathBuf,
        /// a4, a3, sra3, letter, legal, tabloid, or a size such as 320x450 or 13x19in
        #[arg(long, value_name = "NAME", default_value = "a4")]
        paper: String,
        /// en, fr, de, es, ru, or your own .ftl file
        #[arg(long, value_name = "CODE", default_value = "en")]
        language: String,
    },
    /// Open the deck in your browser: drop pictures, see the cards, adjust, print
    #[cfg(feature = "studio")]
    #[command(after_help = "Example:\n  roundel studio my-game/")]
    #[command(mut_arg("input", |input| input.help(STUDIO_INPUT)))]
    Studio {
        #[command(flatten)]
        deck: DeckArgs,
        /// The port to listen on; 0 picks a free one
        #[arg(long, value_name = "N", default_value_t = 0)]
        port: u16,
        /// Only print the address
        #[arg(long)]
        no_open: bool,
    },
    /// Print a completion script for your shell
    #[command(after_help = "Example:
  roundel completions bash > ~/.local/share/bash-completion/completions/roundel")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum TableForm {
    List,
    Matrix,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Game {
    /// Any two cards share exactly one symbol
    Classic,
    /// Any two cards share exactly two symbols
    Twins,
    /// Any three cards share exactly one symbol
    Trio,
}

impl Game {
    pub fn rule(self) -> Rule {
        match self {
            Self::Classic => Rule::Classic,
            Self::Twins => Rule::Twins,
            Self::Trio => Rule::Trio,
        }
    }
}

#[derive(Args, Clone)]
pub struct DeckArgs {
    /// A folder of pictures, a list (.txt, .csv, .tsv, .xlsx, .xls, .ods), a deck.toml, a deck.json
    /// or a saved .zip [default: ./deck.toml, or the bundled deck]
    pub input: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = TEMPLATES)]
    pub template: Option<String>,
    /// Another number gives another deck
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How hard the game is: 3, 5, 8, 10 or 12 symbols a card, ever more alike [default: normal]
    #[arg(long, value_name = "LEVEL", value_parser = LEVELS, ignore_case = true)]
    difficulty: Option<String>,
    /// What the cards have in common [default: classic]
    #[arg(long, value_enum)]
    game: Option<Game>,
    /// Symbols on each card, from 2 to 32 [default: the most that fill a deck, up to the level's]
    #[arg(short = 'k', long, value_name = "K")]
    symbols_per_card: Option<u64>,
    /// How many cards [default: all]
    #[arg(long, value_name = "N")]
    cards: Option<u64>,
    /// Top up with emoji even if the deck's size is set, or past the difficulty's largest deck
    #[arg(long)]
    fill: bool,
    /// a4, a3, sra3, letter, legal, tabloid, or a size such as 320x450 or 13x19in
    #[arg(long, value_name = "NAME")]
    paper: Option<String>,
    /// Any key of deck.toml, such as card.diameter=90; `roundel init` shows them all
    #[arg(long, value_name = "KEY=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
}

impl DeckArgs {
    /// The settings that the flags give, as keys and values.
    pub fn settings(&self) -> Vec<(String, String)> {
        let numbers = [
            ("seed", self.seed),
            ("deck.symbols_per_card", self.symbols_per_card),
            ("deck.cards", self.cards),
        ];
        let mut settings = Vec::new();
        for (key, number) in numbers {
            settings.extend(number.map(|number| (key.to_owned(), number.to_string())));
        }
        settings.extend(self.paper.clone().map(|paper| ("sheet.paper".to_owned(), paper)));
        let game = self.game.and_then(|game| game.to_possible_value());
        settings.extend(game.map(|game| ("deck.game".to_owned(), game.get_name().to_owned())));
        settings.extend(self.difficulty.clone().map(|level| ("difficulty".to_owned(), level)));
        settings.extend(self.fill.then(|| ("symbols.fill".to_owned(), "true".to_owned())));
        settings.extend(self.set.iter().cloned());
        settings
    }

    /// A reminder for one who asks for single cards and names no deck, or else nothing.
    pub fn unnamed_deck(&self, deck: &Deck) -> &'static str {
        if self.input.is_none() && self.template.is_none() && deck.project().is_bundled() {
            "This is from the bundled deck. For a deck that you built, \
             name its deck.json, such as out/deck.json."
        } else {
            ""
        }
    }

    pub fn request(&self) -> Request {
        let request = self.input.iter().fold(Request::new().time(now()), Request::input);
        let request = self.template.iter().fold(request, Request::template);
        self.settings().into_iter().fold(request, |request, (key, value)| request.set(key, value))
    }
}

/// The date for press files: `SOURCE_DATE_EPOCH`, or else the start of today, so that two builds
/// are the same.
pub fn now() -> i64 {
    let given = std::env::var("SOURCE_DATE_EPOCH").ok();
    given.and_then(|seconds| seconds.trim().parse().ok()).unwrap_or_else(start_of_today)
}

fn start_of_today() -> i64 {
    const DAY: i64 = 86_400;
    let since_epoch = SystemTime::now().duration_since(UNIX_EPOCH);
    since_epoch.map_or(0, |time| time.as_secs() as i64 / DAY * DAY)
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.to_owned(), value.to_owned()))
        .ok_or("write KEY=VALUE, such as card.diameter=90")
}

fn card_number(text: &str) -> Option<usize> {
    usize::from(text.trim().parse::<u16>().ok()?).checked_sub(1)
}

fn which_card(text: &str) -> Result<roundel::Page, &'static str> {
    match text {
        "back" => Ok(roundel::Page::Back(0)),
        _ => card_number(text)
            .map(roundel::Page::Card)
            .ok_or("give a card's number, from 1, or \"back\""),
    }
}

fn card_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    let range = card_number(first).zip(card_number(last)).map(|(first, last)| first..=last);
    range
        .filter(|range| !range.is_empty())
        .ok_or("give card numbers from 1, or ranges, such as 12,30-32")
}
