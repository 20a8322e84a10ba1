//! Each game's picture against its state, with the default settings and so with motion on.
//! Labels can be right while the picture is wrong.

use brav_core::play::Game;
use brav_games::blocks::{Brick, Input, Playfield, VISIBLE_ROWS, WIDTH, player};
use brav_games::domino::{Colour, Face, Side};
use brav_games::mines::{Cover, End, Mines};
use brav_games::reversi::{self, Squares};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalSize};

use super::driver::{Driver, slot_label};
use super::picture::{MOST_MISSHADED, Rgb, Screen, is_near};
use crate::blocks::BlocksTable;
use crate::mines::MinesTable;
use crate::reversi::ReversiTable;
use crate::snake::SnakeTable;
use crate::ui;

#[track_caller]
fn check_card(screen: &Screen, label: &str, face: Face) {
    let corners = [(0.4, 0.27), (0.6, 0.27), (0.6, 0.77), (0.4, 0.77)];
    for (colour, (across, down)) in face.colours().into_iter().zip(corners) {
        let wanted = match colour {
            Colour::White => [0xfa, 0xf5, 0xe6],
            Colour::Red => [0xdb, 0x3b, 0x29],
            Colour::Green => [0x45, 0xc4, 0x86],
            Colour::Blue => [0x2a, 0x62, 0xe0],
        };
        let seen = screen.colour(label, across, down);
        assert!(is_near(seen, wanted), "{label} has {seen:?} for {colour:?}");
    }
}

/// Every card is drawn as it lies, and only the last one laid has a frame.
#[track_caller]
fn check_domino(driver: &Driver) {
    let (screen, game) = (Screen::at_rest(driver), *driver.record().now());
    for (cell, face) in game.position().board().cards() {
        check_card(&screen, &format!("{cell}:"), face);
        let is_marked = is_near(screen.colour(&format!("{cell}:"), -0.015, 0.5), [0xff; 3]);
        assert_eq!(is_marked, game.last().is_some_and(|laid| laid.played.cell == cell), "{cell}");
    }
    for side in Side::BOTH.into_iter().filter(|_| !game.is_over()) {
        for (slot, card) in game.position().slots(side).into_iter().enumerate() {
            // A card keeps the turns that it was given in the hand, so its label says how it lies.
            let label = driver.find(&slot_label(side, slot)).accessible_label().unwrap();
            let face = card.map(|card| {
                card.faces().find(|face| label.ends_with(&super::driver::spoken(*face))).unwrap()
            });
            face.into_iter().for_each(|face| check_card(&screen, &label, face));
        }
    }
}

#[test]
fn domino_is_drawn_as_it_is_after_moves_undo_a_new_game_and_the_ending() {
    let driver = Driver::first_launch();
    driver.deal("K7M2-QX9P");
    check_domino(&driver);
    driver.play_greedily(5);
    check_domino(&driver);
    driver.play_greedily(1);
    (0..6).for_each(|_| driver.key_with(Key::Control, "z"));
    check_domino(&driver);
    driver.key_with(Key::Control, "y");
    check_domino(&driver);
    driver.deal("0000-0001");
    check_domino(&driver);
    driver.play_greedily(34);
    check_domino(&driver);
}

#[test]
fn a_card_flies_and_then_the_table_is_the_same_as_without_motion() {
    let [moving, still] = ["true", "false"].map(|motion| {
        let play = move || {
            let driver = Driver::launch_after(|home| {
                std::fs::write(home.join("settings.toml"), format!("motion = {motion}")).unwrap()
            });
            driver.deal("K7M2-QX9P");
            driver.play_greedily(3);
            driver.send(WindowEvent::PointerExited);
            driver.run(50);
            (Screen::now(&driver).pixels, Screen::at_rest(&driver).pixels)
        };
        std::thread::spawn(play).join().unwrap()
    });
    assert!(moving.0 != moving.1, "the card is on its way");
    assert!(still.0 == still.1, "without motion it is there at once");
    let differing =
        moving.1.into_iter().zip(still.1).filter(|(one, other)| !is_near(*one, *other)).count();
    assert!(
        differing <= MOST_MISSHADED,
        "both end in the same picture, but for {differing} pixels"
    );
}

