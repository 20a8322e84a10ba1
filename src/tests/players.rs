//! A family at one window.

use std::fs;

use brav_core::play::{PersonId, Seat, daily};
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::picture::Screen;
use crate::mines::MinesTable;
use crate::ui;

const WON: &str = include_str!("../../tests/samples/domino-won-1.brav");

impl Driver {
    /// Mum is the first player, and Leo, who has just been added, is playing.
    pub fn with_family(self) -> Self {
        self.click("Who is playing:");
        self.fill("Your name", "Mum");
        self.click("Long hair");
        self.click("Save");
        self.click("Add a player");
        self.fill("The new player’s name", "Leo");
        self.click("Red cap");
        self.key(Key::Return);
        self.key(Key::Escape);
        self
    }

    pub fn give_name(&self, name: &str) {
        self.click("Who is playing:");
        self.fill("Your name", name);
        self.key(Key::Return);
        self.key(Key::Escape);
    }

    fn change_to(&self, name: &str) {
        self.click("Who is playing:");
        self.click(name);
        self.find(&format!("Who is playing: {name}"));
    }

    /// Plays a game of five moves each against Mum, which Leo begins so far ahead that he must win.
    pub fn beat_mum(&self) {
        self.more_choices();
        self.click("Two people");
        self.choose_in("Head start", "Leo");
        self.slide("Size of the head start", 30);
        self.slide("Length", 5);
        self.click("Start game");
        self.play_greedily(10);
        self.wait_for("Leo wins");
    }

    /// Clicks one of the options in a row of the new-game dialog.
    pub fn choose_in(&self, row: &str, option: &str) {
        let wanted = option.to_owned();
        let options = self.find(row).query_descendants();
        let found = options.match_predicate(move |each| {
            each.accessible_label().is_some_and(|label| label == wanted)
        });
        found.find_first().unwrap().invoke_accessible_default_action();
        self.settle();
    }

    fn results(&self) -> usize {
        self.saved_games().iter().filter(|game| game.is_result()).count()
    }

    fn lose_to_chick(&self) {
        self.click("Play Chick");
        self.wait_for("Your turn");
        self.play_greedily(1);
        self.click("Resign");
        self.click("Resign it");
        self.wait_for("You resigned");
    }

    /// Whether the red of Leo's cap is in a seat.
    fn shows_cap(&self, seat: &str) -> bool {
        let screen = Screen::at_rest(self);
        let pixel = screen.within(&format!("Let the computer play {seat}"));
        (0..2500)
            .any(|at| pixel((at % 50) as f32 / 50.0, (at / 50) as f32 / 50.0) == [0xd6, 0x3c, 0x32])
    }
}

fn with_a_won_game() -> Driver {
    Driver::launch_after(|home| {
        fs::create_dir(home.join("domino")).unwrap();
        fs::write(home.join("domino/20260101-120000-000abcd.brav"), WON).unwrap();
    })
}

#[test]
fn someone_who_plays_alone_meets_no_player() {
    let driver = Driver::against("Chick");
    driver.play_greedily(1);
    driver.key_with(Key::Control, "o");
    assert!(driver.shows("Chick – You") && !driver.shows("Give to…"));
    assert!(!driver.path("players").exists() && !driver.path("player.toml").exists());
}

#[test]
fn one_players_games_change_nothing_of_anothers_and_the_last_to_play_comes_back() {
    let driver = with_a_won_game().with_family();
    assert_eq!(driver.results(), 0);
    driver.lose_to_chick();
    driver.click("Mines");
    let leos = driver.session::<MinesTable, _>(|session| session.id().clone());
    driver.change_to("Mum");
    assert_ne!(driver.session::<MinesTable, _>(|session| session.id().clone()), leos);
    driver.click("Dominó BRAV");
    assert!(driver.results() == 1 && driver.record().resigned.is_none());

    driver.change_to("Leo");
    let driver = driver.restarted();
    assert!(driver.shows("Who is playing: Leo") && driver.shows("You resigned"));
}

#[test]
fn everyone_has_their_own_try_at_the_deal_of_the_day() {
    let driver = Driver::first_launch().with_family();
    for name in ["Leo", "Mum"] {
        driver.change_to(name);
        driver.key(Key::F2);
        driver.click("The computer");
        driver.click("Deal of the day");
        let game = driver.record();
        assert!(daily::day_of(&game).is_some() && game.is_blank() && !game.assisted);
        driver.play_greedily(1);
    }
}

#[test]
fn faces_and_the_score_follow_two_players_through_a_rematch_whoever_has_the_window() {
    let driver = Driver::first_launch().with_family();
    assert!(driver.shows_cap("Right") && !driver.shows_cap("Left"));
    driver.beat_mum();
    driver.find("Games won: Mum 0, Leo 1.");
    driver.click("With the old head start");
    assert!(driver.shows_cap("Left") && !driver.shows_cap("Right"));
    driver.find("Left score: 30");

    driver.change_to("Mum");
    assert_eq!(driver.results(), 1);
    driver.key(Key::F2);
    assert_eq!(
        driver.window.global::<ui::Duel>().get_partners().row_data(0).unwrap().score,
        "0 – 1"
    );
}

#[test]
fn a_guest_leaves_no_results() {
    let driver = Driver::first_launch();
    driver.change_to("Guest");
    driver.lose_to_chick();
    let folder = driver.session::<crate::domino::DominoTable, _>(|session| {
        session.saves().library.folder().to_owned()
    });
    let driver = driver.restarted();
    assert!(driver.shows("Who is playing: Player 1") && driver.results() == 0 && !folder.exists());
}

#[test]
fn a_game_is_given_away_with_its_figures() {
    let driver = Driver::first_launch().with_family();
    driver.key(Key::F2);
    driver.click("The computer");
    driver.click("Deal of the day");
    driver.play_greedily(1);
    driver.click("Resign");
    driver.click("Resign it");
    driver.key_with(Key::Control, "o");
    driver.click("Give to…");
    driver.click("Mum");
    driver.settle();
    assert!(driver.results() == 0 && driver.shows("The game now belongs to Mum."));
    let days = |folder: &std::path::Path| {
        brav_store::ProgressFile::peek(&folder.join("domino")).unwrap().days.len()
    };
    let leos = driver.path("players").read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!([days(&leos), days(&driver.path(""))], [0, 1]);

    driver.change_to("Mum");
    driver.key(Key::F4);
    assert!(driver.results() == 1 && driver.shows("Rated games"));
}

#[test]
fn a_removed_player_comes_back_whole_and_a_new_name_shows_in_old_games() {
    let driver = Driver::first_launch().with_family();
    driver.beat_mum();
    driver.click("Who is playing:");
    driver.click("Change name or face");
    driver.fill("Your name", "MUM");
    driver.key(Key::Return);
    driver.find("There is already a player called “MUM”");
    driver.fill("Your name", "Leon");
    driver.key(Key::Return);
    driver.click("Change name or face");
    driver.click("Remove this player");
    driver.find("Who is playing: Mum");

    let driver = driver.restarted();
    driver.key_with(Key::Control, "o");
    driver.find("Mum – Leon");
    driver.key_with(Key::Control, "p");
    driver.click("Removed…");
    driver.click("Bring back Leon");
    driver.click("Leon");
    assert_eq!(driver.record().players()[Seat::Second].id(), Some(PersonId::FIRST));
}
