//! The mazes that come with the game.

use std::sync::LazyLock;

use brav_core::words::{Message, msg};

use super::second_journey::{self, Block, Plan};
use super::{Direction, Field, Maze};

const RIM: [Block; 2] = [[0, 0, 15, 0], [0, 0, 0, 11]];

/// Each maze with its translatable name. Deal codes hold a maze's number, so new ones go last.
pub fn builtin_mazes() -> &'static [(Message, Maze)] {
    static MAZES: LazyLock<Vec<(Message, Maze)>> = LazyLock::new(build_all);
    &MAZES
}

fn build_all() -> Vec<(Message, Maze)> {
    // The blocks are the top left quarter, which the other three mirror.
    let mazes: [(Message, bool, &[Block]); 12] = [
        (msg!("Meadow"), false, &[]),
        (msg!("Box"), true, &[]),
        (msg!("Corners"), false, &[[0, 0, 8, 0], [0, 0, 0, 6]]),
        (msg!("Rails"), false, &[[5, 6, 15, 6]]),
        (msg!("Pillars"), true, &[[6, 5, 7, 6], [12, 5, 13, 6]]),
        (msg!("Tunnel"), false, &[[0, 0, 15, 0], [0, 0, 0, 8], [9, 8, 15, 8]]),
        (msg!("Crossroads"), false, &[[0, 8, 11, 8], [11, 0, 11, 4]]),
        (msg!("Courtyard"), true, &[[7, 5, 13, 5], [7, 5, 7, 9]]),
        (msg!("Combs"), true, &[[5, 0, 5, 7], [10, 0, 10, 7], [15, 0, 15, 7]]),
        (msg!("Steps"), false, &[[3, 9, 6, 9], [6, 6, 9, 6], [9, 3, 12, 3], [15, 0, 15, 1]]),
        (
            msg!("Orchard"),
            false,
            &[
                [3, 3, 3, 3],
                [8, 3, 8, 3],
                [13, 3, 13, 3],
                [3, 8, 3, 8],
                [8, 8, 8, 8],
                [13, 8, 13, 8],
            ],
        ),
        (msg!("Fortress"), true, &[[4, 4, 15, 4], [4, 4, 4, 9], [8, 8, 13, 8], [8, 8, 8, 10]]),
    ];
    let first =
        mazes.map(|(name, has_rim, blocks)| build(name, Field::USUAL, has_rim, blocks, [6, 12]));
    let small = build(msg!("Small field"), Field::SMALL, true, &[], [4, 10]);
    first.into_iter().chain([small]).chain(second_journey::plans().map(furnished)).collect()
}

fn build(
    name: Message,
    field: Field,
    has_rim: bool,
    blocks: &[Block],
    [x, y]: [usize; 2],
) -> (Message, Maze) {
    let is_wall = |cell: usize| {
        let [x, y] = field.place(cell);
        let (x, y) = (x.min(field.width - 1 - x), y.min(field.height - 1 - y));
        let mut blocks = blocks.iter().chain(RIM.iter().filter(|_| has_rim));
        blocks.any(|[left, top, right, bottom]| {
            (*left..=*right).contains(&x) && (*top..=*bottom).contains(&y)
        })
    };
    let mut maze = Maze::new(name.to_string(), field, field.cells().map(is_wall).collect());
    maze.place_snake(y * field.width + x, Direction::Right);
    (name, maze)
}

fn furnished(Plan { name, has_rim, blocks, head, portals, apples }: Plan) -> (Message, Maze) {
    let (name, maze) = build(name, Field::USUAL, has_rim, blocks, head);
    let cell = |x: usize, y: usize| y * Field::USUAL.width + x;
    let portals = portals
        .iter()
        .map(|[x, y, other_x, other_y]| [cell(*x, *y), cell(*other_x, *other_y)])
        .collect();
    (name, Maze { portals, apples: apples.iter().map(|[x, y]| cell(*x, *y)).collect(), ..maze })
}
