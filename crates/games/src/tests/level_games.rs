//! Judged games between the levels. They take minutes to play, so they are kept in `tests/samples`.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use brav_core::play::{
    Annotation, BySeat, DealCode, Effort, Judgement, Level, Luck, Question, Record, Review, Seat,
    Solvable, fingerprint, play_out, tenths,
};
use brav_core::words::joined;
use serde::{Deserialize, Serialize};

use super::brute_force::one_thread;
use crate::domino::Domino;
use crate::reversi::Reversi;

/// No game serves both purposes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Calibration,
    Trial,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct LevelGame {
    /// The fingerprint of the engines that played and judged the game.
    engines: u64,
    purpose: Purpose,
    seed: u64,
    levels: BySeat<Level>,
    scores: BySeat<u32>,
    accuracies: BySeat<Option<f32>>,
    /// What all of each seat's moves cost, and what luck gave the first seat.
    costs: BySeat<f32>,
    luck: f32,
}

/// A game as one of its players saw it.
#[derive(Clone, Copy)]
pub struct Showing {
    pub level: Level,
    pub opponent: Level,
    pub score: u32,
    pub against: u32,
    pub accuracy: Option<f32>,
    /// How much less this player's moves cost than the opponent's.
    pub skill: f32,
    pub luck: f32,
}

impl Showing {
    pub fn margin(self) -> f32 {
        self.score as f32 - self.against as f32
    }
}

fn path<G: Solvable>() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("../../tests/samples/{}-levels.jsonl", G::NAME))
}

fn recorded<G: Solvable>() -> Vec<LevelGame> {
    let text = fs::read_to_string(path::<G>()).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Each game from both of its seats.
pub fn showings<G: Solvable>(purpose: Purpose) -> Vec<Showing> {
    let games = recorded::<G>().into_iter();
    let both_seats = |game: LevelGame| {
        Seat::BOTH.map(|seat| Showing {
            level: game.levels[seat],
            opponent: game.levels[seat.other()],
            score: game.scores[seat],
            against: game.scores[seat.other()],
            accuracy: game.accuracies[seat],
            skill: game.costs[seat.other()] - game.costs[seat],
            luck: if seat == Seat::First { game.luck } else { -game.luck },
        })
    };
    games.filter(|game| game.purpose == purpose).flat_map(both_seats).collect()
}

/// A fingerprint of what the levels play, and of how the judge weighs it.
fn engines<G: Solvable>() -> u64 {
    let (start, context) =
        (G::begin(&G::dealt_start(DealCode::from_bits(1).into())), one_thread(1));
    let mut told = String::new();
    for level in Level::all().take(5) {
        let (_, moves) = play_out(&start, BySeat([Effort::Level(level); 2]), &context).unwrap();
        told += &joined(&moves, " ");
        let index = 4 * usize::from(level.number());
        let game =
            moves[..index].iter().try_fold(start.clone(), |game, played| game.after(*played).ok());
        let seen = game.unwrap().observation();
        let Judgement { margin, loss, .. } = G::judge(&seen, moves[index], &context).unwrap();
        let strongest = G::choose(&seen, Effort::Level(Level::new(6).unwrap()), &context).unwrap();
        told += &format!(" {margin} {loss} {strongest}");
    }
    fingerprint(told)
}

fn check_engines<G: Solvable>() {
    let (today, games) = (engines::<G>(), recorded::<G>());
    assert!(
        !games.is_empty() && games.iter().all(|game| game.engines == today),
        "the engine of {} has changed, so measure its scale again as docs/engines/study.md says",
        G::NAME
    );
}

#[test]
fn the_domino_games_are_those_of_todays_engine() {
    check_engines::<Domino>();
}

#[test]
fn the_reversi_games_are_those_of_todays_engine() {
    check_engines::<Reversi>();
}

fn play<G: Solvable>(
    engines: u64,
    purpose: Purpose,
    seed: u64,
    levels: BySeat<Level>,
) -> LevelGame {
    let mut record = Record::<G>::new(G::dealt_start(DealCode::from_bits(seed).into()));
    let efforts = BySeat(levels.0.map(Effort::Level));
    let (end, moves) = play_out(record.now(), efforts, &one_thread(seed)).unwrap();
    moves.into_iter().for_each(|played| record.play(played).unwrap());
    // The judge has its own seed, or it could sample the same futures as the players did.
    let (mut review, judge) = (Review::new(&record), one_thread(0));
    while let Some(Question { before, played, .. }) = review.next_question(&Seat::BOTH) {
        let judged = G::judge(&before.observation(), played, &judge).unwrap();
        let judged = Judgement { loss: tenths(judged.loss), ..judged };
        // Whole lines take long to find, and have no part in an accuracy.
        let (played_line, best_line) = (vec![played], vec![judged.best]);
        review.add(Annotation { before, judged, played_line, best_line, fault: None });
    }
    let accuracies = BySeat(Seat::BOTH.map(|seat| review.telling_accuracy(seat).map(tenths)));
    let cost = |seat: Seat| tenths(review.annotations(seat).map(|each| each.judged.loss).sum());
    let luck = Luck::of(&record.state_after(0), record.line(), &judge).unwrap().total(Seat::First);
    let (scores, costs) = (end.scores(), BySeat(Seat::BOTH.map(cost)));
    LevelGame { engines, purpose, seed, levels, scores, accuracies, costs, luck }
}

/// Level 6 is slow, so it plays few games. Other pairings get `usual` if players often meet in
/// them, as everyone meets level 1. A game between equals gives two showings.
fn game_count(purpose: Purpose, [weaker, stronger]: [u8; 2], usual: usize) -> usize {
    match (purpose, stronger - weaker) {
        (Purpose::Calibration, 1) if stronger == 6 => 2,
        (Purpose::Calibration, 1) => usual,
        (Purpose::Calibration, _) => 0,
        (Purpose::Trial, _) if stronger == 6 => [2, 1, 1, 1, 2, 1][usize::from(weaker - 1)],
        (Purpose::Trial, gap) if gap == 1 || (gap > 1 && weaker == 1) => usual,
        (Purpose::Trial, _) => usual / 2,
    }
}

/// Plays the games that the file lacks, so a run that was stopped can go on.
fn record_games<G: Solvable>(usual: usize) {
    let mut file = File::options().create(true).append(true).open(path::<G>()).unwrap();
    let known: Vec<u64> = recorded::<G>().iter().map(|game| game.seed).collect();
    let engines = engines::<G>();
    let pairings =
        || Level::all().flat_map(|b| Level::all().take(b.index() + 1).map(move |a| [a, b]));
    for round in 0..usual {
        for purpose in [Purpose::Calibration, Purpose::Trial] {
            for (pairing, mut levels) in pairings().enumerate() {
                let seed = (1 + pairing + 100 * purpose as usize + 1000 * round) as u64;
                let count = game_count(purpose, levels.map(Level::number), usual);
                if round < count && !known.contains(&seed) {
                    levels.rotate_left(round % 2);
                    let game = play::<G>(engines, purpose, seed, BySeat(levels));
                    file.write_all((serde_json::to_string(&game).unwrap() + "\n").as_bytes())
                        .unwrap();
                }
            }
        }
    }
}

#[test]
#[ignore = "it takes minutes, and is needed only when a level or the judge has changed"]
fn record_domino_games() {
    record_games::<Domino>(8);
}

#[test]
#[ignore = "it takes minutes, and is needed only when a level or the judge has changed"]
fn record_reversi_games() {
    record_games::<Reversi>(8);
}
