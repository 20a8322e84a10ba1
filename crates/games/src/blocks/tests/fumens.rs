use brav_testing::{damaged, seeded};
use proptest::prelude::*;

use crate::blocks::Well;

/// Four cells of an I, and below them nine of garbage.
const FUMEN: &str = "v115@RhzhFeI8KeAgH";

#[test]
fn a_fumen_is_read_bare_in_a_link_or_broken_over_lines() {
    for text in [
        FUMEN,
        "https://example.org/?m115@RhzhF?eI8KeAgH\n",
        "https://example.org/#?d=v115%40RhzhFe%3FI8KeAgH",
        " d115@Rhzh\r\nFeI8KeAgH ",
    ] {
        assert_eq!(
            text.parse::<Well>().unwrap().lettered(),
            ["IIII......", "#########."],
            "{text}"
        );
    }
    assert_eq!("v115@vhAAgH".parse(), Ok(Well::EMPTY));
}

#[test]
fn a_bad_fumen_is_refused_with_its_cause() {
    for (text, cause) in [
        ("v115@RhzhFe", "the fumen is cut short"),
        ("v115@Rh!hFeI8KeAgH", "the fumen is damaged at letter 3"),
        ("v115@RhvhAAgH", "the fumen is damaged at letter 3"),
        ("v110@7eEfYaAF", "only a fumen of version 115"),
        (
            "v115@bhJ8JeAgH",
            "the fumen’s field: line 1: a field has 40 rows at most, and none of them is full",
        ),
    ] {
        let refusal = text.parse::<Well>().unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_fumen_gives_a_well_or_a_reason(bytes in damaged(vec![FUMEN.into()])) {
        match String::from_utf8_lossy(&bytes).parse::<Well>() {
            Ok(well) => prop_assert_eq!(Well::from_lettered(&well.lettered().join("\n")), Ok(well)),
            Err(cause) => prop_assert!(!cause.to_string().is_empty()),
        }
    }
}
