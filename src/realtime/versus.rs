//! What is said of a game for two.

use brav_core::play::{Decision, Level, Rival};
use brav_core::words::{Language, Message, msg};

use crate::shell::View;
use crate::ui::{self, Verdict};

/// The names of the left and the right player. With `is_others` the game is someone else's, so
/// nobody is "You".
pub fn names(rival: Rival, is_others: bool) -> [Message; 2] {
    match rival {
        Rival::Person => [msg!("Left"), msg!("Right")],
        Rival::Computer(level) if is_others => [msg!("Left"), level.character()],
        Rival::Computer(level) => [msg!("You"), level.character()],
    }
}

pub fn title(rival: Rival) -> Message {
    match rival {
        Rival::Person => msg!("Two players"),
        Rival::Computer(level) => msg!("Against").then(level.character()),
    }
}

pub fn verdict(
    decision: Decision,
    rival: Rival,
    is_others: bool,
    language: Language,
) -> (Verdict, Message) {
    let [first, second] = names(rival, is_others).map(|name| msg!("{} wins", name.text(language)));
    let is_yours = rival != Rival::Person && !is_others;
    match decision {
        Decision::Drawn => (Verdict::Drawn, msg!("It’s a draw")),
        Decision::Won if is_yours => (Verdict::Won, msg!("You win!")),
        Decision::Lost if is_yours => (Verdict::Lost, second),
        Decision::Won => (Verdict::Won, first),
        Decision::Lost => (Verdict::Won, second),
    }
}

/// The result in a word, for the list of games.
pub fn result(decision: Decision) -> Message {
    match decision {
        Decision::Lost => msg!("Lost"),
        Decision::Drawn => msg!("Drawn"),
        Decision::Won => msg!("Won"),
    }
}

/// The level to offer next, after a win against the computer.
pub fn promotion(decision: Option<Decision>, rival: Rival, strongest: Level) -> Option<Level> {
    let beaten = rival.level().filter(|_| decision == Some(Decision::Won))?;
    Level::all().find(|level| beaten < *level && *level <= strongest)
}

/// Fills in the two players. In a demonstration, the level `demonstrator` takes the seat of each person.
pub(super) fn draw(
    rival: Option<Rival>,
    is_others: bool,
    demonstrator: Option<Level>,
    view: &View,
) {
    let adapter: ui::RealTime = view.adapter();
    adapter.set_has_rival(rival.is_some());
    if let Some(rival) = rival {
        let rival = rival.level().or(demonstrator).map_or(rival, Rival::Computer);
        let [first, second] = names(rival, is_others);
        adapter.set_first_name(view.say(&demonstrator.map_or(first, Level::character)));
        adapter.set_first_level(demonstrator.map_or(0, |level| level.number().into()));
        adapter.set_second_name(view.say(&second));
        adapter.set_rival_level(rival.number());
    }
}

/// How a race or a game against the computer ended for the player.
pub fn own_verdict(decision: Option<Decision>, has_met_goal: bool) -> Verdict {
    match decision {
        Some(Decision::Drawn) => Verdict::Drawn,
        _ if has_met_goal => Verdict::Won,
        _ => Verdict::Lost,
    }
}
