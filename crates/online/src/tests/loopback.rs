//! Real links between two sides on this machine. Nothing here leaves loopback.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use brav_core::play::{Controller, Duel, Solvable, Waker};
use brav_games::domino::Domino;
use chrono::TimeDelta;
use serde_json::json;

use crate::protocol::{Packet, Refusal};
use crate::route::{Event, Plan};
use crate::testing::*;
use crate::transport::{Connection, Transport};
use crate::{End, Intent, Invitation, Journal, Journals, Link, Party, Status};

fn open(journal: Journal<Domino>) -> Link<Domino> {
    Link::open(journal, LOOPBACK, &Waker::new(|| {})).unwrap()
}

fn host(folder: &Path) -> (Link<Domino>, Invitation) {
    let mut link = open(Journal::hosting(folder, "Ana".into(), Default::default()).unwrap());
    let invitation = await_status(&mut link, |status| status.invitation.is_some()).invitation;
    (link, invitation.unwrap())
}

fn join(folder: &Path, invitation: &Invitation) -> Link<Domino> {
    open(Journals::joining(folder, "Ben".into(), invitation.clone()).unwrap())
}

#[track_caller]
fn failure(link: &mut Link<Domino>) -> String {
    match await_status(link, |status| status.end.is_some()).end {
        Some(End::Failed(cause)) => cause.to_string(),
        other => panic!("{other:?}"),
    }
}

/// Plays a move, and waits until both sides see it.
fn play(links: &mut [Link<Domino>; 2], number: usize) {
    let has = |moves| {
        move |status: &Status<Domino>| {
            status.record().is_some_and(|game| game.line().len() >= moves)
        }
    };
    for link in links.iter_mut() {
        let game = await_status(link, has(number)).game.unwrap().1;
        if game.line().len() == number
            && game.players()[game.now().mover()].controller == Controller::Person
        {
            link.submit(Intent::Play(game.now().legal_moves()[0]));
        }
    }
    links.iter_mut().for_each(|link| drop(await_status(link, has(number + 1))));
}

#[test]
fn a_game_goes_on_after_either_side_has_closed_and_leaves_no_journal() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (hosting, invitation) = host(folders[0].path());
    let mut links = [hosting, join(folders[1].path(), &invitation)];
    for number in 0..34 {
        play(&mut links, number);
        if number == 5 || number == 6 {
            links.swap(0, 1);
            let [closed, other] = links;
            let folder = folders[usize::from(!closed.status().is_host)].path();
            drop(closed);
            links = [open(await_journal(folder)), other];
        }
    }
    let [first, second] = links.each_ref().map(|link| link.status().record().unwrap().clone());
    assert!(first.is_over());
    assert_eq!((first.line(), first.start().deal), (second.line(), second.start().deal));

    links[0].leave();
    let ends = links.each_mut().map(|link| await_status(link, |status| status.end.is_some()).end);
    assert_eq!(ends, [Party::Player, Party::Friend].map(|party| Some(End::Left(party))));
    assert!(folders.iter().all(|folder| folder.path().read_dir().unwrap().next().is_none()));
}

#[test]
fn only_the_first_holder_of_the_invitation_gets_the_seat() {
    let [at_host, first, second] = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let (hosting, invitation) = host(at_host.path());
    let forged = Invitation { ticket: Some([0; 16]), ..invitation.clone() };
    assert!(failure(&mut join(second.path(), &forged)).contains("not for that game"));

    let mut links = [hosting, join(first.path(), &invitation)];
    play(&mut links, 0);
    assert!(failure(&mut join(second.path(), &invitation)).contains("already taken this seat"));
    play(&mut links, 1);
}

#[test]
fn a_visitor_without_a_ticket_waits_for_the_hosts_answer() {
    let [at_host, at_guest] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (mut hosting, invitation) = host(at_host.path());
    let found = Invitation { ticket: None, ..invitation };
    hosting.offer_nearby(true);
    let mut knock = |is_welcome| {
        await_status(&mut hosting, |status| status.visitor.is_none());
        let guest = join(at_guest.path(), &found);
        let status = await_status(&mut hosting, |status| status.visitor.is_some());
        assert_eq!((status.visitor.as_deref(), status.game), (Some("Ben"), None));
        hosting.admit(is_welcome);
        guest
    };
    assert_eq!(failure(&mut knock(false)), "The host did not let you in.");
    let guest = knock(true);
    play(&mut [hosting, guest], 0);
}

#[test]
fn an_invitation_that_expires_while_it_is_open_is_withdrawn() {
    let folder = tempfile::tempdir().unwrap();
    let mut journal = Journal::hosting(folder.path(), "Ana".into(), Default::default()).unwrap();
    *journal.meeting.invited.as_mut().unwrap() -= TimeDelta::hours(25);
    journal.save().unwrap();
    assert!(failure(&mut open(journal)).contains("expired"));
    assert!(folder.path().read_dir().unwrap().next().is_none());
}

