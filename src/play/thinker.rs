//! What an engine is given to think with: threads, a seed, and a way to be told to stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::words::{Message, msg};

/// Chance that is the same on every machine.
pub fn chance(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The search was told to stop, or ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

impl From<Stopped> for Message {
    fn from(_: Stopped) -> Self {
        msg!("the search was stopped")
    }
}

pub type Thought<T> = Result<T, Stopped>;

/// Clones share one stop signal.
#[derive(Clone, Debug)]
pub struct Thinker {
    pub threads: usize,
    /// The engine's only source of chance.
    pub seed: u64,
    deadline: Option<Instant>,
    stopped: Arc<AtomicBool>,
}

impl Thinker {
    /// More threads than this gain next to nothing, and each takes memory.
    const MOST_THREADS: usize = 32;

    /// With no count given, a thread for each core.
    pub fn new(threads: Option<usize>, seed: u64) -> Self {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = threads.unwrap_or_else(cores).clamp(1, Self::MOST_THREADS);
        Self { threads, seed, deadline: None, stopped: Arc::default() }
    }

    pub fn until(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    /// For one of several searches, each with chance of its own.
    pub fn numbered(&self, number: usize) -> Self {
        let mut chance = chance(self.seed ^ (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        Self { seed: chance.next_u64(), ..self.clone() }
    }

    pub fn alone(&self) -> Self {
        Self { threads: 1, ..self.clone() }
    }

    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn check(&self) -> Thought<()> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    /// `work` for each number below `count`, shared among the threads and given back in order.
    pub fn map<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> Thought<T> + Sync,
    ) -> Thought<Vec<T>> {
        let next = AtomicUsize::new(0);
        let shares = self.on_threads(count, || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            let done = |index| self.check().and_then(|()| Ok((index, work(index)?)));
            indices.take_while(|index| *index < count).map(done).collect::<Thought<Vec<_>>>()
        })?;
        let mut results: Vec<(usize, T)> = shares.into_iter().flatten().collect();
        results.sort_by_key(|(index, _)| *index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }

    /// The lowest number below `count` that passes `test`, however many threads look for it.
    /// Each thread works on a state of its own.
    pub fn find<State>(
        &self,
        count: usize,
        state: impl Fn() -> State + Sync,
        test: impl Fn(&mut State, usize) -> Thought<bool> + Sync,
    ) -> Thought<Option<usize>> {
        let (next, found) = (AtomicUsize::new(0), AtomicUsize::new(count));
        self.on_threads(count, || {
            let mut state = state();
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= found.load(Relaxed) {
                    return Ok(());
                }
                if test(&mut state, index)? {
                    found.fetch_min(index, Relaxed);
                }
            }
        })?;
        Ok(Some(found.into_inner()).filter(|index| *index < count))
    }

    fn on_threads<T: Send>(
        &self,
        most: usize,
        work: impl Fn() -> Thought<T> + Sync,
    ) -> Thought<Vec<T>> {
        thread::scope(|scope| {
            let helpers: Vec<_> = (1..self.threads.min(most)).map(|_| scope.spawn(&work)).collect();
            let own = work();
            let theirs =
                helpers.into_iter().map(|helper| helper.join().expect("a search panicked"));
            theirs.chain([own]).collect()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_do_not_depend_on_the_threads() {
        for threads in [1, 4] {
            let thinker = Thinker::new(Some(threads), 0);
            assert_eq!(thinker.map(99, |n| Ok(n * n)), Ok((0..99).map(|n| n * n).collect()));
            assert_eq!(thinker.find(99, || (), |(), n| Ok(n % 7 == 5)), Ok(Some(5)));
            assert_eq!(thinker.find(99, || (), |(), _| Ok(false)), Ok(None));
        }
    }

    #[test]
    fn a_stop_reaches_every_clone() {
        let thinker = Thinker::new(Some(2), 0);
        assert_eq!(thinker.until(Instant::now()).check(), Err(Stopped));
        assert_eq!(thinker.check(), Ok(()));
        thinker.alone().stop();
        assert_eq!(thinker.map(9, Ok), Err(Stopped));
    }
}
