//! What is kept of an online game: its journal while it lasts, and its save for good.

use std::fs;

use super::pair::Pair;
use crate::games::domino::Domino;
use crate::games::reversi::Reversi;
use crate::online::Journal;
use crate::store::save;

const JOURNAL: &str = include_str!("../../../tests/samples/domino-1.journal");
const SAVE: &str = include_str!("../../../tests/samples/domino-4.brav");

fn folder_with(text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.journal"), text).unwrap();
    folder
}

#[test]
fn the_sample_journal_gives_the_sample_save_and_only_to_one_reader() {
    let folder = folder_with(JOURNAL);
    let journal = Journal::<Domino>::all(folder.path()).remove(0).unwrap();
    let (_, game) = journal.game().unwrap();
    assert_eq!(game, save::from_bytes(SAVE.as_bytes()).unwrap());
    assert_eq!((game.line().len(), game.start().known_cards().len()), (3, 13));
    assert!(Journal::<Domino>::all(folder.path()).is_empty());
}

#[test]
fn a_damaged_journal_is_named_and_kept() {
    let text = JOURNAL.replacen('@', "@a1", 1);
    let folder = folder_with(&text);
    let problem = Journal::<Domino>::all(folder.path()).remove(0).err().unwrap().to_string();
    assert!(problem.contains("a.journal: its moves break the rules"), "{problem}");
    assert_eq!(fs::read_to_string(folder.path().join("a.kept-1.json")).unwrap(), text);
}

#[test]
fn a_game_is_saved_whole_at_any_point_and_with_no_card_that_was_not_drawn() {
    for moves in [0, 1, 24, 34] {
        let game = Pair::<Domino>::after(1, moves).agreed();
        let text = save::to_text(&game);
        assert!(text.contains("format = 4") && !text.contains("deal"), "{text}");
        assert_eq!(save::from_bytes(text.as_bytes()), Ok(game));

        let game = Pair::<Reversi>::after(1, moves).agreed();
        assert_eq!(save::from_bytes(save::to_text(&game).as_bytes()), Ok(game));
    }
}
