//! A puzzle under way. Its first move counts for the rating, and the rest is played out.

use brav_core::play::{
    Annotation, Controller, Progress, Puzzle, Question, Record, Solvable, Turn, calendar,
};
use brav_core::words::{Message, joined, msg, signed, written_date};
use brav_store::{ProgressFile, save};
use serde::{Deserialize, Serialize};

use super::board::StudyBoard;
use super::prompt::Prompt;
use super::supply::Origin;
use crate::duel::board::{MoveOf, show_move};
use crate::duel::query::Query;
use crate::duel::seats::against;
use crate::platform::Sound;
use crate::shell::{Change, Context};
use crate::ui::{StudyAction, Tone};

/// The level of the computer that defends, which plays every ending of a puzzle perfectly.
const DEFENDER: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Stage<M> {
    Playing,
    /// The last move is being judged, or has been judged wrong.
    Judging,
    Revealed(M),
    Over,
}

pub struct PuzzleRun<B: StudyBoard> {
    puzzle: Puzzle<B::Game>,
    /// The scene, with the moves that have been made in it.
    pub record: Record<B::Game>,
    pub origin: Origin,
    stage: Stage<MoveOf<B>>,
    judging: Query<Question<B::Game>, Annotation<B::Game>>,
    /// Whether the first try was right, once it has been made.
    first_try: Option<bool>,
    /// What the first try did to the puzzle rating, if it counted.
    gain: Option<i32>,
    /// The player had the position analysed before the first try.
    is_forfeited: bool,
}

/// All that is needed to come back to a puzzle, with no search.
#[derive(Serialize, Deserialize)]
pub struct PuzzleMark {
    origin: Origin,
    scene: String,
    solutions: Vec<String>,
    margin: i32,
    rating: i32,
    moves: String,
    is_judging: bool,
    first_try: Option<bool>,
    gain: Option<i32>,
}

/// Says how the game would end after a try. The solver has proved this, so the words are certain.
fn outcome<G: Solvable>(tried: &Annotation<G>) -> Message {
    let place = G::place(tried.played());
    match tried.judged.margin {
        margin if margin > 0.0 => msg!("With perfect play, {} wins by {}.", place, margin),
        margin if margin < 0.0 => msg!("With perfect play, {} loses by {}.", place, -margin),
        _ => msg!("With perfect play, {} draws.", place),
    }
}

impl<B: StudyBoard> PuzzleRun<B> {
    pub fn new(puzzle: Puzzle<B::Game>, origin: Origin) -> Self {
        let (record, judging) = (against(&puzzle.scene, DEFENDER), Query::default());
        Self {
            puzzle,
            record,
            origin,
            stage: Stage::Playing,
            judging,
            first_try: None,
            gain: None,
            is_forfeited: false,
        }
    }

    pub fn mark(&self) -> PuzzleMark {
        let (Puzzle { scene, solutions, margin, rating }, played) =
            (&self.puzzle, self.record.played());
        PuzzleMark {
            origin: self.origin.clone(),
            scene: save::to_text(scene),
            solutions: solutions.iter().map(ToString::to_string).collect(),
            margin: *margin,
            rating: *rating,
            moves: joined(&played[played.len() - self.moves_made()..], " "),
            is_judging: self.stage == Stage::Judging,
            first_try: self.first_try,
            gain: self.gain,
        }
    }

    pub fn at_mark(mark: PuzzleMark) -> Option<Self> {
        let solutions: Vec<MoveOf<B>> =
            mark.solutions.iter().map(|written| written.parse().ok()).collect::<Option<_>>()?;
        let scene =
            save::from_bytes(mark.scene.as_bytes()).ok().filter(|_| !solutions.is_empty())?;
        let mut run = Self::new(
            Puzzle { scene, solutions, margin: mark.margin, rating: mark.rating },
            mark.origin,
        );
        run.record.play_written(&mark.moves).ok()?;
        let stage =
            if mark.is_judging && run.moves_made() > 0 { Stage::Judging } else { Stage::Playing };
        Some(Self { stage, first_try: mark.first_try, gain: mark.gain, ..run })
    }

    pub fn awaits_move(&self) -> bool {
        self.stage != Stage::Judging && self.record.turn() == Turn::Choice(Controller::Person)
    }

