//! The review of a finished game.

use super::seats::lone_person;
use crate::app::shell::{Context, View, index_or_none, model};
use crate::app::ui::{self, Screen};
use crate::play::{BySeat, Duel, Judgement, Record, Review, Seat, Task};
use crate::words::{Message, msg};

pub struct ReviewScreen<G: Duel> {
    review: Review<G>,
    seed: u64,
    /// The move that the player chose to look at.
    picked: Option<usize>,
    is_stopped: bool,
    search: Option<Task<Judgement<G::Move>>>,
}

impl<G: Duel> ReviewScreen<G> {
    pub fn new(record: Record<G>, seed: u64) -> Self {
        Self { review: Review::new(record), seed, picked: None, is_stopped: false, search: None }
    }

    /// The same review, running again, if it is of this game.
    pub fn reopened_for(self, record: &Record<G>) -> Option<Self> {
        let reviewed = self.review.record();
        let is_same = reviewed.start() == record.start() && reviewed.line() == record.line();
        is_same.then_some(Self { is_stopped: false, ..self })
    }

    pub fn pick(&mut self, index: i32) {
        let judged =
            usize::try_from(index).ok().filter(|index| *index < self.review.judgements().len());
        self.picked = judged.or(self.picked);
    }

    pub fn toggle(&mut self) {
        self.is_stopped = !self.is_stopped;
    }

    pub fn selected(&self) -> Option<usize> {
        let last = self.review.judgements().len().checked_sub(1);
        self.picked.or(self.costly().first().copied()).or(last)
    }

    pub fn update(&mut self, context: &mut Context) {
        match Task::finished(&mut self.search) {
            Some(Ok(judgement)) => self.review.add(judgement),
            Some(Err(cause)) => {
                self.is_stopped = true;
                context.report(cause.at(msg!("The computer cannot think")));
            }
            None => {}
        }
        if context.screen != Some(Screen::Review) || self.is_stopped {
            self.search = None;
        } else if let (None, Some(judge)) = (&self.search, self.review.next_task()) {
            let seed = self.seed;
            self.search = Some(Task::spawn(context.waker, move |context| {
                Ok(judge(&context.with_seed(seed))?)
            }));
        }
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.review.record().players()[seat].controller.level().is_none()
    }

    /// A person can learn nothing from the computer's slips, unless they only watched.
    fn costly(&self) -> Vec<usize> {
        let is_shown = |seat: Seat| self.is_person(seat) || !self.is_person(seat.other());
        let judged = 0..self.review.judgements().len();
        judged
            .filter(|index| self.review.is_costly(*index) && is_shown(self.review.mover(*index)))
            .collect()
    }

    /// `compare` draws the selected move beside the best one.
    pub fn draw(
        &self,
        names: &BySeat<String>,
        view: &View,
        compare: impl FnOnce(&G, [G::Move; 2]),
    ) {
        let (review, adapter, costly) = (&self.review, view.adapter::<ui::Review>(), self.costly());
        // A person who played alone sees their own lead go up.
        let person = lone_person(review.record().players());
        let upper = person.unwrap_or(Seat::First);
        let dot = |(index, value): (usize, f32)| ui::Dot { value, marked: costly.contains(&index) };
        adapter.set_leads(model(review.leads(upper).enumerate().map(dot)));
        adapter.set_extent(review.leads(upper).map(f32::abs).fold(4.0, f32::max).ceil() as i32);
        adapter.set_upper(names[upper].as_str().into());
        adapter.set_lower(names[upper.other()].as_str().into());
        adapter.set_moves(review.record().line().len() as i32);
        adapter.set_costly(costly.len() as i32);
        adapter.set_running(self.search.is_some());
        adapter.set_solved_from(index_or_none(review.solved_from()));

        let selected = self.selected();
        adapter.set_selected(index_or_none(selected));
        adapter.set_previous(index_or_none(
            costly.iter().copied().rfind(|index| Some(*index) < selected),
        ));
        adapter
            .set_next(index_or_none(costly.iter().copied().find(|index| Some(*index) > selected)));
        let Some(index) = selected else { return };
        let (judged, played) = (review.judgements()[index], review.record().line()[index]);
        let place = match review.mover(index) {
            mover if person == Some(mover) => msg!("Move {}, yours", index + 1),
            mover => msg!("Move {}, by {}", index + 1, names[mover]),
        };
        adapter.set_verdict(view.say(&verdict(&judged, played).at(place)));
        adapter.set_has_better(judged.loss >= 0.05);
        let best = if judged.loss > 0.0 { judged.best } else { played };
        compare(review.state_before(index), [played, best]);
    }
}

fn verdict<M: PartialEq>(judged: &Judgement<M>, played: M) -> Message {
    match (judged.is_exact, format!("{:.1}", judged.loss)) {
        (true, _) if judged.loss == 0.0 => msg!("perfect play"),
        (true, _) => msg!("it cost exactly {}", judged.loss),
        (false, _) if judged.best == played => msg!("the best move found"),
        (false, loss) if loss == "0.0" => msg!("as good as any"),
        (false, loss) => msg!("it cost about {}", loss),
    }
}
