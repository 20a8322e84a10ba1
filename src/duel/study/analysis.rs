//! The analysis board: where it stands in the game or in a variation, and what the engine makes of that.

use brav_core::play::{
    Annotation, Depth, Duel, Evaluation, Game, Outlook, Outlooks, Question, Rated, Record, Review,
    Seat, Solvable, Variations, tenths,
};
use brav_core::words::Result;
use brav_store::Session;

use super::board::StudyBoard;
use super::variations::{self, Entry, Studied, Tree, entries, place_of};
use super::viewpoint::Viewpoint;
use crate::duel::board::{MoveOf, MoveValue, show_move};
use crate::duel::query::Query;
use crate::shell::{Change, Context, Replay};
use crate::ui::StudyAction;

pub struct Analysis<B: StudyBoard> {
    /// The game, or a variation that leaves it.
    pub replay: Replay<B::Game>,
    outlooks: Outlooks<B::Game>,
    looking: Query<(B::Game, Depth), Outlook<B::Game>>,
    /// The search that judges the last move, when that is a variation's and the review does not know it.
    aside: Query<Question<B::Game>, Annotation<B::Game>>,
    /// The position that the player wants searched further, and how far.
    requested: Option<(B::Game, Depth)>,
    /// The index of the move that was a mistake, while the player tries to find a better one.
    pub trial: Option<usize>,
    /// From this move on, the variation is the engine's best line, and is replaced when the engine
    /// finds a better one.
    engines_from: Option<usize>,
    /// The tree before and after the latest deletion.
    deletion: Option<[Tree<B::Game>; 2]>,
    /// The board has opened at the end of the game, and the player has not yet gone to any move.
    pub is_fresh: bool,
}

/// Whether the engine and variations are allowed. They count as help, so an unfinished game must be
/// assisted first.
pub fn has_engine<G: Game>(game: &Record<G>) -> bool {
    game.has_ended() || game.assisted
}

/// A variation of a record. The variation of an imported game stays imported, so that it still
/// names its players.
fn variation<G: Game>(record: &Record<G>, from: usize, line: &[G::Move]) -> Record<G> {
    let mut variation = record.branch(from, line);
    variation.imported = record.imported;
    variation
}

/// The line that goes through these moves and stands at their end. It is the game, or goes on as the
/// tree's first variation from there.
fn continued<G: Studied>(game: &Record<G>, moves: &[G::Move]) -> Record<G> {
    let mut record = if game.line().starts_with(moves) {
        game.clone()
    } else {
        let onward = game.notes.after(moves).into_iter().flat_map(Variations::first_line);
        variation(game, 0, &moves.iter().copied().chain(onward).collect::<Vec<_>>())
    };
    if let Some(forced) = record.end().forced().filter(|_| record.line() != game.line()) {
        record = variation(&record, record.line().len(), &[forced]);
    }
    record.seek(moves.len());
    record
}

/// The indices of the moves that are marked as faults. The computer's are left out, unless it had both seats.
pub fn mistakes<G: Solvable>(game: &Record<G>, review: &Review<G>) -> Vec<usize> {
    let is_person = |seat: Seat| game.players()[seat].controller.level().is_none();
    let is_shown = |seat: Seat| is_person(seat) || !is_person(seat.other());
    let is_mistake =
        |judged: &Annotation<G>| judged.mark().is_some() && is_shown(judged.before.mover());
    (0..game.line().len())
        .filter(|index| review.annotation(*index).is_some_and(is_mistake))
        .collect()
}

impl<B: StudyBoard> Analysis<B> {
    pub fn new(replay: Replay<B::Game>) -> Self {
        Self {
            is_fresh: replay.record.is_over(),
            replay,
            outlooks: Outlooks::default(),
            looking: Query::default(),
            aside: Query::default(),
            requested: None,
            trial: None,
            engines_from: None,
            deletion: None,
        }
    }

    pub fn record(&self) -> &Record<B::Game> {
        &self.replay.record
    }

