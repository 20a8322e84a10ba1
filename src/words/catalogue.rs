//! Translations of the messages made in Rust. They share one `.po` file with the `.slint` files.

use std::collections::HashMap;
use std::sync::LazyLock;

static SPANISH: LazyLock<HashMap<&str, &str>> =
    LazyLock::new(|| entries(include_str!("../../lang/es/LC_MESSAGES/domino-brav.po")));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Spanish,
}

impl Language {
    /// The language for a locale such as `es-MX`; English where there is no translation.
    pub fn of_locale(locale: &str) -> Self {
        match locale.split(['-', '_', '.']).next() {
            Some("es") => Self::Spanish,
            _ => Self::English,
        }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    pub(super) fn translate(self, english: &'static str) -> &'static str {
        match self {
            Self::English => english,
            Self::Spanish => SPANISH.get(english).unwrap_or(&english),
        }
    }
}

/// The catalogue keeps each string on one line and without escapes, so this is all it takes.
fn entries(catalogue: &str) -> HashMap<&str, &str> {
    let strings = |tags: &'static [&'static str]| {
        catalogue.lines().filter_map(move |line| {
            let (tag, string) = line.split_once(" \"")?;
            tags.contains(&tag).then_some(string.strip_suffix('"')?)
        })
    };
    let english = strings(&["msgid", "msgid_plural"]);
    let translated = strings(&["msgstr", "msgstr[0]", "msgstr[1]"]);
    english.zip(translated).filter(|(english, _)| !english.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;
    use crate::words::msg;

    fn collect_templates(path: &Path, found: &mut BTreeSet<String>) {
        if path.is_dir() {
            for entry in path.read_dir().unwrap() {
                collect_templates(&entry.unwrap().path(), found);
            }
            return;
        }
        let source = std::fs::read_to_string(path).unwrap_or_default();
        for opener in [concat!("msg", "!("), concat!("@tr", "(")] {
            for call in source.split(opener).skip(1) {
                let pieces: Vec<&str> = call.splitn(5, '"').collect();
                found.insert(pieces[1].to_owned());
                if pieces[2].trim() == "|" {
                    found.insert(pieces[3].to_owned());
                }
            }
        }
    }

    #[test]
    fn spanish_has_exactly_the_strings_in_use() {
        let mut used = BTreeSet::new();
        for folder in ["src", "ui"] {
            collect_templates(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut used);
        }
        let known: BTreeSet<String> = SPANISH.keys().map(|key| key.to_string()).collect();
        let missing: Vec<_> = used.difference(&known).collect();
        let unused: Vec<_> = known.difference(&used).collect();
        assert!(missing.is_empty() && unused.is_empty(), "missing {missing:#?} unused {unused:#?}");
    }

    #[test]
    fn translations_keep_their_arguments() {
        for (english, spanish) in SPANISH.iter() {
            assert!(!spanish.is_empty(), "{english}");
            assert_eq!(english.matches('{').count(), spanish.matches('{').count(), "{english}");
        }
    }

    #[test]
    fn every_part_of_a_message_is_translated() {
        let message = msg!("{} already holds a card", "f4").at(msg!("move {}", 2));
        assert_eq!(message.to_string(), "move 2: f4 already holds a card");
        let language = Language::of_locale("es-MX");
        assert_eq!(message.text(language), "jugada 2: f4 ya tiene una carta");
    }
}
