//! What an entry means, where two different ones can mean the same.

use super::arithmetic::{Ratio, evaluate};
use super::figure::{Figure, time_of_day};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Value {
    Number(Ratio),
    /// The hour and the minute.
    Time(u8, u8),
}

/// A word has none, and a clock has two: before noon and after.
pub fn values(entry: &str) -> Vec<Value> {
    let number = |above: u8, below: u8| Ratio::new(above.into(), below.into()).map(Value::Number);
    let only = match Figure::of(entry) {
        Ok(Some(Figure::Clock { hour, minute })) => {
            return [hour % 12, hour % 12 + 12].map(|hour| Value::Time(hour, minute)).to_vec();
        }
        Ok(Some(Figure::Pie { shaded, parts })) => number(shaded, parts),
        Ok(Some(Figure::Dots(count))) => number(count, 1),
        _ if let Some((hour, minute)) = time_of_day(entry) => Some(Value::Time(hour, minute)),
        _ => evaluate(entry).map(Value::Number),
    };
    Vec::from_iter(only)
}
