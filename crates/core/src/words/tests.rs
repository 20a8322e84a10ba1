use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use tr::Translator;

use super::language::{A_HALF, OTHER_NAMES, OWN_NAME};
use super::message::{COLON, SEMICOLON};
use super::*;

/// A text to translate. A context tells two meanings of one English text apart.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Template {
    context: Option<String>,
    text: String,
}

/// Each template in the source, with its plural if it has one.
type Templates = BTreeMap<Template, Option<String>>;

fn collect_templates(path: &Path, found: &mut Templates) {
    // The tests of that crate translate samples of their own.
    if path.ends_with("slint-support") {
        return;
    }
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
            let [first, second] = [1, 3].map(|piece| pieces.get(piece).map(ToString::to_string));
            let (context, text, plural) = match pieces[2].trim() {
                "=>" => (first, second, None),
                "|" => (None, first, second),
                _ => (None, first, None),
            };
            found.insert(Template { context, text: text.unwrap() }, plural);
        }
    }
}

fn templates() -> Templates {
    let special = [OWN_NAME, OTHER_NAMES, A_HALF, COLON, SEMICOLON];
    let mut found =
        Templates::from(special.map(|text| (Template { context: None, text: text.into() }, None)));
    for folder in ["..", "../../src", "../../ui"] {
        collect_templates(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut found);
    }
    found
}

fn catalogued(code: &str) -> BTreeSet<Template> {
    let path = format!("{}/../../lang/{code}.po", env!("CARGO_MANIFEST_DIR"));
    let entries = rspolib::pofile(Path::new(&path)).unwrap().entries;
    entries
        .into_iter()
        .map(|entry| Template { context: entry.msgctxt, text: entry.msgid })
        .collect()
}

#[test]
fn each_catalogue_has_exactly_the_strings_in_use() {
    let used: BTreeSet<Template> = templates().into_keys().collect();
    for code in Language::all().skip(1).map(Language::code) {
        let known = catalogued(code);
        let missing: Vec<_> = used.difference(&known).collect();
        let unused: Vec<_> = known.difference(&used).collect();
        assert!(missing.is_empty() && unused.is_empty(), "{code}: {missing:#?} unused {unused:#?}");
    }
}

/// Which values a text takes: `n` for the count, and the others by their numbers.
fn placeholders(text: &str) -> Vec<String> {
    let mut unnumbered = 0..;
    let names =
        text.split('{').skip(1).map(|rest| rest.split_once('}').map_or("?", |(name, _)| name));
    let number = |name: &str| match name {
        "" => unnumbered.next().unwrap().to_string(),
        _ => name.to_owned(),
    };
    let mut found: Vec<String> = names.map(number).collect();
    found.sort();
    found
}

#[test]
fn translations_keep_their_placeholders_in_every_plural_form() {
    let (templates, mut faults) = (templates(), BTreeSet::new());
    for language in Language::all().skip(1) {
        assert_ne!(language.own_name(), OWN_NAME, "{} does not parse", language.code());
        for (Template { context, text: singular }, plural) in &templates {
            for count in [1, 2, 5] {
                let translated = match plural {
                    Some(plural) => language.ntranslate(count, singular, plural, None),
                    None => language.translate(singular, context.as_deref()),
                };
                if translated.is_empty() || placeholders(&translated) != placeholders(singular) {
                    faults.insert(format!("{}: {singular} => {translated}", language.code()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_systems_locale_chooses_the_language() {
    let chosen = |locales: &str| joined(items(locales).map(|l| Language::of_locale(l).code()), " ");
    assert_eq!(chosen("zh_CN.UTF-8 zh-CN zh zh-SG zh-Hans-HK"), "zh_CN zh_CN zh_CN zh_CN zh_CN");
    assert_eq!(chosen("ko-KR uk_UA.UTF-8 es-419 uk"), "ko uk es uk");
    assert_eq!(chosen("zh-TW zh-Hant-CN zh_HK fr-FR C kok-IN"), "en en en en en en");
    assert_eq!(Language::of_locale(""), Language::ENGLISH);
    for name in ["zh_cn", "zh", "chinese", "中文"] {
        assert_eq!(Language::named(name).unwrap().english_name(), "Chinese");
    }
}

#[test]
fn each_language_has_its_own_plurals_decimal_mark_and_punctuation() {
    let [ukrainian, chinese] = ["uk", "zh"].map(Language::of_locale);
    let moves = [1, 2, 5, 11, 21, 22].map(|n| msg!("{n} move" | "{n} moves" % n).text(ukrainian));
    assert_eq!(moves, ["1 хід", "2 ходи", "5 ходів", "11 ходів", "21 хід", "22 ходи"]);
    let time = Message::verbatim("1:05.32");
    assert_eq!(time.text(ukrainian), "1:05.32");
    let both = [ukrainian, chinese].map(|language| time.clone().with_figures().text(language));
    assert_eq!(both, ["1:05,32", "1:05.32"]);
    let day = written_date(chrono::NaiveDate::from_ymd_opt(2027, 1, 5).unwrap());
    let days: Vec<String> = Language::all().map(|language| day.text(language)).collect();
    assert_eq!(days, ["2027-01-05", "05/01/2027", "2027. 01. 05.", "05.01.2027", "2027年01月05日"]);
    assert_eq!(
        [None, Some("colour")].map(|context| chinese.translate("White", context)),
        ["白方", "白色"]
    );
    let [place, cause, advice] = ["a", "b", "c"].map(Message::verbatim);
    assert_eq!(cause.at(place).and(advice).text(chinese), "a：b；c");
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
    assert_eq!(Message::verbatim("a\nb\u{2028}c").to_string(), "a\u{fffd}b\u{fffd}c");
    assert_eq!(isolated("Inés"), "Inés");
}
