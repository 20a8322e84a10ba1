//! How a setting is declared, and the settings that belong to no game. Each game declares its own
//! in its `settings.rs`, and `brav-store` reads the file.

mod colour;
pub mod general;
mod keys;
pub mod online;
mod setting;
mod value;

pub use colour::Rgb;
pub use keys::{KeyName, Keys};
pub use setting::{Declaration, Setting, Settings};
pub use value::{SettingValue, UpTo};

pub use crate::declare_settings as settings;
