//! What all five games do alike.

use std::collections::BTreeSet;

use brav_slint_support::testing::{AccessibleRole, ElementHandle, ElementQuery};
use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalSize};

use super::driver::Driver;
use crate::ui;

const GAMES: [&str; 5] = ["Dominó BRAV", "Reversi", "Mines", "Blocks", "Snake"];

/// The manual's one word and one key for each action.
fn manual() -> Vec<(&'static str, &'static str)> {
    let page = include_str!("../../docs/playing.md");
    let table = page
        .split_once("| word | key | to |")
        .unwrap()
        .1
        .lines()
        .skip(2)
        .take_while(|line| line.starts_with('|'));
    let cells = |line: &'static str| {
        line.split('|').map(|cell| cell.trim_matches([' ', '*', '`'])).collect::<Vec<_>>()
    };
    table.map(cells).map(|cells| (cells[1], cells[2])).collect()
}

impl Driver {
    fn controls(&self) -> Vec<ElementHandle> {
        let is_control = |element: &ElementHandle| {
            matches!(element.accessible_role(), Some(AccessibleRole::Button | AccessibleRole::Tab))
        };
        ElementQuery::from_root(&self.window).match_predicate(is_control).find_all()
    }

    /// Looks at a game while it is played, when it has ended, and in its replay.
    fn tour(&self, game: &str, look: &mut dyn FnMut()) {
        self.click(game);
        match game {
            "Mines" => {
                self.open("board.txt", "*...\n....\n..*.\n*...");
                self.click("4,1:");
                look();
                self.click("3,3:");
            }
            "Blocks" => {
                self.start(&["Practice"]);
                look();
                (0..30).for_each(|_| self.key(" "));
            }
            "Snake" => {
                self.deal("K7M2-QX9P-2S5");
                look();
                self.run(5000);
            }
            _ => {
                ["1", "j", "\n"].into_iter().for_each(|key| self.key(key));
                look();
                ["Resign", "Resign it"].into_iter().for_each(|label| self.click(label));
            }
        }
        self.wait_for("Play again");
        look();
        self.key_with(Key::Control, "r");
        look();
        self.key(Key::Escape);
    }
}

#[test]
fn every_game_has_the_manuals_word_and_key_for_each_action() {
    let (driver, manual) = (Driver::with_settings("motion = false"), manual());
    for game in GAMES {
        let mut seen = BTreeSet::new();
        driver.tour(game, &mut || {
            for control in driver.controls() {
                let (word, key) = (
                    control.accessible_label().unwrap(),
                    control.accessible_description().unwrap_or_default(),
                );
                if let Some((known, its_key)) = manual.iter().find(|(known, _)| word == known) {
                    assert_eq!(key, its_key, "{game}: {word}");
                    seen.insert(*known);
                } else {
                    let is_taken = manual
                        .iter()
                        .any(|(_, its_key)| key == its_key && !["Enter", "R"].contains(its_key));
                    assert!(!is_taken, "{game}: {word} has {key}");
                }
            }
        });
        let own: &[&str] = match game {
            "Mines" => &["Hint", "Undo", "Pause", "Restart", "Review"],
            "Blocks" => &["Hint", "Undo", "Pause", "Restart", "Watch replay"],
            "Snake" => &["Pause", "Restart", "Watch replay"],
            _ => &["Hint", "Undo", "Review"],
        };
        let shared =
            ["New game", "Learn", "History", "Menu", "Play again", "Share", "Back to the game"];
        let missing: Vec<_> =
            shared.iter().chain(own).filter(|word| !seen.contains(**word)).collect();
        assert!(missing.is_empty(), "{game}: {missing:?}");
    }
}