#[test]
fn a_card_lands_although_another_game_was_shown_during_its_flight() {
    let driver = Driver::first_launch();
    driver.play_greedily(1);
    ["2", "1"].into_iter().for_each(|key| driver.key_with(Key::Control, key));
    check_domino(&driver);
}

#[track_caller]
fn check_reversi(driver: &Driver) {
    let screen = Screen::at_rest(driver);
    let (game, board) = (
        driver.session::<ReversiTable, _>(|session| *session.game().now()),
        screen.within("Board"),
    );
    for square in Squares::ALL {
        let seen = board(
            (square.index() % 8) as f32 / 8.0 + 0.04,
            (square.index() / 8) as f32 / 8.0 + 0.0625,
        );
        let wanted = match game.get(square) {
            Some(reversi::Side::Black) => [0x24, 0x29, 0x30],
            Some(reversi::Side::White) => [0xf4, 0xef, 0xe2],
            None => [0x23, 0x85, 0x5a],
        };
        assert!(is_near(seen, wanted), "{square} is {seen:?}");
    }
}

#[test]
fn reversi_is_drawn_as_it_is_after_moves_undo_the_ending_and_a_new_game() {
    let driver = Driver::playing("Reversi");
    let play = |squares: &str| {
        squares.split(' ').for_each(|square| driver.click(&format!("{square}: open")))
    };
    play("e6 f4 e3 f6 g5");
    check_reversi(&driver);
    (0..2).for_each(|_| driver.key_with(Key::Control, "z"));
    check_reversi(&driver);
    play("f6 g5 d6 e7 f5 c5");
    check_reversi(&driver);
    [Key::F2, Key::Return].into_iter().for_each(|key| driver.key(key));
    check_reversi(&driver);
}

fn mines(driver: &Driver) -> Mines {
    driver.session::<MinesTable, _>(|session| session.game().now().clone())
}

#[track_caller]
fn check_mines(driver: &Driver) {
    let (screen, game) = (Screen::at_rest(driver), mines(driver));
    for cell in game.grid().cells() {
        let ([x, y], is_mine) =
            (game.grid().place(cell), game.layout().is_some_and(|layout| layout.is_mine(cell)));
        let tile = screen.within(&format!("{},{}:", x + 1, y + 1));
        let wanted = match (game.cover(cell), is_mine) {
            (Cover::Open, true) => [0xe0, 0x48, 0x3a],
            (Cover::Open, false) => [0xf1, 0xeb, 0xdb],
            (Cover::Plain, true) if game.end() == Some(End::Lost) => [0xf1, 0xeb, 0xdb],
            _ => [0x3b, 0x74, 0xb2],
        };
        let is_ticked = is_near(tile(0.14, 0.7), [0x12, 0x7a, 0x47]) && game.is_over();
        assert!(is_near(tile(0.14, 0.7), wanted) || is_ticked, "{x},{y} is {:?}", tile(0.14, 0.7));
        let has_mark = (20..80).any(|down| !is_near(tile(0.5, down as f32 / 100.0), wanted));
        let is_blank =
            game.cover(cell) == Cover::Open && !is_mine && game.layout().unwrap().number(cell) == 0;
        if !game.is_over() {
            assert_eq!(has_mark, !is_blank && game.cover(cell) != Cover::Plain, "{x},{y}");
        }
    }
}

#[test]
fn mines_is_drawn_as_it_is_after_moves_undo_both_endings_and_a_new_game() {
    let driver = Driver::playing("Mines");
    driver.open("board.txt", "*....\n.....\n.....\n...*.\n.....");
    driver.click("5,1:");
    driver.click_with("1,1:", PointerEventButton::Right);
    check_mines(&driver);
    driver.click("4,4:");
    driver.wait_for("guess");
    check_mines(&driver);
    driver.key_with(Key::Control, "z");
    check_mines(&driver);
    ["5,4:", "4,5:", "5,5:"].into_iter().for_each(|cell| driver.click(cell));
    driver.find("Cleared in");
    check_mines(&driver);
    driver.key("n");
    check_mines(&driver);
}

