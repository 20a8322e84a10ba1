//! Bringing saved games up to their journal, and never back to it.

use brav_core::play::Duel;
use brav_online::Journal;
use brav_store::Session;

/// How a journal compares with the save of its newest game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// The journal knows all that the save does, so the game can go on from it.
    Current,
    /// The save has gone on without the journal. The journal is kept, since it or a newer copy may
    /// yet be of use.
    Behind,
    /// The save has all of the journal's moves, and has since ended or gone on without the friend.
    Obsolete,
}

/// Adds to the saves whatever only the journal has. A journal is written first, so a crash can
/// leave a save behind it. A backup or a synced folder can leave either behind the other.
pub fn catch_up<G: Duel>(journal: &Journal<G>, session: &mut Session<G>) -> Standing {
    if let Some((id, record)) = journal.previous_game()
        && session.reread(&id).is_some_and(|saved| journal.has_reached(&id, &saved))
    {
        session.mirror(&id, &record);
    }
    let Some((id, record)) = journal.game() else { return Standing::Current };
    let saved = session.reread(&id);
    // The player has the result of a finished game already, unless they have removed it.
    if saved.is_none() && record.has_ended() {
        return Standing::Current;
    }
    match saved.as_ref().filter(|saved| !journal.has_reached(&id, saved)) {
        Some(saved) if !saved.is_live() && saved.line().starts_with(record.line()) => {
            Standing::Obsolete
        }
        Some(_) => Standing::Behind,
        None => {
            // The save's extra moves were either taken back, or played again after a backup that
            // was made just then. Nothing tells which, so they are kept in a copy.
            if let Some(longer) = saved.filter(|saved| !saved.leads_to(&record)) {
                session.saves().keep_copy(&id, longer);
            }
            session.mirror(&id, &record);
            Standing::Current
        }
    }
}
