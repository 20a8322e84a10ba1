//! Each recipe of the guide does what it says.

use std::fs;

use slint::platform::Key;

use super::{Driver, LOADED, customised, edit, is_dark, on_first_card, picture};
use crate::tests::picture::{Screen, is_near};

/// The part of the guide under a heading, and the name of its picture.
pub fn recipe(heading: &str) -> (&'static str, &'static str) {
    let guide = super::BUILT_IN.text("README.md").unwrap();
    let recipe =
        guide.split_once(&format!("# {heading}\n")).unwrap().1.split("\n#").next().unwrap();
    (recipe, recipe.split_once("](").unwrap().1.split(')').next().unwrap())
}

pub fn make_changes(driver: &Driver, recipe: &str) {
    let cloth = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/icons/512.png");
    fs::copy(cloth, driver.path("layout/domino/cloth.png")).unwrap();
    for row in recipe.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('`').collect();
        edit(driver, cells[1], cells[3], cells[5]);
    }
    // The clock is simulated, so the window may have looked between two of the changes.
    std::thread::sleep(std::time::Duration::from_millis(100));
    driver.wait_for(LOADED);
}

/// Makes the changes that the guide lists under a heading, and gives the game before and after.
fn follow_recipe<T>(heading: &str, look: impl Fn(&Driver) -> T) -> [T; 2] {
    let (driver, (recipe, illustration)) = (customised(), recipe(heading));
    assert!(driver.path("layout").join(illustration).is_file(), "{illustration}");
    let before = (picture(&driver), look(&driver));
    make_changes(&driver, recipe);
    let after = (picture(&driver), look(&driver));
    assert!(before.0 != after.0);
    driver.play_greedily(2);
    assert_eq!(driver.record().played().len(), 5);
    [before.1, after.1]
}

/// Opens a board of Mines with ones and twos.
pub fn open_mines(driver: &Driver) {
    driver.key_with(Key::Control, "3");
    driver.wait_for("Beginner");
    driver.open("board.txt", "**.*.\n.....\n.....\n*...*");
    driver.click("3,3: covered");
}

#[test]
fn the_first_change_enlarges_the_symbols() {
    let symbol_width = |driver: &Driver| {
        (0..20)
            .filter(|step| {
                // The symbol is pale, and its quadrant red.
                on_first_card(driver, 0.52 + 0.023 * *step as f32, 0.3)[1] > 150
            })
            .count()
    };
    let [before, after] = follow_recipe("Your first change", symbol_width);
    assert!(after > before + 3, "{before} {after}");
}

#[test]
fn the_hands_go_above_and_below() {
    let is_stacked = |driver: &Driver| {
        let [left, board, right] =
            ["Left card 1:", "f1", "Right card 1:"].map(|label| match label {
                "f1" => driver.find("Table").absolute_position().y,
                _ => driver.centre(label).y,
            });
        left < board && board < right && driver.centre("Left card 5:").y == left
    };
    assert_eq!(follow_recipe("Hands above and below", is_stacked), [false, true]);
}

#[test]
fn the_cards_grow() {
    let sizes =
        |driver: &Driver| ["f4:", "Left card 1:"].map(|card| driver.find(card).size().width);
    let [before, after] = follow_recipe("Larger cards", sizes);
    assert!(after[0] > before[0] * 1.08 && after[1] > before[1] * 1.08, "{before:?} {after:?}");
}

#[test]
fn the_quadrants_become_triangles() {
    let middle = |driver: &Driver| {
        [(0.4, 0.4), (0.6, 0.4), (0.6, 0.6), (0.4, 0.6), (0.06, 0.33), (0.94, 0.67)]
            .map(|(across, down)| is_dark(on_first_card(driver, across, down)))
    };
    let [before, after] = follow_recipe("Triangular quadrants", middle);
    assert_eq!((before, after), ([false; 6], [true, true, true, true, false, false]));
}

#[test]
fn a_picture_becomes_the_cloth() {
    let cloth = |driver: &Driver| on_first_card(driver, -2.5, -1.5);
    let [before, after] = follow_recipe("Your own picture for the cloth", cloth);
    assert_ne!(before, after);
}

#[test]
fn the_scores_move_to_the_middle() {
    let above_board = |driver: &Driver| {
        let top = driver.find("Table").absolute_position().y;
        ["Left score:", "Right score:"].map(|score| driver.centre(score).y < top)
    };
    assert_eq!(follow_recipe("The scores in the middle", above_board), [[false; 2], [true; 2]]);
}

