//! The settings of Mines.

use brav_core::settings::{UpTo, settings};

settings! {
    QUESTION_MARKS: bool = "mines.question_marks", "true", "a second right-click turns a flag into a question mark";
    CELL_SIZE: UpTo<200> = "mines.cell_size", "0", "the most pixels that a cell may take; with 0 the board fills the window";
    FLAG_MODE: bool = "mines.flag_mode", "false", "the left button flags a covered cell instead of opening it";
    FLAG_BY_NUMBER: bool = "mines.flag_by_number", "false", "a click on a number flags its cells, if all must be mines";
    CHORD_BY_CLICK: bool = "mines.chord_by_click", "true", "a click on a number that has its flags opens its other cells";
    DIM_NUMBERS: bool = "mines.dim_numbers", "false", "a number fades once all its cells are open or flagged";
}
