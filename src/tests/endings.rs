//! What is said and offered when a game is over, and the modes that the stage offers.

use brav_core::play::{Level, Player};
use brav_games::{domino, reversi};
use brav_slint_support::testing::ElementHandle;
use brav_store::save;
use slint::platform::Key;
use slint::{ComponentHandle, LogicalSize, Model};

use super::driver::Driver;
use super::values::{against_fox, domino_game, reversi_game, with_own_game};
use crate::platform::Sound;
use crate::snake::SnakeTable;
use crate::ui::{self, Verdict};

fn verdict(driver: &Driver) -> Verdict {
    driver.wait_for("Share");
    driver.window.global::<ui::Ending>().get_verdict()
}

fn edges(element: &ElementHandle) -> [f32; 4] {
    let (corner, size) = (element.absolute_position(), element.size());
    [corner.x, corner.y, corner.x + size.width, corner.y + size.height]
}

fn crash_after(driver: &Driver, code: &str, turn: Key) {
    driver.deal(code);
    driver.run(1700);
    driver.key(turn);
    driver.run(2500);
}

#[test]
fn no_board_moves_when_its_game_ends_or_lies_under_the_ending() {
    let driver = Driver::with_settings("motion = false");
    let check = |board: &str, end: &dyn Fn()| {
        let in_each_size = |is_over: bool| {
            [(600.0, 420.0), (900.0, 480.0), (1280.0, 800.0), (800.0, 1150.0)].map(
                |(width, height)| {
                    driver.window.window().set_size(LogicalSize::new(width, height));
                    driver.wait(1);
                    let [left, top, right, bottom] = edges(&driver.find(board));
                    if is_over {
                        for part in ["Game over", "Share"].map(|part| edges(&driver.find(part))) {
                            let is_beside = part[0] >= right || part[1] >= bottom || part[3] <= top;
                            assert!(
                                is_beside && part[2] <= width && part[3] <= height,
                                "{board} at {width}: {part:?}"
                            );
                        }
                    }
                    [left, top, right, bottom]
                },
            )
        };
        let before = in_each_size(false);
        end();
        driver.wait_for("Share");
        assert_eq!(in_each_size(true), before, "{board}");
    };
    driver.play_greedily(33);
    check("Table", &|| driver.play_greedily(1));
    driver.click("Reversi");
    "e6 f4 e3 f6 g5 d6 e7 f5"
        .split(' ')
        .for_each(|square| driver.click(&format!("{square}: open")));
    check("Board", &|| driver.click("c5: open"));
    driver.click("Mines");
    for (columns, rows) in [(30, 16), (8, 8)] {
        driver.open("board.txt", &vec![format!("*{}", ".".repeat(columns - 1)); rows].join("\n"));
        check("Field", &|| driver.click("1,1:"));
    }
    driver.click("Blocks");
    driver.start(&["Practice"]);
    check("Well", &|| (0..30).for_each(|_| driver.key(" ")));
    driver.click("Snake");
    driver.deal("K7M2-QX9P-2S5");
    check("Field", &|| crash_after(&driver, "K7M2-QX9P-2S5", Key::UpArrow));
}

#[test]
fn a_first_result_is_no_record_and_a_later_one_tells_the_best() {
    let driver = Driver::playing("Blocks");
    let play = |moves: &[Key]| {
        driver.run(1600);
        moves.iter().for_each(|key| driver.key(*key));
        (0..40).for_each(|_| driver.key(" "));
        let score: u32 = driver.window.global::<ui::Blocks>().get_score().parse().unwrap();
        (score, verdict(&driver))
    };
    driver.deal("K7M2-QX9P");
    let (best, first) =
        play(&[[Key::LeftArrow; 4].as_slice(), &[Key::Space], &[Key::RightArrow; 4]].concat());
    assert_eq!((first, driver.sounds.try_iter().last().unwrap().0), (Verdict::Lost, Sound::Loss));
    assert!(!driver.shows("record"));

    driver.deal("0000-G00K");
    let (_, second) = play(&[]);
    assert_eq!((second, driver.sounds.try_iter().last().unwrap().0), (Verdict::Lost, Sound::Loss));
    driver.find(&format!("Your best is {best}."));
    driver.click("New game");
    driver.find(&format!("Marathon, your best is {best}"));
    driver.start(&["Sprint"]);
    driver.find("Lines to go: 40");
}

