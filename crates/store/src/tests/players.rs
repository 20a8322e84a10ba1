//! The players and their files.

use std::fs;

use brav_core::play::{Avatar, PersonId};
use brav_core::words::Language;

use crate::Roster;

fn names(roster: &Roster) -> Vec<String> {
    roster.players().map(|player| player.called(Language::ENGLISH)).collect()
}

#[test]
fn the_first_player_has_the_data_folder_and_needs_no_file() {
    let data = tempfile::tempdir().unwrap();
    let (roster, problems) = Roster::read(data.path());
    assert_eq!((roster.first().folder.as_path(), problems.len()), (data.path(), 0));
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_name_is_refused_with_its_cause_or_stays_text() {
    let data = tempfile::tempdir().unwrap();
    let mut roster = Roster::read(data.path()).0;
    let harmless = ["José", "..", "CON", "a/b\\c", "\"\n[x]", "<b>{}</b>"];
    for name in harmless {
        let id = roster.add(name, Avatar::FIRST).unwrap();
        assert_eq!(
            roster.get(id).unwrap().folder,
            data.path().join("players").join(id.to_string())
        );
    }
    let long = "x".repeat(10_000);
    for (name, cause) in [
        ("", "needs a name"),
        (" \t", "needs a name"),
        ("\u{200b}\u{3164}", "needs a name"),
        (" JOSE\u{301} ", "already a player"),
        ("player 1", "already a player"),
        (&long, "40 characters at most"),
    ] {
        assert!(roster.add(name, Avatar::FIRST).unwrap_err().to_string().contains(cause), "{name}");
    }
    assert_eq!(
        names(&Roster::read(data.path()).0)[1..],
        harmless.map(|name| name.replace('\n', " "))
    );
}

#[test]
fn two_copies_keep_each_others_players_and_never_remove_the_last() {
    let data = tempfile::tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Roster::read(data.path()).0);
    let leo = one.add("Leo", Avatar::FIRST).unwrap();
    assert!(other.add("leo", Avatar::FIRST).is_err());
    other.set_removed(PersonId::FIRST, true).unwrap();
    assert!(one.set_removed(leo, true).is_err());
    assert_eq!(names(&one), ["Leo"]);
    one.set_removed(PersonId::FIRST, false).unwrap();
    assert_eq!(names(&one), ["Player 1", "Leo"]);
}

#[test]
fn a_players_file_is_read_as_people_save_it_and_a_damaged_one_is_named_and_kept() {
    let data = tempfile::tempdir().unwrap();
    let path = data.path().join("player.toml");
    let sample = include_str!("../../../../tests/samples/player-1.toml");
    for text in [sample.to_owned(), format!("\u{feff}{}", sample.replace('\n', "\r\n"))] {
        fs::write(&path, text).unwrap();
        let roster = Roster::read(data.path()).0;
        assert_eq!((roster.first().name.as_str(), roster.first().face.number()), ("Inés", 10));
    }

    fs::write(&path, "format = 9").unwrap();
    let (mut roster, problems) = Roster::read(data.path());
    assert!(problems[0].to_string().contains("player.toml: line 1"), "{problems:?}");
    roster.edit(PersonId::FIRST, "Ana", Avatar::FIRST).unwrap();
    assert_eq!(fs::read_to_string(data.path().join("player.kept-1.toml")).unwrap(), "format = 9");
}
