//! What makes a game assisted, what counts as a result, and what time is charged.

use brav_core::play::{
    Controller, DealCode, Record, SearchContext, Solvable, Turn, calendar, daily,
};
use brav_core::words::joined;
use brav_games::mines::Mines;
use brav_games::reversi::Reversi;
use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};

use super::driver::Driver;
use crate::domino::DominoTable;
use crate::mines::MinesTable;
use crate::reversi::ReversiTable;
use crate::shell::{ShellHandle, transfer};
use crate::ui;

fn reversi(driver: &Driver) -> Record<Reversi> {
    driver.session::<ReversiTable, _>(|session| session.game().clone())
}

fn mines(driver: &Driver) -> Record<Mines> {
    driver.session::<MinesTable, _>(|session| session.game().clone())
}

fn clipboard(driver: &Driver) -> String {
    driver.platform.clipboard()
}

/// Plays any move, and waits for the computer's answer.
fn play_a_turn(driver: &Driver) {
    let square = reversi(driver).now().moves().next().unwrap();
    driver.click(&format!("{square}: open"));
    while reversi(driver).turn() != Turn::Choice(Controller::Person) {
        driver.idle();
    }
}

fn rated_reversi() -> Driver {
    let driver = Driver::playing("Reversi");
    driver.click("Play Fox");
    play_a_turn(&driver);
    driver
}

fn with_a_clock() -> Driver {
    let driver = Driver::with_settings("[reversi]\nclock = 1");
    driver.click("Reversi");
    driver
}

#[test]
fn taking_a_rated_position_to_the_editor_asks_first_and_then_costs_the_rating() {
    let driver = rated_reversi();
    let id = driver.session::<ReversiTable, _>(|session| session.id().clone());
    for answer in ["Play on", "Use it"] {
        assert!(!reversi(&driver).assisted);
        driver.click("Set up");
        driver.click("Analyse it");
        driver.find("Use this position?");
        driver.click(answer);
    }
    driver.wait_for("Analysis");
    let left =
        driver.session::<ReversiTable, _>(|session| session.saves().library.read::<Reversi>(&id));
    assert!(left.unwrap().0.assisted);
}

#[test]
fn a_position_that_is_set_up_afresh_costs_the_game_in_play_nothing() {
    let driver = rated_reversi();
    driver.click("Set up");
    driver.click("Empty board");
    driver.click_with("a1: empty", slint::platform::PointerEventButton::Right);
    driver.click("b1: empty");
    driver.click("White");
    driver.click("Play from here");
    driver.find("Keep the game that you left?");
}

#[test]
fn the_explorer_is_help_too() {
    let driver = rated_reversi();
    driver.click("Explore");
    driver.click("Play on");
    assert!(!driver.shows("Open a database") && !reversi(&driver).assisted);
    driver.click("Explore");
    driver.click("Turn it on");
    assert!(driver.shows("Open a database") && reversi(&driver).assisted);
}

#[test]
fn pasting_the_game_in_play_makes_no_second_game_to_ask_the_engine_about() {
    let driver = rated_reversi();
    let before = reversi(&driver);
    driver.key_with(Key::Control, "c");
    driver.key_with(Key::Control, "v");
    assert_eq!(reversi(&driver), before);
}

#[test]
fn a_copy_of_a_board_in_play_makes_it_assisted() {
    let driver = Driver::playing("Mines");
    let begin = || {
        driver.start(&["Expert"]);
        driver.click("4,4: covered");
        while !mines(&driver).now().has_begun() {
            driver.idle();
        }
        assert!(!mines(&driver).assisted);
    };
    begin();
    driver.key_with(Key::Control, "c");
    assert!(clipboard(&driver).contains('*') && mines(&driver).assisted);
    assert!(driver.shows("this game is now assisted"));

    driver.key("n");
    begin();
    driver.key_with(Key::Control, "s");
    assert!(driver.shows("saving one makes this game assisted") && !mines(&driver).assisted);
    driver.key(Key::Return);
    assert!(mines(&driver).assisted);
}

#[test]
fn a_copy_of_a_rated_deal_asks_first() {
    let driver = Driver::against("Chick");
    driver.key_with(Key::Control, "c");
    driver.find("Copy the game?");
    driver.click("Play on");
    assert!(!clipboard(&driver).contains("deal") && !driver.record().assisted);
    driver.key_with(Key::Control, "c");
    driver.click("Copy it");
    assert!(clipboard(&driver).contains("deal") && driver.record().assisted);
}

