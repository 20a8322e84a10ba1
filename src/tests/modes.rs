//! What stands on a table in the place of its game, and the cycle that keeps a table up to date.

use brav_core::play::{Controller, Turn};
use slint::platform::Key;

use super::driver::Driver;
use crate::domino::DominoTable;
use crate::shell::ShellHandle;

#[test]
fn a_variation_is_played_on_the_table_and_is_no_game_of_its_own() {
    let driver = Driver::against("Chick");
    driver.play_greedily(1);
    while driver.record().turn() != Turn::Choice(Controller::Person) {
        driver.idle();
    }
    driver.click("Resign");
    driver.click("Resign it");
    let own = driver.record();
    driver.key(Key::F3);
    driver.key(Key::Home);
    while let Some(played) = driver.position().moves().last() {
        driver.play(played);
    }
    assert!(driver.on_table().is_over() && driver.on_table().line() != own.line());
    let own = own.with_extras(&driver.record());
    assert_eq!((driver.saved_games().len(), driver.record()), (1, own.clone()));
    // The first Escape leaves the variation, and the second the analysis board.
    driver.key(Key::Escape);
    driver.key(Key::Escape);
    assert_eq!(driver.on_table(), own);
    let driver = driver.restarted();
    assert_eq!((driver.saved_games().len(), driver.on_table()), (1, own));
}

#[test]
fn a_table_is_updated_once_for_an_event_even_if_that_changes_the_screen() {
    let driver = Driver::first_launch();
    let updates = || driver.shell.borrow().host::<DominoTable>().updates;
    driver.key(Key::F6);
    driver.click("Solve: Puzzle of the day");
    // The puzzle comes from the background, and closes the page.
    while driver.on_table().line().is_empty() {
        let before = updates();
        ShellHandle::of(&driver.shell).act(|_| {});
        assert_eq!(updates(), before + 1);
        std::thread::yield_now();
    }
    assert!(driver.shows("Find the best move"));
}
