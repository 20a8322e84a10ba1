//! The line that is sent to a friend.

use crate::invitation::PeerAddress;
use crate::{Identity, Invitation};

fn invitation() -> Invitation {
    let addresses = ["192.0.2.7:40000", "[2001:db8::7]:40001"].map(|text| text.parse().unwrap());
    let relay = Some("https://relay.example.org/".into());
    let host = PeerAddress { key: [7; 32], relay, addresses: addresses.into() };
    Invitation {
        game: "domino".into(),
        host,
        ticket: Some([9; 16]),
        inviter: Identity { name: "Ana".into(), face: 3.into() },
        conditions: "M10F3".parse().unwrap(),
    }
}

fn problem(text: &str) -> String {
    Invitation::read(text, &["domino"]).unwrap_err().to_string()
}

#[test]
fn it_is_read_as_messengers_and_mail_hand_it_on() {
    let line = invitation().to_string();
    let (start, end) = line.split_at(72);
    for text in [
        line.clone(),
        line.to_uppercase(),
        format!("{line}/"),
        format!("Shall we? <{line}>. See you there"),
        format!("\u{feff}“{line}”\r\n"),
        format!("> {start}\r\n> {end}\r\n> Ana"),
    ] {
        assert_eq!(Invitation::read(&text, &["domino"]), Ok(invitation()), "{text}");
    }
}

#[test]
fn any_wrong_or_missing_letter_is_noticed() {
    let line = invitation().to_string();
    for place in "brav://".len()..line.len() - 1 {
        let wrong = if &line[place..=place] == "a" { "b" } else { "a" };
        for text in
            [format!("{}{wrong}{}", &line[..place], &line[place + 1..]), line[..place].into()]
        {
            assert!(
                problem(&text).starts_with("this invitation is mistyped or cut short"),
                "{text}"
            );
        }
    }
    assert!(problem("hello").starts_with("this is not an invitation"));
}

#[test]
fn one_for_a_game_that_this_version_lacks_says_so() {
    let line = Invitation { game: "go".into(), ..invitation() }.to_string();
    assert!(problem(&line).starts_with("this invitation is from another version"));
}
