//! The real `.slint` files, drawn by the software renderer and worked with a simulated pointer,
//! keyboard and clock. They need no display.

mod blocks;
mod computer;
mod desktop;
mod domino;
mod driver;
#[cfg(feature = "interpreter")]
mod layout;
mod mines;
mod pixels;
mod platform;
mod reversi;
mod screens;
mod snake;