    /// How many moves the line on the table has in common with the game, if it leaves the game.
    pub fn branching(&self, game: &Record<B::Game>) -> Option<usize> {
        let (line, game) = (self.record().line(), game.line());
        (line != game)
            .then(|| line.iter().zip(game).take_while(|(own, games)| own == games).count())
    }

    pub fn update(
        &mut self,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
        board: &mut B,
        context: &mut Context,
    ) {
        let shown = self.record().played().len();
        if self.branching(game).is_some_and(|common| shown < common) {
            self.go_to(shown, game, board);
        }
        self.is_fresh &= self.record().is_over();
        self.trial.take_if(|index| shown != *index && shown != *index + 1);
        let may_think = has_engine(game) && context.shows_table();

        let question = Question::of_last_move(self.record())
            .filter(|_| may_think && self.reviewed(game, review).is_none())
            .filter(|_| self.branching(game).is_some_and(|common| shown > common));
        // If the mistake was proved by the solver, the player's try must be proved too.
        let mistake = self.trial.and_then(|index| review.annotation(index));
        let wants_proof = mistake.is_some_and(|mistake| mistake.judged.is_exact);
        let question = question.map(|question| Question { wants_proof, ..question });
        self.aside.ask(question, context, Question::answer);

        self.looking.collect(context);
        // An estimate must not stand on the board beside a verdict that is exact.
        let proved =
            self.annotation(game, review).filter(|_| may_think).and_then(|last| last.outlook());
        for outlook in self.looking.answer().into_iter().chain(&proved) {
            self.outlooks.add(outlook);
        }
        self.renew_engines_line();
        let position = self.record().now();
        let depth = match self.outlook() {
            _ if !may_think || position.is_over() || self.awaits_try() => None,
            Some(outlook) => outlook.depth.deeper(position).or_else(|| {
                let (requested, depth) = self.requested.as_ref()?;
                Some(*depth).filter(|depth| requested == position && *depth > outlook.depth)
            }),
            None => Some(Depth::first(position)),
        };
        let question = depth.map(|depth| (position.clone(), depth));
        self.looking.ask(question, context, |(position, depth), search| {
            Outlook::of(position, *depth, search)
        });
    }

    /// Replaces the rest of the engine's line with its latest. The later moves of a line had only a
    /// shallow search, and a deeper one might call one of them a mistake.
    fn renew_engines_line(&mut self) {
        let (record, shown) = (self.record(), self.record().played().len());
        if let Some(outlook) = self.outlook()
            && self.engines_from.is_some_and(|from| shown >= from)
            && record.undone() != outlook.line
        {
            let mut renewed = variation(record, shown, &outlook.line);
            renewed.seek(shown);
            self.replay.record = renewed;
        }
    }

    pub fn awaits_try(&self) -> bool {
        self.trial == Some(self.record().played().len())
    }

    pub fn awaits_move(&self, game: &Record<B::Game>) -> bool {
        has_engine(game) && !self.record().is_over() && (self.trial.is_none() || self.awaits_try())
    }

    /// Makes a move, and any pass that must follow it, since a variation has nobody else to pass.
    /// The move is kept in the game's tree, unless it is a try at a mistake.
    pub fn play(
        &mut self,
        played: MoveOf<B>,
        session: &mut Session<B::Game>,
        board: &mut B,
        context: &mut Context,
    ) {
        if !self.make(played, board, context) || self.trial.is_some() {
            return;
        }
        context
            .attempt(|_| variations::change(session, |tree| _ = tree.add(self.record().played())));
        if let Some(forced) = self.record().now().forced() {
            self.make(forced, board, context);
        }
        self.replay.record = continued(session.game(), self.record().played());
    }

    pub fn comment(&self, text: &str, session: &mut Session<B::Game>) -> Result<()> {
        variations::change(session, |tree| tree.add(place_of(self.record())).set_comment(text))
    }