#[test]
fn the_same_deal_is_played_again_and_sets_no_record() {
    let driver = Driver::with_settings("motion = false");
    driver.deal("K7M2-QX9P");
    driver.play_greedily(34);
    let first = driver.record();
    assert_eq!(verdict(&driver), Verdict::Won);
    driver.click("Same game again");
    assert_eq!((driver.record().start(), driver.record().line()), (first.start(), &[][..]));
    driver.play_greedily(34);
    assert_eq!(verdict(&driver), Verdict::Won);
    driver.find("An assisted game sets no records.");
    driver.key(Key::Return);
    assert_ne!(driver.record().start().deal, first.start().deal);
}

#[test]
fn someone_elses_game_names_its_players() {
    let game = against_fox(&reversi_game(reversi::Side::Black), reversi::Side::White.seat());
    let driver = Driver::playing("Reversi");
    let check = |words: &str| {
        driver.wait_for(words);
        let text = driver.labels().join("\n").replace("Your games", "");
        assert!(!text.contains("You"), "{text}");
    };
    driver.open(
        "anas.brav",
        &save::to_text(&game).replace("black_name = \"\"", "black_name = \"Ana\""),
    );
    check("Accuracy of Ana");
    driver.click("Move 2:");
    check("Ana can expect to");
    driver.wait_for("Best line, move 1:");
    driver.click("Best line, move 1:");
    check("final margins for Ana.");
    driver.click("Back to the game");
    check("Ana wins");
    driver.click("History");
    check("Ana – Fox");
}

#[test]
fn the_level_that_would_suit_the_player_is_the_one_that_is_offered() {
    let game = domino_game(domino::Side::Right, 32);
    let mut game =
        game.reseated(domino::Side::Left.seat(), Player::computer(Level::new(2).unwrap()));
    game.assisted = false;
    let driver = with_own_game(&game);
    driver.play_out();
    driver.wait_for("Your accuracy");
    let offer = driver.find("Next:").accessible_label().unwrap();
    let level = offer.strip_prefix("Next: ").unwrap();

    // The win is wide enough to pass over a level.
    assert_ne!(level, "Fox");
    driver.key(Key::Return);
    assert_eq!(driver.window.global::<ui::Duel>().get_right().name, level);
}

#[test]
fn each_game_offers_its_modes_in_new_game() {
    let driver = Driver::first_launch();
    // The offer outlasts the first move, and keeps clear of the cells that it opens.
    driver.key("1");
    driver.click("f5: open");
    assert!(edges(&driver.find("Play the computer"))[3] < edges(&driver.find("f3: open"))[1]);
    driver.click("Play Fox");
    assert!(!driver.record().assisted);
    assert!(driver.shows("Fox is thinking") && !driver.shows("Play the computer"));

    driver.click("Mines");
    driver.start(&["Expert"]);
    driver.find("Mines left: 99");

    driver.click("Snake");
    driver.click("New game");
    driver.click("Classic");
    driver.labelled(|label| label == "5")[0].invoke_accessible_default_action();
    driver.click("Fortress");
    driver.click("Start game");
    let start = driver.session::<SnakeTable, _>(|session| session.game().start().clone());
    assert_eq!((start.maze.name.as_str(), start.speed), ("Fortress", 5));
    assert!(!driver.shows("eal"), "Snake has no deal: {:?}", driver.labels());
}

#[test]
fn a_score_of_nothing_is_no_record() {
    let driver = Driver::playing("Snake");
    crash_after(&driver, "K7M2-QX9P-2S5", Key::UpArrow);
    driver.find("Score: 0");
    assert_eq!(verdict(&driver), Verdict::Lost);
}

#[test]
fn the_list_of_games_gets_a_picture_of_each() {
    let driver = Driver::first_launch();
    driver.play_greedily(3);
    driver.deal("K7M2-QX9P");
    driver.play_greedily(1);
    driver.click("History");
    let games = driver.window.global::<ui::Files>().get_games();
    while games.iter().any(|game| game.picture.row_count() == 0) {
        driver.idle();
    }
    let painted = |game: ui::GameRow| -> usize {
        let layers = game.picture.iter().take(4).map(|layer| layer.to_rgba8().unwrap());
        layers
            .map(|layer| layer.as_slice().iter().map(|pixel| usize::from(pixel.a)).sum::<usize>())
            .sum::<usize>()
    };
    // Two cards, and four.
    let paint: Vec<usize> = games.iter().map(painted).collect();
    assert_eq!((paint[1] as f32 / paint[0] as f32).round(), 2.0);
}
