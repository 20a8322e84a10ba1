use brav_core::play::daily::{SEAT, day_of, opponent, par, start};
use brav_core::play::{DealCode, Level, Player, Record, SearchContext, Solvable};
use chrono::NaiveDate;

use super::brute_force::one_thread;
use crate::domino::{Domino, Setup};
use crate::reversi::Reversi;

fn january(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2027, 1, day).unwrap()
}

fn check_terms<G: Solvable>() {
    let mut record = Record::<G>::new(start::<G>(january(1)));
    assert_ne!(record.now(), Record::<G>::new(start::<G>(january(2))).now());
    assert_eq!((record.now().mover(), record.rated_seat()), (SEAT, Some(SEAT)));
    assert_eq!(record.players()[SEAT.other()].controller.level(), Some(opponent()));
    record.play(record.now().legal_moves()[0]).unwrap();
    assert_eq!(day_of(&record), Some(january(1)));

    let easier = record.reseated(SEAT.other(), Player::computer(Level::WEAKEST));
    let undated = G::dealt_start(DealCode::of_day(january(1)).into());
    let undated = Record::<G>::new(G::with_players(undated, record.players().clone()));
    assert_eq!([day_of(&easier), day_of(&undated)], [None, None]);
}

#[test]
fn the_deal_of_the_day_counts_only_on_its_set_terms() {
    check_terms::<Domino>();
    check_terms::<Reversi>();
    let set = start::<Domino>(january(1));
    assert_eq!(day_of(&Record::<Domino>::new(Setup { first: set.first.other(), ..set })), None);
}

fn check_par<G: Solvable>() {
    let pars = [1, 2, 3].map(|day| par::<G>(january(day), &one_thread(1)).unwrap());
    assert_eq!(par::<G>(january(1), &SearchContext::new(Some(3), 2)), Ok(pars[0]));
    assert_ne!(pars, [pars[0]; 3]);
}

#[test]
fn par_depends_on_the_day_and_not_on_the_threads_or_the_seed() {
    check_par::<Domino>();
    check_par::<Reversi>();
}
