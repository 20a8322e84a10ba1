//! The date and time. Chrono's own `now` panics on a clock that is set before 1970.

use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDate};

pub fn now() -> DateTime<Local> {
    SystemTime::now().into()
}

pub fn today() -> NaiveDate {
    now().date_naive()
}
