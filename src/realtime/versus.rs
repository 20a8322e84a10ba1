//! What is said of a game for two.

use brav_core::play::{Decision, Level, RealTime, Record, Rival, Series};
use brav_core::words::{Language, Message, msg};

use crate::shell::{Ending, View};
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

/// The ending of a game, with how its match then stands if it is a round of one.
pub(super) fn of_round<G: RealTime>(
    ending: Ending,
    game: &Record<G>,
    language: Language,
) -> Ending {
    let round = game.now().decision().zip(G::rival(game.start()));
    let Some((decision, rival)) = round.filter(|_| game.notes.goal > 1) else { return ending };
    let standing = game.notes.after(Some(decision));
    let [first, second] = names(rival, game.imported).map(|name| name.text(language));
    let is_yours = decision == Decision::Won && rival != Rival::Person && !game.imported;
    let winner = if decision == Decision::Won { first } else { second };
    let headline = match (standing.decision().is_some(), is_yours) {
        _ if decision == Decision::Drawn => ending.headline,
        (true, true) => msg!("You win the match!"),
        (true, false) => msg!("{} wins the match", winner),
        (false, true) => msg!("You take the round"),
        (false, false) => msg!("{} takes the round", winner),
    };
    let result = Message::verbatim(format!("{} – {}", standing.wins[0], standing.wins[1]));
    let remark = Some(msg!("The first to {} wins takes the match.", standing.goal));
    let remark = if standing.decision().is_some() { ending.remark } else { remark };
    Ending { headline, result: Some(result), remark, ..ending }
}

pub(super) fn draw_standing(Series { goal, wins }: Series, view: &View) {
    let adapter: ui::RealTime = view.adapter();
    adapter.set_goal(goal as i32);
    adapter.set_first_wins(wins[0] as i32);
    adapter.set_second_wins(wins[1] as i32);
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
