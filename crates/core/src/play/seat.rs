//! The two seats of a game for two.

use serde::{Deserialize, Serialize};

/// The seats, in the order in which a saved game lists its players. Either may move first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// Declares a pair of values that is indexed by an enum of two variants. Each such enum gets a type
/// of its own, so that a pair by seat cannot be read by anything else, such as an online role.
#[macro_export]
macro_rules! pair_indexed_by {
    ($key:ty, $(#[$attribute:meta])* $name:ident) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        pub struct $name<T>(pub [T; 2]);

        impl<T> std::ops::Index<$key> for $name<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self.0[key as usize]
            }
        }

        impl<T> std::ops::IndexMut<$key> for $name<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key as usize]
            }
        }
    };
}

pair_indexed_by! {
    Seat,
    /// A value for each seat.
    BySeat
}

impl<T> BySeat<T> {
    pub fn swapped(self) -> Self {
        let [first, second] = self.0;
        Self([second, first])
    }
}
