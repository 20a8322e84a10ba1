//! The keys of Blocks: naming them, showing them and changing them.

use brav_core::play::Seat;
use brav_core::settings::{KeyName, Keys, Settings};
use brav_core::words::{Message, joined, msg};
use brav_games::blocks::Input;
use brav_games::blocks::settings::{Action, KeySet};
use slint::platform::Key;
use slint::{ComponentHandle, SharedString};

use crate::shell::{Context, EventRunner, View, or_dash};
use crate::ui::{self, AppWindow, BlocksInput, KeyCaps};

/// The key of a Slint key event's text, if a setting can name it. A key of the keypad has its name and a colon before that text.
pub fn name_of(text: &str) -> Option<KeyName> {
    text.split_once(':').and_then(|(name, _)| KeyName::on_keypad(name)).or_else(|| plain_name(text))
}

/// A key of the keypad that has no action of its own counts as the digit or the arrow that it types.
pub fn action_of(text: &str, set: KeySet, settings: &Settings) -> Option<Action> {
    let typed = text.split_once(':').and_then(|(_, typed)| plain_name(typed));
    name_of(text).into_iter().chain(typed).find_map(|key| set.action_for(key, settings))
}

fn plain_name(text: &str) -> Option<KeyName> {
    let named = [
        (Key::LeftArrow, KeyName::Left),
        (Key::RightArrow, KeyName::Right),
        (Key::UpArrow, KeyName::Up),
        (Key::DownArrow, KeyName::Down),
        (Key::Space, KeyName::Space),
        (Key::Return, KeyName::Enter),
        (Key::Shift, KeyName::Shift),
        (Key::ShiftR, KeyName::Shift),
        (Key::Control, KeyName::Control),
        (Key::ControlR, KeyName::Control),
    ];
    let named =
        named.into_iter().find(|(key, _)| text.starts_with(char::from(*key))).map(|(_, name)| name);
    named.or(KeyName::typing(text)).filter(|key| *key != KeyName::PAUSE)
}

