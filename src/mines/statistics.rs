//! Times and wins, for each size and set of rules.

use brav_core::play::Summary;
use brav_core::words::{Message, msg};
use brav_games::mines::{End, Logic, Mines, Rules, Scorecard, Size};

use super::form::Form;
use crate::shell::{Chart, Figure, Page, latest, or_dash};
use crate::solo::{Solo, timed_result, written_time};
use crate::ui::{self, Tone, Verdict};

pub fn name_of(size: Size) -> Message {
    match Size::LEVELS.iter().position(|level| *level == size) {
        Some(0) => msg!("Beginner"),
        Some(1) => msg!("Intermediate"),
        Some(_) => msg!("Expert"),
        None => msg!("{}×{} with {}", size.width, size.height, size.mines),
    }
}

impl Solo for Mines {
    type Category = (Size, Rules);
    const TABS: usize = 4;

    fn category(card: &Scorecard) -> Option<Self::Category> {
        Some((card.size, card.rules))
    }

    fn title(Scorecard { size, rules, .. }: &Scorecard) -> Message {
        let level = name_of(*size);
        match rules {
            Rules::NoGuess => level,
            Rules::Graded(Logic::Single) => level.then(msg!("(single numbers)")),
            Rules::Graded(Logic::Pairs) => level.then(msg!("(pairs)")),
            Rules::Graded(Logic::Sets) => level.then(msg!("(sets)")),
            Rules::Graded(Logic::Count) => level.then(msg!("(mine count)")),
            Rules::Standard => level.then(msg!("(standard)")),
            Rules::Classic => level.then(msg!("(classic)")),
        }
    }

    /// Times are compared as they are shown, to hundredths.
    fn merit(card: &Scorecard) -> Option<i64> {
        card.is_won().then(|| -i64::from(card.milliseconds / 10 * 10))
    }

    fn result(card: &Scorecard) -> Message {
        match card.end {
            Some(End::Won) => timed_result(card.milliseconds),
            Some(End::Lost) => msg!("lost at {}%", card.progress),
            None => Message::verbatim(format!("{}%", card.progress)),
        }
    }

    fn verdict(card: &Scorecard) -> Option<Verdict> {
        card.end.map(|end| if end == End::Won { Verdict::Won } else { Verdict::Lost })
    }

    fn page(games: &[&Summary<Self>], best: String) -> Page {
        let wins: Vec<&Summary<Self>> =
            games.iter().copied().filter(|game| game.scorecard.is_won()).collect();
        let form = Form::of(games.iter().copied());
        let fastest = form.wins.iter().map(Scorecard::speed).reduce(f64::max);
        let unflagged = form.best_without_flags().map(|time| written_time(time, true));
        let bar = |game: &&Summary<Self>| ui::Bar {
            value: (f64::from(game.scorecard.milliseconds) / 1000.0).round().max(1.0) as i32,
            hollow: game.assisted,
        };
        Page {
            name: Self::title(&games[0].scorecard),
            figures: vec![
                Figure::new(msg!("Games"), games.len(), Tone::Plain),
                Figure::new(msg!("Won"), wins.len(), Tone::Good),
                Figure::new(msg!("Win rate"), or_dash(form.win_rate()), Tone::Good),
                Figure::new(msg!("Streak"), form.streak, Tone::Plain),
                Figure::new(msg!("Longest streak"), form.longest_streak, Tone::Plain),
                Figure::new(msg!("Best time"), best, Tone::Accent),
                Figure::new(msg!("Best without flags"), or_dash(unflagged), Tone::Accent),
                Figure::new(
                    msg!("Best 3BV/s"),
                    or_dash(fastest.map(|speed| format!("{speed:.2}"))),
                    Tone::Accent,
                ),
                Figure::new(msg!("Average of the last 5"), or_dash(form.average(5)), Tone::Plain),
                Figure::new(msg!("Average of the last 12"), or_dash(form.average(12)), Tone::Plain),
            ],
            caption: msg!("The seconds that the latest wins took"),
            chart: Chart::Bars(latest(&wins).iter().map(bar).collect()),
            best: Vec::new(),
        }
    }
}
