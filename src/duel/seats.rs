//! Who sits where, and what they are called.

use brav_core::play::{BySeat, Controller, Duel, Level, Player, Record, Seat};
use brav_core::words::{Language, Message, Result, isolated, msg};

use crate::shell::View;
use crate::ui::{self, PlayerKind};

/// A friend's name is cut to this many letters, since it is part of many sentences and the player
/// cannot shorten it.
const SHOWN_LETTERS: usize = 16;

/// How a game lays out its two seats.
pub struct Seating {
    pub left: Seat,
    /// What each seat is called while its player has no name.
    pub titles: BySeat<Message>,
}

/// The seat of the one person at this screen, if the other seat is not a person's.
pub fn lone_person(players: &BySeat<Player>) -> Option<Seat> {
    let is_person = |seat: Seat| players[seat].controller == Controller::Person;
    Seat::BOTH.into_iter().find(|seat| is_person(*seat) && !is_person(seat.other()))
}

/// The seat that is spoken to as "you". An imported game is someone else's, so it has none.
pub fn own_seat(players: &BySeat<Player>, is_imported: bool) -> Option<Seat> {
    lone_person(players).filter(|_| !is_imported)
}

/// What to call the player on another machine, if there is one.
pub fn friends_name(players: &BySeat<Player>, language: Language) -> Option<String> {
    Some(match players[players.remote_seat()?].name() {
        "" => msg!("Friend").text(language),
        name => match name.char_indices().nth(SHOWN_LETTERS) {
            Some((end, _)) => isolated(&format!("{}…", name[..end].trim_end())),
            None => isolated(name),
        },
    })
}

/// Gives the seat that is not to move to the computer at `level`, in the scene of a lesson or a puzzle.
pub fn against<G: Duel>(scene: &Record<G>, level: i32) -> Record<G> {
    scene.reseated(scene.now().mover().other(), Level::new(level).into())
}

impl Seating {
    pub fn seat_on(&self, side: ui::Side) -> Seat {
        if side == ui::Side::Left { self.left } else { self.left.other() }
    }

    pub fn names(
        &self,
        players: &BySeat<Player>,
        is_imported: bool,
        language: Language,
    ) -> BySeat<String> {
        BySeat(Seat::BOTH.map(|seat| {
            let (player, has_twin) =
                (&players[seat], players[seat.other()].controller == players[seat].controller);
            match player.controller {
                Controller::Computer(level) if !has_twin => level.character().text(language),
                Controller::Person | Controller::Remote if is_imported => match player.name() {
                    "" => self.titles[seat].text(language),
                    name => isolated(name),
                },
                Controller::Remote => friends_name(players, language).unwrap_or_default(),
                // Online, the player's own name is only for the friend to see. Here "You" is
                // clearer, as seats swap.
                Controller::Person
                    if !player.name().is_empty() && players.remote_seat().is_none() =>
                {
                    isolated(player.name())
                }
                _ if lone_person(players) == Some(seat) => msg!("You").text(language),
                _ => self.titles[seat].text(language),
            }
        }))
    }

    /// The players that the new-game dialog has on the left and on the right.
    pub fn players(&self, left: &ui::Player, right: &ui::Player) -> Result<BySeat<Player>> {
        let player = |form: &ui::Player| Player::new(&form.name, controller_of(form));
        let players = BySeat([player(left)?, player(right)?]);
        Ok(if self.left == Seat::First { players } else { players.swapped() })
    }

    pub fn draw<G: Duel>(&self, record: &Record<G>, names: &BySeat<String>, view: &View) {
        let (game, scores) = (record.now(), record.shown_scores());
        let seat_view = |seat: Seat| ui::SeatView {
            name: names[seat].as_str().into(),
            is_you: own_seat(record.players(), record.imported) == Some(seat),
            side: view.say(&self.titles[seat]),
            player: player_view(&record.players()[seat]),
            score: scores[seat] as i32,
            to_move: !record.is_over() && game.mover() == seat,
            has_won: record.winner() == Some(seat),
            has_moved: record.has_moved(seat),
        };
        let adapter: ui::Duel = view.adapter();
        adapter.set_moves(record.played().len() as i32);
        adapter.set_left(seat_view(self.left));
        adapter.set_right(seat_view(self.left.other()));
    }
}

/// The controller that a dialog has chosen. A remote player becomes a person, since only an
/// invitation can seat one.
pub fn controller_of(player: &ui::Player) -> Controller {
    match player.kind {
        PlayerKind::Person | PlayerKind::Remote => Controller::Person,
        PlayerKind::Computer => {
            Controller::Computer(Level::new(player.level).unwrap_or(Level::WEAKEST))
        }
    }
}

fn player_view(player: &Player) -> ui::Player {
    let (kind, level) = match player.controller {
        Controller::Person => (PlayerKind::Person, 0),
        Controller::Computer(level) => (PlayerKind::Computer, level.number().into()),
        Controller::Remote => (PlayerKind::Remote, 0),
    };
    ui::Player { kind, name: player.name().into(), level }
}
