//! Playing a friend again, on loopback.

use brav_core::play::{Conditions, Waker};
use brav_games::domino::Domino;
use brav_online::testing::{LOOPBACK, await_journal};
use brav_online::{End, Greeting, Identity, Intent, Invitation, Journal, Link, Party, Status};
use slint::platform::Key;

use super::driver::Driver;
use super::online::{Friend, SETTINGS, hosting};

fn open(journal: Journal<Domino>) -> Link<Domino> {
    Link::open(journal, LOOPBACK, &Waker::new(|| {})).unwrap()
}

/// Ana has beaten Ben, both have closed their programs, and she has opened hers again at her list of friends.
fn a_day_later() -> (Driver, tempfile::TempDir) {
    let (driver, mut ben) = hosting("Ben");
    ben.game_after(0);
    ben.link.submit(Intent::Resign);
    ben.sees(|status| status.has_ended() && status.is_delivered);
    driver.wait_for("Ben resigned");
    let driver =
        driver.restarted_after(|home| drop(await_journal::<Domino>(&home.join("domino/online"))));
    driver.key(Key::F7);
    (driver, ben.folder)
}

fn back(folder: tempfile::TempDir) -> Friend<Domino> {
    Friend { link: open(await_journal(folder.path())), folder }
}

#[test]
fn a_challenge_needs_no_invitation_and_waits_for_the_friend_through_a_restart() {
    let (driver, bens) = a_day_later();
    driver.find("1 – 0");
    // No link holds the journal, so nothing is on the network until she asks.
    drop(await_journal::<Domino>(&driver.path("domino/online")));
    driver.click("Play again");
    driver.wait_for("Your challenge waits until Ben goes online.");

    let driver =
        driver.restarted_after(|home| drop(await_journal::<Domino>(&home.join("domino/online"))));
    let mut ben = back(bens);
    ben.sees(|status| status.offerer() == Some(Party::Friend));
    ben.link.submit(Intent::Offer(Conditions::default()));
    driver.wait_until(|| driver.record().is_live());
}

#[test]
fn a_friends_challenge_shows_its_conditions_and_declining_it_keeps_the_friend() {
    let (driver, bens) = a_day_later();
    let mut ben = back(bens);
    ben.link.submit(Intent::Offer("M8F4".parse().unwrap()));
    driver.click("Go online");
    driver.wait_for("Challenges you. Head start: Ben, 4 points. 8 moves each.");
    driver.click("Decline");
    ben.sees(|status| status.called_off_by == Some(Party::Friend));

    ben.link.submit(Intent::Offer("M8T3".parse().unwrap()));
    driver.wait_for("3 min each.");
    driver.click("Accept");
    driver.wait_for("Deck: 6");
    ben.link.tell_time(Some(42_000));
    driver.wait_for("has 0:42 left");
    ben.sees(|status| status.friends_time == Some(180_000));
    driver.key(Key::F7);
    driver.wait_for("Unfinished game:");

    // A game with a clock is not played from off the table, and the friend can see that.
    driver.key(Key::F2);
    driver.click("Two people");
    driver.click("Start game");
    ben.sees(|status| !status.is_connected);
    driver.key(Key::F7);
    driver.click("Back to it");
    ben.sees(|status| status.is_connected);
}

#[test]
fn a_friend_who_is_forgotten_is_told_and_the_games_stay() {
    let (driver, bens) = a_day_later();
    let mut ben = back(bens);
    driver.click("Go online");
    driver.wait_for("Online now.");
    driver.click("Forget Ben");
    driver.click("Forget");
    ben.sees(|status| status.end == Some(End::Left(Party::Friend)));
    assert!(
        !driver.shows("Play again") && driver.saved_games().iter().any(|game| game.is_result())
    );
}

#[test]
fn greetings_go_both_ways_and_can_be_muted() {
    let (driver, mut ben) = hosting("Ben");
    ben.link.greet(Greeting::GoodLuck);
    driver.wait_for("Ben: Good luck!");
    driver.click("Say…");
    driver.click("Show my friends’ greetings");
    driver.click("Hello!");
    ben.sees(|status| status.greeting.is_some_and(|(_, greeting)| greeting == Greeting::Hello));

    // A second greeting is heard only two seconds after the first.
    std::thread::sleep(std::time::Duration::from_secs(2));
    ben.link.greet(Greeting::Oops);
    ben.link.submit(Intent::Resign);
    driver.wait_until(|| driver.record().has_ended());
    assert!(!driver.shows("Oops!"));
}

#[test]
fn an_invitation_shows_only_who_invites_to_what_a_name_and_join() {
    let folder = tempfile::tempdir().unwrap();
    let ana = Identity { name: "Ana".into(), face: 4.into() };
    let link = open(Journal::hosting(folder.path(), ana, "M9S3".parse().unwrap()).unwrap());
    let mut ana = Friend { link, folder };
    let invitation = ana.sees(|status| status.invitation.is_some()).invitation.unwrap();
    let driver = Driver::with_settings(SETTINGS).with_family();
    driver.paste(&invitation.to_string());
    driver.find("Ana invites you to Dominó BRAV.");
    driver.find("Head start: You, 3 points. 9 moves each.");
    assert!(!driver.shows("Invite a friend") && !driver.shows("nearby"));

    driver.click("Join");
    let leo = ana
        .game_after(0)
        .players()
        .0
        .iter()
        .find_map(|player| player.face().map(|face| (player.name().to_owned(), face.number())));
    assert_eq!(leo, Some(("Leo".into(), 5)));
}

#[test]
fn each_friend_knows_the_player_by_another_key() {
    let driver = Driver::with_settings(SETTINGS);
    let ids = ["Ben", "Ben"].map(|name| {
        driver.key(Key::F7);
        driver.click("Invite a friend");
        driver.wait_for("Waiting for your friend.");
        let invitation = Invitation::read(&driver.window.invoke_paste(), brav_games::PLAYED_ONLINE);
        let mut friend = Friend::<Domino>::new(name, Some(invitation.unwrap()));
        let status: Status<Domino> = friend.sees(|status| status.game.is_some());
        driver.wait_until(|| !driver.shows("Waiting for your friend."));
        status.friend().unwrap().id()
    });
    assert_ne!(ids[0], ids[1]);
    driver.key(Key::F7);
    assert_eq!(driver.labelled(|label| label == "Forget Ben").len(), 2);
}
