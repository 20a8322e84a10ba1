//! Each riddle is read back from its question, and proved by trying every move and every answer.

use brav_core::play::{
    Duel, Effort, Game, Level, Puzzle, PuzzleRating, PuzzleSource, Solvable, Theme, theme_for,
};

use super::brute_force::one_thread;
use crate::domino::{Card, Domino, Move};

fn riddle(theme: Theme, rating: Option<i32>, seed: u64) -> Puzzle<Domino> {
    Puzzle::on(theme, None, rating, &one_thread(seed)).unwrap()
}

fn most(game: &Domino, is_counted: impl Fn(Card) -> bool) -> u32 {
    let counted = game.legal_moves().into_iter().filter(|played| is_counted(played.face.card()));
    counted.map(|played| game.gain(played)).max().unwrap_or(0)
}

fn solves(game: &Domino, theme: Theme, figures: &[u32], played: Move) -> bool {
    let (next, held) = (game.after(played).unwrap(), |card| {
        game.position().hand(game.position().turn()).any(|own| own == card)
    });
    match (theme, figures) {
        (Theme::Most, [points]) => game.gain(played) == *points && most(game, |_| true) == *points,
        (Theme::Leave, [points, left]) | (Theme::Spoil, [_, points, left]) => {
            game.gain(played) >= *points && most(&next, |_| true) <= *left
        }
        (Theme::Prepare, [points, sure]) => {
            game.gain(played) >= *points
                && next
                    .legal_moves()
                    .into_iter()
                    .all(|answer| most(&next.after(answer).unwrap(), held) >= *sure)
        }
        _ => panic!("{theme:?} asks {figures:?}"),
    }
}

#[test]
fn the_solutions_of_a_riddle_are_exactly_the_moves_that_do_what_it_asks() {
    for &theme in &Domino::THEMES[1..] {
        let mut lengths = Vec::new();
        for seed in 0..25 {
            let Puzzle { scene, solutions, riddle, .. } = riddle(theme, None, seed);
            let (game, riddle) = (scene.now(), riddle.unwrap());
            let question = riddle.question.to_string();
            let figures: Vec<u32> =
                question.split([' ', '.', ',']).filter_map(|word| word.parse().ok()).collect();
            for played in game.legal_moves() {
                let is_right = solves(game, theme, &figures, played);
                assert_eq!(solutions.contains(&played), is_right, "{question} {played}");
                assert_eq!(game.refutation(&riddle, played).is_none(), is_right);
            }
            assert!((1..=3).contains(&solutions.len()));
            if theme == Theme::Spoil {
                let (position, cell) = (game.position(), riddle.cells[0]);
                let cell = position.board().open_cells().find(|open| open.index() == cell).unwrap();
                let faces = position.hand(position.turn().other()).flat_map(Card::faces);
                assert_eq!(
                    faces.map(|face| game.gain(Move { face, cell })).max(),
                    Some(figures[0])
                );
                assert!(question.contains(&format!("on {cell}.")) && figures[0] > figures[2]);
            }
            lengths.push(game.moves_left());
        }
        assert!(
            lengths.iter().any(|left| *left > 20) && lengths.iter().any(|left| *left < 12),
            "{theme:?}: {lengths:?}"
        );
    }
}

#[test]
fn the_weak_levels_solve_a_themes_higher_rated_riddles_less_often() {
    for &theme in &Domino::THEMES[1..] {
        let mut puzzles: Vec<_> = (0..40).map(|seed| riddle(theme, None, seed)).collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        let solved = |puzzles: &[Puzzle<Domino>]| {
            let trials =
                puzzles.iter().flat_map(|puzzle| (0..40).map(move |trial| (puzzle, trial)));
            let is_solved = |(puzzle, trial): &(&Puzzle<Domino>, i32)| {
                // These seeds are not the ones that rated the puzzle.
                let (level, context) =
                    (Level::new(1 + trial % 4).unwrap(), one_thread(1000 + *trial as u64));
                let played =
                    Domino::choose(puzzle.scene.now().position(), Effort::Level(level), &context);
                puzzle.solutions.contains(&played.unwrap())
            };
            100 * trials.filter(is_solved).count() / (40 * puzzles.len())
        };
        let [easier, harder] = [&puzzles[..20], &puzzles[20..]].map(solved);
        println!(
            "{theme:?}: rated {} to {}, solved {easier}% and {harder}%",
            puzzles[0].rating, puzzles[39].rating
        );
        assert!(easier > harder, "{theme:?}: {easier} {harder}");
    }
}

#[test]
fn a_length_that_allows_no_riddle_is_refused_with_the_cause() {
    let made = |theme, cards| Puzzle::<Domino>::on(theme, Some(cards), None, &one_thread(0));
    assert_eq!(made(Theme::Leave, 20).unwrap().scene.now().moves_left(), 20);
    for (theme, cards, cause) in [
        (Theme::Prepare, 2, "looks 3 moves ahead"),
        (Theme::Most, 35, "only 34 moves"),
        (Theme::Spoil, 34, "none of 1000 games"),
    ] {
        assert!(made(theme, cards).unwrap_err().to_string().contains(cause));
    }
}

#[test]
fn any_thirty_rated_puzzles_show_every_theme_and_few_are_out_of_reach() {
    for (rating, first) in [(400, 0), (200, 13), (1000, 7), (2400, 21)] {
        let theme = |tried| theme_for::<Domino>(PuzzleRating { rating, tried, solved: 0 });
        let themes: Vec<Theme> = (first..first + 30).map(theme).collect();
        assert!(Domino::THEMES.iter().all(|theme| themes.contains(theme)), "{themes:?}");
        let count = |wanted: Theme| themes.iter().filter(|theme| **theme == wanted).count();
        assert_eq!(count(if rating < 2000 { Theme::Prepare } else { Theme::Most }), 2);
        assert!(count(Theme::Ending) <= 16, "{themes:?}");
    }
}
