//! Mines: other programs' replays, and the race.

use brav_core::play::{Game, SearchContext};
use brav_games::mines::solver::Odds;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;
use super::picture::{Screen, is_near};
use crate::mines::MinesTable;
use crate::ui;

/// The pointer rests over a mine between the two last clicks.
const REPLAY: &str = "Player: Ana\nWidth: 5\nHeight: 5\nBoard:\n*0000\n000*0\n00000\n00000\n00000\nEvents:\n\
    0.00 lr 1 5 (8 72)\n0.50 lr 2 1 (24 8)\n1.00 lr 3 1 (40 8)\n1.50 lr 4 1 (56 8)\n2.00 lr 5 1 (72 8)\n\
    2.50 mv 4 2 (56 24)\n4.25 lr 5 2 (72 24)\n";

#[test]
fn a_replay_is_reviewed_plays_to_its_end_and_is_no_result_of_the_players() {
    let driver = Driver::playing("Mines");
    driver.open("best.rawvf", REPLAY);
    driver.wait_for("Played by Ana");
    driver.wait_for("Needless guesses");
    let cell = "1,5:";
    let under_pointer = |driver: &Driver| Screen::at_rest(driver).colour(cell, 0.56, 0.66);
    let uncovered = under_pointer(&driver);
    driver.key(Key::Home);
    driver.key(Key::RightArrow);
    assert!(!is_near(under_pointer(&driver), uncovered));
    driver.key(Key::Space);
    driver.wait_for("Cleared in 0:04.25");
    let is_own = |session: &brav_store::Session<_>| !session.game().imported;
    assert!(!driver.session::<MinesTable, _>(is_own));
    driver.click("History");
    assert!(driver.labels().iter().any(|label| label.contains("Today") && label.contains("Ana")));
}

#[test]
fn a_replay_keeps_to_the_clock_though_each_frame_is_slower_than_a_move() {
    let driver = Driver::playing("Mines");
    driver.open("best.rawvf", REPLAY);
    driver.wait_for("Needless guesses");
    driver.key(Key::Home);
    driver.window.global::<ui::Replay>().invoke_set_speed(4.0);
    driver.key(Key::Space);
    (0..3).for_each(|_| driver.wait(330));
    assert!(driver.shown::<MinesTable>().is_over());
}

#[test]
fn the_race_counts_a_certain_cell_refuses_a_guess_and_keeps_its_record() {
    let driver = Driver::playing("Mines");
    ["Learn", "Race the clock"].into_iter().for_each(|label| driver.click(label));
    let click = |is_safe: bool| {
        driver.wait_for("Open a cell that is certainly safe");
        let game = driver.shown::<MinesTable>().now().clone();
        let sight = game.sight();
        let safe: Vec<usize> =
            Odds::of(&sight, &SearchContext::new(None, 0)).unwrap().safe(&sight).collect();
        let mut covered =
            game.grid().cells().filter(|cell| game.cover(*cell) == brav_games::mines::Cover::Plain);
        let [x, y] =
            game.grid().place(covered.find(|cell| safe.contains(cell) == is_safe).unwrap());
        driver.click(&format!("{},{}: covered", x + 1, y + 1));
    };
    click(true);
    driver.wait_for("Solved: 1");
    click(false);
    driver.find("That was not certain.");
    assert!(!driver.shown::<MinesTable>().now().is_over());
    driver.wait(20_000);
    driver.click("Next board");
    driver.wait_for("Open a cell that is certainly safe");
    driver.wait(180_000);
    driver.find("Time is up");
    let driver = driver.restarted();
    driver.click("Learn");
    assert_eq!(
        driver.find("Race the clock").accessible_description().unwrap(),
        "Your record is 1."
    );
}
