//! Journals beside the copies that backups and synced folders leave, and beside saves of other times.

use std::fs;

use brav_core::play::{Record, Solvable};
use brav_games::domino::Domino;
use brav_games::reversi::Reversi;
use rand::RngExt;

use super::pair::{GUEST, HOST, Pair};
use crate::journal::{Friend, Unsaved};
use crate::protocol::Intent;
use crate::testing::journal_in;
use crate::{Journal, Journals};

/// A host's journal that follows a pair.
struct Host<G: Solvable> {
    journal: Journal<G>,
    folder: tempfile::TempDir,
}

impl<G: Solvable> Host<G> {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut journal =
            Journal::hosting(folder.path(), "Ana".into(), Default::default()).unwrap();
        journal.meeting.friend = Some(Friend { key: [7; 32], identity: "Ben".into() });
        Self { journal, folder }
    }

    /// The journal's text, and the game as it is saved.
    fn keep(&mut self, pair: &Pair<G>) -> (Vec<u8>, Record<G>) {
        self.journal.exchange = pair.sides[HOST].clone();
        self.journal.save().unwrap();
        (fs::read(journal_in(self.folder.path())).unwrap(), self.journal.game().unwrap().1)
    }
}

fn the_furthest_copy_counts<G: Solvable>(seed: u64) {
    let (mut pair, mut host) = (Pair::<G>::after(seed, 0), Host::new());
    let mut past = vec![host.keep(&pair)];
    while past.len() < 12 {
        pair.play();
        pair.settle();
        past.push(host.keep(&pair));
    }
    pair.sides[GUEST].submit(Intent::Resign).unwrap();
    pair.settle();
    past.push(host.keep(&pair));

    for _ in 0..10 {
        let (folder, mut furthest) = (tempfile::tempdir().unwrap(), 0);
        let names = ["a", "a.sync-conflict-20261231-120000-ABCDEFG", "a (conflicted copy)", "a 2"];
        for name in &names[pair.chance.random_range(..names.len())..] {
            let time = pair.chance.random_range(..past.len());
            fs::write(folder.path().join(format!("{name}.journal")), &past[time].0).unwrap();
            furthest = furthest.max(time);
        }
        let Journals::<G> { free, problems, .. } = Journals::read(folder.path());
        assert_eq!((free.len(), problems), (1, Vec::new()));
        assert_eq!(fs::read(journal_in(folder.path())).unwrap(), past[furthest].0);
        let (id, _) = free[0].game().unwrap();
        for (time, (_, saved)) in past.iter().enumerate() {
            assert_eq!(free[0].has_reached(&id, saved), time <= furthest, "seed {seed}");
            assert!(!free[0].has_reached(&id, &saved.made_local()));
        }
    }
}

#[test]
fn of_any_copies_the_furthest_is_kept_and_it_knows_which_saves_are_further() {
    (0..2).for_each(the_furthest_copy_counts::<Domino>);
    (2..4).for_each(the_furthest_copy_counts::<Reversi>);
}

#[test]
fn an_agreed_take_back_is_further_on_than_the_longer_save_before_it() {
    let (mut pair, mut host) = (Pair::<Reversi>::after(1, 5), Host::new());
    let ((_, longer), answerer) = (host.keep(&pair), pair.mover());
    for (side, intent) in [(1 - answerer, Intent::TakeBack), (answerer, Intent::Answer(true))] {
        pair.sides[side].submit(intent).unwrap();
        pair.settle();
    }
    host.keep(&pair);
    let (id, game) = host.journal.game().unwrap();
    assert!(game.line().len() == 4 && host.journal.has_reached(&id, &longer));
}

#[test]
fn a_copy_of_a_journal_that_is_in_use_is_not_free() {
    let mut host = Host::new();
    let (text, _) = host.keep(&Pair::<Reversi>::after(1, 3));
    fs::write(host.folder.path().join("copy.journal"), text).unwrap();
    let journals = Journals::<Reversi>::read(host.folder.path());
    assert!(journals.free.is_empty() && journals.taken.contains(&host.journal.game().unwrap().0));
}

#[test]
fn a_journal_is_never_written_or_removed_over_one_that_is_further_on() {
    let (mut pair, mut host) = (Pair::<Reversi>::after(1, 3), Host::new());
    let earlier = pair.sides[HOST].clone();
    pair.play();
    pair.settle();
    let (further, _) = host.keep(&pair);
    host.journal.exchange = earlier;
    assert!(matches!(host.journal.save(), Err(Unsaved::Overtaken)));
    host.journal.remove();
    assert_eq!(fs::read(journal_in(host.folder.path())).unwrap(), further);
}

#[test]
fn of_two_copies_that_have_parted_the_one_that_the_friend_answered_goes_on() {
    let (mut pair, mut host) = (Pair::<Reversi>::after(1, 3), Host::new());
    let mut other = pair.clone();
    other.sides[HOST].submit(Intent::Resign).unwrap();
    let (unheard, _) = host.keep(&other);
    fs::remove_file(journal_in(host.folder.path())).unwrap();
    for _ in 0..2 {
        pair.play();
        pair.settle();
    }
    let (_, game) = host.keep(&pair);
    drop(host.journal);
    fs::write(host.folder.path().join("z.journal"), &unheard).unwrap();

    let journals = Journals::<Reversi>::read(host.folder.path());
    assert_eq!(journals.free[0].game().unwrap().1, game);
    assert!(journals.problems[0].to_string().contains("has gone on differently"));
    assert_eq!(fs::read(host.folder.path().join("z.kept-1.json")).unwrap(), unheard);
}
