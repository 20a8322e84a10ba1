//! One value stands for a position, wherever the analysis board shows it.

use brav_core::play::{DealCode, Duel, Game, Level, Player, Record, Seat};
use brav_games::domino::{self, Domino};
use brav_games::reversi::{self, Reversi};
use brav_store::save;
use slint::platform::Key;
use slint::{ComponentHandle, LogicalSize, Model};

use super::driver::Driver;
use crate::ui;

/// A finished game under review, with what is known of it from the rules alone.
struct Walk {
    driver: Driver,
    /// The names of the seats on the left and on the right.
    names: [&'static str; 2],
    /// The one from whose side the values are given.
    viewer: &'static str,
    /// The one who makes each move.
    movers: Vec<&'static str>,
    final_lead: f32,
}

fn number(figure: &str) -> f32 {
    figure.replace('−', "-").parse().unwrap_or_else(|_| panic!("{figure:?} is no number"))
}

/// A first launch that finds this game among the player's own.
pub fn with_own_game<G: Game>(game: &Record<G>) -> Driver {
    let driver = Driver::launch_after(|home| {
        std::fs::create_dir(home.join(G::NAME)).unwrap();
        std::fs::write(home.join(G::NAME).join("game.brav"), save::to_text(game)).unwrap();
        std::fs::write(home.join("settings.toml"), "motion = false").unwrap();
    });
    if G::NAME == Reversi::NAME {
        driver.click("Reversi");
    }
    driver
}

/// Right takes the most points that it can, and Left the fewest at every third turn.
pub fn domino_game(first: domino::Side, moves: usize) -> Record<Domino> {
    let code: DealCode = "K7M2-QX9P".parse().unwrap();
    let mut game = Record::<Domino>::new(domino::Setup { first, ..domino::Setup::from_code(code) });
    for made in 0..moves {
        let position = *game.now().position();
        let sign = if position.turn() == domino::Side::Left && made % 3 == 0 { -1 } else { 1 };
        let played = position.moves().max_by_key(|played| sign * position.points(*played) as i32);
        game.play(played.unwrap()).unwrap();
    }
    game
}

/// The first to move wipes the other out.
pub fn reversi_game(first: reversi::Side) -> Record<Reversi> {
    let swap = |letter| match letter {
        'X' if first == reversi::Side::White => 'O',
        'O' if first == reversi::Side::White => 'X',
        other => other,
    };
    let start: String = Reversi::START.to_string().chars().map(swap).collect();
    let mut game = Record::new(reversi::Setup::new(start.parse().unwrap()));
    game.play_written("e6 f4 e3 f6 g5 d6 e7 f5 c5").unwrap();
    game
}

pub fn against_fox<G: Duel>(game: &Record<G>, foxes: Seat) -> Record<G> {
    game.reseated(foxes, Player::computer(Level::THIRD))
}

impl Walk {
    fn of<G: Duel>(game: &Record<G>, left: Seat, names: [&'static str; 2], viewer: Seat) -> Self {
        let (driver, name) = (with_own_game(game), |seat: Seat| names[usize::from(seat != left)]);
        driver.window.window().set_size(LogicalSize::new(1060.0, 900.0));
        driver.key(Key::F3);
        let analysis = driver.window.global::<ui::Analysis>();
        while analysis.get_left_accuracy().min(analysis.get_right_accuracy()) < 0 {
            driver.idle();
        }
        let scores = game.shown_scores();
        Self {
            driver,
            names,
            viewer: name(viewer),
            movers: game
                .states()
                .take(game.line().len())
                .map(|state| name(state.mover()))
                .collect(),
            final_lead: scores[viewer] as f32 - scores[viewer.other()] as f32,
        }
    }

    fn analysis(&self) -> ui::Analysis<'_> {
        self.driver.window.global()
    }

    fn in_panel(&self) -> f32 {
        let value = self.analysis().get_value();
        self.driver.find(&value);
        match value.split_once(' ') {
            Some((name, figure)) if name == self.viewer => number(figure),
            None if value == "Even" => 0.0,
            _ => panic!("{value:?} is not from the side of {}", self.viewer),
        }
    }

    fn check_words(&self, lead: f32) {
        let text = self.driver.window.global::<ui::Study>().get_text();
        self.driver.find(&text);
        let (verb, margin, name) =
            (if lead > 0.0 { "win" } else { "lose" }, lead.abs(), self.viewer);
        let sentence = match self.analysis().get_depth() == "Solved" {
            true if lead == 0.0 => "With perfect play it is a draw.".to_owned(),
            true if name == "You" => format!("With perfect play you {verb} by {margin}."),
            true => format!("With perfect play {name} {verb}s by {margin}."),
            false if margin < 0.5 => "Expect an even game.".to_owned(),
            false => format!("{name} can expect to {verb} by about {margin}."),
        };
        assert!(text.contains(&sentence), "no {sentence:?} in {text:?}");
    }

    /// Each value on the board, and whether it is marked as the best.
    fn on_board(&self) -> Vec<(f32, bool)> {
        let window = &self.driver.window;
        let (cells, squares) = (
            window.global::<ui::Domino>().get_values(),
            window.global::<ui::Reversi>().get_squares(),
        );
        let squares = squares.iter().filter(|square| square.is_rated);
        let squares = squares.map(|square| (square.value as f32, square.is_best));
        cells.iter().map(|cell| (number(&cell.figure), cell.is_best)).chain(squares).collect()
    }