    /// Goes to the move of a row in the list of variations and comments.
    pub fn go_to_entry(&mut self, row: usize, game: &Record<B::Game>, board: &mut B) {
        if let Some(Entry { path, .. }) = entries(game).get(row) {
            (self.trial, self.engines_from) = (None, None);
            self.show(continued(game, path), path.len(), board);
        }
    }

    /// Deletes the variation of a row, or else its comment.
    pub fn delete_entry(
        &mut self,
        row: usize,
        session: &mut Session<B::Game>,
        board: &mut B,
    ) -> Result<()> {
        let Some(Entry { path, begins_variation, .. }) =
            entries(session.game()).into_iter().nth(row)
        else {
            return Ok(());
        };
        let before = session.game().notes.clone();
        variations::change(session, |tree| match begins_variation {
            true => tree.remove(&path),
            false => tree.add(&path).set_comment(""),
        })?;
        self.deletion = Some([before, session.game().notes.clone()]);
        if begins_variation && self.record().line().starts_with(&path) {
            let moves = self.record().played().len().min(path.len() - 1);
            self.show(continued(session.game(), &path[..moves]), moves, board);
        }
        Ok(())
    }

    /// A deletion can be undone until the tree is next changed.
    pub fn can_undelete(&self, game: &Record<B::Game>) -> bool {
        self.deletion.as_ref().is_some_and(|[_, after]| *after == game.notes)
    }

    pub fn undelete(&mut self, session: &mut Session<B::Game>) {
        if self.can_undelete(session.game())
            && let Some([before, _]) = self.deletion.take()
        {
            session.annotate(before);
        }
    }

    /// Puts the variation of a row before the others of its position.
    pub fn promote_entry(&self, row: usize, session: &mut Session<B::Game>) -> Result<()> {
        let Some(Entry { path, .. }) = entries(session.game()).into_iter().nth(row) else {
            return Ok(());
        };
        variations::change(session, |tree| tree.promote(&path))
    }

    fn make(&mut self, played: MoveOf<B>, board: &mut B, context: &mut Context) -> bool {
        let is_made = show_move(board, self.record().now(), played, context)
            && self.replay.record.play(played).is_ok();
        if is_made {
            self.replay.pause();
            self.engines_from = None;
        }
        is_made
    }

    /// The values of the next moves. They give way to the marks of a mistake, where a cell has no room for both.
    pub fn values(
        &self,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
    ) -> Vec<MoveValue<MoveOf<B>>> {
        let is_faulty = self.annotation(game, review).is_some_and(|last| last.mark().is_some());
        let Some(outlook) = self.outlook().filter(|_| !is_faulty || B::SHOWS_VALUES_WITH_MARKS)
        else {
            return Vec::new();
        };
        let viewpoint = Viewpoint::of::<B>(game);
        let value = |&Rated { played, margin }: &Rated<MoveOf<B>>| MoveValue {
            played,
            lead: viewpoint.lead(Evaluation::within(outlook, margin)),
            is_best: tenths(margin) == tenths(outlook.moves[0].margin),
        };
        outlook.moves.iter().map(value).collect()
    }

    /// The outlook of the position on the table, unless it would give away what is being tried.
    pub fn outlook(&self) -> Option<&Outlook<B::Game>> {
        self.outlooks.of(self.record().now()).filter(|_| !self.awaits_try())
    }

    /// The value of the position on the table.
    pub fn evaluation(
        &self,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
    ) -> Option<Evaluation> {
        let last = self.annotation(game, review);
        self.outlooks.evaluation(self.record().now(), last.as_ref())
    }

    /// The values of the game's start, and of the position after each of its moves.
    pub fn evaluations(
        &self,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
    ) -> Vec<Option<Evaluation>> {
        let evaluation = |(moves, state): (usize, B::Game)| {
            let last = moves.checked_sub(1).and_then(|index| review.annotation(index));
            let next = review.annotation(moves).filter(|_| moves == 0);
            self.outlooks.evaluation(&state, last).or(next.map(Evaluation::before))
        };
        game.states().enumerate().map(evaluation).collect()
    }

