//! What all the games share. This crate needs no window, file or network.

pub mod play;
pub mod settings;
pub mod words;
