//! Reversi for club players: the editor, the views of the board, the clock and the database.

use brav_core::play::{Record, Seat};
use brav_core::words::joined;
use brav_games::reversi::records::transcript;
use brav_games::reversi::{Reversi, Side};
use brav_games::testing::{reversi_game as game, wthor};
use slint::platform::Key;
use slint::platform::PointerEventButton::Right;
use slint::{ComponentHandle, Model};

use super::driver::Driver;
use super::picture::Screen;
use crate::reversi::ReversiTable;
use crate::ui;

fn on_table(driver: &Driver) -> Record<Reversi> {
    driver.shown::<ReversiTable>()
}

#[test]
fn a_position_is_set_up_by_mouse_and_keyboard_and_then_analysed() {
    let driver = Driver::playing("Reversi");
    driver.click("Set up");
    driver.click("Empty board");
    driver.click("Play from here");
    driver.wait_for("Neither side has a move");
    driver.click_with("a1: empty", Right);
    driver.click("b1: empty");
    driver.key(Key::RightArrow);
    driver.key("b");
    driver.click("White");
    driver.click("Analyse it");
    driver.wait_for("Analysis");
    let game = on_table(&driver);
    assert_eq!(
        (game.now().count(Side::Black), game.now().count(Side::White), game.now().turn()),
        (2, 1, Side::White)
    );
    driver.click("c1: open");
    assert_eq!(on_table(&driver).played().len(), 1);
    driver.key(Key::Escape);
    driver.key(Key::Escape);
    let set_up = on_table(&driver);
    assert!(set_up.assisted && set_up.line().is_empty());

    let id = driver.session::<ReversiTable, _>(|session| session.id().clone());
    driver.open("game.txt", "f5d6");
    let driver = driver.restarted();
    assert!(
        driver.session::<ReversiTable, _>(|session| session.saves().library.path(&id).exists())
    );
}

#[test]
fn a_look_at_the_explorer_does_not_spoil_the_game_that_follows() {
    let driver = Driver::playing("Reversi");
    driver.click("Explore");
    driver.click("Open a database…");
    std::fs::write(driver.path("games.txt"), "f5d6\nf5f6").unwrap();
    driver.path("games.txt").to_str().unwrap().chars().for_each(|letter| driver.key(letter));
    driver.key(Key::Return);
    driver.wait_for("There are 2 games in games.txt");
    [Key::Escape, Key::Escape].into_iter().for_each(|key| driver.key(key));
    driver.click("Play Fox");
    assert!(!on_table(&driver).assisted);
}

#[test]
fn the_board_is_turned_and_numbered_and_names_its_opening() {
    let driver = Driver::playing("Reversi");
    let corner = driver.centre("a1:");
    driver.click("Turn the board round");
    assert_eq!(driver.centre("h8:"), corner);
    driver.key("n");
    for square in ["f5", "d6", "c3", "d3"] {
        driver.click(&format!("{square}: open"));
    }
    // The cursor starts on d3, and right is now toward a.
    for key in [Key::RightArrow, Key::UpArrow, Key::Return] {
        driver.key(key);
    }
    assert_eq!(transcript(&on_table(&driver)), "f5d6c3d3c4");
    driver.find("Tiger");
    driver.find("c4: black disc, move 5");
    let dotted = Screen::at_rest(&driver).greens("f4: open")[1];
    driver.key("l");
    assert!(Screen::at_rest(&driver).greens("f4: open")[1] + 40 < dotted);
}

#[test]
fn a_clock_runs_for_the_mover_survives_a_restart_and_decides_the_game() {
    let driver = Driver::with_settings("[reversi]\nclock = 1");
    driver.click("Reversi");
    driver.wait(5000);
    driver.click("f5: open");
    driver.think(20);
    driver.click("d6: open");
    let driver = driver.restarted();
    driver.find("Black has 1:00 left");
    driver.find("White has 0:40 left");
    driver.key(Key::F1);
    driver.think(100);
    driver.key(Key::Escape);
    assert!(!on_table(&driver).has_ended());
    driver.think(61);
    driver.wait_for("Black ran out of time");
    assert_eq!(on_table(&driver).winner(), Some(Seat::Second));
}

