//! The order in which the cards are dealt.

use std::fmt;
use std::str::FromStr;

use super::{Card, Face};
use crate::play::DealCode;
use crate::words::{Message, Result, items, joined, msg};

/// Every card but the first, each exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal([Card; Self::SIZE]);

impl Deal {
    pub const SIZE: usize = Card::COUNT - 1;

    pub fn from_code(code: DealCode) -> Self {
        let mut cards: Vec<Card> = Card::all().filter(|card| *card != Card::FIRST).collect();
        code.shuffle(&mut cards);
        Self(cards.try_into().expect("all cards but one"))
    }

    pub fn cards(&self) -> &[Card; Self::SIZE] {
        &self.0
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.0, " "))
    }
}

impl FromStr for Deal {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let mut cards: Vec<Card> = Vec::new();
        for (index, item) in items(text).enumerate() {
            let here = |cause: Message| cause.at(msg!("card {}", index + 1));
            let card = item.parse::<Face>().map_err(here)?.card();
            if card == Card::FIRST {
                return Err(here(msg!("{} starts on the table and is not dealt", item)));
            }
            if let Some(earlier) = cards.iter().position(|dealt| *dealt == card) {
                return Err(here(msg!("{} was already dealt, as card {}", item, earlier + 1)));
            }
            cards.push(card);
        }
        cards.try_into().map(Self).map_err(|cards: Vec<Card>| {
            let missing = Card::all().filter(|card| *card != Card::FIRST && !cards.contains(card));
            msg!("a deal has 34 cards, and this one lacks {}", joined(missing, " "))
        })
    }
}
