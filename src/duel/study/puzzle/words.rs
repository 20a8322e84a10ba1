//! What is said and offered during a puzzle.

use brav_core::play::{Annotation, Mark, Progress, PuzzleSource, Riddle, Solvable};
use brav_core::words::{Message, msg, signed, written_date};

use super::{PuzzleRun, Stage};
use crate::duel::study::board::StudyBoard;
use crate::duel::study::prompt::Prompt;
use crate::duel::study::supply::Origin;
use crate::ui::{StudyAction, Tone};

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
    /// What the puzzle is and what it has done to the rating, for the line above the headline.
    pub fn caption(&self, progress: &Progress) -> Message {
        if let Some(rush) = self.rush {
            return rush.caption();
        }
        let name = match &self.origin {
            Origin::Rated | Origin::Themed(_) if self.puzzle.riddle.is_none() => {
                msg!("An ending rated {}.", self.puzzle.rating)
            }
            Origin::Rated | Origin::Themed(_) | Origin::Rush { .. } => {
                msg!("A puzzle rated {}.", self.puzzle.rating)
            }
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
            None if self.is_at_stake(progress) => {
                msg!("Your puzzle rating is {}.", rating).then(msg!("A hint counts as a miss."))
            }
            None => msg!("Your puzzle rating is {}.", rating),
        })
    }

    pub fn prompt(&self) -> Prompt<B> {
        use StudyAction::{Leave, Puzzles, RushAgain};
        match (&self.puzzle.riddle, self.rush) {
            (None, _) => self.prompt_in_ending(),
            (Some(riddle), None) => self.prompt_in_riddle(riddle),
            (Some(_), Some(rush)) if rush.is_over() => {
                Prompt::new(msg!("Time is up"), rush.result())
                    .offering(Some(RushAgain), &[Puzzles, Leave])
            }
            (Some(riddle), Some(_)) => {
                let missed = (self.stage == Stage::Refuted)
                    .then(|| (self.puzzle.scene.now().clone(), self.puzzle.solutions[0]));
                let prompt = self.prompt_in_riddle(riddle).offering(None, &[Leave]);
                let headline = if missed.is_some() {
                    msg!("That costs ten seconds")
                } else {
                    prompt.headline.clone()
                };
                Prompt { headline, better: missed, ..prompt }
            }
        }
    }

    fn prompt_in_riddle(&self, riddle: &Riddle) -> Prompt<B> {
        use StudyAction::{Leave, NextPuzzle, Puzzles, Retry, Reveal};
        let (scene, question) = (self.puzzle.scene.now(), riddle.question.clone());
        match self.stage {
            Stage::Playing | Stage::Judging => Prompt {
                ringed: riddle.cells.clone(),
                ..Prompt::new(riddle.theme.title(), question).offering(None, &[Reveal, Leave])
            },
            Stage::Revealed(best) => {
                Prompt::starring(scene, best, question).offering(None, &[Reveal, Leave])
            }
            Stage::Refuted => {
                let fault =
                    self.record.played().last().and_then(|last| scene.refutation(riddle, *last));
                let (words, witness) = fault.map(|fault| (fault.words, fault.witness)).unzip();
                Prompt {
                    tone: Tone::Bad,
                    mark: Some(Mark::Mistake),
                    witness: witness.flatten(),
                    ..Prompt::new(msg!("There is a better move"), words)
                        .offering(Some(Retry), &[Reveal, NextPuzzle, Leave])
                }
            }
            Stage::Over => {
                let solution = self.record.played().last();
                let (words, next) =
                    solution.and_then(|last| scene.achievement(riddle, *last)).unzip();
                let (tone, headline, note) = match self.first_try {
                    Some(true) => (Tone::Good, msg!("Solved!"), None),
                    _ => (
                        Tone::Plain,
                        msg!("That is the move"),
                        Some(msg!("This puzzle will come back in a few days.")),
                    ),
                };
                let text = words.into_iter().chain(note).reduce(Message::then);
                let witness = next.flatten().map(|next| (self.record.now().clone(), next));
                Prompt { tone, witness, ..Prompt::new(headline, text) }
                    .offering(Some(NextPuzzle), &[Puzzles, Leave])
            }
        }
    }

    fn prompt_in_ending(&self) -> Prompt<B> {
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
            (Stage::Judging | Stage::Refuted, None) => {
                Prompt::new(msg!("Judging the move…"), goal).offering(None, &[Leave])
            }
            (Stage::Revealed(best), _) => {
                Prompt::starring(self.record.now(), best, goal).offering(None, &[Reveal, Leave])
            }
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
