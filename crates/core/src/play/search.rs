//! What an engine is given to search with: threads, a seed, and a signal to stop.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Instant;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::words::{Message, msg};

/// Random numbers that are the same on every machine.
pub fn seeded_rng(seed: u64) -> Xoshiro256PlusPlus {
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

pub type SearchResult<T> = Result<T, Stopped>;

/// Clones share one stop signal and one pool of threads.
#[derive(Clone, Debug)]
pub struct SearchContext {
    pub threads: usize,
    /// The engine's only source of randomness.
    pub seed: u64,
    deadline: Option<Instant>,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    is_stopped: AtomicBool,
    /// The pool is started when it is first needed. If that fails, the search runs on one thread.
    pool: OnceLock<Option<ThreadPool>>,
}

impl SearchContext {
    /// More threads than this gain next to nothing, and each takes memory.
    const MOST_THREADS: usize = 32;

    /// With no count given, the context has a thread for each core.
    pub fn new(threads: Option<usize>, seed: u64) -> Self {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = threads.unwrap_or_else(cores).clamp(1, Self::MOST_THREADS);
        Self { threads, seed, deadline: None, shared: Arc::default() }
    }

    pub fn until(&self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self.clone() }
    }

    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// The context for one of several searches, each of which gets a seed of its own.
    pub fn numbered(&self, number: usize) -> Self {
        let mixed = self.seed ^ (number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.with_seed(seeded_rng(mixed).next_u64())
    }

    pub fn single_threaded(&self) -> Self {
        Self { threads: 1, ..self.clone() }
    }

    pub fn stop(&self) {
        self.shared.is_stopped.store(true, Relaxed);
    }

    pub fn check(&self) -> SearchResult<()> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.shared.is_stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        if self.threads == 1 {
            return None;
        }
        let start = || ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        self.shared.pool.get_or_init(start).as_ref()
    }

    /// Runs `work` on the threads for each number below `count`, and returns the results in order.
    pub fn map<T: Send>(
        &self,
        count: usize,
        work: impl Fn(usize) -> SearchResult<T> + Sync,
    ) -> SearchResult<Vec<T>> {
        let checked = |index: usize| self.check().and_then(|()| work(index));
        match self.pool() {
            // The items differ widely in cost, so each is a job of its own.
            Some(pool) => {
                pool.install(|| (0..count).into_par_iter().with_max_len(1).map(checked).collect())
            }
            None => (0..count).map(checked).collect(),
        }
    }

    /// The lowest number below `count` that passes `test`, however many threads look for it.
    /// Each thread works on a state of its own.
    pub fn find<State>(
        &self,
        count: usize,
        state: impl Fn() -> State + Sync,
        test: impl Fn(&mut State, usize) -> SearchResult<bool> + Sync,
    ) -> SearchResult<Option<usize>> {
        let found = AtomicUsize::new(count);
        let try_one = |state: &mut State, index: usize| {
            if test(state, index)? {
                found.fetch_min(index, Relaxed);
            }
            Ok(())
        };
        // Rayon's `find_first` would start in the middle too. Moves are sorted with the likeliest
        // first, so they are handed out in order.
        let mut candidates = (0..count).take_while(|index| *index < found.load(Relaxed));
        match self.pool() {
            Some(pool) => {
                pool.install(|| candidates.par_bridge().try_for_each_init(&state, try_one))?
            }
            None => {
                let mut state = state();
                candidates.try_for_each(|index| try_one(&mut state, index))?;
            }
        }
        Ok(Some(found.into_inner()).filter(|index| *index < count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_do_not_depend_on_the_threads() {
        for threads in [1, 4] {
            let context = SearchContext::new(Some(threads), 0);
            assert_eq!(context.map(99, |n| Ok(n * n)), Ok((0..99).map(|n| n * n).collect()));
            assert_eq!(context.find(99, || (), |(), n| Ok(n % 7 == 5)), Ok(Some(5)));
            assert_eq!(context.find(99, || (), |(), _| Ok(false)), Ok(None));
        }
    }

    #[test]
    fn a_stop_reaches_every_clone() {
        let context = SearchContext::new(Some(2), 0);
        assert_eq!(context.until(Instant::now()).check(), Err(Stopped));
        assert_eq!(context.check(), Ok(()));
        context.single_threaded().stop();
        assert_eq!(context.map(9, Ok), Err(Stopped));
    }
}
