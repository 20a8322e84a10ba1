//! Copies in other programs' formats, links, and what the window says of a file that it opens.

use std::fs;
use std::path::Path;

use brav_games::reversi::records::transcript;
use slint::platform::Key;

use super::driver::Driver;
use crate::reversi::ReversiTable;
use crate::shell::{ShellHandle, transfer};

fn moves_on_table(driver: &Driver) -> String {
    transcript(&driver.shown::<ReversiTable>())
}

fn save_as(driver: &Driver, name: &str) {
    driver.key_with(Key::Control, "s");
    driver.fill("File", &driver.path(name).display().to_string());
    driver.key(Key::Return);
}

#[test]
fn a_copy_has_the_format_that_its_name_says() {
    let driver = Driver::playing("Reversi");
    driver.click("f5: open");
    for (name, words) in [("out.PGN", "\n1. f5 *\n"), ("out.ggf", "B[f5];)"), ("out.brav", "moves")]
    {
        save_as(&driver, name);
        driver.wait_for(&format!("Saved as {name}"));
        assert!(fs::read_to_string(driver.path(name)).unwrap().contains(words));
    }
    save_as(&driver, "out.wtb");
    driver.wait_for("cannot be saved as a .wtb file; use .brav, .pgn, .ggf, .sgf, .txt");
    assert!(!driver.path("out.wtb").exists());
}

#[test]
fn a_game_with_no_other_format_is_saved_only_as_a_save() {
    let driver = Driver::first_launch();
    save_as(&driver, "out.pgn");
    driver.wait_for("cannot be saved as a .pgn file; use .brav");
    assert!(!driver.path("out.pgn").exists());
}

#[test]
fn neither_a_link_nor_the_name_of_a_missing_file_is_read_as_a_game() {
    let driver = Driver::playing("Reversi");
    for (given, cause) in [
        ("brav:x/f5d6c3", "not an invitation"),
        ("BRAV:f5d6c3", "not an invitation"),
        ("missing/f5 d6 final.txt", "no such file"),
    ] {
        ShellHandle::of(&driver.shell).act(|shell| {
            let refusal = transfer::open_file(shell, Path::new(given)).unwrap_err();
            assert!(refusal.to_string().contains(cause), "{refusal}");
        });
        assert_eq!(moves_on_table(&driver), "");
    }
}

#[test]
fn text_that_is_passed_over_is_named() {
    let driver = Driver::playing("Reversi");
    driver.open("game.txt", "f5d6\nNotes: try c3 d3\nand then c4\n");
    driver.wait_for("line 2: “Notes: try c3 d3” is passed over; 1 more part is passed over");
    assert_eq!(moves_on_table(&driver), "f5d6");
}
