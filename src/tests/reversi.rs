use brav_core::play::Record;
use brav_games::reversi::{Move, Reversi, Side};
use brav_games::testing::reversi_game as game;
use slint::platform::Key;

use super::driver::Driver;
use crate::reversi::ReversiTable;

fn record(driver: &Driver) -> Record<Reversi> {
    driver.session::<ReversiTable, _>(|session| session.game().clone())
}

#[test]
fn a_whole_game_with_passes_is_played_and_undone_across_them() {
    let passes = |record: &Record<Reversi>| {
        record.line().iter().filter(|played| **played == Move::Pass).count()
    };
    let planned = (1..)
        .map(|step| game((0..60).map(|n| n * step)))
        .find(|record| passes(record) >= 2)
        .unwrap();
    let driver = Driver::playing("Reversi");
    for (played, after) in planned.line().iter().zip(planned.states().skip(1)) {
        if *played == Move::Pass {
            driver.find(&format!("{:?} has no move, and passes", after.turn().other()));
            driver.wait(2000);
            assert!(driver.shows("had no move and passed"));
        } else {
            driver.click(&format!("{played}: open"));
        }
        driver.find(&format!("Black score: {}", after.count(Side::Black)));
        driver.find(&format!("White score: {}", after.count(Side::White)));
    }
    driver.wait(1000);
    driver.find("Game over");
    assert_eq!(record(&driver).played(), planned.played());

    let discs = planned.line().len() - passes(&planned);
    (0..discs).for_each(|_| driver.key_with(Key::Control, "z"));
    assert_eq!(*record(&driver).now(), Reversi::START);
    (0..discs).for_each(|_| driver.key_with(Key::Control, "y"));
    assert_eq!(record(&driver).played(), planned.played());
}

#[test]
fn each_game_is_resumed_where_it_was_left_and_stops_thinking_meanwhile() {
    let driver = Driver::playing("Reversi");
    driver.click("Let the computer play White");
    driver.click("Fox");
    driver.click("d3: open");
    driver.key_with(Key::Control, "1");
    driver.wait(1);
    driver.play_greedily(1);
    (0..20).for_each(|_| driver.idle());
    driver.key_with(Key::Control, "2");
    driver.wait(1);
    assert_eq!(record(&driver).played().len(), 1);
    driver.wait_for("Your turn");

    let driver = driver.restarted();
    assert_eq!(record(&driver).played().len(), 2);
    driver.click("Dominó BRAV");
    driver.wait(1);
    driver.find("Deck: 23");
}

#[test]
fn the_keyboard_plays_and_a_hint_values_each_move() {
    let driver = Driver::playing("Reversi");
    driver.key(Key::UpArrow);
    driver.key(Key::Return);
    driver.find("d3: black disc");
    driver.key("H");
    driver.wait_for("looks best");
    assert_eq!(
        driver
            .labels()
            .iter()
            .filter(|label| label.find(": open, turns 1 disc, ") == Some(2))
            .count(),
        3
    );
    driver.key(Key::Return);
    assert!(record(&driver).assisted && record(&driver).played().len() == 2);
}

#[test]
fn a_file_goes_to_its_game_and_a_bad_one_leaves_the_table_as_it_was() {
    let driver = Driver::first_launch();
    driver.open("two.pgn", "1. f5 d6\n1. d3 c5 2. f6");
    driver.click("Black – White, 5 – 2, game 2");
    let before = record(&driver);
    assert_eq!(before.played().len(), 3);
    driver.open("bad.txt", "f5f6e6f4a1");
    assert!(driver.shows("game 1: move 5: a1 encloses no disc"));
    assert_eq!(record(&driver), before);
}

#[test]
fn a_copied_game_is_pasted_back() {
    let driver = Driver::playing("Reversi");
    driver.click("f5: open");
    driver.key_with(Key::Control, "c");
    driver.new_game_choices();
    driver.click("Random");
    driver.key(Key::Return);
    assert!(record(&driver).start().dealt.is_some());
    driver.key_with(Key::Control, "v");
    driver.find("Black played f5.");
}

#[test]
fn giving_a_seat_away_after_an_undo_adds_no_result() {
    let driver = Driver::playing("Reversi");
    "e6 f4 e3 f6 g5 d6 e7 f5 c5"
        .split(' ')
        .for_each(|square| driver.click(&format!("{square}: open")));
    driver.key_with(Key::Control, "z");
    driver.click("Let the computer play White");
    driver.click("Dragon");
    driver.key(Key::F4);
    driver.find("Games: 1");
    assert!(
        !driver.shows("Rating")
            && driver.session::<ReversiTable, _>(|session| session
                .history()
                .unwrap()
                .finished(None)
                .len())
                == 1
    );
}

#[test]
fn the_cursor_is_spoken_but_not_written_and_goes_with_its_game() {
    let driver = Driver::playing("Reversi");
    driver.key(Key::UpArrow);
    driver.find("Cursor on d3: open");
    driver.find("Play on a dot");
    driver.key(Key::F2);
    driver.key(Key::Return);
    assert!(!driver.shows("Cursor on"));
    driver.key(Key::Return);
    assert_eq!(record(&driver).played(), []);
}
