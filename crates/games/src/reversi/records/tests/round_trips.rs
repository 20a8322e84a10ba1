//! Whatever is written for other programs reads back the same.

use brav_core::play::{BySeat, Controller, Event, Player};
use brav_testing::odd_text;

use super::*;
use crate::reversi::Setup;
use crate::reversi::tests::games;

#[test]
fn a_copy_of_a_game_from_a_pgn_keeps_its_event_and_date() {
    let pgn = "[Event \"Spring Open\"]\n[Date \"2024.05.??\"]\n\n1. f5 d6 *";
    let record = read(pgn).unwrap().remove(0);
    assert_eq!(
        (record.event.name(), record.event.date()),
        (Some("Spring Open"), Some("2024.05.??"))
    );
    for write in [writing::pgn, writing::ggf, writing::sgf] {
        assert_eq!(read(write(&record)).unwrap()[0].event, record.event);
    }
    let saved = brav_store::save::to_text(&record);
    assert_eq!(brav_store::save::from_bytes(saved.as_bytes()), Ok(record));
}

#[test]
fn a_copy_as_a_pgn_or_a_save_keeps_the_site_and_the_round() {
    let record = read("[Site \"Lisboa\"]\n[Round \"3\"]\n\n1. f5 d6 *").unwrap().remove(0);
    assert_eq!((record.event.site(), record.event.round()), (Some("Lisboa"), Some("3")));
    assert_eq!(read(writing::pgn(&record)).unwrap()[0].event, record.event);
    let saved = brav_store::save::to_text(&record);
    assert_eq!(brav_store::save::from_bytes(saved.as_bytes()), Ok(record));
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_export_reads_back_the_same(
        line in games(0..=64), set_up in prop_oneof![Just(0), 0..70_usize], names in [odd_text(), odd_text()],
        event in odd_text(), date in "[0-9?./-]{0,10}",
        resigner in prop::option::of(prop::sample::select(Seat::BOTH.to_vec())),
    ) {
        let set_up = set_up.min(line.line().len());
        let players = BySeat(names.map(|name| Player::shortening(&name, Controller::Person)));
        let mut record = Record::<Reversi>::new(Setup { players, ..Setup::new(line.state_after(set_up)) });
        line.line()[set_up..].iter().for_each(|played| record.play(*played).unwrap());
        record.event = Event::new(&event, &date);
        resigner.into_iter().for_each(|seat| record.resign(seat));
        for (ending, write) in Reversi::EXPORTS {
            let text = write(&record);
            let read = import::<Reversi>(text.as_bytes()).unwrap_or_else(|cause| panic!("{cause} in {text}"));
            prop_assert_eq!((read.games.len(), read.warning()), (1, None), "{}", text);
            match *ending {
                "txt" => prop_assert_eq!(transcript(&read.games[0].record), transcript(&record)),
                _ => prop_assert_eq!(&read.games[0].record, &record, "{}", text),
            }
        }
    }
}
