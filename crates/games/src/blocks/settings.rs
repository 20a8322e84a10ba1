//! The settings of Blocks: its keys, and how they repeat.

use brav_core::play::Seat;
use brav_core::settings::{KeyName, Keys, Setting, Settings, UpTo, settings};
use brav_core::words::{Choice, Message, msg};

use super::Input;

settings! {
    DELAY: UpTo<1000> = "blocks.delay", "167", "milliseconds before a held side key repeats; 0 is instant";
    REPEAT: UpTo<1000> = "blocks.repeat", "33", "milliseconds between its repeats";
    SOFT_DROP: UpTo<1000> = "blocks.soft_drop", "33", "milliseconds for each row";
    DROP_GUARD: UpTo<1000> = "blocks.drop_guard", "150", "milliseconds in which a drop is ignored, after a piece has locked by itself";
    REPEAT_GUARD: UpTo<1000> = "blocks.repeat_guard", "33", "milliseconds before a held side key moves a new piece";
    LEFT: Keys = "blocks.keys.left", "left", "one or more of: a character, left, right, up, down, space, enter, shift, ctrl, num0 to num9", doubted_by(|all| clash(&LEFT, all));
    RIGHT: Keys = "blocks.keys.right", "right", "", doubted_by(|all| clash(&RIGHT, all));
    DOWN: Keys = "blocks.keys.down", "down", "", doubted_by(|all| clash(&DOWN, all));
    DROP: Keys = "blocks.keys.drop", "space", "", doubted_by(|all| clash(&DROP, all));
    CLOCKWISE: Keys = "blocks.keys.cw", "up x", "", doubted_by(|all| clash(&CLOCKWISE, all));
    ANTICLOCKWISE: Keys = "blocks.keys.ccw", "z", "", doubted_by(|all| clash(&ANTICLOCKWISE, all));
    HOLD: Keys = "blocks.keys.hold", "c", "", doubted_by(|all| clash(&HOLD, all));
    HALF_TURN: Keys = "blocks.keys.half", "a", "", doubted_by(|all| clash(&HALF_TURN, all));
    RESTART: Keys = "blocks.keys.restart", "r", "", doubted_by(|all| clash(&RESTART, all));
    FIRST_LEFT: Keys = "blocks.left_player.left", "a", "the keys in a game for two people", doubted_by(|all| clash(&FIRST_LEFT, all));
    FIRST_RIGHT: Keys = "blocks.left_player.right", "d", "", doubted_by(|all| clash(&FIRST_RIGHT, all));
    FIRST_DOWN: Keys = "blocks.left_player.down", "s", "", doubted_by(|all| clash(&FIRST_DOWN, all));
    FIRST_DROP: Keys = "blocks.left_player.drop", "w", "", doubted_by(|all| clash(&FIRST_DROP, all));
    FIRST_CLOCKWISE: Keys = "blocks.left_player.cw", "v", "", doubted_by(|all| clash(&FIRST_CLOCKWISE, all));
    FIRST_ANTICLOCKWISE: Keys = "blocks.left_player.ccw", "c", "", doubted_by(|all| clash(&FIRST_ANTICLOCKWISE, all));
    FIRST_HOLD: Keys = "blocks.left_player.hold", "x", "", doubted_by(|all| clash(&FIRST_HOLD, all));
    FIRST_HALF_TURN: Keys = "blocks.left_player.half", "b", "", doubted_by(|all| clash(&FIRST_HALF_TURN, all));
    SECOND_LEFT: Keys = "blocks.right_player.left", "left", "", doubted_by(|all| clash(&SECOND_LEFT, all));
    SECOND_RIGHT: Keys = "blocks.right_player.right", "right", "", doubted_by(|all| clash(&SECOND_RIGHT, all));
    SECOND_DOWN: Keys = "blocks.right_player.down", "down", "", doubted_by(|all| clash(&SECOND_DOWN, all));
    SECOND_DROP: Keys = "blocks.right_player.drop", "up", "", doubted_by(|all| clash(&SECOND_DROP, all));
    SECOND_CLOCKWISE: Keys = "blocks.right_player.cw", ".", "", doubted_by(|all| clash(&SECOND_CLOCKWISE, all));
    SECOND_ANTICLOCKWISE: Keys = "blocks.right_player.ccw", "comma", "", doubted_by(|all| clash(&SECOND_ANTICLOCKWISE, all));
    SECOND_HOLD: Keys = "blocks.right_player.hold", "m", "", doubted_by(|all| clash(&SECOND_HOLD, all));
    SECOND_HALF_TURN: Keys = "blocks.right_player.half", "n", "", doubted_by(|all| clash(&SECOND_HALF_TURN, all));
}

/// Each set lists its settings in the order of `Input`'s variants.
const ALONE: [&Setting<Keys>; 9] =
    [&LEFT, &RIGHT, &DOWN, &DROP, &CLOCKWISE, &ANTICLOCKWISE, &HOLD, &HALF_TURN, &RESTART];
