//! Whose forms Han letters take. Unicode gives 骨 one number, though each country writes it its own
//! way.

use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS};
use unicode_script::{Script, UnicodeScript};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HanForms {
    Japanese,
    Korean,
    Simplified,
    Taiwan,
    HongKong,
}

impl HanForms {
    /// By the deck's `language`, such as `zh-tw`, or else by the letters of its `texts`.
    pub fn of(texts: &[&str], language: &str) -> Self {
        let tags: Vec<&str> = language.split(['-', '_']).collect();
        match tags[..] {
            ["ja", ..] => Self::Japanese,
            ["ko", ..] => Self::Korean,
            ["zh", .., "hk" | "mo"] | ["yue", ..] => Self::HongKong,
            ["zh", .., "tw" | "hant"] => Self::Taiwan,
            ["zh", .., "cn" | "sg" | "hans"] => Self::Simplified,
            _ => Self::of_letters(&texts.concat()),
        }
    }

    fn of_letters(text: &str) -> Self {
        let has = |script: Script| text.chars().any(|c| c.script() == script);
        let han: String = text.chars().filter(|c| c.script() == Script::Han).collect();
        let encoded = |encoding: &'static Encoding| {
            let (bytes, _, lacks_some) = encoding.encode(&han);
            (!lacks_some).then_some(bytes)
        };
        // GBK has every form. Its older part, GB 2312, has the simplified ones.
        let is_gb_2312 = |pair: &[u8]| matches!(pair, [0xb0..=0xf7, 0xa1..=0xfe]);
        if has(Script::Hiragana) || has(Script::Katakana) {
            Self::Japanese
        } else if has(Script::Hangul) && !han.is_empty() {
            Self::Korean
        } else if encoded(GBK).is_some_and(|bytes| bytes.chunks(2).all(is_gb_2312)) {
            Self::Simplified
        } else if encoded(BIG5).is_some() {
            Self::Taiwan
        } else if encoded(SHIFT_JIS).is_some() {
            Self::Japanese
        } else {
            Self::Simplified
        }
    }

    /// For a font that has the forms of several.
    pub fn language(self) -> &'static str {
        match self {
            Self::Japanese => "ja",
            Self::Korean => "ko",
            Self::Simplified => "zh-hans",
            Self::Taiwan => "zh-hant",
            Self::HongKong => "zh-hk",
        }
    }

    /// Whether a family's name says that it has these forms, on Linux, macOS or Windows.
    pub fn suits(self, family: &str) -> bool {
        let marks: &[&str] = match self {
            Self::Japanese => &[" JP", "Hiragino Kaku", "Yu Gothic", "Meiryo", "IPA"],
            Self::Korean => &[" KR", "Apple SD Gothic", "Malgun", "Nanum"],
            Self::Simplified => &[" SC", " GB", "YaHei", "SimHei", "WenQuanYi"],
            Self::Taiwan => &[" TC", " TW", "JhengHei"],
            Self::HongKong => &[" HK"],
        };
        marks.iter().any(|mark| family.contains(mark)) && !family.contains("Mono")
    }
}
