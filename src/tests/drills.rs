//! Drilling an opening of Reversi.

use brav_core::play::{SearchContext, Solvable};
use brav_games::reversi::Reversi;
use brav_games::reversi::records::transcript;
use slint::platform::Key;

use super::driver::Driver;
use crate::reversi::ReversiTable;

fn drilling(colour: &str, opening: &str) -> Driver {
    let driver = Driver::with_settings("motion = false");
    driver.click("Reversi");
    driver.key(Key::F5);
    ["Openings", colour, opening].into_iter().for_each(|label| driver.click(label));
    driver
}

fn moves(driver: &Driver) -> String {
    transcript(&driver.shown::<ReversiTable>())
}

fn play(driver: &Driver, square: &str) {
    driver.wait_for("Your move");
    driver.click(&format!("{square}: open"));
}

/// Plays the move that the engine's judge finds best, or else the worst of its estimate.
fn play_judged(driver: &Driver, is_best: bool) {
    driver.wait_for("Your move");
    let (game, search) = (*driver.shown::<ReversiTable>().now(), SearchContext::new(None, 0));
    let worst = game.estimate(0, &search).unwrap().last().unwrap().played;
    let best = Reversi::judge(&game, worst, &search).unwrap().best;
    play(driver, &if is_best { best } else { worst }.to_string());
}

#[test]
fn an_opening_is_drilled_in_any_symmetry_and_then_again() {
    let driver = drilling("Black", "Tiger");
    play(&driver, "c4");
    driver.wait_for("The opening goes on with f6.");
    play(&driver, "f4");
    driver.find("That leaves the opening");
    driver.click("Hint");
    driver.find("The star is on f6");
    driver.click("f6: open");
    play(&driver, "f5");
    assert_eq!(&moves(&driver)[..10], "c4e3f6e6f5");
    play_judged(&driver, false);
    driver.wait_for("That leaves the best lines");
    driver.key(Key::Return);
    (0..5).for_each(|_| play_judged(&driver, true));
    driver.wait_for("Done. The moves to work on: f6,");

    driver.key(Key::Return);
    driver.find("Tiger: run 2");
    ["f5", "c3", "c4"].into_iter().for_each(|square| play(&driver, square));
    (0..5).for_each(|_| play_judged(&driver, true));
    driver.wait_for("Runs without a slip: 1 of 2.");
    assert!(driver.session::<ReversiTable, _>(|session| session.game().is_blank()));

    let reached = *driver.shown::<ReversiTable>().now();
    driver.click("Play from here");
    let game = driver.session::<ReversiTable, _>(|session| session.game().clone());
    assert!(game.assisted && game.state_after(0).to_string() == reached.to_string());
    let driver = driver.restarted();
    driver.key(Key::F5);
    driver.click("Openings");
    assert!(driver.shows("Tiger, Done") && !driver.shows("Cow, Done"));
    driver.click("White");
    assert!(!driver.shows("Tiger, Done"));
}

#[test]
fn the_answers_come_from_the_database_while_it_has_the_position() {
    let driver = Driver::with_settings("motion = false");
    driver.click("Reversi");
    driver.open("games.txt", "f5d6c7\nf5d6c7f3\n");
    driver.wait_for("There are 2 games");
    ["Learn", "Openings", "White", "Perpendicular opening"]
        .into_iter()
        .for_each(|label| driver.click(label));
    play(&driver, "d6");
    driver.wait_for("The answer is from 2 games of the database.");
    assert_eq!(moves(&driver), "f5d6c7");
}

#[test]
fn a_position_that_is_set_up_is_drilled_and_kept_for_a_rematch() {
    let driver = Driver::playing("Reversi");
    ["Set up", "a1: empty", "Drill it"].into_iter().for_each(|label| driver.click(label));
    driver.find("Your own opening: run 1");
    driver.click("Back to the game");
    let start = driver.shown::<ReversiTable>().start().position;
    ["f5: open", "Resign", "Resign it"].into_iter().for_each(|label| driver.click(label));
    driver.wait_for("Play again");
    driver.click("Play again");
    let rematch = driver.shown::<ReversiTable>();
    assert!(rematch.line().is_empty() && rematch.assisted && rematch.start().position == start);
}
