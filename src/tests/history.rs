//! Finding, tidying and sharing games.

use std::fs;

use brav_core::play::calendar;
use chrono::Days;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use super::driver::{COPIED, Driver};
use crate::ui;

impl Driver {
    /// The results in the list, from the top.
    fn listed(&self) -> Vec<String> {
        self.settle();
        self.window.global::<ui::Files>().get_games().iter().map(|game| game.score.into()).collect()
    }

    /// What a screen reader says of the list.
    fn list_says(&self) -> String {
        let lists = self.labelled(|label| label == "Your games");
        lists.iter().filter_map(|list| list.accessible_description()).map(String::from).collect()
    }

    /// Opens a board with one mine in a corner, and clears it or hits the mine after so many seconds.
    fn play_mines(&self, seconds: u32, is_won: bool) {
        self.deal(&format!("K7M2-QX9{seconds}-B"));
        self.wait_until(|| {
            self.shown::<crate::mines::MinesTable>().now().layout().is_some()
                && !self.shows("Start game")
        });
        let game = self.shown::<crate::mines::MinesTable>().now().clone();
        let (mines, safe): (Vec<usize>, Vec<usize>) =
            game.grid().cells().partition(|cell| game.layout().unwrap().is_mine(*cell));
        let mines_adapter = self.window.global::<ui::Mines>();
        mines_adapter.invoke_mark(mines[1] as i32);
        mines_adapter
            .invoke_open(self.window.global::<ui::Mines>().get_pointed().max(safe[0] as i32));
        self.think(seconds);
        (if is_won { safe } else { mines })
            .into_iter()
            .for_each(|cell| mines_adapter.invoke_open(cell as i32));
        self.wait_for("Play again");
    }
}

/// The history of Mines, with a win in 2 s yesterday, and today a loss and then a win in 5 s.
fn three_games() -> Driver {
    let driver = Driver::playing("Mines");
    driver.play_mines(2, true);
    let first = driver.session::<crate::mines::MinesTable, _>(|session| {
        session.saves().library.path(session.id())
    });
    driver.play_mines(3, false);
    driver.play_mines(5, true);
    let yesterday =
        (calendar::today() - Days::new(1)).format("%Y%m%d-120000-000abcd.brav").to_string();
    let driver =
        driver.restarted_after(|_| fs::rename(&first, first.with_file_name(yesterday)).unwrap());
    driver.click("History");
    driver
}

#[test]
fn keys_go_to_the_ends_of_the_list_and_back_to_the_search() {
    let driver = three_games();
    let results = driver.listed();
    driver.key(Key::DownArrow);
    for (key, row) in [(Key::End, 2), (Key::Home, 0)] {
        driver.key(key);
        let spoken = driver.list_says();
        assert!(spoken.contains(&results[row]), "{spoken}");
    }
    driver.key_with(Key::Control, "f");
    driver.key("ж");
    assert_eq!(driver.listed(), [""; 0]);
}

#[test]
fn tab_goes_to_the_buttons_of_the_game_that_the_arrows_are_at() {
    let driver = three_games();
    let results = driver.listed();
    // The first arrow leaves the search, and the one after Tab comes from a row's button.
    for key in [Key::DownArrow, Key::DownArrow, Key::Tab, Key::DownArrow] {
        driver.key(key);
    }
    (0..3).for_each(|_| driver.key(Key::Tab));
    driver.key(Key::Return);
    assert_eq!(driver.listed(), results[..2]);
    assert_eq!(driver.list_says(), "");
    driver.wait(500);
    driver.wait(500);
    assert_eq!(driver.list_says(), "The game is deleted.");
    driver.key(Key::UpArrow);
    assert!(driver.list_says().contains(&results[0]), "{}", driver.list_says());
}

