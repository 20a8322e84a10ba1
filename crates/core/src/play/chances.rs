//! How likely each result of a game for two is.

use std::f32::consts::SQRT_2;

/// One side's chances, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub win: f32,
    pub loss: f32,
}

impl Chances {
    /// The chances if the final margin is normal around `margin`, and rounded to whole points.
    pub fn around(margin: f32, variance: f32) -> Self {
        if variance == 0.0 {
            return Self::certain(margin);
        }
        // `libm` gives the same value on every machine, which the standard library does not promise.
        let exceeds = |bound: f32| libm::erfcf((bound - margin) / (SQRT_2 * variance.sqrt())) / 2.0;
        Self { win: exceeds(0.5), loss: 1.0 - exceeds(-0.5) }
    }

    /// The chances in a game that is proved to end in `margin`.
    pub fn certain(margin: f32) -> Self {
        Self { win: f32::from(margin > 0.0), loss: f32::from(margin < 0.0) }
    }

    /// These chances in a `share` of all cases, and the `other` ones in the rest.
    pub(super) fn mixed(self, share: f32, other: Self) -> Self {
        let mix = |own: f32, other: f32| share * own + (1.0 - share) * other;
        Self { win: mix(self.win, other.win), loss: mix(self.loss, other.loss) }
    }

    pub fn draw(self) -> f32 {
        (1.0 - self.win - self.loss).max(0.0)
    }

    pub fn of_the_other(self) -> Self {
        Self { win: self.loss, loss: self.win }
    }

    /// The chances of a win, a draw and a loss, as whole numbers that add up to `parts`.
    pub fn in_parts(self, parts: u32) -> [u32; 3] {
        let share = |chance: f32| (chance * parts as f32).round() as u32;
        let win = share(self.win);
        let loss = share(self.loss).min(parts - win);
        [win, parts - win - loss, loss]
    }
}
