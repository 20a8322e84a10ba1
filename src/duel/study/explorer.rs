//! What the open database has on the position of the analysis board.

use std::sync::{Arc, Weak};

use brav_core::play::{Continuation, Database, Exploration, Formats, HelpCost, Record};
use brav_store::OpenDatabase;

use super::board::StudyBoard;
use crate::duel::board::MoveOf;
use crate::shell::{Context, Rows, View, index_or_none};
use crate::ui;

struct Found<B: StudyBoard> {
    /// The reference is weak, so that it does not keep a database in memory that has been put away.
    database: Weak<Database<B::Game>>,
    position: B::Game,
    exploration: Exploration<MoveOf<B>>,
}

pub struct Explorer<B: StudyBoard> {
    pub is_shown: bool,
    found: Option<Found<B>>,
    rows: Rows<ui::Continuation>,
}

impl<B: StudyBoard> Default for Explorer<B> {
    fn default() -> Self {
        Self { is_shown: false, found: None, rows: Rows::default() }
    }
}

impl<B: StudyBoard> Explorer<B> {
    /// Looks up `position`, which is the analysis board's while that is open. Even the largest
    /// database is searched in about a frame, so this needs no thread.
    pub fn update(
        &mut self,
        game: &Record<B::Game>,
        position: Option<&B::Game>,
        open: &mut OpenDatabase<B::Game>,
        context: &Context,
    ) {
        // The explorer is help, so it does not stay open for a game that has had none.
        self.is_shown &= game.cost_of_help() == HelpCost::Nothing;
        let Some(position) = position.filter(|_| self.is_shown) else { return self.found = None };
        open.want(context.waker);
        let Some(database) = &open.games else { return self.found = None };
        let is_current = |found: &Found<B>| {
            found.database.as_ptr() == Arc::as_ptr(database) && found.position == *position
        };
        if !self.found.as_ref().is_some_and(is_current) {
            let exploration = B::Game::explore(database, position);
            self.found = Some(Found {
                database: Arc::downgrade(database),
                position: position.clone(),
                exploration,
            });
        }
    }

    pub fn move_in(&self, row: i32) -> Option<MoveOf<B>> {
        Some(self.found.as_ref()?.exploration.continuations.get(usize::try_from(row).ok()?)?.played)
    }

    pub fn draw(&self, view: &View) {
        let adapter: ui::Explorer = view.adapter();
        adapter.set_is_offered(!B::Game::DATABASES.is_empty());
        adapter.set_is_shown(self.is_shown);
        adapter.set_games(index_or_none(
            self.found.as_ref().map(|found| found.exploration.games.len()),
        ));
        let rows = self.found.iter().flat_map(|found| {
            found
                .exploration
                .continuations
                .iter()
                .map(|continuation| row::<B>(&found.position, continuation))
        });
        adapter.set_continuations(self.rows.showing(rows));
    }
}

fn row<B: StudyBoard>(
    position: &B::Game,
    continuation: &Continuation<MoveOf<B>>,
) -> ui::Continuation {
    let Continuation { played, games, wins: [first, second], draws } = *continuation;
    let ended = (first + second + draws).max(1);
    let per_cent = |count: usize| ((100 * count + ended / 2) / ended) as i32;
    ui::Continuation {
        r#move: B::move_view(position, played),
        games: games as i32,
        first: per_cent(first),
        drawn: per_cent(draws),
        second: per_cent(second),
    }
}
