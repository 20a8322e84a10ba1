//! The actions of a meeting, as one side keeps them.

use brav_core::play::Duel;
use serde::{Deserialize, Serialize};

use super::action::{Action, ByRole, Role};
use super::game::Opening;
use super::series::Series;

/// All that one side needs to go on. A transcript must be on disk before a packet tells of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub role: Role,
    /// The secret from which this side's chains come.
    pub(super) seed: [u8; 32],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    base: Option<Base>,
    /// Both sides' actions since the base, in the order in which they took effect here.
    #[serde(rename = "acts")]
    pub(super) actions: Vec<(Role, Action)>,
    /// How many of this side's actions the other has.
    pub(super) delivered: usize,
}

/// What stands in for the actions of earlier games, so that a long friendship does not fill the journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Base {
    dropped: ByRole<usize>,
    /// The number and the opening of the game that those actions ended by beginning.
    game: usize,
    opening: Opening,
}

impl Transcript {
    pub(super) fn new(role: Role, seed: [u8; 32]) -> Self {
        Self { role, seed, base: None, actions: Vec::new(), delivered: 0 }
    }

    pub(super) fn dropped(&self, role: Role) -> usize {
        self.base.as_ref().map_or(0, |base| base.dropped[role])
    }

    /// The actions of one side that are still kept.
    fn kept(&self, role: Role) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(move |(by, _)| *by == role).map(|(_, action)| action)
    }

    pub(super) fn count(&self, role: Role) -> usize {
        self.dropped(role).saturating_add(self.kept(role).count())
    }

    /// One side's actions from the one with this number on, or from the first that is kept.
    pub(super) fn since(&self, role: Role, first: usize) -> impl Iterator<Item = &Action> {
        self.kept(role).skip(first.saturating_sub(self.dropped(role)))
    }

    /// Whether `actions`, which are numbered from `first`, are the same as any of them that are kept here.
    pub(super) fn agrees_with<'a>(
        &self,
        role: Role,
        first: usize,
        actions: impl Iterator<Item = &'a Action>,
    ) -> bool {
        let actions = actions.skip(self.dropped(role).saturating_sub(first));
        self.since(role, first).zip(actions).all(|(own, theirs)| own == theirs)
    }

    /// Whether this transcript has every action of `other`, which is then the same transcript at an
    /// earlier time.
    pub fn includes(&self, other: &Self) -> bool {
        [Role::Host, Role::Guest].into_iter().all(|role| {
            self.count(role) >= other.count(role)
                && self.agrees_with(role, other.dropped(role), other.kept(role))
        })
    }

    /// Orders the copies of one transcript. If two copies have diverged, the greater is the one
    /// that the friend has followed.
    pub fn progress(&self) -> impl Ord + use<> {
        (self.count(self.role.other()), self.count(self.role), self.delivered)
    }

    /// The series at the base, and after each action for as long as they keep the rules.
    pub(super) fn past<G: Duel>(&self) -> impl Iterator<Item = Series<G>> {
        let first = self
            .base
            .as_ref()
            .map_or(Some(Series::new()), |base| Series::at(base.game, base.opening));
        let mut actions = self.actions.iter();
        std::iter::successors(first, move |series| {
            actions.next().and_then(|(role, action)| series.after(*role, action).ok())
        })
    }

    /// Drops the actions up to the beginning of the game with this number, if the other side has them all.
    pub(super) fn drop_before<G: Duel>(&mut self, game: usize) {
        let begun = self.past::<G>().enumerate().find(|(_, series)| series.games_begun == game);
        let Some((cut, Some(begun))) = begun.map(|(cut, series)| (cut, series.game)) else {
            return;
        };
        let mut dropped = ByRole([Role::Host, Role::Guest].map(|role| self.dropped(role)));
        self.actions[..cut].iter().for_each(|(role, _)| dropped[*role] += 1);
        if dropped[self.role] <= self.delivered {
            self.actions.drain(..cut);
            self.base = Some(Base { dropped, game, opening: begun.opening });
        }
    }
}
