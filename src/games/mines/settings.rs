//! The settings of Mines.

use crate::settings::settings;

settings! {
    QUESTION_MARKS: bool = "mines.question_marks", "true", "a second right-click turns a flag into a question mark";
}