#[test]
fn a_board_that_is_left_counts_as_not_won() {
    let driver = Driver::playing("Mines");
    driver.start(&["Expert"]);
    driver.click("4,4: covered");
    while !mines(&driver).now().has_begun() {
        driver.idle();
    }
    driver.key(Key::F4);
    assert!(!driver.shows("Games: 1"));
    driver.key(Key::Escape);
    driver.key("n");
    driver.key(Key::F4);
    driver.find("Games: 1");
    driver.find("Win rate: 0%");
}

#[test]
fn resigning_the_deal_of_the_day_is_the_widest_loss() {
    let driver = Driver::playing("Reversi");
    driver.key(Key::F6);
    driver.click("Begin: Deal of the day");
    play_a_turn(&driver);
    driver.click("Resign");
    driver.click("Resign it");
    driver.wait_for("Your margin: −64");
    driver.click("Copy the result");
    assert!(clipboard(&driver).contains(": −64 against Fox"), "{}", clipboard(&driver));
}

#[test]
fn there_is_one_deal_of_the_day_however_it_is_reached() {
    let (driver, today) = (Driver::first_launch(), calendar::today());
    driver.key(Key::F2);
    driver.click("The computer");
    driver.click("Deal of the day");
    assert_eq!(daily::day_of(&driver.record()), Some(today));
    driver.play_greedily(1);
    let first_move = driver.record().line()[0];

    let ways: [fn(&Driver); 2] = [
        |driver| driver.deal(&DealCode::of_day(calendar::today()).to_string()),
        |driver| {
            driver.key(Key::F6);
            driver.click("Play on: Deal of the day");
        },
    ];
    for way in ways {
        driver.deal("K7M2-QX9P");
        driver.click("Keep it for later");
        way(&driver);
        assert!(driver.record().line()[0] == first_move && !driver.record().assisted);
    }
}

#[test]
fn the_time_used_on_a_move_outlasts_quitting_and_another_game() {
    let driver = with_a_clock();
    driver.click("f5: open");
    driver.think(8);
    driver.send(WindowEvent::CloseRequested);
    let driver = driver.restarted();
    driver.find("White has 0:52 left");

    driver.think(3);
    driver.open("other.txt", "d3c3");
    driver.click("History");
    driver.click("Black – White, 4 – 1");
    driver.find("White has 0:49 left");
}

#[test]
fn no_time_is_charged_while_the_program_is_stopped_or_in_the_background() {
    let driver = with_a_clock();
    driver.click("f5: open");
    driver.wait(600_000);
    driver.find("White has 0:58 left");
    driver.window.global::<ui::Shell>().invoke_lost_focus();
    driver.think(70);
    driver.window.global::<ui::Shell>().invoke_gained_focus();
    driver.think(2);
    driver.find("White has 0:56 left");
}

#[test]
fn a_line_that_is_only_looked_at_has_no_running_clock() {
    let driver = with_a_clock();
    let mut line = reversi(&driver);
    line.play_written("f5 d6").unwrap();
    driver.open("line.brav", &brav_store::save::to_text(&line));
    driver.think(70);
    let driver = driver.restarted();
    driver.think(70);
    assert!(!reversi(&driver).has_ended());
    driver.click("c3: open");
    driver.think(5);
    driver.find("White has 0:55 left");
}

#[test]
fn a_game_keeps_the_clock_that_it_began_with() {
    let driver = with_a_clock();
    driver.click("f5: open");
    driver.think(8);
    for minutes in ["30", "0", "1"] {
        driver
            .window
            .global::<ui::Settings>()
            .invoke_change("reversi.clock".into(), minutes.into());
        driver.settle();
        driver.find("White has 0:52 left");
    }
}

#[test]
fn the_engine_in_a_pasted_line_costs_the_game_that_stands_there_its_rating() {
    help_in_a_pasted_line_costs_the_rating(|driver| driver.key(Key::F3));
}

#[test]
fn the_computer_in_a_pasted_line_costs_the_game_that_stands_there_its_rating() {
    help_in_a_pasted_line_costs_the_rating(|driver| {
        driver.key_with(Key::Control, "z");
        driver.click("Let the computer play Black");
        driver.click("Chick");
    });
}

fn help_in_a_pasted_line_costs_the_rating(get_help: fn(&Driver)) {
    let driver = rated_reversi();
    let id = driver.session::<ReversiTable, _>(|session| session.id().clone());
    let is_assisted = || {
        driver.settle();
        let read = driver
            .session::<ReversiTable, _>(|session| session.saves().library.read::<Reversi>(&id));
        read.unwrap().0.assisted
    };
    let mut ahead = reversi(&driver);
    ahead.play(ahead.now().legal_moves()[0]).unwrap();
    driver.open("line.txt", &joined(ahead.line(), ""));
    driver.click("Keep it for later");
    assert!(!is_assisted());
    get_help(&driver);
    driver.wait_for("so it is now assisted");
    assert!(is_assisted());
}

