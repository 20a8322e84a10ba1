//! What each lesson of Dominó BRAV says, checked by the rules and the solver.

use std::collections::HashSet;

use brav_core::play::{Game, Solvable};

use crate::domino::Colour::{self, Blue, Green, Red, White};
use crate::domino::Side::{self, Left, Right};
use crate::domino::lessons::lessons;
use crate::domino::{Card, Cell, Deal, Domino, Move};

type Step = super::Step<Domino>;

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

/// What a card scores on a cell, turned the best way.
fn fit(game: &Domino, card: Card, cell: Cell) -> u32 {
    card.faces().map(|face| game.gain(Move { face, cell })).max().unwrap()
}

fn most_on(game: &Domino, side: Side, cell: Cell) -> u32 {
    game.position().hand(side).map(|card| fit(game, card, cell)).max().unwrap()
}

fn most(game: &Domino, side: Side) -> u32 {
    game.position().board().open_cells().map(|cell| most_on(game, side, cell)).max().unwrap()
}

fn corners(game: &Domino) -> Vec<Cell> {
    let board = game.position().board();
    let beside = |cell: &Cell| cell.neighbours().into_iter().flatten().filter_map(|c| board.get(c));
    board.open_cells().filter(|cell| beside(cell).count() >= 2).collect()
}

fn has(card: Card, colour: Colour) -> bool {
    card.face().colours().contains(&colour)
}

impl Step {
    /// The card at a place in a hand, counted from 1 as the texts do.
    fn card(&self, side: Side, place: usize) -> Card {
        self.game.position().slots(side)[place - 1].unwrap()
    }

    /// The learner's one card with both colours.
    fn card_of(&self, colours: [Colour; 2]) -> Card {
        let hand = self.game.position().hand(Right);
        let cards: Vec<Card> = hand.filter(|card| colours.iter().all(|c| has(*card, *c))).collect();
        assert_eq!(cards.len(), 1);
        cards[0]
    }

    fn rings(&self) -> Vec<Cell> {
        self.marked.iter().map(|index| Cell::from_index(*index).unwrap()).collect()
    }

    fn scores(&self, played: Move, points: u32, on: &str) -> bool {
        self.game.gain(played) == points && played.cell == cell(on)
    }

    fn scores_on_a_ring(&self, played: Move, points: u32) -> bool {
        self.game.gain(played) == points && self.rings().contains(&played.cell)
    }

    fn leaves(&self, played: Move) -> u32 {
        most(&self.after(played), Left)
    }

    /// Checks the answers of a step whose text names the card, the points and the cell.
    #[track_caller]
    fn accepts_just_card(&self, card: Card, points: u32, on: &str) {
        self.accepts_just(|played| played.face.card() == card && self.scores(played, points, on));
    }

    /// Just two cards score 3 on the cell, and this is the move that is not the answer.
    fn other_three(&self, on: &str) -> Move {
        let others = self.moves_where(|m| self.scores(m, 3, on) && !self.answers.contains(&m));
        assert!(others.len() == 1 && others[0].face.card() != self.answers[0].face.card());
        others[0]
    }

    /// The colours of two quadrants on the table, each numbered clockwise from its card's top left.
    fn quadrants(&self, places: [(&str, usize); 2]) -> [Colour; 2] {
        let board = self.game.position().board();
        places.map(|(name, quadrant)| board.get(cell(name)).unwrap().colours()[quadrant])
    }
}

#[test]
fn the_rules() {
    let [lay, matching, turning, two] = Step::all(lessons(), "rules");
    lay.accepts_just(|played| lay.rings().contains(&played.cell));
    assert_eq!(lay.answered().cards_in_deck(), lay.game.cards_in_deck() - 1);

    for (step, place, points, on) in
        [(&matching, 1, 2, "g4"), (&turning, 2, 2, "d4"), (&two, 3, 3, "e3")]
    {
        step.accepts_just_card(step.card(Right, place), points, on);
        assert_eq!(step.rings(), [cell(on)]);
        let needs_turning = step.answers.iter().all(|m| m.face != m.face.card().face());
        assert_eq!(needs_turning, place == 2);
    }
    assert!(corners(&two.game).contains(&cell("e3")));
    assert_eq!(Deal::SIZE, 2 * 17);
}

