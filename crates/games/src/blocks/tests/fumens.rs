use brav_core::play::Record;
use brav_core::words::joined;
use brav_testing::{damaged, seeded};
use proptest::prelude::*;

use super::setup;
use crate::blocks::fumen::{self, Page};
use crate::blocks::{Blocks, Mode, Rules, Well};

/// Four cells of an I, and below them nine of garbage.
const FUMEN: &str = "v115@RhzhFeI8KeAgH";

/// A quiz of three pages, in which a piece is held, garbage rises and the field is mirrored.
const QUIZ: &str =
    "v115@RhilFeA8glRpCeH8AeE8FLYoAFLDmClcJSAVjrSAVG88AYe88A5d7SATDLTAGKqTASoDfEYZ+OBvhB3KHAAA";

fn pages(text: &str) -> Vec<Page> {
    fumen::read(text).unwrap().unwrap()
}

/// The cells are those that tetris-fumen 1.1 gives for each kind in its four turns.
#[test]
fn every_piece_lies_where_other_programs_lay_it() {
    let text = "v115@vhbR3mJXfhWfZSfTSfLXfjWf7RfVXfNXfFXfdXfWXfOXfGXfeXfSXfKXfCXfaXfXSfvXfHXffXfUSfMXfEXf8Wf";
    let cells =
        |page: &Page| joined(page.piece().unwrap().footprint().map(|(x, y)| format!("{x}{y}")), "");
    assert_eq!(
        joined(pages(text).iter().map(cells), " "),
        "35455565 43444546 25354555 44454647 45465556 44455455 34354445 35364546 \
         35454655 44454655 35444555 35444546 35364555 44454656 35455455 34444546 \
         35455556 44454654 34354555 36444546 35454656 45465455 34444555 35364445 \
         36454655 44455556 35444554 34354546"
    );
    assert_eq!(fumen::write(&pages(text)), text);
}

#[test]
fn each_page_follows_from_the_one_before() {
    let pages = pages(QUIZ);
    let quizzes = pages.iter().map(|page| page.quiz().unwrap());
    assert_eq!(joined(quizzes, " "), "#Q=[S](T)IZ #Q=[S](I)Z #Q=[I](Z)");
    assert_eq!(pages[2].words(), "año 迷");
    assert_eq!(
        pages[2].lettered(),
        [".SS.......", "..SS......", "#...TTTLLL", "####.T.OOL", "#####.####"]
    );
    assert_eq!(fumen::write(&pages), QUIZ);
}

#[test]
fn a_game_is_copied_with_a_page_for_each_piece() {
    let dealt = setup(Rules::Modern, Mode::Practice, 1).dealt;
    let mut record = Record::<Blocks>::new(Page::practice(&pages(QUIZ), dealt).unwrap());
    record.play_written("LLH RRH").unwrap();
    let copy = pages(&fumen::write(&fumen::pages_of(&record)));
    assert_eq!(joined(copy.iter().filter_map(|page| Some(page.piece()?.kind.letter())), ""), "TI");
    assert!(copy[0].quiz().unwrap().to_string().starts_with("#Q=[S](T)IZ"));
    assert_eq!(copy[2].lettered(), record.now().own().well.lettered());
    let saved = brav_store::save::to_text(&record);
    assert_eq!(brav_store::save::from_bytes(saved.as_bytes()), Ok(record));
}

#[test]
fn a_fumen_of_too_many_pages_is_refused() {
    let long = fumen::write(&vec![Page::default(); 1001]);
    let refusal = fumen::read(&long).unwrap().unwrap_err().to_string();
    assert_eq!(refusal, "the fumen has too many pages: the limit is 1000");
}

#[test]
fn a_fumen_is_read_bare_in_a_link_or_broken_over_lines() {
    for text in [
        FUMEN,
        "https://example.org/?m115@RhzhF?eI8KeAgH\n",
        "https://example.org/#?d=v115%40RhzhFe%3FI8KeAgH",
        " d115@Rhzh\r\nFeI8KeAgH ",
    ] {
        assert_eq!(
            text.parse::<Well>().unwrap().lettered(),
            ["IIII......", "#########."],
            "{text}"
        );
    }
    assert_eq!("v115@vhAAgH".parse(), Ok(Well::EMPTY));
}

#[test]
fn a_bad_fumen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("v115@RhzhFe", "the fumen is cut short"),
        ("v115@Rh!hFeI8KeAgH", "the fumen is damaged at letter 3"),
        ("v115@RhvhAAgH", "the fumen is damaged at letter 3"),
        ("v110@7eEfYaAF", "only a fumen of version 115"),
        (
            "v115@bhJ8JeAgH",
            "the fumen’s field: line 1: a field has 40 rows at most, and none of them is full",
        ),
    ] {
        let refusal = text.parse::<Well>().unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn damaged_pages_are_refused_or_read_back_the_same(bytes in damaged(vec![QUIZ.into()])) {
        if let Some(Ok(read)) = fumen::read(&String::from_utf8_lossy(&bytes)) {
            let fields = |pages: &[Page]| pages.iter().map(Page::lettered).collect::<Vec<_>>();
            prop_assert_eq!(fields(&pages(&fumen::write(&read))), fields(&read));
            _ = Page::practice(&read, setup(Rules::Modern, Mode::Practice, 1).dealt);
        }
    }

    #[test]
    fn a_damaged_fumen_gives_a_well_or_a_reason(bytes in damaged(vec![FUMEN.into()])) {
        match String::from_utf8_lossy(&bytes).parse::<Well>() {
            Ok(well) => prop_assert_eq!(Well::from_lettered(&well.lettered().join("\n")), Ok(well)),
            Err(cause) => prop_assert!(!cause.to_string().is_empty()),
        }
    }
}
