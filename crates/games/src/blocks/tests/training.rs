//! Handling, figures, Dig and the problems.

use std::collections::{HashMap, HashSet};

use brav_core::play::{TICK, TickLoop};
use brav_core::settings::KeyName;

use super::super::finesse::fewest_keys;
use super::super::problems::Problem;
use super::super::route::Stroke;
use super::super::settings::{self, Action, KeySet};
use super::*;

/// Plays a stroke as a person would, and gives it time to reach a wall.
fn strike(field: &mut Playfield, stroke: Stroke) {
    let (Stroke::Tap(input) | Stroke::Hold(input)) = stroke;
    field.press(input);
    while stroke == Stroke::Hold(input) && field.input(input) {}
}

#[test]
fn finesse_agrees_with_trying_every_run_of_keys_for_every_piece_and_place() {
    use Input::{Anticlockwise, Clockwise, Left, Right};
    let strokes = [Left, Right, Clockwise, Anticlockwise]
        .map(Stroke::Tap)
        .into_iter()
        .chain([Left, Right].map(Stroke::Hold));
    let mut places = 0;
    for (rules, kind) in Rules::all().flat_map(|rules| Kind::ALL.map(|kind| (rules, kind))) {
        let mut runs = vec![game(rules, 1, "", &kind.letter().to_string())];
        let mut fewest = HashMap::new();
        for keys in 0..=if rules == Rules::Modern { 4 } else { 5 } {
            for run in &runs {
                let mut dropped = run.clone();
                dropped.press(Input::Drop);
                let least = *fewest.entry(dropped.well.written()).or_insert(keys);
                assert_eq!(fewest_keys(run.piece().unwrap(), rules), least);
                assert_eq!(dropped.finesse.faults, keys - least);
            }
            let longer = |run: Playfield| {
                strokes.clone().map(move |stroke| {
                    let mut run = run.clone();
                    strike(&mut run, stroke);
                    run
                })
            };
            runs = runs.into_iter().flat_map(longer).collect();
        }
        places += fewest.len();
    }
    assert_eq!(places, 2 * (9 + 3 * 17 + 3 * 34));
}

#[test]
fn repeats_are_no_keys_and_a_tuck_or_a_hold_makes_no_fault() {
    let mut field = game(Rules::Modern, 1, "", "OOOOO");
    play(&mut field, "LlllH RRRRH");
    assert_eq!((field.finesse.keys, field.finesse.faults), (7, 3));
    play(&mut field, "LRLCH");
    assert_eq!((field.finesse.faults, field.finesse.last_faults), (3, 0));
    let mut field = game(Rules::Modern, 1, "####....../#........./#.........", "O");
    play(&mut field, &format!("RLD{}LLH", "d".repeat(20)));
    assert_eq!((field.well.written()[2].as_str(), field.finesse.faults), ("#.##......", 0));
}

#[test]
fn a_half_turn_is_one_key() {
    let mut record = Record::<Blocks>::new(setup(Rules::Modern, Mode::SPRINT, 1));
    record.play_written("H").unwrap();
    record.play_written("A").unwrap();
    assert_eq!(record.now().own().piece().unwrap().turns, 2);
    assert_eq!(save::from_bytes(save::to_text(&record).as_bytes()), Ok(record));
}

/// A game in real time, on a clock of its own.
struct Live(TickLoop<Blocks>, u32, Settings);

impl Live {
    fn new(level: u32, changes: &[(&str, &str)]) -> Self {
        let (start, mut all) = (setup(Rules::Modern, Mode::Marathon, level), Settings::default());
        for (key, value) in changes {
            all.set(settings::DECLARED.iter().find(|setting| setting.key == *key).unwrap(), value)
                .unwrap();
        }
        let mut ticks = TickLoop::new(&start, Blocks::begin(&start), 0);
        ticks.resume(std::time::Duration::ZERO);
        Self(ticks, 0, all)
    }

    fn run(&mut self, ticks: u32) -> &Playfield {
        for _ in 0..ticks {
            self.1 += 1;
            self.0.advance(TICK * self.1, &self.2).unwrap();
        }
        self.0.game().own()
    }
}

#[test]
fn a_key_held_through_the_countdown_repeats_at_once() {
    let mut live = Live::new(1, &[("blocks.repeat", "0")]);
    live.run(60);
    live.0.press(Seat::First, Input::Left);
    assert_eq!(live.run(30).piece().unwrap().x, 4);
    assert_eq!(live.run(1).piece().unwrap().x, 0);
}

#[test]
fn a_drop_just_after_a_piece_locked_by_itself_is_ignored() {
    for (guard, wait, pieces) in [("150", 8, 1), ("150", 9, 2), ("0", 0, 2)] {
        let mut live = Live::new(20, &[("blocks.drop_guard", guard)]);
        assert_eq!(live.run(120).pieces, 1);
        live.run(wait);
        live.0.press(Seat::First, Input::Drop);
        assert_eq!(live.run(0).pieces, pieces);
    }
}

#[test]
fn a_held_key_waits_before_it_moves_a_new_piece() {
    for (guard, ticks) in [("0", 0), ("100", 6)] {
        let mut live = Live::new(1, &[("blocks.repeat", "0"), ("blocks.repeat_guard", guard)]);
        live.0.press(Seat::First, Input::Left);
        live.run(100);
        live.0.press(Seat::First, Input::Drop);
        assert_eq!(live.run(ticks).piece().unwrap().x, 3);
        assert_eq!(live.run(1).piece().unwrap().x, 0);
    }
}

