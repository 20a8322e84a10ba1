//! The one side from which the analysis board gives every value, and the words for a value.

use brav_core::play::{BySeat, Evaluation, Record, Seat};
use brav_core::words::{Language, Message, msg};

use super::board::StudyBoard;
use crate::duel::seats::own_seat;

#[derive(Clone, Copy)]
pub struct Viewpoint {
    pub seat: Seat,
    is_you: bool,
    decimals: i32,
}

impl Viewpoint {
    /// The player's side in a game that they played alone, and else the one on the left.
    pub fn of<B: StudyBoard>(game: &Record<B::Game>) -> Self {
        let own = own_seat(game.players(), game.imported);
        let seat = own.unwrap_or(B::seating().left);
        Self { seat, is_you: own.is_some(), decimals: B::VALUE_DECIMALS }
    }

    /// The figure that is shown for a value.
    pub fn lead(self, evaluation: Evaluation) -> f32 {
        let scale = 10_f32.powi(self.decimals);
        (evaluation.lead(self.seat) * scale).round() / scale
    }

    pub fn prospect(
        self,
        evaluation: Evaluation,
        names: &BySeat<String>,
        language: Language,
    ) -> Message {
        let (lead, name) = (self.lead(evaluation), &names[self.seat]);
        let margin = language.figure(&lead.abs().to_string());
        match (evaluation.is_exact, self.is_you) {
            (true, _) if lead == 0.0 => msg!("With perfect play it is a draw."),
            (true, true) if lead > 0.0 => msg!("With perfect play you win by {}.", margin),
            (true, true) => msg!("With perfect play you lose by {}.", margin),
            (true, false) if lead > 0.0 => msg!("With perfect play {} wins by {}.", name, margin),
            (true, false) => msg!("With perfect play {} loses by {}.", name, margin),
            (false, _) if lead.abs() < 0.5 => msg!("Expect an even game."),
            (false, true) if lead > 0.0 => msg!("You can expect to win by about {}.", margin),
            (false, true) => msg!("You can expect to lose by about {}.", margin),
            (false, false) if lead > 0.0 => msg!("{} can expect to win by about {}.", name, margin),
            (false, false) => msg!("{} can expect to lose by about {}.", name, margin),
        }
    }

    /// The sentence that says whose margins the numbers on the board are.
    pub fn legend(self, names: &BySeat<String>) -> Message {
        match self.is_you {
            true => msg!("The numbers on the board are your final margins."),
            false => msg!("The numbers on the board are final margins for {}.", names[self.seat]),
        }
    }
}
