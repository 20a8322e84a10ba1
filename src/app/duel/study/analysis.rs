//! The analysis board: where it stands in the game or in a variation, and what the engine makes of that.

use crate::app::duel::board::{Board, MoveOf};
use crate::app::duel::desk::Desk;
use crate::app::duel::inquiry::Inquiry;
use crate::app::shell::Context;
use crate::app::ui::StudyAction;
use crate::play::{
    Annotation, Depth, Duel, Game, Outlook, Question, Record, Review, Seat, Solvable,
};

pub struct Analysis<B: Board> {
    /// The deepest so far. It may be of a position that has been left.
    outlook: Option<Outlook<B::Game>>,
    looking: Inquiry<(B::Game, Depth), Outlook<B::Game>>,
    /// Judges the last move, if it is not the game's.
    aside: Inquiry<Question<B::Game>, Annotation<B::Game>>,
    /// The mistake that the player is trying to do better than, counted from 0.
    pub trial: Option<usize>,
    /// From this move on, the variation is the engine's, and changes with its mind.
    engines_from: Option<usize>,
}

impl<B: Board> Default for Analysis<B> {
    fn default() -> Self {
        Self {
            outlook: None,
            looking: Inquiry::default(),
            aside: Inquiry::default(),
            trial: None,
            engines_from: None,
        }
    }
}

/// In a game that is not over, the engine and variations are help.
pub fn has_engine<G: Game>(game: &Record<G>) -> bool {
    game.has_ended() || game.assisted
}

/// How many moves the line on the table has in common with the game, if it leaves the game.
pub fn branching<B: Board>(desk: &Desk<B>) -> Option<usize> {
    let (line, game) = (desk.session.record().line(), desk.session.game().line());
    (line != game).then(|| line.iter().zip(game).take_while(|(own, games)| own == games).count())
}

/// The marked moves. A person can learn nothing from the computer's, unless they only watched.
pub fn mistakes<G: Solvable>(game: &Record<G>, review: &Review<G>) -> Vec<usize> {
    let is_person = |seat: Seat| game.players()[seat].controller.level().is_none();
    let is_shown = |seat: Seat| is_person(seat) || !is_person(seat.other());
    let is_mistake =
        |judged: &Annotation<G>| judged.mark().is_some() && is_shown(judged.before.mover());
    (0..game.line().len())
        .filter(|index| review.annotation(*index).is_some_and(is_mistake))
        .collect()
}

impl<B: Board> Analysis<B> {
    pub fn update(&mut self, desk: &mut Desk<B>, review: &Review<B::Game>, context: &mut Context) {
        let shown = desk.session.record().played().len();
        if branching(desk).is_some_and(|common| shown < common) {
            self.go_to(shown, desk, context);
        }
        self.trial.take_if(|index| shown != *index && shown != *index + 1);
        let may_think = has_engine(desk.session.game()) && context.shows_table();

        let question = Question::of_last_move(desk.session.record())
            .filter(|_| may_think && Self::reviewed(desk, review).is_none())
            .filter(|_| branching(desk).is_some_and(|common| shown > common));
        // A try is held to the same standard as the mistake.
        let mistake = self.trial.and_then(|index| review.annotation(index));
        let wants_proof = mistake.is_some_and(|mistake| mistake.judged.is_exact);
        let question = question.map(|question| Question { wants_proof, ..question });
        self.aside.ask(question, context, Question::answer);

        self.looking.collect(context);
        self.outlook = self.looking.answer().cloned().or(self.outlook.take());
        self.renew_engines_line(desk);
        let game = desk.session.record().now();
        let depth = match self.outlook(desk) {
            _ if !may_think || game.is_over() || self.awaits_try(desk) => None,
            Some(outlook) => outlook.depth.deeper(game),
            None => Some(Depth::first(game)),
        };
        self.looking.ask(
            depth.map(|depth| (game.clone(), depth)),
            context,
            |(game, depth), search| Outlook::of(game, *depth, search),
        );
    }

    /// The later moves of a line had only a glance, and a closer look might call one a mistake.
    fn renew_engines_line(&self, desk: &mut Desk<B>) {
        let (record, shown) = (desk.session.record(), desk.session.record().played().len());
        if let Some(outlook) = self.outlook(desk)
            && self.engines_from.is_some_and(|from| shown >= from)
            && record.undone() != outlook.line
        {
            let mut renewed = record.branch(shown, &outlook.line);
            renewed.seek(shown);
            desk.session.set_variation(Some(renewed));
        }
    }

    pub fn awaits_try(&self, desk: &Desk<B>) -> bool {
        self.trial == Some(desk.session.record().played().len())
    }

