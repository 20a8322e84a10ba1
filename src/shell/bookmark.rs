//! Where the player is on a table, kept so that the program opens there again.

use std::time::Duration;

use brav_core::play::{Game, Record};
use brav_core::words::joined;
use brav_store::Saves;
use serde::{Deserialize, Serialize};

use super::{Change, Context, Exercise, Replay, Table, TableEvent, TableMode};
use crate::ui::Screen;

const MEMORY_KEY: &str = "bookmark";
/// A replay that runs is marked no more often than this, to spare the disk.
const RUNNING_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Bookmark {
    exercise: Option<Exercise>,
    replay: Option<ReplayMark>,
    editor: Option<String>,
}

#[derive(PartialEq, Serialize, Deserialize)]
struct ReplayMark {
    game: String,
    /// All the moves, if they are not the game's own.
    variation: Option<String>,
    shown: usize,
}

#[derive(Default)]
pub struct Bookmarker {
    /// What is on disk, once that has been read.
    stored: Option<Bookmark>,
    next_running_mark: Duration,
}

impl Bookmarker {
    /// The first call takes the table to where it was left. A bookmark that no longer fits is ignored.
    pub fn resume<T: Table>(&mut self, table: &mut T, context: &mut Context) {
        if self.stored.is_some() {
            return;
        }
        let stored = self.stored.insert(read(table.top().session.saves()));
        if let Some(exercise) = &stored.exercise {
            table.resume_exercise(exercise.clone(), context);
        }
        if let Some(record) = stored.replay.as_ref().and_then(|mark| replayed(mark, table)) {
            table.top_mut().mode = Replay::paused(record).into();
            table.handle(TableEvent::Changed(Change::Jump), context);
        }
        if let Some(edited) = &stored.editor {
            table.resume_editor(edited, context);
        }
    }

    pub fn update<T: Table>(&mut self, table: &T, context: &Context) {
        let top = table.top();
        if top.mode.replay().is_some_and(Replay::is_running) {
            if context.now < self.next_running_mark {
                return;
            }
            self.next_running_mark = context.now + RUNNING_INTERVAL;
        }
        let mark = |Replay { record, .. }: &Replay<T::Game>| ReplayMark {
            game: top.session.id().name().into(),
            variation: (record.line() != top.game().line()).then(|| joined(record.line(), " ")),
            shown: record.played().len(),
        };
        let bookmark = Bookmark {
            exercise: table.exercise(),
            replay: top.mode.replay().map(mark),
            editor: (context.screen == Some(Screen::GameDialog)).then(|| table.edited()),
        };
        if let Some(stored) = self.stored.as_mut().filter(|stored| **stored != bookmark) {
            let text = serde_json::to_string(&bookmark).expect("a bookmark is plain values");
            top.session.saves().remember(MEMORY_KEY, text);
            *stored = bookmark;
        }
    }
}

fn read<G: Game>(saves: &Saves<G>) -> Bookmark {
    saves
        .remembered(MEMORY_KEY)
        .and_then(|text| serde_json::from_str(&text).ok())
        .unwrap_or_default()
}

fn replayed<T: Table>(mark: &ReplayMark, table: &T) -> Option<Record<T::Game>> {
    let top = table.top();
    if mark.game != top.session.id().name() || top.game().is_live() {
        return None;
    }
    let mut record = top.game().clone();
    if let Some(variation) = &mark.variation {
        record = record.branch(0, &[]);
        record.play_written(variation).ok()?;
        record.imported = top.game().imported;
    }
    record.seek(mark.shown);
    Some(record)
}
