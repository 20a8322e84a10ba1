//! The result that the game on the table has to beat.

use std::sync::Arc;

use brav_core::words::{Language, msg};
use brav_store::{History, SaveId, Session};

use super::results::{Bests, Solo};
use crate::shell::Ending;
use crate::ui::Verdict;

pub struct Records<G: Solo> {
    to_beat: Option<G::Scorecard>,
    /// The history and the game that the record was found for. Searching every game on each frame
    /// would be too slow.
    source: Option<(Option<Arc<History<G>>>, SaveId)>,
}

impl<G: Solo> Records<G> {
    pub fn new() -> Self {
        Self { to_beat: None, source: None }
    }

    /// Finds the record again if the history or the game on the table has changed, and says whether it did.
    pub fn update(&mut self, session: &Session<G>) -> bool {
        let history = session.history();
        let is_current = |(known, id): &(Option<Arc<History<G>>>, SaveId)| {
            known.as_ref().map(Arc::as_ptr) == history.map(Arc::as_ptr) && id == session.id()
        };
        if self.source.as_ref().is_some_and(is_current) {
            return false;
        }
        let (start, others) = (
            session.game().start(),
            history.iter().flat_map(|history| history.results(Some(session.id()))),
        );
        self.to_beat =
            Bests::new(others, start).of(start).filter(|card| G::is_ranked(card)).cloned();
        self.source = Some((history.cloned(), session.id().clone()));
        true
    }

    pub fn to_beat(&self) -> Option<&G::Scorecard> {
        self.to_beat.as_ref()
    }

    /// Adds to the ending of the player's game its result, and the best before it. A first result beats no record.
    pub fn judge(&self, ending: Ending, session: &Session<G>, language: Language) -> Ending {
        let game = session.game();
        let card = game.now().scorecard(game.start());
        let merit = G::category(&card)
            .and(G::merit(&card))
            .filter(|_| !game.imported && G::is_ranked(&card));
        let written = |best: &G::Scorecard| G::result(best).text(language);
        let (is_record, remark) = match &self.to_beat {
            _ if merit.is_some() && game.assisted => {
                (false, Some(msg!("An assisted game sets no records.")))
            }
            Some(best) if merit > G::merit(best) => {
                (true, Some(msg!("Your old best was {}.", written(best))))
            }
            best => (false, best.as_ref().map(|best| msg!("Your best is {}.", written(best)))),
        };
        let (verdict, headline) = match (is_record, ending.verdict) {
            // Most games of Blocks and Snake can end only in a crash, and that is no loss here.
            (true, Verdict::Lost) => (Verdict::Record, msg!("Well played!")),
            (true, _) => (Verdict::Record, ending.headline),
            (false, verdict) => (verdict, ending.headline),
        };
        Ending {
            verdict,
            headline,
            result: ending.result.or(Some(G::result(&card))),
            remark,
            ..ending
        }
    }
}
