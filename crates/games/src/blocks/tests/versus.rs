//! Garbage, and how two fields bear on each other.

use brav_core::play::{Decision, Rival};

use super::*;

/// An upright I on the right clears four of these rows, and leaves one.
const FOUR_READY: &str = "#########./#########./#########./#########./#########.";
const FOUR_LINES: &str = "xrrrrh";

fn versus(first: (&str, &str), second: (&str, &str)) -> Blocks {
    let field = |(rows, pieces)| {
        field_of(setup(Rules::Modern, Mode::Versus(Rival::Person), 1), rows, pieces)
    };
    Blocks { fields: Seated { first: field(first), second: Some(field(second)) }, decision: None }
}

fn waiting(game: &Blocks) -> Vec<u32> {
    game.fields.iter().map(|field| field.garbage.rows()).collect()
}

#[test]
fn each_kind_of_clear_sends_its_rows() {
    let clear = |lines: u32, spin| Clear { rows: (1 << lines) - 1, spin, ..Clear::default() };
    assert_eq!([0, 1, 2, 3, 4].map(|lines| clear(lines, Spin::None).attack()), [0, 0, 1, 2, 4]);
    assert_eq!([0, 1, 2, 3].map(|lines| clear(lines, Spin::Full).attack()), [0, 2, 4, 6]);
    assert_eq!([1, 2].map(|lines| clear(lines, Spin::Mini).attack()), [0, 1]);
    assert_eq!(Clear { is_back_to_back: true, ..clear(4, Spin::None) }.attack(), 5);
    assert_eq!(
        [1, 2, 5, 40].map(|combo| Clear { combo, ..clear(1, Spin::None) }.attack()),
        [0, 1, 2, 5]
    );
    assert_eq!(Clear { is_perfect: true, ..clear(2, Spin::None) }.attack(), 11);
}

#[test]
fn garbage_is_shown_for_half_a_second_and_then_rises_under_a_piece_that_clears_nothing() {
    let mut game = versus((FOUR_READY, "IO"), ("", "OOO"));
    play_both(&mut game, &format!("{FOUR_LINES}30|29h1"));
    assert_eq!(
        (waiting(&game), game.fields.map(|field| field.well.height()).second),
        (vec![0, 4], Some(2))
    );
    play_both(&mut game, "1|1h");
    let rows = game.fields.second.as_ref().unwrap().well.lettered();
    assert_eq!((waiting(&game), rows.len(), rows[4].matches('#').count()), (vec![0, 0], 8, 9));
    assert!(rows[4..].iter().all(|row| *row == rows[4]));
}

#[test]
fn a_clear_cancels_what_waits_holds_it_back_and_sends_the_rest() {
    let two_ready = "########../########../########..";
    let mut game = versus((FOUR_READY, "IO"), (two_ready, "OO"));
    play_both(&mut game, &format!("{FOUR_LINES}60|60 1|rrrrh1"));
    assert_eq!(
        (waiting(&game), game.fields.map(|field| field.well.height()).second),
        (vec![0, 3], Some(1))
    );

    let mut game = versus((FOUR_READY, "IO"), (two_ready, "OO"));
    play_both(&mut game, &format!("1|rrrrh1 {FOUR_LINES}1|1"));
    assert_eq!(waiting(&game), [0, 3]);
}

#[test]
fn no_more_than_eight_rows_rise_at_once() {
    let mut game = versus(("", "OOO"), ("", "O"));
    game.fields.first.receive(11);
    play_both(&mut game, "40h|40");
    assert_eq!((game.own().well.height(), waiting(&game)), (10, vec![3, 0]));
}

#[test]
fn attacks_in_one_tick_cancel_and_topping_out_together_is_a_draw() {
    let mut game = versus((FOUR_READY, "IO"), (FOUR_READY, "IO"));
    play_both(&mut game, &format!("{FOUR_LINES}1|{FOUR_LINES}1"));
    assert_eq!(waiting(&game), [0, 0]);

    let drops = "h".repeat(12);
    for (tracks, decision) in
        [("D1|D1", Decision::Drawn), ("D2|1D1", Decision::Lost), ("1D1|D2", Decision::Won)]
    {
        let mut game = versus(("", &"O".repeat(20)), ("", &"O".repeat(20)));
        play_both(&mut game, &tracks.replace('D', &drops));
        assert_eq!(game.decision, Some(decision));
    }
}

#[test]
fn a_move_must_have_a_track_for_each_player() {
    let refusal = |mode, tracks| {
        Record::<Blocks>::new(setup(Rules::Modern, mode, 1))
            .play_written(tracks)
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal(Mode::SPRINT, "3 3|3"), "move 2: this game has no second player");
    for tracks in ["3", "3|4"] {
        assert!(refusal(Mode::Versus(Rival::Person), tracks).contains("a part of the same length"));
    }
}

#[test]
fn swapping_the_seats_swaps_the_game() {
    use brav_core::play::{BySeat, Level, TickLoop};
    for seed in 0..4 {
        let start = Setup::new(
            Rules::Modern,
            Mode::Versus(Rival::Person),
            DealCode::from_bits(seed).into(),
        );
        let pilots = || {
            BySeat([4, 5].map(|level| {
                Some(Blocks::pilot(Level::new(level).unwrap(), seed, std::time::Duration::MAX))
            }))
        };
        let [game, swapped] = [pilots(), pilots().swapped()]
            .map(|pilots| TickLoop::play_out(&start, pilots).unwrap().game().clone());
        assert!(game.fields.iter().all(|field| field.sent > 0));
        assert_eq!(
            (Some(game.own()), game.fields.second.as_ref()),
            (swapped.fields.second.as_ref(), Some(swapped.own()))
        );
        assert_eq!(
            game.decision.unwrap().margin_for(Seat::First),
            swapped.decision.unwrap().margin_for(Seat::Second)
        );
    }
}

#[test]
fn a_game_against_the_computer_is_one_record_that_replays_without_it() {
    use brav_core::play::{BySeat, Level, TickLoop};
    let start = setup(Rules::Modern, Mode::Versus(Rival::Computer(Level::THIRD)), 1);
    let pilots =
        BySeat([5, 3].map(|level| {
            Some(Blocks::pilot(Level::new(level).unwrap(), 0, std::time::Duration::MAX))
        }));
    let (mut ticks, mut record) =
        (TickLoop::play_out(&start, pilots).unwrap(), Record::<Blocks>::new(start));
    ticks.take_moves().into_iter().for_each(|tracks| record.play(tracks).unwrap());
    let replayed: Record<Blocks> = save::from_bytes(save::to_text(&record).as_bytes()).unwrap();
    assert_eq!((replayed.now(), replayed.now().decision), (ticks.game(), Some(Decision::Won)));
}