    pub fn awaits_move(&self, desk: &Desk<B>) -> bool {
        has_engine(desk.session.game())
            && !desk.session.record().is_over()
            && (self.trial.is_none() || self.awaits_try(desk))
    }

    /// In a variation there is nobody else to pass for a seat that must.
    pub fn moved(&mut self, desk: &mut Desk<B>, context: &mut Context) {
        self.engines_from = None;
        if let Some(forced) = desk.session.record().now().forced().filter(|_| self.trial.is_none())
        {
            desk.play(forced, context);
        }
    }

    /// Of the position on the table, unless it would give away what is being tried.
    pub fn outlook(&self, desk: &Desk<B>) -> Option<&Outlook<B::Game>> {
        let is_current = |outlook: &&Outlook<B::Game>| outlook.game == *desk.session.record().now();
        self.outlook.as_ref().filter(is_current).filter(|_| !self.awaits_try(desk))
    }

    pub fn is_looking(&self) -> bool {
        self.looking.is_busy()
    }

    /// Of the last move on the table.
    pub fn annotation(
        &self,
        desk: &Desk<B>,
        review: &Review<B::Game>,
    ) -> Option<Annotation<B::Game>> {
        Self::reviewed(desk, review).or_else(|| self.aside.answer().cloned())
    }

    /// The review knows the game's moves, and the best one in the place of each.
    fn reviewed(desk: &Desk<B>, review: &Review<B::Game>) -> Option<Annotation<B::Game>> {
        let (last, earlier) = desk.session.record().played().split_last()?;
        let known = review.annotation(earlier.len())?;
        match desk.session.game().line().starts_with(earlier) {
            true if *last == known.played() => Some(known.clone()),
            true if *last == known.judged.best => Some(known.of_best()),
            _ => None,
        }
    }

    /// Shows the game itself, after so many moves.
    pub fn go_to(&mut self, moves: usize, desk: &mut Desk<B>, context: &mut Context) {
        (self.trial, self.engines_from) = (None, None);
        desk.set_out(desk.session.game().clone(), moves, context);
    }

    /// Makes the engine's line the variation, and shows so many moves of it.
    pub fn follow_best(&mut self, steps: usize, desk: &mut Desk<B>, context: &mut Context) {
        if let Some(line) = self.outlook(desk).map(|outlook| outlook.line.clone()) {
            self.branch(desk.session.record().played().len(), &line, steps, desk, context);
        }
    }

    fn branch(
        &mut self,
        from: usize,
        line: &[MoveOf<B>],
        steps: usize,
        desk: &mut Desk<B>,
        context: &mut Context,
    ) {
        (self.trial, self.engines_from) = (None, Some(from + 1));
        desk.set_out(desk.session.record().branch(from, line), from + steps, context);
    }

    pub fn act(
        &mut self,
        action: StudyAction,
        desk: &mut Desk<B>,
        review: &Review<B::Game>,
        context: &mut Context,
    ) {
        if !has_engine(desk.session.game()) {
            return;
        }
        let shown = desk.session.record().played().len();
        // The number of the game's moves that the board is about, with the one that was replaced.
        let place = match (self.trial, branching(desk)) {
            (Some(index), _) | (None, Some(index)) => index + 1,
            (None, None) => shown,
        };
        let mistakes = mistakes(desk.session.game(), review);
        let from =
            |first: usize| mistakes.iter().find(|index| **index >= first).or(mistakes.first());
        let previous = mistakes.iter().rfind(|index| **index + 1 < place).or(mistakes.last());
        let (target, is_tried) = match action {
            StudyAction::Try | StudyAction::Retry => (from(place.saturating_sub(1)), true),
            StudyAction::NextMistake => (from(place), self.trial.is_some()),
            StudyAction::PreviousMistake => (previous, self.trial.is_some()),
            StudyAction::BackToGame => return self.go_to(place, desk, context),
            StudyAction::ShowBest => return self.follow_best(1, desk, context),
            StudyAction::ShowBetter | StudyAction::Reveal => {
                let tried =
                    self.trial.and_then(|index| Some((index, review.annotation(index)?.clone())));
                let last = || shown.checked_sub(1).zip(self.annotation(desk, review));
                if let Some((index, mistake)) = tried.or_else(last) {
                    self.branch(index, &mistake.best_line, 1, desk, context);
                }
                return;
            }
            _ => return,
        };
        if let Some(&index) = target {
            self.go_to(if is_tried { index } else { index + 1 }, desk, context);
            self.trial = is_tried.then_some(index);
        }
    }
}
