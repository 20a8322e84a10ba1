//! Short games and head starts, as the rules and the engines follow them.

use brav_core::play::{
    BySeat, Conditions, DealCode, Duel, Edge, Effort, Finished, Game, Level, Mode, Outcome, Record,
    SearchContext, Seat, Solvable, Start, play_match, play_out, seeded_rng,
};
use rand::seq::IndexedRandom;

use crate::domino::{self, Deal, Domino, Position};
use crate::reversi::{self, Reversi};

fn level(number: i32) -> Effort {
    Effort::Level(Level::new(number).unwrap())
}

fn setup(seed: u64, conditions: &str) -> domino::Setup {
    domino::Setup::from_code(DealCode::from_bits(seed)).on(conditions.parse().unwrap())
}

fn game_of(setup: domino::Setup, strength: i32) -> Record<Domino> {
    let context = SearchContext::new(Some(1), 1);
    let (_, moves) =
        play_out(&Domino::begin(&setup), BySeat([level(strength); 2]), &context).unwrap();
    Record::new(setup).branch(0, &moves)
}

#[test]
fn a_short_game_plays_only_the_first_cards_of_its_deal() {
    for length in 5..17 {
        let game = game_of(setup(length, &format!("M{length}")), 2);
        let mut laid: Vec<usize> =
            game.line().iter().map(|played| played.face.card().index()).collect();
        let mut first: Vec<usize> = game.start().deal.cards()[..2 * length as usize]
            .iter()
            .map(|card| card.index())
            .collect();
        laid.sort();
        first.sort();
        assert_eq!(laid, first);
        for state in game.states() {
            let written: Position = state.position().to_string().parse().unwrap();
            assert_eq!(
                (written.cards_to_come(), written.unseen()),
                (state.position().cards_to_come(), state.position().unseen())
            );
        }
    }
}

#[test]
fn the_engine_cannot_tell_which_unseen_cards_a_short_game_will_draw() {
    let short = setup(3, "M7");
    let mut cards = *short.deal.cards();
    cards[10..].reverse();
    let other = domino::Setup { deal: Deal::from_draws(&cards), ..short.clone() };
    let [game, twin] = [short, other].map(|setup| Domino::begin(&setup));
    assert_ne!(game, twin);
    assert_eq!(game.observation(), twin.observation());
    assert_eq!((game.position().drawable().len(), game.cards_in_deck()), (24, 4));
}

#[test]
fn a_draw_that_is_left_to_chance_is_never_called_solved() {
    for length in [6, 12, 16] {
        for state in game_of(setup(1, &format!("M{length}")), 1).states() {
            assert!(state.cards_in_deck() == 0 || !state.is_slowly_solved());
        }
    }
}

#[test]
fn the_ending_of_a_short_game_is_solved_as_plain_search_solves_it() {
    fn best(game: &Domino) -> i32 {
        let margins =
            game.legal_moves().into_iter().map(|played| -best(&game.after(played).unwrap()));
        if game.is_over() { game.final_margin() } else { margins.max().unwrap() }
    }
    for length in [5, 8, 9] {
        let game = game_of(setup(length, &format!("M{length}S4")), 3);
        let ending = game.state_after(game.line().len() - 3);
        assert_eq!(
            ending.solve(&SearchContext::new(Some(1), 0)).unwrap().margin,
            best(&ending) as f32
        );
    }
}

#[test]
fn the_levels_keep_their_order_in_a_short_game() {
    let openings: Vec<Domino> = (0..60).map(|seed| Domino::begin(&setup(seed, "M8"))).collect();
    for weaker in 1..5 {
        let efforts = [level(weaker + 1), level(weaker)];
        let result = play_match(&openings, efforts, &SearchContext::new(None, 0), || {}).unwrap();
        assert!(result.score - result.error > 50.0, "{weaker}: {result:?}");
    }
}

#[test]
fn a_code_carries_the_conditions() {
    let code = setup(7, "M10S3H2T5P2").code().unwrap();
    assert!(code.ends_with("-M10S3H2T5P2"));
    let typed = |code: &str| domino::Setup::from_typed_code(code, |_| unreachable!());
    assert_eq!(typed(&code.to_lowercase()), Ok(setup(7, "M10S3H2T5P2")));
    assert!(typed("K7M2-QX9P-M4").unwrap_err().to_string().contains("from 5 to 17"));
    assert!(reversi::Setup::from_typed_code("K7M2-QX9P-M10", |_| unreachable!()).is_err());
}