#[test]
fn the_list_has_the_keyboard_after_each_row_that_leaves_it() {
    let driver = three_games();
    let results = driver.listed();
    driver.key(Key::DownArrow);
    driver.key(Key::End);
    for left in [2, 1] {
        (0..3).for_each(|_| driver.key(Key::Tab));
        driver.key(Key::Return);
        assert_eq!(driver.listed(), results[..left]);
        (0..2).for_each(|_| driver.wait(500));
        assert_eq!(driver.list_says(), "The game is deleted.");
    }
    driver.click("Deleted");
    driver.wait_until(|| driver.listed().len() == 2);
    for left in [1, 0] {
        driver.key(Key::Tab);
        driver.key(Key::Return);
        driver.wait_until(|| driver.listed().len() == left);
    }
}

#[test]
fn the_wheel_does_not_change_the_game_that_tab_leads_to() {
    let driver = three_games();
    let results = driver.listed();
    driver.enlarge_text();
    driver.key(Key::DownArrow);
    let position = driver.centre("Your games");
    let scroll_away = || {
        driver.turn_wheel(position, -2000.0);
        (0..2).for_each(|_| driver.wait(500));
    };
    driver.key(Key::Tab);
    scroll_away();
    scroll_away();
    (0..3).for_each(|_| driver.key(Key::Tab));
    driver.key(Key::Return);
    assert_eq!(driver.listed(), results[1..]);
}

#[test]
fn the_statistics_open_with_their_figures_in_words() {
    let driver = three_games();
    driver.click("Statistics");
    driver.wait_until(|| driver.shows("Statistics. Games: 3. Won: 2."));
}

#[test]
fn games_are_searched_filtered_sorted_and_starred() {
    let driver = three_games();
    let all = driver.listed();
    assert!(all.len() == 3 && all[0].starts_with("0:05") && all[2].starts_with("0:02"), "{all:?}");
    let yesterday = calendar::today().pred_opt().unwrap();
    driver.fill("Search", &yesterday.format("beg %A %-d %b").to_string());
    assert_eq!(driver.listed(), all[2..]);
    driver.fill("Search", "BEG yester");
    assert_eq!(driver.listed(), all[2..]);
    assert!(driver.shows("Won, Your best"));
    driver.click("Give it a star");

    let driver = driver.restarted();
    driver.click("History");
    for (kind, places) in [
        ("Starred", &[2][..]),
        ("Lost", &[1]),
        ("Unfinished", &[]),
        ("Won", &[0, 2]),
        ("Best", &[2, 0]),
    ] {
        driver.click(kind);
        assert_eq!(
            driver.listed(),
            places.iter().map(|place| all[*place].clone()).collect::<Vec<_>>(),
            "{kind}"
        );
    }
}

#[test]
fn a_deleted_game_counts_for_nothing_and_comes_back_at_once_or_after_a_restart() {
    let driver = three_games();
    let all = driver.listed();
    driver.click("Delete");
    assert_eq!(driver.listed(), all[..2]);
    driver.key_with(Key::Control, "z");
    assert_eq!(driver.listed(), all);

    // The last of these is on the table.
    for _ in 0..3 {
        driver.click("Delete");
        driver.settle();
    }
    let driver = driver.restarted();
    driver.key(Key::F4);
    driver.find("Finish a game, and its result will be here.");
    driver.click("Games");
    driver.click("Deleted");
    assert_eq!(driver.listed(), all);
    driver.click("Bring back");
    driver.click("Statistics");
    driver.find(&format!("Best time: {}", all[2]));
}

#[test]
fn one_of_the_ten_best_plays_as_a_replay_at_any_speed() {
    let driver = three_games();
    let best = driver.listed()[2].clone();
    driver.click("Statistics");
    driver.click(&format!("1: {best}"));
    let replay = driver.window.global::<ui::Replay>();
    let time_to_end = || {
        (1..)
            .find(|_| {
                driver.wait(20);
                !replay.get_running()
            })
            .unwrap() as f32
    };
    let usual = time_to_end();
    driver.find(&format!("Time: {best}"));
    ["Speed 1×", "Speed 2×", "Play"].into_iter().for_each(|button| driver.click(button));
    let ratio = usual / time_to_end();
    assert!((3.5..4.6).contains(&ratio), "{ratio}");
}

