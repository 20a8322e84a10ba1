//! The chances that the review gives, beside the results of games between strong players.

use brav_core::play::{
    Chances, DealCode, Duel, Evaluation, Game, Luck, Review, SearchContext, SearchResult, Seat,
    Solvable,
};

use crate::domino::{Domino, Setup, Side};
use crate::testing::domino_game;

/// The variances were fitted to deals with lower codes.
const FIRST_CODE: u64 = 1_000_000;
/// With fewer forecasts than this, a tenth is off by five points through chance alone.
const TELLING: f32 = 400.0;

/// A game as its first seat saw it.
struct Played {
    /// The chances before each move that the solver does not reach.
    forecasts: Vec<Chances>,
    margin: f32,
    luck: f32,
}

/// The review's engine plays both seats until the solver knows the result.
fn play(number: usize, context: &SearchContext) -> SearchResult<Played> {
    let start = Domino::begin(&Setup::from_code(DealCode::from_bits(FIRST_CODE + number as u64)));
    let (mut game, mut line, mut forecasts) = (start, Vec::new(), Vec::new());
    while !game.is_quickly_solved() {
        let best = game.estimate(0, &context.numbered(line.len()))?[0];
        let chances = Chances::around(best.margin, game.variance().unwrap());
        forecasts.push(if game.mover() == Seat::First { chances } else { chances.of_the_other() });
        line.push(best.played);
        game = game.after(best.played).unwrap();
    }
    assert_eq!(game.mover(), Seat::First);
    let luck = Luck::of(&start, &line, context)?.total(Seat::First);
    Ok(Played { forecasts, margin: game.solve(context)?.margin, luck })
}

/// The widest gap in any tenth between what was forecast and what happened, in per cent.
fn widest_gap(games: &[Played], outcome: fn(Chances) -> f32) -> f32 {
    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for game in games {
        let result = Chances::certain(game.margin);
        for forecast in &game.forecasts {
            for (forecast, result) in
                [(*forecast, result), (forecast.of_the_other(), result.of_the_other())]
            {
                let tenth = &mut tenths[((10.0 * outcome(forecast)) as usize).min(9)];
                *tenth = (tenth.0 + 1.0, tenth.1 + outcome(forecast), tenth.2 + outcome(result));
            }
        }
    }
    let gap = |(count, forecast, happened): (f32, f32, f32)| {
        let [forecast, happened] = [forecast, happened].map(|sum| 100.0 * sum / count);
        println!("{count:5} forecasts of {forecast:4.1}% came true in {happened:4.1}%");
        (forecast - happened).abs()
    };
    let gaps =
        tenths.into_iter().filter(|(count, ..)| *count > 0.0).map(|tenth| (tenth.0, gap(tenth)));
    gaps.filter(|(count, _)| *count >= TELLING).map(|(_, gap)| gap).fold(0.0, f32::max)
}

/// A mean, and half the width of its 95% interval.
fn mean(values: Vec<f32>) -> (f32, f32) {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

#[test]
#[ignore = "it takes half an hour of one core, and gives figures for docs/engines/study.md"]
fn the_chances_come_true_and_luck_averages_nothing() {
    let context = SearchContext::new(None, 0);
    let games = context
        .map(1000, |number| play(number, &context.numbered(number).single_threaded()))
        .unwrap();
    let gaps = [widest_gap(&games, |chances| chances.win), widest_gap(&games, Chances::draw)];
    let (luck, error) = mean(games.iter().map(|game| game.luck).collect());
    println!("the widest gaps for wins and draws are {gaps:.1?}; luck is {luck:.2} ± {error:.2}");
    assert!(gaps.iter().all(|gap| *gap <= 5.0) && luck.abs() <= error);
}

#[test]
fn a_lead_is_surer_as_the_deck_runs_out() {
    let record = domino_game(1, Side::Right, &[0; 22]);
    let [early, late] = [0, 22].map(|moves| record.state_after(moves));
    let chances = |game: Domino, margin| Chances::around(margin, game.variance().unwrap());
    assert!(0.5 < chances(early, 1.0).win && chances(early, 1.0).win < chances(late, 1.0).win);
    assert!(chances(early, 0.0).draw() < chances(late, 0.0).draw());
    assert_eq!(chances(early, 0.0).in_parts(100), [37, 26, 37]);
    assert_eq!(chances(late, -9.0).in_parts(100), [0, 0, 100]);
}

#[test]
fn a_lead_is_less_sure_between_players_who_err() {
    let mut review = Review::new(&domino_game(1, Side::Right, &[0, 40, 7, 90, 3, 55]));
    while let Some(question) = review.next_question(&Seat::BOTH) {
        review.add(question.answer(&SearchContext::new(None, 0)).unwrap());
    }
    let value = Evaluation::after(review.annotation(5).unwrap());
    let leader = if value.lead(Seat::First) > 0.0 { Seat::First } else { Seat::Second };
    let [strong, erring] =
        [0.0, review.unevenness()].map(|slips| value.chances(leader, slips).unwrap());
    assert!(erring.loss > strong.loss + 0.02 && erring.win > erring.loss, "{strong:?} {erring:?}");
}
