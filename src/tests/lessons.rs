//! Lessons, played on the real table.

use brav_core::play::{Duel, Game, Lesson};
use brav_core::words::Language;
use brav_games::{domino, reversi};
use slint::platform::Key;

use super::driver::Driver;
use crate::domino::DominoTable;
use crate::reversi::ReversiTable;
use crate::shell::Table;

/// Does all the lessons, by the button that leads on from each. `look` is called at each of their texts.
pub fn take_lessons<G: Duel>(
    driver: &Driver,
    lessons: &[Lesson<G>],
    play: impl Fn(G::Move),
    look: impl Fn(),
) {
    driver.key(Key::F5);
    driver.key(Key::Return);
    for (index, lesson) in lessons.iter().enumerate() {
        if index > 0 {
            driver.click("Next lesson");
        }
        for (number, step) in lesson.steps.iter().enumerate() {
            if number > 0 {
                driver.key(Key::Return);
            }
            assert!(driver.shows(&step.text.text(Language::ENGLISH)), "{:#?}", driver.labels());
            look();
            if let Some(exercise) = &step.exercise {
                play(exercise.answers[0]);
                assert!(driver.shows(&exercise.praise.text(Language::ENGLISH)));
                look();
            }
        }
    }
}

fn do_all<T: Table<Game: Duel>>(
    driver: &Driver,
    lessons: Vec<Lesson<T::Game>>,
    play: impl Fn(<T::Game as Game>::Move),
) {
    take_lessons(driver, &lessons, play, || {});
    driver.find("All puzzles");
    driver.key(Key::F5);
    driver.find("You have done every lesson.");
    driver.session::<T, _>(|session| {
        assert!(session.game().line().is_empty());
        assert_eq!(session.history().unwrap().finished(None), []);
    });
}

#[test]
fn every_lesson_of_both_games_can_be_done_and_adds_no_game() {
    let driver = Driver::with_settings("motion = false");
    do_all::<DominoTable>(&driver, domino::lessons::lessons(), |played| driver.play(played));
    driver.click("Reversi");
    do_all::<ReversiTable>(&driver, reversi::lessons::lessons(), |played| {
        driver.click(&format!("{played}: open"));
    });
    let driver = driver.restarted();
    driver.key(Key::F5);
    driver.find("You have done every lesson.");
}

#[test]
fn a_wrong_move_is_taken_back_and_the_right_one_can_be_shown() {
    let driver = Driver::first_launch();
    driver.click("Learn in a minute");
    driver.play_greedily(1);
    driver.click("Next step");
    let asked = driver.position();
    let card = driver.find("Right card 1:").accessible_label();
    for words in ["and 2 could be had. Each quadrant that touches", "Lay your first card on g4"] {
        driver.key("1");
        driver.key("r");
        driver.click("f3: open");
        assert!(driver.shows("Not quite.") && driver.shows(words));
        driver.wait(4000);
        assert_eq!(driver.position(), asked);
        assert_eq!(driver.find("Right card 1:").accessible_label(), card);
    }

    driver.click("Hint");
    driver.find("The star is on g4");
    driver.key(Key::Return);
    driver.find("Well done!");
    driver.key(Key::Escape);
    assert_eq!(driver.on_table(), driver.record());
}

#[test]
fn the_first_lesson_leads_to_a_game_against_the_first_level() {
    let driver = Driver::first_launch();
    driver.click("Learn in a minute");
    for step in &domino::lessons::lessons()[0].steps {
        driver.play(step.exercise.as_ref().unwrap().answers[0]);
        driver.key(Key::Return);
    }
    driver.find("Your turn");
    driver.play_greedily(1);
    driver.find("Chick is thinking…");
}

#[test]
fn the_teacher_takes_no_seat_in_a_new_game() {
    let driver = Driver::first_launch();
    driver.click("Learn in a minute");
    driver.key(Key::F2);
    driver.key(Key::Return);
    driver.find("Let the computer play Left");
}

#[test]
fn a_damaged_progress_file_is_kept_and_reported() {
    let driver = Driver::launch_after(|home| {
        std::fs::create_dir(home.join("domino")).unwrap();
        std::fs::write(home.join("domino/progress.json"), "{\n\"format\": 1,\nrubbish").unwrap();
    });
    assert!(driver.shows("line 3"), "{:#?}", driver.labels());
    let files = std::fs::read_dir(driver.path("domino")).unwrap();
    let mut texts = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
    assert!(texts.any(|text| text.ends_with("rubbish")));
}
