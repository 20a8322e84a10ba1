//! Each game's picture against its state, with the default settings and so with motion on.
//! Labels can be right while the picture is wrong.

use slint::ComponentHandle;
use slint::platform::{Key, PointerEventButton, WindowEvent};

use super::driver::{Driver, slot_label};
use crate::app::blocks::BlocksTable;
use crate::app::mines::MinesTable;
use crate::app::reversi::ReversiTable;
use crate::app::snake::SnakeTable;
use crate::games::blocks::{Blocks, Input, VISIBLE_ROWS, WIDTH, player};
use crate::games::domino::{Colour, Face, Side};
use crate::games::mines::{Cover, End, Mines};
use crate::games::reversi::{self, Squares};
use crate::play::Game;

type Rgb = [u8; 3];

/// The screen at one moment.
struct Screen<'a> {
    driver: &'a Driver,
    pixels: Vec<Rgb>,
}

impl<'a> Screen<'a> {
    fn now(driver: &'a Driver) -> Self {
        Self { driver, pixels: driver.platform.pixels() }
    }

    /// Once all motion has had its time. It must then be at rest, and equal a full repaint.
    #[track_caller]
    fn at_rest(driver: &'a Driver) -> Self {
        driver.send(WindowEvent::PointerExited);
        driver.run(700);
        let screen = Self::now(driver);
        assert!(!driver.window.window().has_active_animations());
        let full = driver.window.window().take_snapshot().unwrap();
        let pairs = screen.pixels.iter().zip(full.as_slice());
        let stale =
            pairs.filter(|(shown, full)| !is_near(**shown, [full.r, full.g, full.b])).count();
        assert_eq!(stale, 0, "pixels differ from a full repaint");
        screen
    }

    /// The colour at a place in a labelled element, given as shares of its width and height.
    #[track_caller]
    fn colour(&self, label: &str, across: f32, down: f32) -> Rgb {
        self.within(label)(across, down)
    }

    #[track_caller]
    fn within(&self, label: &str) -> impl Fn(f32, f32) -> Rgb + use<'_> {
        let element = self.driver.find(label);
        let (corner, size, width) =
            (element.absolute_position(), element.size(), self.driver.window.window().size().width);
        move |across, down| {
            let (x, y) = (corner.x + across * size.width, corner.y + down * size.height);
            self.pixels[y as usize * width as usize + x as usize]
        }
    }
}

fn is_near(seen: Rgb, wanted: Rgb) -> bool {
    seen.into_iter().zip(wanted).all(|(seen, wanted)| seen.abs_diff(wanted) <= 24)
}

#[track_caller]
fn check_card(screen: &Screen, label: &str, face: Face) {
    let corners = [(0.15, 0.38), (0.85, 0.38), (0.85, 0.62), (0.15, 0.62)];
    for (colour, (across, down)) in face.colours().into_iter().zip(corners) {
        let wanted = match colour {
            Colour::White => [0xfb, 0xf7, 0xec],
            Colour::Red => [0xe0, 0x48, 0x3a],
            Colour::Green => [0x35, 0xab, 0x66],
            Colour::Blue => [0x2f, 0x72, 0xdc],
        };
        let seen = screen.colour(label, across, down);
        assert!(is_near(seen, wanted), "{label} has {seen:?} for {colour:?}");
    }
}

