//! Whole games while packets are lost, repeated and reordered, the link is cut, and sides are killed.

use brav_core::play::{Conditions, Solvable};
use brav_games::domino::Domino;
use brav_games::reversi::Reversi;
use rand::RngExt;

use super::pair::{GUEST, HOST, Pair};
use crate::protocol::{Exchange, Intent, Packet};

struct World<G: Solvable> {
    pair: Pair<G>,
    disks: [String; 2],
    /// The packets on their way, each with the side that it is for.
    in_flight: Vec<(usize, Vec<u8>)>,
}

impl<G: Solvable> World<G> {
    fn new(seed: u64) -> Self {
        let mut world =
            Self { pair: Pair::strangers(seed), disks: Default::default(), in_flight: Vec::new() };
        world.save(HOST);
        world.save(GUEST);
        world
    }

    fn save(&mut self, side: usize) {
        self.disks[side] = serde_json::to_string(self.pair.sides[side].transcript()).unwrap();
    }

    fn kill(&mut self, side: usize) {
        let transcript = serde_json::from_str(&self.disks[side]).unwrap();
        self.pair.sides[side] = Exchange::restore(transcript).unwrap();
    }

    /// Submits an intent, and returns whether it reached the disk. One in ten is cut short by a
    /// kill.
    fn submit(&mut self, side: usize, intent: Intent<G::Move>) -> bool {
        if self.pair.sides[side].submit(intent).is_err() {
            return false;
        }
        let is_saved = self.pair.chance.random_ratio(9, 10);
        if is_saved {
            self.save(side)
        } else {
            self.kill(side)
        }
        is_saved
    }

    fn disturb(&mut self, side: usize) {
        match self.pair.chance.random_range(0..40) {
            0 => self.kill(side),
            1 => self.in_flight.clear(),
            2..18 => {
                self.save(side);
                self.in_flight.push((1 - side, self.pair.sides[side].packet(&"".into()).bytes()));
            }
            _ if self.in_flight.is_empty() => {}
            roll => {
                let index = self.pair.chance.random_range(..self.in_flight.len());
                let is_repeated = roll < 22;
                let (to, bytes) = if is_repeated {
                    self.in_flight[index].clone()
                } else {
                    self.in_flight.remove(index)
                };
                let is_lost = roll >= 36;
                if !is_lost {
                    self.pair.sides[to].receive(&Packet::read(&bytes).unwrap()).unwrap();
                }
            }
        }
    }
}

fn no_move_is_lost_or_doubled<G: Solvable>(seed: u64) {
    let (mut world, mut made) = (World::<G>::new(seed), Vec::new());
    while !world.pair.sides.iter().all(Exchange::has_ended) {
        let side = world.pair.chance.random_range(HOST..=GUEST);
        made.extend(
            world.pair.any_move(side).filter(|played| world.submit(side, Intent::Play(*played))),
        );
        world.disturb(side);
    }
    assert_eq!(world.pair.agreed().line(), made, "seed {seed}");
}

#[test]
fn in_200_disturbed_games_no_move_is_lost_or_doubled() {
    (0..100).for_each(no_move_is_lost_or_doubled::<Domino>);
    (100..200).for_each(no_move_is_lost_or_doubled::<Reversi>);
}

fn any_intents_leave_both_agreed<G: Solvable>(seed: u64) {
    let mut world = World::<G>::new(seed);
    for _ in 0..1500 {
        let side = world.pair.chance.random_range(HOST..=GUEST);
        let intent = match world.pair.chance.random_range(0..600) {
            0 => Some(Intent::Resign),
            1..30 => Some(Intent::TakeBack),
            roll @ 30..90 => Some(Intent::Answer(roll % 2 == 0)),
            90..150 => Some(Intent::Offer(Default::default())),
            150..170 => Some(Intent::Withdraw),
            _ => world.pair.any_move(side).map(Intent::Play),
        };
        intent.map(|intent| world.submit(side, intent));
        world.disturb(side);
    }
    world.pair.settle();
    world.pair.agreed();
    let [host, guest] = &world.pair.sides;
    assert_eq!((host.games_begun(), host.asker()), (guest.games_begun(), guest.asker()));
}

