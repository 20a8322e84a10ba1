//! What a screen reader is given to say. `benches/speech.py` tries the same with Orca itself.

use brav_games::domino::Side;
use slint::platform::Key;

use super::analysis::WIPE_OUT;
use super::driver::{Driver, spoken};

const REVIEW_GREETING: &str = "Review. Left and Right step through the game, and Escape leaves.";

impl Driver {
    fn hear(&self, key: impl Into<slint::SharedString>) -> String {
        self.key(key);
        self.heard()
    }

    /// Lets the computer move, until the words come.
    #[track_caller]
    fn hear_until(&self, is_it: impl Fn(&str) -> bool) -> String {
        let heard =
            (0..6000).map(|_| self.idle()).map(|()| self.heard()).find(|words| is_it(words));
        heard.unwrap_or_else(|| panic!("the last words were {:?}", self.heard()))
    }

    /// The words that a game ends with.
    fn play_by_ear(&self, make_move: impl Fn()) -> String {
        loop {
            make_move();
            let heard =
                self.hear_until(|words| words.contains("Your turn") || words.contains("F3"));
            if heard.contains("F3") {
                return heard;
            }
        }
    }
}

#[test]
fn brav_says_each_change_once_and_its_keys_read_the_table() {
    let driver = Driver::first_launch();
    assert_eq!(driver.heard(), "Dominó BRAV. K tells the keys. Right to play");
    driver.deal("K7M2-QX9P");
    driver.heard();
    let hand = driver.hear("d");
    let card = driver.position().slots(Side::Right)[0].unwrap();
    let first = format!("Card 1: {}.", spoken(card.face()));
    assert!(hand.starts_with(&format!("Right. {first} Card 2:")), "{hand}");
    driver.key_with(Key::Shift, "D");
    assert!(driver.heard().starts_with("Left. Card 1:"));

    assert_eq!(driver.hear("1"), first);
    let aimed = driver.hear("j");
    let points = aimed.strip_prefix("f3, ").unwrap();
    assert_eq!(driver.narrator().absolute_position(), driver.find("f3: open").absolute_position());
    let around = driver.hear("a");
    assert!(around.starts_with("Above: empty. Left: empty. Right: empty. Below: "), "{around}");
    assert_eq!(driver.hear("c"), aimed);

    let laid = format!("Right laid {} on f3 for {points}.", spoken(card.face()));
    let score = format!("Left 0, Right {}", driver.heard().split(' ').nth(1).unwrap());
    assert_eq!(driver.hear(Key::Return), format!("{laid} {score}. Left to play"));
    assert_eq!(driver.hear("s"), format!("{score}. 23 cards in the deck"));
    assert_eq!(driver.hear("w"), format!("{laid} {score}. Left to play"));
    driver.key_with(Key::Control, "z");
    assert_eq!(driver.heard(), "Taken back. Right to play");
}

#[test]
fn the_same_words_are_said_again_by_moving_the_focus() {
    let driver = Driver::playing("Reversi");
    assert_eq!(driver.heard(), "Reversi. K tells the keys. Black to play");
    let [first, second] = [(); 2].map(|()| (driver.hear("s"), driver.narrator().size()));
    assert_eq!(first.0, "Black 2, White 2");
    assert!(first.0 == second.0 && first.1 != second.1);
}

#[test]
fn a_dialog_silences_the_table_and_its_problem_goes_to_the_field() {
    let driver = Driver::first_launch();
    assert_eq!(driver.hear(Key::F2), "");
    driver.click("More choices");
    driver.click("Cards and seats");
    driver.fill("Deal code", "K7");
    assert_eq!(driver.hear(Key::Return), "");
    driver.wait(500);
    let problem = driver.find("Deal code").accessible_description().unwrap();
    assert!(problem.contains("K7") && driver.shows(&problem), "{problem}");
    assert_eq!(driver.hear(Key::Escape), "Right to play");
}

/// The weakest level plays by chance. After a win, a stronger one is offered in the place of a rematch.
fn offers_next_game(ending: &str) -> bool {
    ending.contains(if ending.contains("would suit you") {
        "Enter: Next: "
    } else {
        "Enter: Play again"
    })
}

#[test]
fn a_game_of_brav_is_played_by_ear_and_then_reviewed() {
    let driver = Driver::against("Chick");
    let ending = driver.play_by_ear(|| {
        let hand = driver.hear("d");
        driver.key(&hand.split("Card ").nth(1).unwrap()[..1]);
        driver.hear("j");
        driver.key(Key::Return);
    });
    assert!(driver.record().is_over() && offers_next_game(&ending), "{ending}");
    driver.key(Key::F3);
    driver.key(Key::Home);
    let first = driver.record().played()[0].cell;
    let step = driver.hear(Key::RightArrow);
    assert!(step.contains(" laid ") && step.contains(&format!(" on {first} for ")), "{step}");
    let keys = driver.hear("k");
    assert!(keys.starts_with("Left and Right step") && !keys.contains("move the cursor"), "{keys}");
    driver.hear(Key::End);
    driver.hear("m");
    let keys = driver.hear("k");
    assert!(keys.starts_with("1 to 5 pick a card") && keys.contains("M lets the arrows"), "{keys}");
    for key in ["2".into(), slint::SharedString::from(Key::Return)] {
        assert_eq!(driver.hear(key), "No change.");
    }
}