#[test]
fn the_top_bar_has_five_controls_and_no_notice_covers_any_control() {
    let driver = Driver::with_settings("motion = false");
    let edges = |element: &ElementHandle| {
        let (corner, size) = (element.absolute_position(), element.size());
        [corner.x, corner.y, corner.x + size.width, corner.y + size.height]
    };
    for (width, height) in [(800.0, 560.0), (900.0, 480.0)] {
        driver.window.window().set_size(LogicalSize::new(width, height));
        for (game, words) in
            GAMES.into_iter().flat_map(|game| [1, 4, 20].map(|words| (game, words)))
        {
            driver.click(game);
            let news = "Good news. ".repeat(words);
            driver.window.global::<ui::Shell>().set_news(news.as_str().into());
            driver.wait(1);
            let notice = driver
                .labelled(move |label| label == news)
                .iter()
                .map(edges)
                .find(|[left, _, right, _]| right > left)
                .unwrap();
            let controls: Vec<_> = driver.controls().iter().map(edges).collect();
            assert_eq!(
                controls.iter().filter(|control| control[1] < 12.0).count(),
                GAMES.len() + 5
            );
            for [left, top, right, bottom] in controls {
                assert!(
                    left >= notice[2]
                        || right <= notice[0]
                        || top >= notice[3]
                        || bottom <= notice[1],
                    "{game}, {words}: {notice:?}"
                );
            }
        }
    }
}

#[test]
fn escape_pauses_wherever_a_clock_runs_and_starts_nothing() {
    let driver = Driver::with_settings("[reversi]\nclock = 1");
    let starts: [(&str, &dyn Fn()); 4] = [
        ("Reversi", &|| driver.click("f5: open")),
        ("Mines", &|| {
            driver.open("board.txt", "*...\n....\n..*.\n*...");
            driver.click("4,1:");
        }),
        ("Blocks", &|| driver.click("Start")),
        ("Snake", &|| driver.click("Start")),
    ];
    for (game, start) in starts {
        driver.click(game);
        driver.key(Key::Escape);
        start();
        driver.run(2000);
        driver.key(Key::Escape);
        let paused = driver.labels();
        driver.think(3);
        assert!(driver.shows("Go on") && driver.labels() == paused, "{game}");
        driver.click("Go on");
    }
}

#[test]
fn the_unseen_cards_show_between_the_hands() {
    let driver = Driver::first_launch();
    driver.key("u");
    assert_eq!(driver.labelled(|label| label.starts_with("Unseen card:")).len(), 24);
    let [left, unseen, right] =
        ["Left card 1:", "Unseen card:", "Right card 1:"].map(|label| driver.centre(label).x);
    assert!(left < unseen && unseen < right);
    driver.key(Key::Escape);
    assert!(!driver.shows("Unseen card:"));
}

#[test]
fn a_clicked_slider_takes_the_arrows_and_a_typed_value() {
    let driver = Driver::first_launch();
    driver.menu("Settings");
    driver.click("Moves each");
    ["1", "4"].into_iter().for_each(|digit| driver.key(digit));
    driver.key(Key::LeftArrow);
    assert_eq!(driver.record().conditions().length, Some(13));
}

#[test]
fn a_key_is_added_to_others_and_the_keypads_are_their_own() {
    let driver = Driver::playing("Blocks");
    let press = |keypad: &str, text: &str| {
        driver.window.global::<ui::Shell>().set_keypad(keypad.into());
        driver.key(text);
    };
    driver.menu("Settings");
    driver.click("Add a key for Drop:");
    press("num4:", "4");
    driver.find("Key for Drop: Space or Num 4");
    press("", "\u{1b}");
    driver.start(&["Practice"]);
    // A key of the keypad that has no action still counts as what it types.
    [("", "4"), ("num4:", "4"), ("", " "), ("num0:", " ")]
        .into_iter()
        .for_each(|(keypad, text)| press(keypad, text));
    assert_eq!(driver.window.global::<ui::Blocks>().get_pieces(), 3);
}

#[test]
fn a_long_press_flags_a_cell_for_a_finger_and_not_for_a_mouse() {
    let driver = Driver::playing("Mines");
    driver.open("board.txt", "*...\n....\n..*.\n*...");
    let (position, button) = (driver.centre("4,1:"), slint::platform::PointerEventButton::Left);
    driver.send(WindowEvent::PointerPressed { position, button });
    driver.wait(600);
    driver.send(WindowEvent::PointerReleased { position, button });
    assert!(!driver.shows("4,1: covered") && !driver.shows("4,1: flag"));

    driver.platform.touch(
        driver.window.window(),
        driver.centre("1,1:"),
        std::time::Duration::from_millis(600),
    );
    driver.find("1,1: flag");
}
