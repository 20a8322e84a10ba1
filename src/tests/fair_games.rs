//! A head start, help, a shorter game and a clock, at the table.

use brav_core::play::{Seat, Start};
use slint::platform::Key;

use super::driver::{Driver, slot_label};
use crate::reversi::ReversiTable;

#[test]
fn the_head_start_is_suggested_and_follows_each_result() {
    let driver = Driver::first_launch().with_family();
    driver.beat_mum();
    let lead = driver.position().lead(brav_games::domino::Side::Right) - 30;
    driver.key(Key::Return);
    let next = driver.record().conditions();
    // Leo has moved to the second seat, and whoever did worse without the head start now gets one.
    assert!(
        i32::from(next.head_start).signum() * lead.signum() >= 0
            && i32::from(next.head_start).abs() <= lead.abs()
    );
    assert_eq!(next.length, Some(5));
}

#[test]
fn the_usual_length_comes_from_the_settings_and_a_short_game_is_not_rated() {
    let driver = Driver::first_launch().restarted_after(|home| {
        std::fs::write(home.join("settings.toml"), "[domino]\nlength = 6\n").unwrap();
    });
    driver.find("2 cards in the deck, Move 1 of 12");
    assert!(driver.record().start().code().unwrap().ends_with("-M6"));
    driver.click("Let the computer play Left");
    driver.click("Dragon");
    driver.play_out();
    driver.wait_for("Only a standard game is rated");
    driver.key(Key::F4);
    assert!(driver.shows("Dragon") && !driver.shows("Rated games"));
    driver.key(Key::Escape);
    driver.key(Key::F3);
    driver.wait_for("Analysis");
}

#[test]
fn only_the_helped_player_sees_the_best_cells() {
    let driver = Driver::first_launch().with_family();
    driver.more_choices();
    driver.choose_in("Best moves", "Leo");
    driver.click("Start game");
    driver.wait_until(|| driver.record().assisted);
    let values = || driver.labelled(|label| label.starts_with("The value of")).len();
    driver.click(&slot_label(driver.position().turn(), 0));
    assert_eq!(values(), 3);
    driver.key(Key::Escape);
    driver.play_greedily(1);
    driver.click(&slot_label(driver.position().turn(), 0));
    assert_eq!(values(), 0);
}

#[test]
fn reversi_gives_corners_and_values_to_one_seat() {
    let driver = Driver::playing("Reversi").with_family();
    driver.more_choices();
    driver.choose_in("Head start", "Leo");
    driver.slide("Size of the head start", 2);
    driver.choose_in("Best moves", "Leo");
    driver.click("Start game");
    driver.wait_for("Gold marks the best move.");
    driver.find("Black score: 4");
    driver.wait_until(|| driver.shown::<ReversiTable>().assisted);
    let rated = || {
        driver.labelled(|label| label.contains(": open") && label.matches(',').count() == 2).len()
    };
    assert_eq!(rated(), 4, "{:#?}", driver.labels());
    driver.click("d3:");
    assert_eq!(rated(), 0);
}

#[test]
fn the_clock_of_brav_gains_with_each_move_outlasts_a_restart_and_ends_the_game() {
    let driver = Driver::first_launch();
    driver.more_choices();
    driver.slide("Clock", 1);
    driver.slide("Extra time", 5);
    driver.click("Start game");
    driver.play_greedily(1);
    driver.think(20);
    driver.play_greedily(1);
    let driver = driver.restarted();
    assert!(
        driver.shows("Right has 1:05 left") && driver.shows("Left has 0:45 left"),
        "{:#?}",
        driver.labels()
    );
    driver.think(66);
    driver.wait_for("Right ran out of time");
    assert_eq!(driver.record().resigned, Some(Seat::First));
}

#[test]
fn the_dialog_offers_the_last_conditions_but_no_head_start_against_someone_else() {
    let driver = Driver::first_launch().with_family();
    driver.beat_mum();
    driver.click("Play again");
    driver.key(Key::F2);
    driver.choose_in("Head start", "Mum");
    driver.slide("Size of the head start", 7);
    driver.click("Start game");
    let driver = driver.restarted();
    for (opponent, head_start) in [("Two people", 7), ("The computer", 0)] {
        driver.key(Key::F2);
        driver.click(opponent);
        driver.click("Start game");
        let conditions = driver.record().conditions();
        assert_eq!((conditions.length, conditions.head_start.abs()), (Some(5), head_start));
    }
}
