//! What the program says and in which language, and how it reads what people type.

mod keywords;
mod language;
mod message;
mod numbers;
#[cfg(test)]
mod tests;
mod text;

pub use keywords::{Choice, closest, items, joined, keyword};
pub use language::Language;
pub use message::{Message, Result};
pub use numbers::{cell_at, parse_number, parse_pair, signed, written_date};
pub use text::{excerpt, isolated, name_key, parse_arguments, print_error, printable, single_line};

pub use crate::msg;
