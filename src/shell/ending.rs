//! How a game ended, and the moment at which that is told.

use std::time::Duration;

use brav_core::words::Message;

use super::{Context, Rows, View};
use crate::platform::Sound;
use crate::ui::{self, Screen, Verdict};

pub struct Ending {
    pub verdict: Verdict,
    pub headline: Message,
    /// The score or the time of a game for one.
    pub result: Option<Message>,
    /// How the result compares with the player's best.
    pub remark: Option<Message>,
    pub breakdown: Vec<(Message, String)>,
    /// Figures that both players have: the left one's and the right one's.
    pub comparisons: Vec<(Message, [String; 2])>,
    /// The stars that were won, out of three, in a game that gives them.
    pub stars: Option<u32>,
}

impl Ending {
    pub fn sound(&self) -> Sound {
        match self.verdict {
            Verdict::Lost => Sound::Loss,
            Verdict::Drawn => Sound::Draw,
            Verdict::Won => Sound::Win,
            Verdict::Record => Sound::Record,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    UnderWay,
    /// The ending is held back until this time, so that the player can see the last move.
    Due(Duration),
    /// The ending has just come, and is celebrated.
    Fresh,
    /// The ending shows with no celebration. A game that was already over when it was opened starts here.
    #[default]
    Told,
}

#[derive(Default)]
pub struct Announcer {
    stage: Stage,
    breakdown: Rows<ui::Detail>,
    comparisons: Rows<ui::Comparison>,
}

impl Announcer {
    /// Moves to the next stage, and says whether the ending has just appeared in front of the player.
    pub fn update(&mut self, is_over: bool, shows_game: bool, context: &mut Context) -> bool {
        let is_seen = context.screen == Some(Screen::Table) && shows_game;
        let before = self.stage;
        self.stage = match before {
            _ if !is_over => Stage::UnderWay,
            _ if !is_seen => Stage::Told,
            Stage::UnderWay => Stage::Due(context.now + context.timings.result),
            Stage::Due(time) if time <= context.now => Stage::Fresh,
            unchanged => unchanged,
        };
        if let Stage::Due(time) = self.stage {
            context.wake_at(Some(time));
        }
        self.stage == Stage::Fresh && before != Stage::Fresh
    }

    pub fn draw(&self, ending: impl FnOnce() -> Ending, view: &View) {
        let adapter: ui::Ending = view.adapter();
        let is_shown = matches!(self.stage, Stage::Fresh | Stage::Told) && view.shows_game;
        adapter.set_shown(is_shown);
        adapter.set_is_fresh(self.stage == Stage::Fresh);
        if is_shown {
            let ending = ending();
            let detail = |(name, value): &(Message, String)| ui::Detail {
                name: view.say(name),
                value: view.figure(value),
            };
            let comparison = |(name, [left, right]): &(Message, [String; 2])| ui::Comparison {
                name: view.say(name),
                left: view.figure(left),
                right: view.figure(right),
            };
            adapter.set_comparisons(
                self.comparisons.showing(ending.comparisons.iter().map(comparison)),
            );
            adapter.set_verdict(ending.verdict);
            adapter.set_headline(view.say(&ending.headline));
            adapter.set_result(ending.result.map(|result| view.say(&result)).unwrap_or_default());
            adapter.set_stars(ending.stars.map_or(-1, |stars| stars as i32));
            adapter.set_remark(view.sentence(ending.remark.as_ref()));
            adapter.set_breakdown(self.breakdown.showing(ending.breakdown.iter().map(detail)));
        }
    }
}
