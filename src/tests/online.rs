//! The window against a friend whose side is a bare link, on loopback.

use brav_core::play::{Controller, Record, Solvable, Waker};
use brav_games::domino::Domino;
use brav_games::reversi::Reversi;
use brav_online::testing::{LOOPBACK, await_journal, await_status};
use brav_online::{Intent, Invitation, Journal, Journals, Link, Party, Status};
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::{Driver, slot_label};
use super::picture::Screen;
use crate::reversi::ReversiTable;
use crate::ui;

pub const SETTINGS: &str = "[online]\nrelay = \"none\"\naddress = \"127.0.0.1\"\n";

pub struct Friend<G: Solvable> {
    pub link: Link<G>,
    pub folder: tempfile::TempDir,
}

impl<G: Solvable> Friend<G> {
    pub fn new(name: &str, invitation: Option<Invitation>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let journal = match invitation {
            Some(invitation) => Journals::joining(folder.path(), name.into(), invitation),
            None => Journal::hosting(folder.path(), name.into(), Default::default()),
        };
        Self { link: Link::open(journal.unwrap(), LOOPBACK, &Waker::new(|| {})).unwrap(), folder }
    }

    fn invitation(&mut self) -> String {
        self.sees(|status| status.invitation.is_some()).invitation.unwrap().to_string()
    }

    #[track_caller]
    pub fn sees(&mut self, is_it: impl Fn(&Status<G>) -> bool) -> Status<G> {
        await_status(&mut self.link, is_it)
    }

    pub fn game_after(&mut self, moves: usize) -> Record<G> {
        self.sees(|status| status.record().is_some_and(|game| game.line().len() == moves))
            .game
            .unwrap()
            .1
    }

    /// Whether it was the friend's turn after so many moves.
    fn answers(&mut self, moves: usize) -> bool {
        let game = self.game_after(moves);
        let is_theirs = game.players()[game.now().mover()].controller == Controller::Person;
        if is_theirs {
            self.link.submit(Intent::Play(game.now().legal_moves()[0]));
        }
        is_theirs
    }
}

impl Driver {
    pub fn paste(&self, text: &str) {
        self.window.invoke_copy(text.into());
        self.key_with(Key::Control, "v");
    }

    /// Both sides play on until so many cards are laid.
    pub fn play_with(&self, friend: &mut Friend<Domino>, moves: usize) {
        for number in self.record().line().len()..moves {
            if !friend.answers(number) {
                self.play_greedily(1);
            }
            self.wait_until(|| self.record().line().len() > number);
        }
    }

    fn reversi(&self) -> Record<Reversi> {
        self.session::<ReversiTable, _>(|session| session.game().clone())
    }
}

/// Ana invites from the window, and this friend joins.
pub fn hosting(name: &str) -> (Driver, Friend<Domino>) {
    let driver = Driver::with_settings(SETTINGS);
    driver.menu("Online");
    driver.fill("Your name", "Ana");
    driver.click("Invite a friend");
    driver.wait_for("Waiting for your friend.");
    let invitation = Invitation::read(&driver.window.invoke_paste(), brav_games::PLAYED_ONLINE);
    let friend = Friend::new(name, Some(invitation.unwrap()));
    driver.wait_for("is connected");
    driver.run(2000);
    (driver, friend)
}

#[test]
fn a_whole_game_ends_with_the_score_against_the_friend_and_a_rematch() {
    let (driver, mut ben) = hosting("Ben");
    driver.play_with(&mut ben, 4);
    driver.key("h");
    driver.key(Key::F3);
    driver.key_with(Key::Control, "r");
    assert!(!driver.record().assisted && !driver.shows("Back to the table"));
    assert_eq!(driver.find("Take back").accessible_enabled(), Some(false));

    driver.play_with(&mut ben, 34);
    assert_eq!(driver.record().now(), ben.game_after(34).now());
    driver.wait_for("Games won:");
    let first = driver.record();
    driver.key(Key::F4);
    driver.find("Your margin in the latest games");
    driver.key(Key::Escape);

    driver.key(Key::Return);
    driver.wait_for("Waiting for an answer…");
    ben.sees(|status| status.offerer() == Some(Party::Friend));
    ben.link.submit(Intent::Offer(Default::default()));
    driver.wait_for("Deck: 24");
    assert_eq!(driver.record().players().clone().swapped(), *first.players());
}

#[test]
fn the_game_goes_on_behind_another_and_after_a_restart() {
    let (driver, mut ben) = hosting("Ben");
    let moves = if driver.shows("Your turn") { 3 } else { 2 };
    driver.play_with(&mut ben, moves);
    driver.click("Mines");
    assert!(ben.answers(moves));
    driver.wait_for("has moved.");
    assert_eq!(
        driver.find("Dominó BRAV").accessible_description().unwrap(),
        "A friend waits for you"
    );
    driver.key_with(Key::Control, "1");
    driver.key(Key::F2);
    driver.key(Key::Return);
    assert!(driver.record().players().0.iter().all(|player| player.name() != "Ben"));
    driver.menu("Online");
    driver.click("Back to it");
    driver.find("Your turn");

    let driver =
        driver.restarted_after(|home| drop(await_journal::<Domino>(&home.join("domino/online"))));
    driver.wait_for("is connected");
    driver.play_with(&mut ben, moves + 3);
    assert_eq!(driver.record().line(), ben.game_after(moves + 3).line());
}

