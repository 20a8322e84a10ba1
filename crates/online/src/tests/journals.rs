//! What is kept of an online game: its journal while it lasts, and its save for good.

use std::fs;

use brav_core::play::Duel;
use brav_core::words::joined;
use brav_games::domino::Domino;
use brav_games::reversi::Reversi;
use brav_store::save;
use chrono::TimeDelta;

use super::pair::Pair;
use crate::journal::Contents;
use crate::testing::journal_in;
use crate::{Journal, Journals};

const JOURNAL: &str = include_str!("../../../../tests/samples/domino-1.journal");
const SAVE: &str = include_str!("../../../../tests/samples/domino-4.brav");

fn folder_with(text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.journal"), text).unwrap();
    folder
}

#[test]
fn the_sample_journal_gives_the_sample_save_and_only_to_one_reader() {
    let folder = folder_with(JOURNAL);
    let journal = Journals::<Domino>::read(folder.path()).free.remove(0);
    let (_, game) = journal.game().unwrap();
    // That release knew a friend by name alone.
    let mut players = game.players().clone();
    players.0.iter_mut().for_each(|player| player.known_as = None);
    let unknown = game.with_start(Domino::with_players(game.start().clone(), players)).unwrap();
    assert_eq!(unknown, save::from_bytes(SAVE.as_bytes()).unwrap());
    assert_eq!((game.line().len(), game.start().known_cards().len()), (3, 13));
    assert!(Journals::<Domino>::read(folder.path()).free.is_empty());
}

#[test]
fn the_format_2_sample_opens_whole() {
    let sample = include_str!("../../../../tests/samples/reversi-2.journal");
    let folder = folder_with(sample);
    let journal = Journals::<Reversi>::read(folder.path()).free.remove(0);
    let (_, game) = journal.game().unwrap();
    assert_eq!(joined(game.line(), " "), "f5 f6 f7 d6");
    assert_eq!(game.players().0.each_ref().map(|player| player.name()), ["Ben", "Ana"]);
    assert_eq!(journal.meeting.invited, Some("2026-12-27T10:00:00Z".parse().unwrap()));
    assert!(journal.exchange.has_withdrawn());

    let (meeting, transcript) = (journal.meeting.clone(), journal.exchange.transcript().clone());
    journal.file.write(&Contents { meeting, transcript }).unwrap();
    assert_eq!(fs::read_to_string(journal_in(folder.path())).unwrap(), sample);
}

#[test]
fn a_damaged_journal_is_named_and_kept() {
    let text = JOURNAL.replacen('@', "@a1", 1);
    let folder = folder_with(&text);
    let problem = Journals::<Domino>::read(folder.path()).problems[0].to_string();
    assert!(problem.contains("a.journal: its moves break the rules"), "{problem}");
    assert_eq!(fs::read_to_string(folder.path().join("a.kept-1.json")).unwrap(), text);
}

#[cfg(unix)]
#[test]
fn only_its_owner_can_read_a_journal_whether_it_is_new_or_restored() {
    use std::os::unix::fs::PermissionsExt;
    let mode = |path: &std::path::Path| path.metadata().unwrap().permissions().mode() & 0o777;
    let open_up =
        |path: &std::path::Path| fs::set_permissions(path, PermissionsExt::from_mode(0o755));
    let folder = tempfile::tempdir().unwrap();
    open_up(folder.path()).unwrap();
    Journal::<Domino>::hosting(folder.path(), "Ana".into(), Default::default())
        .unwrap()
        .save()
        .unwrap();
    let paths = [folder.path(), &journal_in(folder.path())];
    assert_eq!(paths.map(mode), [0o700, 0o600]);

    paths.into_iter().try_for_each(open_up).unwrap();
    Journals::<Domino>::read(folder.path());
    assert_eq!(paths.map(mode), [0o700, 0o600]);
}

#[test]
fn an_unused_invitation_expires_after_a_day() {
    for (hours, is_open) in [(23, true), (25, false), (-25, false)] {
        let folder = tempfile::tempdir().unwrap();
        let mut journal =
            Journal::<Domino>::hosting(folder.path(), "Ana".into(), Default::default()).unwrap();
        *journal.meeting.invited.as_mut().unwrap() -= TimeDelta::hours(hours);
        journal.save().unwrap();
        drop(journal);
        let journals = Journals::<Domino>::read(folder.path());
        assert_eq!((journals.free.len() == 1, journals.problems.is_empty()), (is_open, is_open));
        assert_eq!(folder.path().read_dir().unwrap().next().is_some(), is_open);
    }
}

#[test]
fn a_game_that_has_begun_never_expires() {
    let folder = folder_with(JOURNAL);
    let file = fs::File::options().append(true).open(folder.path().join("a.journal")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(Journals::<Domino>::read(folder.path()).free.len(), 1);
}

#[test]
fn a_game_is_saved_whole_at_any_point_and_with_no_card_that_was_not_drawn() {
    for moves in [0, 1, 24, 34] {
        let game = Pair::<Domino>::after(1, moves).agreed();
        let text = save::to_text(&game);
        assert!(text.contains("draws") && !text.contains("deal"), "{text}");
        assert_eq!(save::from_bytes(text.as_bytes()), Ok(game));

        let game = Pair::<Reversi>::after(1, moves).agreed();
        assert_eq!(save::from_bytes(save::to_text(&game).as_bytes()), Ok(game));
    }
}
