//! Puzzles, the deal of the day and the calendar.

use brav_core::play::{Controller, Puzzle, SearchContext, Solvable, Turn, calendar};
use brav_games::domino::{Domino, Move};
use chrono::{Datelike, Months};
use slint::platform::Key;

use super::driver::Driver;

fn best_move(driver: &Driver) -> Move {
    driver.on_table().now().solve(&SearchContext::new(Some(1), 0)).unwrap().played
}

fn begin(driver: &Driver, offer: &str) {
    driver.key(Key::F6);
    driver.click(offer);
    driver.wait_for("Find the best move");
}

#[test]
fn a_puzzle_is_played_out_against_the_computer_and_raises_the_rating() {
    let driver = Driver::first_launch();
    begin(&driver, "Solve: Puzzles that suit you");
    while !driver.shows("Solved!") {
        if driver.on_table().turn() == Turn::Choice(Controller::Person) {
            driver.play(best_move(&driver));
        }
        driver.idle();
    }
    assert!(driver.shows("(+"), "{:#?}", driver.labels());
    driver.key(Key::Return);
    driver.wait_for("Take the most");

    let driver = driver.restarted();
    driver.key(Key::F6);
    assert!(driver.shows("You have solved 1 of 1."));
    assert!(driver.saved_games().iter().all(|game| !game.is_over));
}

#[test]
fn the_greedy_move_is_refuted_and_the_puzzle_comes_back_later() {
    let driver = Driver::first_launch();
    begin(&driver, "Solve: Puzzle of the day");
    let asked = driver.position();
    driver.play_greedily(1);
    driver.wait_for("There is a better move");
    assert!(driver.shows("Your opponent would reply") && !driver.shows("The star is on"));
    driver.key("h");
    assert_eq!(driver.position(), asked);
    driver.find("The star is on");

    driver.key(Key::F6);
    assert!(driver.shows("1 puzzle comes back in a few days.") && driver.shows("1 day in a row"));
    // The day's puzzle is the same again, and only the first try counts.
    driver.click("Solve: Puzzle of the day");
    driver.wait_for("Find the best move");
    assert_eq!(driver.position(), asked);
    driver.play(best_move(&driver));
    driver.key(Key::F6);
    assert!(driver.shows("You have solved 0 of 1."));
}

#[test]
fn the_deal_of_the_day_is_resumed_and_gives_a_line_to_paste() {
    let driver = Driver::with_settings("motion = false");
    driver.key(Key::F6);
    driver.click("Begin: Deal of the day");
    driver.wait_for("The deal of the day. Par,");
    assert!(!driver.shows("Play the computer"));
    driver.play_greedily(1);
    driver.wait_for("Your turn");
    let begun = driver.record();
    driver.key(Key::F2);
    driver.key(Key::Return);
    driver.click("Keep it for later");
    driver.key(Key::F6);
    driver.click("Play on: Deal of the day");
    assert_eq!(driver.record(), begun);

    driver.play_out();
    driver.wait_for("Par for the day:");
    driver.click("Copy the result");
    let line = driver.platform.clipboard();
    assert!(
        line.starts_with("Dominó BRAV, deal of the day 20") && line.contains("against Fox"),
        "{line}"
    );
}

#[test]
fn leaving_a_puzzle_untried_brings_no_other() {
    let driver = Driver::first_launch();
    begin(&driver, "Solve: Puzzles that suit you");
    let asked = driver.position();
    driver.key(Key::Escape);
    let driver = driver.restarted();
    begin(&driver, "Solve: Puzzles that suit you");
    assert_eq!(driver.position(), asked);
    driver.key("h");
    begin(&driver, "Win the ending:");
    assert_ne!(driver.position(), asked);
}

#[test]
fn a_past_day_opens_its_puzzle_and_mends_no_streak() {
    let driver = Driver::first_launch();
    driver.key(Key::F6);
    driver.click("Previous month");
    driver.click("The puzzle of 28");
    driver.wait_for("Find the best move");
    let day = (calendar::today() - Months::new(1)).with_day(28).unwrap();
    let puzzle = Puzzle::<Domino>::of_day(day, &SearchContext::new(Some(1), 0)).unwrap();
    assert_eq!(driver.position(), *puzzle.scene.now().position());
    driver.play(puzzle.solutions[0]);
    driver.wait_for("Right! Now play it out");
    assert!(driver.shows("Your puzzle rating is 1000."));
    driver.key(Key::F6);
    assert!(driver.shows("No streak yet"));
}
