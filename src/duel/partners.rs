//! What one player's table writes into the folders of others.

use brav_core::play::{Duel, Finished, Progress, Record, Summary, daily};
use brav_store::{Profile, ProgressFile, SaveId, Saves, Session, save};

use crate::shell::People;

/// The game as each other player in it keeps it, with that player's saves.
fn copies_for<'a, G: Duel>(
    game: &'a Record<G>,
    owner: &'a Profile,
    session: &'a Session<G>,
    people: &'a People,
) -> impl Iterator<Item = (Saves<G>, Record<G>)> {
    game.partners().filter(|(_, id)| game.has_ended() && *id != owner.id).filter_map(
        |(seat, id)| {
            let saves = Saves::open(&people.roster.get(id)?.folder, &session.saves().autosave);
            Some((saves, game.seen_by(seat, owner.as_partner())))
        },
    )
}

/// Adds the game on the table, once it is over, to the games of the other player in it.
pub fn share_result<G: Duel>(session: &Session<G>, people: &People) {
    for (saves, copy) in copies_for(session.game(), &people.current, session, people) {
        saves.receive(session.id(), copy);
    }
}

/// Hands on what came of a game that has been given away: its grade, its mistakes and its day's result.
pub fn follow_giving<G: Duel>(
    (id, game): (&SaveId, &Record<G>),
    heir: &Profile,
    session: &Session<G>,
    progress: &mut ProgressFile,
    people: &People,
) {
    copies_for(game, heir, session, people).for_each(|(saves, copy)| saves.amend(id, copy));

    let share = share_of(progress.get(), id, game);
    let mut theirs = ProgressFile::open(&heir.folder.join(G::NAME), &session.saves().autosave);
    let given = share.clone();
    theirs.change(move |progress| progress.add(&given));
    progress.change(move |progress| progress.take_away(&share));
}

/// The part of the progress that comes from one game.
fn share_of<G: Duel>(progress: &Progress, id: &SaveId, game: &Record<G>) -> Progress {
    let (mut share, summary) = (Progress::default(), Summary::of(game));
    if let Some(grade) = progress.grade_of(summary.content) {
        share.grade(grade);
    }
    let is_from_game = |scene: &str| {
        save::from_bytes::<G>(scene.as_bytes()).is_ok_and(|scene| scene.leads_to(game))
    };
    let mistakes = progress
        .returning
        .iter()
        .filter(|puzzle| puzzle.is_own_mistake && is_from_game(&puzzle.scene));
    share.returning = mistakes.cloned().collect();
    share.daily_game = progress.daily_game.clone().filter(|(_, name)| name == id.name());
    if let Some((day, result)) =
        daily::day_of(game).zip(Finished::of(&summary)).filter(|(_, result)| !result.assisted)
    {
        let margin =
            progress.day(day).deal.filter(|margin| *margin == daily::margin(result.outcome));
        margin
            .into_iter()
            .for_each(|margin| share.days.entry(day).or_default().deal = Some(margin));
    }
    share
}
