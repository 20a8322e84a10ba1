use slint::platform::Key;

use super::driver::{Driver, spoken};
use crate::app::domino::DominoTable;
use crate::games::domino::Side;
use crate::play::Summary;

fn against(level: &str) -> Driver {
    let driver = Driver::first_launch();
    driver.deal("K7M2-QX9P");
    driver.click("Let the computer play Left");
    driver.click(level);
    driver
}

#[test]
fn a_game_against_a_level_is_rated_and_reviewed() {
    let driver = against("Level 1");
    let position = driver.position();
    driver.play(position.moves().min_by_key(|played| position.points(*played)).unwrap());
    for _ in 0..16 {
        driver.wait_for("Your turn");
        driver.play_greedily(1);
    }
    driver.wait_for("Rematch");
    let rating = 500 + 100 * driver.position().lead(Side::Right).signum();
    assert!(driver.shows(&format!("Your rating is {rating}")));
    driver.key(Key::F4);
    driver.find("Rated games: 1");

    driver.key(Key::F3);
    driver.wait_for("Judged 2 of 34");
    driver.click("Stop");
    let stopped = driver.labels();
    (0..20).for_each(|_| driver.idle());
    assert_eq!(driver.labels(), stopped);
    driver.click("Go on");
    driver.wait_for("The ending is solved from move 25");
    assert!(driver.shows("Move 1, yours: it cost"));

    let finished = driver.record();
    driver.click("Try again from here");
    driver.find("Your turn");
    let position = driver.position();
    driver.play(position.moves().find(|other| *other != driver.record().undone()[0]).unwrap());
    let history = driver.session::<DominoTable, _>(|session| session.history().unwrap().clone());
    let games: Vec<_> = history.games().map(|(_, game)| game).collect();
    assert!(games[0].is_same_game(&Summary::of(&finished)));
    assert_eq!((games[0].assisted, games[1].assisted), (false, true));
}

#[test]
fn undo_and_a_new_game_leave_no_stray_move() {
    let driver = against("Level 4");
    for waits in [0, 2, 5] {
        driver.play_greedily(1);
        (0..waits).for_each(|_| driver.idle());
        driver.find("Bear is thinking…");
        driver.key_with(Key::Control, "z");
        (0..20).for_each(|_| driver.idle());
        assert_eq!(driver.record().played(), []);
    }
    driver.play_greedily(1);
    driver.key(Key::F2);
    (0..20).for_each(|_| driver.idle());
    assert_eq!(driver.record().played().len(), 1);
    driver.click("Start game");
    (0..20).for_each(|_| driver.idle());
    assert_eq!(driver.record().line(), []);
}

#[test]
fn undo_and_redo_pass_over_the_computers_move_and_a_restart_resumes_its_turn() {
    let driver = against("Level 2");
    driver.play_greedily(1);
    driver.click("Left card 1:");
    driver.key(Key::Return);
    assert_eq!(driver.find("Left card 1:").accessible_checked(), Some(false));
    let driver = driver.restarted();
    driver.wait_for("Your turn");
    driver.click("Undo");
    driver.find("Deck: 24");
    driver.click("Redo");
    driver.find("Deck: 22");
    assert!(!driver.record().assisted);
    driver.click("Change who plays Left");
    driver.click("A person");
    assert!(driver.record().assisted);
}

#[test]
fn two_levels_play_a_game_by_themselves() {
    let driver = against("Level 1");
    driver.click("Let the computer play Right");
    driver.click("Level 4");
    driver.wait_for("Bear wins");
}

#[test]
fn a_hint_is_for_the_active_card_and_then_for_any() {
    let driver = Driver::first_launch();
    let before = driver.position();
    driver.key("2");
    driver.key("h");
    driver.wait_for("The best cell for this card");
    assert_eq!(driver.find("Right card 2:").accessible_checked(), Some(true));
    assert!(driver.record().assisted);

    driver.click("Hint");
    driver.wait_for("The best move");
    let labels = driver.labels();
    driver.key(Key::Return);
    let (played, after) = (driver.record().played()[0], driver.position());
    let reply = after.moves().map(|reply| after.points(reply)).max().unwrap();
    let reasons = format!(
        "{} scores {} and leaves Left at most {reply}.",
        played.cell,
        before.points(played)
    );
    assert!(labels.contains(&reasons.into()), "{labels:#?}");
    assert!(labels.iter().any(|label| label.ends_with(&spoken(played.face))));
}