const TWO_PEOPLE: [&Setting<Keys>; 16] = [
    &FIRST_LEFT,
    &FIRST_RIGHT,
    &FIRST_DOWN,
    &FIRST_DROP,
    &FIRST_CLOCKWISE,
    &FIRST_ANTICLOCKWISE,
    &FIRST_HOLD,
    &FIRST_HALF_TURN,
    &SECOND_LEFT,
    &SECOND_RIGHT,
    &SECOND_DOWN,
    &SECOND_DROP,
    &SECOND_CLOCKWISE,
    &SECOND_ANTICLOCKWISE,
    &SECOND_HOLD,
    &SECOND_HALF_TURN,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Seat, Input),
    Restart,
}

/// The keys that are in force together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Alone,
    TwoPeople,
}

impl KeySet {
    pub fn settings(self) -> &'static [&'static Setting<Keys>] {
        if self == Self::Alone { &ALONE } else { &TWO_PEOPLE }
    }

    /// The set's actions, in the order of its settings.
    fn actions(self) -> impl Iterator<Item = Action> {
        let seats = Seat::BOTH.into_iter().take(if self == Self::Alone { 1 } else { 2 });
        let playing =
            seats.flat_map(|seat| Input::all().map(move |input| Action::Play(seat, input)));
        playing.chain([Action::Restart])
    }

    /// Each action with its setting. Two people restart with the same key as a lone player.
    fn bindings(self) -> impl Iterator<Item = (Action, &'static Setting<Keys>)> {
        self.actions().zip(self.settings().iter().copied().chain([&RESTART]))
    }

    /// The action of a key. If the key is given to several actions, the first one has it.
    pub fn action_for(self, key: KeyName, settings: &Settings) -> Option<Action> {
        let binding = self.bindings().find(|(_, setting)| settings.get(setting).0.contains(&key));
        binding.map(|(action, _)| action)
    }

    /// The keys that do this, without those that another action has taken.
    pub fn keys_for(self, action: Action, settings: &Settings) -> Vec<KeyName> {
        let own = self.bindings().filter(|(other, _)| *other == action);
        let keys = own.flat_map(|(_, setting)| settings.get(setting).0);
        keys.filter(|key| self.action_for(*key, settings) == Some(action)).collect()
    }

    /// The changes that give `action` this key, beside its others if it `keeps` them. A setting that would lose its last key gets
    /// `action`'s old ones in exchange.
    pub fn rebind(
        self,
        action: Action,
        key: KeyName,
        keeps: bool,
        settings: &Settings,
    ) -> Vec<(&'static Setting<Keys>, Keys)> {
        let without_key = |setting: &Setting<Keys>| {
            let mut keys = settings.get(setting);
            keys.0.retain(|other| *other != key);
            Some(keys).filter(|keys| !keys.0.is_empty())
        };
        let all = || self.actions().zip(self.settings().iter().copied());
        let Some((_, own)) = all().find(|(other, _)| *other == action) else { return Vec::new() };
        let others = || {
            all().filter(|(other, setting)| {
                *other != action && settings.get(setting).0.contains(&key)
            })
        };
        let keeps = keeps && others().all(|(_, other)| without_key(other).is_some());
        let changed = others()
            .filter_map(|(_, other)| Some((other, without_key(other).or(without_key(own))?)));
        let kept = without_key(own).filter(|_| keeps).map(|keys| keys.0).unwrap_or_default();
        changed.chain([(own, Keys([kept, vec![key]].concat()))]).collect()
    }
}

/// A warning if the player has set a key that another action has too. The usual keys for the half
/// turn and for restarting give way without a warning, since an older settings file may already use
/// them for something else.
fn clash(setting: &Setting<Keys>, settings: &Settings) -> Option<Message> {
    let is = |other: &Setting<Keys>| other.declaration.key == setting.declaration.key;
    let is_usual =
        |setting: &Setting<Keys>| settings.get(setting) == Settings::default().get(setting);
    let gives_way = |other: &Setting<Keys>| {
        is_usual(other)
            && [HALF_TURN, RESTART].iter().any(|late| late.declaration.key == other.declaration.key)
    };
    let set =
        [&ALONE[..], &TWO_PEOPLE].into_iter().find(|set| set.iter().any(|other| is(other)))?;
    let place = set.iter().position(|other| is(other)).filter(|_| !is_usual(setting))?;
    // If the player set both keys, only the later setting gets the warning.
    let others = set[..place].iter().chain(set[place + 1..].iter().filter(|other| is_usual(other)));
    others.filter(|other| !gives_way(other)).find_map(|other| {
        let key =
            settings.get(setting).0.into_iter().find(|key| settings.get(other).0.contains(key))?;
        Some(msg!("the key “{}” is bound twice, here and in {}", key, other.declaration.key))
    })
}