    /// The depth that the player could ask for, once the engine has stopped by itself.
    pub fn further_depth(&self) -> Option<Depth> {
        self.outlook().filter(|_| !self.is_looking())?.depth.on_request::<B::Game>()
    }

    pub fn is_looking(&self) -> bool {
        self.looking.is_busy()
    }

    /// The verdict on the last move on the table.
    pub fn annotation(
        &self,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
    ) -> Option<Annotation<B::Game>> {
        self.reviewed(game, review).or_else(|| self.aside.answer().cloned())
    }

    /// The verdict on the last move, if the review has it. The review knows each move of the game,
    /// and the best instead.
    fn reviewed(
        &self,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
    ) -> Option<Annotation<B::Game>> {
        let (last, earlier) = self.record().played().split_last()?;
        let known = review.annotation(earlier.len())?;
        match game.line().starts_with(earlier) {
            true if *last == known.played() => Some(known.clone()),
            true if *last == known.judged.best => Some(known.of_best()),
            _ => None,
        }
    }

    /// Shows the game itself, after so many moves.
    pub fn go_to(&mut self, moves: usize, game: &Record<B::Game>, board: &mut B) {
        (self.trial, self.engines_from) = (None, None);
        self.show(game.clone(), moves, board);
    }

    fn show(&mut self, mut record: Record<B::Game>, moves: usize, board: &mut B) {
        record.seek(moves);
        (self.replay, self.is_fresh) = (Replay::paused(record), false);
        board.changed(Change::Jump);
    }

    /// Makes the engine's line the variation, and shows so many moves of it.
    pub fn follow_best(&mut self, steps: usize, board: &mut B) {
        if let Some(line) = self.outlook().map(|outlook| outlook.line.clone()) {
            self.branch(self.record().played().len(), &line, steps, board);
        }
    }

    fn branch(&mut self, from: usize, line: &[MoveOf<B>], steps: usize, board: &mut B) {
        (self.trial, self.engines_from) = (None, Some(from + 1));
        self.show(variation(self.record(), from, line), from + steps, board);
    }

    pub fn act(
        &mut self,
        action: StudyAction,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
        board: &mut B,
    ) {
        if !has_engine(game) {
            return;
        }
        let shown = self.record().played().len();
        // How many of the game's moves lead to here, counting the one that a try or a variation replaced.
        let place = match (self.trial, self.branching(game)) {
            (Some(index), _) | (None, Some(index)) => index + 1,
            (None, None) => shown,
        };
        let mistakes = mistakes(game, review);
        let from =
            |first: usize| mistakes.iter().find(|index| **index >= first).or(mistakes.first());
        let previous = mistakes.iter().rfind(|index| **index + 1 < place).or(mistakes.last());
        let (target, is_tried) = match action {
            StudyAction::Try | StudyAction::Retry => (from(place.saturating_sub(1)), true),
            StudyAction::NextMistake => (from(place), self.trial.is_some()),
            StudyAction::PreviousMistake => (previous, self.trial.is_some()),
            StudyAction::BackToGame => return self.go_to(place, game, board),
            StudyAction::LookDeeper => {
                let asked = self.further_depth().map(|depth| (self.record().now().clone(), depth));
                self.requested = asked.or(self.requested.take());
                return;
            }
            StudyAction::ShowBest => return self.follow_best(1, board),
            StudyAction::ShowBetter | StudyAction::Reveal => {
                let tried =
                    self.trial.and_then(|index| Some((index, review.annotation(index)?.clone())));
                let last = || shown.checked_sub(1).zip(self.annotation(game, review));
                if let Some((index, mistake)) = tried.or_else(last) {
                    self.branch(index, &mistake.best_line, 1, board);
                }
                return;
            }
            _ => return,
        };
        if let Some(&index) = target {
            self.go_to(if is_tried { index } else { index + 1 }, game, board);
            self.trial = is_tried.then_some(index);
        }
    }
}
