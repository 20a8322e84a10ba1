//! What each lesson of Reversi says, checked by the rules and the solver.

use brav_core::play::{Game, Solvable};
use brav_core::words::items;

use crate::reversi::lessons::lessons;
use crate::reversi::{Move, Reversi, Side, Square, Squares};

type Step = super::Step<Reversi>;

const CORNERS: &str = "a1 h1 a8 h8";

fn squares(names: &str) -> Squares {
    Squares(items(names).map(|name| name.parse::<Square>().unwrap().bit()).sum())
}

fn at(name: &str) -> Move {
    name.parse().unwrap()
}

fn is_in(played: Move, set: Squares) -> bool {
    played.square().is_some_and(|square| set.has(square))
}

fn can_play(game: &Reversi, names: &str) -> bool {
    game.moves().0 & squares(names).0 != 0
}

fn empty(game: &Reversi) -> Squares {
    Squares(!(game.discs(Side::Black).0 | game.discs(Side::White).0))
}

impl Step {
    fn rings(&self) -> Squares {
        Squares(self.marked.iter().map(|index| 1 << index).sum())
    }

    fn turns(&self, played: Move, discs: Squares) -> bool {
        self.game.flips(played.square().unwrap()).0 & discs.0 == discs.0
    }

    /// The position after each of White's answers to a move.
    fn replies(&self, played: Move) -> Vec<Reversi> {
        let game = self.after(played);
        game.legal_moves().into_iter().map(|reply| game.after(reply).unwrap()).collect()
    }

    /// Whether Black has a disc on the square after the move, and after any answer.
    fn holds(&self, played: Move, square: Square) -> bool {
        self.replies(played).iter().all(|game| game.get(square) == Some(Side::Black))
    }

    fn wins_corner(&self, played: Move, corner: &str) -> bool {
        self.replies(played).iter().all(|game| can_play(game, corner))
    }

    /// Whether Black fills the last square of a region in the best line, where a pass is a move.
    fn closes(&self, region: &str) -> bool {
        let last = self.best_line().iter().rposition(|played| is_in(*played, squares(region)));
        last.is_some_and(|ply| ply % 2 == 0)
    }
}

#[test]
fn the_rules() {
    let [enclose, directions, end] = Step::all(lessons(), "rules");
    enclose.accepts_just(|played| is_in(played, enclose.rings()));
    assert_eq!(enclose.answers.iter().map(|m| enclose.game.gain(*m)).collect::<Vec<_>>(), [1; 4]);

    directions.accepts_just(|played| directions.turns(played, directions.rings()));
    // These are the neighbours of d3 across, down and on a diagonal.
    assert_eq!((directions.answers[0], directions.rings()), (at("d3"), squares("e3 d4 e4")));
    assert_eq!(directions.game.gain(at("d3")), 3);

    let white = end.game.discs(Side::White);
    assert_eq!((white.count(), white.filter(|disc| disc.index() / 8 == 4).count()), (5, 3));
    end.accepts_just(|played| end.turns(played, white));
    assert!(end.answered().is_over() && end.answered().margin() > 0);
}

#[test]
fn corners() {
    let [take, avoid, win] = Step::all(lessons(), "corners");
    assert_eq!(take.rings(), squares("h8"));
    take.accepts_just(|played| is_in(played, squares(CORNERS)));
    assert_eq!(take.game.gain(at("h8")), 1);

    assert_eq!(avoid.game.moves(), squares("b1 c4 h7"));
    avoid.accepts_just(|played| !can_play(&avoid.after(played), CORNERS));

    assert_eq!(win.game.last(), Some(at("b2")));
    win.accepts_just(|played| win.rings().any(|square| win.holds(played, square)));
    win.accepts_just(|played| win.wins_corner(played, "a1"));
    win.accepts_just(|played| win.turns(played, squares("d4")));
}

#[test]
fn mobility() {
    let [quiet, wall, force] = Step::all(lessons(), "mobility");
    let turned_and_left = |m: Move| (quiet.game.gain(m), quiet.after(m).moves().count());
    assert_eq!(quiet.rings(), squares("e2 g5"));
    assert_eq!([at("e2"), at("g5")].map(turned_and_left), [(1, 6), (4, 13)]);
    assert_eq!(quiet.answers, [at("e2")]);

    wall.accepts_just(|played| wall.after(played).moves().count() <= 2);
    wall.accepts_just(|played| played.to_string().ends_with('2'));
    assert_eq!(wall.answered().moves(), squares("f1 g1"));

    assert_eq!(force.rings(), squares("b2"));
    force.accepts_just(|played| force.after(played).moves() == force.rings());
    force.accepts_just(|played| force.after(played).moves().count() < 2);
    force.accepts_just(|played| played.to_string().ends_with('1'));
    assert!(force.wins_corner(force.answers[0], "a1"));
}

#[test]
fn edges() {
    let [safe, wedge, stable] = Step::all(lessons(), "edges");
    safe.accepts_just(|m| is_in(m, safe.rings()) && safe.holds(m, m.square().unwrap()));
    let punished = safe.after(at("a4")).after(at("a3")).unwrap();
    assert_eq!(punished.get("a4".parse().unwrap()), Some(Side::White));

    let bottom_edge = squares("a8 b8 c8 d8 e8 f8 g8 h8");
    assert_eq!(wedge.game.discs(Side::White).0 & bottom_edge.0, squares("b8 d8").0);
    assert_eq!(wedge.answers, [at("c8")]);
    assert!(wedge.holds(at("c8"), "c8".parse().unwrap()) && wedge.wins_corner(at("c8"), "a8"));

    stable.accepts_just(|played| stable.turns(played, stable.rings()));
    let row = squares("h3 h4 h5 h6 h7 h8");
    assert_eq!(stable.answered().discs(Side::Black).0 & row.0, row.0);
}

#[test]
fn parity() {
    let [lone, odd, save] = Step::all(lessons(), "parity");
    for (step, margin) in [(&lone, 8), (&odd, 2), (&save, 10)] {
        step.accepts_just(|played| step.margin(played) >= 0);
        assert_eq!(step.margin(step.answers[0]), margin);
    }

    assert_eq!([empty(&lone.game), lone.rings()], [squares("a4 c3 c4"); 2]);
    assert!(lone.answers == [at("a4")] && lone.closes("c3 c4"));
    assert!(["c3", "c4"].iter().all(|name| can_play(&lone.after(at(name)), "c3 c4")));

    assert_eq!([empty(&odd.game), odd.rings()], [squares("c2 d2 g6 g7 h7"); 2]);
    assert!(odd.answers == [at("g6")] && odd.closes("c2 d2") && odd.closes("g7 h7"));

    assert_eq!((empty(&save.game), save.rings()), (squares("g3 b4 a5 a6"), squares("g3")));
    assert!(save.answers == [at("b4")] && !can_play(&save.answered(), "g3"));
    assert!(save.best_line().ends_with(&[Move::Pass, at("g3")]) && save.closes("g3"));
}