#[test]
fn corners_that_score_four() {
    let [first, inner, alone] = Step::all(lessons(), "corners");
    assert_eq!(corners(&first.game), first.rings());
    first.accepts_just(|played| first.scores_on_a_ring(played, 4));
    first.accepts_just(|m| m.face == first.card(Right, 4).face() && m.cell == cell("g5"));

    assert_eq!(corners(&inner.game), inner.rings());
    inner.accepts_just(|played| inner.scores_on_a_ring(played, 4));
    inner.accepts_just_card(inner.card(Right, 4), 4, "f5");
    assert_eq!(inner.quadrants([("f4", 2), ("g5", 0)]), [Green, Green]);
    assert_eq!(inner.quadrants([("f3", 2), ("g4", 0)]), [Red, White]);
    assert!(Card::all().all(|card| fit(&inner.game, card, cell("g3")) < 4));

    assert_eq!(corners(&alone.game).len(), 3);
    alone.accepts_just(|played| alone.game.gain(played) == 4);
    alone.accepts_just_card(alone.card(Right, 3), 4, "f2");
    assert_eq!(alone.quadrants([("e2", 2), ("f3", 0)]), [Red, Red]);
}

#[test]
fn reading_the_other_hand() {
    let [block, choose, lack] = Step::all(lessons(), "reading");
    assert!(block.rings().iter().all(|ring| most_on(&block.game, Right, *ring) == 3));
    block.accepts_just(|m| block.scores_on_a_ring(m, 3) && most_on(&block.game, Left, m.cell) == 4);
    assert_eq!(fit(&block.game, block.card(Left, 5), cell("e3")), 4);
    assert!(block.answers.iter().all(|played| block.leaves(*played) < 4));

    choose.accepts_just(|m| choose.scores_on_a_ring(m, 3) && choose.leaves(m) < 4);
    choose.accepts_just_card(choose.card(Right, 5), 3, "f5");
    assert_eq!(choose.leaves(choose.answers[0]), 3);
    let careless = choose.other_three("f5");
    assert_eq!(careless.face.card(), choose.card(Right, 2));
    assert_eq!(most_on(&choose.after(careless), Left, cell("g5")), 4);

    assert!(!lack.game.position().hand(Left).any(|card| has(card, Green)));
    // The open sides of f3 are its top and its right.
    lack.accepts_just(|m| lack.scores_on_a_ring(m, 3) && m.face.colours()[..3] == [Green; 3]);
    lack.accepts_just_card(lack.card(Right, 4), 3, "f3");
    assert_eq!(most_on(&lack.answered(), Left, cell("f2")), 0);
    assert_eq!(lack.leaves(lack.answers[0]), 2);
}

#[test]
fn leaving_nothing_good() {
    let [fill, poor, trade] = Step::all(lessons(), "leaving");
    fill.accepts_just(|m| fill.game.gain(m) == 2 && corners(&fill.after(m)).is_empty());
    fill.accepts_just(|played| fill.scores(played, 2, "f5"));
    assert_eq!(most(&fill.game, Left), 4);
    assert!(fill.answers.iter().all(|played| fill.leaves(*played) == 2));

    assert_eq!(poor.moves_where(|played| corners(&poor.after(played)).is_empty()), []);
    poor.accepts_just(|m| poor.scores_on_a_ring(m, 2) && poor.leaves(m) <= 2);
    assert_eq!(corners(&poor.answered()), [cell("g5")]);
    let blue_faces_g5 = |played: Move| played.face.colours()[1..3].contains(&Blue);
    poor.accepts_just(|m| poor.scores(m, 2, "f5") && !blue_faces_g5(m));
    let careless = poor.moves_where(|m| poor.scores(m, 2, "f5") && blue_faces_g5(m));
    let punished = |played: &Move| fit(&poor.after(*played), poor.card(Left, 3), cell("g5"));
    assert_eq!(careless.iter().map(punished).collect::<Vec<_>>(), [3]);

    let greedy = trade.moves_where(|played| trade.game.gain(played) > 2);
    assert!(!greedy.is_empty());
    assert!(greedy.iter().all(|m| trade.scores(*m, 3, "f3") && trade.leaves(*m) == 4));
    assert_eq!(most_on(&trade.game, Left, cell("h3")), 4);
    trade.accepts_just(|m| trade.game.gain(m) == 2 && trade.leaves(m) <= 2);
    trade.accepts_just(|played| trade.scores(played, 2, "h3"));
    assert!(trade.answers.iter().all(|played| trade.leaves(*played) == 2));
}