/// The clock's 1,500 texts fill Slint's cache of shaped text, which then forgets the headline.
#[test]
fn words_that_have_stood_for_a_long_time_are_still_repainted() {
    let driver = Driver::playing("Mines");
    driver.open("board.txt", "*....\n.....\n.....\n...*.\n.....");
    driver.click("5,1:");
    (0..1500).for_each(|_| driver.wait(1000));
    driver.click_with("1,1:", PointerEventButton::Right);
    driver.click("4,4:");
    driver.wait_for("guess");
    check_mines(&driver);
}

fn blocks(driver: &Driver) -> Playfield {
    driver.session::<BlocksTable, _>(|session| session.game().now().own().clone())
}

/// The colour near the corner of a cell of the well, counted from the bottom left.
fn brick(well: &impl Fn(f32, f32) -> Rgb, x: usize, y: usize) -> Rgb {
    well(
        (x as f32 + 0.12) / WIDTH as f32,
        ((VISIBLE_ROWS - y) as f32 + 0.5) / (VISIBLE_ROWS + 1) as f32,
    )
}

const BRICKS: [Rgb; 7] = [
    [0x33, 0xc8, 0xee],
    [0xf7, 0xcf, 0x35],
    [0xad, 0x62, 0xf0],
    [0x46, 0x7c, 0xf5],
    [0xfa, 0x96, 0x30],
    [0x4a, 0xd0, 0x66],
    [0xf2, 0x50, 0x5a],
];

fn paint(brick: Brick) -> Rgb {
    if let Brick::Of(kind) = brick { BRICKS[kind as usize] } else { [0x86, 0x8c, 0xa3] }
}

#[track_caller]
fn check_blocks(driver: &Driver) {
    check_well(&Screen::at_rest(driver), "Well", &blocks(driver));
}

#[track_caller]
pub fn check_well(screen: &Screen, label: &str, game: &Playfield) {
    let (well, ghost) = (screen.within(label), game.piece().map(|piece| game.well.dropped(piece)));
    for y in 0..VISIBLE_ROWS {
        for x in 0..WIDTH {
            let falling = game.piece().filter(|piece| piece.cells().contains(&(x as i8, y as i8)));
            let (kind, seen) = (
                game.well.brick_at(x, y).or(falling.map(|piece| Brick::Of(piece.kind))),
                brick(&well, x, y),
            );
            let brightest = seen.into_iter().max().unwrap();
            let is_right = match kind {
                Some(kind) => is_near(seen, paint(kind)),
                // The ghost's outline may lie just there.
                None if ghost.is_some_and(|ghost| ghost.cells().contains(&(x as i8, y as i8))) => {
                    continue;
                }
                None => brightest < 100,
            };
            assert!(is_right, "{x},{y} is {seen:?} for {kind:?}");
        }
    }
}

pub fn place_well(driver: &Driver) {
    for input in player::best_plan(&blocks(driver)).unwrap().inputs() {
        match input {
            Input::Left => driver.key(Key::LeftArrow),
            Input::Right => driver.key(Key::RightArrow),
            Input::Down => driver.key(Key::DownArrow),
            Input::Drop => driver.key(" "),
            Input::Clockwise => driver.key("x"),
            Input::Anticlockwise => driver.key("z"),
            Input::Hold => driver.key("c"),
            Input::HalfTurn => driver.key("a"),
        }
    }
}

#[test]
fn blocks_is_drawn_as_it_is_after_moves_undo_the_ending_and_a_new_game() {
    let driver = Driver::playing("Blocks");
    driver.deal("K7M2-QX9P-P");
    (0..9).for_each(|_| place_well(&driver));
    check_blocks(&driver);
    driver.key_with(Key::Control, "z");
    check_blocks(&driver);
    while !blocks(&driver).is_over() {
        driver.key(" ");
    }
    check_blocks(&driver);
    driver.key(Key::Return);
    check_blocks(&driver);
}

