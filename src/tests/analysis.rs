//! The analysis board.

use brav_games::domino::{Domino, Side};
use brav_store::save;
use slint::platform::Key;
use slint::{ComponentHandle, LogicalSize};

use super::driver::Driver;
use super::picture::{Screen, is_near};
use super::values::{domino_game, with_own_game};
use crate::reversi::ReversiTable;

/// Black wipes White out in nine moves, so White has much to regret.
pub const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";

fn analysing_reversi() -> Driver {
    let driver = Driver::playing("Reversi");
    WIPE_OUT.split(' ').for_each(|square| driver.click(&format!("{square}: open")));
    driver.key(Key::F3);
    driver.wait_for("could have been better");
    driver.wait_for("Move 8: f5 ??");
    driver
}

fn moves_shown(driver: &Driver) -> usize {
    driver.shown::<ReversiTable>().played().len()
}

/// The cell in the first label that has these words just before one.
fn cell_after(driver: &Driver, words: &str) -> String {
    driver.wait_for(words);
    let labels = driver.labels();
    labels.iter().find_map(|label| label.split_once(words)).unwrap().1[..2].into()
}

#[test]
fn a_game_that_is_not_over_is_stepped_through_without_help() {
    let driver = Driver::first_launch();
    driver.play_greedily(4);
    let record = driver.record();
    driver.key_with(Key::Control, "r");
    driver.find("Deck: 24");
    driver.wait(900);
    driver.find("Move 1 of 4");
    driver.click("Move 3:");
    driver.find("Deck: 21");
    driver.key(Key::LeftArrow);
    driver.click("Right card 1:");
    driver.key_with(Key::Control, "z");
    driver.find("Move 2 of 4");
    assert!(!driver.shows("Accuracy"));
    driver.click("Back to the game");
    driver.find("Deck: 20");
    assert_eq!(driver.record(), record);

    driver.key(Key::F3);
    driver.click("Turn the engine on");
    driver.wait_for("Best line, move 1:");
    assert!(driver.record().assisted);
}

#[test]
fn a_variation_is_judged_and_changes_no_game() {
    let driver = Driver::with_settings("motion = false");
    driver.deal("K7M2-QX9P");
    driver.play_greedily(34);
    let (game, saved) = (driver.record(), driver.saved_games());
    driver.key(Key::F3);
    // Nothing waits for the engine.
    (0..4).for_each(|_| driver.key(Key::LeftArrow));
    assert_eq!(driver.on_table().played().len(), 30);

    driver.wait_for("Solved");
    let position = driver.position();
    let worst = position.moves().min_by_key(|played| position.points(*played)).unwrap();
    driver.play(worst);
    driver.wait_for("is better by");
    assert!(driver.shows("With perfect play"));
    driver.key("b");
    driver.wait_for("is the best move");
    driver.wait_for("The value of");
    driver.key(Key::Escape);
    assert_eq!(driver.on_table().line(), game.line());
    driver.key(Key::Escape);
    driver.find("Play again");
    assert_eq!((driver.record().line(), driver.saved_games()), (game.line(), saved));
}

#[test]
fn a_try_hides_the_answer_and_is_punished_or_praised() {
    let driver = analysing_reversi();
    driver.click("Move 8:");
    let better = cell_after(&driver, "The star is on ");
    driver.click("Try it yourself");
    assert_eq!(moves_shown(&driver), 7);
    assert!(!driver.shows("The star is on") && !driver.shows("Best line"));

    driver.click("f5: open");
    driver.wait_for("Your opponent would reply c5.");
    assert!(!driver.shows("The star is on"));
    driver.key(Key::Return);
    driver.click(&format!("{better}: open"));
    driver.wait_for("That was the last mistake.");
    driver.key(Key::Return);
    driver.find("White: f5 is a blunder");
}

#[test]
fn the_best_line_is_stepped_through_and_the_graph_goes_to_a_move() {
    let driver = analysing_reversi();
    driver.key(Key::Home);
    driver.wait_for("Best line, move 3:");
    driver.click("Best line, move 2:");
    assert_eq!(moves_shown(&driver), 2);
    driver.key(Key::RightArrow);
    assert_eq!(moves_shown(&driver), 3);
    // The list goes on as the engine now would.
    let best = cell_after(&driver, "Best line, move 1: ");
    driver.find(&format!("Move 4: {best}"));
    driver.click("The lead that can be expected");
    assert!([4, 5].contains(&moves_shown(&driver)));
    driver.find("Move 9: c5");
}

#[test]
fn the_moves_on_the_board_are_the_ones_that_are_copied() {
    let driver = analysing_reversi();
    let copied = || {
        driver.key_with(Key::Control, "c");
        driver.window.invoke_paste()
    };
    assert_eq!(copied(), WIPE_OUT.replace(' ', ""));
    driver.click("Move 2:");
    assert_eq!(copied(), "e6f4");
    driver.click("c3: open");
    assert_eq!(copied(), "e6f4c3");
}

#[test]
fn a_variation_of_brav_is_copied_as_a_game() {
    let driver = with_own_game(&domino_game(Side::Right, 34));
    [Key::F3, Key::Home].into_iter().for_each(|key| driver.key(key));
    let tried =
        driver.position().moves().find(|played| *played != driver.record().line()[0]).unwrap();
    driver.play(tried);
    driver.key_with(Key::Control, "c");
    let copied = save::from_bytes::<Domino>(driver.window.invoke_paste().as_bytes()).unwrap();
    assert_eq!(copied.line(), [tried]);
}

#[test]
fn a_blunder_and_the_better_move_are_framed_on_a_board_that_stays_in_view() {
    let driver = analysing_reversi();
    driver.click("Move 8:");
    for (width, height) in [(600.0, 420.0), (900.0, 480.0), (800.0, 1150.0), (1280.0, 800.0)] {
        driver.window.window().set_size(LogicalSize::new(width, height));
        driver.wait(1000);
        let (board, panel) = (driver.find("Board"), driver.find("Analysis"));
        let (corner, size, start) =
            (board.absolute_position(), board.size(), panel.absolute_position());
        assert!(start.x >= corner.x + size.width || start.y >= corner.y + size.height);
    }
    let screen = Screen::at_rest(&driver);
    assert!(is_near(screen.colour("f5 ??", -0.02, 0.5), [0xff, 0x9c, 0x8c]));
    assert!(is_near(screen.colour("The star is on", -0.02, 0.5), [0x6f, 0xe3, 0xa6]));
}
