//! The window opens where the player was, also after a kill.

use brav_games::domino::lessons::lessons;
use slint::platform::Key;

use super::driver::Driver;
use crate::mines::MinesTable;
use crate::reversi::ReversiTable;

/// Kills the program, and checks that the same is on the screen afterwards.
#[track_caller]
fn killed(driver: Driver) -> Driver {
    driver.wait(5000);
    let before = driver.labels();
    let driver = driver.restarted();
    driver.wait(5000);
    assert_eq!(driver.labels(), before);
    driver
}

#[test]
fn a_lessons_step_outlasts_a_kill_and_a_look_at_another_game() {
    let driver = Driver::with_settings("motion = false");
    driver.click("Learn in a minute");
    driver.play(lessons()[0].steps[0].exercise.as_ref().unwrap().answers[0]);
    driver.click("Next step");
    let driver = killed(driver);
    ["Snake", "Dominó BRAV"].into_iter().for_each(|game| driver.click(game));
    assert!(driver.shows("step 2 of"));
    driver.click("Back to the game");
    assert!(!driver.restarted().shows("step 2 of"));
}

#[test]
fn a_puzzle_outlasts_a_kill_and_is_rated_only_once() {
    let driver = Driver::with_settings("motion = false");
    driver.key(Key::F6);
    driver.click("Solve: Puzzles that suit you");
    driver.wait_for("Find the best move");
    let driver = killed(driver);
    driver.click("Hint");
    let (scene, driver) = (driver.on_table(), driver.restarted());
    assert_eq!(driver.on_table(), scene);
    driver.play_greedily(1);
    driver.key(Key::F6);
    assert!(driver.shows("You have solved 0 of 1."));
}

#[test]
fn a_puzzles_solver_always_sits_on_the_right() {
    let driver = Driver::playing("Reversi");
    let mut seen = std::collections::HashSet::new();
    while seen.len() < 2 {
        let before = driver.shown::<ReversiTable>();
        driver.key(Key::F6);
        driver.click("Solve: Puzzles that suit you");
        driver.wait_until(|| driver.shown::<ReversiTable>() != before);
        let side = format!("{:?}", driver.shown::<ReversiTable>().now().turn());
        assert!(driver.centre(&format!("{side} score:")).x > driver.centre("Board").x);
        seen.insert(side);
        driver.click("Hint");
    }
}

#[test]
fn a_review_opens_at_its_move_even_in_a_variation() {
    let driver = Driver::playing("Reversi");
    driver.open("game.txt", "e6 f4 e3 f6 g5 d6 e7 f5 c5");
    [Key::Home, Key::RightArrow].into_iter().for_each(|key| driver.key(key));
    driver.click("d6: open");
    let (shown, driver) = (driver.shown::<ReversiTable>(), driver.restarted());
    assert!(
        driver.shown::<ReversiTable>().line() == shown.line()
            && shown.line().len() == 2
            && driver.shows("Analysis")
    );
}

#[test]
fn a_drill_opens_on_the_same_board() {
    let driver = Driver::playing("Mines");
    [Key::F5, Key::Return].into_iter().for_each(|key| driver.key(key));
    let (board, driver) = (driver.shown::<MinesTable>(), killed(driver));
    assert!(driver.shown::<MinesTable>() == board && driver.shows("(1 of 4)"));
}

#[test]
fn each_editor_opens_with_its_work() {
    let driver = Driver::playing("Reversi");
    ["Set up", "a1:"].into_iter().for_each(|label| driver.click(label));
    let driver = killed(driver);
    driver.find("Set up a position");

    ["Snake", "New game", "Classic", "Rails", "Draw a maze…", "Field"]
        .into_iter()
        .for_each(|label| driver.click(label));
    let driver = killed(driver);
    driver.click("Save the maze");
    assert!(std::fs::read_to_string(driver.path("mazes/0000.lab")).unwrap().lines().count() > 20);
}
