//! Games for two that a computer can play.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    Allowance, BySeat, Conditions, Controller, Dealt, Game, Level, PersonId, Player, Record, Scale,
    SearchContext, SearchResult, Seat, Start,
};

/// How hard an engine works on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A fixed amount of work, which gives the same move on any machine.
    Level(Level),
    Time(Duration),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DuelScorecard {
    pub players: BySeat<Player>,
    pub scores: BySeat<u32>,
    pub conditions: Conditions,
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn<M> {
    Choice(Controller),
    /// There is nothing to decide, as with a pass, so the move is made for the player.
    Forced(M),
    Over,
}

pub trait Duel: Game<Move: Copy, Scorecard = DuelScorecard> {
    /// All that a player can see, and so all that the engine is given.
    type Observation: Copy + Send + Sync;
    /// The scale of each release's engines, oldest first. A game stays on the scale that it was
    /// rated on, so no release changes a rating that was earned before it.
    const SCALES: &[Scale];
    const SCALE: Scale = Self::SCALES[Self::SCALES.len() - 1];
    const ALLOWANCE: Allowance = Allowance::NONE;
    /// How many cards there are to draw from, however long a game is.
    const DECK: usize = 0;
    /// How many of those cards are dealt before the first move.
    const DEALT: usize = 0;

    /// How many moves of a game from this start are followed by a draw. They are its first moves.
    fn draws(_start: &Self::Start) -> usize {
        Self::DECK - Self::DEALT
    }

    fn observation(&self) -> Self::Observation;
    fn mover(&self) -> Seat;
    fn scores(&self) -> BySeat<u32>;
    /// How the scores of a game that was played to its end are given as its result.
    fn result(scores: BySeat<u32>) -> BySeat<u32> {
        scores
    }
    fn forced(&self) -> Option<Self::Move> {
        None
    }
    /// The game of a deal, between two people.
    fn dealt_start(dealt: Dealt) -> Self::Start;

    fn players(start: &Self::Start) -> &BySeat<Player>;
    fn with_players(start: Self::Start, players: BySeat<Player>) -> Self::Start;
    fn conditions(_start: &Self::Start) -> Conditions {
        Conditions::default()
    }

    /// The start on other conditions, which [`Self::ALLOWANCE`] has passed.
    fn with_conditions(start: Self::Start, _conditions: Conditions) -> Self::Start {
        start
    }

    /// The start of an online game, in which the first seat moves first. Each of `picks` draws a
    /// card, by its place among those that are left.
    fn drawn_start(picks: &[usize]) -> Self::Start;

    /// A move for a game that is not over.
    fn choose(
        seen: &Self::Observation,
        effort: Effort,
        context: &SearchContext,
    ) -> SearchResult<Self::Move>;
}

impl<G: Duel> Record<G> {
    pub fn players(&self) -> &BySeat<Player> {
        G::players(self.start())
    }

    pub fn conditions(&self) -> Conditions {
        G::conditions(self.start())
    }

    pub fn turn(&self) -> Turn<G::Move> {
        if self.is_over() { Turn::Over } else { self.turn_in(self.now()) }
    }

    fn turn_in(&self, state: &G) -> Turn<G::Move> {
        if state.is_over() {
            return Turn::Over;
        }
        state.forced().map_or(Turn::Choice(self.players()[state.mover()].controller), Turn::Forced)
    }

    /// The numbers of moves after which a person at this table had a choice.
    fn decisions(&self) -> impl Iterator<Item = usize> {
        let is_decision = |state: &G| self.turn_in(state) == Turn::Choice(Controller::Person);
        self.states()
            .enumerate()
            .filter_map(move |(moves, state)| is_decision(&state).then_some(moves))
    }

    /// Back to where a person last had the move.
    pub fn undo_target(&self) -> Option<usize> {
        if let Some(friend) = self.players().remote_seat() {
            return self.take_back_target(friend.other());
        }
        self.decisions().take_while(|moves| *moves < self.played().len()).last()
    }

    /// In an online game: back to this seat's last choice, unless that would undo a draw.
    pub fn take_back_target(&self, seat: Seat) -> Option<usize> {
        let is_choice = |state: &G| state.mover() == seat && state.forced().is_none();
        let states = self.states().take(self.played().len()).enumerate();
        let (moves, _) = states.filter(|(_, state)| is_choice(state)).last()?;
        (moves >= G::draws(self.start()) && !self.has_ended()).then_some(moves)
    }

    /// On to where a person next has the move, or as far as the line goes.
    pub fn redo_target(&self) -> Option<usize> {
        self.decisions().chain([self.line().len()]).find(|moves| *moves > self.played().len())
    }

    /// The person's seat, in a game that counts for their rating.
    pub fn rated_seat(&self) -> Option<Seat> {
        let players = self.players();
        let is_challenger = |seat: &Seat| {
            players[*seat].may_be_owner() && players[seat.other()].controller.level().is_some()
        };
        Seat::BOTH
            .into_iter()
            .find(is_challenger)
            .filter(|_| !self.assisted && !self.imported && self.conditions().is_standard())
    }

    /// The rated seat, while leaving the game would dodge its result.
    pub fn seat_at_stake(&self) -> Option<Seat> {
        self.rated_seat().filter(|seat| !self.has_ended() && self.has_moved(*seat))
    }

    pub fn winner(&self) -> Option<Seat> {
        let scores = self.now().scores();
        let leader = Seat::BOTH.into_iter().find(|seat| scores[*seat] > scores[seat.other()]);
        self.resigned.map(Seat::other).or(leader).filter(|_| self.is_over())
    }

    /// The scores to show, which at the end are the result.
    pub fn shown_scores(&self) -> BySeat<u32> {
        if self.now().is_over() { G::result(self.now().scores()) } else { self.now().scores() }
    }

    pub fn has_moved(&self, seat: Seat) -> bool {
        self.states().take(self.line().len()).any(|state| state.mover() == seat)
    }

    /// The start, with an unnamed person at this table in the seat of an online friend, and in
    /// those of a game that others played.
    pub fn local_start(&self) -> G::Start {
        let mut players = if self.imported { BySeat::default() } else { self.players().clone() };
        if let Some(friend) = players.remote_seat() {
            players[friend] = Player::guest();
        }
        G::with_players(self.start().clone(), players)
    }

    /// The game as the player in `seat` keeps it, when `owner` is the one who has kept it so far.
    pub fn seen_by(&self, seat: Seat, owner: Player) -> Self {
        let mut players = self.players().clone();
        if let Some(owners) = players.owners_seat() {
            players[owners] = owner;
        }
        players[seat] = Player::default();
        self.relabelled(G::with_players(self.start().clone(), players))
    }

    /// The seats of the players, other than the owner, who also keep this game once it is over.
    pub fn partners(&self) -> impl Iterator<Item = (Seat, PersonId)> {
        let partner = |seat: Seat| {
            let player = &self.players()[seat];
            let is_here = player.controller == Controller::Person && !self.imported;
            Some((seat, player.id().filter(|id| is_here && *id != PersonId::GUEST)?))
        };
        Seat::BOTH.into_iter().filter_map(partner)
    }

    /// The same game from its `local_start`.
    pub fn made_local(&self) -> Self {
        self.with_start(self.local_start()).expect("the rules do not depend on who plays")
    }

    /// The same game with a seat given to another player. If that seat has moved, the result is no
    /// longer one player's own.
    pub fn reseated(&self, seat: Seat, player: Player) -> Self {
        let mut players = self.players().clone();
        if (players[seat].controller, players[seat].id()) == (player.controller, player.id()) {
            return self.clone();
        }
        players[seat] = player;
        // A guest with no name who is left alone at the table can only be the owner.
        let is_vacant =
            players[seat].controller.level().is_some() && players[seat.other()] == Player::guest();
        if is_vacant {
            players[seat.other()] = Player::default();
        }
        let start = G::with_players(self.start().clone(), players);
        let mut record = self.with_start(start).expect("the rules do not depend on who plays");
        record.assisted = (self.assisted && !self.is_at_usual_start()) || self.has_moved(seat);
        record
    }

    /// Help that was had here says nothing of the game to come.
    fn is_at_usual_start(&self) -> bool {
        let start = self.start();
        let is_usual = start.hidden().is_none() && start.dealt().is_none() && !start.is_set_up();
        is_usual && self.line().is_empty()
    }
}
