//! Saves with all that format 7 adds to each game open whole.

use brav_core::play::{Game, Notes, Record, Series};
use brav_store::save;

use crate::blocks::{Blocks, Mode};
use crate::mines::Mines;
use crate::reversi::Reversi;
use crate::snake::Snake;

fn open<G: Game>(name: &str) -> Record<G> {
    let path = format!("{}/../../tests/samples/{name}", env!("CARGO_MANIFEST_DIR"));
    save::from_bytes(&std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn a_study_has_its_variations_and_comments() {
    let record = open::<Reversi>("reversi-7-notes.brav");
    let written = Notes::<Reversi>::written(&record.notes).unwrap();
    assert_eq!(written, "# From the start\nf5 d6 # The “usual” # answer\nf5 f6 e6\n");
}

#[test]
fn a_replay_has_its_pointer() {
    let record = open::<Mines>("mines-7.brav");
    let way = record.notes.between(record.line()[0], record.line()[1], 3);
    assert_eq!(way, [[1.5, 0.5], [2.5, 1.5], [0.5, 2.5]]);
}

#[test]
fn a_problem_has_its_queue_and_a_sprint_its_gravity() {
    let problem = open::<Blocks>("blocks-7-queue.brav");
    assert!(problem.start().mode == Mode::PerfectClear && problem.now().own().has_met_goal());
    let sprint = *open::<Blocks>("blocks-7.brav").start();
    assert!(sprint.has_constant_gravity && sprint.mode == Mode::Sprint { lines: 20 });
}

#[test]
fn a_round_has_its_standing_and_its_portal() {
    let record = open::<Snake>("snake-7.brav");
    assert_eq!(record.notes, Series { goal: 3, wins: [2, 1] });
    assert_eq!((record.now().own().head(), record.now().own().score), (9 * 32 + 22, 1));
}