#[test]
fn a_key_that_is_bound_twice_is_reported_once() {
    let warnings = |changes: &[(&str, &str)]| -> Vec<String> {
        let all = Live::new(1, changes).2;
        settings::DECLARED
            .iter()
            .filter_map(|setting| Some(format!("{}: {}", setting.key, (setting.doubt)(&all)?)))
            .collect()
    };
    assert_eq!(warnings(&[("blocks.keys.left", "a"), ("blocks.keys.hold", "r")]), [""; 0]);
    assert_eq!(
        warnings(&[("blocks.keys.hold", "x")]),
        ["blocks.keys.hold: the key “x” is bound twice, here and in blocks.keys.cw"]
    );
    assert_eq!(
        warnings(&[("blocks.left_player.hold", "q"), ("blocks.right_player.drop", "q")]),
        [
            "blocks.right_player.drop: the key “q” is bound twice, here and in blocks.left_player.hold"
        ]
    );
    let all = Live::new(1, &[("blocks.keys.left", "a")]).2;
    assert_eq!(
        KeySet::Alone.action_for(KeyName::Character('a'), &all),
        Some(Action::Play(Seat::First, Input::Left))
    );
}

#[test]
fn dig_keeps_ten_rows_in_the_well_until_all_are_cleared_and_times_each_ten() {
    let mut field = Playfield::new(setup(Rules::Modern, Mode::Dig { rows: 20 }, 1));
    let rows = field.well.written();
    assert!(rows.len() == 10 && rows.windows(2).all(|pair| pair[0] != pair[1]));
    while !field.is_over() {
        assert!(field.well.garbage_rows() <= 10 && field.lines_to_go() > Some(0));
        field.tick();
        player::best_plan(&field).unwrap().inputs().for_each(|input| field.press(input));
    }
    assert!(field.has_met_goal() && field.well.garbage_rows() == 0 && field.garbage.rows() == 0);
    assert!(field.splits[0] < field.ticks && field.splits[1..] == [field.ticks]);
}

#[test]
fn every_problem_is_solved_by_keys_and_is_not_by_mere_drops() {
    let named = Problem::all().map(|problem| setup(Rules::Modern, Mode::Problem(problem), 1));
    let made = (0..200).map(|seed| perfect_clears::problem(DealCode::from_bits(seed).into()));
    let made: Vec<Setup> = made.collect();
    let outline = |problem: &Setup| {
        let well = problem.scene.unwrap().well;
        (0..40).map(|cell| u64::from(well.is_filled((cell % 10, cell / 10))) << cell).sum::<u64>()
    };
    let outlines: HashSet<u64> = made.iter().map(outline).collect();
    assert!(outlines.len() > 120, "only {} different piles", outlines.len());
    for problem in named.chain(made) {
        let start = Blocks::begin(&problem).fields.first;
        let (mut field, mut careless) = (start.clone(), start);
        for place in super::super::engine::solve(&field, problem.mode.goal().unwrap())
            .expect("it has a solution")
        {
            if field.piece().unwrap().kind != place.piece.kind {
                field.press(Input::Hold);
            }
            let route = pilot::route(field.placement().unwrap(), place, &field.well).unwrap();
            route.into_iter().for_each(|stroke| strike(&mut field, stroke));
            field.press(Input::Drop);
        }
        (0..6).for_each(|_| careless.press(Input::Drop));
        assert_eq!(
            [&field, &careless].map(|end| (end.is_over(), end.has_met_goal())),
            [(true, true), (true, false)],
            "{problem:?}"
        );
    }
}

#[test]
fn a_race_keeps_its_gravity_unless_it_was_begun_in_an_older_release() {
    for mode in Mode::SPRINTS.into_iter().chain(Mode::DIGS) {
        let new = setup(Rules::Modern, mode, 1);
        let mut field = Playfield::new(new);
        field.lines = 10;
        assert_eq!(field.level(), 1);
        let saved = save::to_text(&Record::<Blocks>::new(new));
        let old = saved.replace("constant_gravity = true\n", "");
        let mut field = save::from_bytes::<Blocks>(old.as_bytes()).unwrap().now().own().clone();
        field.lines = 10;
        assert_eq!(field.level(), 2);
    }
}

#[test]
fn practice_goes_on_from_a_scene_with_the_same_pieces() {
    let mut field = Playfield::new(setup(Rules::Modern, Mode::Dig { rows: 10 }, 1));
    play(&mut field, "LLHCRRH");
    let start = Setup { scene: field.scene(), ..setup(Rules::Modern, Mode::Practice, 1) };
    let record: Record<Blocks> =
        save::from_bytes(save::to_text(&Record::<Blocks>::new(start)).as_bytes()).unwrap();
    let seen = |field: &Playfield| {
        (field.well, field.held, field.piece(), field.coming().take(9).collect::<Vec<_>>())
    };
    assert_eq!(seen(record.now().own()), seen(&field));
}

#[test]
fn a_marathon_that_is_left_is_a_result_and_a_sprint_is_not() {
    let is_result = |mode| {
        let mut record = Record::<Blocks>::new(setup(Rules::Modern, mode, 1));
        while record.now().own().lines == 0 {
            let mut recorder = Recorder::default();
            player::best_plan(record.now().own())
                .unwrap()
                .inputs()
                .for_each(|input| recorder.input(input, true));
            record.play(Seated::alone(recorder.take())).unwrap();
        }
        brav_core::play::Summary::of(&record).is_result()
    };
    assert_eq!([Mode::Marathon, Mode::SPRINT].map(is_result), [true, false]);
}
