//! Games against the levels: the rating, what help costs, resigning, and duplicate matches.

use brav_core::play::{DealCode, Level, Player, Record};
use brav_games::domino::{Domino, Setup, Side};
use brav_store::save;
use chrono::NaiveDate;
use slint::platform::Key;

use super::driver::Driver;

fn rated_games(driver: &Driver) -> usize {
    driver.key(Key::F4);
    let labels = driver.labels();
    driver.key(Key::Escape);
    labels.iter().find_map(|label| label.strip_prefix("Rated games: ")?.parse().ok()).unwrap_or(0)
}

#[test]
fn a_clear_win_is_graded_and_offers_a_stronger_level_first() {
    // Level 1 has played its worst so far, and each side has a card left.
    let mut game = Record::<Domino>::new(Setup::from_code(DealCode::of_day(NaiveDate::default())));
    for _ in 0..32 {
        let position = *game.now().position();
        let sign = if position.turn() == Side::Right { 1 } else { -1 };
        game.play(
            position.moves().max_by_key(|played| sign * position.points(*played) as i32).unwrap(),
        )
        .unwrap();
    }
    game = game.reseated(Side::Left.seat(), Player::computer(Level::new(1).unwrap()));
    game.assisted = false;
    let driver = Driver::launch_after(|home| {
        std::fs::create_dir(home.join("domino")).unwrap();
        std::fs::write(home.join("domino/game.brav"), save::to_text(&game)).unwrap();
    });
    driver.play_out();
    driver.wait_for("Your accuracy");
    assert!(driver.shows("a first rating of"));
    assert_eq!(rated_games(&driver), 1);
    driver.key(Key::F4);
    let figure = |name: &str| {
        driver.labels().iter().find_map(|label| label.strip_prefix(name)?.parse::<i32>().ok())
    };
    assert!(figure("Rating: ").is_some() && figure("Highest: ") == figure("Rating: "));
    driver.click("Accuracy");
    driver.find("Latest game:");
    driver.key(Key::Escape);

    let level = driver.find("Next:").accessible_label().unwrap().replace("Next: ", "");
    driver.key(Key::Return);
    assert!(level != "Chick" && driver.shows(&level) && driver.record().played().is_empty());
}

#[test]
fn the_first_hint_says_what_it_costs() {
    let driver = Driver::against("Chick");
    driver.key("h");
    driver.panel("Take a hint?");
    driver.find("With help, this game will not count for your rating or your records. Enter:");
    driver.click("Play on");
    assert!(!driver.record().assisted);

    driver.key("h");
    driver.click("Show the hint");
    driver.wait_for("The best move");
    assert!(driver.record().assisted);
    driver.key("2");
    driver.key("h");
    driver.wait_for("The best cell for this card");
}

#[test]
fn taking_a_move_back_says_what_another_would_cost() {
    let driver = Driver::against("Chick");
    driver.play_greedily(1);
    driver.wait_for("Your turn");
    driver.click("Undo");
    driver.find("Another move here makes the game unrated.");
    driver.click("Redo");
    assert!(!driver.shows("unrated") && !driver.record().assisted);
}

#[test]
fn resigning_is_a_rated_loss_and_enter_never_does_it() {
    let driver = Driver::against("Rabbit");
    driver.play_greedily(1);
    driver.wait_for("Your turn");
    driver.click("Resign");
    driver.key(Key::Return);
    assert!(!driver.record().has_ended());

    driver.click("Resign");
    driver.click("Resign it");
    driver.wait_for("You resigned");
    let driver = driver.restarted();
    driver.wait_for("You resigned");
    assert_eq!(rated_games(&driver), 1);
}

#[test]
fn a_rated_game_that_is_left_is_kept_or_resigned() {
    let driver = Driver::against("Rabbit");
    for (answer, rated) in [("Keep it for later", 0), ("Resign it", 1)] {
        driver.wait_for("Your turn");
        driver.play_greedily(1);
        driver.wait_for("Your turn");
        driver.key(Key::F2);
        driver.key(Key::Return);
        driver.click(answer);
        assert_eq!(rated_games(&driver), rated);
    }
}

#[test]
fn a_duplicate_match_plays_one_deal_from_both_seats_and_adds_the_points() {
    let driver = Driver::with_settings("motion = false");
    driver.give_name("Ana");
    driver.new_game_choices();
    driver.click("Duplicate match:");
    driver.click("Start game");
    driver.find("Game 1 of 2");
    driver.play_greedily(34);
    let first = driver.record();
    driver.wait_for("Second game");
    driver.click("Second game");
    assert!(driver.shows("Game 2 of 2.") && driver.shows("A known deal is not rated."));
    assert_eq!(driver.record().start().deal, first.start().deal);
    assert_eq!(*driver.record().players(), first.players().clone().swapped());

    // The same moves from the other seats give each player all the points of one game.
    driver.play_greedily(34);
    driver.wait_for("It’s a draw");
    let total = driver.position().score(Side::Left) + driver.position().score(Side::Right);
    assert!(
        driver.labelled(move |label| label == format!("Both games: {total}")).len() == 2,
        "{:#?}",
        driver.labels()
    );
}
