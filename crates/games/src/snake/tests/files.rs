//! Whatever maze is written, as a file or as a code, reads back the same.

use brav_core::play::{DealCode, Rival, Start};
use brav_core::words::{excerpt, msg};
use brav_testing::{odd_text, seeded};
use proptest::prelude::*;

use crate::snake::{Direction, Field, Maze, STRONGEST_RIVAL, Setup, builtin_mazes};

prop_compose! {
    fn mazes()(
        name in odd_text(), is_small: bool, walls in prop::collection::vec(prop::bool::weighted(0.2), 768),
        head in 0..323_usize, turns in 0..4_usize, growth: u32,
        portals in prop::collection::vec([0..323_usize, 0..323], 0..8), apples in prop::collection::vec(0..323_usize, 0..40),
    ) -> Maze {
        let field = if is_small { Field::SMALL } else { Field::USUAL };
        let (name, walls) = (excerpt(&name), walls[field.cells()].to_vec());
        let mut maze = Maze { growth, ..Maze::new(name, field, walls) };
        maze.place_snake(head, Direction::Up.turned(turns));
        portals.into_iter().for_each(|ends| _ = maze.add_portal(ends));
        apples.into_iter().for_each(|cell| _ = maze.add_apple(cell));
        maze
    }
}

#[test]
fn a_file_whose_name_is_only_spaces_opens() {
    for (_, maze) in &builtin_mazes()[..2] {
        let text = maze.to_string();
        for name in ["\u{3000}", "\u{a0}", "", "\u{3000},\u{3000}", "\u{3000}\"\u{3000}"] {
            let read = text.replacen(&maze.name, name, 1).parse::<Maze>();
            assert_eq!(read, Ok(Maze { name: "My maze".into(), ..maze.clone() }));
        }
        assert_eq!(format!("\n\n{text}").parse().as_ref(), Ok(maze));
    }
}

#[test]
fn a_second_wall_on_a_line_is_refused() {
    let refusal = super::MAZE.replace("7,5", "7,5 8,5").parse::<Maze>().unwrap_err();
    assert_eq!(refusal.to_string(), "line 3: wall 1: “5” is left over");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_maze_reads_back_under_any_name(maze in mazes()) {
        prop_assume!(!maze.name.is_empty());
        let text = maze.to_string();
        prop_assert!(!text.starts_with('\u{feff}'), "it would be taken for a byte order mark");
        prop_assert_eq!(text.parse(), Ok(maze));
    }

    #[test]
    fn a_code_gives_the_same_maze_and_choices(
        maze in mazes(), bits: u64, speed in 1..=5_usize, apples in 0..3_usize, rival in 0..6_usize,
    ) {
        prop_assume!(!maze.name.trim().is_empty());
        let alone = Setup { apples: Setup::APPLES[apples], ..Setup::new(maze.into(), speed, DealCode::from_bits(bits).into()) };
        let start = alone.clone().against(Rival::all(STRONGEST_RIVAL).nth(rival)).unwrap_or(alone);
        let read = Setup::from_typed_code(&start.code().unwrap(), |_| Err(msg!("the file is empty")));
        prop_assert_eq!(read, Ok(start));
    }
}