/// What is written on a key.
fn cap(key: KeyName) -> Message {
    match key {
        KeyName::Space => msg!("Space"),
        KeyName::Enter => msg!("Enter"),
        KeyName::Shift => msg!("Shift"),
        KeyName::Control => {
            Message::verbatim(if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" })
        }
        KeyName::Keypad(digit) => msg!("Num {}", digit),
        KeyName::Left => Message::verbatim('←'),
        KeyName::Right => Message::verbatim('→'),
        KeyName::Up => Message::verbatim('↑'),
        KeyName::Down => Message::verbatim('↓'),
        // Quote a punctuation mark, or it would be read as part of the sentence round it.
        KeyName::Character(mark) if mark.is_ascii_punctuation() => {
            Message::verbatim(format!("“{mark}”"))
        }
        KeyName::Character(character) => Message::verbatim(character.to_uppercase()),
    }
}

fn caps(set: KeySet, seat: Seat, view: &View) -> KeyCaps {
    let either = format!(" {} ", view.say(&msg!("or")));
    let keys = |action: Action| -> SharedString {
        let keys = set.keys_for(action, view.settings).into_iter();
        let caps = joined(keys.map(|key| view.say(&cap(key))), &either);
        or_dash(Some(caps).filter(|caps| !caps.is_empty())).into()
    };
    let of = |input: Input| keys(Action::Play(seat, input));
    KeyCaps {
        left: of(Input::Left),
        right: of(Input::Right),
        down: of(Input::Down),
        drop: of(Input::Drop),
        clockwise: of(Input::Clockwise),
        anticlockwise: of(Input::Anticlockwise),
        hold: of(Input::Hold),
        half_turn: of(Input::HalfTurn),
        restart: keys(Action::Restart),
    }
}

pub fn draw(view: &View) {
    let adapter: ui::Blocks = view.adapter();
    adapter.set_keys(caps(KeySet::Alone, Seat::First, view));
    adapter.set_left_keys(caps(KeySet::TwoPeople, Seat::First, view));
    adapter.set_right_keys(caps(KeySet::TwoPeople, Seat::Second, view));
}

fn action_name(action: Action, set: KeySet) -> Message {
    let Action::Play(seat, input) = action else { return msg!("Restart") };
    let name = match input {
        Input::Left => msg!("Move left"),
        Input::Right => msg!("Move right"),
        Input::Down => msg!("Soft drop"),
        Input::Drop => msg!("Drop"),
        Input::Clockwise => msg!("Clockwise"),
        Input::Anticlockwise => msg!("Anticlockwise"),
        Input::Hold => msg!("Hold"),
        Input::HalfTurn => msg!("Half turn"),
    };
    match (set, seat) {
        (KeySet::Alone, _) => name,
        (KeySet::TwoPeople, Seat::First) => name.at(msg!("Left player")),
        (KeySet::TwoPeople, Seat::Second) => name.at(msg!("Right player")),
    }
}

/// Binds a key to an input, in the place of its keys unless it `keeps` them. `seat` is given for the keys of one of two people.
pub fn bind(
    seat: Option<Seat>,
    input: BlocksInput,
    text: &str,
    keeps: bool,
    context: &mut Context,
) {
    let Some(key) = name_of(text) else {
        return context.refuse(msg!(
            "That key cannot be used. These can: the arrows, Space, Enter, Shift, Ctrl, and any character but P."
        ));
    };
    let play = |input: Input| Action::Play(seat.unwrap_or(Seat::First), input);
    let action = match input {
        BlocksInput::Left => play(Input::Left),
        BlocksInput::Right => play(Input::Right),
        BlocksInput::Down => play(Input::Down),
        BlocksInput::Drop => play(Input::Drop),
        BlocksInput::Clockwise => play(Input::Clockwise),
        BlocksInput::Anticlockwise => play(Input::Anticlockwise),
        BlocksInput::Hold => play(Input::Hold),
        BlocksInput::HalfTurn => play(Input::HalfTurn),
        BlocksInput::Restart => Action::Restart,
    };
    let set = if seat.is_some() { KeySet::TwoPeople } else { KeySet::Alone };
    let changes = set.rebind(action, key, keeps, context.settings);
    if let [(_, Keys(left)), _, ..] = &changes[..]
        && let Some(loser) = set.action_for(key, context.settings)
    {
        let name = action_name(loser, set).text(context.language);
        let [taken, left] = [key, left[0]].map(|key| cap(key).text(context.language));
        context.announce(msg!("{} was in use. “{}” now has {}.", taken, name, left));
    }
    for (setting, keys) in changes {
        context.set(setting, &keys);
    }
}

pub fn reset(set: KeySet, context: &mut Context) {
    for setting in set.settings() {
        context.set(setting, &Settings::default().get(setting));
    }
}

/// Binds the section of the Settings page in which keys are chosen.
pub fn connect(window: &AppWindow, runner: EventRunner) {
    let adapter: ui::Blocks = window.global();
    let [for_bind, for_adding, for_player, for_reset, for_players_reset] =
        std::array::repeat(runner);
    adapter.on_can_bind(|text| name_of(&text).is_some());
    adapter.on_bind(move |input, text| {
        for_bind(&mut |context| bind(None, input, &text, false, context))
    });
    adapter.on_bind_player(move |is_right, input, text| {
        let seat = Seat::BOTH[usize::from(is_right)];
        for_player(&mut |context| bind(Some(seat), input, &text, false, context));
    });
    adapter.on_add_key(move |player, input, text| {
        let seat = usize::try_from(player).ok().and_then(|player| Seat::BOTH.get(player).copied());
        for_adding(&mut |context| bind(seat, input, &text, true, context));
    });
    adapter.on_reset_keys(move || for_reset(&mut |context| reset(KeySet::Alone, context)));
    adapter.on_reset_players_keys(move || {
        for_players_reset(&mut |context| reset(KeySet::TwoPeople, context))
    });
}