#[test]
fn a_result_gives_the_empty_squares_to_the_winner() {
    let driver = Driver::playing("Reversi");
    for square in ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"] {
        driver.click(&format!("{square}: open"));
    }
    driver.wait_for("On the board: 13");
    driver.find("On the board: 0");
    driver.find("Black score: 64");
}

#[test]
fn a_game_of_a_database_is_found_by_name_and_by_position_and_the_database_is_remembered() {
    let driver = Driver::playing("Reversi");
    let games: Vec<Record<Reversi>> =
        (0..5000).map(|number| game((0..60).map(|n| number / (n + 1)))).collect();
    let list = |names: &[&[u8]], length: usize| {
        let padded = names.iter().map(|name| [name, &vec![0; length - name.len()][..]].concat());
        [vec![0; 16], padded.flatten().collect()].concat()
    };
    std::fs::create_dir(driver.path("base")).unwrap();
    std::fs::write(driver.path("base/wth_2025.wtb"), wthor(&games)).unwrap();
    std::fs::write(driver.path("base/wthor.jou"), list(&[b"?", b"P\xe9rez Ana", b"Ito Ken"], 20))
        .unwrap();
    std::fs::write(driver.path("base/WTHOR.TRN"), list(&[b"?", b"Spring Open"], 26)).unwrap();
    std::fs::write(
        driver.path("base/club.pgn"),
        "[Black \"Olena\"][White \"Min\"]\n1. f5 d6 2. c3 d3",
    )
    .unwrap();
    driver.key_with(Key::Control, "o");
    driver.fill("File", "base");
    driver.key(Key::Return);
    driver.wait_for("There are 5001 games in base");
    driver.fill("Search", "PÉREZ spring 2025");
    driver.wait_for("5000 of the 5001 games");
    assert!(driver.shows("Pérez Ana – Ito Ken") && driver.shows("Spring Open 2025"));
    driver.fill("Search", "olena");
    driver.wait_for("1 of the 5001 games");
    driver.key(Key::Escape);

    let driver = driver.restarted();
    driver.click("Explore");
    driver.wait_for("List 5001 games");
    driver.click("f5: 5001 games");
    driver.wait_for("List 5001 games");
    let line =
        driver.labels().into_iter().rfind(|label| label.contains("games, Black wins")).unwrap();
    driver.click(&line);
    let count = line.split(' ').nth(1).unwrap();
    driver.click(&format!("List {count} games"));
    driver.wait_for(&format!("{count} of the 5001 games"));
    driver.key(Key::Return);
    driver.wait_for("Analysis");
    assert!(on_table(&driver).played().len() == 2 && on_table(&driver).has_ended());
    driver.key(Key::Escape);
    driver.key(Key::F2);
    driver.key(Key::Return);
    assert_eq!(on_table(&driver).players(), &brav_core::play::BySeat::default().told_apart());
}

#[test]
fn files_of_other_kinds_and_sizes_are_named() {
    let driver = Driver::playing("Reversi");
    driver.open("book.dat", "\0\0\0\u{1}");
    driver.wait_for(".dat files are not a kind");
    driver.open("two.sgf", "(;GM[2]SZ[6])(;GM[2];B[fe])");
    driver.wait_for("1 game is left out");
    assert_eq!(transcript(&on_table(&driver)), "f5");
}

#[test]
fn a_database_is_sorted_by_date_or_by_player() {
    let driver = Driver::playing("Reversi");
    let pgn = |name: &str, year: u32| format!("[Black \"{name}\"]\n[Date \"{year}\"]\n1. f5 *\n");
    driver.open("three.pgn", &[pgn("Cai", 2001), pgn("Ben", 2024), pgn("Ána", 1999)].concat());
    driver.wait_for("There are 3 games");
    for (order, names) in
        [("As in the file", "Cai Ben Ána"), ("Newest", "Ben Cai Ána"), ("By player", "Ána Ben Cai")]
    {
        driver.click(order);
        let rows = driver.window.global::<ui::Files>().get_games();
        let name = |row: ui::GameRow| {
            ["Cai", "Ben", "Ána"].into_iter().find(|name| row.players.contains(name))
        };
        assert_eq!(joined(rows.iter().filter_map(name), " "), names);
    }
}
