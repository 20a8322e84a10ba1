//! Luck in Dominó BRAV. `--nocapture` shows the figures.

use brav_core::play::{Account, BySeat, Duel, Effort, Level, Luck, Record, Solvable, play_out};

use super::brute_force::one_thread;
use super::level_games::{Purpose, Showing, showings};
use crate::domino::{Domino, Setup};

/// A whole game of level 3 against itself.
fn game(setup: Setup) -> Record<Domino> {
    let (mut record, level) = (Record::<Domino>::new(setup), Effort::Level(Level::new(3).unwrap()));
    let (_, moves) = play_out(record.now(), BySeat([level; 2]), &one_thread(1)).unwrap();
    moves.into_iter().for_each(|played| record.play(played).unwrap());
    record
}

#[test]
fn the_lucks_of_all_the_cards_that_could_be_drawn_add_up_to_nothing() {
    // Twenty-six cards are drawn as in every other deal, and then each of the other eight.
    let lucks = (0..8).map(|pick| {
        let record = game(Domino::drawn_start(&[vec![0; 26], vec![pick]].concat()));
        record.state_after(16).luck_after(record.line()[16], &one_thread(0)).unwrap()
    });
    let lucks: Vec<f32> = lucks.collect();
    assert!(lucks.iter().sum::<f32>().abs() < 0.001, "{lucks:?}");
    assert!(lucks.iter().any(|luck| *luck > 0.1), "{lucks:?}");
}

#[test]
fn an_account_adds_up_to_the_margin_and_a_known_card_brings_no_luck() {
    let record = game(Domino::drawn_start(&[3; 20]));
    let luck = Luck::of(&record.state_after(0), record.line(), &one_thread(0)).unwrap();
    assert!((23..34).all(|index| luck.after(index) == 0.0) && luck.after(5) != 0.0);
    let BySeat([first, second]) = Account::of(&record, &luck).unwrap();
    let margin = record.now().scores().0.map(|score| score as f32);
    assert!((first.play + first.luck - (margin[0] - margin[1])).abs() < 0.01);
    assert_eq!((first.play, first.luck), (-second.play, -second.luck));
    assert_eq!(Account::of(&record.branch(20, &[]), &luck), None);
}

#[test]
fn luck_and_skill_account_for_the_margins_of_games_between_the_levels() {
    let games = [Purpose::Calibration, Purpose::Trial].map(showings::<Domino>).concat();
    let typical = |error: fn(&Showing) -> f32| {
        (games.iter().map(|game| error(game).powi(2)).sum::<f32>() / games.len() as f32).sqrt()
    };
    let margin = typical(|game| game.margin());
    let by_skill = typical(|game| game.margin() - game.skill);
    let by_both = typical(|game| game.margin() - game.skill - game.luck);
    println!(
        "margin {margin:.2}; left by skill {by_skill:.2}; left by skill and luck {by_both:.2}"
    );
    assert!(by_both < 0.8 * by_skill && by_both < 0.25 * margin);
}
