//! How History dates a game.

use brav_core::play::calendar;
use brav_core::words::{Language, isolated, msg, written_date};
use brav_store::SaveId;

/// When a game was begun, or its file's name if that does not tell.
pub fn when(id: &SaveId, language: Language) -> String {
    let Some(begun) = id.begun() else { return isolated(id.name()) };
    let day = match (calendar::today() - begun.date()).num_days() {
        0 => msg!("Today"),
        1 => msg!("Yesterday"),
        _ => written_date(begun.date()),
    };
    format!("{} {}", day.text(language), begun.format("%H:%M"))
}