/// Every card is drawn as it lies, and only the last one laid has the marker's frame.
#[track_caller]
fn check_domino(driver: &Driver) {
    let (screen, game) = (Screen::at_rest(driver), *driver.record().now());
    for (cell, face) in game.position().board().cards() {
        check_card(&screen, &format!("{cell}:"), face);
        let is_marked = is_near(screen.colour(&format!("{cell}:"), 0.5, 0.005), [0xff, 0xc8, 0x57]);
        assert_eq!(is_marked, game.last().is_some_and(|laid| laid.played.cell == cell), "{cell}");
    }
    for side in Side::BOTH {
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
    driver.wait_for("Game over");
    driver.key(Key::Escape);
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
    assert!(
        moving.1.into_iter().zip(still.1).all(|(one, other)| is_near(one, other)),
        "both end in the same picture"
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
            (square.index() % 8) as f32 / 8.0 + 0.035,
            (square.index() / 8) as f32 / 8.0 + 0.0625,
        );
        let wanted = match game.get(square) {
            Some(reversi::Side::Black) => [0x1a, 0x20, 0x27],
            Some(reversi::Side::White) => [0xf8, 0xf4, 0xe9],
            None => [0x1f, 0x70, 0x50],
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
    driver.wait_for("Game over");
    driver.key(Key::Escape);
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
            (Cover::Open, false) => [0xfb, 0xf7, 0xec],
            (Cover::Plain, true) if game.end() == Some(End::Lost) => [0xfb, 0xf7, 0xec],
            _ => [0x3f, 0x73, 0x91],
        };
        let is_ticked = is_near(tile(0.12, 0.8), [0x17, 0x86, 0x4f]) && game.is_over();
        assert!(is_near(tile(0.12, 0.8), wanted) || is_ticked, "{x},{y} is {:?}", tile(0.12, 0.8));
        let has_mark = (20..80).any(|down| !is_near(tile(0.47, down as f32 / 100.0), wanted));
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

fn blocks(driver: &Driver) -> Blocks {
    driver.session::<BlocksTable, _>(|session| session.game().now().clone())
}

/// The colour near the corner of a cell of the well, counted from the bottom left.
fn brick(well: &impl Fn(f32, f32) -> Rgb, x: usize, y: usize) -> Rgb {
    well(
        (x as f32 + 0.14) / WIDTH as f32,
        ((VISIBLE_ROWS - y) as f32 + 0.5) / (VISIBLE_ROWS + 1) as f32,
    )
}

const BRICKS: [Rgb; 7] = [
    [0x4c, 0xc9, 0xe8],
    [0xf5, 0xd5, 0x47],
    [0xb5, 0x7b, 0xe8],
    [0x5b, 0x8d, 0xef],
    [0xf5, 0xa0, 0x3c],
    [0x5e, 0xcf, 0x7a],
    [0xf0, 0x65, 0x5a],
];

#[track_caller]
fn check_blocks(driver: &Driver) {
    let (screen, game) = (Screen::at_rest(driver), blocks(driver));
    let well = screen.within("Well");
    // The ending's words and buttons lie over the middle of a dimmed well.
    for y in if game.is_over() { 0..4 } else { 0..VISIBLE_ROWS } {
        for x in 0..WIDTH {
            let falling = game.piece().filter(|piece| piece.cells().contains(&(x as i8, y as i8)));
            let (kind, seen) =
                (game.well.kind_at(x, y).or(falling.map(|piece| piece.kind)), brick(&well, x, y));
            let brightest = seen.into_iter().max().unwrap();
            let is_right = match kind {
                _ if game.is_over() => (brightest > 40) == kind.is_some(),
                Some(kind) => is_near(seen, BRICKS[kind as usize]),
                None => brightest < 100,
            };
            assert!(is_right, "{x},{y} is {seen:?} for {kind:?}");
        }
    }
}

fn place_well(driver: &Driver) {
    for input in player::best_placement(&blocks(driver)).unwrap().inputs() {
        match input {
            Input::Left => driver.key(Key::LeftArrow),
            Input::Right => driver.key(Key::RightArrow),
            Input::Down => driver.key(Key::DownArrow),
            Input::Drop => driver.key(" "),
            Input::Clockwise => driver.key("x"),
            Input::Anticlockwise => driver.key("z"),
            Input::Hold => driver.key("c"),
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
                    .kind_at(x, y)
                    .is_none_or(|kind| is_near(brick(&well, x, before), BRICKS[kind as usize]))
            );
        }
    }
    check_blocks(&driver);
}

/// A replay is the one view of a still snake that has no curtain over it.
#[track_caller]
fn check_snake(driver: &Driver) {
    let screen = Screen::at_rest(driver);
    let (game, field) = (
        driver.session::<SnakeTable, _>(|session| session.record().now().clone()),
        screen.within("Field"),
    );
    for cell in game.maze.field.cells().filter(|cell| *cell != game.head()) {
        let [x, y] = game.maze.field.place(cell);
        let wanted = match game.is_taken(cell) {
            _ if game.maze.walls[cell] => [0xb9, 0xa9, 0x8a],
            true => [0x8f, 0xdc, 0x5c],
            false if game.food == Some(cell) => [0xf0, 0x50, 0x3f],
            false => [0x1e, 0x3b, 0x2f],
        };
        let seen = field((x as f32 + 0.5) / 32.0, (y as f32 + 0.5) / 24.0);
        assert!(is_near(seen, wanted), "{x},{y} is {seen:?}");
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
        driver.find("Game over");
        Screen::at_rest(&driver);
        driver.key_with(Key::Control, "r");
        for key in [Key::Home, Key::End, Key::LeftArrow] {
            driver.key(key);
            check_snake(&driver);
        }
    }
}
