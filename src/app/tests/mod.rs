//! The real `.slint` files, worked with a simulated pointer and keyboard and no display.

mod blocks;
mod computer;
mod desktop;
mod driver;
mod mines;
mod reversi;
mod screens;
mod snake;
mod table;