#[test]
fn a_second_game_with_a_deal_makes_the_first_assisted_before_any_move() {
    let driver = Driver::against("Chick");
    driver.play_greedily(1);
    driver.deal("K7M2-QX9P");
    assert!(driver.shows("so both are assisted"));
    driver.settle();
    assert!(driver.saved_games().iter().map(|game| game.assisted).eq([true, true]));
}

#[test]
fn a_deal_that_was_copied_before_its_first_move_is_known() {
    let driver = Driver::first_launch();
    driver.deal("K7M2-QX9P");
    driver.key_with(Key::Control, "c");
    driver.deal("0000-0001");
    driver.deal("K7M2-QX9P");
    driver.settle();
    assert!(driver.record().assisted);
}

#[test]
fn a_puzzle_cannot_be_copied_until_it_has_been_tried() {
    let driver = Driver::playing("Reversi");
    driver.key(Key::F6);
    driver.click("Solve: Puzzle of the day");
    driver.wait_for("Find the best move");
    driver.key_with(Key::Control, "c");
    assert!(driver.shows("Try the puzzle first") && clipboard(&driver).is_empty());
    driver.click("Hint");
    driver.key_with(Key::Control, "c");
    assert!(!clipboard(&driver).is_empty());
}

#[test]
fn playing_on_from_before_a_resignation_does_not_lead_back_to_it() {
    let driver = Driver::playing("Reversi");
    driver.click("f5: open");
    driver.click("Resign");
    driver.click("Resign it");
    driver.key_with(Key::Control, "z");
    driver.click("f5: open");
    assert!(reversi(&driver).assisted && !reversi(&driver).has_ended());
}

#[test]
fn the_dialogs_clock_is_taken_only_by_a_game_that_starts() {
    let driver = with_a_clock();
    for (button, time) in [("Cancel", "1:00"), ("Start game", "2:00")] {
        driver.key(Key::F2);
        driver
            .labelled(|label| label == "Clock")
            .iter()
            .for_each(|part| part.invoke_accessible_increment_action());
        driver.click(button);
        driver.find(&format!("Black has {time} left"));
    }
}

#[test]
fn a_puzzle_whose_position_was_typed_in_and_analysed_counts_as_missed() {
    let begin_puzzle = |driver: &Driver| {
        driver.key(Key::F6);
        driver.click("Solve: Puzzle of the day");
        driver.wait_for("Find the best move");
    };
    let driver = Driver::playing("Reversi");
    begin_puzzle(&driver);
    let position = *driver.shown::<ReversiTable>().now();
    driver.open("position.txt", &position.to_string());
    driver.click("Set up");
    driver.click("Analyse it");
    driver.wait_for("Solved");

    let driver = driver.restarted();
    begin_puzzle(&driver);
    let best = position.solve(&SearchContext::new(Some(1), 0)).unwrap().played;
    driver.click(&format!("{best}: open"));
    assert!(driver.shows("the puzzle counts as missed"));
    driver.key(Key::F6);
    assert!(driver.shows("You have solved 0 of 1."));
}

#[test]
fn analysing_a_typed_copy_of_a_rated_position_costs_the_rating() {
    let driver = rated_reversi();
    driver.open("position.txt", &reversi(&driver).now().to_string());
    driver.click("Keep it for later");
    driver.key("h");
    driver.wait_for("so it is now assisted");
}

#[test]
fn a_copy_marks_the_game_that_was_copied_though_another_is_on_the_table_by_then() {
    let driver = Driver::first_launch();
    driver.play_greedily(1);
    let copied = driver.session::<DominoTable, _>(|session| session.id().clone());
    let copies = transfer::Copies {
        files: vec![("brav", "its text".into())],
        gives_away: Some((ui::GameId::Domino, copied)),
    };
    driver.deal("K7M2-QX9P");
    driver.play_greedily(1);
    ShellHandle::of(&driver.shell).act(|shell| {
        transfer::save_chosen(shell, &driver.path("copy"), "domino", &copies).unwrap()
    });
    driver.wait_for("Saved as copy.brav");
    driver.settle();
    let assisted: Vec<bool> = driver.saved_games().iter().map(|game| game.assisted).collect();
    assert_eq!(assisted, [true, false]);
}
