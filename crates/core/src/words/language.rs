//! The languages: English, which the source is written in, and one for each file in `lang/`.

use std::borrow::Cow;
use std::sync::OnceLock;

use tr::{MoTranslator, Translator};

/// The code of each `.po` file, and the file as `build.rs` has compiled it.
const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A catalogue is parsed when it is first used, so that start-up pays for one at most.
static TRANSLATORS: [OnceLock<Option<MoTranslator>>; CATALOGUES.len()] =
    [const { OnceLock::new() }; CATALOGUES.len()];

/// Each catalogue translates these two texts to name its own language.
pub(super) const OWN_NAME: &str = "English";
pub(super) const OTHER_NAMES: &str = "english inglés";
/// Each catalogue writes this number with its own decimal mark.
pub(super) const A_HALF: &str = "0.5";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    catalogue: Option<usize>,
}

impl Language {
    pub const ENGLISH: Self = Self { catalogue: None };

    pub fn all() -> impl Iterator<Item = Self> {
        let translated = (0..CATALOGUES.len()).map(|index| Self { catalogue: Some(index) });
        std::iter::once(Self::ENGLISH).chain(translated)
    }

    /// The language for a locale such as `es-MX`, or English if there is no translation.
    pub fn of_locale(locale: &str) -> Self {
        let parts: Vec<&str> = locale.split(['-', '_', '.']).collect();
        let has = |part: &str| parts.contains(&part);
        // Readers of Traditional Chinese are not served by the Simplified catalogue.
        let is_traditional = !has("Hans") && ["Hant", "TW", "HK", "MO"].into_iter().any(has);
        let region = if parts[0] == "zh" && is_traditional { "TW" } else { "CN" };
        let codes = [parts[..parts.len().min(2)].join("_"), format!("{}_{region}", parts[0])];
        let codes = codes.iter().map(String::as_str).chain([parts[0]]);
        codes.filter_map(Self::with_code).next().unwrap_or(Self::ENGLISH)
    }

    /// The language with this code or lower-case name, such as `es` or `spanish`.
    pub fn named(word: &str) -> Option<Self> {
        let has_name = |language: &Self| {
            language.translate(OTHER_NAMES, None).split(' ').any(|name| name == word)
        };
        Self::with_code(word).or_else(|| Self::all().find(has_name))
    }

    fn with_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        self.catalogue.map_or("en", |index| CATALOGUES[index].0)
    }

    /// The language's name in that language.
    pub fn own_name(self) -> String {
        self.translate(OWN_NAME, None).into_owned()
    }

    /// The language's name in English, for where its own letters cannot be drawn.
    pub fn english_name(self) -> String {
        let names = self.translate(OTHER_NAMES, None);
        let mut letters = names.chars().take_while(|letter| *letter != ' ');
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    }

    /// A number or a time that was written with a decimal point, with this language's mark instead.
    pub fn figure(self, written: &str) -> String {
        written.replace('.', self.translate(A_HALF, None).trim_matches(char::is_numeric))
    }

    fn translator(self) -> &'static dyn Translator {
        let parsed = self.catalogue.and_then(|index| {
            let parse = || MoTranslator::from_vec_u8(CATALOGUES[index].1.into()).ok();
            TRANSLATORS[index].get_or_init(parse).as_ref()
        });
        parsed.map_or(&Untranslated, |translator| translator)
    }
}

/// Messages made in Rust and `@tr` in the `.slint` files are both translated through this one
/// translator.
impl Translator for Language {
    fn translate<'a>(&'a self, text: &'a str, context: Option<&'a str>) -> Cow<'a, str> {
        self.translator().translate(text, context)
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        singular: &'a str,
        plural: &'a str,
        context: Option<&'a str>,
    ) -> Cow<'a, str> {
        self.translator().ntranslate(count, singular, plural, context)
    }
}

struct Untranslated;

impl Translator for Untranslated {
    fn translate<'a>(&'a self, text: &'a str, _: Option<&'a str>) -> Cow<'a, str> {
        text.into()
    }

    fn ntranslate<'a>(
        &'a self,
        count: u64,
        singular: &'a str,
        plural: &'a str,
        _: Option<&'a str>,
    ) -> Cow<'a, str> {
        if count == 1 { singular } else { plural }.into()
    }
}
