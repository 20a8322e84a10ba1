//! How History dates a game.

use brav_core::play::calendar;
use brav_core::words::{Language, isolated, msg, written_date};
use brav_store::SaveId;
use chrono::{Datelike, NaiveDate};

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

/// Each way in which a player might look for a day.
pub fn names_of(day: NaiveDate, language: Language) -> String {
    let weekdays = [
        msg!("Monday"),
        msg!("Tuesday"),
        msg!("Wednesday"),
        msg!("Thursday"),
        msg!("Friday"),
        msg!("Saturday"),
        msg!("Sunday"),
    ];
    let months = [
        msg!("January"),
        msg!("February"),
        msg!("March"),
        msg!("April"),
        msg!("May"),
        msg!("June"),
        msg!("July"),
        msg!("August"),
        msg!("September"),
        msg!("October"),
        msg!("November"),
        msg!("December"),
    ];
    let weekday = &weekdays[day.weekday().num_days_from_monday() as usize];
    let names = [&written_date(day), weekday, &months[day.month0() as usize]]
        .map(|name| name.text(language));
    format!("{} {}", names.join(" "), day.format("%d/%m/%Y %-d/%-m/%Y %-m/%-d/%Y"))
}
