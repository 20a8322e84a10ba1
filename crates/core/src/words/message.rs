//! Errors and notices that are put into a language only when shown.

use std::borrow::Cow;
use std::fmt;

use tr::Translator;

use super::{Language, isolated, single_line};

pub type Result<T, E = Message> = std::result::Result<T, E>;

/// Makes a [`Message`] from an English template, with `{}` for each argument.
/// The template is also the key in the catalogues. As in Slint's `@tr`, a translation may reorder
/// the arguments with `{0}` and `{1}`, and `"{n} game" | "{n} games" % count` follows a plural rule.
#[macro_export]
macro_rules! msg {
    ($singular:literal | $plural:literal % $count:expr) => {
        $crate::words::Message::counted($singular, $plural, $count)
    };
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::words::Message::new($template, vec![$($argument.to_string()),*])
    };
}

/// The punctuation that stands after a place and before advice. Each catalogue gives its own
/// punctuation.
pub(super) const COLON: &str = ": ";
pub(super) const SEMICOLON: &str = "; ";

/// Something to tell the user, in the form "place: cause; advice".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Vec<Phrase>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Phrase {
    template: &'static str,
    /// The plural template, and the number that chooses between the two.
    plural: Option<(&'static str, usize)>,
    arguments: Vec<String>,
    /// Whether the phrase's arguments take the language's decimal mark.
    has_figures: bool,
    ending: Option<&'static str>,
}

impl Phrase {
    fn new(template: &'static str, arguments: Vec<String>) -> Self {
        Self { template, plural: None, arguments, has_figures: false, ending: None }
    }

    fn argument(&self, argument: &str, language: Language) -> String {
        if self.has_figures { language.figure(argument) } else { isolated(&single_line(argument)) }
    }

    fn template<'a>(&self, language: &'a Language) -> Cow<'a, str> {
        match self.plural {
            Some((plural, count)) => language.ntranslate(count as u64, self.template, plural, None),
            None => language.translate(self.template, None),
        }
    }

    fn text(&self, language: Language) -> String {
        let template = self.template(&language);
        let (mut text, mut rest) = (String::new(), template.as_ref());
        let mut in_order = self.arguments.iter();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            let argument = match name.parse::<usize>() {
                Ok(index) => self.arguments.get(index),
                Err(_) => in_order.next(),
            };
            text += before;
            text.extend(argument.map(|argument| self.argument(argument, language)));
            rest = after;
        }
        text + rest + &self.ending.map(|mark| language.translate(mark, None)).unwrap_or_default()
    }
}

impl Message {
    pub fn new(template: &'static str, arguments: Vec<String>) -> Self {
        Self(vec![Phrase::new(template, arguments)])
    }

    pub fn counted(singular: &'static str, plural: &'static str, count: usize) -> Self {
        let phrase = Phrase::new(singular, vec![count.to_string()]);
        Self(vec![Phrase { plural: Some((plural, count)), ..phrase }])
    }

    /// Gives the arguments the language's decimal mark. They must be numbers or times, not the
    /// user's text.
    pub fn with_figures(mut self) -> Self {
        self.0.iter_mut().for_each(|phrase| phrase.has_figures = true);
        self
    }

    /// Text that has no translation, such as a path or a system error.
    pub fn verbatim(text: impl ToString) -> Self {
        Self::new("{}", vec![text.to_string()])
    }

    /// Names the place where this happened.
    pub fn at(self, place: Self) -> Self {
        place.followed_by(COLON, self)
    }

    pub fn in_file(self, path: &std::path::Path) -> Self {
        self.at(Self::verbatim(path.display()))
    }

    /// Adds advice or a consequence.
    pub fn and(self, more: Self) -> Self {
        self.followed_by(SEMICOLON, more)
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
            last.ending = Some(separator);
        }
        self.0.extend(rest.0);
        self
    }

    /// The message with a capital letter, unless it starts with a path or the user's own text.
    pub fn sentence(&self, language: Language) -> String {
        let text = self.text(language);
        match (text.chars().next(), self.0.first()) {
            (Some(first), Some(phrase)) if !phrase.template(&language).starts_with('{') => {
                first.to_uppercase().chain(text.chars().skip(1)).collect()
            }
            _ => text,
        }
    }

    pub fn text(&self, language: Language) -> String {
        self.0.iter().map(|phrase| phrase.text(language)).collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::ENGLISH))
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
