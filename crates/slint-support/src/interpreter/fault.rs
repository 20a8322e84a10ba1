//! Why a layout is refused.

/// A line of a layout. The file is named by its path in the layout.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: usize,
}

#[derive(Debug)]
pub struct Fault {
    pub file: String,
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    /// Slint's message for a text that it cannot parse.
    Syntax(String),
    /// Any other message from Slint.
    Other(String),
    /// A file that is named is not in the layout.
    Missing(String),
    /// A file or an address that is named lies outside the layout.
    Outside(String),
    NotAPicture,
    HugePicture,
    OpensAddress,
    /// This callback of the program could be called without the player having done anything.
    ActsByItself(String),
    /// Something that the program uses is gone, or has another type.
    Changed {
        name: String,
        declaration: &'static str,
    },
}
