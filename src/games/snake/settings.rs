//! The settings of Snake.

use crate::settings::settings;

settings! {
    CHEQUERS: bool = "snake.chequers", "true", "a chequered lawn, or else a plain one";
}
