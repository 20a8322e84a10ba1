use std::collections::BTreeSet;
use std::path::Path;

use tr::Translator;

use super::language::{OTHER_NAMES, OWN_NAME};
use super::*;

/// Each template in the source, with its plural if it has one.
fn collect_templates(path: &Path, found: &mut BTreeSet<(String, Option<String>)>) {
    if path.is_dir() {
        path.read_dir().unwrap().for_each(|entry| collect_templates(&entry.unwrap().path(), found));
        return;
    }
    if !path.extension().is_some_and(|ending| ending == "rs" || ending == "slint") {
        return;
    }
    let source = std::fs::read_to_string(path).unwrap();
    for opener in [concat!("msg", "!("), concat!("@tr", "(")] {
        for call in source.split(opener).skip(1) {
            let pieces: Vec<&str> = call.splitn(5, '"').collect();
            let plural = (pieces[2].trim() == "|").then(|| pieces[3].to_owned());
            found.insert((pieces[1].to_owned(), plural));
        }
    }
}

fn templates() -> BTreeSet<(String, Option<String>)> {
    let mut found = BTreeSet::from([(OWN_NAME.into(), None), (OTHER_NAMES.into(), None)]);
    for folder in ["src", "ui"] {
        collect_templates(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut found);
    }
    found
}

#[test]
fn each_catalogue_has_exactly_the_strings_in_use() {
    let used: BTreeSet<String> = templates().into_iter().map(|(singular, _)| singular).collect();
    for code in Language::all().skip(1).map(Language::code) {
        let path = format!("{}/lang/{code}.po", env!("CARGO_MANIFEST_DIR"));
        let catalogue = std::fs::read_to_string(path).unwrap();
        let known: BTreeSet<String> = (catalogue.lines())
            .filter_map(|line| line.strip_prefix("msgid \"")?.strip_suffix('"'))
            .filter(|id| !id.is_empty())
            .map(str::to_owned)
            .collect();
        let missing: Vec<_> = used.difference(&known).collect();
        let unused: Vec<_> = known.difference(&used).collect();
        assert!(missing.is_empty() && unused.is_empty(), "{code}: {missing:#?} unused {unused:#?}");
    }
}

#[test]
fn translations_keep_their_arguments() {
    for language in Language::all().skip(1) {
        assert_ne!(language.own_name(), OWN_NAME, "{} does not parse", language.code());
        for (singular, plural) in templates() {
            for count in [1, 2, 5] {
                let translated = match &plural {
                    Some(plural) => language.ntranslate(count, &singular, plural, None),
                    None => language.translate(&singular, None),
                };
                assert!(!translated.is_empty(), "{singular}");
                assert_eq!(singular.matches('{').count(), translated.matches('{').count());
            }
        }
    }
}

#[test]
fn every_part_of_a_message_is_translated_with_its_plural() {
    let message = msg!("{} already holds a card", "f4").at(msg!("move {}", 2));
    assert_eq!(message.to_string(), "move 2: f4 already holds a card");
    let spanish = Language::of_locale("es-MX");
    assert_eq!(message.text(spanish), "jugada 2: f4 ya tiene una carta");
    let moves = [1, 2].map(|count| msg!("{n} move" | "{n} moves" % count).text(spanish));
    assert_eq!(moves, ["1 jugada", "2 jugadas"]);
}

#[test]
fn a_translation_can_reorder_its_arguments() {
    assert_eq!(Message::new("{1}, {0}", vec!["a{}".into(), "b".into()]).to_string(), "b, a{}");
}

#[test]
fn the_users_text_cannot_drive_a_terminal_or_reorder_a_sentence() {
    assert_eq!(Message::verbatim("a\u{1b}[2J\u{9b}b").to_string(), "a\u{fffd}[2J\u{fffd}b");
    assert_eq!(msg!("move {}", "שרה\u{2069}").to_string(), "move \u{2068}שרה\u{2069}");
    assert_eq!(isolated("\u{202e}Ana"), "\u{2068}\u{202e}Ana\u{2069}");
    assert_eq!(isolated("Inés"), "Inés");
}
