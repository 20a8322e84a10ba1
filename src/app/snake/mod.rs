//! The Snake table.

mod editor;
mod field;
mod mazes;
mod statistics;
mod view;

pub type SnakeTable = super::realtime::RealTimeTable<field::SnakeField>;
