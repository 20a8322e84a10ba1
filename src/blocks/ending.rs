//! A game's figures, and how it ended.

use brav_core::play::{RealTime, Record, Rival, TICKS_A_SECOND, milliseconds_of};
use brav_core::words::{Language, Message, msg};
use brav_games::blocks::problems::Problem;
use brav_games::blocks::{Blocks, Mode, Playfield, Scorecard};

use crate::realtime::versus;
use crate::shell::{Ending, or_dash};
use crate::solo::{timed_result, written_time};
use crate::ui::Verdict;

/// At most this many splits are listed at the end.
const MOST_SPLITS: usize = 4;

/// The seconds by which a rate is divided.
fn seconds(field: &Playfield) -> f64 {
    let seconds = f64::from(field.ticks) / f64::from(TICKS_A_SECOND);
    // Whole seconds keep a figure from flickering, and the first piece from showing a wild one.
    if field.is_over() { seconds } else { seconds.floor() }.max(1.0)
}

pub fn pieces_a_second(field: &Playfield) -> String {
    format!("{:.2}", f64::from(field.pieces) / seconds(field))
}

pub fn attack_a_minute(field: &Playfield) -> String {
    format!("{:.1}", 60.0 * f64::from(field.sent) / seconds(field))
}

/// The mean number of keys for each piece, or a dash for a game from an earlier release, which did
/// not count them.
pub fn keys_a_piece(field: &Playfield) -> String {
    let keys = Some(field.finesse.keys).filter(|keys| *keys > 0 && field.pieces > 0);
    or_dash(keys.map(|keys| format!("{:.2}", f64::from(keys) / f64::from(field.pieces))))
}

/// The time at which so many tens of lines were done, and by how many milliseconds the record was quicker.
pub struct Split {
    pub name: Message,
    pub time: String,
    pub behind: Option<i64>,
}

impl Split {
    pub fn all(field: &Playfield, to_beat: Option<&Scorecard>) -> Vec<Self> {
        let split = |(index, ticks): (usize, &u32)| {
            let record = to_beat.and_then(|card| card.splits.get(index));
            let milliseconds = |ticks: &u32| i64::from(milliseconds_of(*ticks));
            Self {
                name: msg!("{} lines", 10 * (index + 1)),
                time: written_time(milliseconds_of(*ticks), true),
                behind: record.map(|record| milliseconds(ticks) - milliseconds(record)),
            }
        };
        field.splits.iter().enumerate().map(split).collect()
    }

    pub fn gap(&self) -> String {
        let written = |behind: i64| format!("{:+.2}", behind as f64 / 1000.0).replace('-', "−");
        self.behind.map(written).unwrap_or_default()
    }
}

fn breakdown(field: &Playfield, to_beat: Option<&Scorecard>) -> Vec<(Message, String)> {
    let (mode, streaks) = (field.setup.mode, field.best_streaks);
    let splits = Split::all(field, to_beat);
    let shown = splits.iter().rev().step_by(splits.len().div_ceil(MOST_SPLITS).max(1)).rev();
    let mut rows: Vec<(Message, String)> = shown
        .map(|split| (split.name.clone(), format!("{}  {}", split.gap(), split.time).trim().into()))
        .collect();
    match mode {
        Mode::Versus(_) => rows.extend([
            (msg!("Rows sent"), field.sent.to_string()),
            (msg!("Attack a minute"), attack_a_minute(field)),
        ]),
        _ if splits.is_empty() => rows.push((msg!("Lines cleared"), field.lines.to_string())),
        _ => {}
    }
    rows.extend((!mode.is_timeless()).then(|| (msg!("Pieces a second"), pieces_a_second(field))));
    rows.push((msg!("Keys a piece"), keys_a_piece(field)));
    rows.push((msg!("Wasted keys"), field.finesse.faults.to_string()));
    if field.is_modern() && splits.len() < 3 {
        rows.push((msg!("Longest combo"), streaks.combo.saturating_sub(1).to_string()));
    }
    // Versus has no room for more.
    if field.is_modern() && splits.len() < 3 && field.setup.rival().is_none() {
        rows.push((msg!("Most back to back"), streaks.back_to_back.saturating_sub(1).to_string()));
    }
    rows
}

/// With two people, the figures of the left one beside those of the right one.
fn comparisons(game: &Blocks) -> Vec<(Message, [String; 2])> {
    let friend =
        game.fields.second.iter().filter(|field| field.setup.rival() == Some(Rival::Person));
    let pairs = breakdown(game.own(), None)
        .into_iter()
        .zip(friend.flat_map(|friend| breakdown(friend, None)));
    pairs.map(|((name, left), (_, right))| (name, [left, right])).collect()
}

pub fn ending(record: &Record<Blocks>, to_beat: Option<&Scorecard>, language: Language) -> Ending {
    let game = record.now();
    let field = game.own();
    let (mut result, mode) = (None, field.setup.mode);
    let (verdict, headline) =
        match (game.decision().zip(field.setup.rival()), mode, field.has_met_goal()) {
            (Some((decision, rival)), ..) => {
                result = Some(timed_result(milliseconds_of(field.ticks)));
                versus::verdict(decision, rival, record.imported, language)
            }
            (_, Mode::Problem(_) | Mode::PerfectClear, is_solved) => {
                result = Some(match mode {
                    Mode::Problem(problem) => {
                        msg!("{} of {}", problem.number(), Problem::all().count())
                    }
                    _ if is_solved => msg!("{} lines", field.lines),
                    _ => msg!("{n} brick left" | "{n} bricks left" % field.well.cells()),
                });
                if is_solved {
                    (Verdict::Won, msg!("Solved!"))
                } else {
                    (Verdict::Lost, msg!("Not yet"))
                }
            }
            (.., true) => (Verdict::Won, msg!("Finished!")),
            (.., false) => (Verdict::Lost, msg!("Game over")),
        };
    let comparisons = comparisons(game);
    let breakdown = if comparisons.is_empty() { breakdown(field, to_beat) } else { Vec::new() };
    Ending { verdict, headline, result, remark: None, breakdown, comparisons, stars: None }
}
