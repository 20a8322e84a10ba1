//! Colours, the 35 cards, and the ways a card can lie.

use std::fmt;
use std::str::FromStr;

use brav_core::words::{Message, Result, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    White,
    Red,
    Green,
    Blue,
}

impl Colour {
    const fn from_letter(letter: u8) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            b'W' => Some(Self::White),
            b'R' => Some(Self::Red),
            b'G' => Some(Self::Green),
            b'B' => Some(Self::Blue),
            _ => None,
        }
    }

    pub fn letter(self) -> char {
        ['W', 'R', 'G', 'B'][self as usize]
    }
}

/// Every card as it is dealt. Deal codes depend on this order.
#[rustfmt::skip]
const CARDS: [&[u8; 4]; Card::COUNT] = [
    b"WRGB",
    b"RRGB", b"GRGB", b"BRGB", b"WWGB", b"WGGB", b"WBGB",
    b"WRWB", b"WRRB", b"WRBB", b"WRGW", b"WRGR", b"WRGG",
    b"WRRW", b"WGGW", b"WWBB", b"RRGG", b"RRBB", b"BGGB",
    b"WRRR", b"WGGG", b"WBBB", b"WRWW", b"GRGG", b"BRBB",
    b"WWGW", b"RRGR", b"BBGB", b"WWWB", b"RRRB", b"GGGB",
    b"WWWW", b"RRRR", b"GGGG", b"BBBB",
];

/// One of the 35 cards, whichever way it is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    pub const COUNT: usize = 35;
    /// The card that starts on the table.
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The card as it is dealt.
    pub fn face(self) -> Face {
        Face { card: self, turns: 0 }
    }

    /// Each distinct way that the card can lie.
    pub fn faces(self) -> impl Iterator<Item = Face> {
        (0..self.distinct_turns()).map(move |turns| Face { card: self, turns })
    }

    /// Only a plain card looks the same after a turn: no card is a chequerboard.
    fn distinct_turns(self) -> u8 {
        let letters = CARDS[self.index()];
        if letters.iter().all(|letter| *letter == letters[0]) { 1 } else { 4 }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.face().fmt(f)
    }
}

/// A card turned some way. Faces are equal exactly when they look alike, and none is mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face {
    card: Card,
    turns: u8,
}

impl Face {
    pub fn card(self) -> Card {
        self.card
    }

    /// The four colours, clockwise from the top left.
    pub fn colours(self) -> [Colour; 4] {
        let mut letters = *CARDS[self.card.index()];
        letters.rotate_right(self.turns.into());
        letters.map(|letter| Colour::from_letter(letter).expect("CARDS holds colour letters"))
    }

    /// The face turned clockwise by some quarter turns, or anticlockwise if they are negative.
    pub fn turned(self, quarters: i32) -> Self {
        let turns =
            (i32::from(self.turns) + quarters).rem_euclid(self.card.distinct_turns().into());
        Self { turns: turns as u8, ..self }
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.colours().iter().try_for_each(|colour| write!(f, "{}", colour.letter()))
    }
}

impl FromStr for Face {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let colours: Option<Vec<Colour>> = text.bytes().map(Colour::from_letter).collect();
        let Some(colours) = colours.and_then(|colours| <[Colour; 4]>::try_from(colours).ok())
        else {
            return Err(msg!("“{}” is not a card, which is four of W, R, G and B", excerpt(text)));
        };
        Card::all().flat_map(Card::faces).find(|face| face.colours() == colours).ok_or_else(|| {
            let sorted = |mut colours: [Colour; 4]| {
                colours.sort();
                colours
            };
            let twin = Card::all().find(|card| sorted(card.face().colours()) == sorted(colours));
            let twin = twin.expect("every choice of colours has a card");
            msg!("there is no card {}, and the one with those colours is {}", text, twin)
        })
    }
}
