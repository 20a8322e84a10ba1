//! Helpers for tests of online play, in this crate and in the window.

use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use brav_core::play::{Duel, Solvable};
use brav_core::settings::online::Relay;

use crate::{Intent, Journal, Journals, Link, Route, Status};

pub const LOOPBACK: Route =
    Route { relay: Relay::None, address: Some(IpAddr::V4(Ipv4Addr::LOCALHOST)) };

pub const PATIENCE: Duration = Duration::from_secs(60);

#[track_caller]
pub fn await_status<G: Duel>(link: &mut Link<G>, is_it: impl Fn(&Status<G>) -> bool) -> Status<G> {
    while !is_it(link.status()) {
        assert!(link.advance(PATIENCE).is_some(), "{:?}", link.status());
    }
    link.status().clone()
}

/// A link that was dropped takes a moment to let go of its journal.
pub fn await_journal<G: Duel>(folder: &Path) -> Journal<G> {
    let mut tries = (0..6000).map(|_| {
        std::thread::sleep(PATIENCE / 6000);
        Journals::read(folder).free.pop()
    });
    tries.find_map(|journal| journal).unwrap()
}

/// One side resigns and offers a rematch. The other has moved meanwhile and accepts, but is not yet heard.
pub fn cross_rematch<G: Solvable>(resigner: &mut Journal<G>, mover: &mut Journal<G>) {
    resigner.exchange.receive(&mover.exchange.packet(&"".into())).unwrap();
    resigner.exchange.submit(Intent::Resign).unwrap();
    resigner.exchange.submit(Intent::Offer(Default::default())).unwrap();
    mover.exchange.submit(Intent::Play(mover.game().unwrap().1.now().legal_moves()[0])).unwrap();
    mover.exchange.receive(&resigner.exchange.packet(&"".into())).unwrap();
    mover.exchange.submit(Intent::Offer(Default::default())).unwrap();
    resigner.save().and(mover.save()).unwrap();
}

/// The one journal in the folder.
pub fn journal_in(folder: &Path) -> PathBuf {
    let files = folder.read_dir().unwrap().map(|file| file.unwrap().path());
    let mut journals = files.filter(|path| path.extension().is_some_and(|end| end == "journal"));
    let (first, second) = (journals.next(), journals.next());
    assert_eq!(second, None);
    first.unwrap()
}
