use slint::platform::Key;

use super::driver::{Driver, spoken};

#[test]
fn undo_and_a_new_game_leave_no_stray_move() {
    let driver = Driver::against("Bear");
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
    driver.click("Keep it for later");
    (0..20).for_each(|_| driver.idle());
    assert_eq!(driver.record().line(), []);
}

#[test]
fn undo_and_redo_pass_over_the_computers_move_and_a_restart_resumes_its_turn() {
    let driver = Driver::against("Rabbit");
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
    let driver = Driver::against("Chick");
    driver.click("Let the computer play Right");
    driver.click("Bear");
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
