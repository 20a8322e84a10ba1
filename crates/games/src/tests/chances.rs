//! The chances that the review gives, beside the results of games between strong players.

use brav_core::play::{
    Annotation, BySeat, Chances, DealCode, Duel, Effort, Evaluation, Game, Judgement, Level, Luck,
    Question, Record, Review, SearchContext, SearchResult, Seat, Slips, Solvable, play_out, tenths,
};

use crate::domino::{Domino, Setup, Side};
use crate::testing::domino_game;

/// The variances were fitted to deals with lower codes, and the slips to those from twice and three times this.
const FIRST_CODE: u64 = 1_000_000;
/// With fewer forecasts than this, a tenth is off by five points through chance alone.
const TELLING: f32 = 400.0;

/// A game as its first seat saw it.
struct Played {
    /// The chances before each move that the solver does not reach.
    forecasts: Vec<Chances>,
    margin: f32,
    luck: f32,
    /// For each costly move that no solver can prove, what it cost and whether it has a reason.
    costly: Vec<(f32, bool)>,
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
    Ok(Played { forecasts, margin: game.solve(context)?.margin, luck, costly: Vec::new() })
}

/// Levels 3 to 5 meet in every pairing, and the forecasts are those that the review shows.
fn play_levels(number: usize, context: &SearchContext) -> SearchResult<Played> {
    let code = DealCode::from_bits(4 * FIRST_CODE + number as u64);
    let mut record = Record::<Domino>::new(Setup::from_code(code));
    let level = |digit: usize| Effort::Level(Level::new(3 + (digit % 3) as i32).unwrap());
    let (end, line) = play_out(record.now(), BySeat([level(number), level(number / 3)]), context)?;
    line.into_iter().for_each(|played| record.play(played).unwrap());
    let mut review = Review::new(&record);
    while let Some(Question { before, played, .. }) = review.next_question(&Seat::BOTH) {
        let judged = Domino::judge(before.position(), played, &context.with_seed(0))?;
        let (played_line, best_line) = (vec![played], vec![judged.best]);
        let judged = Judgement { loss: tenths(judged.loss), ..judged };
        let fault = before.fault(&played_line, &best_line);
        review.add(Annotation { before, judged, played_line, best_line, fault });
    }
    let judged = || review.moves().filter_map(|(.., annotation)| annotation);
    let slips = review.slips();
    let values = (1..).zip(judged().map(Evaluation::after)).filter(|(_, value)| !value.is_final());
    let forecasts = values.filter_map(|(moves, value)| value.chances(Seat::First, &slips, moves));
    let costly = judged()
        .filter(|each| each.judged.loss >= Domino::COSTLY && !each.before.is_slowly_solved());
    let costly = costly.map(|each| (each.judged.loss, each.fault.is_some())).collect();
    let [first, second] = end.scores().0.map(|score| score as f32);
    Ok(Played { forecasts: forecasts.collect(), margin: first - second, luck: 0.0, costly })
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
#[ignore = "it takes half an hour of one core, and gives figures for docs/engines/study.md"]
fn the_chances_come_true_between_players_who_slip() {
    let context = SearchContext::new(None, 0);
    let games = context
        .map(1000, |number| play_levels(number, &context.numbered(number).single_threaded()))
        .unwrap();
    let gaps = [widest_gap(&games, |chances| chances.win), widest_gap(&games, Chances::draw)];
    for least in [Domino::COSTLY, 2.0 * Domino::COSTLY] {
        let costly =
            || games.iter().flat_map(|game| &game.costly).filter(|(cost, _)| *cost >= least);
        let unexplained = costly().filter(|(_, has_reason)| !has_reason).count();
        println!(
            "of {} estimated costs from {least}, {unexplained} have no reason",
            costly().count()
        );
    }
    assert!(gaps.iter().all(|gap| *gap <= 5.0), "{gaps:.1?}");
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
        [Slips::default(), review.slips()].map(|slips| value.chances(leader, &slips, 0).unwrap());
    assert!(erring.loss > strong.loss + 0.02 && erring.win > erring.loss, "{strong:?} {erring:?}");
}

#[test]
fn the_chances_favour_whoever_has_slipped_less_so_far() {
    let game = *domino_game(1, Side::Right, &[0; 10]).now();
    let judged = Judgement { best: game.legal_moves()[0], margin: 0.0, loss: 0.0, is_exact: false };
    let (played_line, best_line) = (vec![judged.best], vec![judged.best]);
    let even = Evaluation::after(&Annotation {
        before: game,
        judged,
        played_line,
        best_line,
        fault: None,
    });
    let costs = [[Some((Seat::First, 0.0)), Some((Seat::Second, 0.6))]; 6].concat();
    let [unknown, known] =
        [0, 11].map(|moves| even.chances(Seat::First, &Slips::of(&costs), moves).unwrap());
    assert!(unknown.win < 0.7 && known.win > 0.85, "{unknown:?} {known:?}");
}
