//! The frame round the games, and its screens. The shell knows a game only as a [`Table`].

mod bindings;
mod bookmark;
mod commands;
mod context;
mod deal;
mod dispatcher;
mod ending;
mod files;
mod helpers;
mod history;
mod host;
mod language;
mod layouts;
mod notices;
mod people;
mod playback;
mod postcard;
mod preferences;
mod quitting;
mod replay;
mod results;
mod rows;
mod rush;
mod size;
mod sketch;
mod stroke;
mod table;
mod tables;
mod tabletop;
pub mod transfer;
mod view;
mod window;

pub use bindings::{handle_system_event, run_errand, start};
pub use context::Context;
pub use deal::dealt_start;
pub(super) use dispatcher::action;
pub use dispatcher::{Dispatcher, EventRunner};
pub use ending::Ending;
pub use history::statistics::{Chart, Figure, Page, Statistics, latest, or_dash, ten_best};
pub use layouts::FirstLayout;
pub use people::People;
pub use replay::Replay;
pub use results::{Description, Results};
pub use rows::{Rows, index_or_none, model};
pub use rush::Rush;
pub use sketch::{CIRCLE, Sketch};
pub use stroke::straight_line;
pub use table::{
    Change, Exercise, Steps, Table, TableEvent, TableExt, TableStatus, copy_giving_away,
};
pub use tables::GameEntry;
pub use tabletop::{TableMode, Tabletop};
pub use view::View;
pub use window::{Services, Shell, ShellHandle};
