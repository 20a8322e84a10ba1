//! What is allowed in a layout, but is unlikely to be what the player meant.

use brav_core::words::{Message, closest, msg};
use brav_slint_support::font_collection;
use brav_slint_support::interpreter::syntax;
use brav_store::layout::Changes;

use super::advice::at_line;
use super::choice::BUILT_IN;
use super::overlay::Overlay;

/// Each game's folder, and the component that the game cannot be played without.
const BOARDS: [(&str, &str); 5] = [
    ("domino", "Board"),
    ("reversi", "ReversiBoard"),
    ("mines", "MineField"),
    ("blocks", "PlayerField"),
    ("snake", "Garden"),
];

pub fn about(changes: &Changes, overlay: &Overlay) -> Vec<Message> {
    let mut doubts = Vec::from_iter(changes.misnamed.iter().map(|name| {
        at_line(msg!("this file is not read, so take “.txt” off its name"), name, None)
    }));
    doubts.extend(missing_parts(changes, overlay));
    doubts.extend(misspelt_names(changes, overlay));
    doubts.extend(unknown_typefaces(changes));
    doubts.extend(
        overlay
            .cache_failure
            .take()
            .map(|cause| Message::from(cause).at(msg!("some pictures cannot be shown"))),
    );
    doubts
}

fn missing_parts(changes: &Changes, overlay: &Overlay) -> Vec<Message> {
    let placed =
        Vec::from_iter(overlay.merged.values().flat_map(|file| syntax::elements(&file.text)));
    let count = |part: &str| placed.iter().filter(|name| *name == part).count();
    let boards = BOARDS.into_iter().filter(|(_, board)| count(board) == 0);
    // Hands come in pairs: one pair beside the board, and perhaps one for a tall window.
    let hand = (count("Hand") == 0 || count("Hand") % 2 == 1).then_some(("domino", "Hand"));
    let doubt = |(game, part): (&str, &str)| {
        let table = format!("{game}/table.slint");
        let own = changes.sources.get(&table)?;
        let is_lost = |line: &&str| {
            line.contains(&format!("{part} {{")) && !own.lines().any(|kept| kept.trim() == *line)
        };
        let lost = BUILT_IN.text(&table)?.lines().map(str::trim).find(is_lost);
        let cause = msg!("this table lacks a {}, which the game needs", part);
        let cause = lost
            .into_iter()
            .fold(cause, |cause, line| cause.and(msg!("it had the line “{}”", line)));
        Some(at_line(cause, &table, None))
    };
    boards.chain(hand).filter_map(doubt).collect()
}

/// A misspelt name is no error, since the built-in declaration fills its place.
fn misspelt_names(changes: &Changes, overlay: &Overlay) -> Vec<Message> {
    let is_used = |name: &str| {
        let words = changes
            .sources
            .values()
            .flat_map(|text| text.split(|letter: char| !letter.is_alphanumeric() && letter != '-'));
        words.filter(|word| *word == name).count() > 1
    };
    let mut doubts = Vec::new();
    for (file, merged) in &overlay.merged {
        for (line, name) in merged.added.iter().filter(|(_, name)| !is_used(name)) {
            if let Some(meant) = closest(name, merged.taken.iter().map(String::as_str)) {
                doubts.push(at_line(
                    msg!("nothing uses “{}”", name).suggesting(Some(meant)),
                    file,
                    Some(*line),
                ));
            }
        }
    }
    doubts
}

fn unknown_typefaces(changes: &Changes) -> Vec<Message> {
    let mut fonts = font_collection();
    let is_typeface = |name: &str| {
        [".ttf", ".ttc", ".otf"].iter().any(|ending| name.to_lowercase().ends_with(ending))
    };
    for (_, bytes) in changes.assets.iter().filter(|(name, _)| is_typeface(name)) {
        fonts.register_fonts(bytes.clone().into(), None);
    }
    let known = Vec::from_iter(fonts.family_names().map(String::from));
    let is_known = |name: &str| {
        name.is_empty() || known.iter().any(|family| family.eq_ignore_ascii_case(name))
    };
    let mut doubts = Vec::new();
    for (file, text) in &changes.sources {
        let named =
            syntax::strings_given_to(text, &["typeface", "font-family", "default-font-family"]);
        for (line, name) in named.into_iter().filter(|(_, name)| !is_known(name)) {
            let cause = msg!("this computer has no typeface “{}”", name);
            doubts.push(at_line(
                cause.suggesting(closest(&name, known.iter().map(String::as_str))),
                file,
                Some(line),
            ));
        }
    }
    doubts
}
