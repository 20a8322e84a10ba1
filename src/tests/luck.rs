//! Chances, and the split of a margin into play and luck, in the result, the review and the statistics.

use brav_core::play::Seat;
use brav_games::domino::Side;
use brav_games::reversi;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;
use super::picture::Screen;
use super::values::{against_fox, domino_game, reversi_game, with_own_game};
use crate::ui;

const GRAPH: &str = "The lead that can be expected";

/// The figures under a name, from the left of the window, once all of them are known.
fn figures(driver: &Driver, name: &str) -> Vec<f32> {
    loop {
        let labels = driver.labels();
        let shown = labels.iter().filter_map(|label| label.strip_prefix(name)?.strip_prefix(": "));
        if let Ok(figures) = shown.map(|figure| figure.replace('−', "-").parse()).collect() {
            return figures;
        }
        driver.idle();
    }
}

#[test]
fn the_result_and_the_statistics_split_the_margin_into_play_and_luck() {
    let mut game = against_fox(&domino_game(Side::Right, 32), Seat::Second);
    game.assisted = false;
    let driver = with_own_game(&game);
    driver.play_out();
    driver.wait_for("Your accuracy");
    let [play, luck] = ["Margin from play", "Margin from luck"].map(|name| figures(&driver, name));
    let margin = driver.position().lead(Side::Right) as f32;
    assert_eq!((play[0], luck[0]), (-play[1], -luck[1]));
    assert!(
        luck[1] != 0.0 && (play[1] + luck[1] - margin).abs() < 0.01,
        "{play:?} {luck:?} {margin}"
    );

    let driver = driver.restarted();
    driver.key(Key::F4);
    driver.click("Luck");
    let means = ["Mean from play", "Mean from luck"].map(|name| figures(&driver, name)[0]);
    assert_eq!(means, [play[1], luck[1]]);
}

#[test]
fn the_review_of_a_lost_game_says_why_and_its_graph_shows_the_chances() {
    let driver = with_own_game(&against_fox(&domino_game(Side::Right, 34), Seat::First));
    driver.key(Key::F3);
    driver.wait_for("Play decided the game. You: −");
    assert!(driver.shows("The costliest habit: passing up points."));
    driver.find("Chances: 0% win, 0% draw, 100% loss");

    driver.key(Key::Home);
    let analysis = driver.window.global::<ui::Analysis>();
    while analysis.get_chances().win < 0 || analysis.get_is_looking() {
        driver.idle();
    }
    let ui::Chances { win, draw, loss, .. } = analysis.get_chances();
    assert!(win + draw + loss == 100 && win.min(draw).min(loss) > 0);
    driver.find(&format!("Chances: {win}% win, {draw}% draw, {loss}% loss"));
    let screen = Screen::at_rest(&driver);
    let [open, lost] = [0.04, 0.9].map(|across| screen.colour(GRAPH, across, 0.87));
    assert!(open[1] > open[0] + 40 && lost[0] > lost[1] + 40, "{open:?} and {lost:?}");

    let is_remarked = |_: &usize| {
        driver.key(Key::RightArrow);
        driver.shows("The card drawn was")
    };
    assert!((1..12).contains(&(0..24).filter(is_remarked).count()));
}

#[test]
fn reversi_has_neither_luck_nor_chances() {
    let driver = with_own_game(&reversi_game(reversi::Side::Black));
    driver.wait_for("Corners");
    assert!(!driver.shows("from luck"));
    driver.key(Key::F3);
    driver.wait_for("Step with the arrow keys");
    assert!(!driver.shows("Chances:"));
}
