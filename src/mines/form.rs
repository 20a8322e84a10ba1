//! How a player's games of one kind have gone, without those that had help.

use brav_core::play::Summary;
use brav_core::words::{Language, Message, msg};
use brav_games::mines::{Mines, Scorecard};
use brav_store::{SaveId, Session};

use crate::shell::or_dash;
use crate::solo::{Solo, written_time};

#[derive(Default)]
pub struct Form {
    games: usize,
    /// The games that were won, oldest first.
    pub wins: Vec<Scorecard>,
    /// The wins since the last board that was assisted or not won, and the most there ever were.
    pub streak: usize,
    pub longest_streak: usize,
}

/// The id of the game on the table while it is unfinished. Such a game counts as not won only once
/// it is left.
pub fn unfinished(session: &Session<Mines>) -> Option<&SaveId> {
    Some(session.id()).filter(|_| !session.game().has_ended())
}

impl Form {
    pub fn of<'a>(games: impl Iterator<Item = &'a Summary<Mines>>) -> Self {
        let mut form = Self::default();
        for game in games {
            // Help must not be a way to keep a streak that a guess would put at risk.
            if game.assisted {
                form.streak = 0;
                continue;
            }
            let card = game.scorecard;
            form.games += 1;
            form.wins.extend(card.is_won().then_some(card));
            form.streak = if card.is_won() { form.streak + 1 } else { 0 };
            form.longest_streak = form.longest_streak.max(form.streak);
        }
        form
    }

    /// The form in the kind of game that is on the table. With `is_before`, that game itself is left out.
    pub fn on_table(session: &Session<Mines>, is_before: bool) -> Self {
        let start = session.game().start();
        let except = Some(session.id()).filter(|_| is_before).or(unfinished(session));
        let games = session.history().into_iter().flat_map(|history| history.results(except));
        Self::of(
            games
                .filter(|game| Mines::category(&game.scorecard) == Some((start.size, start.rules))),
        )
    }

    pub fn win_rate(&self) -> Option<String> {
        (100 * self.wins.len() + self.games / 2)
            .checked_div(self.games)
            .map(|rate| format!("{rate}%"))
    }

    /// The mean time of the latest `wins` wins, if there are that many.
    pub fn average(&self, wins: usize) -> Option<String> {
        let latest = &self.wins[self.wins.len().checked_sub(wins)?..];
        let total: u64 = latest.iter().map(|card| u64::from(card.milliseconds)).sum();
        Some(written_time((total / wins as u64) as u32, true))
    }

    pub fn best_without_flags(&self) -> Option<u32> {
        self.wins.iter().filter(|card| !card.has_flagged).map(|card| card.milliseconds).min()
    }

    /// The lines beside the counters.
    pub fn lines(&self, language: Language) -> String {
        let results = self.win_rate().map(|rate| msg!("Streak {} · {} won", self.streak, rate));
        let averages = self.average(5).map(|five| {
            msg!("Last 5: {} · last 12: {}", five, or_dash(self.average(12))).with_figures()
        });
        let lines: Vec<String> =
            results.iter().chain(&averages).map(|line: &Message| line.text(language)).collect();
        lines.join("\n")
    }
}

#[cfg(test)]
mod tests {
    use brav_core::play::Record;
    use brav_games::mines::{Setup, formats};

    use super::*;

    #[test]
    fn an_assisted_board_ends_the_streak_and_counts_for_nothing_else() {
        let layout = formats::read_board("*.*..\n.....\n.....\n.....\n.....").unwrap();
        let mut record = Record::<Mines>::new(Setup::of_layout(layout, None).unwrap());
        record.play_written("o4.4@0 o1.0@9").unwrap();
        let won = Summary::of(&record);
        record.assisted = true;
        let form = Form::of([&won, &won, &Summary::of(&record), &won].into_iter());
        assert_eq!((form.streak, form.longest_streak, form.wins.len(), form.games), (1, 2, 3, 3));
    }
}
