//! Variations and comments, which are kept with the game.

use brav_core::play::Notes;
use brav_core::words::joined;
use brav_games::reversi::Reversi;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;
use super::picture::{Screen, is_near};
use crate::reversi::ReversiTable;
use crate::ui;

const STUDY: &str = "[Event \"Spring Open\"]\n[Black \"Ana\"]\n[White \"Ben\"]\n\n\
    1. e6 f4 {Quiet} (1... f6 2. f5 (2. c4) d6) 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 *";

fn studying() -> Driver {
    let driver = Driver::playing("Reversi");
    driver.open("study.pgn", STUDY);
    driver.wait_for("Spring Open");
    driver.click("Variations");
    driver
}

fn notes(driver: &Driver) -> String {
    driver.session::<ReversiTable, _>(|session| {
        Notes::<Reversi>::written(&session.game().notes).unwrap_or_default()
    })
}

fn line(driver: &Driver) -> String {
    let record = driver.shown::<ReversiTable>();
    format!("{} | {}", joined(record.played(), " "), joined(record.undone(), " "))
}

#[test]
fn a_move_and_a_typed_comment_outlast_a_kill_and_are_exported() {
    let driver = studying();
    driver.click("2. f4: Quiet");
    driver.click("c3: open");
    // The letters of a comment are no commands of the table's.
    "e<b>{best}".chars().for_each(|letter| driver.key(letter));
    driver.find("Variation 3. c3: <b>{best}");
    let kept = notes(&driver);
    assert!(kept.contains("e6 f4 c3 # <b>{best}\n"), "{kept}");
    let driver = driver.restarted();
    assert_eq!(notes(&driver), kept);
    for name in ["copy.pgn", "copy.sgf"] {
        let path = driver.path(name);
        driver.key_with(Key::Control, "s");
        driver.window.global::<ui::Files>().invoke_save_path(path.to_str().unwrap().into());
        driver.settle();
        let text = std::fs::read(path).unwrap();
        let copy = brav_testing::import::<Reversi>(&text).unwrap().games.remove(0).record;
        assert_eq!(Notes::<Reversi>::written(&copy.notes), Some(kept.clone()));
    }
}

#[test]
fn a_known_move_leads_along_its_variation_and_two_clicks_delete_one() {
    let driver = studying();
    driver.key(Key::Home);
    driver.key(Key::RightArrow);
    driver.click("f6: open");
    assert_eq!(line(&driver), "e6 f6 | f5 d6");
    driver.click("Variation 3. c4");
    assert_eq!(line(&driver), "e6 f6 c4 | ");
    driver.click("Delete the variation");
    assert!(notes(&driver).contains("c4"));
    driver.click("Delete");
    assert_eq!(notes(&driver), "e6 f4 # Quiet\ne6 f6 f5 d6\n");
    assert_eq!(line(&driver), "e6 f6 | f5 d6");
    driver.click("Bring it back");
    assert!(notes(&driver).contains("e6 f6 c4") && !driver.shows("Bring it back"));
}

#[test]
fn a_variation_is_put_first_and_sharing_copies_the_whole_study() {
    let driver = studying();
    driver.click("Variation 2. f6 f5 d6");
    assert!(!driver.shows("Put this variation first"));
    ["Variation 3. c4", "Put this variation first"]
        .into_iter()
        .for_each(|label| driver.click(label));
    driver.find("Variation 2. f6 c4");
    driver.key_with(Key::Control, "s");
    driver.click("Copy as text");
    let text = driver.platform.clipboard();
    let copy = brav_testing::import::<Reversi>(text.as_bytes()).unwrap().games.remove(0).record;
    assert_eq!(Notes::<Reversi>::written(&copy.notes), Some(notes(&driver)));
    driver.click("Dominó BRAV");
    driver.key_with(Key::Control, "v");
    driver.wait_for("Spring Open");
}

#[test]
fn a_comment_shows_at_its_move_which_has_a_dot_in_the_list() {
    let driver = studying();
    driver.click("Moves");
    driver.click("Move 2:");
    assert_eq!(driver.find("Comment").accessible_value().unwrap(), "Quiet");
    driver.click("Move 9:");
    assert_eq!(driver.find("Comment").accessible_value().unwrap(), "");
    let (screen, gold) =
        (Screen::at_rest(&driver), driver.window.global::<ui::Theme>().get_stage_accent());
    let has_dot = |label: &str| {
        (30..70).any(|across| {
            is_near(
                screen.colour(label, across as f32 / 100.0, 0.5),
                [gold.red(), gold.green(), gold.blue()],
            )
        })
    };
    assert!(has_dot("Move 2:") && !has_dot("Move 1:"));
}

#[test]
fn the_engine_looks_deeper_when_it_is_asked() {
    let driver = studying();
    driver.click("2. f4:");
    driver.wait_for("Look deeper");
    driver.find("Depth 14");
    driver.click("Look deeper");
    driver.wait_for("Depth 16");
}

#[test]
fn a_variation_of_domino_is_kept_too() {
    let driver = Driver::with_settings("motion = false");
    driver.deal("K7M2-QX9P");
    driver.play_greedily(34);
    driver.key(Key::F3);
    driver.key(Key::Home);
    let other = driver.position().moves().last().unwrap();
    driver.play(other);
    driver.fill("Comment", "Bolder");
    let driver = driver.restarted();
    assert_eq!(driver.record().notes.after(&[other]).unwrap().comment(), "Bolder");
}
