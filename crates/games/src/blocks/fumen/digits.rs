//! A fumen's numbers, which are in base 64 with the lowest digit first.

use brav_core::words::{Message, Result, msg};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn push(text: &mut String, number: usize, length: usize) {
    text.extend((0..length).map(|place| char::from(DIGITS.as_bytes()[number >> (6 * place) & 63])));
}

pub struct Digits {
    /// The letters, each with its place after the `@`.
    letters: std::vec::IntoIter<(u32, char)>,
    /// The place of the last number's first letter.
    place: u32,
}

impl Digits {
    /// Question marks and line ends only break a long fumen up. It ends where a link goes on.
    pub fn new(data: &str) -> Self {
        let data = data.split(['&', '#', '"', '>', ')']).next().unwrap_or_default();
        let letters =
            (1..).zip(data.chars()).filter(|(_, letter)| *letter != '?' && !letter.is_whitespace());
        Self { letters: letters.collect::<Vec<_>>().into_iter(), place: 1 }
    }

    pub fn is_empty(&self) -> bool {
        self.letters.len() == 0
    }

    pub fn damaged(&self) -> Message {
        msg!("the fumen is damaged at letter {} after its @", self.place)
    }

    pub fn number(&mut self, length: usize) -> Result<usize> {
        self.place = self.letters.as_slice().first().map_or(self.place, |(place, _)| *place);
        (0..length).try_fold(0, |number, index| {
            let (_, letter) = self.letters.next().ok_or_else(|| msg!("the fumen is cut short"))?;
            Ok(number | DIGITS.find(letter).ok_or_else(|| self.damaged())? << (6 * index))
        })
    }
}
