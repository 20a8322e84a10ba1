//! The real `.slint` files, drawn by the software renderer and worked with a simulated pointer,
//! keyboard and clock. They need no display.

mod analysis;
mod blocks;
mod clipping;
mod club;
mod computer;
mod desktop;
mod domino;
mod drills;
mod driver;
mod endings;
mod fair_games;
mod fair_play;
mod friends;
mod fumens;
mod history;
mod languages;
#[cfg(feature = "interpreter")]
mod layout;
mod legibility;
mod lessons;
mod luck;
mod manners;
mod mines;
mod modes;
mod motion;
#[cfg(feature = "online")]
mod online;
#[cfg(feature = "online")]
mod online_breaks;
mod picture;
mod pixels;
mod players;
mod puzzles;
mod rated;
mod replays;
mod resuming;
mod reversi;
mod riddles;
mod rivals;
mod saving;
mod screens;
mod snake;
mod speech;
mod speed;
mod transfer;
mod values;
mod variations;
