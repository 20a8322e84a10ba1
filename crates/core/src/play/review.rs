//! An engine's opinion of each move of a game.

use super::{Annotation, Evaluation, Record, SearchContext, SearchResult, Seat, Slips, Solvable};
use crate::words::Message;

/// With fewer choices than this, an accuracy says too little of a player.
const TELLING_CHOICES: usize = 5;

/// A move to judge. A question can be sent to any thread.
#[derive(Clone, Debug, PartialEq)]
pub struct Question<G: Solvable> {
    pub before: G,
    pub played: G::Move,
    /// The answer must be exact, though that takes seconds.
    pub wants_proof: bool,
}

impl<G: Solvable> Question<G> {
    /// The question about the move that has just been played.
    pub fn of_last_move(record: &Record<G>) -> Option<Self> {
        let (played, earlier) = record.played().split_last()?;
        Some(Self {
            before: record.state_after(earlier.len()),
            played: *played,
            wants_proof: false,
        })
    }

    pub fn answer(&self, context: &SearchContext) -> SearchResult<Annotation<G>> {
        match self.wants_proof {
            true => Annotation::proved(&self.before, self.played, context),
            false => Annotation::of(&self.before, self.played, context),
        }
    }
}

pub struct Review<G: Solvable> {
    /// Each move, with the state before it.
    moves: Vec<(G, G::Move)>,
    annotations: Vec<Option<Annotation<G>>>,
}

impl<G: Solvable> Review<G> {
    pub fn new(record: &Record<G>) -> Self {
        let mut review = Self { moves: Vec::new(), annotations: Vec::new() };
        review.follow(record);
        review
    }

    /// Switches to the record's line, and keeps the annotations of the opening moves that both
    /// lines share.
    pub fn follow(&mut self, record: &Record<G>) {
        let moves: Vec<(G, G::Move)> = record.states().zip(record.line().iter().copied()).collect();
        self.annotations
            .truncate(moves.iter().zip(&self.moves).take_while(|(new, old)| new == old).count());
        self.annotations.resize(moves.len(), None);
        self.moves = moves;
    }

    /// Each move, the state before it, and its annotation once there is one.
    pub fn moves(&self) -> impl Iterator<Item = (&G, G::Move, Option<&Annotation<G>>)> {
        let moves = self.moves.iter().zip(&self.annotations);
        moves.map(|((before, played), annotation)| (before, *played, annotation.as_ref()))
    }

    pub fn annotation(&self, index: usize) -> Option<&Annotation<G>> {
        self.annotations.get(index)?.as_ref()
    }

    pub fn annotations(&self, seat: Seat) -> impl Iterator<Item = &Annotation<G>> {
        self.annotations.iter().flatten().filter(move |each| each.before.mover() == seat)
    }

    /// The question about the move at `index`, unless that is judged already.
    pub fn question(&self, index: usize) -> Option<Question<G>> {
        let (before, played) =
            self.moves.get(index).filter(|_| self.annotation(index).is_none())?.clone();
        Some(Question { before, played, wants_proof: false })
    }

    /// The question about the first move of these seats that is not yet judged.
    pub fn next_question(&self, seats: &[Seat]) -> Option<Question<G>> {
        let mut questions = (0..self.moves.len()).filter_map(|index| self.question(index));
        questions.find(|question| seats.contains(&question.before.mover()))
    }

    /// The question about the last estimate that a longer search could turn into a proof.
    pub fn next_proof(&self) -> Option<Question<G>> {
        let last = self.annotations.iter().flatten().rfind(|each| !each.judged.is_exact)?;
        let question =
            Question { before: last.before.clone(), played: last.played(), wants_proof: true };
        last.before.is_slowly_solved().then_some(question)
    }

    pub fn add(&mut self, annotation: Annotation<G>) {
        let about = (annotation.before.clone(), annotation.played());
        if let Some(index) = self.moves.iter().position(|each| *each == about) {
            self.annotations[index] = Some(annotation);
        }
    }

    /// The margin by which `seat` can expect to win after a move.
    pub fn lead(&self, index: usize, seat: Seat) -> Option<f32> {
        Some(Evaluation::after(self.annotation(index)?).lead(seat))
    }

    /// A seat's mean accuracy over its choices, once all of them are judged.
    pub fn accuracy(&self, seat: Seat) -> Option<f32> {
        let each: Vec<f32> = self.annotations(seat).filter_map(Annotation::accuracy).collect();
        let is_known = !each.is_empty() && self.next_question(&[seat]).is_none();
        is_known.then(|| each.iter().sum::<f32>() / each.len() as f32)
    }

    /// The seat's accuracy, if there were enough choices to rate the player by.
    pub fn telling_accuracy(&self, seat: Seat) -> Option<f32> {
        let choices = self.annotations(seat).filter_map(Annotation::accuracy).count();
        self.accuracy(seat).filter(|_| choices >= TELLING_CHOICES)
    }

    /// How the two seats have slipped, as far as their moves are judged.
    pub fn slips(&self) -> Slips {
        let cost = |each: &Annotation<G>| (each.before.mover(), each.judged.loss);
        Slips::of(&self.annotations.iter().map(|each| each.as_ref().map(cost)).collect::<Vec<_>>())
    }

    /// The sentence for the kind of fault that has cost a seat most.
    pub fn costliest_habit(&self, seat: Seat) -> Option<&Message> {
        let habits = || {
            self.annotations(seat)
                .filter_map(|each| Some((each.fault.as_ref()?.habit.as_ref()?, each.judged.loss)))
        };
        let cost = |habit: &Message| -> f32 {
            habits().filter(|(each, _)| *each == habit).map(|(_, loss)| loss).sum()
        };
        habits().map(|(habit, _)| habit).max_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// The first move of the ending that was solved.
    pub fn solved_from(&self) -> Option<usize> {
        self.annotations
            .iter()
            .position(|each| each.as_ref().is_some_and(|each| each.judged.is_exact))
    }
}
