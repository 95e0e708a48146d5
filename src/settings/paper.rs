//! Sizes of paper.

use kurbo::Size;

use crate::base::geometry::Length;

#[derive(Debug, Clone, PartialEq)]
pub struct Paper {
    /// As it is shown: "A4", "Letter" or "320x450".
    pub name: String,
    /// In mm.
    pub size: Size,
    pub is_american: bool,
}

/// The word for each paper in a setting, its name, its size, and whether it is American.
const NAMED: [(&str, &str, Size, bool); 7] = [
    ("a4", "A4", A4, false),
    ("a5", "A5", Size::new(148.0, 210.0), false),
    ("letter", "Letter", LETTER, true),
    ("legal", "Legal", Size::new(215.9, 355.6), true),
    ("tabloid", "Tabloid", Size::new(279.4, 431.8), true),
    ("a3", "A3", Size::new(297.0, 420.0), false),
    ("sra3", "SRA3", Size::new(320.0, 450.0), false),
];
const A4: Size = Size::new(210.0, 297.0);
const LETTER: Size = Size::new(215.9, 279.4);

impl Paper {
    /// Each paper that has a name, with its word in a setting.
    pub fn named() -> impl Iterator<Item = (&'static str, Self)> {
        NAMED.into_iter().map(|(word, name, size, is_american)| {
            (word, Self { name: name.to_owned(), size, is_american })
        })
    }

    /// One that has no name.
    pub fn of_size(size: Size) -> Self {
        Self { name: format!("{}x{}", size.width, size.height), size, is_american: false }
    }

    /// Reads `a4`, `320x450` or `12 x 18in`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        if let Some((_, paper)) = Self::named().find(|(word, _)| *word == text) {
            return Some(paper);
        }
        let (width, height) = text.split_once(['x', '×'])?;
        let unit = height
            .trim_start_matches(|c: char| !c.is_alphabetic() && !['"', '″', '”'].contains(&c));
        let width = Length::parse(&format!("{width}{unit}")).or(Length::parse(width))?.mm();
        let height = Length::parse(height)?.mm();
        // 5,080 mm is the largest page that PDF allows.
        let is_possible = [width, height].iter().all(|side| (20.0..=5080.0).contains(side));
        is_possible.then(|| Self {
            name: text.to_owned(),
            size: Size::new(width, height),
            is_american: false,
        })
    }

    /// The size of the pages that go with this paper, but are read and not cut.
    pub fn office_size(&self) -> Size {
        if self.is_american { LETTER } else { A4 }
    }
}
