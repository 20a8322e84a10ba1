//! Small boards that each hold one of the common patterns.

use brav_core::play::{DealCode, Dice, LessonInfo, Record, SearchContext};
use brav_core::words::{Message, msg};

use super::solver::{Odds, Seen, Sight};
use super::{Action, Cover, Grid, Layout, Mines, Move, Setup};

pub struct Drill {
    pub info: LessonInfo,
    pub rule: Message,
    /// The board by rows. `n` is a number of the pattern and `o` any other open cell. `*` is a
    /// mine, `.` is safe, `s` is what the pattern proves safe, and `?` is left to chance.
    rows: &'static str,
}

pub struct Exercise {
    pub scene: Record<Mines>,
    /// The pattern's numbers and mines, and the cells that the player is to open.
    pub numbers: Vec<usize>,
    pub mines: Vec<usize>,
    pub targets: Vec<usize>,
}

pub fn drills() -> Vec<Drill> {
    vec![
        Drill {
            info: LessonInfo {
                key: "corner",
                title: msg!("The corner"),
                about: msg!("A 1 that touches one cell"),
            },
            rule: msg!(
                "A 1 on a corner touches only one covered cell, so that is a mine. Each other 1 beside that mine has no more."
            ),
            rows: "?????ooo ????sooo ???s*noo oooonnoo oooooooo",
        },
        Drill {
            info: LessonInfo {
                key: "1-1",
                title: msg!("The {} pattern", "1-1"),
                about: msg!("Two 1s from the edge"),
            },
            rule: msg!(
                "The 1 at the edge has its mine in two cells. The next 1 touches both, so its third cell is safe."
            ),
            rows: "???????? ???????? .*s????? nnoooooo oooooooo",
        },
        Drill {
            info: LessonInfo {
                key: "1-2",
                title: msg!("The {} pattern", "1-2"),
                about: msg!("A 1 beside a 2"),
            },
            rule: msg!(
                "The two cells that they share hold one mine at most. So the 2’s third cell is a mine, and the 1’s third cell is safe."
            ),
            rows: "????????? ????????? ???s.**?? oooonnooo ooooooooo",
        },
        Drill {
            info: LessonInfo {
                key: "1-2-1",
                title: msg!("The {} pattern", "1-2-1"),
                about: msg!("A 2 between two 1s"),
            },
            rule: msg!(
                "This is 1-2 from both sides. The mines lie against the 1s, and the cells beside them are safe."
            ),
            rows: "????????? ????????? ??s*s*s?? ooonnnooo ooooooooo",
        },
        Drill {
            info: LessonInfo {
                key: "1-2-2-1",
                title: msg!("The {} pattern", "1-2-2-1"),
                about: msg!("Two 2s between two 1s"),
            },
            rule: msg!(
                "This too is 1-2 from both sides. The mines lie against the 2s, and the two cells on each side are safe."
            ),
            rows: "?????????? ?????????? ??ss**ss?? ooonnnnooo oooooooooo",
        },
        Drill {
            info: LessonInfo {
                key: "hole",
                title: msg!("The hole"),
                about: msg!("A 1 set into a wall"),
            },
            rule: msg!(
                "The 1 before the hole has its mine on one side of it. That is the hole’s mine too, so the three cells behind are safe."
            ),
            rows: "????????? ???sss??? ???*n.??? oooonoooo ooooooooo",
        },
    ]
}

impl Exercise {
    /// The game as seen through the pattern's numbers alone, so that a hint is about the pattern.
    pub fn sight(&self, game: &Mines) -> Sight {
        let mut sight = Sight { mines: None, ..game.sight() };
        for cell in sight
            .grid
            .cells()
            .filter(|cell| game.cover(*cell) == Cover::Open && !self.numbers.contains(cell))
        {
            sight.cells[cell] = Seen::Spent;
        }
        sight
    }
}

impl Drill {
    /// The pattern among other numbers, turned and mirrored by the code.
    pub fn exercise(&self, code: DealCode) -> Exercise {
        let mut dice = code.dice();
        let (grid, symbols) = self.turned(&mut dice);
        let cells = |symbol: u8| grid.cells().filter(|cell| symbols[*cell] == symbol).collect();
        loop {
            let is_mine = |symbol: &u8| *symbol == b'*' || (*symbol == b'?' && dice.below(3) == 0);
            let scene =
                scene(Layout::new(grid.clone(), symbols.iter().map(is_mine).collect()), &symbols);
            let is_as_drawn =
                |cell: usize| (scene.now().cover(cell) == Cover::Open) == is_open(symbols[cell]);
            if grid.cells().all(is_as_drawn)
                && (self.info.key == "corner" || is_beyond_single_numbers(scene.now()))
            {
                return Exercise {
                    scene,
                    numbers: cells(b'n'),
                    mines: cells(b'*'),
                    targets: cells(b's'),
                };
            }
        }
    }

    fn turned(&self, dice: &mut Dice) -> (Grid, Vec<u8>) {
        let mut rows: Vec<Vec<u8>> = self.rows.split(' ').map(Vec::from).collect();
        if dice.below(2) == 0 {
            rows.reverse();
        }
        if dice.below(2) == 0 {
            rows.iter_mut().for_each(|row| row.reverse());
        }
        if dice.below(3) == 0 {
            rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
        }
        (Grid::new(rows[0].len(), rows.len()), rows.concat())
    }
}

fn is_open(symbol: u8) -> bool {
    symbol == b'o' || symbol == b'n'
}

fn scene(layout: Layout, symbols: &[u8]) -> Record<Mines> {
    let grid = layout.grid().clone();
    let mut scene =
        Record::new(Setup::of_layout(layout, None).expect("a drill has mines and safe cells"));
    for cell in grid.cells().filter(|cell| is_open(symbols[*cell])) {
        // Ignore a refusal, since an opening may have reached the cell already.
        scene.play(Move::untimed(Action::Open, grid.place(cell))).ok();
    }
    scene
}

fn is_beyond_single_numbers(game: &Mines) -> bool {
    let mut sight = game.sight();
    sight.simplify().is_ok() && sight.all(Seen::Safe).next().is_none()
}

/// The highest chance of a mine among the cells that a move opens.
pub fn risk_of(game: &Mines, played: Move) -> Option<f64> {
    let odds = Odds::of(&game.sight(), &SearchContext::new(Some(1), 0)).ok()?;
    Some(game.opened_by(played).iter().map(|cell| odds.of_mine[*cell]).fold(0.0, f64::max))
}
