//! The frame round the games, and its screens. It knows a game only as a [`Table`].

mod bindings;
mod commands;
mod context;
mod customiser;
mod deal;
mod dispatcher;
mod files;
mod game_list;
mod host;
mod notices;
mod preferences;
mod quitting;
mod replay;
mod rows;
mod size;
mod statistics;
mod table;
mod tables;
pub mod transfer;
mod view;
mod window;

pub use bindings::{handle_system_event, start};
pub use context::Context;
pub use customiser::FirstLayout;
pub use deal::dealt_start;
pub use dispatcher::Dispatcher;
pub(super) use dispatcher::action;
pub use rows::{Rows, index_or_none, model};
pub use statistics::{Chart, Figure, Page, Statistics, latest, or_dash};
pub use table::{Change, Description, Table};
pub use tables::GameEntry;
pub use view::View;
pub use window::{Services, Shell, ShellHandle};
