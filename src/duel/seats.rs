//! Who sits where, and what they are called.

use brav_core::play::{Avatar, BySeat, Controller, Duel, Level, PersonId, Player, Record, Seat};
use brav_core::words::{Language, Message, Result, isolated, msg};
use brav_store::Profile;

use crate::shell::{People, View};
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
    lone_person(players).filter(|seat| !is_imported && players[*seat].may_be_owner())
}

/// What to call the player on another machine, if there is one.
pub fn friends_name(players: &BySeat<Player>, language: Language) -> Option<String> {
    Some(called(players[players.remote_seat()?].name(), language))
}

/// What to call a friend who gives this name.
pub fn called(name: &str, language: Language) -> String {
    if name.is_empty() {
        msg!("Friend").text(language)
    } else {
        isolated(&shortened(name, SHOWN_LETTERS))
    }
}

pub fn shortened(name: &str, letters: usize) -> String {
    name.char_indices()
        .nth(letters)
        .map_or(name.to_owned(), |(end, _)| format!("{}…", name[..end].trim_end()))
}

/// The player of this machine who has a seat, if it is not the owner's.
fn partner<'a>(player: &Player, people: &'a People) -> Option<&'a Profile> {
    people.roster.get(player.id()?).filter(|_| player.controller == Controller::Person)
}

/// The face of a person other than the owner. A player's is the one that they have today.
fn face_in<G: Duel>(seat: Seat, record: &Record<G>, people: &People) -> Avatar {
    let player = &record.players()[seat];
    let today = partner(player, people).filter(|_| !record.imported).map(|partner| partner.face);
    let stand_in =
        if record.imported && seat == Seat::First { Avatar::FIRST } else { Avatar::default() };
    let face = today.or(player.face()).unwrap_or(stand_in);
    if player.controller == Controller::Remote { friends_face(face, people) } else { face }
}

/// Two friends who have not chosen faces would look alike, so the other one is shown as a guest.
pub fn friends_face(face: Avatar, people: &People) -> Avatar {
    if face == people.current.face { Avatar::default() } else { face }
}

/// Gives the seat that is not to move to the computer at `level`, in the scene of a lesson or a puzzle.
pub fn against<G: Duel>(scene: &Record<G>, level: i32) -> Record<G> {
    scene.reseated(
        scene.now().mover().other(),
        Level::new(level).map(Player::computer).unwrap_or_default(),
    )
}

impl Seating {
    pub fn seat_on(&self, side: ui::Side) -> Seat {
        if side == ui::Side::Left { self.left } else { self.left.other() }
    }

    pub fn names(
        &self,
        players: &BySeat<Player>,
        is_imported: bool,
        people: &People,
        language: Language,
    ) -> BySeat<String> {
        let name = |seat: Seat| {
            let (player, has_twin) =
                (&players[seat], players[seat.other()].controller == players[seat].controller);
            let typed = (!player.name().is_empty()).then(|| isolated(player.name()));
            match player.controller {
                Controller::Computer(level) => {
                    (!has_twin).then(|| level.character().text(language))
                }
                _ if is_imported => typed,
                Controller::Remote => friends_name(players, language),
                // Online, the name in the save is only for the friend to see.
                Controller::Person if players.remote_seat().is_some() => {
                    Some(own_name(people, language))
                }
                Controller::Person => {
                    match (partner(player, people), players.owners_seat() == Some(seat)) {
                        (Some(partner), _) => Some(isolated(&partner.called(language))),
                        (None, true) if !has_twin => typed.or(Some(own_name(people, language))),
                        (None, true) => typed.or(people.own_name(language)),
                        // Two people who have given no names are called by their seats.
                        (None, false) => typed.or_else(|| {
                            let is_told_apart =
                                people.own_name(language).is_some() && !people.is_guest();
                            is_told_apart.then(|| msg!("Guest").text(language))
                        }),
                    }
                }
            }
        };
        BySeat(
            Seat::BOTH.map(|seat| name(seat).unwrap_or_else(|| self.titles[seat].text(language))),
        )
    }

    /// The players that the new-game dialog has on the left and on the right.
    pub fn players(
        &self,
        left: &ui::Player,
        right: &ui::Player,
        people: &People,
    ) -> Result<BySeat<Player>> {
        let players = BySeat([player_of(left, people)?, player_of(right, people)?]);
        Ok(if self.left == Seat::First { players } else { players.swapped() }.told_apart())
    }

    pub fn draw<G: Duel>(
        &self,
        record: &Record<G>,
        names: &BySeat<String>,
        people: &People,
        is_anyones_turn: bool,
        view: &View,
    ) {
        let owner = record.players().owners_seat().filter(|_| !record.imported);
        let (game, scores) = (record.now(), record.shown_scores());
        let seat_view = |seat: Seat| ui::SeatView {
            name: names[seat].as_str().into(),
            is_you: own_seat(record.players(), record.imported) == Some(seat),
            side: view.say(&self.titles[seat]),
            is_owner: owner == Some(seat),
            player: ui::Player {
                face: face_in(seat, record, people).number().into(),
                ..player_view(&record.players()[seat])
            },
            score: scores[seat] as i32,
            to_move: is_anyones_turn && !record.is_over() && game.mover() == seat,
            has_won: record.winner() == Some(seat),
            has_moved: record.has_moved(seat),
        };
        let adapter: ui::Duel = view.adapter();
        adapter.set_moves(record.played().len() as i32);
        adapter.set_left(seat_view(self.left));
        adapter.set_right(seat_view(self.left.other()));
    }
}

fn own_name(people: &People, language: Language) -> String {
    people.own_name(language).unwrap_or_else(|| msg!("You").text(language))
}

/// The player whom a dialog has chosen. Only an invitation can seat a remote one, who so becomes a person.
pub fn player_of(form: &ui::Player, people: &People) -> Result<Player> {
    let id: Option<PersonId> = form.id.parse().ok();
    Ok(match (form.kind, id) {
        (PlayerKind::Computer, _) => {
            Player::computer(Level::new(form.level).unwrap_or(Level::WEAKEST))
        }
        (_, None) => Player::default(),
        (_, Some(id)) => match people.roster.get(id) {
            Some(partner) => partner.as_partner(),
            None => Player::new(&form.name, Controller::Person)?
                .known(PersonId::GUEST, Avatar::default()),
        },
    })
}

pub fn player_view(player: &Player) -> ui::Player {
    let (kind, level) = match player.controller {
        Controller::Person => (PlayerKind::Person, 0),
        Controller::Computer(level) => (PlayerKind::Computer, level.number().into()),
        Controller::Remote => (PlayerKind::Remote, 0),
    };
    let id = player.id().map(|id| id.to_string()).unwrap_or_default();
    ui::Player { kind, name: player.name().into(), level, id: id.into(), face: 0 }
}
