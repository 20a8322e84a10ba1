//! How the current player appears to friends.

use brav_core::play::PersonId;
use brav_core::settings::Settings;
use brav_core::settings::online::NAME;
use brav_online::Identity;

use crate::shell::People;

/// Settings are shared, so the name that they give is the first player's alone.
pub fn is_named_by_setting(people: &People) -> bool {
    people.current.id == PersonId::FIRST
}

pub fn usual(people: &People, settings: &Settings) -> Identity {
    let set =
        Some(settings.get(&NAME).0).filter(|name| !name.is_empty() && is_named_by_setting(people));
    Identity { name: set.unwrap_or_else(|| people.current.name.clone()), face: people.current.face }
}

/// The player under a name that they have typed.
pub fn called(name: &str, people: &People) -> Identity {
    Identity { name: name.to_owned(), face: people.current.face }
}
