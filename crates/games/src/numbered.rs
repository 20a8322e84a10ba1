//! A place in a fixed list, such as the problems of Blocks or the stages of Snake.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

/// Names one list, so that the numbers of two lists are different types.
pub trait List: Copy {
    const LENGTH: usize;
}

/// An item of the list `L`. It is stored as its number, which counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize", bound = "L: List")]
pub struct Numbered<L>(usize, PhantomData<L>);

impl<L: List> Numbered<L> {
    pub const FIRST: Self = Self(1, PhantomData);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=L::LENGTH).map(|number| Self(number, PhantomData))
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub(crate) fn index(self) -> usize {
        self.0 - 1
    }
}

impl<L: List> TryFrom<usize> for Numbered<L> {
    type Error = &'static str;

    fn try_from(number: usize) -> Result<Self, Self::Error> {
        Self::all().find(|item| item.0 == number).ok_or("the list has no such number")
    }
}

impl<L> From<Numbered<L>> for usize {
    fn from(item: Numbered<L>) -> Self {
        item.0
    }
}
