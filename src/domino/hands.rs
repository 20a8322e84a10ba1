//! What the players have done with their cards that is not a move.

use std::collections::HashMap;

use brav_games::domino::{Card, Face};

#[derive(Default)]
pub struct Hands {
    /// The card that is picked up.
    pub active: Option<Card>,
    /// The quarter turns that each card has been given.
    turns: HashMap<Card, i32>,
}

impl Hands {
    pub fn turns(&self, card: Card) -> i32 {
        self.turns.get(&card).copied().unwrap_or(0)
    }

    pub fn face(&self, card: Card) -> Face {
        card.face().turned(self.turns(card))
    }

    pub fn active_face(&self) -> Option<Face> {
        self.active.map(|card| self.face(card))
    }

    pub fn turn_active(&mut self, quarters: i32) {
        if let Some(card) = self.active {
            *self.turns.entry(card).or_default() += quarters;
        }
    }

    /// Picks a card up, and turns it the short way round until it shows `face`.
    pub fn hold(&mut self, face: Face) {
        let held = self.face(face.card());
        let quarters = [0, 1, -1, 2].into_iter().find(|quarters| held.turned(*quarters) == face);
        self.active = Some(face.card());
        self.turn_active(quarters.unwrap_or_default());
    }
}
