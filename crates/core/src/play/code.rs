//! Short codes that give anyone the same deal.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Serialize, Serializer};

use super::Fields;
use crate::words::{Message, Result, excerpt, msg};

/// Crockford's base 32, which leaves out the letters that pass for digits.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 8;

/// Forty bits, written like `K7M2-QX9P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealCode(u64);

impl DealCode {
    pub fn from_bits(bits: u64) -> Self {
        Self(bits % (1 << (5 * LENGTH)))
    }

    pub fn of_day(day: NaiveDate) -> Self {
        let seed = day.num_days_from_ce() as u64;
        Self::from_bits(Xoshiro256PlusPlus::seed_from_u64(seed).next_u64())
    }

    /// The word in `text`, if it starts with a code as the top bar writes it. Mail breaks a long one into lines.
    pub fn pasted(text: &str) -> Option<String> {
        let word: String = text.lines().map(str::trim).collect();
        let code = word.get(..=LENGTH)?;
        let is_code = code.find('-') == Some(LENGTH / 2) && code.parse::<Self>().is_ok();
        (is_code && !word.contains(char::is_whitespace)).then_some(word)
    }

    pub fn bits(self) -> u64 {
        self.0
    }

    pub fn dice(self) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }

    /// Dice for the draw with this number, so that a state need only count its draws.
    pub fn dice_for(self, draw: u64) -> Dice {
        Self::from_bits(self.0.wrapping_add(draw.wrapping_mul(0x9e_3779_b97f))).dice()
    }

    pub fn shuffle<T>(self, items: &mut [T]) {
        self.dice().shuffle(items);
    }
}

/// The random numbers of a code. The methods are our own because `rand` may change its versions
/// of them, and a code must always give the same deal.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A number below `count`. The remainder's bias is under one part in 10^15 for any deck or
    /// board.
    pub fn below(&mut self, count: usize) -> usize {
        (self.0.next_u64() % count as u64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl fmt::Display for DealCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for place in (0..LENGTH).rev() {
            let digit = (self.0 >> (5 * place)) as usize % ALPHABET.len();
            let dash = if place == LENGTH / 2 { "-" } else { "" };
            write!(f, "{}{dash}", &ALPHABET[digit..=digit])?;
        }
        Ok(())
    }
}

impl FromStr for DealCode {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let digit = |symbol: char| match symbol.to_ascii_uppercase() {
            'O' => Some(0),
            'I' | 'L' => Some(1),
            symbol => ALPHABET.find(symbol),
        };
        let digits: Vec<usize> = symbols(text)
            .map(|c| digit(c).ok_or_else(|| msg!("no deal code has a “{}”", c.escape_debug())))
            .collect::<Result<_>>()?;
        if digits.len() != LENGTH {
            return Err(msg!("a deal code has eight letters and digits, like K7M2-QX9P"));
        }
        Ok(Self(digits.iter().fold(0, |bits, digit| bits << 5 | *digit as u64)))
    }
}

fn symbols(typed: &str) -> impl Iterator<Item = char> {
    typed.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '–'))
}

/// Where a deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealt {
    pub code: DealCode,
    /// The date, if this is a deal of the day.
    pub day: Option<NaiveDate>,
}

impl Dealt {
    /// A fresh deal. Rules never call this, since a game must replay the same.
    pub fn random() -> Self {
        DealCode::from_bits(rand::random()).into()
    }

    /// The deal of a typed code, and the terms that follow it, in capitals.
    pub fn split_code(typed: &str) -> Result<(Self, String)> {
        let mut symbols = symbols(typed);
        let code: DealCode = symbols.by_ref().take(LENGTH).collect::<String>().parse()?;
        Ok((code.into(), symbols.collect::<String>().to_uppercase()))
    }

    pub fn of_day(day: NaiveDate) -> Self {
        Self { code: DealCode::of_day(day), day: Some(day) }
    }

    /// Reads the deal of a game whose save holds only the code.
    pub fn read_required(fields: &mut impl Fields) -> Result<Self> {
        let code: DealCode = fields.required("start.code", str::parse)?;
        Ok(Self::read(fields, |given| given == code)?.unwrap_or(code.into()))
    }

    /// Reads `start.code` and `start.day`. `gives_start` says whether a code fits the rest of the file.
    pub fn read(
        fields: &mut impl Fields,
        gives_start: impl Fn(DealCode) -> bool,
    ) -> Result<Option<Self>> {
        let checked = |dealt: Self| {
            let refusal = || msg!("it does not give the deal in this file");
            gives_start(dealt.code).then_some(dealt).ok_or_else(refusal)
        };
        let coded =
            fields.optional("start.code", |text| checked(text.parse::<DealCode>()?.into()))?;
        let daily = fields.optional("start.day", |text| checked(Self::of_day(parse_day(text)?)))?;
        Ok(daily.or(coded))
    }
}

impl From<DealCode> for Dealt {
    fn from(code: DealCode) -> Self {
        Self { code, day: None }
    }
}

impl Serialize for Dealt {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let day = self.day.map(|day| ("day", day.to_string()));
        serializer.collect_map(day.into_iter().chain([("code", self.code.to_string())]))
    }
}

/// Reads a date that starts with its year. Other orders are ambiguous, so they are refused.
fn parse_day(text: &str) -> Result<NaiveDate> {
    let day = NaiveDate::parse_from_str(&text.replace(['/', '.'], "-"), "%Y-%m-%d").ok();
    day.filter(|day| day.year() >= 1000)
        .ok_or_else(|| msg!("“{}” is not a date written like 2026-12-31", excerpt(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_as_people_copy_them() {
        for typed in ["K7M1-QX0P", "k7m1qx0p", " k7ml – qxop ", "K7MI QX0P"] {
            assert_eq!(typed.parse::<DealCode>().unwrap().to_string(), "K7M1-QX0P");
        }
        for typed in ["", "K7M1-QX0", "K7M1-QX0PP", "K7M1-QXUP", "K7M1-QXñP"] {
            assert!(typed.parse::<DealCode>().is_err(), "{typed}");
        }
    }

    #[test]
    fn shuffles_are_even() {
        let mut counts = std::collections::HashMap::new();
        for bits in 0..24_000 {
            let mut order = [0, 1, 2, 3];
            DealCode::from_bits(bits).shuffle(&mut order);
            *counts.entry(order).or_insert(0) += 1;
        }
        assert_eq!(counts.len(), 24);
        assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn dates_must_start_with_the_year() {
        assert_eq!(parse_day("2026/02/01"), parse_day("2026-02-01"));
        assert!(parse_day("01-02-26").is_err());
        assert!(parse_day("01/02/2026").is_err());
    }
}