#[test]
fn a_move_while_the_friend_is_away_shows_no_card_until_they_are_back() {
    let (driver, mut ben) = hosting("Ben");
    let moves = usize::from(!driver.shows("Your turn"));
    driver.play_with(&mut ben, moves);
    ben.game_after(moves);
    let Friend { link, folder } = ben;
    drop(link);
    driver.wait_for("The game goes on when you both have it open.");
    driver.play_greedily(1);
    driver.wait_until(|| driver.record().line().len() > moves);
    let laid = driver.record().now().last().unwrap();
    let slot = || driver.find(&slot_label(laid.side, laid.slot)).accessible_label().unwrap();
    assert!(slot().ends_with("empty"), "{}", slot());

    let _back =
        Link::open(await_journal::<Domino>(folder.path()), LOOPBACK, &Waker::new(|| {})).unwrap();
    driver.wait_until(|| !slot().ends_with("empty"));
}

#[test]
fn a_pasted_invitation_opens_its_game_where_moves_are_taken_back_by_consent() {
    let mut ana = Friend::<Reversi>::new("Ana", None);
    let driver = Driver::with_settings(SETTINGS);
    driver.click("Snake");
    driver.menu("Settings");
    driver.paste(&format!("Shall we? {}", ana.invitation()));
    driver.key(Key::Return);
    driver.wait_for("is connected");
    let play_until = |ana: &mut Friend<Reversi>, moves| {
        for number in driver.reversi().line().len()..moves {
            if !ana.answers(number) {
                driver.click(&format!("{}:", driver.reversi().now().legal_moves()[0]));
            }
            driver.wait_until(|| driver.reversi().line().len() > number);
        }
    };
    let moves = if driver.shows("Your turn") { 3 } else { 4 };
    play_until(&mut ana, moves);

    driver.click("Set up");
    driver.click("Analyse it");
    driver.find("There is no help with an online game");
    driver.key(Key::Escape);
    let mut ahead = driver.reversi();
    ahead.play(ahead.now().legal_moves()[0]).unwrap();
    driver.paste(&brav_core::words::joined(ahead.line(), ""));
    driver.key(Key::F3);
    assert!(driver.shows("There is no help with an online game") && !driver.shows("Analysis"));
    driver.key_with(Key::Control, "z");
    driver.click(&format!("Let the computer play {:?}", driver.reversi().now().turn()));
    driver.click("Chick");
    (0..40).for_each(|_| driver.idle());
    assert!(driver.shows("There is no help") && driver.reversi().played().len() == moves);
    driver.key_with(Key::Control, "y");
    driver.click(&format!("Let the computer play {:?}", driver.reversi().now().turn()));
    driver.click("Chick");
    (0..40).for_each(|_| driver.idle());
    assert_eq!(driver.reversi().played().len(), moves + 1);
    driver.menu("Online");
    driver.click("Back to");

    driver.click("Take back");
    ana.sees(|status| status.asks_take_back == Some(Party::Friend));
    assert_eq!(driver.reversi().line().len(), moves);
    ana.link.submit(Intent::Answer(true));
    driver.wait_for("lets you take your move back.");
    assert_eq!(driver.reversi().line().len(), moves - 1);

    ana.link.submit(Intent::TakeBack);
    driver.wait_for("asks to take a move back.");
    driver.click("Decline");
    ana.sees(|status| status.asks_take_back == Some(Party::Player));
    ana.sees(|status| status.asks_take_back.is_none());

    driver.click("Resign");
    driver.click("Resign it");
    let game = ana.sees(Status::has_ended).game.unwrap().1;
    assert_eq!((game.resigned, game.line().len()), (game.players().remote_seat(), moves - 1));
    driver.wait_for("You resigned");
    driver.key(Key::F2);
    driver.find("Challenge");
    driver.click("Two people");
    driver.key(Key::Return);
    assert_eq!(driver.reversi().players().remote_seat(), None);
    ana.sees(|status| !status.is_connected);
}

#[test]
fn escape_or_a_move_withdraws_a_request_that_has_no_answer() {
    let mut ana = Friend::<Reversi>::new("Ana", None);
    let driver = Driver::with_settings(SETTINGS);
    driver.paste(&ana.invitation());
    driver.key(Key::Return);
    driver.wait_for("is connected");
    let play = || driver.click(&format!("{}:", driver.reversi().now().legal_moves()[0]));
    let mut moves = usize::from(!driver.shows("Your turn"));
    for withdraws_by_moving in [false, true] {
        moves += 2;
        for number in driver.reversi().line().len()..moves {
            if !ana.answers(number) {
                play();
            }
            driver.wait_until(|| driver.reversi().line().len() > number);
        }
        driver.click("Take back");
        ana.sees(|status| status.asks_take_back == Some(Party::Friend));
        driver.wait_for("Esc withdraws that.");
        if withdraws_by_moving {
            play()
        } else {
            driver.key(Key::Escape)
        }
        let game = ana.sees(|status| status.asks_take_back.is_none()).game.unwrap().1;
        assert_eq!(game.line().len(), moves + usize::from(withdraws_by_moving));
        driver.wait_until(|| !driver.shows("Esc withdraws that."));
        assert!(!driver.shows("says that the move stands"));
    }
}