#[test]
fn the_full_rows_flash_and_the_rest_of_the_pile_stays_in_view() {
    let driver = Driver::playing("Blocks");
    driver.deal("K7M2-QX9P-P");
    while blocks(&driver).lines == 0 {
        place_well(&driver);
    }
    let (screen, game) = (Screen::now(&driver), blocks(&driver));
    let (well, full): (_, Vec<usize>) = (screen.within("Well"), game.last.full_rows().collect());
    assert!(game.well.height() > full[0], "some of the pile must lie above the full row");
    for x in 0..WIDTH {
        assert!(full.iter().all(|y| brick(&well, x, *y) == [0xff; 3]));
        for (y, before) in (0..VISIBLE_ROWS).filter(|y| !full.contains(y)).enumerate() {
            assert!(
                game.well
                    .brick_at(x, y)
                    .is_none_or(|kind| is_near(brick(&well, x, before), paint(kind)))
            );
        }
    }
    check_blocks(&driver);
}

#[track_caller]
fn check_snake(driver: &Driver) {
    let screen = Screen::at_rest(driver);
    let (game, field) = (driver.shown::<SnakeTable>().now().clone(), screen.within("Field"));
    for cell in game.maze.field.cells().filter(|cell| *cell != game.own().head()) {
        let [x, y] = game.maze.field.place(cell);
        let seen @ [red, green, blue] = field((x as f32 + 0.5) / 32.0, (y as f32 + 0.55) / 24.0);
        let is_right = match game.is_taken(cell) {
            // The bang of a crash lies over what was hit.
            _ if game.is_over()
                && game.maze.field.step(game.own().head(), game.own().direction) == Some(cell) =>
            {
                red > 230
            }
            _ if game.maze.walls[cell] => red.abs_diff(green) < 12 && blue > 80,
            true => red > 230 && green > 90,
            false if game.food.contains(&Some(cell)) => red > 190 && green < 100,
            false => is_near(seen, [0x37, 0x84, 0x4b]),
        };
        assert!(is_right, "{x},{y} is {seen:?}");
    }
}

#[test]
fn snake_is_drawn_as_it_is_after_moves_the_ending_a_step_back_and_a_new_game() {
    let driver = Driver::playing("Snake");
    for (code, turn) in [("K7M2-QX9P-2S3", Key::UpArrow), ("0000-0001-5S3", Key::DownArrow)] {
        driver.deal(code);
        driver.run(2700);
        driver.key(turn);
        driver.run(2500);
        check_snake(&driver);
        driver.find("Game over");
        driver.key_with(Key::Control, "r");
        for key in [Key::Home, Key::End, Key::LeftArrow] {
            driver.key(key);
            check_snake(&driver);
        }
    }
}

#[test]
fn only_the_software_renderer_draws_a_very_wide_backdrop_plain() {
    let driver = Driver::first_launch();
    for (is_software, width, is_plain) in
        [(true, 2560, false), (true, 3200, true), (false, 3200, false)]
    {
        driver.window.global::<ui::Shell>().set_draws_in_software(is_software);
        driver.window.window().set_size(LogicalSize::new(width as f32, 560.0));
        driver.wait(50);
        let pixels = Screen::now(&driver).pixels;
        let last_row = &pixels[pixels.len() - width..];
        assert_eq!(last_row[0] == last_row[width / 2], is_plain, "{is_software}, {width}");
    }
}

#[test]
fn a_tip_does_not_outlast_its_control() {
    let driver = Driver::playing("Reversi");
    let has_tip = || {
        driver.wait(50);
        Screen::now(&driver).pixels.iter().filter(|pixel| **pixel == [0x0b, 0x15, 0x18]).count()
            > 999
    };
    let leavings: [&dyn Fn(); 2] = [&|| driver.key(Key::DownArrow), &|| {
        driver.find("Snake").invoke_accessible_default_action()
    }];
    for (control, leave) in ["Play Owl", "Play Fox"].into_iter().zip(leavings) {
        driver.send(WindowEvent::PointerMoved { position: driver.centre(control) });
        (0..20).for_each(|_| driver.wait(50));
        assert!(has_tip(), "{control}");
        leave();
        assert!(!has_tip(), "{control}");
    }
}
