//! The choices that make a game for two fairer or quicker.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Fields, Seat};
use crate::words::{Message, Result, excerpt, msg};

/// The default is the standard game, without a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Conditions {
    /// The moves that each seat has, in a game that is cut short.
    pub length: Option<u8>,
    /// The points or corners that the first seat begins with. The second seat's are negative.
    pub head_start: i8,
    /// The seat that is shown its best moves.
    pub helped: Option<Seat>,
    /// The minutes that each person has for the game, or 0 for no clock.
    pub minutes: u8,
    /// The seconds that each move adds to its player's clock.
    pub increment: u8,
}

/// What one game allows of the conditions, and what a head start is worth in it.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// The fewest moves for each seat and those of a standard game, if a game can be cut short.
    pub lengths: Option<[u8; 2]>,
    pub most_head_start: u8,
    /// How much one point or corner of a head start adds to the final margin.
    pub head_start_worth: f32,
}

impl Allowance {
    pub const NONE: Self = Self { lengths: None, most_head_start: 0, head_start_worth: 1.0 };

    /// The conditions in their one form, or else why this game cannot be played on them.
    pub fn check(self, conditions: Conditions) -> Result<Conditions> {
        let Conditions { length, head_start, minutes, increment, .. } = conditions;
        match (length, self.lengths) {
            (Some(_), None) => return Err(msg!("this game cannot be cut short")),
            (Some(length), Some([least, most])) if !(least..=most).contains(&length) => {
                return Err(msg!("a game has from {} to {} moves each", least, most));
            }
            _ => {}
        }
        if head_start.unsigned_abs() > self.most_head_start {
            return Err(msg!("a head start is from 1 to {}", self.most_head_start));
        }
        let (most_minutes, most_seconds) = (Conditions::MOST_MINUTES, Conditions::MOST_INCREMENT);
        if minutes > most_minutes || increment > most_seconds {
            return Err(msg!(
                "a clock has {} minutes at most, and adds {} seconds at most",
                most_minutes,
                most_seconds
            ));
        }
        Ok(Conditions {
            length: length.filter(|length| self.lengths.is_some_and(|[_, most]| *length < most)),
            increment: if minutes == 0 { 0 } else { increment },
            ..conditions
        })
    }

    /// The conditions that the ending of a code gives, or `None` if it is not written as they are.
    pub fn of_terms(self, terms: &str) -> Result<Option<Conditions>> {
        let checked = terms.parse().ok().map(|conditions| self.check(conditions)).transpose();
        checked.map_err(|cause| cause.at(Message::verbatim(excerpt(terms))))
    }

    /// Reads the conditions of a saved game.
    pub fn read(self, fields: &mut impl Fields) -> Result<Conditions> {
        Ok(fields
            .optional("start.conditions", |text| self.check(text.parse()?))?
            .unwrap_or_default())
    }

    /// How much of a standard game one on these conditions is, from 0 to 1.
    pub fn share(self, conditions: Conditions) -> f32 {
        let lengths = conditions.length.zip(self.lengths);
        lengths.map_or(1.0, |(length, [_, most])| f32::from(length) / f32::from(most))
    }
}

impl Conditions {
    pub const MOST_MINUTES: u8 = 180;
    pub const MOST_INCREMENT: u8 = 60;

    /// Whether the game can be rated. A clock is allowed, since it makes no game easier.
    pub fn is_standard(self) -> bool {
        self.length.is_none() && self.head_start == 0 && self.helped.is_none()
    }

    pub fn head_start_of(self, seat: Seat) -> u8 {
        self.seen_from(seat).head_start.max(0).unsigned_abs()
    }

    pub fn swapped(self) -> Self {
        Self {
            head_start: self.head_start.saturating_neg(),
            helped: self.helped.map(Seat::other),
            ..self
        }
    }

    /// The conditions as if `seat` were the first. Doing this again gives back the true seats.
    pub fn seen_from(self, seat: Seat) -> Self {
        if seat == Seat::First { self } else { self.swapped() }
    }

    /// The letters for a code or a save, unless there is nothing to say.
    pub fn written(self) -> Option<String> {
        (self != Self::default()).then(|| self.to_string())
    }
}

/// Each choice is a letter and a number, as in `M10S3T5`. `docs/formats.md` lists them.
impl fmt::Display for Conditions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let choices = [
            ('M', self.length.unwrap_or(0)),
            ('F', self.head_start_of(Seat::First)),
            ('S', self.head_start_of(Seat::Second)),
            ('H', self.helped.map_or(0, |seat| seat as u8 + 1)),
            ('T', self.minutes),
            ('P', self.increment),
        ];
        let mut made = choices.into_iter().filter(|(_, number)| *number > 0);
        made.try_for_each(|(letter, number)| write!(f, "{letter}{number}"))
    }
}

impl FromStr for Conditions {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = || msg!("“{}” is not written like M10S3T5", excerpt(text));
        let typed = text.replace(char::is_whitespace, "").to_uppercase();
        let (letters, mut numbers) =
            (typed.matches(char::is_alphabetic), typed.split(char::is_alphabetic));
        let (mut conditions, mut seen) = (Self::default(), Vec::new());
        if numbers.next() != Some("") {
            return Err(refusal());
        }
        for (letter, number) in letters.zip(numbers) {
            let number: u8 = number.parse().map_err(|_| refusal())?;
            let amount = i8::try_from(number).unwrap_or(i8::MAX);
            match (letter, number) {
                _ if seen.contains(&letter) => return Err(refusal()),
                ("M", _) => conditions.length = Some(number),
                ("F", _) if conditions.head_start == 0 => conditions.head_start = amount,
                ("S", _) if conditions.head_start == 0 => conditions.head_start = -amount,
                ("H", 1) => conditions.helped = Some(Seat::First),
                ("H", 2) => conditions.helped = Some(Seat::Second),
                ("T", _) => conditions.minutes = number,
                ("P", _) => conditions.increment = number,
                _ => return Err(refusal()),
            }
            seen.push(letter);
        }
        Ok(conditions)
    }
}

impl From<Conditions> for String {
    fn from(conditions: Conditions) -> Self {
        conditions.to_string()
    }
}

impl TryFrom<String> for Conditions {
    type Error = Message;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALLOWANCE: Allowance =
        Allowance { lengths: Some([5, 17]), most_head_start: 30, head_start_worth: 1.0 };

    fn read(text: &str) -> Result<String> {
        Ok(ALLOWANCE.check(text.parse()?)?.to_string())
    }

    #[test]
    fn conditions_have_one_spelling() {
        assert_eq!(read("p2 t5 h2 s3 m10").unwrap(), "M10S3H2T5P2");
        assert_eq!(read("M17P5").unwrap(), "");
        assert_eq!("F3H1".parse::<Conditions>().unwrap().swapped().to_string(), "S3H2");
    }

    #[test]
    fn slips_and_choices_out_of_range_are_refused() {
        for text in [
            "10", "M", "M4", "M18", "M5M6", "F31", "F200", "F1S1", "H3", "T181", "T1P61", "T999",
            "X1", "Ñ1",
        ] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
