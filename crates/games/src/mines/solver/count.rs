//! Numbers of layouts, which on a large board are far beyond the range of a float.

use std::iter::Sum;
use std::ops::{AddAssign, Mul};

use brav_core::play::Dice;

/// 2 to the power of 256.
const BASE: f64 = f64::from_bits((1023 + 256) << 52);

/// `digits` times `BASE` to the `power`. A count keeps a float's precision, and is zero only if the
/// count is, so that what is certain is never a matter of rounding.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    digits: f64,
    power: i32,
}

impl Count {
    pub const ONE: Self = Self { digits: 1.0, power: 0 };

    #[inline]
    fn new(digits: f64, power: i32) -> Self {
        match digits {
            BASE.. => Self { digits: digits / BASE, power: power + 1 },
            1.0.. => Self { digits, power },
            0.0 => Self::default(),
            _ => Self { digits: digits * BASE, power: power - 1 },
        }
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    pub fn over(self, whole: Self) -> f64 {
        if self.is_zero() {
            0.0
        } else {
            self.digits / whole.digits * BASE.powi(self.power - whole.power)
        }
    }

    /// The ways to choose each number of cells, from none to `most`, out of `cells`.
    pub fn choices(cells: usize, most: usize) -> Vec<Self> {
        let mut ways = vec![Self::ONE];
        for chosen in 0..most.min(cells) {
            ways.push(ways[chosen] * ((cells - chosen) as f64 / (chosen + 1) as f64));
        }
        ways
    }
}

impl AddAssign for Count {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = match self.power - other.power {
            0 => Self::new(self.digits + other.digits, self.power),
            _ if self.is_zero() => other,
            _ if other.is_zero() => *self,
            1 => Self::new(self.digits + other.digits / BASE, self.power),
            -1 => Self::new(other.digits + self.digits / BASE, other.power),
            2.. => *self,
            _ => other,
        };
    }
}

impl Mul for Count {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.digits * other.digits, self.power + other.power)
    }
}

impl Mul<f64> for Count {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.digits * factor, self.power)
    }
}

impl Sum for Count {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        let mut sum = Self::default();
        counts.for_each(|count| sum += count);
        sum
    }
}

/// One of the choices, each as likely as its count. `None` if all the counts are zero.
pub fn pick<T>(choices: impl Iterator<Item = (T, Count)>, dice: &mut Dice) -> Option<T> {
    const FINE: usize = 1 << 30;
    let (mut seen, mut picked) = (Count::default(), None);
    for (choice, count) in choices {
        seen += count;
        if (dice.below(FINE) as f64) < count.over(seen) * FINE as f64 {
            picked = Some(choice);
        }
    }
    picked
}

/// A count for each number of mines from `fewest` on.
#[derive(Clone, Debug, Default)]
pub struct ByMines {
    pub fewest: usize,
    pub counts: Vec<Count>,
}

impl ByMines {
    pub fn one() -> Self {
        Self { fewest: 0, counts: vec![Count::ONE] }
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, Count)> {
        (self.fewest..).zip(self.counts.iter().copied())
    }

    pub fn get(&self, mines: usize) -> Count {
        self.counts.get(mines.wrapping_sub(self.fewest)).copied().unwrap_or_default()
    }

    /// The same numbers of mines, with other counts.
    pub fn mapped(&self, count: impl Fn(usize) -> Count) -> Self {
        Self {
            fewest: self.fewest,
            counts: self.entries().map(|(mines, _)| count(mines)).collect(),
        }
    }

    /// The sum of each count times the `weights` of its mines and `more`.
    pub fn weighed(&self, weights: &Self, more: usize) -> Count {
        self.entries().map(|(mines, count)| count * weights.get(mines + more)).sum()
    }

    /// Adds `other`, with `more` mines and `times` as many layouts. No earlier addition may have
    /// had more mines at its fewest.
    pub fn add(&mut self, other: &Self, more: usize, times: Count) {
        if self.counts.is_empty() {
            self.fewest = other.fewest + more;
        }
        let start = other.fewest + more - self.fewest;
        self.counts.resize(self.counts.len().max(start + other.counts.len()), Count::default());
        for (sum, count) in self.counts[start..].iter_mut().zip(&other.counts) {
            *sum += *count * times;
        }
    }
}