#[test]
fn a_line_parts_the_quadrants() {
    let middle = |driver: &Driver| is_dark(on_first_card(driver, 0.47, 0.1));
    assert_eq!(follow_recipe("A line between quadrants", middle), [false, true]);
}

#[test]
fn the_quadrants_become_discs() {
    // The red quadrant's inner corner, and its middle.
    let is_red = |driver: &Driver| {
        [(0.54, 0.46), (0.6, 0.25)]
            .map(|(across, down)| on_first_card(driver, across, down)[1] < 110)
    };
    assert_eq!(follow_recipe("Round quadrants", is_red), [[true, true], [false, true]]);
}

#[test]
fn letters_take_the_place_of_the_symbols() {
    let ink_across_white = |driver: &Driver| {
        let is_inked =
            |step: usize| on_first_card(driver, 0.04 + 0.02 * step as f32, 0.21)[0] < 180;
        let inked = Vec::from_iter((0..22).filter(|step| is_inked(*step)));
        inked.last().unwrap() - inked[0]
    };
    // A W is much wider at its top than a ring is.
    let [ring, letter] = follow_recipe("Letters for symbols", ink_across_white);
    assert!(letter > ring + 4, "{ring} {letter}");
}

#[test]
fn a_flat_card_has_one_colour_all_over_a_quadrant() {
    let is_even =
        |driver: &Driver| on_first_card(driver, 0.56, 0.06) == on_first_card(driver, 0.92, 0.44);
    assert_eq!(follow_recipe("Flat cards", is_even), [false, true]);
}

#[test]
fn the_hands_change_sides() {
    let is_swapped =
        |driver: &Driver| driver.centre("Left card 1:").x > driver.centre("Right card 1:").x;
    assert_eq!(follow_recipe("Swapped hands", is_swapped), [false, true]);
}

#[test]
fn coordinates_faces_and_progress_go() {
    let shown = |driver: &Driver| {
        let screen = Screen::now(driver);
        let varies = |label: &str, down: f32| {
            let colour = screen.within(label);
            let greens = Vec::from_iter((0..200).map(|step| colour(step as f32 / 200.0, down)[1]));
            greens.iter().max().unwrap() - greens.iter().min().unwrap() > 50
        };
        [
            varies("Table", -0.022),
            driver.find("Let the computer play Left").size().height > 50.0,
            varies("21 cards in the deck", 0.22),
        ]
    };
    assert_eq!(follow_recipe("No coordinates, faces or progress", shown), [[true; 3], [false; 3]]);
}

#[test]
fn the_deck_moves_above_the_board() {
    let is_above =
        |driver: &Driver| driver.centre("Deck:").y < driver.find("Table").absolute_position().y;
    assert_eq!(follow_recipe("The deck elsewhere", is_above), [false, true]);
}

#[test]
fn a_label_gives_the_lead_in_ink_that_shows_on_the_cloth() {
    let lead = |driver: &Driver| {
        let label = driver.labels().into_iter().find(|label| label.starts_with("Lead: "))?;
        let screen = Screen::now(driver);
        let colour = screen.within("Lead:");
        let brightest = (0..500).map(|step| colour(step as f32 / 500.0, 0.55)[0]).max();
        let score = |side: &str| {
            driver.find(side).accessible_label()?.rsplit(' ').next()?.parse::<i32>().ok()
        };
        let lead = score("Left score:")?.abs_diff(score("Right score:")?);
        Some(label == format!("Lead: {lead}") && brightest > Some(200))
    };
    assert_eq!(follow_recipe("A label with the lead", lead), [None, Some(true)]);
}

#[test]
#[cfg(target_os = "linux")]
fn another_typeface_changes_the_width_of_words() {
    let [before, after] =
        follow_recipe("Another typeface", |driver| driver.find("New game").size().width);
    assert_ne!(before, after);
}

#[test]
fn the_numbers_of_mines_take_other_colours() {
    let (driver, (recipe, _)) = (customised(), recipe("Other colours for Mines' numbers"));
    open_mines(&driver);
    let has_colours = || {
        [[0xd0, 0, 0xd0], [0xe0, 0x60, 0]]
            .map(|colour| picture(&driver).into_iter().any(|seen| is_near(seen, colour)))
    };
    assert_eq!(has_colours(), [false; 2]);
    make_changes(&driver, recipe);
    assert_eq!(has_colours(), [true; 2]);
}
