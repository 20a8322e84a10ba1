//! The review of a finished game.

use super::{Board, DuelApp};
use crate::app::job::Job;
use crate::app::ui::{self, Screen};
use crate::app::{action, model};
use crate::play::{Duel, Review};
use crate::words::{Message, msg};

pub struct Reviewing<G: Duel> {
    review: Review<G>,
    /// The move that the player chose to look at.
    picked: Option<usize>,
    is_stopped: bool,
    search: Option<Job>,
    /// The move whose pictures are in the window.
    pictured: Option<usize>,
}

impl<G: Duel> Reviewing<G> {
    /// A person can learn nothing from the computer's slips, unless they only watched.
    fn costly(&self) -> Vec<usize> {
        let players = G::players(self.review.record().start());
        let is_shown =
            |seat: usize| players[seat].level.is_none() || players[1 - seat].level.is_some();
        let judged = 0..self.review.judgements().len();
        judged
            .filter(|index| self.review.is_costly(*index) && is_shown(self.review.mover(*index)))
            .collect()
    }

    fn selected(&self) -> Option<usize> {
        let last = self.review.judgements().len().checked_sub(1);
        self.picked.or(self.costly().first().copied()).or(last)
    }

    /// The costly moves before and after the selected one.
    fn neighbours(&self) -> [Option<usize>; 2] {
        let (costly, selected) = (self.costly().into_iter().map(Some), self.selected());
        [
            costly.clone().rfind(|index| *index < selected),
            { costly }.find(|index| *index > selected),
        ]
        .map(Option::flatten)
    }
}

pub fn connect<B: Board>(app: &DuelApp<B>) {
    let view: ui::Review = app.ui();
    view.on_pick(action!(app, |app, index| {
        if let (Some(state), Ok(index)) = (&mut app.table.review, usize::try_from(index)) {
            state.picked = state.review.judgements().get(index).map(|_| index).or(state.picked);
        }
    }));
    view.on_toggle(action!(app, |app| {
        app.table.review.iter_mut().for_each(|state| state.is_stopped ^= true);
    }));
    view.on_try_again(action!(app, |app| {
        if let Some(index) = app.table.review.as_ref().and_then(Reviewing::selected) {
            app.try_again_from(index);
        }
    }));
}

impl<B: Board> DuelApp<B> {
    /// A game that was reviewed a moment ago keeps what was found.
    pub(super) fn prepare_review(&mut self) {
        let record = self.session.record();
        let is_same = |state: &Reviewing<B::Game>| {
            let reviewed = state.review.record();
            reviewed.start() == record.start() && reviewed.line() == record.line()
        };
        let (review, picked) = match self.table.review.take().filter(is_same) {
            Some(state) => (state.review, state.picked),
            None => (Review::new(record.clone()), None),
        };
        self.table.review =
            Some(Reviewing { review, picked, is_stopped: false, search: None, pictured: None });
    }

    /// If the move was the computer's, its seat goes to the person who wants to try.
    fn try_again_from(&mut self, index: usize) {
        self.jump_to(index);
        if self.level_to_move().is_some() && self.shown().forced().is_none() {
            let record = self.session.record();
            self.session.revise(record.reseated(record.now().mover(), None));
        }
        self.show(Screen::Table);
    }

    pub(super) fn present_review(&mut self) {
        let Some(mut state) = self.table.review.take() else { return };
        let is_open = self.screen() == Screen::Review;
        if !is_open || state.is_stopped {
            state.search = None;
        } else if let (None, Some(task)) = (&state.search, state.review.next_task()) {
            state.search = Some(self.think(task, |app, judgement| {
                if let Some(state) = &mut app.table.review {
                    state.review.add(judgement);
                    state.search = None;
                }
            }));
        }
        if is_open {
            self.present_graph(&state);
            self.present_selected(&mut state);
        }
        self.table.review = Some(state);
    }

    fn present_graph(&self, state: &Reviewing<B::Game>) {
        let (review, view) = (&state.review, self.ui::<ui::Review>());
        // A person who played alone sees their own lead go up.
        let is_person = |seat: usize| self.players()[seat].level.is_none();
        let upper = usize::from(is_person(1) && !is_person(0));
        let costly = state.costly();
        let dot = |(index, value): (usize, f32)| ui::Dot { value, marked: costly.contains(&index) };
        view.set_leads(model(review.leads(upper).enumerate().map(dot)));
        view.set_extent(review.leads(upper).map(f32::abs).fold(4.0, f32::max).ceil() as i32);
        view.set_upper(self.name_of(upper).into());
        view.set_lower(self.name_of(1 - upper).into());
        view.set_moves(review.record().line().len() as i32);
        view.set_costly(costly.len() as i32);
        view.set_running(state.search.is_some());
        view.set_solved_from(index_or_none(review.solved_from()));
    }

    fn present_selected(&self, state: &mut Reviewing<B::Game>) {
        let (review, view) = (&state.review, self.ui::<ui::Review>());
        let [previous, next] = state.neighbours().map(index_or_none);
        view.set_previous(previous);
        view.set_next(next);
        view.set_selected(index_or_none(state.selected()));
        let Some(index) = state.selected().filter(|index| state.pictured != Some(*index)) else {
            return;
        };
        let (judged, played) = (review.judgements()[index], review.record().line()[index]);
        let verdict: Message = match (judged.is_exact, format!("{:.1}", judged.loss)) {
            (true, _) if judged.loss == 0.0 => msg!("perfect play"),
            (true, _) => msg!("it cost exactly {}", judged.loss),
            (false, _) if judged.best == played => msg!("the best move found"),
            (false, loss) if loss == "0.0" => msg!("as good as any"),
            (false, loss) => msg!("it cost about {}", loss),
        };
        let place = msg!("Move {}, by {}", index + 1, self.name_of(review.mover(index)));
        view.set_verdict(self.say(&verdict.at(place)));
        view.set_has_better(judged.loss >= 0.05);
        let best = if judged.loss > 0.0 { judged.best } else { played };
        B::compare(self, &review.record().states()[index], [played, best]);
        state.pictured = Some(index);
    }
}

fn index_or_none(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}
