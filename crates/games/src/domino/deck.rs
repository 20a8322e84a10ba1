//! The order in which the cards are dealt.

use std::fmt;
use std::str::FromStr;

use brav_core::play::{DealCode, fingerprint};
use brav_core::words::{Message, Result, items, joined, msg};

use super::{Card, Face};

/// Every card but the first, each exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal([Card; Self::SIZE]);

impl Deal {
    pub const SIZE: usize = Card::COUNT - 1;

    pub fn from_code(code: DealCode) -> Self {
        Self::shuffled_after(&[], code)
    }

    /// The deal of an online game, which has no order beyond the cards that were drawn. The rest
    /// are stand-ins, so that analysis can play on, and the same draws always get the same ones.
    pub fn from_draws(drawn: &[Card]) -> Self {
        Self::shuffled_after(drawn, DealCode::from_bits(fingerprint(joined(drawn, " "))))
    }

    /// The deal that begins with these picks. Each pick is a place among the cards that are left.
    pub fn from_picks(picks: &[usize]) -> Self {
        let mut left = other_cards(&[]);
        Self::from_draws(&picks.iter().map(|pick| left.remove(*pick)).collect::<Vec<Card>>())
    }

    fn shuffled_after(first: &[Card], code: DealCode) -> Self {
        let mut rest = other_cards(first);
        code.shuffle(&mut rest);
        Self([first, &rest].concat().try_into().expect("all cards but one"))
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
        read_cards(text)?.try_into().map(Self).map_err(|cards: Vec<Card>| {
            msg!("a deal has 34 cards, and this one lacks {}", joined(other_cards(&cards), " "))
        })
    }
}

/// The cards of a deal that are not among these.
fn other_cards(taken: &[Card]) -> Vec<Card> {
    Card::all().filter(|card| *card != Card::FIRST && !taken.contains(card)).collect()
}

/// Reads a deal, or the start of one.
pub(super) fn read_cards(text: &str) -> Result<Vec<Card>> {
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
    Ok(cards)
}
