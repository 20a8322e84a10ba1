//! The player's best results: the one that the game on the table has to beat, and one for each mode.

use std::sync::Arc;

use brav_core::play::Summary;
use brav_core::words::{Language, Message, msg};
use brav_store::{History, SaveId, Session};
use slint::{Image, ModelRc};

use super::results::{Bests, Mode, Solo};
use crate::shell::{Ending, Rows, Sketch, View};
use crate::ui::{self, Verdict};

/// A row of modes, each with its picture.
struct Offers<G: Solo> {
    modes: Vec<(Mode<G>, ModelRc<Image>)>,
    rows: Rows<ui::ModeView>,
}

impl<G: Solo> Offers<G> {
    fn new() -> Self {
        Self { modes: Vec::new(), rows: Rows::default() }
    }

    fn set(&mut self, modes: Vec<Mode<G>>) {
        let with_picture = |mode: Mode<G>| {
            let picture = mode.sketch.as_ref().map(Sketch::images).unwrap_or_default();
            (mode, picture)
        };
        self.modes = modes.into_iter().map(with_picture).collect();
    }

    fn get(&self, index: i32) -> Option<&Mode<G>> {
        Some(&self.modes.get(usize::try_from(index).ok()?)?.0)
    }

    fn model(&self, view: &View) -> ModelRc<ui::ModeView> {
        self.rows.showing(self.modes.iter().map(|(mode, picture)| ui::ModeView {
            name: view.say(&mode.name),
            about: view.say(&mode.about),
            best: view.sentence(mode.best.as_ref()),
            is_current: mode.is_current,
            picture: picture.clone(),
            has_stars: mode.stars.is_some(),
            stars: mode.stars.unwrap_or(0) as i32,
        }))
    }
}

pub struct Records<G: Solo> {
    to_beat: Option<G::Scorecard>,
    modes: Offers<G>,
    variants: Offers<G>,
    /// The history and the game that the records were found for. Searching every game on each frame
    /// would be too slow.
    source: Option<(Option<Arc<History<G>>>, SaveId)>,
}

impl<G: Solo> Records<G> {
    pub fn new() -> Self {
        Self { to_beat: None, modes: Offers::new(), variants: Offers::new(), source: None }
    }

    /// Finds the records again if the history or the game on the table has changed, and says whether it did.
    pub fn update(&mut self, session: &Session<G>) -> bool {
        let history = session.history();
        let is_current = |(known, id): &(Option<Arc<History<G>>>, SaveId)| {
            known.as_ref().map(Arc::as_ptr) == history.map(Arc::as_ptr) && id == session.id()
        };
        if self.source.as_ref().is_some_and(is_current) {
            return false;
        }
        let start = session.game().start();
        let bests = |except: Option<&'_ SaveId>| {
            let games: Vec<&Summary<G>> =
                history.iter().flat_map(|history| history.results(except)).collect();
            Bests::new(games.into_iter(), start)
        };
        let all = bests(None);
        self.modes.set(G::modes(start, &all));
        self.variants.set(G::variants(start, &all));
        self.to_beat =
            bests(Some(session.id())).of(start).filter(|card| G::is_ranked(card)).cloned();
        self.source = Some((history.cloned(), session.id().clone()));
        true
    }

    pub fn to_beat(&self) -> Option<&G::Scorecard> {
        self.to_beat.as_ref()
    }

    /// The mode at this index of the row that is drawn.
    pub fn mode(&self, index: i32) -> Option<&Mode<G>> {
        self.modes.get(index)
    }

    pub fn variant(&self, index: i32) -> Option<&Mode<G>> {
        self.variants.get(index)
    }

    pub fn draw_modes(&self, view: &View) {
        let adapter: ui::Modes = view.adapter();
        adapter.set_all(self.modes.model(view));
        adapter.set_variants(self.variants.model(view));
    }

    /// Adds to the ending of the player's game its result, and how that compares with their best.
    pub fn judge(&self, ending: Ending, session: &Session<G>, language: Language) -> Ending {
        let game = session.game();
        let card = game.now().scorecard(game.start());
        let merit = G::category(&card)
            .and(G::merit(&card))
            .filter(|_| !game.imported && G::is_ranked(&card));
        let (is_record, remark) = match (merit, &self.to_beat) {
            // Until the other games have been read, there is nothing to compare the result with.
            _ if session.history().is_none() => (false, None),
            (None, None) => (false, None),
            (None, Some(best)) => {
                (false, Some(msg!("Your best is {}.", G::result(best).text(language))))
            }
            (Some(_), _) if game.assisted => {
                (false, Some(msg!("An assisted game sets no records.")))
            }
            (Some(_), None) => (true, Some(msg!("The first result here, and the one to beat."))),
            (Some(merit), Some(best)) => {
                let lead = merit - G::merit(best).unwrap_or_default();
                (lead > 0, Some(comparison::<G>(lead, best, language)))
            }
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

fn comparison<G: Solo>(lead: i64, best: &G::Scorecard, language: Language) -> Message {
    let [gap, best] =
        [G::gap(best, lead.unsigned_abs()), G::result(best)].map(|part| part.text(language));
    match lead {
        1.. => msg!("{} better than the old best, {}.", gap, best),
        0 => msg!("It equals the best so far."),
        _ => msg!("{} short of the best, {}.", gap, best),
    }
}
