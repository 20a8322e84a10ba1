//! The date and time. Chrono's own `now` panics on a clock that is set before 1970.

use std::time::SystemTime;

use chrono::{DateTime, Local};

pub fn now() -> DateTime<Local> {
    SystemTime::now().into()
}