#[test]
fn the_game_of_the_day_cannot_be_deleted_for_another_first_try() {
    let driver = Driver::first_launch();
    driver.key(Key::F6);
    driver.click("Begin: Deal of the day");
    driver.play_greedily(1);
    ["History", "Delete"].into_iter().for_each(|label| driver.click(label));
    assert!(driver.shows("can be deleted once it is over") && driver.listed().len() == 1);
}

#[test]
fn a_picture_of_a_game_in_the_list_is_copied_and_saved_and_the_table_is_left_alone() {
    let driver = three_games();
    let on_table = driver.shown::<crate::mines::MinesTable>();
    ["Share", "Copy the picture", "Save the picture"]
        .into_iter()
        .for_each(|label| driver.click(label));
    let files = fs::read_dir(driver.path("")).unwrap().map(|file| file.unwrap().path());
    let saved = image::open(
        files
            .into_iter()
            .find(|path| path.extension().is_some_and(|ending| ending == "png"))
            .unwrap(),
    );
    let copied = COPIED.take().unwrap();
    assert_eq!((copied.width(), saved.unwrap().as_bytes()), (1200, copied.as_bytes()));
    assert!(driver.shows("Newest") && driver.shown::<crate::mines::MinesTable>() == on_table);

    driver.key_with(Key::Control, "s");
    driver.click("Copy the picture");
    assert_ne!(COPIED.take().unwrap().as_bytes(), copied.as_bytes());
}

#[test]
fn a_picture_has_the_cards_colours_and_a_name_stays_text_in_it() {
    let driver = Driver::with_settings("[domino.colours]\nred = '#ff00ff'");
    driver.give_name("</text><rect width='999' height='999'/>");
    driver.menu("Share…");
    driver.click("Copy the picture");
    let picture = COPIED.take().unwrap();
    let count = |colour: [u8; 3]| {
        picture.as_slice().iter().filter(|pixel| [pixel.r, pixel.g, pixel.b] == colour).count()
    };
    assert!(
        count([255, 0, 255]) > 10_000 && count([0, 0, 0]) == 0 && count([255, 255, 255]) > 3000
    );
}

#[test]
fn the_cards_and_the_rules_are_saved_for_either_paper() {
    let driver = Driver::first_launch();
    for (paper, size) in [("A4", "595.28 841.89"), ("Letter", "612 792")] {
        driver.menu("Print the cards…");
        driver.click(paper);
        driver.fill("File", paper);
        driver.key(Key::Return);
        let file =
            String::from_utf8_lossy(&fs::read(driver.path(&format!("{paper}.pdf"))).unwrap())
                .into_owned();
        assert_eq!(file.matches(&format!("0 0 {size}]")).count(), 3);
    }
}

#[test]
fn leaving_the_review_of_an_old_game_leads_back_to_the_one_in_play() {
    let driver = Driver::against("Chick");
    driver.play_greedily(1);
    ["Resign", "Resign it"].into_iter().for_each(|label| driver.click(label));
    driver.wait_for("Play again");
    driver.key(Key::Return);
    for _ in 0..2 {
        driver.wait_for("Your turn");
        driver.play_greedily(1);
    }
    driver.wait_for("Your turn");
    let in_play = driver.record();
    ["History", "Lost", "Chick – You"].into_iter().for_each(|label| driver.click(label));
    assert!(driver.shows("Analysis") && !driver.shows("Keep it for later"));
    driver.click("Back to the game");
    assert_eq!(driver.record(), in_play);
    driver.click("History");
    assert_eq!(driver.listed().len(), 1);

    ["Chick – You", "History", "Delete"].into_iter().for_each(|label| driver.click(label));
    assert_eq!(driver.record(), in_play);
    driver.find("The game is deleted.");
}