#[test]
fn intents_that_cross_on_the_way_leave_both_sides_agreed() {
    (0..30).for_each(any_intents_leave_both_agreed::<Domino>);
    (30..60).for_each(any_intents_leave_both_agreed::<Reversi>);
}

#[test]
fn requests_answers_and_withdrawals_agree_however_they_cross() {
    let start = Pair::<Reversi>::after(1, 8);
    for seed in 0..1500 {
        let mut pair = Pair { chance: Pair::<Reversi>::strangers(seed).chance, ..start.clone() };
        for _ in 0..40 {
            let side = pair.chance.random_range(HOST..=GUEST);
            let intent = match pair.chance.random_range(0..10) {
                0..3 => Some(Intent::TakeBack),
                3 => Some(Intent::Withdraw),
                roll @ 4..7 => Some(Intent::Answer(roll > 4)),
                7 => pair.any_move(side).map(Intent::Play),
                _ => pair.send(side).map(|()| None).unwrap(),
            };
            intent.map(|intent| pair.sides[side].submit(intent));
        }
        pair.settle();
        pair.agreed();
        assert_eq!(pair.sides[HOST].asker(), pair.sides[GUEST].asker(), "seed {seed}");
    }
}

#[test]
fn a_kill_at_any_step_of_a_draw_gives_the_same_card() {
    let mut untroubled = Pair::<Domino>::after(7, 3);
    let (start, mover) = (untroubled.clone(), untroubled.mover());
    let played = untroubled.play();
    untroubled.settle();

    let other = 1 - mover;
    for (last_step, victim) in (0..6).flat_map(|step| [(step, mover), (step, other)]) {
        let mut world = World { pair: start.clone(), ..World::new(0) };
        world.save(HOST);
        world.save(GUEST);
        for step in 0..=last_step {
            match step {
                0 => world.pair.sides[mover].submit(Intent::Play(played)).unwrap(),
                1 | 5 => world.save(mover),
                2 => world.pair.send(mover).unwrap(),
                3 => world.save(other),
                _ => world.pair.send(other).unwrap(),
            }
        }
        world.kill(victim);
        if (last_step, victim) == (0, mover) {
            world.pair.sides[mover].submit(Intent::Play(played)).unwrap();
        }
        world.pair.settle();
        assert_eq!(world.pair.agreed(), untroubled.agreed(), "step {last_step}, side {victim}");
    }
}

/// Offers on different conditions, acceptances and call-offs cross in every way, over many short games.
fn any_offers_leave_both_agreed(seed: u64) -> usize {
    let mut world = World::<Domino>::new(seed);
    let choices: [Conditions; 3] = ["", "M6F3", "S2H1T5"].map(|text| text.parse().unwrap());
    let mut wanted: [Vec<Conditions>; 2] = [vec![choices[0]], vec![choices[0]]];
    for _ in 0..1500 {
        let side = world.pair.chance.random_range(HOST..=GUEST);
        let offered = world.pair.sides[side].offer().map(|(_, conditions)| conditions);
        let intent = match world.pair.chance.random_range(0..24) {
            0 | 1 => Some(Intent::Resign),
            2 => Some(Intent::CallOff),
            3 | 4 => world.pair.any_move(side).map(Intent::Play),
            roll @ 5..8 => Some(Intent::Offer(offered.unwrap_or(choices[roll - 5]))),
            _ => None,
        };
        if let Some(Intent::Offer(conditions)) = intent.filter(|intent| world.submit(side, *intent))
        {
            wanted[side].push(conditions);
        }
        let games = world.pair.sides[side].games_begun();
        world.disturb(side);
        if world.pair.sides[side].games_begun() > games {
            let game = world.pair.record(side);
            let conditions = game.conditions().seen_from(game.players().owners_seat().unwrap());
            assert_eq!(Some(&conditions), wanted[side].last(), "seed {seed}");
        }
    }
    world.pair.settle();
    world.pair.agreed();
    let [host, guest] = world.pair.sides.each_ref().map(Exchange::offer);
    assert_eq!(host, guest.map(|(role, conditions)| (role, conditions.swapped())), "seed {seed}");
    world.pair.sides[HOST].games_begun()
}

#[test]
fn no_game_begins_on_conditions_that_a_side_has_not_asked_for() {
    assert!((0..40).map(any_offers_leave_both_agreed).sum::<usize>() > 200);
}
