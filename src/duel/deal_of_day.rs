//! The deal of the day: beginning it, its par, and its result.

use brav_core::play::{DealCode, Dealt, Duel, Finished, Progress, Start, Summary, calendar, daily};
use brav_core::words::{Language, Message, Result, msg, signed, written_date};
use brav_store::{ProgressFile, SaveId, Session};
use chrono::NaiveDate;

use super::board::DuelBoard;
use super::query::Query;
use crate::shell::Context;
use crate::ui::Screen;

#[derive(Default)]
pub struct DealOfDay {
    par: Query<NaiveDate, i32>,
}

/// The day and the result, if the game on the table is a day's deal that was played to its end here.
pub fn result<G: Duel>(session: &Session<G>) -> Option<(NaiveDate, Finished)> {
    let game = session.game();
    Some((daily::day_of(game)?, Finished::of(&Summary::of(game))?))
}

/// Whether a start from the new-game dialog stands for the deal of the day. Today's code does too
/// until the deal has its result, since playing it in any other way would give it away.
pub fn is_meant_by(start: &impl Start, progress: &Progress) -> bool {
    let today = calendar::today();
    let is_open = progress.day(today).deal.is_none();
    let is_today =
        |dealt: Dealt| dealt.day.is_some() || is_open && dealt.code == DealCode::of_day(today);
    start.dealt().is_some_and(is_today)
}

/// Puts today's deal on the table, resuming it if it was begun and is not over. A second try is assisted.
pub fn bring<G: Duel>(session: &mut Session<G>, progress: &mut ProgressFile) -> Result<()> {
    let today = calendar::today();
    if daily::day_of(session.game()) == Some(today) {
        return Ok(());
    }
    let begun = progress.get().daily_game.as_ref().filter(|(day, _)| *day == today);
    let begun = begun.and_then(|(_, name)| SaveId::from_name(name));
    let earlier = session.history().zip(begun).and_then(|(history, begun)| {
        let (id, game) = history.games().find(|(id, _)| id.origin() == begun.origin())?;
        Some((id.clone(), game.is_over))
    });
    if let Some((id, false)) = &earlier {
        return session.open(id);
    }
    session.begin(daily::start::<G>(today));
    if earlier.is_some() {
        session.assist();
    }
    let begun = (today, session.id().name().to_owned());
    progress.change(move |progress| progress.daily_game = Some(begun.clone()));
    Ok(())
}

impl DealOfDay {
    pub fn update<G: Duel>(
        &mut self,
        session: &Session<G>,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        let day = match context.screen {
            Some(Screen::Puzzles) => Some(calendar::today()),
            _ => daily::day_of(session.game()),
        };
        self.par.ask(day, context, |day, search| daily::par::<G>(*day, search));

        // Any finished game keeps the streak, but only the first without help is the day's result.
        let Some((day, game)) = result(session) else { return };
        let margin = (!game.assisted).then(|| daily::margin(game.outcome));
        let known = progress.get().days.get(&day);
        if known.is_none_or(|known| known.deal.is_none() && margin.is_some()) {
            progress.change(move |progress| {
                let entry = progress.days.entry(day).or_default();
                entry.deal = entry.deal.or(margin);
            });
        }
    }

    /// Today's par while the Puzzles page shows, and else that of the game on the table.
    pub fn par(&self) -> Option<i32> {
        self.par.answer().copied()
    }

    /// The day's result as a line of text, to paste to a friend.
    pub fn line<B: DuelBoard>(
        &self,
        session: &Session<B::Game>,
        progress: &Progress,
        day: NaiveDate,
        language: Language,
    ) -> Option<String> {
        let line = msg!(
            "{}, deal of the day {}: {} against {}, where par is {}.",
            B::title().text(language),
            written_date(day).text(language),
            signed(progress.day(day).deal?),
            daily::opponent().character().text(language),
            signed(self.par()?)
        );
        let has_resigned = result(session).is_some_and(|(played_on, game)| {
            played_on == day && game.outcome.won_by_resignation.is_some() && !game.assisted
        });
        let reason = has_resigned.then(|| msg!("I resigned."));
        Some(reason.into_iter().fold(line, Message::then).text(language))
    }
}
