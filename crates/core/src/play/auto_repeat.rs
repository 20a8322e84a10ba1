//! Keys that are held down, repeated on the game's ticks rather than by the system.

use super::TICKS_A_SECOND;

/// The timing of a held key, in milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Repeat {
    pub delay: u32,
    /// The time between repeats. With 0, a piece crosses the field in one tick.
    pub interval: u32,
}

/// Keys that rule each other out, such as left and right. The one pressed last is the one that repeats.
#[derive(Clone, Debug)]
pub struct AutoRepeat<Key> {
    keys: Vec<Key>,
    ticks: u32,
}

impl<Key> Default for AutoRepeat<Key> {
    fn default() -> Self {
        Self { keys: Vec::new(), ticks: 0 }
    }
}

impl<Key: Copy + PartialEq> AutoRepeat<Key> {
    /// The repeats in one tick at an interval of 0. No field is this many cells across or down.
    const AT_ONCE: usize = 40;

    pub fn press(&mut self, key: Key) {
        self.release(key);
        self.keys.push(key);
        self.ticks = 0;
    }

    /// An earlier key that is still down takes over, after its delay.
    pub fn release(&mut self, key: Key) {
        if self.keys.last() == Some(&key) {
            self.ticks = 0;
        }
        self.keys.retain(|held| *held != key);
    }

    /// Advances by one tick, and returns the repeats that fall in it.
    pub fn tick(
        &mut self,
        Repeat { delay, interval }: Repeat,
    ) -> impl Iterator<Item = Key> + use<Key> {
        // Round a tick's time to the nearest millisecond, so that 167 ms is ten ticks and 33 ms
        // two.
        let so_far = |ticks: u32| {
            let time = (u64::from(ticks) * 1000 + 500) / u64::from(TICKS_A_SECOND);
            let since = time.checked_sub(delay.into()).filter(|_| ticks > 0);
            since.map_or(0, |since| since / u64::from(interval.max(1)) + 1)
        };
        self.ticks = self.ticks.saturating_add(1);
        let repeats = (so_far(self.ticks) - so_far(self.ticks - 1)) as usize;
        let repeats = if interval == 0 && repeats > 0 { Self::AT_ONCE } else { repeats };
        self.keys.last().copied().into_iter().flat_map(move |key| std::iter::repeat_n(key, repeats))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(held: &mut AutoRepeat<char>, count: usize, interval: u32) -> String {
        let mut tick = || held.tick(Repeat { delay: 167, interval }).take(3).collect::<String>();
        (0..count)
            .map(|_| Some(tick()).filter(|keys| !keys.is_empty()).unwrap_or(".".into()))
            .collect()
    }

    #[test]
    fn a_held_key_repeats_after_its_delay_and_resumes_after_a_tap_of_the_other() {
        let mut held = AutoRepeat::default();
        held.press('R');
        assert_eq!(ticks(&mut held, 14, 33), ".........R.R.R");
        held.press('L');
        assert_eq!(ticks(&mut held, 3, 33), "...");
        held.release('L');
        assert_eq!(ticks(&mut held, 11, 0), ".........RRRRRR");
        held.release('R');
        assert_eq!(ticks(&mut held, 12, 33), "............");
    }
}
