//! The exact value of an entry that is plainly arithmetic. Whatever could be a date, a range, a code
//! or a number in another country's notation has none.

use unicode_normalization::UnicodeNormalization;

const MINUS: [char; 3] = ['-', '−', '–'];
const TIMES: [char; 6] = ['×', 'x', 'X', '*', '·', '⋅'];
const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// In its lowest terms, with a denominator above 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ratio(i64, i64);

impl Ratio {
    /// `None` for a division by 0, or if it is too large.
    pub fn new(above: i128, below: i128) -> Option<Self> {
        let (mut divisor, mut rest) = (above.abs(), below.abs());
        while rest > 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        let reduced = |it: i128| i64::try_from(it.checked_div(divisor * below.signum())?).ok();
        Some(Self(reduced(above)?, reduced(below)?))
    }

    fn parts(self) -> (i128, i128) {
        (self.0.into(), self.1.into())
    }

    fn plus(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        Self::new(a * d + c * b, b * d)
    }

    fn times(self, other: Self) -> Option<Self> {
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        Self::new(a * c, b * d)
    }

    fn over(self, other: Self) -> Option<Self> {
        self.times(Self::new(other.1.into(), other.0.into())?)
    }

    fn negated(self) -> Option<Self> {
        self.times(Self(-1, 1))
    }

    fn root(self) -> Option<Self> {
        let exact = |it: i64| it.checked_isqrt().filter(|root| root * root == it);
        Some(Self(exact(self.0)?, exact(self.1)?))
    }
}

/// Such as "3 × 4", "1 1/2", "0,5", "50%" or "7 + 5 = ?".
pub fn evaluate(entry: &str) -> Option<Ratio> {
    let is_blank = |answer: &str| answer.chars().all(|c| " ?_□…".contains(c));
    let question = entry.split_once('=').filter(|(_, answer)| is_blank(answer));
    let mut parser = Parser(question.map_or(entry, |(sum, _)| sum).trim());
    let value = match parser.0.strip_suffix('%') {
        // "100 + 10%" may mean 110, so only a lone number is a percentage.
        Some(number) => {
            parser.0 = number.trim_end();
            parser.number()?.over(Ratio(100, 1))?
        }
        None => parser.sum()?,
    };
    parser.0.is_empty().then_some(value)
}

