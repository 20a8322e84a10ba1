//! Results, derived from the records of finished games.

use std::cmp::Ordering;

use super::{
    Conditions, Controller, Duel, DuelScorecard, Level, PersonId, Player, Seat, Summary,
    fingerprint,
};

/// Games are only compared with others of their mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mode {
    /// Between two people of whom neither is known to be the owner.
    TwoPeople,
    /// Against another player at this table, or a guest.
    Partner(PersonId),
    /// Against an online friend, who is known by their id, or in an early save by their name.
    Friend(u64),
    Against(Level),
    /// The computer played itself, or someone other than the owner.
    Watched,
}

impl Mode {
    pub fn with_friend(friend: &Player) -> Self {
        Self::Friend(
            friend.id().map_or_else(|| fingerprint(friend.name().to_lowercase()), |id| id.0),
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub mode: Mode,
    /// The owner's score if they played, and otherwise the first seat's.
    pub score: u32,
    pub against: u32,
    /// If the game was resigned, whether the one with `score` won.
    pub won_by_resignation: Option<bool>,
    /// The conditions, as if the one with `score` had the first seat.
    pub conditions: Conditions,
}

impl Outcome {
    pub fn of(card: &DuelScorecard, resigned: Option<Seat>) -> Self {
        let owner = card.players.owners_seat();
        let seat = owner.unwrap_or(Seat::First);
        let opponent = &card.players[seat.other()];
        let mode = match opponent.controller {
            _ if owner.is_none() => Mode::Watched,
            Controller::Person => opponent.id().map_or(Mode::TwoPeople, Mode::Partner),
            Controller::Remote => Mode::with_friend(opponent),
            Controller::Computer(level) => Mode::Against(level),
        };
        Self {
            mode,
            score: card.scores[seat],
            against: card.scores[seat.other()],
            won_by_resignation: resigned.map(|loser| loser != seat),
            conditions: card.conditions.seen_from(seat),
        }
    }

    /// The final lead. Whoever resigns loses by at least one, however the scores stood.
    pub fn margin(self) -> i32 {
        let lead = self.score as i32 - self.against as i32;
        match self.won_by_resignation {
            Some(true) => lead.max(1),
            Some(false) => lead.min(-1),
            None => lead,
        }
    }

    /// The score and margin that could be a record: the person's, or between equals the winner's.
    fn candidate_record(self) -> (u32, i32) {
        match self.mode {
            Mode::TwoPeople | Mode::Partner(PersonId::GUEST) | Mode::Watched => {
                (self.score.max(self.against), self.margin().abs())
            }
            Mode::Against(_) | Mode::Partner(_) | Mode::Friend(_) => (self.score, self.margin()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished {
    pub outcome: Outcome,
    pub assisted: bool,
    /// The fingerprint of the game, under which its accuracy is kept.
    pub content: u64,
}

impl Finished {
    /// Whether the game can count for a rating or a record.
    pub fn is_ranked(&self) -> bool {
        !self.assisted && self.outcome.conditions.is_standard()
    }

    pub fn of<G: Duel>(game: &Summary<G>) -> Option<Self> {
        game.is_result().then(|| Self {
            outcome: Outcome::of(&game.scorecard, game.resigned),
            assisted: game.assisted,
            content: game.content,
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// Only a ranked game that was played out sets either record.
    pub best_score: Option<u32>,
    pub widest_win: Option<i32>,
}

impl Tally {
    pub fn of(games: &[Finished]) -> Self {
        let mut tally = Self::default();
        for game in games {
            match game.outcome.margin().cmp(&0) {
                Ordering::Greater => tally.wins += 1,
                Ordering::Equal => tally.draws += 1,
                Ordering::Less => tally.losses += 1,
            }
            if game.is_ranked() && game.outcome.won_by_resignation.is_none() {
                let (score, margin) = game.outcome.candidate_record();
                tally.best_score = tally.best_score.max(Some(score));
                tally.widest_win = tally.widest_win.max((margin > 0).then_some(margin));
            }
        }
        tally
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::BySeat;

    fn game(levels: [i32; 2], scores: [u32; 2], assisted: bool) -> Finished {
        let players =
            BySeat(levels.map(|level| Player::new("", Level::new(level).into()).unwrap()));
        Finished {
            outcome: Outcome::of(
                &DuelScorecard {
                    players,
                    scores: BySeat(scores),
                    conditions: Conditions::default(),
                },
                None,
            ),
            assisted,
            content: 0,
        }
    }

    #[test]
    fn assisted_games_count_but_set_no_records() {
        let games = [
            game([0, 0], [30, 41], false),
            game([0, 0], [60, 9], true),
            game([0, 0], [5, 5], false),
        ];
        let (best_score, widest_win) = (Some(41), Some(11));
        let expected = Tally { wins: 1, draws: 1, losses: 1, best_score, widest_win };
        assert_eq!(Tally::of(&games), expected);
    }

    #[test]
    fn against_the_computer_only_the_person_sets_records() {
        let tally = Tally::of(&[game([3, 0], [50, 20], false), game([0, 3], [25, 45], false)]);
        assert_eq!((tally.losses, tally.best_score, tally.widest_win), (2, Some(25), None));
    }
}