#[test]
fn nothing_is_sent_before_it_is_on_disk_and_a_failed_write_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let (mut hosting, invitation) = host(folder.path());
    let path = journal_in(folder.path());
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();

    let guest = Rogue::calling(&invitation);
    let actions = serde_json::from_value(json!([{ "ready": "00".repeat(32) }])).unwrap();
    let ready = Packet { actions, ..guest.hello.clone() }.bytes();
    guest.connection.send(ready.clone());
    await_status(&mut hosting, |status| status.save_failure.is_some());
    let answer = guest.next_packet();
    assert_eq!((answer.received, answer.actions.len()), (0, 1));

    fs::remove_dir(&path).unwrap();
    while guest.next_packet().received == 0 {
        guest.connection.send(ready.clone());
    }
    assert!(path.is_file());
    assert_eq!(await_status(&mut hosting, |status| status.save_failure.is_none()).end, None);
}

/// A peer that says whatever it likes.
struct Rogue {
    connection: Connection,
    events: Receiver<Event<Connection>>,
    hello: Packet,
    _transport: Transport,
}

impl Rogue {
    fn calling(invitation: &Invitation) -> Self {
        let host = Some(invitation.host.clone());
        let plan = Plan { route: LOOPBACK, secret_key: rand::random(), sockets: Vec::new(), host };
        let (teller, events) = mpsc::channel();
        let transport = Transport::start(plan, move |event| drop(teller.send(event))).unwrap();
        let Ok(Event::Called(connection)) = events.recv_timeout(PATIENCE) else {
            panic!("no connection")
        };
        let hello = Packet { ticket: invitation.ticket, ..Packet::new(&"Rogue".into()) };
        Self { connection, events, hello, _transport: transport }
    }

    fn next_packet(&self) -> Packet {
        match self.events.recv_timeout(PATIENCE) {
            Ok(Event::Datagram(_, bytes)) => Packet::read(&bytes).unwrap(),
            _ => panic!("no packet"),
        }
    }

    /// Sends `bytes` in bursts of `times`, until the other side refuses.
    fn refusal_of(&self, bytes: &[u8], times: usize) -> Option<Refusal> {
        loop {
            (0..times).for_each(|_| self.connection.send(bytes.to_vec()));
            if let Ok(Event::Closed(_, reason)) =
                self.events.recv_timeout(Duration::from_millis(10))
            {
                return reason;
            }
        }
    }
}

#[test]
fn a_stranger_does_not_learn_the_name_of_a_host_who_offers_nothing_nearby() {
    let folder = tempfile::tempdir().unwrap();
    let (_hosting, invitation) = host(folder.path());
    let stranger = Rogue::calling(&invitation);
    stranger.connection.send(Packet::new(&"Rogue".into()).bytes());
    let first = stranger.events.recv_timeout(PATIENCE);
    assert!(matches!(first, Ok(Event::Closed(_, Some(Refusal::Declined)))));
}

#[test]
fn a_strangers_bad_packets_cost_only_the_stranger() {
    let [at_host, at_guest] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let (hosting, invitation) = host(at_host.path());
    hosting.offer_nearby(true);
    for (bytes, times, refusal) in [
        (b"\xff\x00{".to_vec(), 1, Refusal::Garbled),
        (vec![b' '; 1001], 1, Refusal::Oversized),
        (br#"{"version":1}"#.to_vec(), 1, Refusal::OtherVersion),
        (Packet::new(&"Rogue".into()).bytes(), 200, Refusal::Flood),
    ] {
        assert_eq!(Rogue::calling(&invitation).refusal_of(&bytes, times), Some(refusal));
    }
    play(&mut [hosting, join(at_guest.path(), &invitation)], 0);
}

#[test]
fn a_friends_offence_is_told_to_both() {
    let folder = tempfile::tempdir().unwrap();
    let (mut hosting, invitation) = host(folder.path());
    let rogue = Rogue::calling(&invitation);
    let actions = serde_json::from_value(json!([{ "move": { "played": "RRRR@f5" } }])).unwrap();
    let early = Packet { actions, ..rogue.hello.clone() };
    assert_eq!(rogue.refusal_of(&early.bytes(), 1), Some(Refusal::OutOfTurn));
    assert!(failure(&mut hosting).ends_with("this one refused: a step out of turn"));
}

#[test]
fn a_name_is_cut_to_one_short_line() {
    let folder = tempfile::tempdir().unwrap();
    let (mut hosting, invitation) = host(folder.path());
    hosting.offer_nearby(true);
    let rogue = Rogue::calling(&invitation);
    rogue.connection.send(
        Packet::new(&format!("<b>\x1b[2J\n{{}}\"{}", "x".repeat(800)).as_str().into()).bytes(),
    );
    let name = await_status(&mut hosting, |status| status.visitor.is_some()).visitor;
    assert_eq!(name, Some(format!("<b> [2J {{}}\"{}", "x".repeat(29))));
}