    fn check_board(&self, lead: f32, mover: &str) {
        let (values, sign) = (self.on_board(), if mover == self.viewer { 1.0 } else { -1.0 });
        for (value, is_best) in &values {
            assert!(
                if *is_best { *value == lead } else { sign * value <= sign * lead },
                "{lead} and {values:?}"
            );
        }
        let owner = match self.viewer {
            "You" => "are your final margins.".to_owned(),
            name => format!("are final margins for {name}."),
        };
        assert!(
            values.is_empty()
                || (values.iter().any(|(_, is_best)| *is_best) && self.driver.shows(&owner))
        );
    }

    /// The end of the curve, whose lead the rules give, is its yardstick.
    fn check_graph(&self, lead: f32, moves: Option<usize>) {
        let curve = self.analysis().get_curve();
        let heights = curve.rsplit(' ').map(|part| 50.0 - number(part.split('L').next().unwrap()));
        let heights: Vec<f32> = heights.take(self.movers.len()).collect();
        let height = lead / self.final_lead * heights[0];
        let on_curve = moves.map(|moves| heights[self.movers.len() - moves]);
        assert!(heights[0] * self.final_lead > 0.0 && self.analysis().get_upper() == self.viewer);
        for drawn in on_curve.into_iter().chain([50.0 - 100.0 * self.analysis().get_here().y]) {
            assert!((drawn - height).abs() < 0.2, "{lead} is at {drawn}, not {height}, in {curve}");
        }
    }

    /// The move stands on the same side of the panel as its player's name and accuracy.
    fn check_list(&self, moves: usize) {
        let (mover, entry) = (self.movers[moves - 1], self.driver.find(&format!("Move {moves}:")));
        let other = self.names.into_iter().find(|name| *name != mover).unwrap();
        let distance = |name: &str| {
            let middle = entry.absolute_position().x + entry.size().width / 2.0;
            (self.driver.centre(&format!("Accuracy of {name}:")).x - middle).abs()
        };
        assert!(distance(mover) < distance(other), "move {moves} is not under {mover}");
        assert_eq!(entry.accessible_description().unwrap(), mover);
    }

    /// Checks each frame until the engine has given its line, or with `deepens` until it rests.
    fn check_position(&self, moves: usize, is_in_game: bool, deepens: bool) {
        loop {
            let lead = self.in_panel();
            self.check_words(lead);
            self.check_board(lead, self.movers[moves]);
            self.check_graph(lead, is_in_game.then_some(moves));
            let analysis = self.analysis();
            if analysis.get_line().row_count() > 0 && !(deepens && analysis.get_is_looking()) {
                return;
            }
            self.driver.idle();
        }
    }

    /// The curve begins at the start before the engine has looked at it, with the judge's value.
    fn check_first_point(&self) {
        let curve = self.analysis().get_curve();
        let points = curve.split(' ').skip(2);
        let heights: Vec<f32> =
            points.map(|part| 50.0 - number(part.split('L').next().unwrap())).collect();
        assert_eq!(heights.len(), self.movers.len() + 1, "{curve}");
        self.driver.key(Key::Home);
        self.driver.wait_until(|| !self.analysis().get_value().is_empty());
        let lead = heights[0] / heights[self.movers.len()] * self.final_lead;
        assert!((lead - self.in_panel()).abs() < 2.0, "the curve begins at {lead}");
    }

    fn check_every_move(&self) {
        self.check_first_point();
        for moves in 1..self.movers.len() {
            self.driver.key(Key::RightArrow);
            self.driver.find(&format!("{}:", self.movers[moves - 1]));
            self.check_list(moves);
            self.check_position(moves, true, moves == 2);
        }
        self.driver.key(Key::RightArrow);
        self.check_list(self.movers.len());
        assert_eq!(self.in_panel(), self.final_lead);
    }
}

#[test]
fn a_game_of_brav_that_right_began_has_one_value_at_each_move() {
    let [left, right] = [domino::Side::Left, domino::Side::Right];
    let game = against_fox(&domino_game(right, 34), left.seat());
    Walk::of(&game, left.seat(), ["Fox", "You"], right.seat()).check_every_move();
}

#[test]
fn a_game_of_brav_that_left_began_has_one_value_at_each_move() {
    let left = domino::Side::Left;
    Walk::of(&domino_game(left, 34), left.seat(), ["Left", "Right"], left.seat())
        .check_every_move();
}

#[test]
fn a_game_of_reversi_that_black_began_has_one_value_at_each_move() {
    let [black, white] = [reversi::Side::Black, reversi::Side::White];
    let game = against_fox(&reversi_game(black), black.seat());
    Walk::of(&game, black.seat(), ["Fox", "You"], white.seat()).check_every_move();
}

#[test]
fn a_game_of_reversi_that_white_began_has_one_value_at_each_move() {
    let (game, black) = (reversi_game(reversi::Side::White), reversi::Side::Black.seat());
    Walk::of(&game, black, ["Black", "White"], black).check_every_move();
}

#[test]
fn a_good_try_has_one_value_and_is_read_aloud_once() {
    let [black, white] = [reversi::Side::Black, reversi::Side::White];
    let game = against_fox(&reversi_game(black), black.seat());
    let walk = Walk::of(&game, black.seat(), ["Fox", "You"], white.seat());
    let (driver, study) = (&walk.driver, walk.driver.window.global::<ui::Study>());
    driver.click("Move 8:");
    let better = study.get_better().place;
    driver.click("Try it yourself");
    driver.click(&format!("{better}: open"));
    driver.find("Well found!");
    let spoken = study.get_spoken_text();
    // The value that is shown may already be from a deeper search than the one that was spoken.
    let without_value = |text: &str| text.replace(char::is_numeric, "");
    let with_legend = format!("{spoken} The numbers on the board are your final margins.");
    assert_eq!(without_value(&with_legend), without_value(&study.get_text()));
    walk.check_position(8, false, true);
    assert!(!walk.on_board().is_empty());
    assert_eq!(study.get_spoken_text(), spoken);
}