    pub fn awaits_answer(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn awaits_first_try(&self) -> bool {
        self.first_try.is_none()
    }

    fn moves_made(&self) -> usize {
        self.record.played().len().saturating_sub(self.puzzle.scene.played().len())
    }

    /// Whether the next move counts for the puzzle rating.
    pub fn is_at_stake(&self, progress: &Progress) -> bool {
        self.awaits_first_try() && self.origin.is_rated(progress)
    }

    /// Makes a move for either side.
    pub fn play(
        &mut self,
        played: MoveOf<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        let is_players = self.awaits_move();
        let is_made = show_move(board, self.record.now(), played, context)
            && self.record.play(played).is_ok();
        if is_made && is_players {
            let is_solution = self.moves_made() == 1 && self.puzzle.solutions.contains(&played);
            self.count_first_try(is_solution, progress);
            self.stage = if is_solution { Stage::Playing } else { Stage::Judging };
        }
    }

    pub fn forfeit(&mut self, progress: &mut ProgressFile) {
        self.count_first_try(false, progress);
        self.is_forfeited = true;
    }

    fn count_first_try(&mut self, is_right: bool, progress: &mut ProgressFile) {
        if self.first_try.is_some() {
            return;
        }
        self.first_try = Some(is_right);
        let (origin, rating, before) =
            (self.origin.clone(), self.puzzle.rating, progress.get().puzzles);
        let (scene, is_own_mistake) = match &origin {
            Origin::Returning(kept) => (kept.scene.clone(), kept.is_own_mistake),
            Origin::Rated | Origin::Daily(_) | Origin::Past(_) => {
                (save::to_text(&self.puzzle.scene), false)
            }
        };
        let (today, is_rated) = (calendar::today(), origin.is_rated(progress.get()));
        progress.change(move |progress| {
            // Another running copy may have tried the day's puzzle first, so check again in the
            // stored progress.
            match origin {
                Origin::Daily(_) if !origin.is_rated(progress) => return,
                Origin::Daily(day) => progress.days.entry(day).or_default().puzzle = Some(is_right),
                Origin::Past(_) | Origin::Rated | Origin::Returning(_) => {}
            }
            if is_rated {
                progress.puzzles = progress.puzzles.after(rating, is_right);
            }
            match is_right {
                true => progress.dismiss(&scene),
                false => progress.bring_back_later(&scene, is_own_mistake, today),
            }
        });
        self.gain = is_rated.then(|| progress.get().puzzles.rating - before.rating);
    }

    pub fn update(&mut self, context: &mut Context) {
        let question =
            Question::of_last_move(&self.record).filter(|_| self.stage == Stage::Judging);
        let question = question.map(|question| Question { wants_proof: true, ..question });
        self.judging.ask(question, context, Question::answer);
        if self.judging.answer().is_some_and(|tried| tried.judged.loss == 0.0) {
            self.stage = Stage::Playing;
        }
        if self.stage == Stage::Playing && self.record.is_over() {
            self.stage = Stage::Over;
            context.sound(if self.first_try == Some(true) { Sound::Win } else { Sound::Draw });
        }
    }

    fn wrong_try(&self) -> Option<&Annotation<B::Game>> {
        self.judging.answer().filter(|_| self.stage == Stage::Judging)
    }

    pub fn act(&mut self, action: StudyAction, board: &mut B, progress: &mut ProgressFile) {
        let best = match self.wrong_try().map(|tried| tried.judged.best) {
            _ if !matches!(action, StudyAction::Retry | StudyAction::Reveal) => return,
            Some(best) => {
                self.record.seek(self.record.played().len() - 1);
                board.changed(Change::Jump);
                best
            }
            None if self.moves_made() == 0 => self.puzzle.solutions[0],
            None => return,
        };
        self.stage = Stage::Playing;
        if action == StudyAction::Reveal {
            self.count_first_try(false, progress);
            self.stage = Stage::Revealed(best);
            board.announce(best);
        }
    }

    /// What the puzzle is and what it has done to the rating, for the line above the headline.
    pub fn caption(&self, progress: &Progress) -> Message {
        let name = match &self.origin {
            Origin::Rated => msg!("A puzzle rated {}.", self.puzzle.rating),
            Origin::Daily(_) => msg!("The puzzle of the day, rated {}.", self.puzzle.rating),
            Origin::Past(day) => {
                msg!("The puzzle of {}. It counts for no rating or streak.", written_date(*day))
            }
            Origin::Returning(kept) if kept.is_own_mistake => msg!("From a game of yours."),
            Origin::Returning(_) => msg!("One that got away before."),
        };
        let rating = progress.puzzles.rating;
        name.then(match self.gain {
            Some(gain) => msg!("Your puzzle rating is {} ({}).", rating, signed(gain)),
            None => msg!("Your puzzle rating is {}.", rating),
        })
    }

    pub fn prompt(&self) -> Prompt<B> {
        use StudyAction::{Leave, NextPuzzle, Puzzles, Retry, Reveal};
        let goal = match self.puzzle.margin {
            margin @ 1.. => msg!("With perfect play you win by {}.", margin),
            0 => msg!("With perfect play you draw."),
            margin => msg!("With perfect play you lose by only {}.", -margin),
        };
        let goal = match self.is_forfeited {
            true => msg!("The engine has shown you this position, so the puzzle counts as missed."),
            false => goal,
        };
        let good = |headline, text| Prompt { tone: Tone::Good, ..Prompt::new(headline, text) };
        match (self.stage, self.wrong_try()) {
            (_, Some(tried)) => Prompt::refuting(tried, Some(outcome(tried)))
                .offering(Some(Retry), &[Reveal, NextPuzzle, Leave]),
            (Stage::Judging, None) => {
                Prompt::new(msg!("Judging the move…"), goal).offering(None, &[Leave])
            }
            (Stage::Revealed(best), _) => Prompt {
                better: Some((self.record.now().clone(), best)),
                ..Prompt::new(msg!("Play the move with the star"), goal)
                    .offering(None, &[NextPuzzle, Leave])
            },
            (Stage::Playing, _) if self.moves_made() == 0 => {
                Prompt::new(msg!("Find the best move"), goal).offering(None, &[Reveal, Leave])
            }
            (Stage::Playing, _) => {
                good(msg!("Right! Now play it out"), goal).offering(None, &[NextPuzzle, Leave])
            }
            (Stage::Over, _) => match self.first_try {
                Some(true) => good(msg!("Solved!"), msg!("No defence could have done better.")),
                _ => Prompt::new(
                    msg!("Played out"),
                    msg!("This puzzle will come back in a few days."),
                ),
            }
            .offering(Some(NextPuzzle), &[Puzzles, Leave]),
        }
    }
}