#[test]
fn keeping_a_card() {
    let [keep, collect, plain] = Step::all(lessons(), "keeping");
    let kept = keep.other_three("h4").face.card();
    assert!(kept == keep.card(Right, 4) && has(kept, Red));
    keep.accepts_just_card(keep.card(Right, 2), 3, "h4");
    assert_eq!(fit(&keep.answered(), kept, cell("h5")), 4);
    assert!(fit(&keep.after(keep.other_three("h4")), keep.card(Right, 2), cell("h5")) < 4);
    let mut fours = Card::all().filter(|card| fit(&keep.answered(), *card, cell("h5")) == 4);
    assert!(fours.all(|card| has(card, Green) && has(card, Red)));
    assert!(!keep.game.position().hand(Left).any(|card| has(card, Green)));

    assert_eq!(keep.answered().after(collect.game.last().unwrap().played), Ok(collect.game));
    assert_eq!(collect.card(Right, 4), kept);
    collect.accepts_just(|m| m.face.card() == kept && collect.game.gain(m) == 4);
    collect.accepts_just_card(kept, 4, "h5");

    plain.accepts_just(|m| plain.scores_on_a_ring(m, 3) && m.face.colours() == [Green; 4]);
    let kept = plain.other_three("g5").face.card();
    let sides: HashSet<_> = kept.faces().map(|face| face.colours()[..2].to_vec()).collect();
    assert_eq!(sides.len(), 4);
}

#[test]
fn counting_the_ending() {
    let [wait, last, count] = Step::all(lessons(), "ending");
    let best_margin_on = |step: &Step, points: u32, on: &str| {
        let moves = step.moves_where(|played| step.scores(played, points, on));
        moves.into_iter().map(|played| step.margin(played)).max()
    };
    for step in [&wait, &last, &count] {
        step.accepts_just(|played| step.margin(played) > 0);
        assert_eq!(step.margin(step.answers[0]), 1);
    }

    assert_eq!(wait.game.moves_left(), 3);
    assert_eq!(fit(&wait.game, wait.card_of([Green, Blue]), cell("c6")), 4);
    wait.accepts_just_card(wait.card_of([Red, Blue]), 2, "c4");
    assert_eq!(most_on(&wait.game, Left, cell("c4")), 4);
    assert_eq!(most_on(&wait.answered(), Left, cell("c6")), 1);
    assert_eq!(best_margin_on(&wait, 4, "c6"), Some(0));

    assert_eq!(wait.answered().after(last.game.last().unwrap().played), Ok(last.game));
    assert_eq!((last.game.moves_left(), last.game.final_margin()), (1, -3));
    last.accepts_just(|played| last.scores(played, 4, "c6"));

    assert_eq!((count.game.moves_left(), count.game.final_margin()), (4, 0));
    count.accepts_just_card(count.card(Right, 1), 2, "i1");
    assert_eq!(["c1", "i1"].map(|on| most_on(&count.game, Left, cell(on))), [1, 3]);
    assert_eq!(best_margin_on(&count, 3, "c1"), Some(0));
    let line = count.best_line();
    let end = line.iter().fold(count.game, |game, played| game.after(*played).unwrap());
    let gained = |side: Side| end.position().score(side) - count.game.position().score(side);
    assert_eq!((Side::BOTH.map(gained), line[2].cell), ([5, 4], cell("c1")));
}
