//! Whether every text has the room that it needs, in each language, in a window of 900×480.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::Duration;

use brav_core::words::Language;
use brav_games::{domino, reversi};
use brav_slint_support::testing::clipped_texts;
use slint::platform::Key;
use slint::{ComponentHandle, LogicalSize, SharedString};

use super::driver::Driver;
use super::lessons::take_lessons;
use crate::ui;

/// A tour finds its way in English, and looks at each screen in every language.
struct Tour {
    driver: Driver,
    clipped: RefCell<BTreeSet<SharedString>>,
}

impl Tour {
    fn look(&self) {
        let window = &self.driver.window;
        for language in Language::all().skip(1).chain([Language::ENGLISH]) {
            window
                .global::<ui::Settings>()
                .invoke_change("language".into(), language.code().into());
            self.driver.platform.advance(Duration::ZERO);
            self.clipped.borrow_mut().extend(clipped_texts(window.window()));
        }
        self.driver.settle();
    }

    fn key(&self, key: impl Into<SharedString>) {
        self.driver.key(key);
        self.look();
    }

    #[track_caller]
    fn click(&self, label: &str) {
        self.driver.click(label);
        self.look();
    }

    fn ending(&self) {
        self.driver.wait(2000);
        self.driver.find("Share");
        self.look();
    }

    fn pages(&self, keys: &[Key]) {
        for key in [Key::F1, Key::F2, Key::F4].iter().chain(keys) {
            self.key(*key);
            self.driver.key(Key::Escape);
        }
        for key in ["o", "f", "s", ","] {
            self.driver.key_with(Key::Control, key);
            self.look();
        }
    }

    fn finish(self) {
        assert!(self.clipped.borrow().is_empty(), "{:#?}", self.clipped.borrow());
    }

    fn of(game: &str) -> Self {
        let driver = Driver::with_settings("motion = false");
        driver.window.window().set_size(LogicalSize::new(900.0, 480.0));
        let tour = Self { driver, clipped: RefCell::default() };
        tour.driver.settle();
        tour.click(game);
        tour
    }
}

#[test]
fn dominos_screens_and_lessons_fit() {
    let tour = Tour::of("Dominó BRAV");
    tour.click("Let the computer play Left");
    ["\u{1b}", "u", "\u{1b}", "1", "j", "\n"].into_iter().for_each(|key| tour.key(key));
    ["Resign", "Resign it"].into_iter().for_each(|label| tour.click(label));
    tour.ending();
    let play = |played| tour.driver.play(played);
    take_lessons(&tour.driver, &domino::lessons::lessons(), play, || tour.look());
    tour.pages(&[Key::F5, Key::F6, Key::F7, Key::F10]);
    tour.driver.click("Layouts");
    tour.driver.wait_for("Letters");
    tour.look();
    tour.finish();
}

#[test]
fn reversis_screens_and_lessons_fit() {
    let tour = Tour::of("Reversi");
    tour.click("Set up");
    tour.driver.open("game.txt", "e6 f4 e3 f6 g5 d6 e7 f5");
    tour.click("c5: open");
    tour.ending();
    tour.key(Key::F3);
    tour.driver.wait_for("Move 8: f5 ??");
    tour.click("Move 8:");
    ["Variations", "g6: open"].into_iter().for_each(|label| tour.click(label));
    let play = |played| tour.driver.click(&format!("{played}: open"));
    take_lessons(&tour.driver, &reversi::lessons::lessons(), play, || tour.look());
    tour.pages(&[Key::F5]);
    tour.finish();
}

#[test]
fn the_openings_and_their_drill_fit() {
    let tour = Tour::of("Reversi");
    tour.driver.key(Key::F5);
    ["Openings", "Tiger", "c4: open"].into_iter().for_each(|label| tour.click(label));
    tour.driver.wait_for("Your move");
    ["f4: open", "Hint"].into_iter().for_each(|label| tour.click(label));
    tour.finish();
}

#[test]
fn the_screens_of_mines_fit() {
    let tour = Tour::of("Mines");
    tour.driver.open("board.txt", "*...\n....\n..*.\n*...");
    ["4,1:", "3,3:"].into_iter().for_each(|cell| tour.click(cell));
    tour.ending();
    [Key::F3, Key::F5, Key::Return].into_iter().for_each(|key| tour.key(key));
    tour.driver.key(Key::F5);
    tour.click("Race the clock");
    tour.pages(&[]);
    tour.finish();
}

#[test]
fn the_screens_of_blocks_fit() {
    let tour = Tour::of("Blocks");
    ["New game", "Set up a well…"].into_iter().for_each(|label| tour.click(label));
    tour.driver.key(Key::Escape);
    ["Learn", "New game", "Dig", "Two players", "More choices", "Versus"]
        .into_iter()
        .for_each(|mode| tour.click(mode));
    tour.driver.key(Key::Return);
    tour.driver.run(4000);
    tour.look();
    while !tour.driver.shows("Share") {
        tour.driver.key(" ");
        tour.driver.run(200);
    }
    tour.ending();
    tour.pages(&[]);
    ["Handling", "Left player"].into_iter().for_each(|tab| tour.click(tab));
    tour.finish();
}

#[test]
fn the_screens_of_snake_fit() {
    let tour = Tour::of("Snake");
    ["New game", "Second journey", "Two snakes", "More choices", "Classic", "Draw a maze…"]
        .into_iter()
        .chain(["Portals", "Apples"])
        .for_each(|label| tour.click(label));
    tour.pages(&[]);
    tour.finish();
}
