//! A peer that breaks the rules.

use brav_core::play::{Controller, Player};
use brav_games::domino::Domino;
use brav_games::reversi::Reversi;
use brav_testing::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::pair::{HOST, Pair, players};
use crate::protocol::{Action, Exchange, Greeting, Identity, Packet, Refusal, Role};

const FALSE_LINK: &str = "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff";

/// What the other side makes of a side's next packet, once it is changed. Its game must stay as it was.
#[track_caller]
fn refusal(pair: &Pair<Domino>, from: usize, change: impl FnOnce(&mut Value)) -> Refusal {
    let mut packet = serde_json::to_value(pair.sides[from].packet(&"".into())).unwrap();
    change(&mut packet);
    let mut other = pair.sides[1 - from].clone();
    let heard =
        Packet::read(packet.to_string().as_bytes()).and_then(|packet| other.receive(&packet));
    assert_eq!(other.record(players()), pair.sides[1 - from].record(players()));
    heard.unwrap_err()
}

#[test]
fn a_move_is_checked_by_the_rules_and_the_chain() {
    let mut pair = Pair::<Domino>::after(1, 2);
    let mover = pair.mover();
    let played = pair.play();
    let with = |key: &str, value: Value| {
        refusal(&pair, mover, |packet| packet["acts"][0]["move"][key] = value)
    };
    assert_eq!(with("played", json!(format!("{}@a1", played.face))), Refusal::IllegalMove);
    assert_eq!(with("played", json!("<b>pass</b>")), Refusal::IllegalMove);
    assert_eq!(with("link", json!(FALSE_LINK)), Refusal::WrongLink);
    assert_eq!(with("link", Value::Null), Refusal::WrongLink);
    assert_eq!(with("link", json!("00")), Refusal::Garbled);
}

#[test]
fn no_action_is_taken_out_of_turn() {
    let pair = Pair::<Domino>::after(1, 2);
    let played = pair.clone().play().to_string();
    for action in [
        json!({ "move": { "played": played, "link": FALSE_LINK } }),
        json!({ "draw": FALSE_LINK }),
        json!({ "ready": FALSE_LINK }),
        json!({ "open": FALSE_LINK }),
        json!({ "ask_back": 2 }),
        json!({ "answer": true }),
        json!("withdraw"),
    ] {
        let refused = refusal(&pair, 1 - pair.mover(), |packet| packet["acts"] = json!([action]));
        assert_eq!(refused, Refusal::OutOfTurn, "{action}");
    }
}

#[test]
fn a_side_cannot_choose_its_link_after_seeing_the_others() {
    let mut pair = Pair::<Domino>::strangers(1);
    pair.send(HOST).unwrap();
    pair.send(1 - HOST).unwrap();
    let opened = refusal(&pair, HOST, |packet| packet["acts"][0]["open"] = json!(FALSE_LINK));
    assert_eq!(opened, Refusal::WrongLink);

    let mut pair = Pair::<Domino>::after(1, 2);
    let mover = pair.mover();
    pair.play();
    pair.send(mover).unwrap();
    let drawn = refusal(&pair, 1 - mover, |packet| packet["acts"][0]["draw"] = json!(FALSE_LINK));
    assert_eq!(drawn, Refusal::WrongLink);
}

#[test]
fn a_side_that_comes_back_cannot_unmake_a_move_whose_card_it_has_seen() {
    let mut pair = Pair::<Domino>::after(1, 2);
    let (mover, before) = (pair.mover(), pair.clone());
    let played = pair.play();
    pair.settle();
    let mut forgetful = before.clone();
    forgetful.chance = pair.chance.clone();
    assert_ne!(forgetful.play(), played);
    pair.sides[mover] = forgetful.sides[mover].clone();
    assert_eq!(refusal(&pair, mover, |_| {}), Refusal::Contradiction);
}

#[test]
fn a_packet_has_a_version_a_size_and_true_counts() {
    let pair = Pair::<Domino>::after(1, 2);
    let with = |key: &str, value: Value| refusal(&pair, HOST, |packet| packet[key] = value);
    assert_eq!(
        refusal(&pair, HOST, |packet| *packet = json!({ "version": Packet::VERSION + 1 })),
        Refusal::OtherVersion
    );
    assert_eq!(with("name", json!("x".repeat(10_000))), Refusal::Oversized);
    assert_eq!(with("acts", json!(["dance"])), Refusal::Garbled);
    assert_eq!(with("received", json!(usize::MAX)), Refusal::Contradiction);
    assert_eq!(with("first", json!(usize::MAX)), Refusal::Contradiction);
}

#[test]
fn the_longest_honest_packet_is_within_the_limit() {
    let mut pair = Pair::<Domino>::after(1, 2);
    let mover = pair.mover();
    pair.play();
    let name = Player::shortening(&"🎲".repeat(10_000), Controller::Person);
    let packet = pair.sides[mover].packet(&Identity { name: name.name().into(), face: 14.into() });
    let Action::Move { link: Some(link), .. } = packet.actions[0] else { panic!() };
    let conditions = "M16S30H2T180P60".parse().unwrap();
    let actions = vec![Action::ReadyFor { link, conditions }; Packet::MOST_ACTIONS];
    let longest = Packet {
        actions,
        ticket: Some([255; 16]),
        received: 99_999,
        first: 99_999,
        greeting: Some((u32::MAX, Greeting::WellPlayed)),
        time_left: Some(u32::MAX),
        ..packet
    };
    assert_eq!(Packet::read(&longest.bytes()), Ok(longest));
}

fn any_action() -> impl Strategy<Value = Value> {
    prop_oneof![
        "[a-h][1-8]|pass".prop_map(|played| json!({ "move": { "played": played } })),
        (0..12_usize).prop_map(|step| json!({ "ask_back": step })),
        any::<bool>().prop_map(|agrees| json!({ "answer": agrees })),
        "ready|open|draw".prop_map(|kind| json!({ kind: FALSE_LINK })),
        Just(json!("resign")),
        Just(json!("withdraw")),
    ]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_packet_is_refused_or_leaves_a_game_that_can_be_restored(
        seed in 0..4_u64,
        damage in vec((any::<prop::sample::Index>(), 0..3_usize, vec(any::<u8>(), 0..3)), 1..4),
    ) {
        let mut pair = Pair::<Domino>::after(seed, 1);
        let mover = pair.mover();
        pair.play();
        let mut bytes = pair.sides[mover].packet(&"Ana".into()).bytes();
        for (place, removed, added) in damage {
            let place = place.index(bytes.len() - removed);
            bytes.splice(place..place + removed, added);
        }
        let other = &mut pair.sides[1 - mover];
        Packet::read(&bytes).and_then(|packet| other.receive(&packet)).ok();
        let restored = Exchange::<Domino>::restore(other.transcript().clone());
        prop_assert_eq!(restored.unwrap().record(players()), other.record(players()));
    }

    #[test]
    fn no_run_of_actions_makes_a_move_for_the_other_side(moves in 0..8_usize, actions in vec(any_action(), 1..12)) {
        let mut pair = Pair::<Reversi>::after(1, moves);
        let mut packet = pair.sides[1 - HOST].packet(&"".into());
        for action in actions {
            packet.actions = vec![serde_json::from_value(action).unwrap()];
            packet.first += usize::from(pair.sides[HOST].receive(&packet).is_ok());
        }
        let record = pair.record(HOST);
        prop_assert!((moves..=moves + 1).contains(&record.line().len()));
        prop_assert!(record.resigned.is_none() || record.resigned == record.players().remote_seat());
        prop_assert_ne!(pair.sides[HOST].asker(), Some(Role::Host));
    }
}
