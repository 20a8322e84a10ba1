//! Errors and notices that are put into a language only when shown.

use std::fmt;

use super::Language;

pub type Result<T> = std::result::Result<T, Message>;

/// Makes a [`Message`] from an English template, with `{}` for each argument.
/// The template is also the key in the catalogue.
macro_rules! msg {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::words::Message::new($template, vec![$($argument.to_string()),*])
    };
}
pub(crate) use msg;

/// Something to tell the user, in the form "place: cause; advice".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Vec<Phrase>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Phrase {
    template: &'static str,
    arguments: Vec<String>,
    ending: &'static str,
}

impl Message {
    pub fn new(template: &'static str, arguments: Vec<String>) -> Self {
        Self(vec![Phrase { template, arguments, ending: "" }])
    }

    /// Text that has no translation, such as a path or a system error.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new("{}", vec![text.to_string()])
    }

    /// Names the place where this happened.
    pub fn at(self, place: Self) -> Self {
        place.followed_by(": ", self)
    }

    pub fn in_file(self, path: &std::path::Path) -> Self {
        self.at(Self::verbatim(path.display()))
    }

    /// Adds advice or a consequence.
    pub fn and(self, more: Self) -> Self {
        self.followed_by("; ", more)
    }

    /// Adds another sentence.
    pub fn then(self, more: Self) -> Self {
        self.followed_by(" ", more)
    }

    pub fn suggesting(self, word: Option<&str>) -> Self {
        match word {
            Some(word) => self.and(msg!("did you mean “{}”?", word)),
            None => self,
        }
    }

    fn followed_by(mut self, separator: &'static str, rest: Self) -> Self {
        if let Some(last) = self.0.last_mut() {
            last.ending = separator;
        }
        self.0.extend(rest.0);
        self
    }

    /// With a capital letter, unless it starts with a path or the user's own text.
    pub fn sentence(&self, language: Language) -> String {
        let text = self.text(language);
        match (text.chars().next(), self.0.first()) {
            (Some(first), Some(phrase))
                if !language.translate(phrase.template).starts_with('{') =>
            {
                first.to_uppercase().chain(text.chars().skip(1)).collect()
            }
            _ => text,
        }
    }

    pub fn text(&self, language: Language) -> String {
        let mut text = String::new();
        for phrase in &self.0 {
            let mut arguments = phrase.arguments.iter();
            for piece in language.translate(phrase.template).split("{}") {
                text.push_str(piece);
                text.extend(arguments.next().map(String::as_str));
            }
            text.push_str(phrase.ending);
        }
        text
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl std::error::Error for Message {}

impl From<std::io::Error> for Message {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind as Kind;
        match error.kind() {
            Kind::NotFound => msg!("there is no such file or folder"),
            Kind::PermissionDenied | Kind::ReadOnlyFilesystem => msg!("permission is denied"),
            Kind::StorageFull | Kind::QuotaExceeded => msg!("the disk is full"),
            Kind::NotADirectory => msg!("a file stands where a folder should be"),
            _ => Self::verbatim(error),
        }
    }
}

/// The user's own text, made short and printable enough to quote back.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut printable = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = printable.by_ref().take(LONGEST).collect();
    if printable.next().is_some() { start + "…" } else { start }
}
