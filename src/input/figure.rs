//! Entries that stand for a drawing: `clock:3:15`, `pie:3/4` and `dots:7`.

use crate::base::diagnostic::{Diagnostic, problem};

const MOST_SLICES: u8 = 24;
/// Two ten-frames.
const MOST_DOTS: u8 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Clock { hour: u8, minute: u8 },
    Pie { shaded: u8, parts: u8 },
    Dots(u8),
}

impl Figure {
    /// `None` for any other entry, such as "pie: a baked dish".
    pub fn of(entry: &str) -> Result<Option<Self>, Diagnostic> {
        let Some((kind, written)) = entry.split_once(':') else { return Ok(None) };
        let value = written.trim_start();
        if value != written && !value.starts_with(|c: char| c.is_ascii_digit()) {
            return Ok(None);
        }
        let (figure, id, most) = match kind.to_ascii_lowercase().as_str() {
            "clock" => (clock(value), "input-bad-clock", 23),
            "pie" => (pie(value), "input-bad-pie", MOST_SLICES),
            "dots" => (count(value, MOST_DOTS).map(Self::Dots), "input-bad-dots", MOST_DOTS),
            _ => return Ok(None),
        };
        figure
            .map(Some)
            .ok_or_else(|| problem!(InvalidList, id, entry = entry, most = u32::from(most)))
    }

    pub fn is_one(entry: &str) -> bool {
        matches!(Self::of(entry), Ok(Some(_)))
    }
}

/// The hour and the minute of "3:15" or "15:05".
pub(super) fn time_of_day(text: &str) -> Option<(u8, u8)> {
    let (hour, minute) = text.split_once(':').filter(|(_, minute)| minute.len() == 2)?;
    count(hour, 23).zip(count(minute, 59))
}

fn clock(value: &str) -> Option<Figure> {
    let (hour, minute) = time_of_day(value).or_else(|| count(value, 23).zip(Some(0)))?;
    Some(Figure::Clock { hour, minute })
}

fn pie(value: &str) -> Option<Figure> {
    let (above, below) = value.split_once('/')?;
    let parts = count(below.trim(), MOST_SLICES).filter(|&parts| parts > 0)?;
    Some(Figure::Pie { shaded: count(above.trim(), parts)?, parts })
}

fn count(digits: &str, most: u8) -> Option<u8> {
    let is_plain = digits.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|&count| is_plain && count <= most)
}