#[test]
fn a_typed_name_outlasts_the_dialog_and_a_restart() {
    let driver = Driver::with_settings(SETTINGS);
    driver.menu("Online");
    driver.fill("Your name", "Ana María 7");
    driver.key(Key::Escape);
    let driver = driver.restarted();
    driver.menu("Online");
    assert_eq!(driver.find("Your name").accessible_value().unwrap(), "Ana María 7");
}

#[test]
fn a_name_is_offered_nearby_only_when_asked_and_until_the_dialog_closes() {
    let driver = Driver::with_settings(SETTINGS);
    let online: ui::Online = driver.window.global();
    driver.menu("Online");
    driver.click("Invite a friend");
    driver.wait_for("The invitation holds your IP addresses");
    assert!(!online.get_is_offered_nearby());
    // On loopback the dialog has no button for this, and nothing is multicast.
    online.invoke_offer_nearby(true);
    driver.wait_until(|| online.get_is_offered_nearby());
    driver.click("Play meanwhile");
    driver.wait_until(|| !online.get_is_offered_nearby());
}

#[test]
fn an_invitation_that_cannot_be_used_gets_a_plain_message() {
    let driver = Driver::with_settings(SETTINGS);
    let line = Friend::<Domino>::new("Ana", None).invitation();
    driver.paste(&line[..line.len() - 5]);
    driver.find("This invitation is mistyped or cut short;");

    driver.key(Key::F7);
    driver.click("Invite a friend");
    driver.wait_for("Waiting for your friend.");
    driver.key_with(Key::Control, "v");
    driver.find("This is your own invitation.");
}

#[test]
fn a_fault_in_the_settings_never_sends_the_player_to_the_public_relays() {
    let driver = Driver::with_settings(&SETTINGS.replace("none", "nonne"));
    driver.key(Key::F7);
    driver.click("Look for nearby games");
    driver.find("Mend the settings file first,");
}

#[test]
fn a_search_nearby_that_finds_nothing_names_what_may_hide_a_game() {
    let driver = Driver::with_settings(SETTINGS);
    driver.key(Key::F7);
    // A real search would leave loopback. Any update of the window ends this pretended one.
    let look = || driver.window.global::<ui::Online>().set_is_looking(true);
    look();
    driver.think(5);
    assert!(!driver.shows("Nothing yet."));
    driver.wait_until(|| {
        look();
        driver.shows("Nothing yet.")
    });
}

#[test]
fn a_friends_name_stays_text_and_their_presence_shows_in_colour() {
    let name = "<b>{}</b> %s\\n";
    let (driver, friend) = hosting(name);
    assert!(driver.shows(name));
    // The badge is at the face's lower right, wherever the seat has that.
    let has = |label: &str, colour: slint::Color| {
        let (screen, wanted) =
            (Screen::at_rest(&driver), [colour.red(), colour.green(), colour.blue()]);
        let seat = screen.within(&format!("{name} {label}"));
        (0..2500).any(|at| seat((at % 50) as f32 / 50.0, (at / 50) as f32 / 50.0) == wanted)
    };
    let theme: ui::Theme = driver.window.global();
    assert!(!has("is connected", theme.get_bad()));
    drop(friend);
    driver.wait_for("is not connected");
    assert!(has("is not connected", theme.get_bad()));
}

#[test]
fn a_game_whose_link_is_gone_can_be_played_on_against_the_computer() {
    let driver = Driver::with_settings(SETTINGS);
    driver.open("a.brav", include_str!("../../tests/samples/domino-4.brav"));
    driver.wait_for("Click their seat to play on without them.");
    let side = if driver.record().players().0[0].controller == Controller::Remote {
        "Right"
    } else {
        "Left"
    };
    driver.click(&format!("Let the computer play {side}"));
    driver.click("Chick");
    driver.wait_for("Your turn");
    driver.play_greedily(1);
    assert!(driver.record().line().len() > 3 && !driver.record().is_live());
}

#[test]
fn an_invitation_that_is_pasted_after_a_name_leaves_the_name() {
    let mut ana = Friend::<Domino>::new("Ana", None);
    let driver = Driver::with_settings(SETTINGS);
    driver.menu("Online");
    driver.fill("Your name", "Carl");
    driver.paste(&ana.invitation());
    driver.key(Key::Return);
    assert!(ana.game_after(0).players().0.iter().any(|player| player.name() == "Carl"));
}
