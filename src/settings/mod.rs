//! How a setting is declared, and the settings that belong to no game.
//! Each game declares its own in `src/games/NAME/settings.rs`, and `src/store` reads the file.

mod colour;
pub mod general;
mod keys;
pub mod online;
mod setting;
mod value;

pub use colour::Rgb;
pub use keys::{KeyName, Keys};
pub(crate) use setting::settings;
pub use setting::{Declaration, Setting, Settings};
pub use value::{SettingValue, UpTo};
