//! Puzzles by theme, and the race against the clock.

use brav_core::play::{PuzzleSource, Solvable, Theme};
use brav_games::domino::{Domino, Move};
use slint::platform::Key;

use super::driver::Driver;

/// Waits for a riddle, and gives its theme, a solution and a move that fails.
fn asked(driver: &Driver) -> (Theme, Move, Move) {
    let shown = || {
        Domino::THEMES[1..]
            .iter()
            .find(|theme| driver.labels().iter().any(|label| *label == theme.title().to_string()))
    };
    driver.wait_until(|| shown().is_some());
    let (theme, game) = (*shown().unwrap(), *driver.on_table().now());
    let (_, solutions) = game.riddle(theme).unwrap();
    let wrong = game.legal_moves().into_iter().filter(|played| !solutions.contains(played));
    (theme, solutions[0], wrong.max_by_key(|played| game.gain(*played)).unwrap())
}

#[test]
fn the_rated_puzzles_go_through_every_theme_and_each_is_counted() {
    let driver = Driver::with_settings("motion = false");
    driver.key(Key::F6);
    driver.click("Solve: Puzzles that suit you");
    driver.wait_for("Find the best move");
    driver.click("Hint");
    assert!(!driver.shows("Next puzzle"));
    driver.key(Key::Return);
    for theme in &Domino::THEMES[1..] {
        driver.click("Next puzzle");
        let (shown, solution, _) = asked(&driver);
        assert_eq!(shown, *theme);
        assert!(driver.centre("Right card 1:").x > driver.centre("Left card 1:").x);
        driver.play(solution);
        driver.find("Solved!");
    }
    driver.key(Key::F6);
    for tile in ["Win the ending: 0 of 1", "Take the most: 1 of 1", "Set up a card: 1 of 1"] {
        driver.find(tile);
    }
}

#[test]
fn a_theme_is_practised_and_a_wrong_move_is_refuted_also_after_a_restart() {
    let driver = Driver::with_settings("motion = false");
    driver.key(Key::F6);
    driver.click("Spoil their cell:");
    let (_, solution, wrong) = asked(&driver);
    driver.play(wrong);
    let driver = driver.restarted();
    assert!(driver.shows("There is a better move") && driver.shows("It leaves the other hand"));
    driver.click("Try again");
    driver.play(solution);
    assert!(driver.shows("This puzzle will come back in a few days."));
    driver.click("Next puzzle");
    assert_eq!(asked(&driver).0, Theme::Spoil);
    driver.key(Key::F6);
    driver.find("Spoil their cell: 0 of 1");
}

#[test]
fn a_race_takes_time_for_a_miss_ends_by_the_clock_and_keeps_its_record() {
    let driver = Driver::with_settings("motion = false");
    driver.key(Key::F6);
    driver.click("Begin: Race the clock");
    for _ in 0..4 {
        driver.play(asked(&driver).1);
        driver.wait(600);
    }
    let (theme, _, wrong) = asked(&driver);
    assert_eq!(theme, Theme::Spoil);
    let seconds = || {
        let caption =
            driver.labels().into_iter().find(|label| label.ends_with("left. Solved: 4")).unwrap();
        60 * caption[..1].parse::<i32>().unwrap() + caption[2..4].parse::<i32>().unwrap()
    };
    let before = seconds();
    driver.play(wrong);
    assert!((10..=12).contains(&(before - seconds())));
    driver.find("The star is on");
    driver.wait(2500);
    asked(&driver);
    driver.wait(180_000);
    assert!(driver.shows("Time is up") && driver.shows("You solved 4 puzzles."));

    let driver = driver.restarted();
    driver.key(Key::F6);
    assert!(driver.shows("Your record is 4.") && driver.shows("They never run out."));
}