#[test]
fn a_game_of_reversi_is_played_by_ear() {
    let driver = Driver::playing("Reversi");
    driver.click("Play Chick");
    driver.heard();
    assert_eq!(driver.hear("j"), "d3: open, turns 1 disc");
    assert!(driver.hear("a").ends_with("Below: empty; white disc; black disc."));
    driver.key(Key::Return);
    let both = driver.hear_until(|words| words.contains("Your turn"));
    assert!(both.ends_with("You 3, Chick 3. Your turn"), "{both}");
    let ending = driver.play_by_ear(|| {
        driver.hear("j");
        driver.key(Key::Return);
    });
    assert!(driver.shows("Game over") && offers_next_game(&ending), "{ending}");
}

#[test]
fn a_game_of_mines_is_played_by_ear() {
    let driver = Driver::playing("Mines");
    driver.open("board.txt", "*...\n....\n....\n*...");
    driver.heard();
    assert_eq!(driver.hear(Key::DownArrow), "covered, column 3, row 3");
    assert_eq!(driver.hear(Key::Return), "12 cells opened. 0, column 3, row 3");
    assert_eq!(driver.hear("j"), "1, column 2, row 4");
    assert_eq!(driver.hear("a"), "Above: covered; 1; 0. Left: covered. Right: 0. Below: edge.");
    driver.key(Key::LeftArrow);
    driver.heard();
    assert_eq!(driver.hear("f"), "flag, column 1, row 4");
    assert!(driver.hear("s").starts_with("Mines left: 1. Time: 0:00. 4 columns, 4 rows."));
    for _ in 0..2 {
        driver.key(Key::UpArrow);
        driver.key(Key::Return);
    }
    assert!(driver.hear_until(|words| words.contains("F3")).starts_with("Cleared!"));
}

#[test]
fn a_command_that_is_not_available_says_so() {
    let driver = Driver::first_launch();
    driver.key(Key::F10);
    assert_eq!(driver.find("Review").accessible_description().unwrap(), "Not available now");
    driver.key(Key::Escape);
    driver.heard();
    driver.key_with(Key::Control, "r");
    assert_eq!(driver.heard(), "There is no game to replay yet.");
    assert_eq!(driver.hear(Key::F3), "There is no game to review yet.");
    let speaker = driver.narrator().size();
    assert_eq!(driver.hear(Key::F3), "There is no game to review yet.");
    assert_ne!(driver.narrator().size(), speaker, "the words are said again");
}

#[test]
fn a_review_says_how_to_leave_it_and_why_a_step_goes_nowhere() {
    const CAUTION: &str = "The game is not over, so the engine and variations would count as help.";
    let driver = Driver::playing("Reversi");
    for square in ["d3", "c3"] {
        driver.click(&format!("{square}: open"));
    }
    driver.heard();
    assert_eq!(driver.hear(Key::F3), format!("{REVIEW_GREETING} Move 2 of 2. {CAUTION}"));
    assert_eq!(driver.hear(Key::F3), REVIEW_GREETING);
    assert_eq!(driver.hear(Key::End), "This is the last move.");
    assert!(driver.hear(Key::LeftArrow).ends_with("Move 1 of 2"));
    assert_eq!(driver.hear(Key::UpArrow), CAUTION);
    assert_eq!(driver.hear(Key::Home), "Move 0 of 2");
    assert_eq!(driver.hear(Key::LeftArrow), "This is the start of the game.");
}

#[test]
fn the_list_of_games_says_all_that_its_row_shows() {
    let driver = Driver::playing("Reversi");
    WIPE_OUT.split(' ').for_each(|square| driver.click(&format!("{square}: open")));
    driver.click("History");
    driver.wait_for("Black – White");
    let spoken = driver.find("Your games").accessible_description().unwrap();
    assert!(spoken.ends_with("on the table, Won, Your best"), "{spoken}");
}

#[test]
fn home_and_end_take_the_cursor_along_its_row() {
    let driver = Driver::playing("Reversi");
    driver.heard();
    assert_eq!(driver.hear(Key::End), "h5: empty");
    driver.hear(Key::UpArrow);
    assert_eq!(driver.hear(Key::End), "edge");
    assert_eq!(driver.hear(Key::Home), "a4: empty");
    driver.key(Key::Tab);
    assert_eq!(driver.hear(Key::Home), "a4: empty", "the board has the keyboard again");
}

#[test]
fn a_finished_review_tells_its_keys_and_where_its_mistakes_come_round() {
    let driver = Driver::playing("Reversi");
    WIPE_OUT.split(' ').for_each(|square| driver.click(&format!("{square}: open")));
    driver.heard();
    driver.key(Key::F3);
    let verdict = driver.hear_until(|words| words.contains("could have been better"));
    assert!(verdict.starts_with(REVIEW_GREETING), "{verdict}");

    assert_eq!(driver.hear("m"), "The arrows move the cursor.");
    assert_eq!(driver.hear(Key::End), "h5: empty");
    assert_eq!(driver.hear(Key::Escape), "The arrows step through the game.");

    assert!(driver.hear(Key::DownArrow).starts_with("This is the first mistake."));
    assert!(driver.hear(Key::UpArrow).starts_with("This is the last mistake."));
    assert!(!driver.hear(Key::UpArrow).starts_with("This is the"));
    driver.hear("b");
    assert!(driver.hear(Key::DownArrow).starts_with("Back to the real moves."));

    driver.hear(Key::Home);
    let square = &driver.hear("j")[..2];
    assert!(driver.hear(Key::Return).contains(&format!("played {square}")));
    driver.hear(Key::End);
    driver.click("Next mistake");
    driver.click("Try it yourself");
    driver.heard();
    for _ in 0..2 {
        assert_eq!(driver.hear("m"), "The arrows move the cursor.");
    }
}
