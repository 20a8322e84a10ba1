//! The Blocks table.

mod field;
mod keys;
mod statistics;
mod view;

pub type BlocksTable = super::realtime::RealTimeTable<field::BlocksField>;
