//! All that can truly be said against a move of Dominó BRAV, counted apart from the engine.

use std::collections::HashSet;

use brav_core::play::{Game, Solvable};

use crate::domino::{Card, Domino, Move};

/// Each way to lay one of the cards after `played`, with its points.
fn chances(game: &Domino, played: Move, cards: &[Card]) -> Vec<(Move, u32)> {
    let after = game.after(played).unwrap();
    let faces = || cards.iter().flat_map(|card| card.faces());
    let cells = after.position().board().open_cells();
    let moves = cells.flat_map(|cell| faces().map(move |face| Move { face, cell }));
    moves.map(|each| (each, after.gain(each))).collect()
}

/// The chances of one list that beat all of another.
fn beyond(chances: Vec<(Move, u32)>, others: &[(Move, u32)]) -> impl Iterator<Item = (Move, u32)> {
    chances.into_iter().filter(|(_, points)| others.iter().all(|(_, other)| other < points))
}

/// What the mover and the other side take along a line that ends the game.
fn totals(game: &Domino, line: &[Move]) -> Option<[u32; 2]> {
    let end = line.iter().fold(*game, |game, played| game.after(*played).unwrap());
    let (from, to) = (game.position(), end.position());
    let sides = [from.turn(), from.turn().other()];
    end.is_over().then(|| sides.map(|side| to.score(side) - from.score(side)))
}

pub fn true_faults(game: &Domino, played: &[Move], better: &[Move]) -> Vec<String> {
    let (position, firsts, mut said) = (game.position(), [played[0], better[0]], Vec::new());
    let [scored, could_score] = firsts.map(|first| game.gain(first));
    if scored < could_score {
        said.push(format!("It scores {scored}, and {could_score} could be had."));
    }

    let theirs: Vec<Card> = position.hand(position.turn().other()).collect();
    let [left, could_leave] = firsts.map(|first| chances(game, first, &theirs));
    for (_, points) in &left {
        let [cards, fewer] = [&left, &could_leave].map(|chances| {
            let scoring = chances.iter().filter(|(_, each)| each >= points);
            scoring.map(|(each, _)| each.face.card()).collect::<HashSet<_>>().len()
        });
        if cards > fewer {
            said.push(format!("After it, {cards} of the other hand’s cards can score {points}, against {fewer} after the better move."));
        }
    }
    for (answer, points) in beyond(left, &could_leave) {
        said.push(format!("It leaves the other hand {points} on {}.", answer.cell));
    }

    let [kept, could_keep] = firsts.map(|first| {
        let hand = position.hand(position.turn());
        chances(game, first, &hand.filter(|card| *card != first.face.card()).collect::<Vec<_>>())
    });
    for (Move { face, cell }, points) in beyond(could_keep, &kept) {
        said.push(match face.card() == played[0].face.card() {
            true => format!("It spends the card that could score {points} on {cell} next."),
            false => format!("A better move sets up {points} on {cell} for the next card."),
        });
    }

    if let [Some([takes, gives]), Some([could_take, could_give])] =
        [played, better].map(|line| totals(game, line))
        && takes + could_give < could_take + gives
    {
        said.push(format!(
            "From this move to the end, it makes {takes} points to their {gives}, and the better move {could_take} to {could_give}."
        ));
    }

    let own = |first: Move| -> Vec<Card> {
        position.hand(position.turn()).filter(|card| *card != first.face.card()).collect()
    };
    let most = |chances: Vec<(Move, u32)>| chances.into_iter().map(|(_, points)| points).max();
    let seconds = firsts.map(|first| {
        let (answers, after) = (chances(game, first, &theirs), game.after(first).unwrap());
        let best = answers.iter().filter(|(_, points)| Some(*points) == most(answers.clone()));
        best.filter_map(|(answer, _)| most(chances(&after, *answer, &own(first)))).min()
    });
    if let [Some(left), Some(sure)] = seconds
        && left < sure
    {
        said.push(format!("Their best answer can leave you only {left}."));
        said.push(format!("After the better move you are sure of {sure}."));
    }
    let [worth, could_be] = firsts.map(|first| {
        own(first).into_iter().filter_map(|card| most(chances(game, first, &[card]))).sum::<u32>()
    });
    if worth < could_be {
        said.push(format!(
            "On their best cells, the cards that it keeps score {worth} in all, against {could_be}."
        ));
    }

    let [spent, plainer] =
        firsts.map(|first| first.face.to_string().chars().collect::<HashSet<_>>().len());
    if spent > plainer {
        said.push("It keeps a card of fewer colours, which is harder to place.".into());
    }
    said
}
