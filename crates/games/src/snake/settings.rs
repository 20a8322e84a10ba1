//! The settings of Snake.

use brav_core::settings::settings;

settings! {
    CHEQUERS: bool = "snake.chequers", "true", "a chequered lawn, or else a plain one";
}