#[test]
fn a_head_start_in_reversi_is_corners_that_can_be_taken_away_again() {
    let usual = reversi::Setup::new(Reversi::START);
    let three = usual.clone().on("S3".parse().unwrap());
    assert_eq!(three.position.scores(), BySeat([2, 5]));
    assert!(three.position.to_string().starts_with("O------O") && !three.is_set_up());
    assert_eq!(three.on(Conditions::default()), usual);
}

/// The weaker level's score in per cent, in the fifth game of many series in which each game has the
/// suggested head start. A head start changes no move, so the series are drawn from `deals` pairs of games.
fn score_in_fifth_game([weaker, stronger]: [i32; 2], deals: usize) -> f32 {
    const SERIES: usize = 2000;
    let context = SearchContext::new(None, 0);
    let scores = Seat::BOTH.map(|seat| {
        let efforts = BySeat([level(weaker), level(stronger)]);
        let efforts = if seat == Seat::First { efforts } else { efforts.swapped() };
        let play = |deal: usize| {
            let (end, _) = play_out(
                &Domino::begin(&setup(deal as u64, "")),
                efforts,
                &context.numbered(deal),
            )?;
            Ok([end.scores()[seat], end.scores()[seat.other()]])
        };
        context.map(deals, play).unwrap()
    });
    let mut chance = seeded_rng(1);
    let points = (0..SERIES).map(|series| {
        let mut games: Vec<Finished> = Vec::new();
        for number in 0..5 {
            let conditions = Edge::of(&games, Domino::ALLOWANCE)
                .evened(Conditions::default(), Domino::ALLOWANCE);
            let [own, theirs] = scores[(series + number) % 2].choose(&mut chance).unwrap();
            let [score, against] = Seat::BOTH.map(|seat| u32::from(conditions.head_start_of(seat)));
            let (score, against) = (score + own, against + theirs);
            let outcome = Outcome {
                mode: Mode::TwoPeople,
                score,
                against,
                won_by_resignation: None,
                conditions,
            };
            games.push(Finished { outcome, assisted: false, content: 0 });
        }
        games[4].outcome.margin().signum() + 1
    });
    50.0 * points.sum::<i32>() as f32 / SERIES as f32
}

fn check_evenness(pairings: &[[i32; 2]], deals: usize) {
    for levels in pairings {
        let score = score_in_fifth_game(*levels, deals);
        println!("{levels:?}: {score:.1}%");
        assert!((40.0..=60.0).contains(&score), "{levels:?}: {score}");
    }
}

#[test]
fn the_suggested_head_start_evens_a_series_within_five_games() {
    check_evenness(&[[1, 3], [2, 4], [3, 5], [1, 4], [2, 5]], 60);
}

#[test]
#[ignore = "level 6 takes minutes"]
fn the_suggested_head_start_evens_a_series_against_the_strongest_level() {
    check_evenness(&[[4, 6], [3, 6]], 20);
}

#[test]
#[ignore = "a measurement for docs/engines/reversi.md"]
fn a_corner_is_worth_about_what_the_allowance_says() {
    let context = SearchContext::new(None, 0);
    let mut worths = Vec::new();
    for (strength, corners) in
        (1..=4).flat_map(|strength| (1..=4).map(move |corners| (strength, corners)))
    {
        let play = |deal: usize| {
            let conditions = Conditions { head_start: corners, ..Conditions::default() };
            let seat = Seat::BOTH[deal % 2];
            let start = reversi::Setup::from_code(DealCode::from_bits(deal as u64 / 2))
                .on(conditions.seen_from(seat));
            let (end, _) =
                play_out(&start.position, BySeat([level(strength); 2]), &context.numbered(deal))?;
            Ok(end.scores()[seat] as f32 - end.scores()[seat.other()] as f32)
        };
        worths
            .push(context.map(200, play).unwrap().iter().sum::<f32>() / 200.0 / f32::from(corners));
        println!("level {strength}, {corners} corners: {:.1} discs each", worths.last().unwrap());
    }
    let mean = worths.iter().sum::<f32>() / worths.len() as f32;
    assert!((mean - Reversi::ALLOWANCE.head_start_worth).abs() < 1.0, "{mean}");
}
