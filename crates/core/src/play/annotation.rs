//! An engine's verdict on one move, with the lines behind it and the words for it.

use super::outlook::line_after;
use super::{Depth, Fault, Judgement, Outlook, Rated, SearchContext, SearchResult, Solvable};
use crate::words::{Message, msg};

/// How bad a costly move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Mark {
    pub fn symbol(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Annotation<G: Solvable> {
    pub before: G,
    /// The figures are rounded to tenths, so that the numbers shown to the player add up.
    pub judged: Judgement<G::Move>,
    /// The move that was played and the best one, each with what follows it.
    pub played_line: Vec<G::Move>,
    pub best_line: Vec<G::Move>,
    /// What is wrong with a costly move.
    pub fault: Option<Fault<G>>,
}

pub fn tenths(value: f32) -> f32 {
    // Adding zero turns a negative zero into one that prints as 0.
    (value * 10.0).round() / 10.0 + 0.0
}

impl<G: Solvable> Annotation<G> {
    /// Judges a move quickly. The verdict is exact only where the game is quickly solved.
    pub fn of(before: &G, played: G::Move, context: &SearchContext) -> SearchResult<Self> {
        Self::from_judgement(
            before,
            played,
            G::judge(&before.observation(), played, context)?,
            context,
        )
    }

    /// Judges a move exactly, however long that takes.
    pub fn proved(before: &G, played: G::Move, context: &SearchContext) -> SearchResult<Self> {
        let best = before.solve(context)?;
        let margin = if best.played == played {
            best.margin
        } else {
            before.solve_after(played, context)?
        };
        let judged =
            Judgement { best: best.played, margin, loss: best.margin - margin, is_exact: true };
        Self::from_judgement(before, played, judged, context)
    }

    fn from_judgement(
        before: &G,
        played: G::Move,
        judged: Judgement<G::Move>,
        context: &SearchContext,
    ) -> SearchResult<Self> {
        let (margin, loss) = (tenths(judged.margin), tenths(judged.loss));
        let best = if loss > 0.0 { judged.best } else { played };
        let played_line = line_after(before, played, judged.is_exact, context)?;
        let best_line = match best == played {
            true => played_line.clone(),
            false => line_after(before, best, judged.is_exact, context)?,
        };
        let judged = Judgement { best, margin, loss, ..judged };
        let fault = (loss >= G::COSTLY).then(|| before.fault(&played_line, &best_line)).flatten();
        Ok(Self { before: before.clone(), judged, played_line, best_line, fault })
    }

    pub fn played(&self) -> G::Move {
        self.played_line[0]
    }

    /// What the same search says of the best move.
    pub fn of_best(&self) -> Self {
        let margin = tenths(self.judged.margin + self.judged.loss);
        let judged = Judgement { margin, loss: 0.0, ..self.judged };
        Self { judged, played_line: self.best_line.clone(), fault: None, ..self.clone() }
    }

    pub fn mark(&self) -> Option<Mark> {
        let thresholds = [(3.0, Mark::Blunder), (2.0, Mark::Mistake), (1.0, Mark::Inaccuracy)];
        thresholds
            .into_iter()
            .find(|(times, _)| self.judged.loss >= times * G::COSTLY)
            .map(|(_, mark)| mark)
            .filter(|_| self.fault.is_some() || !G::MARKS_NEED_FAULTS)
    }

    /// The move's accuracy in per cent: 100 for the best move, and 37 for the least of blunders. A
    /// forced move has none.
    pub fn accuracy(&self) -> Option<f32> {
        let had_choice = self.before.legal_moves().len() > 1;
        had_choice.then(|| 100.0 * (-self.judged.loss / (3.0 * G::COSTLY)).exp())
    }

    /// What an exact verdict has proved of the position after the move, unless the game ends there.
    pub fn outlook(&self) -> Option<Outlook<G>> {
        let line = self.played_line[1..].to_vec();
        let best = Rated { played: *line.first()?, margin: 0.0 - self.judged.margin };
        let game = self.before.after(self.played()).ok().filter(|_| self.judged.is_exact)?;
        Some(Outlook { game, depth: Depth::BestSolved, moves: vec![best], line })
    }

    /// What is wrong with a marked move, and its cost. The message gives no margin, since a closer
    /// look at the position may change that.
    pub fn explanation(&self) -> Option<Message> {
        self.mark()?;
        let Judgement { best, loss, is_exact, .. } = self.judged;
        // The table marks the better move with a star, which tells two on one cell apart.
        let place = format!("★{}", G::place(best));
        let cost = match is_exact {
            true => msg!("{} is better by {} in the end.", place, loss),
            false => msg!("{} is better by about {} in the end.", place, loss),
        };
        self.fault
            .iter()
            .map(|fault| fault.words.clone())
            .chain([cost.with_figures()])
            .reduce(Message::then)
    }
}
