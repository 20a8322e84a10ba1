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
    driver.wait_for("Watch replay");
    driver.window.global::<ui::Ending>().get_verdict()
}

fn edges(element: &ElementHandle) -> [f32; 4] {
    let (corner, size) = (element.absolute_position(), element.size());
    [corner.x, corner.y, corner.x + size.width, corner.y + size.height]
}

#[track_caller]
fn check_board_stays_in_view(driver: &Driver, board: &str) {
    driver.wait_for("Watch replay");
    for (width, height) in [(600.0, 420.0), (900.0, 480.0), (1280.0, 800.0), (800.0, 1150.0)] {
        driver.window.window().set_size(LogicalSize::new(width, height));
        driver.wait(2000);
        let panels = driver.labelled(|label| label == "Game over");
        let panel = panels.iter().max_by_key(|panel| panel.size().height as u32).unwrap();
        let [board, panel] = [&driver.find(board), panel].map(edges);
        for [left, top, right, bottom] in [board, panel] {
            assert!(
                left >= 0.0 && top >= 0.0 && right <= width && bottom <= height,
                "{board:?} {panel:?}"
            );
        }
        assert!(panel[0] >= board[2] || panel[1] >= board[3], "{board:?} {panel:?}");
    }
}

fn crash_after(driver: &Driver, code: &str, turn: Key) {
    driver.deal(code);
    driver.run(1700);
    driver.key(turn);
    driver.run(2500);
}

#[test]
fn the_ending_of_every_game_stands_beside_or_below_its_board() {
    let driver = Driver::with_settings("motion = false");
    driver.play_greedily(34);
    check_board_stays_in_view(&driver, "Table");
    driver.click("Reversi");
    "e6 f4 e3 f6 g5 d6 e7 f5 c5"
        .split(' ')
        .for_each(|square| driver.click(&format!("{square}: open")));
    check_board_stays_in_view(&driver, "Board");
    driver.click("Mines");
    driver.open("board.txt", &vec![format!("*{}", ".".repeat(29)); 16].join("\n"));
    driver.click("1,1:");
    check_board_stays_in_view(&driver, "Field");
    driver.click("Blocks");
    driver.click("Practice");
    (0..30).for_each(|_| driver.key(" "));
    check_board_stays_in_view(&driver, "Well");
    driver.click("Snake");
    crash_after(&driver, "K7M2-QX9P-2S5", Key::UpArrow);
    check_board_stays_in_view(&driver, "Field");
}

#[test]
fn a_first_result_is_a_record_and_a_later_one_tells_its_gap() {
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
    assert_eq!(
        (first, driver.sounds.try_iter().last().unwrap().0),
        (Verdict::Record, Sound::Record)
    );
    driver.find("A new record!");

    driver.deal("0000-G00K");
    let (score, second) = play(&[]);
    assert_eq!((second, driver.sounds.try_iter().last().unwrap().0), (Verdict::Lost, Sound::Loss));
    driver.find(&format!("{} short of the best, {best}.", best - score));
    driver.click("Other modes");
    driver.find(&format!("Marathon, your best is {best}"));
    driver.click("Sprint");
    driver.find("Lines to go: 40");
}

#[test]
fn the_same_deal_is_played_again_and_sets_no_record() {
    let driver = Driver::with_settings("motion = false");
    driver.deal("K7M2-QX9P");
    driver.play_greedily(34);
    let first = driver.record();
    assert_eq!(verdict(&driver), Verdict::Record);
    driver.click("Same deal again");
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
    driver.click("Leave");
    check("Ana wins");
    driver.click("Games");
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
    assert!(driver.shows(&format!("{level} would suit you.")), "{:#?}", driver.labels());
    // The win is wide enough to pass over a level.
    assert_ne!(level, "Fox");
    driver.key(Key::Return);
    assert_eq!(driver.window.global::<ui::Duel>().get_right().name, level);
}

#[test]
fn each_table_offers_its_modes_with_one_click() {
    let driver = Driver::first_launch();
    // The offer outlasts the first move, and keeps clear of the cells that it opens.
    driver.key("1");
    driver.click("f5: open");
    assert!(edges(&driver.find("Play the computer"))[3] < edges(&driver.find("f3: open"))[1]);
    driver.click("Play Fox");
    assert!(!driver.record().assisted);
    assert!(driver.shows("Fox is thinking") && !driver.shows("Play the computer"));

    driver.click("Mines");
    driver.click("Expert");
    driver.find("Mines left: 99");

    driver.click("Snake");
    driver.click("Classic");
    driver.labelled(|label| label == "5")[0].invoke_accessible_default_action();
    driver.click("Fortress");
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
    driver.click("Games");
    let games = driver.window.global::<ui::Files>().get_games();
    while games.iter().any(|game| game.picture.row_count() == 0) {
        driver.idle();
    }
    let painted = |game: ui::GameRow| -> usize {
        let layers = game.picture.iter().map(|layer| layer.to_rgba8().unwrap());
        layers
            .map(|layer| layer.as_slice().iter().map(|pixel| usize::from(pixel.a)).sum::<usize>())
            .sum::<usize>()
    };
    // One card, and four.
    let paint: Vec<usize> = games.iter().map(painted).collect();
    assert_eq!((paint[1] as f32 / paint[0] as f32).round(), 4.0);
}