/// What is still to be read.
#[derive(Clone, Copy)]
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    /// Takes one of `signs`, with the spaces around it, if that comes next.
    fn take(&mut self, signs: &[char]) -> bool {
        let rest = self.0.trim_start().strip_prefix(signs);
        rest.inspect(|rest| self.0 = rest.trim_start()).is_some()
    }

    fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        let taken;
        (taken, self.0) = self.0.split_at(self.0.find(|c| !test(c)).unwrap_or(self.0.len()));
        taken
    }

    fn digits(&mut self) -> &'a str {
        self.take_while(|c| c.is_ascii_digit())
    }

    fn sum(&mut self) -> Option<Ratio> {
        let mut value = self.product()?;
        loop {
            let may_be_range = self.0.starts_with(['-', '–']);
            if self.take(&['+']) {
                value = value.plus(self.product()?)?;
            } else if self.take(&MINUS) {
                let difference = value.plus(self.product()?.negated()?);
                value = difference.filter(|it| it.0 >= 0 || !may_be_range)?;
            } else {
                return Some(value);
            }
        }
    }

    fn product(&mut self) -> Option<Ratio> {
        let mut value = self.fraction()?;
        loop {
            // Without spaces, these two make a date, a time or a score.
            let is_spaced = self.0.starts_with(' ');
            if self.take(&TIMES) {
                value = value.times(self.fraction()?)?;
            } else if self.take(&['÷']) || (is_spaced && self.take(&['/', ':'])) {
                value = value.over(self.fraction()?)?;
            } else {
                return Some(value);
            }
        }
    }

    fn fraction(&mut self) -> Option<Ratio> {
        let is_negative = self.take(&MINUS);
        let mut value = self.power()?;
        if !self.0.starts_with(' ') && self.take(&['/', '⁄']) {
            value = value.over(self.power()?)?;
        }
        if is_negative { value.negated() } else { Some(value) }
    }

    fn power(&mut self) -> Option<Ratio> {
        let base = self.operand()?;
        let exponent: u8 = match self.take_while(|c| SUPERSCRIPTS.contains(c)) {
            "" if self.take(&['^']) => self.digits().parse().ok()?,
            "" => 1,
            raised => raised.nfkc().collect::<String>().parse().ok()?,
        };
        (0..exponent).try_fold(Ratio(1, 1), |power, _| power.times(base))
    }

    fn operand(&mut self) -> Option<Ratio> {
        if self.take(&['√']) {
            return self.operand()?.root();
        }
        if self.take(&['(']) {
            let value = self.sum()?;
            self.0 = self.0.trim_start().strip_prefix(')')?;
            return Some(value);
        }
        if let Some(part) = self.vulgar_fraction() {
            return Some(part);
        }
        let whole = self.number()?;
        let mut ahead = Self(self.0.trim_start());
        match ahead.vulgar_fraction().or_else(|| ahead.proper_fraction()) {
            Some(part) if whole.1 == 1 => {
                *self = ahead;
                whole.plus(part)
            }
            _ => Some(whole),
        }
    }

    /// Such as "½".
    fn vulgar_fraction(&mut self) -> Option<Ratio> {
        let sign = self.0.chars().next().filter(|c| matches!(c, '¼'..='¾' | '⅐'..='⅞'))?;
        self.0 = &self.0[sign.len_utf8()..];
        Parser(&sign.nfkc().collect::<String>()).proper_fraction()
    }

    fn proper_fraction(&mut self) -> Option<Ratio> {
        let above: i64 = self.digits().parse().ok()?;
        self.0 = self.0.strip_prefix(['/', '⁄'])?;
        let below: i64 = self.digits().parse().ok()?;
        Ratio::new(above.into(), below.into()).filter(|_| above < below)
    }

    fn number(&mut self) -> Option<Ratio> {
        let whole = self.digits();
        let mut decimals = "";
        if let Some(rest) = self.0.strip_prefix(['.', ',']) {
            self.0 = rest;
            decimals = Some(self.digits()).filter(|digits| !digits.is_empty())?;
        }
        let is_code = whole.len() > 1 && whole.starts_with('0');
        // "1,000" is a thousand in one country, and one in the next.
        let may_be_thousands =
            decimals.len() == 3 && whole.len() <= 3 && !["0", ""].contains(&whole);
        let digits: i64 = [whole, decimals].concat().parse().ok()?;
        let scale = 10_i64.checked_pow(decimals.len() as u32)?;
        Ratio::new(digits.into(), scale.into()).filter(|_| !is_code && !may_be_thousands)
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn plain_arithmetic_has_its_exact_value() {
        let cases = [
            (
                (12, 1),
                "12|3 × 4|2x6|3·4 =|20 − 8|15-3|24 : 2|24 ÷ 2 = ?|2 + 2 × 5|2 × (1 + 5)|√144",
            ),
            ((1, 2), "1/2|2/4|0.5|0,5|.5|50%|50 %|½|1/4 ÷ 1/2|0.500|2/2²"),
            ((3, 2), "1 1/2|1½|1 ½|150%|3 / 2"),
            ((-9, 1), "-9|-3²|3 × −3|1 - 10|(-3)^3 ÷ 3"),
            ((3, 10), "0.1 + 0.2"),
        ];
        for ((above, below), entries) in cases {
            for entry in entries.split('|') {
                assert_eq!(evaluate(entry), Some(Ratio(above, below)), "{entry}");
            }
        }
    }

    #[test]
    fn what_may_be_something_else_has_none() {
        let entries = "|x|007|1,000|2.500|9/11/2001|2026-03-09|1914-1918|3-5|3:15|2:1|1/0|0/0|1.|\
            1.2.3|3 4|2 5/4|2x|2(3)|3 + 4 = 7|100 + 10%|£5|5 cm|√2|√-4|9^99|99999999999999999999|(1";
        for entry in entries.split('|') {
            assert_eq!(evaluate(entry), None, "{entry}");
        }
    }

    #[test]
    fn no_run_of_signs_panics() {
        let signs: Vec<&str> =
            "9223372036854775807|9|0|1|-|+|×|/| |(|)|^|²|√|½|.|%|=".split('|').collect();
        let mut random = crate::base::random::stream(1, "sums", 0);
        let mut entry =
            || (0..6).map(|_| signs[random.random_range(0..signs.len())]).collect::<String>();
        let values: Vec<Ratio> = (0..20_000).filter_map(|_| evaluate(&entry())).collect();
        assert!(values.len() > 50 && values.iter().all(|value| value.1 > 0));
    }
}
